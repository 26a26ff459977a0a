//! Compiling statements.

use num_bigint::BigInt;

use super::{Compiler, Loop};
use crate::{
    Mistake,
    code::{Address, Instruction, Register},
    error::Checked,
    runtime::{Builtin, Value},
    syntax::{
        ast::{Arithmetic, Expression, ExpressionKind, Function, Statement, StatementKind},
        walk,
    },
};

impl<'a> Compiler<'a> {
    pub(super) fn statements(&mut self, statements: &'a [Statement]) -> Checked<()> {
        for statement in statements {
            let free = self.scope.free;
            self.location = statement.location;
            if let Some(name) = self.overwrites.remove(&statement.location) {
                self.refuse(Mistake::Overwritten(name));
            }
            self.statement(statement)?;
            self.scope.free = free;
        }
        Ok(())
    }

    /// Statements that may not run, so that what they assign is not known to be bound after them.
    fn block(&mut self, statements: &'a [Statement]) -> Checked<()> {
        let bound = self.scope.bound.len();
        self.scope.depth += 1;
        self.statements(statements)?;
        self.scope.depth -= 1;
        self.scope.bound.truncate(bound);
        Ok(())
    }

    fn statement(&mut self, statement: &'a Statement) -> Checked<()> {
        let misplaced = |keyword| Mistake::Misplaced(keyword).at(statement.location);
        match &statement.kind {
            StatementKind::Pass => {}
            StatementKind::Expression(Expression { kind: ExpressionKind::Text(_), .. }) => {}
            StatementKind::Expression(value) => drop(self.expression(value)?),
            StatementKind::Assign { targets, value } => self.assignment(targets, value)?,
            StatementKind::Update { target, operator, value } => {
                self.update(target, *operator, value)?
            }
            StatementKind::If { branches, otherwise } => self.branches(branches, otherwise)?,
            StatementKind::While { condition, body } => {
                let top = self.here();
                self.scope.loops.push(Loop { top, exits: Vec::new() });
                let exits = self.jumps_if(false, condition)?;
                let breaks = self.loop_body(statement, body)?;
                self.land(&exits);
                let is_return = |own: &Statement| matches!(own.kind, StatementKind::Return(_));
                if is_always_true(condition)
                    && breaks == 0
                    && !walk::statements(body).into_iter().any(is_return)
                {
                    self.code.endless_loops.push(top..self.here());
                }
            }
            StatementKind::For { target, items, body } => {
                let (bound, items) = (self.scope.bound.len(), self.expression(items)?);
                let top = self.loop_head(target, items)?;
                self.scope.loops.push(Loop { top, exits: vec![top] });
                self.loop_body(statement, body)?;
                self.scope.bound.truncate(bound);
            }
            StatementKind::Break => {
                let jump = self.emit(Instruction::Jump { target: 0 });
                self.scope.loops.last_mut().ok_or_else(|| misplaced("break"))?.exits.push(jump);
            }
            StatementKind::Continue => {
                let target = self.scope.loops.last().ok_or_else(|| misplaced("continue"))?.top;
                self.emit(Instruction::Repeat { target });
            }
            StatementKind::Return(_) if self.scope.is_top_level => return Err(misplaced("return")),
            StatementKind::Return(value) => {
                let value = match value {
                    Some(value) => self.expression(value)?,
                    None => self.constant(Value::None),
                };
                self.emit(Instruction::Return { value });
            }
            StatementKind::Def(_) if !self.scope.is_top_level || self.scope.depth > 0 => {
                return Err(misplaced("def"));
            }
            StatementKind::Def(function) => self.define(function)?,
        }
        Ok(())
    }

    /// What a `def` does when the top level comes to it: it works out its defaults.
    fn define(&mut self, function: &'a Function) -> Checked<()> {
        let at = self.definitions.iter().take_while(|definition| definition.is_reached).count();
        for ((_, default), register) in
            function.parameters.iter().zip(self.definitions[at].defaults.clone())
        {
            if let (Some(default), Some(register)) = (default, register) {
                self.expression_into(register, default)?;
            }
        }
        let (to, from) = (self.definitions[at].marker, self.constant(Value::None));
        self.emit(Instruction::Copy { to, from });
        self.assigned(to);
        self.definitions[at].is_reached = true;
        Ok(())
    }

    fn branches(
        &mut self,
        branches: &'a [(Expression, Vec<Statement>)],
        otherwise: &'a [Statement],
    ) -> Checked<()> {
        let mut ends = Vec::new();
        for (at, (condition, body)) in branches.iter().enumerate() {
            let skips = self.jumps_if(false, condition)?;
            self.block(body)?;
            if at + 1 < branches.len() || !otherwise.is_empty() {
                ends.push(self.emit(Instruction::Jump { target: 0 }));
            }
            self.land(&skips);
        }
        self.block(otherwise)?;
        self.land(&ends);
        Ok(())
    }

