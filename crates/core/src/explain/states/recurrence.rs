//! One state's equation.

use super::{
    Amount, MOST_LISTED, StateGraph, Turn,
    ways::{Question, Way, Ways},
};
use crate::{
    Ask, Cell, Result, Run, ValueKind, View, WideFloat,
    explain::{Basis, Recurrence, SelfTerm, StateValue, Term, Value},
    work::spend,
};

/// The recurrence of one of a cell's states: the `picked` one, or else the one that counts most.
pub(in crate::explain) async fn explain(
    run: &Run,
    step: u32,
    cell: Cell,
    pulls: bool,
    picked: Option<u32>,
) -> Result<Recurrence> {
    let (moment, states) = (run.moment(step).await?, StateGraph::of(run).await?);
    let (view, kind) = (run.scene().view(), run.layer_kind());
    let Some(found) = Occupants::of(&states, moment, cell, picked).await? else {
        return Ok(Recurrence::new(Amount::whole(0).value(kind), Vec::new(), Basis::Absent));
    };
    let node = found.chosen;
    let amounts = states.amounts(moment, &[&[node], &found.listed[..]].concat()).await?;
    let describe = |node: u32, amount: &Amount| {
        let (id, name) = (states.graph.state_of(node), states.name(node)?);
        Some(StateValue { id, name, value: states.value(amount, kind) })
    };
    let mut why = Recurrence::new(states.value(&amounts[0], kind), Vec::new(), Basis::Terms);
    why.state = describe(node, &amounts[0]);
    if found.count > 1 {
        let listed = found.listed.iter().zip(&amounts[1..]);
        why.states = listed.filter_map(|(&node, amount)| describe(node, amount)).collect();
        why.more_states = (found.count - found.listed.len()) as u32;
        why.sum = (view == View::Forward).then(|| Value::of(found.sum, kind));
    }

    let mut terms = TermFinder { states: &states, ways: Ways::new(&states), node, why };
    let (own, steps) = (&amounts[0], states.solver.steps);
    let is_done = states.graph.is_done(node);
    let left = match view {
        View::Forward => steps.map(|steps| steps - step),
        View::Backward => moment,
    };
    match (view, pulls, moment) {
        (View::Forward, _, None) if is_done || own.is_zero() || kind == ValueKind::Count => {
            terms.why.basis = Basis::Limit;
        }
        (View::Forward, true, Some(0)) => terms.start().await?,
        (View::Forward, true, _) => terms.pull_forward(moment.map(|step| step - 1)).await?,
        (View::Forward, false, _) => {
            terms.push_forward(&states.turn_after(step).await?, own).await?
        }
        (View::Backward, true, _) if left == Some(0) || is_done => {
            (terms.why.basis, terms.why.lines) = (Basis::Score, terms.ways.score(node).await?.1);
        }
        (View::Backward, true, _) => terms.pull_backward(left).await?,
        (View::Backward, false, _) => terms.push_backward(left, own).await?,
    }
    if left != Some(0) && !is_done {
        (terms.why.items, terms.why.more_items) = states.items(node, left).await?;
        match moment {
            Some(step) if view == View::Forward => terms.earn(step, own).await?,
            None if pulls => terms.move_own_term(own).await?,
            _ => {}
        }
    }
    Ok(terms.why)
}

/// The nodes of a layer that one cell shows.
struct Occupants {
    chosen: u32,
    /// Going forward the largest few, and going backward the first few.
    listed: Vec<u32>,
    count: usize,
    sum: WideFloat,
}

impl Occupants {
    async fn of(
        states: &StateGraph<'_>,
        step: Option<u32>,
        cell: Cell,
        picked: Option<u32>,
    ) -> Result<Option<Self>> {
        let (view, area) = (states.run.scene().view(), states.run.scene().walk().board.area());
        if !area.contains(cell) {
            return Ok(None);
        }
        let (entries, place) = (states.solver.entries(view, step).await?, area.index(cell) as u32);
        let mut listed = Vec::<(u32, WideFloat)>::new();
        let (mut chosen, mut count, mut sum) = (None, 0, WideFloat::ZERO);
        for at in 0..entries.len() {
            let (node, &value) = entries.get(at);
            let state = states.graph.state_of(node);
            let is_here = states.layout.cells[state as usize] == place;
            chosen = chosen.or((is_here && picked == Some(state)).then_some(node));
            if is_here && states.shows(node) {
                (count, sum) = (count + 1, sum + value);
                let rank = listed.partition_point(|&(_, other)| {
                    view == View::Backward || !(other + -value).is_negative()
                });
                listed.insert(rank, (node, value));
                listed.truncate(MOST_LISTED);
                spend(60).await;
            }
            spend(10).await;
        }
        let listed = Vec::from_iter(listed.into_iter().map(|(node, _)| node));
        Ok(chosen.or(listed.first().copied()).map(|chosen| Self { chosen, listed, count, sum }))
    }
}

