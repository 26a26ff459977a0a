//! A solver's layers, by state or by cell. A step of None is the limit.

use std::rc::Rc;

use heatwalk_base::{
    Result,
    number::WideFloat,
    work::{Boxed, Shared, spend},
};
use heatwalk_process::{
    Area, Cell, Cells, Moment, Names, Process, StateId, StateLayer, Table, View,
};

use super::{
    Graph, Scalar, Solver,
    engine::Source,
    meter::Meter,
    policy::Options,
    reach::Reached,
    room::filled,
    solver::{Backward, Forward, Totals},
    sort::sorted,
};

/// The nodes that a layer holds, with their values.
pub(crate) enum Entries<N> {
    Forward(Rc<Forward<N>>),
    /// Every node.
    Whole(Rc<Backward<N>>),
    /// The nodes that a memo would have.
    Reached(Rc<Backward<N>>, Rc<Reached>),
    /// The nodes of the limit that have been filled in.
    Filled(Rc<Backward<N>>, Vec<u32>),
}

impl<N> Entries<N> {
    pub fn len(&self) -> usize {
        match self {
            Self::Forward(layer) => layer.nodes.len(),
            Self::Reached(_, reached) => reached.nodes.len(),
            Self::Whole(layer) => layer.values.len(),
            Self::Filled(_, nodes) => nodes.len(),
        }
    }

