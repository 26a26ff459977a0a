//! A printed layer, with the states that its numbers stand for.

use heatwalk_base::{numeral::Numeral, work::Boxed};

use super::{
    Finding,
    comparison::{Change, Comparison, Reference},
    diagnosis::Diagnosis,
    overlay::Overlay,
};

/// One way to read a text: its layers, in the order of their steps. There is at least one.
pub(super) type Reading = Vec<Box<dyn Placed>>;

pub(super) trait Placed {
    /// The step whose layer it should be.
    fn step(&self) -> u32;

    /// Its rows and columns, as printed.
    fn size(&self) -> (i32, i32);

    /// All of its numbers that may stand for a state.
    fn numerals(&self) -> &[Numeral];

    /// Itself, if it lies on a board.
    fn overlay(&self) -> Option<&Overlay>;

    /// It may be right in several forms, and the one with the fewest wrong values counts. `is_alone` says
    /// whether it is the only layer that was printed.
    fn compare<'a>(&'a self, right: &'a Reference, is_alone: bool) -> Boxed<'a, Comparison>;

    /// Whether it is a layer of some `other` run, after a change to each of that layer's values.
    fn is_layer<'a>(
        &'a self,
        right: &'a Reference,
        other: &'a Reference,
        step: u32,
        change: Change<'a>,
    ) -> Boxed<'a, bool>;

    /// The bug that puts the right values of a reading at the wrong indices. This is one of its layers.
    fn misplaced<'a>(&'a self, reading: &'a Diagnosis) -> Boxed<'a, Option<Finding>>;
}