/// Fills in the terms of one node's recurrence.
struct TermFinder<'a> {
    states: &'a StateGraph<'a>,
    ways: Ways<'a>,
    node: u32,
    why: Recurrence,
}

impl TermFinder<'_> {
    async fn start(&mut self) -> Result<()> {
        self.why.basis = Basis::Start;
        let Some(model) = self.states.run.scene().model() else { return Ok(()) };
        let state = Some(self.states.graph.state_of(self.node));
        self.why.lines = match model.parameters().iter().find(|own| own.name == "start") {
            Some(own) if own.location.in_params => Vec::new(),
            Some(own) => (own.location.line..=own.location.end_line).collect(),
            None => self.ways.one(Question::START, &|to| to == state).await?.lines,
        };
        Ok(())
    }

    /// With no `before`, the shares of the limit are made of one another.
    async fn pull_forward(&mut self, before: Option<u32>) -> Result<()> {
        let layer = self.states.solver.forward_at(before).await?;
        let turn = self.states.turn_after(before.unwrap_or(0)).await?;
        let held = layer.nodes.iter().zip(&layer.values).filter(|(_, value)| !value.is_zero());
        let sources = self.sources(&turn, held.map(|(&node, _)| node), true).await;
        let amounts = self.states.amounts(before, &sources).await?;
        for (source, amount) in sources.into_iter().zip(&amounts) {
            self.add_way_in(source, &turn, amount).await?;
        }
        Ok(())
    }

    async fn push_forward(&mut self, turn: &Turn, own: &Amount) -> Result<()> {
        let StateGraph { solver, graph, .. } = self.states;
        if graph.is_done(self.node) {
            return self.add_way_in(self.node, turn, own).await;
        }
        // With no move left, nothing has been decided.
        let is_undecided = graph.first_options.is_some() && solver.steps == Some(turn.time);
        if self.node as usize >= graph.expanded() || is_undecided {
            self.why.basis = Basis::Last;
            return Ok(());
        }
        let targets = self.targets(turn);
        let (ways, lost) = self.ways_out(turn, &targets).await?;
        for (target, way) in targets.into_iter().zip(ways) {
            self.add(Some(target), own, &way.weight, way.lines);
        }
        if let Some(way) = lost {
            self.add(None, own, &way.weight, way.lines);
        }
        Ok(())
    }

    async fn pull_backward(&mut self, left: Option<u32>) -> Result<()> {
        let turn = self.states.turn_with(left).await?;
        let targets = self.targets(&turn);
        let amounts = self.states.amounts(left.map(|left| left - 1), &targets).await?;
        let (ways, lost) = self.ways_out(&turn, &targets).await?;
        for ((target, amount), way) in targets.into_iter().zip(&amounts).zip(ways) {
            self.add(Some(target), amount, &way.weight, way.lines);
        }
        if let Some(way) = lost {
            self.add(None, &Amount::whole(0), &way.weight, way.lines);
        }
        if let Some((gain, lines)) = self.gain(&turn).await? {
            self.why.gain = Some(self.states.value(&gain, ValueKind::Number));
            self.why.lines = lines;
        }
        Ok(())
    }

    /// With no end, a move that may stay puts the node's value on both sides of its equation.
    async fn move_own_term(&mut self, own: &Amount) -> Result<()> {
        let (states, turn) = (self.states, self.states.turn_with(None).await?);
        let (kind, state) = (states.run.layer_kind(), Some(states.graph.state_of(self.node)));
        let is_solvable = self.why.basis == Basis::Terms && own.float.is_finite();
        if is_solvable
            && kind != ValueKind::Count
            && states.targets(&turn, self.node).contains(&self.node)
        {
            let stay =
                self.ways.one(states.move_of(&turn, self.node), &|to| to == state).await?.weight;
            let leave = stay.complement();
            self.why.self_term = (!leave.is_zero()).then(|| SelfTerm {
                stay: states.value(&stay, ValueKind::Chance),
                leave: states.value(&leave, ValueKind::Chance),
                rest: states.value(&states.product(own, &leave), kind),
            });
        }
        Ok(())
    }

    /// Finds what the move after a step adds to the answer, where the node has the chance `own`.
    async fn earn(&mut self, step: u32, own: &Amount) -> Result<()> {
        let states = self.states;
        if let Some((gain, lines)) = self.gain(&states.turn_after(step).await?).await? {
            self.why.earning = Some(Term {
                share: states.value(&gain, ValueKind::Number),
                product: states.value(&states.product(own, &gain), ValueKind::Number),
                lines,
                ..states.term(self.node, own, &gain, &self.ways)
            });
        }
        Ok(())
    }

    /// The expected gain of the node's move, unless it is 0, and the lines that call `gain`.
    async fn gain(&mut self, turn: &Turn) -> Result<Option<(Amount, Vec<u32>)>> {
        let scene = self.states.run.scene();
        Ok(match (scene.ask(), scene.model()) {
            (Ask::Moves, _) => Some((Amount::whole(1), Vec::new())),
            (Ask::Value, Some(model)) if model.has_gains() => {
                let question = self.states.move_of(turn, self.node);
                let Way { gain, .. } = self.ways.one(question, &|_| true).await?;
                (!gain.is_zero()).then(|| (gain, model.gain_lines().to_vec()))
            }
            _ => None,
        })
    }

    /// The node has so many moves `left`, and those that read it one more.
    async fn push_backward(&mut self, left: Option<u32>, own: &Amount) -> Result<()> {
        let StateGraph { solver, graph, .. } = self.states;
        if !graph.is_closed() && left == solver.steps {
            self.why.basis = Basis::Last;
            return Ok(());
        }
        let turn = self.states.turn_with(left.map(|left| left + 1)).await?;
        let sources = if graph.is_closed() {
            self.sources(&turn, 0..graph.nodes() as u32, false).await
        } else {
            let reached = solver.reachable_after(turn.time).await;
            self.sources(&turn, reached.nodes.iter().copied(), false).await
        };
        for source in sources {
            self.add_way_in(source, &turn, own).await?;
        }
        Ok(())
    }

    /// The first few nodes that the move leads to. The others are counted.
    fn targets(&mut self, turn: &Turn) -> Vec<u32> {
        let all = self.states.targets(turn, self.node);
        self.why.more = all.len().saturating_sub(MOST_LISTED) as u32;
        let mut targets = Vec::from_iter(all.iter().copied().take(MOST_LISTED));
        targets.sort_by_key(|&target| self.states.variables(target));
        targets
    }

    /// The first few candidates that lead to the node. The others are counted. A node where the walk
    /// stops leads to itself if it `keeps` its value.
    async fn sources(
        &mut self,
        turn: &Turn,
        candidates: impl Iterator<Item = u32>,
        keeps: bool,
    ) -> Vec<u32> {
        let mut sources = Vec::new();
        for source in candidates {
            let targets = match self.states.graph.is_done(source) {
                true if keeps => std::slice::from_ref(&source),
                true => &[],
                false => self.states.targets(turn, source),
            };
            match targets.contains(&self.node) {
                true if sources.len() < MOST_LISTED => sources.push(source),
                true => self.why.more += 1,
                false => {}
            }
            spend(10 + targets.len()).await;
        }
        sources.sort_by_key(|&source| self.states.variables(source));
        sources
    }

    /// A way to each of the targets, and the way of being lost if there is one.
    async fn ways_out(&mut self, turn: &Turn, targets: &[u32]) -> Result<(Vec<Way>, Option<Way>)> {
        let (graph, question) = (self.states.graph, self.states.move_of(turn, self.node));
        let sort = |to: Option<u32>| match to {
            Some(to) => targets.iter().position(|&target| graph.state_of(target) == to),
            None => Some(targets.len()),
        };
        let mut ways = self.ways.sum(question, targets.len() + 1, &sort).await?;
        let lost = ways.pop().filter(|way| !way.weight.is_zero());
        Ok((ways, lost))
    }

    /// Adds the term of the move from `source` to the node, which passes on `amount`.
    async fn add_way_in(&mut self, source: u32, turn: &Turn, amount: &Amount) -> Result<()> {
        let (weight, lines) = if self.states.graph.is_done(source) {
            (Amount::whole(1), self.ways.score(source).await?.1)
        } else {
            let to = Some(self.states.graph.state_of(self.node));
            let way = self.ways.one(self.states.move_of(turn, source), &|end| end == to).await?;
            (way.weight, way.lines)
        };
        self.add(Some(source), amount, &weight, lines);
        Ok(())
    }

    /// `other` is the node at the move's other end, or None if the move loses.
    fn add(&mut self, other: Option<u32>, amount: &Amount, weight: &Amount, lines: Vec<u32>) {
        let term = self.states.term(other.unwrap_or(self.node), amount, weight, &self.ways);
        self.why.terms.push(match other {
            Some(_) => Term { lines, ..term },
            None => Term { lines, lost: true, drawn: false, state: None, ..term },
        });
    }
}

impl StateGraph<'_> {
    /// The term `amount × weight`, named after a node.
    pub(super) fn term(&self, node: u32, amount: &Amount, weight: &Amount, ways: &Ways) -> Term {
        let kind = self.run.layer_kind();
        Term {
            cell: self.cell(node),
            lost: false,
            value: self.value(amount, kind),
            share: self.value(weight, ways.weight_kind()),
            product: self.value(&self.product(amount, weight), kind),
            state: self.name(node),
            drawn: self.shows(node),
            lines: Vec::new(),
        }
    }
}
