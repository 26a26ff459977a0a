//! Explanations for the runs that the graph engine solves: models, and expected moves or counts of
//! paths on a grid. They give the same types as those of a grid's chances.
//!
//! Which state leads to which is read from the solver's graph. The graph merges a move's outcomes
//! and keeps floats, so the few moves that are shown are run again (`ways`), for their exact chances,
//! their gains and the lines that drew them.

mod amount;
pub(super) mod cost;
pub(super) mod crowd;
mod items;
pub(super) mod path;
pub(super) mod quiz;
pub(super) mod recurrence;
mod ways;

use std::ops::Range;

use amount::Amount;
use ways::Question;

use crate::{
    Cell, ExactNumber, Measure, Reason, Result, Run, ValueKind, View, WideFloat,
    explain::Value,
    graph::{Call, Graph, Layout, Options, Scalar, Solver},
    layer::LEAST_TERM,
    work::spend,
};

/// The most terms, or states of one cell, that are listed.
const MOST_LISTED: usize = 12;
/// The most nodes and transitions that are stepped through exactly, in a backward table of all states.
const EXACT_VISITS: u64 = 400_000;
/// The most that are stepped through in floats for something that the reader did not wait for.
const SPARE_VISITS: u64 = 50_000_000;

/// A prepared run's graph, and where its states are drawn.
pub(crate) struct StateGraph<'a> {
    pub run: &'a Run,
    pub solver: &'a Solver<WideFloat>,
    pub graph: &'a Graph,
    pub layout: &'a Layout,
}

/// One move of the walk: when it is made, and what each node decides then.
struct Turn {
    /// The moves made before it. Only a model that reads `t` minds.
    time: u32,
    options: Options,
}

impl<'a> StateGraph<'a> {
    pub async fn of(run: &'a Run) -> Result<Self> {
        let problem = run.scene().problem().name();
        let engine = run.graph().ok_or_else(|| Reason::NeedsModel.at("problem", &problem))?;
        let (solver, layout) = (engine.floats().await?, engine.layout().await?);
        Ok(Self { run, solver, graph: &solver.graph, layout })
    }

