//! The DP on a graph: forward from the start, and backward from the end.

use std::{
    borrow::Cow,
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use heatwalk_base::{
    Result,
    checkpoints::{BUDGET, Checkpoints},
    limits,
    work::{out_of_line, spend},
};

use super::{
    Graph, List, Scoring,
    leap::Leap,
    meter::Meter,
    policy::{Options, Policy},
    precision::{Values, Wanted},
    reach::Reached,
    scalar::Scalar,
    weights::Weights,
};

/// Where all of the weight is after a step, and what the answer would be if that were the last.
#[derive(Debug, Clone)]
pub(crate) struct Totals<N> {
    pub alive: N,
    pub arrived: N,
    pub lost: N,
    /// The parts of those two that came on this step.
    pub arriving: N,
    pub losing: N,
    /// The expected gains so far.
    pub(super) gained: N,
    /// Those gains, and the score of where the walk is. It is given out by [`Solver::answer_at`].
    pub(super) answer: N,
}

impl<N: Scalar> Totals<N> {
    pub(super) fn zero() -> Self {
        let [alive, arrived, lost, arriving, losing, gained, answer] =
            std::array::from_fn(|_| N::whole(0));
        Self { alive, arrived, lost, arriving, losing, gained, answer }
    }

    pub(super) fn parts(&mut self) -> [&mut N; 7] {
        let Self { alive, arrived, lost, arriving, losing, gained, answer } = self;
        [alive, arrived, lost, arriving, losing, gained, answer]
    }
}

/// The nodes that a walk can be at after a step, and the weight on each.
pub(crate) struct Forward<N> {
    pub(super) step: u32,
    pub nodes: Vec<u32>,
    pub values: Vec<N>,
    pub totals: Totals<N>,
}

/// The answer from each of the first nodes, with `step` moves left.
pub(crate) struct Backward<N> {
    pub(super) step: u32,
    pub values: Vec<N>,
}

pub(crate) struct Solver<N: Scalar> {
    pub graph: Rc<Graph>,
    pub weights: Rc<Weights<N>>,
    /// The decisions that are followed, if the rules make any.
    pub(super) policy: Option<Rc<dyn Policy>>,
    /// Where answers and backward values come from, if its own numbers would lose their digits.
    pub(super) precise: Option<Box<dyn Values<N>>>,
    /// The answer after the last step, where it is known without the decisions.
    pub(super) optimum: Option<N>,
    /// As [`Scene::moves`](heatwalk_process::Scene::moves) has them. None is no end.
    pub steps: Option<u32>,
    /// How many those are, if they are made by squaring.
    pub(super) squared_steps: Option<u64>,
    pub(super) leap: OnceCell<Leap<N>>,
    /// How much of the way to the last step has been gone.
    pub(super) stepped_share: Cell<f64>,
    forward: OnceCell<Checkpoints<Forward<N>>>,
    backward: OnceCell<Checkpoints<Backward<N>>>,
    /// The totals of each step so far.
    totals: RefCell<Vec<Totals<N>>>,
    /// For each node, its place in the forward layer being made. An entry counts only if the layer
    /// has that node there, so none needs clearing. It is taken out while in use.
    places: Cell<Vec<u32>>,
    /// Where each node has one value: with no end, where the rules read the time, or after very many steps.
    pub(super) node_values: OnceCell<Rc<Backward<N>>>,
    /// The nodes that some decisions lead to, after each number of moves.
    pub(super) reachable: OnceCell<Checkpoints<Reached>>,
    /// With no end, the answer from the start. Then, or after very many steps, where the walk is at the last.
    pub(super) limit_answer: OnceCell<N>,
    pub(super) limit: OnceCell<Rc<Forward<N>>>,
}

impl<N: Scalar> Solver<N> {
    pub(super) fn new(graph: Rc<Graph>, weights: Rc<Weights<N>>, steps: Option<u32>) -> Self {
        Self {
            graph,
            weights,
            policy: None,
            precise: None,
            optimum: None,
            steps,
            squared_steps: None,
            leap: OnceCell::new(),
            stepped_share: Cell::new(0.0),
            forward: OnceCell::new(),
            backward: OnceCell::new(),
            totals: RefCell::default(),
            places: Cell::default(),
            node_values: OnceCell::new(),
            reachable: OnceCell::new(),
            limit_answer: OnceCell::new(),
            limit: OnceCell::new(),
        }
    }

    /// How many steps have their totals ready, counting step 0.
    pub fn reached(&self) -> u32 {
        self.totals.borrow().len() as u32
    }

    #[inline(always)]
    pub fn score(&self, node: u32) -> N {
        match self.graph.scoring {
            Scoring::Zero => N::whole(0),
            Scoring::One => N::whole(1),
            Scoring::Done => N::whole(self.graph.is_done(node).into()),
            Scoring::Own => self.weights.scores.at(self.graph.state_of(node) as usize).into_owned(),
        }
    }

    /// Whether a state in which the walk is not done has a score.
    pub(super) fn scores_before_done(&self) -> bool {
        let mut nodes = 0..self.graph.nodes() as u32;
        nodes.any(|node| !self.graph.is_done(node) && !self.score(node).is_zero())
    }

    /// The option that each node takes with so many moves left, at least one. None is no end.
    pub async fn options(&self, left: Option<u32>) -> Result<Options> {
        match &self.policy {
            Some(policy) if self.graph.expanded() > 0 => policy.options(left).await,
            _ => Ok(Options::default()),
        }
    }

    /// The option that each node takes in a walk from the start, after so many moves.
    pub async fn options_after(&self, moves: u32) -> Result<Options> {
        self.options(self.steps.map(|steps| steps - moves)).await
    }

    /// What each of a node's options is worth with so many moves left, at least one.
    pub async fn worths(&self, node: u32, left: Option<u32>) -> Result<Vec<N>> {
        if let Some(precise) = &self.precise {
            return precise.get(Wanted::Worths(node, left)).await;
        }
        let next = self.backward_at(left.map(|left| left - 1)).await?;
        let (mut worths, mut meter) = (Vec::new(), Meter::new(N::BUDGET, left));
        let all = self.with_relays(&next.values, &mut meter).await?;
        for option in self.graph.options(node) {
            worths.push(self.pull(node, option, all.as_ref().unwrap_or(&next.values), &mut meter));
            meter.pause().await?;
        }
        Ok(worths)
    }

    /// What the start is worth, given the value of each node.
    pub async fn worth_of_start(&self, values: &[N]) -> N {
        let mut sum = N::whole(0);
        for at in self.graph.starts() {
            let value = &values[self.graph.targets[at] as usize];
            spend(sum.add_weighted(value, &self.weights.transitions.at(at)) as usize).await;
        }
        sum
    }

    /// The last step whose layers may be asked for one after another.
    pub(super) fn last_shown(&self) -> u32 {
        self.steps.filter(|&steps| steps <= limits::STEPS).unwrap_or(limits::TIMELINE)
    }

    pub(super) fn checkpoints<T>(&self, first: T, steps: u32) -> Checkpoints<T> {
        let bytes = self.graph.states.len() * (size_of::<N>() + size_of::<u32>());
        Checkpoints::new(first, steps, bytes, BUDGET / 2)
    }

    pub async fn totals(&self, step: u32) -> Result<Totals<N>> {
        let known = self.totals.borrow().get(step as usize).cloned();
        match known {
            Some(totals) => Ok(totals),
            None => Ok(self.forward(step).await?.totals.clone()),
        }
    }

    pub async fn forward(&self, step: u32) -> Result<Rc<Forward<N>>> {
        if step <= self.last_shown() || Some(step) != self.steps {
            return self.stepped(step).await;
        }
        let last = match (self.limit.get(), self.squared_steps) {
            (Some(known), _) => known.clone(),
            (_, Some(steps)) => out_of_line(self.leap(steps)).await?.forward.clone(),
            (_, None) => self.stepped(step).await?,
        };
        Ok(self.limit.get_or_init(|| last).clone())
    }

    pub(super) async fn stepped(&self, step: u32) -> Result<Rc<Forward<N>>> {
        let mut meter = Meter::new(N::BUDGET, Some(step));
        let saved = match self.forward.get() {
            Some(saved) => saved,
            None => {
                let first = self.advance(None, &mut meter).await?;
                self.forward.get_or_init(|| self.checkpoints(first, self.last_shown()))
            }
        };
        let mut layer = saved.latest_up_to(step);
        self.foresee(layer.step, step).await?;
        while layer.step < step {
            layer = Rc::new(self.advance(Some(&layer), &mut meter).await?);
            if layer.step <= self.last_shown() {
                saved.save_if_due(layer.step, &layer);
            }
            self.stepped_share.set(
                self.stepped_share
                    .get()
                    .max(f64::from(layer.step) / f64::from(self.steps.unwrap_or(step))),
            );
        }
        saved.keep_recent(step, &layer);
        Ok(layer)
    }

    /// The layer after this one, or the first.
    pub(super) async fn advance(
        &self,
        before: Option<&Forward<N>>,
        meter: &mut Meter,
    ) -> Result<Forward<N>> {
        let mut places = self.places.take();
        places.resize(self.graph.vertices(), 0);
        let step = before.map_or(0, |before| before.step + 1);
        let mut next =
            Forward { step, nodes: Vec::new(), values: Vec::new(), totals: Totals::zero() };
        match before {
            None => {
                meter.add(self.spread(&N::whole(1), self.graph.starts(), &mut next, &mut places))
            }
            Some(before) => {
                let options = self.options_after(before.step).await?;
                (next.totals.lost, next.totals.gained) =
                    (before.totals.lost.clone(), before.totals.gained.clone());
                for at in 0..before.nodes.len() {
                    meter.add(self.push(
                        before.nodes[at],
                        &options,
                        &before.values[at],
                        &mut next,
                        &mut places,
                    ));
                    if meter.is_due() {
                        meter.pause().await?;
                    }
                }
            }
        }
        self.pass_relays(&mut next, &mut places, meter).await?;
        self.places.set(places);
        self.sum_up(&mut next, meter).await?;
        if self.reached() == step && step <= self.last_shown() {
            self.totals.borrow_mut().push(next.totals.clone());
        }
        Ok(next)
    }

    /// Passes on all that has come to the relays of a layer that is being made, and takes them out of it.
    async fn pass_relays(
        &self,
        layer: &mut Forward<N>,
        places: &mut [u32],
        meter: &mut Meter,
    ) -> Result<()> {
        for relay in (self.graph.nodes() as u32..self.graph.vertices() as u32).rev() {
            let place = places[relay as usize] as usize;
            if layer.nodes.get(place) == Some(&relay) {
                layer.nodes.swap_remove(place);
                if let Some(&moved) = layer.nodes.get(place) {
                    places[moved as usize] = place as u32;
                }
                let value = layer.values.swap_remove(place);
                meter.add(20 + self.spread(&value, self.graph.transitions(relay), layer, places));
            }
            meter.add(3);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(())
    }

    /// Passes one node's weight on to the next layer. Gives the rough nanoseconds that it took.
    #[inline(always)]
    fn push(
        &self,
        node: u32,
        options: &Options,
        value: &N,
        next: &mut Forward<N>,
        places: &mut [u32],
    ) -> u64 {
        if self.graph.is_done(node) {
            return next.entry(node, places).add(value);
        }
        let option = options.of(node);
        self.book(option, value, &mut next.totals)
            + self.spread(value, self.graph.transitions(option), next, places)
    }

    /// Adds what an option gains and loses to some totals.
    #[inline(always)]
    fn book(&self, option: u32, value: &N, totals: &mut Totals<N>) -> u64 {
        let mut cost = 0;
        if let Some(gain) = self.weights.gains.try_at(option as usize) {
            cost += totals.gained.add_product(value, &gain);
        }
        if let Some(lost) = self.weights.lost.try_at(option as usize) {
            cost += totals.losing.add_weighted(value, &lost);
        }
        cost
    }

    #[inline(never)]
    fn spread(
        &self,
        value: &N,
        transitions: std::ops::Range<usize>,
        next: &mut Forward<N>,
        places: &mut [u32],
    ) -> u64 {
        let (mut cost, mut at) = (0, transitions.start);
        while at < transitions.end {
            let (target, weight) = (self.graph.targets[at], &self.weights.transitions.at(at));
            cost += next.entry(target, places).add_weighted(value, weight);
            if self.graph.is_done(target) {
                next.totals.arriving.add_weighted(value, weight);
            }
            at += 1;
        }
        cost
    }

    /// Completes a layer's totals from its values.
    pub(super) async fn sum_up(&self, layer: &mut Forward<N>, meter: &mut Meter) -> Result<()> {
        let Forward { nodes, values, totals, .. } = layer;
        totals.lost.add(&totals.losing);
        totals.answer = totals.gained.clone();
        for at in 0..nodes.len() {
            let part =
                if self.graph.is_done(nodes[at]) { &mut totals.arrived } else { &mut totals.alive };
            meter.add(part.add(&values[at]));
            if self.graph.scoring != Scoring::Zero {
                meter.add(totals.answer.add_product(&values[at], &self.score(nodes[at])));
            }
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        meter.pause().await
    }

    /// With `step` moves left. It has at least the nodes that a walk can be at then.
    pub async fn backward(&self, step: u32) -> Result<Rc<Backward<N>>> {
        let (graph, mut meter) = (&self.graph, Meter::new(N::BUDGET, Some(step)));
        if graph.node_states.is_some() {
            return self.solve_timed_nodes().await;
        }
        let is_last = step > self.last_shown() && Some(step) == self.steps;
        match (self.node_values.get().filter(|_| is_last), self.squared_steps) {
            (Some(known), _) => return Ok(known.clone()),
            (_, Some(steps)) if is_last && self.precise.is_none() => {
                return Ok(out_of_line(self.leap(steps)).await?.backward.clone());
            }
            _ => {}
        }
        let saved = self.backward.get_or_init(|| {
            self.checkpoints(Backward { step: 0, values: self.scores() }, self.last_shown())
        });
        let mut layer = saved.latest_up_to(step);
        if let Some(precise) = self.precise.as_ref().filter(|_| layer.step < step) {
            let values = precise.get(Wanted::Layer(Some(step))).await?;
            layer = Rc::new(Backward { step, values });
        }
        while layer.step < step {
            let step = layer.step + 1;
            let (count, options) = (self.nodes_with(step), self.options(Some(step)).await?);
            let (mut values, all) =
                (Vec::with_capacity(count), self.with_relays(&layer.values, &mut meter).await?);
            let before = all.as_ref().unwrap_or(&layer.values);
            for node in 0..count as u32 {
                values.push(self.pull(node, options.of(node), before, &mut meter));
                if meter.is_due() {
                    meter.pause().await?;
                }
            }
            layer = Rc::new(Backward { step, values });
            if step <= self.last_shown() {
                saved.save_if_due(step, &layer);
            }
        }
        if is_last {
            self.node_values.get_or_init(|| layer.clone());
        }
        saved.keep_recent(step, &layer);
        Ok(layer)
    }

    /// How many nodes have a value with so many moves left, where the rules do not read the time.
    pub(super) fn nodes_with(&self, left: u32) -> usize {
        match self.steps {
            Some(steps) if !self.graph.is_closed() => self.graph.within(steps - left),
            _ => self.graph.nodes(),
        }
    }

    pub(super) fn scores(&self) -> Vec<N> {
        (0..self.graph.nodes() as u32).map(|node| self.score(node)).collect()
    }

    /// A node's value if it takes an option, from the values of the nodes that this leads to.
    #[inline(never)]
    pub(super) fn pull(&self, node: u32, option: u32, values: &[N], meter: &mut Meter) -> N {
        meter.add(10);
        if self.graph.is_done(node) {
            return self.score(node);
        }
        let mut sum =
            self.weights.gains.try_at(option as usize).map_or_else(|| N::whole(0), Cow::into_owned);
        let transitions = self.graph.transitions(option);
        let mut at = transitions.start;
        while at < transitions.end {
            meter.add(sum.add_weighted(
                &values[self.graph.targets[at] as usize],
                &self.weights.transitions.at(at),
            ));
            at += 1;
        }
        sum
    }

    /// Where the rules read the time, each node has one value, and leads only to later nodes or to
    /// those that are done.
    async fn solve_timed_nodes(&self) -> Result<Rc<Backward<N>>> {
        if let Some(known) = self.node_values.get() {
            return Ok(known.clone());
        }
        let values = match &self.precise {
            Some(precise) => precise.get(Wanted::Layer(self.steps)).await?,
            None => self.pull_timed_nodes().await?,
        };
        Ok(self.node_values.get_or_init(|| Rc::new(Backward { step: 0, values })).clone())
    }

    async fn pull_timed_nodes(&self) -> Result<Vec<N>> {
        let (mut values, mut meter) = (self.scores(), Meter::new(N::BUDGET, self.steps));
        let options = self.options(self.steps).await?;
        for node in (0..self.graph.expanded() as u32).rev() {
            values[node as usize] = self.pull(node, options.of(node), &values, &mut meter);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(values)
    }
}

impl<N: Scalar> Forward<N> {
    /// A node's value in a layer that is being made. It starts at 0.
    #[inline(always)]
    fn entry(&mut self, node: u32, places: &mut [u32]) -> &mut N {
        let place = &mut places[node as usize];
        if *place as usize >= self.nodes.len() || self.nodes[*place as usize] != node {
            *place = self.nodes.len() as u32;
            self.nodes.push(node);
            self.values.push(N::whole(0));
        }
        &mut self.values[*place as usize]
    }
}
