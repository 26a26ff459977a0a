//! Follows a function down every branch, and writes the steps that are left to do when it runs.

use std::rc::Rc;

use super::{
    program::{Ending, FIRST_CONSTANT, Program, Slot, Step, TIME_SLOT},
    terms::Term,
};
use crate::{
    code::{Address, Code, Register, TIME},
    runtime::{Heap, Machine, Value, machine::place},
    syntax::ast::Comparison,
};

/// Branches and draws inside each other, each of which takes some of the native stack.
const DEPTH: usize = 40;
/// Calls inside each other.
const CALLS: usize = 16;
/// What following one instruction or adding one step counts as. Unrolling has one slice of operations.
const OPERATIONS_EACH: usize = 10;

/// What a function gives.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Returns {
    /// The next state. Only this function may draw, gain and read `t`.
    State,
    Truth,
    Number,
}

/// All that is known on one way through the branches and draws.
#[derive(Clone)]
pub(super) struct Path {
    pub next: Address,
    /// The registers of each function under way. Those of the running one begin at `base`.
    registers: Vec<Term>,
    base: usize,
    /// For each function that waits: where it goes on, its base, and the register for the result.
    callers: Vec<(Address, usize, Register)>,
    /// A slot is written once on a path, so the next outcome of a draw has nothing to restore.
    free_slot: Slot,
    depth: usize,
    /// The sequences that are lists.
    pub lists: Vec<Rc<[Term]>>,
    pub draws: u8,
    pub item: u32,
    pub gain: Term,
}

impl Path {
    pub fn new_slot(&mut self) -> Option<Slot> {
        (self.free_slot < FIRST_CONSTANT).then(|| {
            self.free_slot += 1;
            self.free_slot - 1
        })
    }

    /// Changes an item of a list, under every name that the list has. None if some sequence may hold the list.
    pub fn set_item(&mut self, list: &Term, index: &Term, item: Term) -> Option<()> {
        let Term::Sequence(old) = list else { return None };
        let place = self.lists.iter().position(|own| Rc::ptr_eq(own, old))?;
        let is_sequence = |term: &Term| matches!(term, Term::Sequence(_));
        let mut items = old.to_vec();
        *items.get_mut(usize::try_from(index.constant()?.small_int()?).ok()?)? =
            Some(item).filter(|own| !is_sequence(own))?;
        self.lists[place] = items.into();
        for register in &mut self.registers {
            match register {
                Term::Sequence(own) if own.iter().any(is_sequence) => return None,
                Term::Sequence(own) if Rc::ptr_eq(own, old) => *own = self.lists[place].clone(),
                _ => {}
            }
        }
        Some(())
    }

    /// Only the top level writes a fixed place, so `register` is one of the function's own.
    pub fn write(&mut self, register: Register, term: Term) {
        self.registers[self.base + register as usize] = term;
    }
}

pub(super) struct Unroller<'a> {
    pub code: &'a Code,
    pub heap: &'a mut Heap,
    fixed: &'a [Value],
    pub returns: Returns,
    width: usize,
    pub program: Program,
    /// How many constants have a slot.
    pub constants: usize,
}

/// Whether a path has more instructions to follow.
pub(super) enum Flow {
    Continues,
    Ended,
}

/// None if the function has too many paths. It has `width` arguments.
pub(crate) fn unroll(
    machine: &mut Machine,
    function: u16,
    width: usize,
    returns: Returns,
) -> Option<Program> {
    let (code, heap, fixed) = machine.after_top_level();
    let program = Program::new();
    let mut unroller = Unroller { code, heap, fixed, returns, width, program, constants: 0 };
    let mut path = Path {
        next: 0,
        registers: Vec::new(),
        base: 0,
        callers: Vec::new(),
        free_slot: TIME_SLOT + 1,
        depth: 0,
        lists: Vec::new(),
        draws: 0,
        item: 0,
        gain: Term::whole(0),
    };
    unroller.enter(&mut path, function, (0..width as Slot).map(Term::Integer).collect());
    unroller.follow(&path, |_| ());
    (!unroller.heap.is_pause_due()).then_some(unroller.program)
}

