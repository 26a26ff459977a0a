//! A model's graph as a process. Its states are the graph's nodes.

use std::{cell::RefCell, ops::Range, rc::Rc};

use heatwalk_base::{
    number::{Amount, LEAST_TERM, WideFloat},
    work::{Boxed, spend},
};
use heatwalk_process::{Ask, Fate, Measure, Options, Process, Scene, StateId, Way, Weight};

use super::{Call, List, Rules, Solver, fill::Fill, items::first_names, weighing::Rerun};

pub(super) struct Explored {
    /// With its layout and its timeline.
    pub scene: Scene,
    pub solver: Rc<Solver<WideFloat>>,
    /// Where the scene fills.
    pub fill: Option<Fill>,
    /// Rules that no question is using. Making them copies the model's top level, which may be large.
    pub spare_rules: RefCell<Vec<Box<dyn Rules>>>,
}

impl Explored {
    pub fn new(scene: Scene, solver: Rc<Solver<WideFloat>>, fill: Option<Fill>) -> Self {
        Self { scene, solver, fill, spare_rules: RefCell::default() }
    }

    /// The transitions of a node's item, or those of the start.
    fn transitions(&self, from: Option<(StateId, u32)>) -> Range<usize> {
        let graph = &self.solver.graph;
        from.map_or(graph.starts(), |(node, item)| {
            graph.transitions(graph.options(node as u32).start + item)
        })
    }

    /// The ways of those transitions, with one for each node.
    pub fn list(&self, from: Option<(StateId, u32)>, ways: &mut Vec<Way>) {
        let Solver { graph, weights, .. } = &*self.solver;
        let mut has_relays = false;
        for at in self.transitions(from) {
            let (target, mut weight) = (graph.targets[at], weights.transitions.at(at).to_f64());
            if let Some(relay) = graph.relay(target) {
                has_relays = true;
                weight /= if weights.ask == Ask::Paths {
                    1.0
                } else {
                    f64::from(1u32 << relay.block.level)
                };
            }
            graph.for_each_node(target, &mut |node| {
                let fate = if graph.is_done(node) { Fate::Arrived } else { Fate::Alive };
                ways.push(Way {
                    to: Some(node.into()),
                    aim: None,
                    weight: weight.max(LEAST_TERM),
                    fate,
                });
            });
        }
        if has_relays {
            ways.sort_by_key(|way| way.to);
            ways.dedup_by(|way, before| {
                (way.to == before.to).then(|| before.weight += way.weight).is_some()
            });
        }
    }
}

impl Process for Explored {
    fn count(&self) -> usize {
        self.solver.graph.nodes()
    }

    fn variables(&self, state: StateId) -> Vec<i64> {
        self.solver.graph.variables(state as u32).to_vec()
    }

    fn is_done(&self, state: StateId) -> bool {
        self.solver.graph.is_done(state as u32)
    }

    fn score(&self, state: StateId) -> WideFloat {
        self.solver.score(state as u32)
    }

    fn starts(&self, ways: &mut Vec<Way>) {
        ways.clear();
        self.list(None, ways);
    }

    /// No move is made from a node that is first reached on the last move.
    fn items(&self, state: StateId) -> u32 {
        let graph = &self.solver.graph;
        match state as usize >= graph.expanded() {
            _ if self.is_done(state) => 1,
            true => 0,
            false => graph.options(state as u32).len() as u32,
        }
    }

    /// The outcomes that end in one state are one way, and so are all that lose, which come last.
    fn ways(&self, from: StateId, item: u32, ways: &mut Vec<Way>) {
        ways.clear();
        if self.is_done(from) {
            ways.push(Way { to: Some(from), aim: None, weight: 1.0, fate: Fate::Arrived });
        } else if self.items(from) > 0 {
            self.list(Some((from, item)), ways);
            let option = self.solver.graph.options(from as u32).start + item;
            if self.solver.graph.loses(option) {
                let weight = self.solver.weights.lost.at(option as usize).to_f64().max(LEAST_TERM);
                ways.push(Way { to: None, aim: None, weight, fate: Fate::Lost });
            }
        }
    }

    fn leads_to(&self, from: StateId, item: u32, to: StateId, _: &mut Vec<Way>) -> bool {
        let graph = &self.solver.graph;
        match self.items(from) {
            _ if self.is_done(from) => from == to,
            0 => false,
            _ => graph.targets[self.transitions(Some((from, item)))]
                .iter()
                .any(|&own| graph.covers(own, to as u32)),
        }
    }

    fn weigh<'a>(
        &'a self,
        from: Option<(StateId, u32)>,
        groups: &'a [Vec<usize>],
        measure: Measure,
    ) -> Boxed<'a, Vec<Weight>> {
        Box::pin(async move {
            match from {
                Some((state, _)) if self.is_done(state) => {
                    let lines = self.exact_score(state).await?.lines;
                    Ok(vec![Weight { lines, ..Amount::whole(1).into() }; groups.len()])
                }
                _ => Rerun::new(self, from).weigh(groups, measure).await,
            }
        })
    }

    fn exact_score(&self, state: StateId) -> Boxed<'_, Weight> {
        Box::pin(async move {
            let float = self.score(state);
            let plain = Amount::whole(u32::from(!float.is_zero()));
            let call = match self.scene.model() {
                _ if !float.is_finite() => return Ok(Amount::from(float).into()),
                Some(model) if model.has_score() && self.scene.ask() != Ask::Moves => Call::Score,
                Some(model) if model.has_done() => Call::Done,
                _ => return Ok(plain.into()),
            };
            let weight = Rerun::new(self, Some((state, 0))).ask(call).await?;
            Ok(if call == Call::Score { weight } else { Weight { amount: plain, ..weight } })
        })
    }

    fn draw_with_gain(
        &self,
        from: StateId,
        item: u32,
        share: f64,
    ) -> Boxed<'_, (Option<StateId>, WideFloat, usize)> {
        Box::pin(Rerun::new(self, Some((from, item))).draw(share))
    }

    fn is_closed(&self) -> bool {
        self.solver.graph.is_closed()
    }

    fn options(&self, left: Option<u32>) -> Boxed<'_, Options> {
        Box::pin(self.solver.options(left))
    }

    fn item(&self, options: &Options, state: StateId) -> u32 {
        let node = state as u32;
        if self.items(state) > 1 {
            options.of(node) - self.solver.graph.options(node).start
        } else {
            0
        }
    }

    fn item_names(&self, state: StateId, count: u32) -> Boxed<'_, Vec<String>> {
        Box::pin(async move {
            spend(5_000).await;
            let mut rerun = Rerun::new(self, Some((state, 0)));
            first_names(rerun.rules(), &self.solver.graph, state as u32, count as usize).await
        })
    }
}
