//! A model as the rules of a graph, by its unrolled functions where they serve, and else by the simulator, whose
//! moves may then be `known` for other states.

mod known;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use heatwalk_base::{Result, number::Rational};
use heatwalk_process::{
    Ask,
    rules::{
        Batch, Block, Call, Outcome, Rules, Scoring, ShortOutcome, State, Status, copy_state,
        has_codes,
    },
};

use known::KnownMoves;
use num_bigint::BigUint;

use super::{
    Script, Simulator,
    runtime::{Program, Returns, unroll},
    steps::Moves,
};

pub(crate) struct UnrolledRules {
    simulator: Simulator<Moves>,
    /// Of `step`, `done` and `score`. One that has given up is dropped, so that no work is wasted twice.
    programs: [Option<Program>; 3],
    width: usize,
    /// The ways of the call under way come first.
    ways: Vec<ShortOutcome>,
    /// None while the simulator has the call.
    progress: Option<Progress>,
    known: Option<KnownMoves>,
    /// The state that the move under way is from.
    from: State,
}

struct Progress {
    /// How many ways have been given out, and how many there are.
    given: usize,
    count: usize,
    operations: usize,
    /// Of the last way: how many of its states are yet to be given out, and the level of the last block that was.
    left: i64,
    level: u8,
}

/// Which of the programs makes a call, and the time that it is given.
fn program_of(call: Call) -> Option<(usize, u32)> {
    match call {
        Call::Move { time } => Some((0, time)),
        Call::Done => Some((1, 0)),
        Call::Score => Some((2, 0)),
        Call::Start | Call::Place | Call::Label | Call::Ground => None,
    }
}

impl UnrolledRules {
    pub fn new(model: Rc<Script>) -> Self {
        let (mut simulator, width) =
            (Simulator::new(model.clone(), Moves::new(model.clone())), model.variables.len());
        let own = model.functions();
        let functions = [
            (Some(own.step), Returns::State),
            (own.done, Returns::Truth),
            (own.score, Returns::Number),
        ];
        let mut programs = functions.map(|(function, returns)| {
            unroll(
                &mut simulator.ways.machine,
                function.filter(|_| own.is_of_numbers)?,
                width,
                returns,
            )
        });
        if let Some(step) = &mut programs[0] {
            step.has_ranges = model.objective.is_none() && !model.reads_time;
        }
        let (known, from) = (own.shifts.clone().map(KnownMoves::new), State::default());
        Self { simulator, programs, width, ways: Vec::new(), progress: None, known, from }
    }

    /// The last outcome, unless it was the simulator's.
    fn last_way(&self) -> Option<&ShortOutcome> {
        self.progress.as_ref().map(|progress| &self.ways[progress.given - 1])
    }

    /// The call is one that no program has taken.
    fn begin_otherwise(&mut self, call: Call, state: &[i64]) {
        if let Some(known) = &mut self.known {
            known.forget_call();
            let is_move = matches!(call, Call::Move { .. }) && !has_codes(state);
            let count = is_move.then(|| known.look_up(state, &mut self.ways)).flatten();
            let count = count.filter(|&count| {
                !self.ways[..count].iter().any(|way| has_codes(&way.state[..self.width]))
            });
            if let Some(count) = count {
                return self.give(count, 20 + 8 * count);
            }
        }
        self.progress = None;
        self.simulator.begin(call, state);
    }

    /// Starts on so many of the ways, which took so many operations.
    fn give(&mut self, count: usize, operations: usize) {
        self.progress = Some(Progress { given: 0, count, operations, left: 0, level: 0 });
    }

    /// Makes an outcome the next block of its way's states, and gives that block's level.
    #[inline(never)]
    fn next_block(way: &ShortOutcome, from: &[i64], left: &mut i64, outcome: &mut Outcome) -> u8 {
        let at = usize::from(way.variable);
        let first = way.state[at] + (way.length - *left);
        let is_in_line =
            (0..from.len()).all(|other| other == at || way.state[other] == from[other]);
        // The state that the move is from is a block by itself.
        let room = match from[at].checked_sub(first) {
            Some(distance @ 0..) if is_in_line => distance.clamp(1, *left),
            _ => *left,
        };
        let level = room.ilog2().min(first.trailing_zeros()) as u8;
        *left -= 1 << level;
        (outcome.state[at], outcome.chance) = (first, way.chance * f64::from(1u32 << level));
        outcome.block = Block { variable: way.variable, level };
        level
    }
}

impl Rules for UnrolledRules {
    fn variables(&self) -> &[String] {
        self.simulator.variables()
    }

