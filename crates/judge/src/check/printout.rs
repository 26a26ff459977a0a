//! The ways in which a text may stand for one layer of a grid, or for several.

use heatwalk_base::numeral::Numeral;
use heatwalk_process::{Area, Cell, Scene, scene::TableShape};

use super::{
    lines::Lines,
    overlay::{Fit, MARGINS, Overlay},
    parse_error::ParseError,
    records::Records,
    table::Table,
};

/// One way to read a text: its layers, in the order of their steps. There is at least one.
pub(super) type Layers = Vec<Overlay>;

/// The most numbers that are read. It is enough for every layer with a margin, or for a large fixed array.
pub(super) fn most_numbers(scene: &Scene) -> usize {
    let Area { rows, cols, .. } = scene.layout().area;
    let layer = (rows + MARGINS) as usize * (cols + MARGINS) as usize;
    let least = if scene.table_shape() == TableShape::Heights { 2_500_000 } else { 300_000 };
    layer.saturating_mul(scene.steps() as usize + 2).clamp(least, 4_500_000)
}

/// Every reading, the plainest first.
pub(super) fn readings(text: &str, scene: &Scene, step: u32) -> Result<Vec<Layers>, ParseError> {
    if let Some(records) = Records::of_csv(text, scene, step)? {
        let cells = Vec::from_iter(records.iter().map(|(key, own)| (cell_of(key), own)));
        return Ok(vec![vec![Overlay::of_cells(&cells, scene, step)]]);
    }
    if let Some(dicts) = Records::of_dicts(text, most_numbers(scene))? {
        let readings = of_dicts(&dicts, scene, step);
        return if readings.is_empty() { Err(ParseError::not_table(1)) } else { Ok(readings) };
    }
    let lines = Lines::read(text, most_numbers(scene))?;
    let plain = Table::all_in(&lines, None);
    let is_labelled =
        plain.as_ref().is_ok_and(|tables| tables.iter().all(|own| own.label.is_some()));
    let size = |tables: &[Table]| (tables[0].rows, tables[0].cols);
    let numbered = Table::all_in(&lines, Some(scene.layout().area)).ok();
    let numbered =
        numbered.filter(|own| !plain.as_ref().is_ok_and(|plain| size(plain) == size(own)));
    let all = match (plain, numbered) {
        (Err(error), None) => return Err(error),
        (plain, numbered) => numbered.into_iter().chain(plain),
    };
    let readings = Vec::from_iter(all.flat_map(|tables| of_tables(tables, scene, step)));
    if readings.iter().any(|layers| layers[0].fit != Fit::None) {
        return Ok(readings);
    }
    // Where nothing suits the board, a line of words among the rows is likelier a fault than a title.
    match (lines.suspect_line, Table::only_one_in(&lines, None)) {
        (Some(line), _) => Err(ParseError::not_table(line)),
        (None, Err(error)) if !is_labelled => Err(error),
        _ => Ok(readings),
    }
}

fn of_tables(mut tables: Vec<Table>, scene: &Scene, step: u32) -> Vec<Layers> {
    let place = |tables: Vec<Table>| {
        let labels = Vec::from_iter(tables.iter().map(|table| table.label));
        let is_blank =
            |table: &Table| table.numerals.iter().all(|own| own.is_unset() || own.value == 0.0);
        let filled = tables.iter().rposition(|table| !is_blank(table)).map_or(0, |last| last + 1);
        let steps = steps_of(&labels, filled, scene, step);
        Vec::from_iter(
            tables
                .into_iter()
                .zip(steps)
                .filter_map(|(table, step)| Some(Overlay::new(table, scene, step?))),
        )
    };
    if tables.len() > 1 {
        return vec![place(tables)];
    }
    let table = tables.remove(0);
    let mut splits = Vec::new();
    if table.rows > 1 && table.cols > 1 {
        splits.extend(by_first_index(&table, scene));
        // With the step as the last index, each row has one cell's value at every step.
        splits.extend(by_rows(&table.transposed(), scene));
    }
    let fitting = splits
        .into_iter()
        .map(place)
        .filter(|layers| layers.iter().all(|own| own.fit != Fit::None));
    let mut readings = Vec::from_iter(fitting);
    readings.insert(0, vec![Overlay::new(table, scene, step)]);
    readings
}

/// Layers that stand one below another.
fn by_first_index(table: &Table, scene: &Scene) -> Option<Vec<Table>> {
    let board = scene.layout().area;
    let height = match scene.table_shape() {
        TableShape::CentredSquare => table.cols,
        _ if board.rows == 1 => 1,
        _ => board.rows + table.cols - board.cols,
    };
    if height < 1 || table.rows <= height || table.rows % height != 0 {
        return by_rows(table, scene);
    }
    let layers = table.numerals.chunks((height * table.cols) as usize);
    Some(layers.map(|layer| Table::new(layer.to_vec(), table.cols as usize)).collect())
}

