//! Runs compiled code down every way that its draws can go.
//!
//! At a draw the machine saves its registers and marks the heap. When the function returns, it goes
//! back to the last draw that has an outcome left, so no part of a move is run twice.

use std::sync::Arc;

use heatwalk_base::{
    Location,
    number::{LEAST_TERM, Rational},
};
use num_bigint::BigInt;

use super::{
    Draw, DrawKind, Heap, Value, draws::read_iterators, generators::Resumed, heap::Mark, quick,
};
use crate::{
    Excess, Mistake, ModelError,
    code::{Address, Code, Instruction, Operands, Register, TIME},
    error::Checked,
    limits,
    syntax::ast::Arithmetic,
};

/// How far the machine has come.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Progress {
    /// The function has returned, on one way through its draws. See [`Machine::returned`].
    Returned,
    /// It is in the middle of long work.
    Paused,
    /// Every way has been followed.
    Finished,
}

/// What a function may do besides computing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Effects {
    None,
    Draws,
    /// Draws, a decision and gains.
    Move,
}

/// Where a function is running.
#[derive(Debug, Clone, Copy, Default)]
struct Position {
    next: Address,
    /// The address after its last instruction.
    end: Address,
    /// Its registers are those of the stack from `base` up to `top`.
    base: u32,
    top: u32,
}

/// A function that waits for one that it has called, or for a generator.
#[derive(Debug, Clone, Copy)]
struct Caller {
    position: Position,
    result: Register,
}

/// All that is needed to go back to a draw.
#[derive(Debug, Clone, Copy)]
struct Fork {
    draw: Draw,
    resume: Caller,
    heap: Mark,
    /// Where its registers and callers begin among those that are saved.
    saved_registers: u32,
    saved_callers: u32,
    /// The bits of the long weights of this draw and those before it, which an exact chance multiplies.
    long_bits: u32,
    /// The most instructions that follow it outside loops and calls, which each outcome runs again.
    rerun: u32,
    chance: f64,
    gain: Value,
}

#[derive(Debug, Clone)]
pub(crate) struct Machine {
    code: Arc<Code>,
    pub heap: Heap,
    /// The fixed places, and then the registers of each function under way.
    stack: Vec<Value>,
    fixed: u32,
    /// The heap as the top level left it.
    clean: Mark,
    position: Position,
    callers: Vec<Caller>,
    forks: Vec<Fork>,
    saved_registers: Vec<Value>,
    saved_callers: Vec<Caller>,
    arguments: Vec<Value>,
    effects: Effects,
    has_returned: bool,
    /// The places on the stack of the value that was returned, and of the first that a call may change.
    returned: usize,
    changeable: u32,
    outcomes: usize,
    /// The chance of the way that is being followed. It is never 0.
    pub chance: f64,
    /// The sum of its gains.
    pub gain: Value,
}

#[inline(always)]
pub(super) fn place(register: Register, base: u32) -> usize {
    (if register < 0 { !register as u32 } else { base + register as u32 }) as usize
}

impl Machine {
    /// `fixed` has the first value of each fixed place.
    pub fn new(code: Code, mut heap: Heap, fixed: Vec<Value>) -> Self {
        Self {
            code: Arc::new(code),
            clean: heap.mark(),
            heap,
            fixed: fixed.len() as u32,
            stack: fixed,
            position: Position::default(),
            callers: Vec::new(),
            forks: Vec::new(),
            saved_registers: Vec::new(),
            saved_callers: Vec::new(),
            arguments: Vec::new(),
            effects: Effects::None,
            has_returned: false,
            returned: 0,
            changeable: 0,
            outcomes: 0,
            chance: 1.0,
            gain: Value::Int(0),
        }
    }

    /// Runs the top level, whose values then stay as they are.
    pub fn run_top_level(&mut self) -> Checked<()> {
        self.begin(self.code.functions.len() as u16 - 1, &[], Effects::None, None);
        while let Progress::Paused = self.advance()? {}
        self.heap.freeze();
        self.clean = self.heap.mark();
        Ok(())
    }