    /// The values of a node's variables.
    pub fn variables(&self, node: u32) -> &'a [i64] {
        self.graph.states.get(self.graph.state_of(node))
    }

    /// Where a node is drawn.
    pub fn cell(&self, node: u32) -> Cell {
        let at = self.layout.cells[self.graph.state_of(node) as usize];
        self.run.scene().walk().board.area().cell(at as usize)
    }

    /// The name of a model's state. A grid's cells need none.
    fn name(&self, node: u32) -> Option<String> {
        self.run.scene().model()?;
        Some(name_of(self.variables(node)))
    }

    /// Whether the scene's view has a node's value in its cell.
    fn shows(&self, node: u32) -> bool {
        self.run.scene().view() == View::Forward || self.layout.is_in_slice(self.variables(node))
    }

    /// The move that a walk from the start makes after so many.
    async fn turn_after(&self, time: u32) -> Result<Turn> {
        Ok(Turn { time, options: self.solver.options_after(time).await? })
    }

    /// The move that is made with so many left. None is no end.
    async fn turn_with(&self, left: Option<u32>) -> Result<Turn> {
        let time =
            self.solver.steps.zip(left).map_or(0, |(steps, left)| steps.saturating_sub(left));
        Ok(Turn { time, options: self.solver.options(left).await? })
    }

    /// The option that a node takes. One that is first reached on the last move has none.
    fn option(&self, turn: &Turn, node: u32) -> Option<u32> {
        ((node as usize) < self.graph.expanded()).then(|| turn.options.of(node))
    }

    fn transitions(&self, turn: &Turn, node: u32) -> Range<usize> {
        self.option(turn, node).map_or(0..0, |option| self.graph.transitions(option))
    }

    fn targets(&self, turn: &Turn, node: u32) -> &'a [u32] {
        &self.graph.targets[self.transitions(turn, node)]
    }

    /// The weight with which a node's move loses the walk. It is 0 only if the move cannot.
    fn lost(&self, turn: &Turn, node: u32) -> f64 {
        let losing = self.option(turn, node).filter(|&own| self.graph.loses(own));
        losing.map_or(0.0, |own| self.solver.weights.lost[own as usize].to_f64().max(LEAST_TERM))
    }

    /// What the rules are asked, to run a node's move again.
    fn move_of(&self, turn: &Turn, node: u32) -> Question<'a> {
        let item = self.option(turn, node).map_or(0, |own| own - self.graph.options(node).start);
        Question { call: Call::Move { time: turn.time }, state: self.variables(node), item }
    }

    /// An amount with its residue, if the scene asks for those.
    fn value(&self, amount: &Amount, kind: ValueKind) -> Value {
        let residue = self.run.scene().modulus().and_then(|prime| amount.residue(prime));
        Value { residue, ..amount.value(kind) }
    }

    /// The product of two amounts, with its residue even if its fraction is too long.
    fn product(&self, a: &Amount, b: &Amount) -> Amount {
        let residue = self.run.scene().modulus().and_then(|prime| {
            let product = u64::from(a.residue(prime)?) * u64::from(b.residue(prime)?);
            Some((product % u64::from(prime)) as u32)
        });
        Amount { residue, ..a.times(b) }
    }

    /// The nodes and transitions of the whole graph.
    pub fn size(&self) -> u64 {
        (self.graph.nodes() + self.graph.targets.len()) as u64
    }

    /// Whether going through the layers of all steps is quick enough to do unasked.
    pub fn affords_all_layers(&self) -> bool {
        let scene = self.run.scene();
        let steps = u64::from(scene.steps());
        let solving = match scene.view() {
            View::Backward if self.graph.is_closed() => self.size() * steps,
            _ => self.graph.work(scene.steps()),
        };
        solving + self.layout.roles.len() as u64 * steps <= SPARE_VISITS
    }

    /// The exact solver, if a layer of the scene's view is cheap in it. A step of None is the limit.
    async fn exact(&self, step: Option<u32>) -> Option<&'a Solver<ExactNumber>> {
        let scene = self.run.scene();
        let furthest = match (scene.view(), step) {
            (View::Forward, Some(step)) => step,
            (View::Backward, Some(step)) if self.graph.is_closed() => {
                (self.size() * u64::from(step) <= EXACT_VISITS).then_some(step)?
            }
            _ => scene.steps(),
        };
        self.run.affords(scene.view(), Measure::Chance, furthest).await.then_some(())?;
        self.run.graph()?.exact(Measure::Chance).await.ok().map(|solver| &**solver)
    }

    /// The values of a few nodes in a layer of the scene's view.
    async fn amounts(&self, step: Option<u32>, nodes: &[u32]) -> Result<Vec<Amount>> {
        let (view, mut amounts) = (self.run.scene().view(), Vec::new());
        if let Some(solver) = self.exact(step).await
            && let Ok(values) = values_of(solver, view, step, nodes).await
        {
            for value in &values {
                amounts.push(Amount::of_exact(value).await);
            }
        } else {
            let floats = values_of(self.solver, view, step, nodes).await?;
            amounts.extend(floats.into_iter().map(Amount::from));
        }
        if let Some((prime, engine)) = self.run.scene().modulus().zip(self.run.graph())
            && let Ok(solver) = engine.residues().await
        {
            for (amount, own) in amounts.iter_mut().zip(values_of(solver, view, step, nodes).await?)
            {
                amount.residue = own.get(prime);
            }
        }
        Ok(amounts)
    }
}

/// A state as it is typed: `3` or `1,2`.
fn name_of(state: &[i64]) -> String {
    Vec::from_iter(state.iter().map(i64::to_string)).join(",")
}

async fn values_of<N: Scalar>(
    solver: &Solver<N>,
    view: View,
    step: Option<u32>,
    nodes: &[u32],
) -> Result<Vec<N>> {
    if view == View::Backward {
        let layer = solver.backward_at(step).await?;
        return Ok(nodes.iter().map(|&node| layer.values[node as usize].clone()).collect());
    }
    let (layer, mut values) = (solver.forward_at(step).await?, Vec::new());
    for node in nodes {
        let at = layer.nodes.iter().position(|other| other == node);
        values.push(at.map_or(N::whole(0), |at| layer.values[at].clone()));
        spend(layer.nodes.len()).await;
    }
    Ok(values)
}
