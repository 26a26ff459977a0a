use heatwalk_base::{Quantity, Reason, Result, limits};

use super::perm::Perm;
use crate::{
    Area, Ask, Cell, Keys, Layer, Scene, Tally,
    layer::Unit,
    problem::StepLimit,
    scene::{choice::Choice, key},
};

/// With fewer tours, the estimates of long walks and their errors both tend to be too low.
const LEAST_TOURS: u64 = 1_000;

/// The self-avoiding robot past its exact limit, by sampling. No [`Run`](crate::Run) ever uses it.
pub struct Estimate {
    /// The same robot with no rule, which has the same board and moves and a higher limit.
    pub scene: Scene,
    ask: Ask,
    perm: Perm,
    /// What a chance of 1 stands for: all the paths if they are counted, and otherwise 1.
    pub whole: f64,
}

/// What the samples so far say of the last step.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Guess {
    /// The independent samples behind it.
    pub tours: f64,
    /// The estimated chance that no cell is visited twice. When paths are counted, the possible
    /// directions are taken as equally likely.
    pub chance: f64,
    /// The estimated answer to what is asked: that chance, the expected moves, or the paths.
    pub value: f64,
    /// Half the width of the 95% interval of `value`.
    pub margin: f64,
    /// The square round the start that holds the ends of all walks sampled.
    pub seen: Area,
}

impl Estimate {
    /// Reads a robot's `steps`, `odds` and `ask`, and samples nothing yet.
    pub fn new(keys: impl Into<Keys>, seed: u64) -> Result<Self> {
        let keys = keys.into().with(key::RULE.name, "free");
        let ask = keys.read(&key::ASK, Ask::parse)?;
        let keys = keys.with(key::ASK.name, "value").with(key::MOD.name, "");
        StepLimit { most: limits::SAMPLED_STEPS, quantity: Quantity::SampledSteps }.read(&keys)?;
        let scene = Scene::parse(keys, None)?;
        let Some(odds) = scene.odds() else {
            let reason = Reason::NotOneOf { allowed: "robot".into() };
            return Err(scene.keys().error_or(key::PROBLEM.name, "", reason));
        };
        let counts_paths = ask == Ask::Paths;
        let weights = odds.map(|weight| if counts_paths { weight.min(1) } else { weight } as f64);
        let total: f64 = weights.iter().sum();
        let perm = Perm::new(scene.steps(), weights.map(|weight| weight / total), seed);
        let whole = if counts_paths { total.powi(scene.steps() as i32) } else { 1.0 };
        Ok(Self { scene, ask, perm, whole })
    }

    /// Samples for about half a millisecond.
    pub fn advance(&mut self) {
        self.perm.advance();
    }

    /// Nothing, until there are enough samples to trust its error.
    pub fn guess(&self) -> Option<Guess> {
        let (chance, error) = self.perm.survival(self.scene.steps());
        let (value, error) = match self.ask {
            Ask::Moves => self.perm.moves(),
            Ask::Value | Ask::Paths => (chance * self.whole, error * self.whole),
        };
        let (board, middle) = (self.scene.layout().area, self.scene.steps() as i32);
        let ends = board.cells().zip(self.perm.ends()).filter(|&(_, chance)| chance > 0.0);
        let reach = ends.fold(0, |reach, (Cell { row, col }, _)| {
            reach.max((row - middle).abs()).max((col - middle).abs())
        });
        let corner = |by: i32| Cell::new(middle + by, middle + by);
        (self.perm.tours() >= LEAST_TOURS).then(|| Guess {
            tours: self.perm.tours() as f64,
            chance,
            value,
            margin: 1.96 * error,
            seen: Area::between(corner(-reach), corner(reach)),
        })
    }

    /// The chance of ending on each cell. One that has none may be possible, and not sampled yet.
    pub fn layer(&self) -> Layer {
        let (step, area) = (self.scene.steps(), self.scene.layout().area);
        Layer::of_amounts(step, area, Tally::default(), self.perm.ends(), Unit::new(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_counted_whatever_the_odds_of_the_possible_directions() {
        // OEIS A001411, and A001333 for the walks that never go north.
        for (odds, truth) in [("1,2,3,4", 44_100.0), ("5,2,1,0", 8_119.0)] {
            let keys = [("problem", "robot"), ("steps", "10"), ("odds", odds), ("ask", "paths")];
            let mut estimate = Estimate::new(keys, 1).unwrap();
            (0..20).for_each(|_| estimate.advance());
            let Guess { value, margin, .. } = estimate.guess().unwrap();
            assert!(margin < truth / 50.0, "{odds}: ± {margin}");
            assert!((value - truth).abs() < 2.0 * margin, "{odds}: {value} ± {margin}");
        }
    }
}
