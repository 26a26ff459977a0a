//! All the ways through one call, with equal runs merged.
//!
//! The machine stops before each draw. If a run has been there with the same live values, the way ends in an edge to
//! that place. So the call becomes a `graph`, which may have loops and decisions, and the `solver` gives its outcomes.
//!
//! Most moves draw once or twice, and have nothing to merge. Their outcomes are given as they come.

mod graph;
mod mass;
mod solver;

use graph::{End, Graph, ROOT, Weight};
use heatwalk_base::number::{LEAST_TERM, Rational, WideFloat};
use heatwalk_process::rules::{Outcome, Status};
use mass::Fraction;
pub(crate) use mass::Mass;
use num_bigint::BigUint;
use solver::Solver;

use crate::{
    Excess, Mistake, ModelError,
    error::{Checked, Holds},
    limits,
    runtime::{Encoder, Machine, Progress, Value},
};

/// Which runs of a call are merged.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Merging {
    /// None: its one decision comes first, and the outcomes of each item must come together.
    Never,
    /// Those from the third draw on.
    Late,
    /// All, so that it may decide anywhere, or so that ways which end alike are one outcome.
    Always,
}

/// What makes an outcome of a call's end.
pub(crate) trait Reader {
    /// The machine has returned or stopped. Fills in the outcome's state, makes the machine's gain its amount, and
    /// gives true; or gives false, and the way goes on.
    fn read(
        &mut self,
        machine: &mut Machine,
        progress: Progress,
        outcome: &mut Outcome,
    ) -> Checked<bool>;

    /// Every way has been followed. It may start the machine on further ones, and give the ways that lead to those.
    fn go_on(&mut self, _machine: &mut Machine) -> Checked<Option<Mass>> {
        Ok(None)
    }
}

enum Stage {
    Following,
    Solving(Box<Solver>),
    /// The ends from this place on are yet to be given out.
    Giving(Box<Solver>, usize),
    Finished,
}

/// From so many different runs on, a move that is too large is put down to the variable that keeps them apart.
const MANY_POSITIONS: usize = 100;

pub(crate) struct Ways {
    pub machine: Machine,
    /// The ways that led to where the machine was started, unless that is the call's beginning.
    before: Option<Mass>,
    graph: Graph,
    encoder: Encoder,
    stage: Stage,
    /// How many ways of deciding have been given out, and what the last is called.
    items: u32,
    item_name: Option<String>,
    /// The last outcome, if it is merged.
    merged: Option<Mass>,
    solving_operations: usize,
    /// The variable that held the most at a recent draw, once there have been many.
    largest: Option<(Option<String>, Holds)>,
}

impl Ways {
    pub fn new(machine: Machine) -> Self {
        Self {
            machine,
            before: None,
            graph: Graph::default(),
            encoder: Encoder::default(),
            stage: Stage::Finished,
            items: 0,
            item_name: None,
            merged: None,
            solving_operations: 0,
            largest: None,
        }
    }

    /// Forgets the last call. The machine must be started on the next, to which the ways `before` lead.
    #[inline(always)]
    pub fn begin(&mut self, merging: Merging, before: Option<Mass>) {
        if self.graph.nodes() > 0 {
            (self.graph, self.merged, self.item_name) = (Graph::default(), None, None);
            (self.items, self.solving_operations, self.largest) = (0, 0, None);
        }
        (self.before, self.stage) = (before, Stage::Following);
        self.machine.merges_from = match merging {
            Merging::Never => usize::MAX,
            Merging::Late => 2,
            Merging::Always => 0,
        };
    }

    #[inline(always)]
    pub fn next(&mut self, outcome: &mut Outcome, reader: &mut impl Reader) -> Checked<Status> {
        self.follow(outcome, reader).map_err(|error| self.explained(error))
    }

    #[inline(always)]
    fn follow(&mut self, outcome: &mut Outcome, reader: &mut impl Reader) -> Checked<Status> {
        while matches!(self.stage, Stage::Following) {
            match self.machine.advance()? {
                Progress::Paused => return Ok(Status::Paused),
                Progress::Drawing => self.meet()?,
                Progress::Finished => {
                    match (self.machine.heap.operations, reader.go_on(&mut self.machine)?) {
                        (operations, Some(before)) => {
                            if self.go_on_after(before, operations)? {
                                return Ok(Status::Paused);
                            }
                        }
                        _ if self.graph.nodes() == 0 => self.stage = Stage::Finished,
                        _ => self.solve(vec![0; self.graph.decisions.len()])?,
                    }
                }
                progress => {
                    outcome.lost = false;
                    if !reader.read(&mut self.machine, progress, outcome)? {
                        continue;
                    }
                    self.machine.end_way();
                    if self.before.is_none() && self.is_unmerged() {
                        (outcome.chance, outcome.item) =
                            (self.machine.chance, self.machine.decided_item());
                        outcome.amount = match self.machine.gain {
                            Value::Int(0) | Value::Bool(false) => WideFloat::ZERO,
                            Value::Int(1) | Value::Bool(true) => WideFloat::ONE,
                            amount => self.machine.heap.float(amount),
                        };
                        return Ok(Status::Outcome);
                    }
                    let state = if outcome.lost { Default::default() } else { outcome.state };
                    let end = self.graph.node_of(End { state, lost: outcome.lost });
                    self.add_edge(end)?;
                }
            }
        }
        if matches!(self.stage, Stage::Finished) {
            Ok(Status::Finished)
        } else {
            self.next_merged(outcome)
        }
    }

