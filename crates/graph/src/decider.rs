//! Makes decisions in numbers of one precision, and says so if that is not enough.

use std::{
    cell::{Cell, RefCell},
    cmp::Ordering,
    rc::Rc,
};

use heatwalk_base::{
    Error, Quantity, Reason, Result, limits,
    work::{Boxed, Shared},
};
use heatwalk_process::Objective;

use super::{
    Scalar, Solver,
    endless::optimal_policy,
    explore::steps_text,
    meter::Meter,
    policy::{Options, Policy},
};

pub(super) fn too_close() -> Error {
    Reason::TooClose.at("model", &"")
}

/// The best option of a node, as far as the numbers can tell.
pub(super) struct Choice<N> {
    pub option: u32,
    pub worth: N,
    /// Whether every other option is known to be no better.
    pub is_sure: bool,
}

/// How one worth compares with another, by the model's objective.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rank {
    Better,
    Equal,
    Worse,
    /// They differ, by less than their rounding errors.
    Unsure,
}

/// Weighs the options of one graph.
pub(super) struct Weigher<N: Scalar> {
    /// Of `ask=value`. It has no policy, and is used only for its numbers.
    pub solver: Solver<N>,
    pub objective: Objective,
    pub roundings: f64,
}

impl<N: Scalar> Weigher<N> {
    pub fn new(solver: Solver<N>, objective: Objective) -> Self {
        Self { roundings: solver.graph.roundings(solver.steps), solver, objective }
    }

    /// A worth that is not defined is the best, so that the walk meets the fault and can name it.
    pub fn rank(&self, worth: &N, other: &N, meter: &mut Meter) -> Rank {
        let order = if worth.is_finite() && other.is_finite() {
            let mut difference = other.negated();
            meter.add(2 * difference.add(worth));
            if !difference.has_sure_sign(self.roundings) {
                return Rank::Unsure;
            }
            difference.sign()
        } else {
            let end = |own: &N| if own.is_finite() { Some(Ordering::Equal) } else { own.sign() };
            match (end(worth), end(other)) {
                (Some(own), Some(other)) => Some(own.cmp(&other)),
                (None, _) => return Rank::Better,
                (_, None) => return Rank::Worse,
            }
        };
        match order {
            Some(Ordering::Equal) => Rank::Equal,
            order if order == Some(self.objective.better()) => Rank::Better,
            _ => Rank::Worse,
        }
    }

    /// The best option of a node. It is `own` unless another is surely better.
    pub fn choose(&self, node: u32, own: u32, values: &[N], meter: &mut Meter) -> Choice<N> {
        let Self { solver, .. } = self;
        let (mut option, mut worth) = (own, solver.pull(node, own, values, meter));
        let mut unsure = Vec::new();
        for other in solver.graph.options(node).filter(|&other| other != own) {
            let other_worth = solver.pull(node, other, values, meter);
            match self.rank(&other_worth, &worth, meter) {
                Rank::Better => (option, worth) = (other, other_worth),
                Rank::Unsure => unsure.push(other_worth),
                Rank::Equal | Rank::Worse => {}
            }
        }
        // A later option may be clearly better than both of a close pair.
        let is_sure = unsure.iter().all(|other| self.rank(other, &worth, meter) == Rank::Worse);
        Choice { option, worth, is_sure }
    }