    /// The places of the entries, in the order of their states' variables.
    pub async fn in_order(&self, graph: &Graph, names: Option<&Rc<dyn Names>>) -> Vec<u32> {
        let state = |at: u32| graph.variables(self.get(at as usize).0);
        match names {
            Some(names) => {
                sorted(self.len(), &|a, b| names.compare(&state(a), &state(b)).is_lt()).await
            }
            None => sorted(self.len(), &|a, b| *state(a) < *state(b)).await,
        }
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> (u32, &N) {
        match self {
            Self::Forward(layer) => (layer.nodes[at], &layer.values[at]),
            Self::Whole(layer) => (at as u32, &layer.values[at]),
            Self::Filled(layer, nodes) => (nodes[at], &layer.values[nodes[at] as usize]),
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
}

impl heatwalk_process::Entries for Entries<WideFloat> {
    fn count(&self) -> usize {
        self.len()
    }

    fn get(&self, at: usize) -> (StateId, WideFloat) {
        let (node, &value) = Entries::get(self, at);
        (node.into(), value)
    }
}

type Solve<N> = dyn Fn(Rc<Source>) -> Boxed<'static, Rc<Solver<N>>>;

/// A solver as the other crates see it. It is made when it is first asked something.
pub(super) struct Solved<N: Scalar> {
    pub solver: Shared<Rc<Solver<N>>>,
    /// The work on the limit, forward and backward. Questions that need it at the same time would each do all of it.
    limits: [Shared<()>; 2],
    source: Rc<Source>,
    solve: Box<Solve<N>>,
}

impl<N: Scalar> Solved<N> {
    pub fn new(
        source: Rc<Source>,
        solve: impl Fn(Rc<Source>) -> Boxed<'static, Rc<Solver<N>>> + 'static,
    ) -> Self {
        Self {
            solver: Shared::default(),
            limits: Default::default(),
            source,
            solve: Box::new(solve),
        }
    }

    async fn solver(&self) -> Result<&Rc<Solver<N>>> {
        self.solver.get(|| (self.solve)(self.source.clone())).await
    }

    /// The solver, once it has the limit that a layer of a view is made from, if it is made from one.
    pub async fn solver_for(&self, view: View, at: Moment) -> Result<&Rc<Solver<N>>> {
        let (solver, is_backward) = (self.solver().await?, view == View::Backward);
        let work = || -> Boxed<'static, ()> {
            let solver = solver.clone();
            match view {
                View::Forward => Box::pin(async move { solver.forward_limit().await.map(drop) }),
                View::Backward => Box::pin(async move { solver.backward_limit().await.map(drop) }),
            }
        };
        if at.is_none() || is_backward && self.source.scene.fills() {
            self.limits[usize::from(is_backward)].get(work).await?;
        }
        Ok(solver)
    }

    async fn by_cell(&self, at: Moment) -> Result<Cells<N>> {
        let (scene, graph) = (&self.source.prepared().await?.scene, &self.solver().await?.graph);
        let (layout, view, is_model) = (scene.layout(), scene.view(), scene.model().is_some());
        let filling = self.source.filling(at).await?;
        let at = at.filter(|_| filling.is_none());
        let (entries, mut meter) =
            (self.solver_for(view, at).await?.entries(view, at).await?, Meter::new(N::BUDGET, at));
        let cell_of = |node: u32| match *graph.variables(node) {
            [row, col] if !is_model => Some(Cell::new(row as i32, col as i32)),
            _ => layout.shows(node.into()).then(|| layout.cell(node.into())),
        };
        let (mut places, mut window) = (Vec::with_capacity(entries.len()), None);
        for at in 0..entries.len() {
            let cell = cell_of(entries.get(at).0);
            if let Some(cell) = cell {
                window = Some(window.unwrap_or(Area::between(cell, cell)).including(cell));
            }
            places.push(cell);
            meter.add(15);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        let window = window.unwrap_or(Area { rows: 1, cols: 1, ..layout.area });
        let mut values: Vec<Option<N>> = filled(None, window.size()).await;
        meter.add(3 * values.len() as u64);
        for (at, cell) in places.into_iter().enumerate() {
            match (cell.map(|cell| &mut values[window.index(cell)]), view) {
                (Some(Some(sum)), View::Forward) => meter.add(sum.add(entries.get(at).1)),
                (Some(empty @ None), _) => {
                    let (node, value) = entries.get(at);
                    let is_known = filling.is_none_or(|(fill, step)| fill.has(node, step));
                    *empty = Some(if is_known { value.clone() } else { N::undefined() });
                }
                _ => {}
            }
            meter.add(10);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(Cells { window, values })
    }
}

impl<N: Scalar> Table<N> for Solved<N> {
    fn answer(&self, at: Moment) -> Boxed<'_, N> {
        Box::pin(async move {
            let solver = self.solver().await?;
            if solver.optimum.is_none() && solver.precise.is_none() && at.is_none() {
                self.solver_for(View::Backward, at).await?;
            }
            solver.answer_at(at).await
        })
    }

    fn start_worth(&self, left: u32) -> Boxed<'_, N> {
        Box::pin(async move {
            Ok(self
                .solver()
                .await?
                .worth_of_start(&self.solver().await?.backward(left).await?.values)
                .await)
        })
    }

    fn totals(&self, at: Moment) -> Boxed<'_, heatwalk_process::Totals<N>> {
        Box::pin(async move {
            let Totals { alive, arrived, lost, arriving, losing, .. } =
                self.solver_for(View::Forward, at).await?.totals_at(at).await?;
            Ok(heatwalk_process::Totals { parts: [alive, arrived, lost], arriving, losing })
        })
    }

    fn values<'a>(&'a self, at: Moment, states: &'a [StateId]) -> Boxed<'a, Vec<N>> {
        Box::pin(async move {
            // A model's states are its nodes. Those of a grid are its cells, which the graph may lack.
            let solver = self.solver_for(self.source.scene.view(), at).await?;
            let graph = &solver.graph;
            let nodes = states.iter().map(|&state| match self.source.scene.grid() {
                Some(grid) => graph.states.find(&grid.variables(state)),
                None => Some(state as u32),
            });
            let or_zero = |value: Option<&N>| value.cloned().unwrap_or(N::whole(0));
            if self.source.scene.view() == View::Backward {
                let layer = solver.backward_at(at).await?;
                return Ok(nodes
                    .map(|node| or_zero(node.and_then(|node| layer.values.get(node as usize))))
                    .collect());
            }
            let (layer, mut values) = (solver.forward_at(at).await?, Vec::new());
            for node in nodes {
                let at = layer.nodes.iter().position(|&other| Some(other) == node);
                values.push(or_zero(at.map(|at| &layer.values[at])));
                spend(layer.nodes.len()).await;
            }
            Ok(values)
        })
    }

    fn worths(&self, state: StateId, left: Moment) -> Boxed<'_, Vec<N>> {
        Box::pin(async move {
            self.solver_for(View::Backward, left).await?.worths(state as u32, left).await
        })
    }

    fn cells(&self, at: Moment) -> Boxed<'_, Cells<N>> {
        Box::pin(self.by_cell(at))
    }

    fn states(&self, at: Moment) -> Boxed<'_, StateLayer<N>> {
        Box::pin(async move {
            let view = self.source.scene.view();
            let solver = self.solver_for(view, at).await?;
            let (graph, entries) = (&solver.graph, self.source.entries(solver, view, at).await?);
            let mut layer =
                StateLayer { width: graph.states.width(), states: Vec::new(), values: Vec::new() };
            for at in entries.in_order(graph, self.source.names().await?).await {
                let (node, value) = entries.get(at as usize);
                layer.states.extend_from_slice(&graph.variables(node));
                layer.values.push(value.clone());
                spend(40).await;
            }
            Ok(layer)
        })
    }
}