    /// The value in a fixed place.
    pub fn fixed(&self, register: Register) -> Value {
        self.stack[place(register, 0)]
    }

    /// Forgets the last call, and gives the code, the heap and the fixed places as the top level left them.
    pub(super) fn after_top_level(&mut self) -> (&Code, &mut Heap, &[Value]) {
        self.reset_heap();
        (&self.code, &mut self.heap, &self.stack[..self.fixed as usize])
    }

    #[inline(always)]
    fn reset_heap(&mut self) {
        self.heap.go_back(self.clean);
        self.heap.operations = 0;
        self.heap.start_slice();
    }

    /// Forgets the last call, and starts another. `time` is the value of `t`.
    #[inline(always)]
    pub fn begin(&mut self, function: u16, arguments: &[i64], effects: Effects, time: Option<u32>) {
        self.reset_heap();
        self.callers.clear();
        self.forks.clear();
        self.saved_registers.clear();
        self.saved_callers.clear();
        (self.effects, self.has_returned, self.outcomes) = (effects, false, 0);
        (self.chance, self.gain) = (1.0, Value::Int(0));
        self.stack[place(TIME, 0)] = time.map_or(Value::Unbound, |time| Value::Int(time.into()));
        self.changeable = self.fixed + self.code.functions[usize::from(function)].steady;
        self.position = self.open_frame(function, self.fixed, arguments.len() as u32);
        let mut at = 0;
        while at < arguments.len() {
            self.stack[self.fixed as usize + at] = Value::Int(arguments[at]);
            at += 1;
        }
    }

    /// Goes on to the next return. Its value, `chance` and `gain` hold until the next call.
    #[inline(always)]
    pub fn advance(&mut self) -> Checked<Progress> {
        if self.has_returned && !self.backtrack() {
            return Ok(Progress::Finished);
        }
        self.run().map_err(|error| self.locate(error))
    }

    #[cold]
    fn locate(&self, mut error: Box<ModelError>) -> Box<ModelError> {
        error.location = Some(self.last_location());
        if let Mistake::Over(_, excess @ Excess::Operations) = &mut error.mistake {
            let waiting = self.callers.iter().map(|caller| caller.position);
            let is_endless = |Position { next, .. }| {
                self.code.endless_loops.iter().any(|own| own.contains(&next.saturating_sub(1)))
            };
            if waiting.chain([self.position]).any(is_endless) {
                *excess = Excess::EndlessLoop;
            }
        }
        error
    }

    #[inline(always)]
    pub fn returned(&self) -> &Value {
        &self.stack[self.returned]
    }

    /// The source of the instruction that ran last: after a return, that of the `return`.
    pub fn last_location(&self) -> Location {
        self.code.locations[self.position.next.saturating_sub(1) as usize]
    }

    /// The draws made on the way that is being followed, each with its source and what it gave.
    pub fn draws(&self) -> impl Iterator<Item = (Draw, Location, Value)> {
        self.forks.iter().map(|Fork { draw, resume, .. }| {
            (*draw, self.code.locations[resume.position.next as usize - 1], draw.item)
        })
    }

    /// The item that the decision took on this way, if there was one.
    pub fn decision(&self) -> Option<Value> {
        let draw = &self.forks.first()?.draw;
        matches!(draw.kind, DrawKind::Decision).then_some(draw.item)
    }

    /// The place of the item that the decision took on this way, or 0 if there was no decision.
    #[inline(always)]
    pub fn decided_item(&self) -> u32 {
        match self.forks.first() {
            Some(Fork { draw, .. }) if matches!(draw.kind, DrawKind::Decision) => draw.at as u32,
            _ => 0,
        }
    }

