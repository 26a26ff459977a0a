//! What is known of a value while its function is unrolled, and operations on that.
//!
//! An operation on constants is done at once, and any other adds a step. None means that no step can do it.

use std::rc::Rc;

use super::{
    program::{FIRST_CONSTANT, Part, Slot, Step},
    unroller::{Path, Unroller},
};
use crate::{
    error::Checked,
    runtime::Value,
    syntax::ast::{Arithmetic, Comparison},
};

/// The most items of a sequence that are followed one by one.
const ITEMS: i64 = 64;

#[derive(Debug, Clone)]
pub(super) enum Term {
    Constant(Value),
    /// An `int` or a `bool`. No step can tell those apart.
    Integer(Slot),
    /// A whole number that may be a `float`, so that it cannot be an index or a count.
    Whole(Slot),
    /// One integer divided by another, which only `flip` can take.
    Quotient(Slot, Slot),
    /// A tuple or a list.
    Sequence(Rc<[Term]>),
}

impl Term {
    pub const fn whole(number: i64) -> Self {
        Self::Constant(Value::Int(number))
    }

    /// The result of an operation on constants. A new container is refused, since it could be changed.
    pub fn folded(result: Checked<Value>) -> Option<Self> {
        match result.ok()? {
            value @ (Value::None | Value::Range(_)) => Some(Self::Constant(value)),
            value => (value.is_number() || value.is_string()).then_some(Self::Constant(value)),
        }
    }

    pub fn constant(&self) -> Option<Value> {
        if let Self::Constant(value) = *self { Some(value) } else { None }
    }

    pub fn may_be_float(&self) -> bool {
        matches!(self, Self::Whole(_)) || self.constant().is_some_and(Value::is_float)
    }

    /// The same result of a step, as a `float` if one of its operands may be.
    pub fn like(self, operands: [&Self; 2]) -> Self {
        match self {
            Self::Integer(slot) if operands.into_iter().any(Self::may_be_float) => {
                Self::Whole(slot)
            }
            _ => self,
        }
    }
}

impl Unroller<'_> {
    /// Where a whole number is. A constant is given a slot when it is first needed.
    pub(super) fn slot(&mut self, term: &Term) -> Option<Slot> {
        if let Term::Integer(slot) | Term::Whole(slot) = *term {
            return Some(slot);
        }
        let number = term.constant()?.small_whole()?;
        let constants = &mut self.program.slots[FIRST_CONSTANT as usize..];
        let known = constants[..self.constants].iter().position(|&other| other == number);
        let at = known.unwrap_or(self.constants);
        *constants.get_mut(at)? = number;
        self.constants = self.constants.max(at + 1);
        Some(FIRST_CONSTANT + at as Slot)
    }

    /// Adds a step that writes a new slot, and gives that slot.
    fn write_slot(&mut self, path: &mut Path, step: impl FnOnce(Slot) -> Step) -> Option<Slot> {
        let to = path.new_slot()?;
        self.emit(step(to));
        Some(to)
    }

    /// The same, where the slot holds an integer.
    pub(super) fn compute(
        &mut self,
        path: &mut Path,
        step: impl FnOnce(Slot) -> Step,
    ) -> Option<Term> {
        self.write_slot(path, step).map(Term::Integer)
    }

    pub(super) fn arithmetic(
        &mut self,
        path: &mut Path,
        operator: Arithmetic,
        left: &Term,
        right: &Term,
    ) -> Option<Term> {
        if let Some((left, right)) = left.constant().zip(right.constant()) {
            return Term::folded(self.heap.binary(operator, left, right));
        }
        let operands = [left, right];
        if operator.is_bitwise() && operands.into_iter().any(Term::may_be_float) {
            return None;
        }
        let [left, right, zero] = [self.slot(left)?, self.slot(right)?, self.zero()?];
        let result = match operator {
            Arithmetic::Add | Arithmetic::Subtract if right == zero => Some(Term::Integer(left)),
            Arithmetic::Add if left == zero => Some(Term::Integer(right)),
            Arithmetic::Add => self.compute(path, |to| Step::Add { to, left, right }),
            Arithmetic::Divide => {
                let is_positive = self.emit_jump_if(Comparison::Less, zero, right);
                self.emit(Step::GiveUp);
                self.land(is_positive);
                Some(Term::Quotient(left, right))
            }
            _ => self.compute(path, |to| Step::Arithmetic { operator, to, left, right }),
        };
        Some(result?.like(operands))
    }

    pub(super) fn zero(&mut self) -> Option<Slot> {
        self.slot(&Term::whole(0))
    }

    pub(super) fn compare(
        &mut self,
        path: &mut Path,
        comparison: Comparison,
        left: &Term,
        right: &Term,
    ) -> Option<Term> {
        if let Some((left, right)) = left.constant().zip(right.constant()) {
            return Term::folded(self.heap.compare(comparison, left, right).map(Value::Bool));
        }
        let [left, right] = [self.slot(left)?, self.slot(right)?];
        self.compute(path, |to| Step::Compare { comparison, to, left, right })
    }

    pub(super) fn index(
        &mut self,
        path: &mut Path,
        container: &Term,
        index: &Term,
    ) -> Option<Term> {
        match (container, index) {
            (&Term::Constant(container), &Term::Constant(index)) => {
                self.heap.index(container, index).ok().map(Term::Constant)
            }
            (Term::Sequence(items), Term::Constant(index)) => {
                items.get(usize::try_from(index.small_int()?).ok()?).cloned()
            }
            (&Term::Constant(list @ (Value::List(_) | Value::Tuple(_))), &Term::Integer(index)) => {
                let table = self.program.tables.len() as u16;
                self.program.tables.push(list);
                let mut first = (0..ITEMS).map_while(|at| self.heap.item(list, at));
                let has_fractions = first.any(|item| matches!(item, Value::Ratio(..)));
                let mut read =
                    |part| self.write_slot(path, |to| Step::Index { part, to, index, table });
                Some(match has_fractions {
                    true => Term::Quotient(read(Part::Numerator)?, read(Part::Denominator)?),
                    false => Term::Integer(read(Part::Integer)?),
                })
            }
            _ => None,
        }
    }

    pub(super) fn items(&mut self, sequence: &Term) -> Option<Rc<[Term]>> {
        if let Term::Sequence(items) = sequence {
            return Some(items.clone());
        }
        let sequence = sequence.constant()?;
        let count = self.heap.len(sequence).filter(|&count| count <= ITEMS)?;
        self.heap.operations += count as usize;
        (0..count).map(|at| self.heap.item(sequence, at).map(Term::Constant)).collect()
    }
}
