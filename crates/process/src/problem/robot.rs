//! The robot: it moves east, west, south or north on an endless plane, and fails by its rule.

use heatwalk_base::{Quantity, Result, limits};

use super::{Axes, Descriptor, Digits, OnBoard, Parameters, PathSpelling, StepLimit, TableShape};
use crate::{
    Area, Board, Cell, Edge, Ground, Keys, Plugins, Scene, Start, Walk,
    scene::{
        choice::{Choice, choices},
        key,
        moves::{CROSS, weighted},
        weight,
    },
};

choices! {
    /// What makes the robot fail.
    Rule {
        /// Visiting any cell twice.
        SelfAvoiding = "self-avoiding",
        /// Returning to its start.
        AvoidStart = "avoid-start",
        /// Nothing.
        Free = "free",
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Robot {
    pub rule: Rule,
    /// East, west, south and north, in lowest terms.
    pub odds: [u128; 4],
}

impl Descriptor for Robot {
    fn keys() -> &'static [&'static str] {
        &[
            key::PROBLEM.name,
            key::STEPS.name,
            key::ODDS.name,
            key::RULE.name,
            key::ASK.name,
            key::MOD.name,
        ]
    }

    fn read(keys: &Keys, _plugins: Option<&Plugins>) -> Result<(Self, Option<u32>)> {
        let rule = keys.read(&key::RULE, Rule::parse)?;
        let robot = Self { rule, odds: keys.read(&key::ODDS, weight::odds)? };
        Ok((robot, Some(robot.step_limit().read(keys)?)))
    }

    fn step_limit(&self) -> StepLimit {
        match self.rule {
            Rule::SelfAvoiding => {
                StepLimit { most: limits::AVOIDING_STEPS, quantity: Quantity::AvoidingSteps }
            }
            Rule::AvoidStart | Rule::Free => {
                StepLimit { most: limits::ROBOT_STEPS, quantity: Quantity::Steps }
            }
        }
    }

    fn on_board(&self) -> Option<&dyn OnBoard> {
        Some(self)
    }
}

impl OnBoard for Robot {
    /// The robot without its memory: only `avoid-start` shows on the board, as a pit.
    fn build(&self, steps: u32, _keys: &Keys) -> Result<Walk> {
        let (start, side) = (Cell::new(steps as i32, steps as i32), 2 * steps as i32 + 1);
        let ground = if self.rule == Rule::AvoidStart { Ground::Pit } else { Ground::Open };
        Ok(Walk {
            board: Board::open(side, side).with(Area::between(start, start), ground),
            start: Start::At(start),
            moves: weighted(&CROSS, &self.odds),
            edge: Edge::Fall,
        })
    }

    fn axes(&self, steps: u32) -> Axes {
        Axes::Compass { radius: steps as i32 }
    }

    fn path_spelling(&self) -> PathSpelling {
        PathSpelling { letters: PathSpelling::DIRECTIONS, digits: Digits::Cell }
    }

    fn table_shape(&self) -> TableShape {
        TableShape::CentredSquare
    }
}

impl Scene {
    fn robot(&self) -> Option<&Robot> {
        if let Parameters::Robot(robot) = self.parameters() { Some(robot) } else { None }
    }

    /// The robot's rule.
    pub fn rule(&self) -> Option<Rule> {
        self.robot().map(|robot| robot.rule)
    }

    /// The robot's weights for east, west, south and north, in lowest terms.
    pub fn odds(&self) -> Option<[u128; 4]> {
        self.robot().map(|robot| robot.odds)
    }

    /// Whether the future depends on the path so far, and not on the cell alone.
    pub fn has_memory(&self) -> bool {
        self.rule() == Some(Rule::SelfAvoiding)
    }

    /// The same robot under another rule.
    pub fn with_rule(&self, rule: Rule) -> Result<Self> {
        self.changed(&key::RULE, rule.word(), |description| {
            if let Parameters::Robot(robot) = &mut description.parameters {
                robot.rule = rule;
            }
            Ok(())
        })
    }

    /// The same robot with other weights for east, west, south and north.
    pub fn with_odds(&self, weights: [u128; 4]) -> Result<Self> {
        let text = weights.map(|weight| weight.to_string()).join(",");
        self.changed(&key::ODDS, &text, |description| {
            if let Parameters::Robot(robot) = &mut description.parameters {
                robot.odds = weight::whole_odds(weights)?;
            }
            Ok(())
        })
    }
}
