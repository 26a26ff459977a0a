//! What each of the machine's instructions becomes.

use std::rc::Rc;

use super::{
    program::Step,
    terms::Term,
    unroller::{Flow, Path, Returns, Unroller},
};
use crate::{
    code::{Instruction, Operands, Register},
    runtime::Value,
    syntax::ast::{Arithmetic, Comparison, Unary},
};

impl Unroller<'_> {
    /// Follows a path's next instruction. None if no step can do it.
    pub(super) fn instruction(&mut self, path: &mut Path) -> Option<Flow> {
        let instruction = self.code.instructions[path.next as usize];
        path.next += 1;
        let read = |register| self.read(path, register);
        let (to, term) = match instruction {
            Instruction::Copy { to, from } => (to, read(from)),
            Instruction::Unordered { to, from } => (
                to,
                Some(read(from)).filter(|own| !matches!(own.constant(), Some(Value::Set(_))))?,
            ),
            Instruction::CheckBound { variable, .. } => {
                let is_bound = read(variable).constant() != Some(Value::Unbound);
                return is_bound.then_some(Flow::Continues);
            }
            Instruction::Unary { operator, to, operand } => {
                let operand = read(operand);
                (to, self.unary(path, operator, operand)?)
            }
            Instruction::Binary { operator, to, left, right }
            | Instruction::Update { operator, to, left, right } => {
                let (left, right) = (read(left), read(right));
                (to, self.arithmetic(path, operator, &left, &right)?)
            }
            Instruction::Compare { comparison, to, left, right } => {
                let (left, right) = (read(left), read(right));
                (to, self.compare(path, comparison, &left, &right)?)
            }
            Instruction::Extreme { better, to, left, right } => {
                let (left, right) = (read(left), read(right));
                if let Some((a, b)) = left.constant().zip(right.constant()) {
                    (to, if self.heap.order(b, a).ok()? == better { right } else { left })
                } else {
                    let operands = [&left, &right];
                    let [left, right] = [self.slot(&left)?, self.slot(&right)?];
                    let step = |to| Step::Extreme { better, to, left, right };
                    (to, self.compute(path, step)?.like(operands))
                }
            }
            Instruction::Jump { target } | Instruction::Repeat { target } => {
                path.next = target;
                return Some(Flow::Continues);
            }
            Instruction::JumpIf { truth, value, target } => {
                let value = match read(value) {
                    Term::Constant(value) => Term::whole(self.heap.is_true(value).into()),
                    value => value,
                };
                let condition = (Comparison::NotEqual, value, Term::whole(0));
                return self.branch(path, condition, truth, target);
            }
            Instruction::JumpIfCompare { truth, comparison, left, right, target } => {
                let condition = (comparison, read(left), read(right));
                return self.branch(path, condition, truth, target);
            }
            Instruction::Next { to, items, exit } => {
                let (sequence, turn) = (read(items), read(items + 1).constant()?.small_int()?);
                let Some(item) = self.items(&sequence)?.get(turn as usize).cloned() else {
                    path.next = exit;
                    return Some(Flow::Continues);
                };
                path.write(items + 1, Term::whole(turn + 1));
                (to, item)
            }
            Instruction::Tuple { to, items } | Instruction::List { to, items } => {
                let items: Rc<[Term]> = self.read_all(path, items).into();
                path.lists
                    .extend(matches!(instruction, Instruction::List { .. }).then(|| items.clone()));
                (to, Term::Sequence(items))
            }
            Instruction::SetIndex { container, index, value } => {
                let (list, index, item) = (read(container), read(index), read(value));
                return path.set_item(&list, &index, item).map(|()| Flow::Continues);
            }
            Instruction::Unpack { value, targets } => {
                let value = read(value);
                let items =
                    self.items(&value).filter(|items| items.len() == targets.len as usize)?;
                for (&target, item) in self.registers(targets).iter().zip(items.iter()) {
                    path.write(target, item.clone());
                }
                return Some(Flow::Continues);
            }
            Instruction::Index { to, container, index } => {
                let (container, index) = (read(container), read(index));
                (to, self.index(path, &container, &index)?)
            }
            Instruction::Builtin { to, function, arguments } => {
                let arguments = self.read_all(path, arguments);
                let values: Vec<_> = arguments.iter().map(Term::constant).collect::<Option<_>>()?;
                (to, Term::folded(self.code.builtins[usize::from(function)](self.heap, &values))?)
            }
            Instruction::Call { to, function, arguments } => {
                let arguments = self.read_all(path, arguments);
                return self.call(path, to, function, arguments);
            }
            Instruction::Return { value } => {
                let value = read(value);
                return self.leave(path, value);
            }
            Instruction::Draw { .. } | Instruction::Gain { .. }
                if self.returns != Returns::State =>
            {
                return None;
            }
            Instruction::Draw { kind, to, first, second, .. } => {
                let (first, second) = (read(first), read(second));
                return self.draw(path, kind, to, first, second);
            }
            Instruction::Gain { amount } => {
                let (amount, so_far) = (read(amount), path.gain.clone());
                path.gain = self.arithmetic(path, Arithmetic::Add, &so_far, &amount)?;
                return Some(Flow::Continues);
            }
            Instruction::Dict { .. }
            | Instruction::Yield { .. }
            | Instruction::Apply { .. }
            | Instruction::Stop(_) => {
                return None;
            }
        };
        path.write(to, term);
        Some(Flow::Continues)
    }

    fn unary(&mut self, path: &mut Path, operator: Unary, operand: Term) -> Option<Term> {
        let zero = Term::whole(0);
        match (operator, &operand) {
            (_, &Term::Constant(value)) => Term::folded(self.heap.unary(operator, value)),
            (Unary::Not, _) => self.compare(path, Comparison::Equal, &operand, &zero),
            (Unary::Plus, _) => self.arithmetic(path, Arithmetic::Add, &zero, &operand),
            (Unary::Minus, _) => self.arithmetic(path, Arithmetic::Subtract, &zero, &operand),
            (Unary::Invert, Term::Whole(_)) => None,
            (Unary::Invert, _) => {
                self.arithmetic(path, Arithmetic::Subtract, &Term::whole(-1), &operand)
            }
        }
    }

    fn registers(&self, operands: Operands) -> &[Register] {
        &self.code.operands[operands.start as usize..][..operands.len as usize]
    }

    fn read_all(&mut self, path: &Path, operands: Operands) -> Vec<Term> {
        self.heap.operations += operands.len as usize;
        self.registers(operands).iter().map(|&register| self.read(path, register)).collect()
    }
}