impl Unroller<'_> {
    /// Follows a copy of a path to its end, after `change` has been made to it.
    pub(super) fn follow(&mut self, path: &Path, change: impl FnOnce(&mut Path)) {
        if self.heap.is_pause_due() {
            return;
        }
        self.heap.operations += path.registers.len();
        let mut path = Path { depth: path.depth + 1, ..path.clone() };
        change(&mut path);
        while path.depth < DEPTH && !self.heap.is_pause_due() {
            self.heap.operations += OPERATIONS_EACH;
            match self.instruction(&mut path) {
                Some(Flow::Continues) => {}
                Some(Flow::Ended) => return,
                None => break,
            }
        }
        self.emit(Step::GiveUp);
    }

    pub(super) fn read(&self, path: &Path, register: Register) -> Term {
        match register {
            TIME if self.returns == Returns::State => Term::Integer(TIME_SLOT),
            TIME => Term::Constant(Value::Unbound),
            ..0 => Term::Constant(self.fixed[place(register, 0)]),
            _ => path.registers[path.base + register as usize].clone(),
        }
    }

    /// Gives the new step's place.
    pub(super) fn emit(&mut self, step: Step) -> usize {
        self.heap.operations += OPERATIONS_EACH;
        self.program.steps.push(step);
        self.program.steps.len() - 1
    }

    pub(super) fn emit_jump_if(
        &mut self,
        comparison: Comparison,
        left: Slot,
        right: Slot,
    ) -> usize {
        self.emit(Step::JumpIf { comparison, left, right, target: 0 })
    }

    /// Points a jump at the next step.
    pub(super) fn land(&mut self, jump: usize) {
        let here = self.program.steps.len() as u16;
        if let Step::Jump { target }
        | Step::JumpIf { target, .. }
        | Step::Weigh { target, .. }
        | Step::Draw { end: target, .. } = &mut self.program.steps[jump]
        {
            *target = here;
        }
    }

    /// Goes to `target` if the comparison has this truth. Unless that is known now, both sides are followed.
    pub(super) fn branch(
        &mut self,
        path: &mut Path,
        (comparison, left, right): (Comparison, Term, Term),
        truth: bool,
        target: Address,
    ) -> Option<Flow> {
        let [if_true, if_false] = if truth { [target, path.next] } else { [path.next, target] };
        if let Some((left, right)) = left.constant().zip(right.constant()) {
            let holds = self.heap.compare(comparison, left, right).ok()?;
            path.next = if holds { if_true } else { if_false };
            return Some(Flow::Continues);
        }
        let [left, right] = [self.slot(&left)?, self.slot(&right)?];
        let holds = self.emit_jump_if(comparison, left, right);
        self.follow(path, |path| path.next = if_false);
        let end = self.emit(Step::Jump { target: 0 });
        self.land(holds);
        self.follow(path, |path| path.next = if_true);
        self.land(end);
        Some(Flow::Ended)
    }

    fn enter(&mut self, path: &mut Path, function: u16, arguments: Vec<Term>) {
        let function = &self.code.functions[usize::from(function)];
        self.heap.operations += function.registers as usize;
        (path.next, path.base) = (function.start, path.registers.len());
        path.registers.extend(arguments);
        let top = path.base + function.registers as usize;
        path.registers.resize(top, Term::Constant(Value::Unbound));
    }

    pub(super) fn call(
        &mut self,
        path: &mut Path,
        to: Register,
        function: u16,
        arguments: Vec<Term>,
    ) -> Option<Flow> {
        path.callers.push((path.next, path.base, to));
        self.enter(path, function, arguments);
        (path.callers.len() <= CALLS).then_some(Flow::Continues)
    }

    pub(super) fn leave(&mut self, path: &mut Path, value: Term) -> Option<Flow> {
        if let Some((next, base, to)) = path.callers.pop() {
            path.registers.truncate(path.base);
            (path.next, path.base) = (next, base);
            path.write(to, value);
            return Some(Flow::Continues);
        }
        let mut ending = Ending { item: path.item, draws: path.draws, ..Ending::default() };
        let amount = match (self.returns, value) {
            (Returns::State, value) => {
                ending.lost = value.constant() == Some(Value::None);
                if !ending.lost {
                    self.read_state(value, &mut ending.state[..self.width])?;
                    ending.width = self.width as u8;
                }
                path.gain.clone()
            }
            (Returns::Truth, Term::Constant(value)) => Term::whole(self.heap.is_true(value).into()),
            (Returns::Truth, value) => {
                self.compare(path, Comparison::NotEqual, &value, &Term::whole(0))?
            }
            (Returns::Number, value) => value,
        };
        ending.amount = self.slot(&amount)?;
        self.emit(Step::Return { ending: self.program.endings.len() as u16 });
        self.program.endings.push(ending);
        Some(Flow::Ended)
    }

    fn read_state(&mut self, value: Term, slots: &mut [Slot]) -> Option<()> {
        let items = match value {
            Term::Sequence(_) | Term::Constant(Value::Tuple(_) | Value::List(_)) => {
                self.items(&value)?
            }
            _ => [value].into(),
        };
        for (slot, item) in slots.iter_mut().zip(items.iter()) {
            *slot = self.slot(item)?;
        }
        (items.len() == slots.len()).then_some(())
    }
}