    /// The chance as two small integers, not in lowest terms, if every weight is one.
    pub fn small_chance(&self) -> Option<(i64, i64)> {
        self.forks.iter().try_fold((1i64, 1i64), |(above, below), fork| {
            let (weight, total) = fork.draw.small_chance()?;
            above.checked_mul(weight).zip(below.checked_mul(total))
        })
    }

    /// In lowest terms, unless it is so long that reducing it would take many milliseconds.
    pub fn exact_chance(&self) -> Rational {
        let (mut above, mut below) = (BigInt::from(1), BigInt::from(1));
        for fork in &self.forks {
            let chance = fork.draw.exact_chance(&self.heap);
            (above, below) = (above * chance.numer(), below * chance.denom());
        }
        if below.bits() > limits::BITS as u64 {
            Rational::new_raw(above, below)
        } else {
            Rational::new(above, below)
        }
    }

    /// Makes room for a function's registers from `base` on, and clears its variables after the
    /// first `arguments`.
    #[inline(always)]
    fn open_frame(&mut self, function: u16, base: u32, arguments: u32) -> Position {
        let function = &self.code.functions[usize::from(function)];
        let top = base + function.registers;
        if self.stack.len() < top as usize {
            self.stack.resize(top as usize, Value::Unbound);
        }
        let mut variable = arguments;
        while variable < function.variables {
            self.stack[(base + variable) as usize] = Value::Unbound;
            variable += 1;
        }
        self.heap.operations += function.len as usize;
        Position { next: function.start, end: function.start + function.len, base, top }
    }

    #[inline(always)]
    fn read(&self, register: Register) -> Value {
        self.stack[place(register, self.position.base)]
    }

    #[inline(always)]
    fn write(&mut self, register: Register, value: Value) {
        self.stack[place(register, self.position.base)] = value;
    }

    #[inline(always)]
    fn operand(&self, operands: Operands, at: u32) -> Register {
        self.code.operands[(operands.start + at) as usize]
    }

    #[inline(always)]
    fn store(&mut self, items: Operands) -> Checked<super::value::Span> {
        self.heap.count_operations(1)?;
        let span = self.heap.make_room(items.len.into())?;
        let mut at = 0;
        while at < items.len {
            self.heap.push(&self.stack[place(self.operand(items, at), self.position.base)]);
            at += 1;
        }
        Ok(span)
    }

    #[inline(never)]
    fn run(&mut self) -> Checked<Progress> {
        loop {
            if self.heap.is_pause_due() {
                self.heap.start_slice();
                return Ok(Progress::Paused);
            }
            let Position { next, base, .. } = self.position;
            let here = quick::run(&self.code, &mut self.stack, &mut self.heap, next, base);
            self.position.next = here + 1;
            match self.code.instructions[here as usize] {
                Instruction::Return { value } => {
                    let Some(caller) = self.callers.pop() else { return self.finish_way(value) };
                    let value = self.read(value);
                    self.position = caller.position;
                    self.write(caller.result, value);
                }
                Instruction::Tuple { to, items } => {
                    let items = self.store(items)?;
                    self.write(to, Value::Tuple(items));
                }
                Instruction::Draw { kind, live, to, first, second } => {
                    if let Err(stop) = self.fork(kind, live, to, first, second) {
                        self.run_awaited(stop)?
                    }
                }
                Instruction::Gain { amount } => self.add_gain(self.read(amount))?,
                _ => {
                    if let Err(stop) = self.run_in_full(here) {
                        self.run_awaited(stop)?
                    }
                }
            }
        }
    }

