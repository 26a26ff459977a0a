//! The knight: a walk on an open board, with a knight's eight moves.

use heatwalk_base::Result;

use super::{Descriptor, OnBoard, walk::CustomWalk};
use crate::{
    Edge, Keys, Plugins, Start,
    scene::{
        key,
        moves::{KNIGHT, weighted},
    },
};

#[derive(Debug, Clone)]
pub(crate) struct Knight(CustomWalk);

impl Descriptor for Knight {
    fn keys() -> &'static [&'static str] {
        use key::{ASK, BASE, MOD, PROBLEM, SIZE, START, STEPS, VIEW};
        &[PROBLEM.name, STEPS.name, VIEW.name, SIZE.name, START.name, BASE.name, ASK.name, MOD.name]
    }

    fn read(keys: &Keys, _plugins: Option<&Plugins>) -> Result<(Self, Option<u32>)> {
        let (naming, steps) = CustomWalk::read_board(keys)?;
        CustomWalk::check_work(naming.board, KNIGHT.len(), steps.unwrap_or(0), keys)?;
        let (start, moves) = (CustomWalk::read_start(keys, naming)?, weighted(&KNIGHT, &[1; 8]));
        let walk =
            CustomWalk { naming, start, moves, edge: Edge::Fall, terrain: Default::default() };
        Ok((Self(walk), steps))
    }

    fn start_mut(&mut self) -> Option<&mut Start> {
        self.0.start_mut()
    }

    fn on_board(&self) -> Option<&dyn OnBoard> {
        Some(&self.0)
    }
}
