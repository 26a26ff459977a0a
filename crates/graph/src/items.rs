//! The items of a model's decision: what each is called, and which way it moves on the board.

use std::rc::Rc;

use heatwalk_base::{Result, work::spend};
use heatwalk_process::{Cell, Process};

use super::{Call, Graph, List, Outcome, Rules, engine::Source, explored::Explored};

/// So many states are asked which way each item moves.
const SAMPLED: usize = 1_000;
/// With more items than this, as with the stakes of a bet, none gets an arrow.
const MOST_ITEMS: usize = 16;
/// An item moves one way if its moves, each taken as one unit long, average at least this.
const LEAST_DRIFT: f64 = 0.25;

/// The first `count` of a node's items. There are none if its move decides nothing.
pub(super) async fn first_names(
    rules: &mut dyn Rules,
    graph: &Graph,
    node: u32,
    count: usize,
) -> Result<Vec<String>> {
    let (mut names, mut outcome) = (Vec::new(), Outcome::default());
    rules.begin(Call::Move { time: graph.depth(node) }, &graph.variables(node));
    while names.len() < count {
        rules.next_outcome(&mut outcome).await?;
        if outcome.item as usize == names.len() {
            let Some(name) = rules.item_name() else { break };
            names.push(name);
        }
        spend(300).await;
    }
    Ok(names)
}

/// The item that each state of a layer takes, in the order of the states. None where nothing is decided.
pub(super) async fn decisions(source: &Source, step: Option<u32>) -> Result<Vec<Option<String>>> {
    let (scene, solver) = (&source.scene, source.floats().await?);
    let (graph, entries) = (&solver.graph, source.entries(solver, scene.view(), step).await?);
    let mut taken = vec![None; entries.len()];
    let (Some(model), Some(options)) =
        (scene.model(), solver.options_in(scene.view(), step.filter(|_| !scene.fills())).await?)
    else {
        return Ok(taken);
    };
    let mut rules = model.clone().traced_rules();
    for (name, at) in taken.iter_mut().zip(entries.in_order(graph, source.names().await?).await) {
        let node = entries.get(at as usize).0;
        if !graph.is_done(node) {
            let item = (options.of(node) - graph.options(node).start) as usize;
            *name = first_names(&mut *rules, graph, node, item + 1).await?.into_iter().nth(item);
        }
    }
    Ok(taken)
}

/// The items that mostly move one way, each with that way.
///
/// An arrow belongs to an item, and not to a state: "left" on slippery ice still points left beside a
/// wall, where it can only slip down.
#[derive(Default)]
pub(crate) struct Arrows(Vec<(String, Cell)>);

/// The moves of one item, added up as vectors of unit length.
#[derive(Default, Clone, Copy)]
struct Drift {
    down: f64,
    across: f64,
    weight: f64,
}

impl Drift {
    /// The nearest of the eight directions.
    fn direction(self) -> Option<Cell> {
        let length = (self.down * self.down + self.across * self.across).sqrt();
        // The sine of 22.5 degrees.
        let sign = |part: f64| if part.abs() > 0.3827 * length { part.signum() as i32 } else { 0 };
        (length > LEAST_DRIFT * self.weight).then(|| Cell::new(sign(self.down), sign(self.across)))
    }
}

impl Arrows {
    pub(super) async fn new(explored: Rc<Explored>) -> Result<Self> {
        // Names lie in some order, but no move among them has a direction.
        if explored.scene.layout().value_axes().iter().any(|axis| axis.names.is_some()) {
            return Ok(Self::default());
        }
        let (solver, mut drifts) = (&explored.solver, Vec::<(String, Drift)>::new());
        let (graph, cell_of) =
            (&solver.graph, |node: u32| explored.scene.layout().cell(node.into()));
        let nodes = (0..graph.expanded() as u32).step_by(graph.expanded() / SAMPLED + 1);
        for node in nodes.filter(|&node| graph.options(node).len() > 1) {
            for (option, name) in graph
                .options(node)
                .zip(explored.item_names(node.into(), graph.options(node).len() as u32).await?)
            {
                let at = drifts.iter().position(|(own, _)| *own == name).unwrap_or(drifts.len());
                if at == MOST_ITEMS {
                    return Ok(Self::default());
                } else if at == drifts.len() {
                    drifts.push((name, Drift::default()));
                }
                let drift = &mut drifts[at].1;
                for transition in graph.transitions(option) {
                    let (from, to) = (cell_of(node), cell_of(graph.targets[transition]));
                    let (down, across) =
                        (f64::from(to.row - from.row), f64::from(to.col - from.col));
                    if from != to {
                        let weight = solver.weights.transitions.at(transition).to_f64();
                        let unit = weight / (down * down + across * across).sqrt();
                        drift.down += unit * down;
                        drift.across += unit * across;
                        drift.weight += weight;
                    }
                    spend(30).await;
                }
            }
        }
        let ways = Vec::from_iter(drifts.iter().map(|(_, drift)| drift.direction()));
        let is_own = |way: &Cell| ways.iter().filter(|other| **other == Some(*way)).count() == 1;
        let arrows = drifts.iter().zip(&ways);
        let arrows =
            arrows.filter_map(|((name, _), way)| Some((name.clone(), way.filter(is_own)?)));
        let arrows = Vec::from_iter(arrows);
        // One arrow alone, as for "roll" beside "keep", would say less than the names.
        Ok(Self(if arrows.len() > 1 { arrows } else { Vec::new() }))
    }

    pub fn of(&self, name: &str) -> Option<Cell> {
        self.0.iter().find(|(own, _)| own == name).map(|&(_, way)| way)
    }
}