    /// Starts on the generator that the last instruction has stopped for, after which that
    /// instruction runs again. Any other stop is an error.
    #[inline(never)]
    fn run_awaited(&mut self, stop: Box<ModelError>) -> Checked<()> {
        let awaited = self.heap.awaited.take().filter(|_| stop.mistake == Mistake::BusyGenerator);
        let generator = awaited.ok_or(stop)?;
        self.check_depth()?;
        let Resumed { next, end, registers } = self.heap.resume(generator)?;
        self.heap.count_operations((end - next + 2 * registers.len) as usize)?;
        let (base, top) = (self.position.top, self.position.top + registers.len);
        if self.stack.len() < top as usize {
            self.stack.resize(top as usize, Value::Unbound);
        }
        self.stack[base as usize..top as usize].copy_from_slice(self.heap.values(registers));
        self.stack[base as usize] = Value::Iterator(generator);
        let position = Position { next: self.position.next - 1, ..self.position };
        self.callers.push(Caller { position, result: 0 });
        self.position = Position { next, end, base, top };
        Ok(())
    }

    fn yield_item(&mut self, item: Value) -> Checked<()> {
        let Position { next, base, top, .. } = self.position;
        self.heap.suspend(&self.stack[base as usize..top as usize], next, item)?;
        self.position = self.callers.pop().map_or(self.position, |caller| caller.position);
        Ok(())
    }

    /// Runs one instruction, on values of any type.
    #[inline(never)]
    fn run_in_full(&mut self, here: Address) -> Checked<()> {
        self.heap.count_operations(2)?;
        let (to, value) = match self.code.instructions[here as usize] {
            Instruction::Binary { operator, to, left, right } => {
                (to, self.heap.binary(operator, self.read(left), self.read(right))?)
            }
            Instruction::Update { operator, to, left, right } => {
                (to, self.heap.update(operator, self.read(left), self.read(right))?)
            }
            Instruction::Compare { comparison, to, left, right } => (
                to,
                Value::Bool(self.heap.compare(comparison, self.read(left), self.read(right))?),
            ),
            Instruction::Extreme { better, to, left, right } => {
                let (left, right) = (self.read(left), self.read(right));
                (to, if self.heap.order(right, left)? == better { right } else { left })
            }
            Instruction::Unary { operator, to, operand } => {
                (to, self.heap.unary(operator, self.read(operand))?)
            }
            Instruction::List { to, items } => {
                (to, self.store(items).and_then(|items| self.heap.list(items))?)
            }
            Instruction::Dict { to } => (to, self.heap.dict()?),
            Instruction::Index { to, container, index } => {
                (to, self.heap.index(self.read(container), self.read(index))?)
            }
            Instruction::Builtin { to, function, arguments } => {
                (to, self.call_builtin(function, arguments)?)
            }
            Instruction::Next { to, items, exit } => {
                let Some(item) = self.next_turn(items)? else { return self.jump_if(true, exit) };
                (to, item)
            }
            Instruction::JumpIf { truth, value, target } => {
                return self.jump_if(self.heap.is_true(self.read(value)) == truth, target);
            }
            Instruction::JumpIfCompare { truth, comparison, left, right, target } => {
                let holds = self.heap.compare(comparison, self.read(left), self.read(right))?;
                return self.jump_if(holds == truth, target);
            }
            Instruction::Repeat { target } => {
                self.heap.count_operations((here + 1 - target) as usize)?;
                return self.jump_if(true, target);
            }
            Instruction::Call { to, function, arguments } => {
                return self.call(to, function, arguments);
            }
            Instruction::Yield { item } => return self.yield_item(self.read(item)),
            Instruction::CheckBound { mistake, .. } => {
                return Err(self.code.mistakes[mistake as usize].clone().into());
            }
            Instruction::Unpack { value, targets } => {
                return self.unpack(self.read(value), targets);
            }
            Instruction::SetIndex { container, index, value } => {
                return self.heap.set_index(
                    self.read(container),
                    self.read(index),
                    self.read(value),
                );
            }
            // These have run before they come here.
            Instruction::Copy { .. }
            | Instruction::Jump { .. }
            | Instruction::Return { .. }
            | Instruction::Tuple { .. }
            | Instruction::Draw { .. }
            | Instruction::Gain { .. } => return Ok(()),
        };
        self.write(to, value);
        Ok(())
    }

