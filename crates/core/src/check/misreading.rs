//! The bugs that give a right layer of the wrong scene, or of the wrong step.

use super::Cause;
use crate::{Scene, Start, View};

/// The first number of the orders of directions, and then of the steps from 0 on.
const ORDERS: u32 = 7;
const STEPS: u32 = ORDERS + 256;

pub(super) struct Misreading {
    pub cause: Cause,
    pub detail: u32,
    /// A key, and what it is taken to be. None if the scene is the same.
    pub change: Option<(&'static str, String)>,
}

impl Misreading {
    /// They are numbered, the likelier first.
    pub fn count(scene: &Scene) -> u32 {
        STEPS + scene.steps() + 1
    }

    /// None if the scene cannot be misread in this way.
    pub fn of(scene: &Scene, step: u32, number: u32) -> Option<Self> {
        let text = String::from;
        let (cause, detail, key, value) = match (number, scene.walk().start) {
            (0 | STEPS.., _) => {
                let detail = if number == 0 { step.checked_sub(1)? } else { number - STEPS };
                return Some(Self { cause: Cause::Step, detail, change: None });
            }
            // It may be one past the last.
            (1, _) => (Cause::Step, step + 1, "steps", format!("{}", step + 1)),
            (2, _) => {
                let other = if scene.view() == View::Forward { "backward" } else { "forward" };
                (Cause::View, 0, "view", text(other))
            }
            (3 | 4, Start::At(start)) => {
                let ((row, col), shift) = (scene.name(start), if number == 3 { 1 } else { -1 });
                let row = if scene.walk().board.area().rows > 1 { row + shift } else { row };
                (Cause::Shifted, 0, "start", format!("{row},{}", col + shift))
            }
            (5 | 6, _) if scene.has_memory() => {
                (Cause::Rule, 0, "rule", text(if number == 5 { "avoid-start" } else { "free" }))
            }
            (ORDERS.., _) => {
                let (odds, order, mut list) = (scene.odds()?, number - ORDERS, String::new());
                for way in 0..4 {
                    let source = (0..4).position(|source| order >> (2 * source) & 3 == way)?;
                    list = format!("{list} {}", odds[source]);
                }
                (Cause::Directions, order, "odds", list)
            }
            _ => return None,
        };
        Some(Self { cause, detail, change: Some((key, value)) })
    }
}