    /// Whether the way that has ended has passed no place at which runs are merged.
    #[inline(always)]
    fn is_unmerged(&self) -> bool {
        match self.machine.merges_from {
            0 => self.machine.draws().next().is_none(),
            _ => self.graph.nodes() == 0 || self.machine.last_node().is_none(),
        }
    }

    /// The machine has been started again, and has forgotten its `operations`. Says whether a pause is due.
    fn go_on_after(&mut self, before: Mass, operations: usize) -> Checked<bool> {
        let slices = self.solving_operations / solver::SLICE;
        (self.before, self.solving_operations) =
            (Some(before), self.solving_operations + operations);
        if self.solving_operations > limits::MOVE_OPERATIONS {
            return Err(Excess::Operations.over(limits::MOVE_OPERATIONS).into());
        }
        Ok(self.solving_operations / solver::SLICE > slices)
    }

    /// The machine is about to draw.
    #[inline(never)]
    fn meet(&mut self) -> Checked<()> {
        self.machine.encode(&mut self.encoder)?;
        let (node, is_new) = self.graph.node_at(&self.encoder.bytes);
        self.add_edge(node)?;
        if is_new {
            if self.graph.positions().is_multiple_of(MANY_POSITIONS) {
                self.largest = self.machine.largest_variable();
            }
            self.machine.draw_as(node);
        } else {
            self.machine.end_way();
        }
        if self.graph.positions() > limits::POSITIONS || self.graph.bytes > limits::POSITION_BYTES {
            return Err(Excess::Outcomes.over(limits::POSITIONS).into());
        }
        Ok(())
    }

    /// From the last place at which runs are merged, for the way that is being followed.
    #[inline(never)]
    fn add_edge(&mut self, to: u32) -> Checked<()> {
        let last = self.machine.last_node();
        let machine = &mut self.machine;
        let (from, draws) = last.unwrap_or((ROOT, 0));
        let before = self.before.as_ref().filter(|_| last.is_none());
        let small = || {
            let (above, below) = machine.small_chance(draws).filter(|_| before.is_none())?;
            let gain = machine.gain.small_int()?.try_into().ok()?;
            Some(Weight::Small {
                above: above.try_into().ok()?,
                below: below.try_into().ok()?,
                gain,
            })
        };
        let weight = small().unwrap_or_else(|| {
            let gain = (!machine.gain.is_zero())
                .then(|| Fraction::of(machine.heap.rational(machine.gain)));
            let own = Mass::new(Fraction::of(machine.exact_chance(draws)), gain);
            Weight::Large(Box::new(match before {
                Some(before) => before.then(&own),
                None => own,
            }))
        });
        machine.heap.count_operations(if let Weight::Large(own) = &weight {
            100 + own.bits() as usize / 8
        } else {
            10
        })?;
        let decision = machine.decision_at(draws).filter(|_| last.is_some());
        if let Some((value, item)) = decision {
            self.graph.add_item(from, item, || name_of_item(machine, value));
        }
        for location in machine.draws().skip(draws) {
            add_line(&mut self.graph.lines, location.line);
        }
        self.graph.add_edge(from, to, decision.map_or(0, |own| own.1), weight);
        if self.graph.edges.len() > 2 * limits::OUTCOMES {
            return Err(Excess::Outcomes.over(limits::OUTCOMES).into());
        }
        Ok(())
    }

    /// Where few runs have been equal, says which variable keeps them apart.
    #[cold]
    fn explained(&self, mut error: Box<ModelError>) -> Box<ModelError> {
        let is_of_ways = matches!(
            error.mistake,
            Mistake::Over(_, Excess::Outcomes | Excess::Operations | Excess::Draws | Excess::Items)
        );
        if let Some((name, holds)) = self.largest.clone().filter(|_| is_of_ways) {
            error.mistake = Mistake::Many(name, holds);
        }
        error.location.get_or_insert(self.machine.last_location());
        error
    }

    fn solve(&mut self, policy: Vec<u32>) -> Checked<()> {
        let mut counts = self.graph.decisions.iter().map(|own| own.1.len());
        let count = counts.try_fold(1usize, usize::checked_mul);
        if self.graph.decisions.len() > 1 && count.is_none_or(|own| own > limits::POLICIES) {
            return Err(Excess::Policies.over(limits::POLICIES).into());
        }
        self.stage =
            Stage::Solving(Box::new(Solver::new(&self.graph, policy, self.solving_operations)));
        Ok(())
    }