    /// Starts a loop over `items`. Its first instruction, which is returned, is also its exit.
    pub(super) fn loop_head(
        &mut self,
        target: &'a Expression,
        items: Register,
    ) -> Checked<Address> {
        let ([own, turn, item], zero) =
            ([(); 3].map(|()| self.temporary()), self.constant(Value::Int(0)));
        self.emit(Instruction::Copy { to: own, from: items });
        self.emit(Instruction::Copy { to: turn, from: zero });
        let variable = self.target_variable(target);
        let top =
            self.emit(Instruction::Next { to: variable.unwrap_or(item), items: own, exit: 0 });
        match variable {
            Some(variable) => self.assigned(variable),
            None => self.assign(target, item)?,
        }
        Ok(top)
    }

    /// Ends the innermost loop, and gives the number of its exits.
    fn loop_body(&mut self, statement: &Statement, body: &'a [Statement]) -> Checked<usize> {
        self.block(body)?;
        let Loop { top, exits } = self.scope.loops.pop().unwrap_or_default();
        self.location = statement.location;
        self.emit(Instruction::Repeat { target: top });
        self.land(&exits);
        Ok(exits.len())
    }

    fn target_variable(&self, target: &Expression) -> Option<Register> {
        if let ExpressionKind::Name(name) = &target.kind { self.variable(name) } else { None }
    }

    fn assignment(&mut self, targets: &'a [Expression], value: &'a Expression) -> Checked<()> {
        let variable = self.target_variable(&targets[0]).filter(|_| targets.len() == 1);
        if let Some(variable) = variable {
            self.expression_into(variable, value)?;
            self.assigned(variable);
            return Ok(());
        }
        // `a, b = b, a + b` needs no tuple.
        if let (
            [Expression { kind: ExpressionKind::Tuple(parts), .. }],
            ExpressionKind::Tuple(values),
        ) = (targets, &value.kind)
            && parts.len() == values.len()
        {
            let items = Vec::from_iter(values.iter().map(|_| self.temporary()));
            values
                .iter()
                .zip(&items)
                .try_for_each(|(value, &item)| self.expression_into(item, value))?;
            return parts.iter().zip(items).try_for_each(|(part, item)| self.assign(part, item));
        }
        // In a register of its own, since a target may overwrite a variable that the value reads.
        let own = self.temporary();
        self.expression_into(own, value)?;
        targets.iter().try_for_each(|target| self.assign(target, own))
    }

    fn assign(&mut self, target: &'a Expression, value: Register) -> Checked<()> {
        match (&target.kind, self.target_variable(target)) {
            (_, Some(variable)) => {
                self.emit(Instruction::Copy { to: variable, from: value });
                self.assigned(variable);
            }
            (ExpressionKind::Index(pair), _) => {
                let [container, index] = [self.expression(&pair[0])?, self.expression(&pair[1])?];
                self.emit(Instruction::SetIndex { container, index, value });
            }
            (ExpressionKind::Slice(parts), _) if matches!(parts[3].kind, ExpressionKind::None) => {
                let arguments = [self.expressions(&parts[..3])?, vec![value]].concat();
                let nothing = self.temporary();
                let set: Builtin = |heap, given| {
                    heap.set_slice(given[0], given[1], given[2], given[3]).map(|()| Value::None)
                };
                let instruction = self.builtin(nothing, set, &arguments)?;
                self.emit(instruction);
            }
            (ExpressionKind::Tuple(parts) | ExpressionKind::List(parts), _) => {
                let items = Vec::from_iter(parts.iter().map(|_| self.temporary()));
                let targets = self.operands(&items);
                self.emit(Instruction::Unpack { value, targets });
                parts.iter().zip(items).try_for_each(|(part, item)| self.assign(part, item))?;
            }
            _ => return Err(Mistake::NotAssignable.at(target.location)),
        }
        Ok(())
    }

    fn update(
        &mut self,
        target: &'a Expression,
        operator: Arithmetic,
        value: &'a Expression,
    ) -> Checked<()> {
        match &target.kind {
            ExpressionKind::Name(_) => {
                let [left, right] = [self.expression(target)?, self.expression(value)?];
                self.emit(Instruction::Update { operator, to: left, left, right });
                self.assigned(left);
            }
            ExpressionKind::Index(pair) => {
                let [container, index] = [self.expression(&pair[0])?, self.expression(&pair[1])?];
                let item = self.temporary();
                self.emit(Instruction::Index { to: item, container, index });
                let right = self.expression(value)?;
                self.emit(Instruction::Update { operator, to: item, left: item, right });
                self.emit(Instruction::SetIndex { container, index, value: item });
            }
            _ => return Err(Mistake::NotAssignable.at(target.location)),
        }
        Ok(())
    }
}

fn is_always_true(condition: &Expression) -> bool {
    match &condition.kind {
        ExpressionKind::Bool(truth) => *truth,
        ExpressionKind::Number(number) => *number.value.numer() != BigInt::ZERO,
        _ => false,
    }
}
