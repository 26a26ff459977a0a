//! Where a memo that is filled from the start has values, in one backward layer.

use crate::{Area, Cell, View, explain::StateGraph, work::spend};

pub(super) struct Searched {
    states: Vec<bool>,
    cells: Vec<bool>,
}

impl Searched {
    /// None for a layer that may have no holes.
    pub async fn of(graph: &StateGraph<'_>, step: u32) -> Option<Self> {
        let scene = graph.run.scene();
        if scene.view() == View::Forward || scene.is_endless() {
            return None;
        }
        let board = scene.walk().board.area();
        let mut searched = Self {
            states: vec![false; graph.graph.states.len()],
            cells: vec![false; board.size()],
        };
        for &node in &graph.solver.reachable_after(scene.steps() - step).await.nodes {
            searched.states[graph.graph.state_of(node) as usize] = true;
            searched.cells[board.index(graph.cell(node))] = true;
            spend(20).await;
        }
        Some(searched)
    }

    /// Whether it comes to this state or, without one, to any in the cell.
    pub fn has(&self, board: Area, cell: Cell, state: Option<u32>) -> bool {
        state.map_or_else(|| self.cells[board.index(cell)], |state| self.states[state as usize])
    }
}
