//! The decision that each cell shows.

use heatwalk_base::Result;
use heatwalk_process::{Area, Cell, Run};

use super::{clip, leading_states};

/// More tiles than this are too small for a colour each.
const MOST_TILES: usize = 40_000;

/// What a model decides in the state that a tile shows.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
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
    run.moment(step).await?;
    let (scene, process) = (run.scene(), run.process().await?);
    let (layout, area, mut found) = (scene.layout(), clip(scene, area), Vec::new());
    let Some(graph) = run.graph().filter(|_| scene.has_decisions() && area.size() <= MOST_TILES)
    else {
        return Ok(found);
    };
    for (at, cells) in layout.layers_in(step, area).filter(|&(at, _)| at <= step) {
        let left = run.moves_left(run.moment(at).await?);
        if left == Some(0) {
            continue;
        }
        let options = process.options(left).await?;
        for (cell, state) in cells.cells().zip(leading_states(run, at, cells).await?) {
            let Some(state) = state.filter(|&state| process.items(state) > 1) else { continue };
            let names = process.item_names(state, process.item(&options, state) + 1).await?;
            let Some(name) = names.into_iter().next_back() else { continue };
            let arrow = graph.arrow(&name).await?;
            let arrow =
                arrow.map(|way| if layout.is_history { Cell::new(-way.col, 0) } else { way });
            found.push(Decision { tile: layout.tile(at, cell), name, arrow });
        }
    }
    Ok(found)
}