/// Layers that are each written as one row.
fn by_rows(table: &Table, scene: &Scene) -> Option<Vec<Table>> {
    let (board, count) = (scene.layout().area, table.cols);
    let cols = match scene.table_shape() {
        TableShape::CentredSquare => Some(count.isqrt()).filter(|side| side * side == count)?,
        _ if board.rows == 1 => count,
        _ => {
            board.cols
                + (0..=MARGINS)
                    .find(|extra| (board.rows + extra) * (board.cols + extra) == count)?
        }
    };
    Some(
        table
            .numerals
            .chunks(count as usize)
            .map(|row| Table::new(row.to_vec(), cols as usize))
            .collect(),
    )
}

/// The step of each layer that is checked. Only the first `filled` of them hold anything.
///
/// Labels are believed if they differ and have `step` among them. Otherwise the last layer is `step`,
/// unless there is one for each of the scene's steps, or those after `step` are spare room.
fn steps_of(labels: &[Option<u32>], filled: usize, scene: &Scene, step: u32) -> Vec<Option<u32>> {
    let (count, own) = (labels.len(), step as usize);
    let is_labelled =
        labels.contains(&Some(step)) && labels.is_sorted_by(|a, b| a.is_some() && a < b);
    let step_of = |at: usize| match labels[at] {
        label if is_labelled => label.map(|label| label as usize),
        _ if count <= own + 1 => Some(at + own + 1 - count),
        _ if count == scene.steps() as usize + 1 || filled <= own + 1 => Some(at),
        _ => (at + 1 == filled).then_some(own),
    };
    Vec::from_iter((0..count).map(|at| step_of(at).filter(|&at| at <= own).map(|at| at as u32)))
}

/// From a key of a row and a column, or of a column alone.
fn cell_of(key: &[i64]) -> Cell {
    let part = |from_last| {
        key.iter().nth_back(from_last).map_or(0, |&own| own.clamp(-100_000, 100_000) as i32)
    };
    Cell::new(part(1), part(0))
}

fn of_dicts(dicts: &[Records], scene: &Scene, step: u32) -> Vec<Layers> {
    let width = dicts.iter().map(|dict| dict.width).max().unwrap_or(0);
    let axes = if scene.layout().area.rows == 1 && scene.odds().is_none() { 1 } else { 2 };
    // Keys are the board's own names, or else indices: for the robot, from its start.
    let named = |key: &[i64]| {
        let Cell { row, col } = cell_of(key);
        scene
            .layout()
            .named((if key.len() == 1 { scene.layout().base() } else { row }.into(), col.into()))
    };
    let origin =
        if scene.odds().is_some() { scene.layout().named((0, 0)) } else { Cell::new(0, 0) };
    let indexed =
        |key: &[i64]| Cell::new(origin.row + cell_of(key).row, origin.col + cell_of(key).col);

    let mut readings = Vec::new();
    for locate in [&named as &dyn Fn(&[i64]) -> Cell, &indexed] {
        let place = |entries: &mut dyn Iterator<Item = (&[i64], Numeral)>, step| {
            Overlay::of_cells(
                &Vec::from_iter(entries.map(|(key, own)| (locate(key), own))),
                scene,
                step,
            )
        };
        if width == axes || width == 2 {
            let steps = steps_of(&vec![None; dicts.len()], dicts.len(), scene, step);
            let layers = dicts
                .iter()
                .zip(steps)
                .filter_map(|(dict, step)| Some(place(&mut dict.iter(), step?)));
            readings.push(layers.collect());
        }
        let ([dict], true) = (dicts, width == axes + 1) else { continue };
        let layer_size = scene.layout().area.size();
        let first = step.saturating_sub((most_numbers(scene) / layer_size) as u32);
        for (at, rest) in [(0, 1..width), (axes, 0..axes)] {
            let mut entries = Vec::from_iter(
                dict.iter().filter(|(key, _)| (first.into()..=step.into()).contains(&key[at])),
            );
            entries.sort_unstable_by_key(|(key, _)| key[at]);
            let layers = entries.chunk_by(|a, b| a.0[at] == b.0[at]).map(|layer| {
                place(
                    &mut layer.iter().map(|(key, own)| (&key[rest.clone()], *own)),
                    layer[0].0[at] as u32,
                )
            });
            let mut layers = Vec::from_iter(layers);
            if layers.last().is_none_or(|last| last.step < step) {
                layers.push(Overlay::of_cells(&[], scene, step));
            }
            readings.push(layers);
        }
    }
    readings
}
