//! The variables that a sampling loop only adds to, and what one trial adds to them.

use heatwalk_base::Location;

use super::build::{self, as_addition, as_append, as_assignment, has_name, unwritten};
use crate::syntax::{
    ast::{Arithmetic, Expression, ExpressionKind, Statement, StatementKind, Unary},
    walk,
};

/// How a statement adds to a variable that outlives the trial.
pub(super) enum Addition<'a> {
    Amount(Expression),
    Item(&'a Expression),
    /// To the count under a key.
    Keyed(&'a Expression, &'a Expression),
}

impl Addition<'_> {
    pub fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::Amount(only) => vec![only],
            Self::Item(only) => vec![only],
            Self::Keyed(key, amount) => vec![key, amount],
        }
    }

    /// None is an item of a list, which counts as 1.
    pub fn amount(&self) -> Option<&Expression> {
        self.expressions().pop().filter(|_| !matches!(self, Self::Item(_)))
    }

    /// Puts what it adds in the total's [`item`] and [`amount`].
    pub fn assignments(&self, total: &str, at: Location) -> Vec<Statement> {
        let assign = |target: Expression, value: &Expression| {
            let kind = StatementKind::Assign { targets: vec![target], value: value.clone() };
            build::statement(kind, at)
        };
        match self {
            Self::Amount(own) => vec![assign(amount(total), own)],
            Self::Item(own) => {
                vec![assign(item(total), own), assign(amount(total), &build::int(1, at))]
            }
            Self::Keyed(key, own) => vec![assign(item(total), key), assign(amount(total), own)],
        }
    }
}

/// The item that is being added to a list, or the key whose count is being added to.
pub(super) fn item(total: &str) -> Expression {
    build::name(&unwritten("item", total), Location::default())
}

pub(super) fn amount(total: &str) -> Expression {
    build::name(&unwritten("amount", total), Location::default())
}

pub(super) fn addition(statement: &Statement) -> Option<(&str, Addition<'_>)> {
    let amount = |(name, value): (_, &Expression)| (name, Addition::Amount(value.clone()));
    let subtraction = build::as_update(statement, Arithmetic::Subtract);
    let found = match &statement.kind {
        _ if subtraction.is_some() => subtraction.map(|(name, value)| {
            let negative = ExpressionKind::Unary(Unary::Minus, Box::new(value.clone()));
            (name, Addition::Amount(Expression::new(negative, value.location)))
        }),
        StatementKind::Update {
            target: Expression { kind: ExpressionKind::Index(pair), .. },
            operator: Arithmetic::Add,
            value,
        } => Some((walk::as_name(&pair[0])?, Addition::Keyed(&pair[1], value))),
        StatementKind::Assign {
            targets,
            value: Expression { kind: ExpressionKind::Binary(Arithmetic::Add, sum), .. },
        } if as_assignment(statement).is_none() => {
            // `counts[key] = counts.get(key, 0) + amount`, or `counts[key] = counts[key] + amount`
            let [Expression { kind: ExpressionKind::Index(pair), .. }] = &targets[..] else {
                return None;
            };
            let (counts, key) = build::as_count_under(&sum[0])?;
            let is_same = walk::as_name(&pair[0]) == walk::as_name(counts)
                && walk::as_name(key).is_some()
                && walk::as_name(key) == walk::as_name(&pair[1]);
            Some((walk::as_name(counts).filter(|_| is_same)?, Addition::Keyed(key, &sum[1])))
        }
        _ => as_addition(statement)
            .map(amount)
            .or(as_append(statement).map(|(name, item)| (name, Addition::Item(item)))),
    };
    found.filter(|(name, own)| own.expressions().iter().all(|value| !has_name(value, name)))
}

/// The variables that a loop's body only adds to, in the order of the text.
pub(super) fn totals(body: &[Statement]) -> Vec<&str> {
    let mut names = Vec::new();
    for (name, _) in walk::own_statements(body).into_iter().filter_map(addition) {
        let mut rest = body.to_vec();
        build::replace_statements(&mut rest, &mut |own| {
            addition(own).filter(|own| own.0 == name).map(|_| Vec::new())
        });
        if build::count(&rest, name) == 0 && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// How many additions to these totals a block makes, if that is plainly the same whichever way it goes.
pub(super) fn count_additions(block: &[Statement], totals: &[&str]) -> Option<usize> {
    let is_one = |own: &Statement| addition(own).is_some_and(|own| totals.contains(&own.0));
    let count = |statement: &Statement| match &statement.kind {
        StatementKind::Break | StatementKind::Continue | StatementKind::Return(_) => None,
        StatementKind::If { .. } => {
            let mut counts = statement.blocks().into_iter().map(|own| count_additions(own, totals));
            let first = counts.next()??;
            counts.all(|own| own == Some(first)).then_some(first)
        }
        StatementKind::For { .. } | StatementKind::While { .. } => {
            let inner = walk::own_statements(std::slice::from_ref(statement));
            let jumps = super::turn::own_jumps(std::slice::from_ref(statement));
            (jumps.is_empty() && !inner.into_iter().any(is_one)).then_some(0)
        }
        _ => Some(usize::from(is_one(statement))),
    };
    block.iter().map(count).sum()
}
