//! The usual bugs. Each is made on purpose, and named only if it gives the table in every cell.

use super::{in_place, misreading::Misreading, overlay::Overlay, rounding::RELATIVE};
use crate::{
    Cell, Layer, Run,
    explain::{cheap_paths, path_count},
    work::spend,
};

/// Why a table differs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum Cause {
    /// Its size does not suit the board.
    Size,
    /// Every value is cut down to 0 or 1.
    IntegerDivision,
    /// Rows and columns are swapped.
    Transposed,
    /// It is the layer of another step, which is the [`detail`](super::Check::detail).
    Step,
    /// The values, or the start, are one row and one column off.
    Shifted,
    /// It counts paths.
    Paths,
    /// It is the layer of the other view.
    View,
    /// The robot's odds went to other directions. The [`detail`](super::Check::detail) has two
    /// bits for each, east's the lowest: 0 to 3 if it went east, west, south or north.
    Directions,
    /// A self-avoiding robot was let cross its path.
    Rule,
    /// One table was read while it was written.
    InPlace,
}

/// The first cause that gives the table, and its detail.
pub(super) async fn find(table: &Overlay, run: &Run, layer: &Layer) -> Option<(Cause, u32)> {
    let (scene, step) = (run.scene(), layer.step);
    if let Some(cause) = at_a_glance(table, layer) {
        return Some((cause, 0));
    }
    for number in 0..Misreading::count(scene) {
        let Some(Misreading { cause, detail, change }) = Misreading::of(scene, step, number) else {
            continue;
        };
        let mut misread = None;
        if let Some((key, value)) = change {
            let Ok(scene) = scene.with(key, &value) else { continue };
            misread = Some(Run::new(scene));
        }
        let other = misread.as_ref().unwrap_or(run);
        let layer = other.layer(if cause == Cause::Step { detail } else { step }).await.ok()?;
        if table.shows(&|cell, _| layer.chance(other.scene().named(scene.name(cell)))) {
            return Some((cause, detail));
        }
        spend(30 * table.area.size()).await;
    }
    if cheap_paths(run, step)
        .await
        .is_some_and(|paths| table.shows(&|cell, _| path_count(&paths, cell)))
    {
        return Some((Cause::Paths, 0));
    }
    in_place::explains(table, scene, step).await.then_some((Cause::InPlace, 0))
}

/// The causes that need nothing but the right layer.
fn at_a_glance(table: &Overlay, layer: &Layer) -> Option<Cause> {
    let cut = |cell, given| f64::from(given == 1.0 && layer.chance(cell) > 1.0 - RELATIVE);
    let down = i32::from(layer.area.rows > 1);
    let shifted = |by| {
        table.shows(&|Cell { row, col }, _| layer.chance(Cell::new(row + by * down, col + by)))
    };
    // Nothing has been divided at step 0.
    if layer.step > 0 && table.shows(&cut) {
        Some(Cause::IntegerDivision)
    } else if table.shows(&|Cell { row, col }, _| layer.chance(Cell::new(col, row))) {
        Some(Cause::Transposed)
    } else {
        (shifted(-1) || shifted(1)).then_some(Cause::Shifted)
    }
}
