//! One case of a judge's input, as a scene or as keys.

use heatwalk_base::Result;
use heatwalk_process::{Problem, Scene, scene::key};

use super::Case;

/// A case's numbers as the judge counts them, each within its range.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum TypedCase {
    Knight { side: u32, start: [u32; 2], base: u32, steps: u32 },
    Robot { steps: u32, percents: [u32; 4] },
    Snail { depth: u32, days: u32 },
}

impl TypedCase {
    pub fn scene(self) -> Result<Scene> {
        Scene::parse(self.keys(), None)
    }

    pub fn keys(self) -> Case {
        let problem = |problem: Problem| (key::PROBLEM.name, problem.name().to_owned());
        match self {
            Self::Knight { side, start, base, steps } => vec![
                problem(Problem::Knight),
                (key::SIZE.name, side.to_string()),
                (key::START.name, listed(&start)),
                (key::BASE.name, base.to_string()),
                (key::STEPS.name, steps.to_string()),
            ],
            Self::Robot { steps, percents } => vec![
                problem(Problem::Robot),
                (key::STEPS.name, steps.to_string()),
                (key::ODDS.name, listed(&percents)),
            ],
            Self::Snail { depth, days } => vec![
                problem(Problem::Snail),
                (key::DEPTH.name, depth.to_string()),
                (key::STEPS.name, days.to_string()),
            ],
        }
    }
}

fn listed(numbers: &[u32]) -> String {
    Vec::from_iter(numbers.iter().map(u32::to_string)).join(",")
}