    /// Each node's best worth with so many moves left, from those with one fewer. Where the rules read
    /// the time, it finds them for all times at once, from the scores.
    pub async fn choose_all(
        &self,
        left: u32,
        before: &[N],
        meter: &mut Meter,
        mut chosen: impl FnMut(u32, &Choice<N>) -> Result<()>,
    ) -> Result<Vec<N>> {
        let graph = &self.solver.graph;
        let (count, is_timed) = (self.deciding_nodes(left), graph.node_states.is_some());
        let mut values = if is_timed { before.to_vec() } else { vec![N::whole(0); count] };
        for node in (0..count as u32).rev() {
            let next = if is_timed { &values } else { before };
            let best = self.choose(node, graph.options(node).start, next, meter);
            chosen(node, &best)?;
            values[node as usize] = best.worth;
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(values)
    }

    fn deciding_nodes(&self, left: u32) -> usize {
        match self.solver.graph.node_states {
            Some(_) => self.solver.graph.expanded(),
            None => self.solver.nodes_with(left),
        }
    }
}

/// With an end it goes by value iteration, as far as it has been asked.
pub(super) struct Decider<N: Scalar> {
    weigher: Rc<Weigher<N>>,
    /// The options with one move left, with two, and so on. Equal lists are shared.
    lists: RefCell<Vec<Rc<[u32]>>>,
    /// How many options those lists hold, and the values that go with the last of them.
    stored: Cell<u64>,
    values: RefCell<Rc<Vec<N>>>,
    endless: Shared<Rc<[u32]>>,
    /// With no end, the best policy that any precision has found so far. It is empty at first.
    guess: Rc<RefCell<Vec<u32>>>,
}

impl<N: Scalar> Decider<N> {
    pub fn new(solver: Solver<N>, objective: Objective, guess: Rc<RefCell<Vec<u32>>>) -> Self {
        let values = solver.scores();
        Self {
            weigher: Rc::new(Weigher::new(solver, objective)),
            lists: RefCell::default(),
            stored: Cell::new(0),
            values: RefCell::new(Rc::new(values)),
            endless: Shared::default(),
            guess,
        }
    }

    /// Decides for one more move left or, where the rules read the time, for all of them at once.
    async fn iterate(&self, meter: &mut Meter) -> Result<()> {
        let (solver, known) = (&self.weigher.solver, self.lists.borrow().len());
        let (before, left) = (self.values.borrow().clone(), known as u32 + 1);
        let count = self.weigher.deciding_nodes(left);
        let mut options = vec![0; count];
        let note = |node: u32, best: &Choice<N>| {
            options[node as usize] = best.option;
            if best.is_sure { Ok(()) } else { Err(too_close()) }
        };
        let values = self.weigher.choose_all(left, &before, meter, note).await?;
        let mut lists = self.lists.borrow_mut();
        // Another question may have got there first.
        if lists.len() == known {
            let same = lists.last().filter(|last| last.starts_with(&options)).cloned();
            let stored = self.stored.get() + if same.is_some() { 1 } else { count as u64 };
            let fits = Quantity::Decisions.check(stored, limits::DECISIONS);
            fits.map_err(|over| over.at("steps", &steps_text(solver.steps)))?;
            self.stored.set(stored);
            lists.push(same.unwrap_or_else(|| options.into()));
            self.values.replace(Rc::new(values));
        }
        Ok(())
    }

    fn solve_endless(&self) -> Boxed<'static, Rc<[u32]>> {
        let (weigher, guess) = (self.weigher.clone(), self.guess.clone());
        Box::pin(async move {
            let (mut policy, mut meter) = (guess.take(), Meter::new(N::BUDGET, None));
            let outcome = optimal_policy(&weigher, &mut policy, &mut meter).await;
            outcome.map(|()| policy.as_slice().into()).inspect_err(|_| drop(guess.replace(policy)))
        })
    }
}

impl<N: Scalar> Policy for Decider<N> {
    fn options(&self, left: Option<u32>) -> Boxed<'_, Options> {
        Box::pin(async move {
            let Some(left) = left else {
                return Ok(self.endless.get(|| self.solve_endless()).await?.clone().into());
            };
            let is_timed = self.weigher.solver.graph.node_states.is_some();
            let at = if is_timed { 0 } else { left.saturating_sub(1) as usize };
            let mut meter = Meter::new(N::BUDGET, Some(left));
            while self.lists.borrow().len() <= at {
                self.iterate(&mut meter).await?;
            }
            Ok(self.lists.borrow()[at].clone().into())
        })
    }
}