    fn jump_if(&mut self, is_taken: bool, target: Address) -> Checked<()> {
        if is_taken {
            self.position.next = target;
        }
        Ok(())
    }

    /// The next item of a `for`.
    fn next_turn(&mut self, items: Register) -> Checked<Option<Value>> {
        // Only an iterator notices that a dict has grown.
        if let dict @ Value::Dict(_) = self.read(items) {
            let keys = self.heap.iterate("for", dict)?;
            self.write(items, keys);
        }
        let turn = self.read(items + 1).small_int().unwrap_or(0);
        self.write(items + 1, Value::Int(turn + 1));
        self.heap.next_item(self.read(items), turn)
    }

    #[inline(always)]
    fn check_depth(&self) -> Checked<()> {
        if self.callers.len() >= limits::RECURSION || self.position.top as usize > limits::ITEMS {
            return Err(Excess::Recursion.over(limits::RECURSION).into());
        }
        Ok(())
    }

    fn call(&mut self, to: Register, function: u16, arguments: Operands) -> Checked<()> {
        self.heap.count_operations(2 + arguments.len as usize)?;
        self.check_depth()?;
        let callee = self.open_frame(function, self.position.top, arguments.len);
        for at in 0..arguments.len {
            self.stack[(callee.base + at) as usize] = self.read(self.operand(arguments, at));
        }
        self.callers.push(Caller { position: self.position, result: to });
        self.position = callee;
        Ok(())
    }

    fn call_builtin(&mut self, function: u16, arguments: Operands) -> Checked<Value> {
        self.arguments.clear();
        for at in 0..arguments.len {
            self.arguments.push(self.read(self.operand(arguments, at)));
        }
        self.heap.count_operations(arguments.len as usize)?;
        self.code.builtins[usize::from(function)](&mut self.heap, &self.arguments)
    }

    fn unpack(&mut self, value: Value, targets: Operands) -> Checked<()> {
        let items = self.heap.all_items("a, b =", value)?;
        if items.len != targets.len {
            return Err(Mistake::Unpack(items.len, targets.len).into());
        }
        for at in 0..items.len {
            self.write(self.operand(targets, at), self.heap.get(items.start + at));
        }
        Ok(())
    }

    #[inline(always)]
    fn add_gain(&mut self, amount: Value) -> Checked<()> {
        if self.effects != Effects::Move {
            return Err(Mistake::OnlyInStep("gain").into());
        }
        self.heap.count_operations(1)?;
        if let (Value::Int(0), Value::Int(amount)) = (self.gain, amount) {
            self.gain = Value::Int(amount);
            return Ok(());
        }
        self.gain = match self.gain {
            _ if !amount.is_number() => return Err(self.heap.wrong_type("gain", &[amount]).into()),
            Value::Int(0) => amount,
            so_far => self.heap.calculate(Arithmetic::Add, so_far, amount)?,
        };
        Ok(())
    }

    #[inline(always)]
    fn finish_way(&mut self, value: Register) -> Checked<Progress> {
        (self.has_returned, self.returned) = (true, place(value, self.position.base));
        self.outcomes += 1;
        if self.outcomes > limits::OUTCOMES {
            return Err(Excess::Outcomes.over(limits::OUTCOMES).into());
        }
        self.heap.count_operations(2)?;
        Ok(Progress::Returned)
    }

