//! The decision that each cell shows.

use super::{clip, layers_in, tile_of};
use crate::{
    Area, Cell, Result, Run, View, WideFloat,
    graph::{item_names, with_graphs},
    work::spend,
};

/// More tiles than this are too small for a sign each.
const MOST_TILES: usize = 4_000;

/// What a model decides in the state that a tile shows.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Decision {
    /// Where it is drawn.
    pub tile: Cell,
    /// The item that `best` or `worst` takes.
    pub name: String,
    /// The way in which that item mostly moves on the picture, as rows and columns of -1, 0 or 1.
    pub arrow: Option<Cell>,
}

/// The decisions on some tiles. A forward cell has that of its likeliest state. A state with no move
/// left, or with only one item to take, has none.
pub async fn decisions(run: &Run, step: u32, area: Area) -> Result<Vec<Decision>> {
    with_graphs(async {
        run.moment(step).await?;
        let (scene, area, mut found) = (run.scene(), clip(run.scene(), area), Vec::new());
        let decides = scene.model().is_some_and(|model| model.has_decisions());
        let Some(engine) = run.graph().filter(|_| decides && area.size() <= MOST_TILES) else {
            return Ok(found);
        };
        let (solver, layout) = (engine.floats().await?, engine.layout().await?);
        let (graph, arrows, board) =
            (&solver.graph, engine.arrows().await?, scene.walk().board.area());
        for (at, tiles) in layers_in(scene, step, area).filter(|&(at, _)| at <= step) {
            let moment = run.moment(at).await?;
            let Some(options) = solver.options_in(scene.view(), moment).await? else { continue };
            let entries = solver.entries(scene.view(), moment).await?;
            let mut shown = vec![None::<(u32, WideFloat)>; tiles.size()];
            for entry in 0..entries.len() {
                let (node, &value) = entries.get(entry);
                let state = graph.state_of(node);
                let tile = tile_of(scene, at, board.cell(layout.cells[state as usize] as usize));
                if tiles.contains(tile) {
                    let own = &mut shown[tiles.index(tile)];
                    let takes_place = match scene.view() {
                        View::Forward => (own.unwrap_or_default().1 + -value).is_negative(),
                        _ => own.is_none() && layout.is_in_slice(graph.states.get(state)),
                    };
                    *own = takes_place.then_some((node, value)).or(*own);
                }
                spend(60).await;
            }
            for (tile, (node, _)) in tiles.cells().zip(shown).filter_map(|(a, b)| Some((a, b?))) {
                if graph.options(node).len() > 1 {
                    let item = options.of(node) - graph.options(node).start;
                    let name = item_names(scene, graph, node).await?.swap_remove(item as usize);
                    let arrow = arrows.of(&name).map(|way| match scene.is_history() {
                        true => Cell::new(-way.col, 0),
                        false => way,
                    });
                    found.push(Decision { tile, name, arrow });
                }
            }
        }
        Ok(found)
    })
    .await
}