    #[inline(never)]
    fn next_merged(&mut self, outcome: &mut Outcome) -> Checked<Status> {
        loop {
            match std::mem::replace(&mut self.stage, Stage::Finished) {
                Stage::Solving(mut solver) => {
                    let is_solved = solver.work(&self.graph)?;
                    self.solving_operations = solver.operations;
                    if !is_solved {
                        self.stage = Stage::Solving(solver);
                        return Ok(Status::Paused);
                    }
                    // Ways of deciding that differ only where the move never comes are the same.
                    let chosen = || self.graph.decisions.iter().zip(&solver.policy);
                    let is_new = chosen().all(|(own, &item)| item == 0 || solver.reaches(own.0));
                    let mut names = Vec::from_iter(
                        chosen()
                            .filter(|own| solver.reaches(own.0.0))
                            .map(|(own, &item)| &own.1[item as usize][..]),
                    );
                    if names.iter().all(|name| *name == names[0]) {
                        names.truncate(1);
                    }
                    self.item_name = (!names.is_empty()).then(|| names.join(" | "));
                    self.items += u32::from(is_new);
                    self.stage = Stage::Giving(solver, if is_new { 0 } else { usize::MAX });
                }
                Stage::Giving(mut solver, at) => {
                    let Some(&(end, node)) = self.graph.ends.get(at) else {
                        let mut policy = solver.policy;
                        let changed = (0..policy.len()).rfind(|&at| {
                            policy[at] as usize + 1 < self.graph.decisions[at].1.len()
                        });
                        let Some(changed) = changed else { return Ok(Status::Finished) };
                        policy[changed] += 1;
                        policy[changed + 1..].fill(0);
                        self.solve(policy)?;
                        return Ok(Status::Paused);
                    };
                    self.merged = solver.masses[node as usize].take();
                    self.stage = Stage::Giving(solver, at + 1);
                    if let Some(mass) = &self.merged {
                        (outcome.state, outcome.lost, outcome.item) =
                            (end.state, end.lost, self.items - 1);
                        outcome.chance =
                            WideFloat::from_rational(&mass.chance.raw()).to_f64().max(LEAST_TERM);
                        outcome.amount = mass.gain.as_ref().map_or(WideFloat::ZERO, |_| {
                            WideFloat::from_rational(&mass.mean_gain().raw())
                        });
                        self.solving_operations += 100;
                        return Ok(Status::Outcome);
                    }
                }
                _ => return Ok(Status::Finished),
            }
        }
    }

    /// The ways of the last outcome.
    pub fn mass(&self) -> Mass {
        let gain = || (!self.machine.gain.is_zero()).then(|| Fraction::of(self.exact_amount()));
        self.merged.clone().unwrap_or_else(|| Mass::new(Fraction::of(self.exact_chance()), gain()))
    }

    /// At how many different places the call has merged runs.
    pub fn positions(&self) -> usize {
        self.graph.positions()
    }

    pub fn is_merged(&self) -> bool {
        self.merged.is_some()
    }

    pub fn count(&self) -> Option<BigUint> {
        self.merged.as_ref().map_or(Some(1u8.into()), |mass| mass.ways.clone())
    }

    /// In lowest terms, unless it is so long that reducing it would take many milliseconds.
    pub fn exact_chance(&self) -> Rational {
        self.merged
            .as_ref()
            .map_or_else(|| self.machine.exact_chance(0), |mass| lowest(&mass.chance))
    }

    pub fn small_chance(&self) -> Option<(i64, i64)> {
        let Some(mass) = &self.merged else { return self.machine.small_chance(0) };
        let (above, below) =
            Some(mass.chance.raw()).filter(|_| mass.chance.bits() < 63)?.into_raw();
        above.try_into().ok().zip(below.try_into().ok())
    }

    pub fn exact_amount(&self) -> Rational {
        self.merged.as_ref().map_or_else(
            || self.machine.heap.rational(self.machine.gain),
            |mass| lowest(&mass.mean_gain()),
        )
    }

    pub fn operations(&self) -> usize {
        self.machine.heap.operations + self.solving_operations
    }

    /// Adds to a rising list the lines that drew the last outcome or, with no draw, that returned it.
    pub fn add_lines(&self, lines: &mut Vec<u32>) {
        if self.merged.is_some() {
            return self.graph.lines.iter().for_each(|&line| add_line(lines, line));
        }
        let returned = self.machine.draws().next().is_none().then(|| self.machine.last_location());
        for location in self.machine.draws().chain(returned) {
            (location.line..=location.end_line).for_each(|line| add_line(lines, line));
        }
    }

    pub fn item_name(&self) -> Option<String> {
        if self.merged.is_some() {
            return self.item_name.clone();
        }
        Some(name_of_item(&self.machine, self.machine.decision_at(0)?.0))
    }
}

fn lowest(number: &Fraction) -> Rational {
    if number.bits() > limits::BITS as u64 { number.raw() } else { number.rational() }
}

/// A string has no quotes.
fn name_of_item(machine: &Machine, item: Value) -> String {
    let heap = &machine.heap;
    heap.text(item)
        .map_or_else(|| heap.quote(item), |text| heatwalk_base::Excerpt(&text).to_string())
}

fn add_line(lines: &mut Vec<u32>, line: u32) {
    if let Err(at) = lines.binary_search(&line) {
        lines.insert(at, line);
    }
}
