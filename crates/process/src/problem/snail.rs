//! The snail: it climbs a well by 2 m on a rainy day, and by 1 m on a dry one.

use heatwalk_base::{Quantity, Result, limits};

use super::{Axes, Descriptor, Digits, OnBoard, Parameters, PathSpelling, StepLimit, TableShape};
use crate::{
    Area, Board, Cell, Edge, Ground, Keys, Plugins, Scene, Start, Walk,
    scene::{
        key,
        moves::weighted,
        text::whole,
        weight::{self, Ratio},
    },
};

const DRY: (i32, i32) = (0, 1);
const RAINY: (i32, i32) = (0, 2);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Snail {
    /// In metres, from 1 to [`limits::DEPTH`].
    pub depth: u32,
    /// From 0 to 1, in lowest terms.
    pub rain: Ratio,
}

impl Descriptor for Snail {
    fn keys() -> &'static [&'static str] {
        &[
            key::PROBLEM.name,
            key::STEPS.name,
            key::VIEW.name,
            key::DEPTH.name,
            key::RAIN.name,
            key::ASK.name,
            key::MOD.name,
        ]
    }

    fn read(keys: &Keys, _plugins: Option<&Plugins>) -> Result<(Self, Option<u32>)> {
        let steps = StepLimit::USUAL.read_or_endless(keys)?;
        let depth =
            keys.read(&key::DEPTH, |text| whole(text, 1, limits::DEPTH, Quantity::Metres))?;
        Ok((Self { depth, rain: keys.read(&key::RAIN, weight::chance)? }, steps))
    }

    fn on_board(&self) -> Option<&dyn OnBoard> {
        Some(self)
    }
}

impl OnBoard for Snail {
    /// One row of heights. The last climb ends at the top or a metre above it, so both are goals.
    fn build(&self, _steps: u32, _keys: &Keys) -> Result<Walk> {
        let (depth, rain) = (self.depth as i32, self.rain);
        let outside = Area { top: 0, left: depth, rows: 1, cols: 2 };
        Ok(Walk {
            board: Board::open(1, depth + 2).with(outside, Ground::Goal),
            start: Start::At(Cell::new(0, 0)),
            moves: weighted(&[DRY, RAINY], &[rain.denominator - rain.numerator, rain.numerator]),
            edge: Edge::Fall,
        })
    }

    fn axes(&self, _steps: u32) -> Axes {
        Axes::Height
    }

    /// A day is its metres, or the initial of dry, sunny or rain, in English or Korean.
    fn path_spelling(&self) -> PathSpelling {
        PathSpelling { letters: &[("1ds맑", DRY), ("2r비", RAINY)], digits: Digits::Letters }
    }

    fn table_shape(&self) -> TableShape {
        TableShape::Heights
    }
}

impl Scene {
    fn snail(&self) -> Option<&Snail> {
        if let Parameters::Snail(snail) = self.parameters() { Some(snail) } else { None }
    }

    /// The depth of the snail's well, in metres.
    pub fn depth(&self) -> Option<u32> {
        self.snail().map(|snail| snail.depth)
    }

    /// The same snail in another well.
    pub fn with_depth(&self, depth: u32) -> Result<Self> {
        self.changed(&key::DEPTH, &depth.to_string(), |description| {
            Quantity::Metres.check(depth.into(), limits::DEPTH.into())?;
            if let Parameters::Snail(snail) = &mut description.parameters {
                snail.depth = depth;
            }
            Ok(())
        })
    }

    /// The chance of a day on which the snail climbs 2 m.
    pub fn rain(&self) -> Option<f64> {
        self.snail().map(|snail| snail.rain.to_f64())
    }
}
