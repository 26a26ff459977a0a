//! A layer's values, by state or by cell. A step of None is the limit.

use std::rc::Rc;

use super::{
    Graph, Layout, Scalar, Solver,
    meter::Meter,
    policy::Options,
    reach::Reached,
    solver::{Backward, Forward, Totals},
    sort::sorted,
};
use crate::{Result, View};

/// A layer as a list of states, in the order of their variables' values.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct StateLayer<N> {
    /// How many variables each state has.
    pub width: usize,
    /// The variables of all the states, one state after another.
    pub states: Vec<i64>,
    /// The value of each state.
    pub values: Vec<N>,
    /// The forward totals, in both views: still walking.
    pub alive: N,
    /// Stopped.
    pub arrived: N,
    /// Lost so far.
    pub lost: N,
}

/// The nodes that a layer holds, with their values.
pub(crate) enum Entries<N> {
    Forward(Rc<Forward<N>>),
    /// Every node.
    Whole(Rc<Backward<N>>),
    /// The nodes that a memo would have.
    Reached(Rc<Backward<N>>, Rc<Reached>),
}

impl<N> Entries<N> {
    pub fn len(&self) -> usize {
        match self {
            Self::Forward(layer) => layer.nodes.len(),
            Self::Reached(_, reached) => reached.nodes.len(),
            Self::Whole(layer) => layer.values.len(),
        }
    }

    /// The places of the entries, in the order of their states' variables.
    pub async fn in_order(&self, graph: &Graph) -> Vec<u32> {
        let state = |at: u32| graph.states.get(graph.state_of(self.get(at as usize).0));
        sorted(self.len(), &|a, b| state(a) < state(b)).await
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> (u32, &N) {
        match self {
            Self::Forward(layer) => (layer.nodes[at], &layer.values[at]),
            Self::Whole(layer) => (at as u32, &layer.values[at]),
            Self::Reached(layer, reached) => {
                (reached.nodes[at], &layer.values[reached.nodes[at] as usize])
            }
        }
    }
}

impl<N: Scalar> Solver<N> {
    pub async fn forward_at(&self, step: Option<u32>) -> Result<Rc<Forward<N>>> {
        match step {
            Some(step) => self.forward(step).await,
            None => self.forward_limit().await,
        }
    }

    pub async fn backward_at(&self, left: Option<u32>) -> Result<Rc<Backward<N>>> {
        match left {
            Some(left) => self.backward(left).await,
            None => self.backward_limit().await,
        }
    }

    pub async fn totals_at(&self, step: Option<u32>) -> Result<Totals<N>> {
        match step {
            Some(step) => self.totals(step).await,
            None => Ok(self.forward_limit().await?.totals.clone()),
        }
    }

    /// The options that are taken from a layer. None if no move is left.
    pub async fn options_in(&self, view: View, step: Option<u32>) -> Result<Option<Options>> {
        let left = match view {
            View::Forward => self.steps.zip(step).map(|(steps, step)| steps - step),
            View::Backward => step,
        };
        Ok(if left == Some(0) { None } else { Some(self.options(left).await?) })
    }

    /// A backward layer has every state if the graph is closed, and else those that a memo would have.
    pub async fn entries(&self, view: View, step: Option<u32>) -> Result<Entries<N>> {
        Ok(match (view, step, self.steps) {
            (View::Forward, ..) => Entries::Forward(self.forward_at(step).await?),
            (View::Backward, None, _) => Entries::Whole(self.backward_limit().await?),
            (View::Backward, Some(step), Some(steps)) if steps > 0 && !self.graph.is_closed() => {
                Entries::Reached(
                    self.backward(step).await?,
                    self.reachable_after(steps - step).await,
                )
            }
            (View::Backward, Some(step), _) => Entries::Whole(self.backward(step).await?),
        })
    }

    /// Each cell's value, row by row, or None where the layer has no state. A forward cell adds up
    /// its states. A backward cell has the first of them that is in the slice.
    pub async fn cells(
        &self,
        layout: &Layout,
        view: View,
        step: Option<u32>,
    ) -> Result<Vec<Option<N>>> {
        let (entries, mut meter) = (self.entries(view, step).await?, Meter::new(N::BUDGET, step));
        let mut cells: Vec<Option<N>> = vec![None; layout.roles.len()];
        meter.add(3 * cells.len() as u64);
        for at in 0..entries.len() {
            let (node, value) = entries.get(at);
            let state = self.graph.state_of(node);
            match (&mut cells[layout.cells[state as usize] as usize], view) {
                (Some(sum), View::Forward) => meter.add(sum.add(value)),
                (cell @ None, _)
                    if view == View::Forward
                        || layout.is_in_slice(self.graph.states.get(state)) =>
                {
                    *cell = Some(value.clone())
                }
                _ => {}
            }
            meter.add(15);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(cells)
    }
}

impl<N: Scalar> Solver<N> {
    pub async fn states(&self, view: View, step: Option<u32>) -> Result<StateLayer<N>> {
        let (graph, entries) = (&self.graph, self.entries(view, step).await?);
        let Totals { alive, arrived, lost, .. } = self.totals_at(step).await?;
        let mut layer = StateLayer {
            width: graph.states.get(0).len(),
            states: Vec::new(),
            values: Vec::new(),
            alive,
            arrived,
            lost,
        };
        for at in entries.in_order(graph).await {
            let (node, value) = entries.get(at as usize);
            layer.states.extend_from_slice(graph.states.get(graph.state_of(node)));
            layer.values.push(value.clone());
            crate::work::spend(40).await;
        }
        Ok(layer)
    }
}