    /// Starts a draw, and takes its first outcome.
    #[inline(never)]
    fn fork(
        &mut self,
        kind: DrawKind,
        live: u16,
        to: Register,
        first: Register,
        second: Register,
    ) -> Checked<()> {
        match (kind, self.effects) {
            (DrawKind::Decision, Effects::None | Effects::Draws) => {
                return Err(Mistake::OnlyInStep("best, worst").into());
            }
            (DrawKind::Decision, _) if !self.forks.is_empty() => {
                return Err(Mistake::Decision.into());
            }
            (_, Effects::None) => return Err(Mistake::DrawOutsideMove.into()),
            _ if self.forks.len() >= limits::DRAWS
                || self.saved_registers.len() > limits::ITEMS =>
            {
                return Err(Excess::Draws.over(limits::DRAWS).into());
            }
            _ => {}
        }
        let (mut first, mut second) = (self.read(first), self.read(second));
        if matches!((first, second), (Value::Iterator(_), _) | (_, Value::Iterator(_))) {
            (first, second) = read_iterators(&mut self.heap, first, second)?;
        }
        let (saved_registers, saved_callers) =
            (self.saved_registers.len(), self.saved_callers.len());
        let mut at = self.changeable;
        while at < self.position.base + u32::from(live) {
            self.stack[at as usize].push_to(&mut self.saved_registers);
            at += 1;
        }
        let mut rerun = self.position.end - self.position.next;
        for caller in &self.callers {
            self.saved_callers.push(*caller);
            rerun += caller.position.end - caller.position.next;
        }
        self.heap.operations += 10 + (at - self.changeable) as usize + self.callers.len();
        let long_bits = self.forks.last().map_or(0, |fork| fork.long_bits);
        // It is filled in where it lies, since wasm copies a value of this size by a slow call.
        self.forks.push(Fork {
            draw: Draw::unstarted(kind),
            resume: Caller { position: self.position, result: to },
            heap: Mark::default(),
            saved_registers: saved_registers as u32,
            saved_callers: saved_callers as u32,
            long_bits,
            rerun,
            chance: self.chance,
            gain: Value::Int(0),
        });
        let last = self.forks.len() - 1;
        let fork = &mut self.forks[last];
        self.gain.copy_to(&mut fork.gain);
        fork.draw.start(&mut self.heap, first, second)?;
        fork.heap = self.heap.mark();
        fork.long_bits += fork.draw.long_bits(&self.heap);
        if fork.long_bits > limits::TOTAL_BITS as u32 {
            return Err(Excess::Bits.over(limits::TOTAL_BITS).into());
        }
        self.chance = times(self.chance, fork.draw.chance(&mut self.heap));
        fork.draw.item.copy_to(&mut self.stack[place(to, self.position.base)]);
        Ok(())
    }

    /// Goes back to the last draw that has another outcome, and takes that. False if none has.
    #[inline(always)]
    fn backtrack(&mut self) -> bool {
        let fork = loop {
            match self.forks.last_mut() {
                None => return false,
                Some(fork) if fork.draw.has_more() => break fork,
                Some(fork) => {
                    self.saved_registers.truncate(fork.saved_registers as usize);
                    self.saved_callers.truncate(fork.saved_callers as usize);
                    self.forks.truncate(self.forks.len() - 1);
                }
            }
        };
        self.heap.go_back(fork.heap);
        fork.draw.advance(&self.heap);
        let (mut from, mut to) = (fork.saved_registers as usize, self.changeable as usize);
        while from < self.saved_registers.len() {
            self.saved_registers[from].copy_to(&mut self.stack[to]);
            (from, to) = (from + 1, to + 1);
        }
        if self.saved_callers.len() > fork.saved_callers as usize {
            self.callers.extend_from_slice(&self.saved_callers[fork.saved_callers as usize..]);
        }
        self.heap.operations +=
            to - self.changeable as usize + self.callers.len() + fork.rerun as usize;
        (self.position, self.has_returned) = (fork.resume.position, false);
        fork.gain.copy_to(&mut self.gain);
        self.chance = times(fork.chance, fork.draw.chance(&mut self.heap));
        fork.draw.item.copy_to(&mut self.stack[place(fork.resume.result, self.position.base)]);
        true
    }
}

/// A product of chances that stays positive.
#[inline(always)]
fn times(a: f64, b: f64) -> f64 {
    let product = a * b;
    if product < LEAST_TERM { LEAST_TERM } else { product }
}
