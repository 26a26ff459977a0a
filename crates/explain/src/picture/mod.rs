//! From layers to colours, and the numbers beside the board.

mod answer;
pub(crate) mod certainty;
mod decisions;
mod figures;
mod heat;
mod links;
mod motion;
mod palette;
pub(crate) mod shades;

pub use answer::{headline_residue, leads_with_start};
pub use decisions::{Decision, decisions};
pub use figures::{Headline, PathCounts, Reading, Timeline};
pub use heat::{Heat, Viewport};
pub use motion::{Flow, flows};
pub use palette::{negative_palette, palette};
pub use shades::{Ends, Span};

use heatwalk_base::{Result, number::WideFloat, work::spend};
use heatwalk_process::{Area, Cell, Edge, Ground, Measure, Rule, Run, Scene, StateId, View};

/// Whether a prepared model's picture marks the cells that score. It does not if all of them do.
pub fn shows_score(scene: &Scene) -> bool {
    let roles = &scene.layout().roles;
    scene.model().is_some_and(|model| model.has_score())
        && roles.iter().any(|role| role.misses)
        && roles.iter().any(|role| role.scores)
}

/// Whether a figure has losses to tell of. On a grid, the pit or the edge may be out of reach.
pub fn can_lose(run: &Run) -> bool {
    let scene = run.scene();
    match (scene.rule(), run.graph(), scene.walk()) {
        (Some(rule), ..) => rule != Rule::Free,
        (_, None, Some(walk)) => {
            walk.edge == Edge::Fall || walk.board.ground().contains(&Ground::Pit)
        }
        (_, graph, _) => graph.and_then(|graph| graph.can_lose()).unwrap_or(true),
    }
}

/// The part of `area` that is in the picture, or the nearest tile.
fn clip(scene: &Scene, area: Area) -> Area {
    let all = scene.layout().tiles(scene.steps());
    let last =
        Cell::new(area.top.saturating_add(area.rows - 1), area.left.saturating_add(area.cols - 1));
    Area::between(all.nearest(Cell::new(area.top, area.left)), all.nearest(last))
}

/// For each of some cells, row by row, the state that stands for it at a step: going forward the likeliest,
/// and going backward the first that is in the slice.
async fn leading_states(run: &Run, step: u32, cells: Area) -> Result<Vec<Option<StateId>>> {
    let (layout, is_forward) = (run.scene().layout(), run.scene().view() == View::Forward);
    let mut states = Vec::from_iter(cells.cells().map(|cell| layout.state(cell)));
    if states[0].is_none() {
        let (entries, mut largest) =
            (run.entries(step).await?, vec![WideFloat::ZERO; cells.size()]);
        for at in 0..entries.count() {
            let (state, value) = entries.get(at);
            let cell = layout.cell(state);
            if cells.contains(cell) && layout.shows(state) {
                let at = cells.index(cell);
                if if is_forward { largest[at].is_below(value) } else { states[at].is_none() } {
                    (states[at], largest[at]) = (Some(state), value);
                }
            }
            spend(40).await;
        }
    }
    Ok(states)
}

/// The exact values of some tiles, row by row; empty for a history's steps after `step`.
pub async fn exact_labels(
    run: &Run,
    measure: Measure,
    step: u32,
    area: Area,
) -> Result<Vec<String>> {
    let layer = async |step| run.exact_cells(measure, step).await;
    labels(run, step, area, layer, |cells, cell| (cells.text(cell), cells.printing_cost(cell)))
        .await
}

/// The residues of some tiles, as [`exact_labels`] has their fractions. A value without one is empty.
pub async fn residue_labels(run: &Run, step: u32, area: Area) -> Result<Vec<String>> {
    let text = |residues: &Vec<Option<u32>>, cell| {
        let residue = residues[run.scene().layout().area.index(cell)];
        (residue.map_or(String::new(), |residue| residue.to_string()), 100)
    };
    labels(run, step, area, async |step| run.residue_cells(step).await, text).await
}

/// `text` gives a cell's label, and the rough nanoseconds that it took.
async fn labels<L>(
    run: &Run,
    step: u32,
    area: Area,
    layer: impl AsyncFn(u32) -> Result<L>,
    text: impl Fn(&L, Cell) -> (String, usize),
) -> Result<Vec<String>> {
    run.prepare().await?;
    let (layout, area) = (run.scene().layout(), clip(run.scene(), area));
    let mut labels = vec![String::new(); area.size()];
    for (at, cells) in layout.layers_in(step, area).filter(|&(at, _)| at <= step) {
        let layer = layer(at).await?;
        for cell in cells.cells() {
            let (label, cost) = text(&layer, cell);
            labels[area.index(layout.tile(at, cell))] = label;
            spend(cost).await;
        }
    }
    Ok(labels)
}