    fn reads_time(&self) -> bool {
        self.simulator.reads_time()
    }

    fn has_decisions(&self) -> bool {
        self.simulator.has_decisions()
    }

    fn has_done(&self) -> bool {
        self.simulator.has_done()
    }

    fn scoring(&self, ask: Ask) -> Scoring {
        self.simulator.scoring(ask)
    }

    fn begin(&mut self, call: Call, state: &[i64]) {
        copy_state(state, &mut self.from);
        if let Some((place, time)) = program_of(call).filter(|_| !has_codes(state))
            && let Some(program) = &mut self.programs[place]
        {
            match program.run(&self.simulator.ways.machine.heap, state, time, &mut self.ways) {
                Some((count, operations)) => return self.give(count, operations),
                None => self.programs[place] = None,
            }
        }
        self.begin_otherwise(call, state);
    }

    fn batch(&mut self, call: Call, states: &[State], batch: &mut Batch) {
        batch.clear();
        if let Some((place, time)) = program_of(call)
            && let Some(program) = &mut self.programs[place]
        {
            program.run_all(&self.simulator.ways.machine.heap, states, self.width, time, batch);
        }
    }

    fn next(&mut self, outcome: &mut Outcome) -> Result<Status> {
        outcome.block = Block::default();
        let Some(progress) = &mut self.progress else {
            let status = self.simulator.next(outcome)?;
            if let Some(known) = self.known.as_mut().filter(|_| status != Status::Paused) {
                known.learn((status == Status::Outcome).then_some(outcome), &self.simulator);
            }
            return Ok(status);
        };
        if progress.left == 0 {
            if progress.given == progress.count {
                return Ok(Status::Finished);
            }
            (progress.left, progress.given) =
                (self.ways[progress.given].length, progress.given + 1);
        }
        let way = &self.ways[progress.given - 1];
        copy_state(&way.state[..self.width], &mut outcome.state);
        (outcome.lost, outcome.item, outcome.chance) = (way.lost, way.item, way.chance);
        outcome.amount = way.float_amount();
        if way.length == 1 {
            (progress.left, progress.level) = (0, 0);
        } else {
            progress.level =
                Self::next_block(way, &self.from[..self.width], &mut progress.left, outcome);
            progress.operations += 10;
        }
        Ok(Status::Outcome)
    }

    fn exact_chance(&self) -> Rational {
        match self.small_chance().filter(|_| self.progress.is_some()) {
            Some((above, below)) => Rational::new(above.into(), below.into()),
            None => self.simulator.exact_chance(),
        }
    }

    fn small_chance(&self) -> Option<(i64, i64)> {
        match self.last_way().zip(self.progress.as_ref()) {
            // No chance is above 1, so it cannot overflow.
            Some((way, progress)) => Some((way.fraction.0 << progress.level, way.fraction.1)),
            None => self.simulator.small_chance(),
        }
    }

    fn repeats(&mut self, from: &[i64], to: &[i64]) -> u64 {
        let (heap, [step, done, _]) = (&self.simulator.ways.machine.heap, &mut self.programs);
        let mut follow = || {
            let change: Vec<_> = to
                .iter()
                .zip(from)
                .map(|(to, from)| to.checked_sub(*from))
                .collect::<Option<_>>()?;
            let (length, ways) = step
                .as_mut()
                .filter(|_| !has_codes(from) && !has_codes(to))?
                .along(heap, from, &change)?;
            let width = from.len();
            ways.iter().find(|(way, slopes)| {
                !way.lost && way.state[..width] == *to && slopes[..width] == change
            })?;
            if !self.simulator.has_done() {
                return Some(length);
            }
            Some(done.as_mut()?.along(heap, from, &change)?.0.min(length))
        };
        follow().unwrap_or(0) as u64
    }

    fn exact_amount(&self) -> Rational {
        match self.last_way() {
            Some(&ShortOutcome { amount: (above, below), .. }) => {
                Rational::new_raw(above.into(), below.into())
            }
            None => self.simulator.exact_amount(),
        }
    }

    fn ways(&self) -> Option<BigUint> {
        self.last_way().map_or_else(|| self.simulator.ways(), |way| Some(way.ways.into()))
    }

    fn is_merged(&self) -> bool {
        self.last_way().map_or_else(|| self.simulator.is_merged(), |way| way.ways > 1)
    }

    fn operations(&self) -> usize {
        self.progress.as_ref().map_or_else(|| self.simulator.operations(), |own| own.operations)
    }
}
