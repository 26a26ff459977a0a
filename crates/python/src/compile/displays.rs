//! Compiling lists of values: those with stars, those whose order does not matter, and those that are only printed.

use super::{Compiler, generators::as_generator};
use crate::{
    code::{Instruction, Register},
    error::Checked,
    library,
    syntax::{
        ast::{Arithmetic, Collection, Expression, ExpressionKind},
        walk,
    },
};

pub(crate) fn has_star(items: &[Expression]) -> bool {
    items.iter().any(|item| matches!(item.kind, ExpressionKind::Starred(_)))
}

impl<'a> Compiler<'a> {
    /// A new list of these items, with those of each starred one in its place.
    pub(super) fn spread(&mut self, items: &'a [Expression]) -> Checked<Register> {
        let (list, none) = (self.temporary(), self.operands(&[]));
        self.emit(Instruction::List { to: list, items: none });
        for item in items {
            let (method, value) = match &item.kind {
                ExpressionKind::Starred(inner) => ("extend", self.expression(inner)?),
                _ => ("append", self.expression(item)?),
            };
            self.change(method, &[list, value])?;
            self.scope.free = list + 1;
        }
        Ok(list)
    }

    /// Items for something that cannot tell their order. They may then come from a set, whose order is not defined.
    pub(super) fn unordered(&mut self, items: &'a Expression) -> Checked<Register> {
        let listed = walk::as_call(items).filter(|call| {
            matches!(library::short(&call.name), "list" | "tuple")
                && call.arguments.len() == 1
                && !has_star(&call.arguments)
                && !self.is_hidden(&call.name)
        });
        let (to, instruction) = match (&items.kind, as_generator(items), listed) {
            (_, Some(generator), _) => {
                let to = self.temporary();
                (to, self.generator(to, generator, true)?)
            }
            (ExpressionKind::Comprehension(own), ..) if own.collection == Collection::List => {
                return self.comprehension(own, true);
            }
            (.., Some(call)) => {
                let (inner, to) = (self.unordered(&call.arguments[0])?, self.temporary());
                (to, self.native(to, "list", &[inner])?)
            }
            (ExpressionKind::List(_) | ExpressionKind::Tuple(_), ..) => {
                return self.read_only(items);
            }
            _ => {
                let (inner, to) = (self.expression(items)?, self.temporary());
                (to, Instruction::Unordered { to, from: inner })
            }
        };
        self.emit(instruction);
        Ok(to)
    }

    /// Works out the values in something that `print` is given, without making the text.
    pub(super) fn printed(&mut self, value: &'a Expression) -> Checked<()> {
        let is_text = |own: &Expression| {
            matches!(own.kind, ExpressionKind::Text(_) | ExpressionKind::Format(_))
        };
        let is_wording = match &value.kind {
            ExpressionKind::Format(_) | ExpressionKind::Tuple(_) | ExpressionKind::Starred(_) => {
                true
            }
            ExpressionKind::Binary(Arithmetic::Add, _) => true,
            ExpressionKind::Binary(Arithmetic::Modulo, pair) => is_text(&pair[0]),
            ExpressionKind::Method(call) => call.name == "format" && is_text(&call.arguments[0]),
            ExpressionKind::Call(call) => {
                matches!(library::short(&call.name), "_field" | "format" | "repr" | "str")
                    && !self.is_hidden(&call.name)
            }
            _ => false,
        };
        if is_wording {
            value.kind.children().into_iter().try_for_each(|part| self.printed(part))
        } else {
            self.expression(value).map(drop)
        }
    }
}
