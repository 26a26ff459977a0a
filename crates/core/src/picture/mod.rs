//! From layers to colours.
//!
//! A picture is a rectangle of *tiles*. On most boards a tile is a cell of one layer. A one-row
//! board is drawn as a history: a tile's column is a step, and its row a cell, the last on top.

mod answer;
mod certainty;
mod decisions;
mod figures;
mod heat;
mod links;
mod long_run;
mod motion;
mod occupied;
mod palette;
mod value_heat;

pub use answer::headline_residue;
pub use decisions::{Decision, decisions};
pub use figures::{Headline, PathCounts, Reading, Timeline};
pub use heat::{Ends, Heat, Lens, Span, Viewport};
pub use long_run::LongRun;
pub use motion::{Flow, flows};
pub use palette::{negative_palette, palette};

use crate::{
    Area, Cell, Edge, Ground, Measure, Result, Rule, Run, Scene, Start, View, graph::with_graphs,
    work::spend,
};

/// Whether a scene is drawn as a history.
pub fn is_history(scene: &Scene) -> bool {
    scene.is_history()
}

/// The cell on which every walk starts, if there is one. A model's is known once its run is prepared.
pub fn start(run: &Run) -> Option<Cell> {
    let walk = run.scene().walk();
    if run.scene().model().is_none() {
        return if let Start::At(cell) = walk.start { Some(cell) } else { None };
    }
    let (graph, layout) = (&run.graph()?.known_floats()?.graph, run.graph()?.known_layout()?);
    let mut states = graph.starts().map(|at| graph.state_of(graph.targets[at]));
    let first = states.next()?;
    let cell = layout.cells[first as usize];
    let is_shown =
        run.scene().view() == View::Forward || layout.is_in_slice(graph.states.get(first));
    (is_shown && states.all(|state| layout.cells[state as usize] == cell))
        .then(|| walk.board.area().cell(cell as usize))
}

/// Whether a prepared model's picture marks the cells that score. It does not if all of them do.
pub fn shows_score(run: &Run) -> bool {
    let roles = run.cell_roles();
    run.scene().model().is_some_and(|model| model.has_score())
        && roles.iter().any(|role| role.misses)
        && roles.iter().any(|role| role.scores)
}

/// Whether a prepared model has more states than its picture has cells for.
pub fn hides_states(run: &Run) -> bool {
    let cells = run.cell_roles().iter().filter(|role| role.has_states).count();
    let layout = run.graph().and_then(|graph| graph.known_layout());
    layout.is_some_and(|layout| cells > 0 && layout.cells.len() > cells)
}

/// Whether a figure has losses to tell of. On a grid, the pit or the edge may be out of reach.
pub fn can_lose(run: &Run) -> bool {
    let (scene, walk) = (run.scene(), run.scene().walk());
    match scene.rule() {
        Some(rule) => rule != Rule::Free,
        None if run.graph().is_some() => run.can_lose(),
        None => walk.edge == Edge::Fall || walk.board.ground().contains(&Ground::Pit),
    }
}

/// All tiles of a scene's picture.
pub fn tiles(scene: &Scene) -> Area {
    let board = scene.walk().board.area();
    if is_history(scene) {
        Area { rows: board.cols, cols: scene.steps() as i32 + 1, ..board }
    } else {
        board
    }
}

/// The tile that shows a cell at a step.
pub(crate) fn tile_of(scene: &Scene, step: u32, cell: Cell) -> Cell {
    if is_history(scene) { Cell::new(tiles(scene).rows - 1 - cell.col, step as i32) } else { cell }
}

/// The step and the cell that a tile shows while the figure is at `step`.
fn shown(scene: &Scene, step: u32, tile: Cell) -> (u32, Cell) {
    if is_history(scene) {
        (tile.col as u32, Cell::new(0, tiles(scene).rows - 1 - tile.row))
    } else {
        (step, tile)
    }
}

/// The part of `area` that is in the picture, or the nearest tile.
fn clip(scene: &Scene, area: Area) -> Area {
    let all = tiles(scene);
    let last =
        Cell::new(area.top.saturating_add(area.rows - 1), area.left.saturating_add(area.cols - 1));
    Area::between(all.nearest(Cell::new(area.top, area.left)), all.nearest(last))
}

/// The exact values of some tiles, row by row; empty for a history's steps after `step`.
pub async fn exact_labels(
    run: &Run,
    measure: Measure,
    step: u32,
    area: Area,
) -> Result<Vec<String>> {
    run.prepare().await?;
    let (scene, area) = (run.scene(), clip(run.scene(), area));
    let mut labels = vec![String::new(); area.size()];
    for (at, tiles) in layers_in(scene, step, area).filter(|&(at, _)| at <= step) {
        let cells = run.exact_cells(measure, at).await?;
        for tile in tiles.cells() {
            let (_, cell) = shown(scene, step, tile);
            labels[area.index(tile)] = cells.text(cell);
            spend(cells.printing_cost(cell)).await;
        }
    }
    Ok(labels)
}

/// The residues of some tiles, as [`exact_labels`] has their fractions. A value without one is empty.
pub async fn residue_labels(run: &Run, step: u32, area: Area) -> Result<Vec<String>> {
    with_graphs(async {
        run.prepare().await?;
        let (scene, area) = (run.scene(), clip(run.scene(), area));
        let (board, mut labels) = (scene.walk().board.area(), vec![String::new(); area.size()]);
        for (at, tiles) in layers_in(scene, step, area).filter(|&(at, _)| at <= step) {
            let residues = run.residue_cells(at).await?;
            for tile in tiles.cells() {
                if let Some(residue) = residues[board.index(shown(scene, step, tile).1)] {
                    labels[area.index(tile)] = residue.to_string();
                }
                spend(100).await;
            }
        }
        Ok(labels)
    })
    .await
}

/// The steps that some tiles show, each with its own tiles.
fn layers_in(scene: &Scene, step: u32, area: Area) -> impl Iterator<Item = (u32, Area)> {
    let columns = if is_history(scene) { area.col_range() } else { 0..0 };
    let whole = (!is_history(scene)).then_some((step, area));
    columns.map(move |left| (left as u32, Area { left, cols: 1, ..area })).chain(whole)
}
