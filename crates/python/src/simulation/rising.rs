//! Scores that only rise, as in a game of tennis, have endlessly many values. Where they are only compared, with each
//! other and with fixed numbers, nothing changes if they are all lowered by the same amount once they are past those.

use super::{
    build::{self, as_addition, as_assignment, as_call, unwritten},
    slicing::changed_names,
};
use crate::{
    find_function,
    syntax::{
        ast::{
            Arithmetic, Comparison, Expression, ExpressionKind, Function, Statement, StatementKind,
        },
        walk,
    },
};

/// How many names and calls are followed to see that an amount is not negative.
const MOST_DEPTH: usize = 3;

/// A score, or the largest or least of several, give or take a whole number.
struct Score<'a> {
    names: Vec<&'a str>,
    margin: i64,
}

/// Scores that are compared with each other.
#[derive(Default)]
struct Group<'a> {
    names: Vec<&'a str>,
    /// Each number that they are compared with, and how far past it they must stay.
    limits: Vec<(&'a Expression, i64)>,
    /// Whether any is used in some other way.
    is_read: bool,
}

struct Uses<'a> {
    /// Every score is in one.
    groups: Vec<Group<'a>>,
    changed: Vec<&'a str>,
}

pub(super) fn simplify(module: &[Statement], function: &mut Function) {
    let whole = function.clone();
    let has_own_def =
        walk::statements(&whole.body).iter().any(|own| matches!(own.kind, StatementKind::Def(_)));
    let is_loop = |own: &Statement| matches!(own.kind, StatementKind::While { .. });
    let Some(at) = whole.body.iter().rposition(is_loop).filter(|_| !has_own_def) else { return };
    let (rest, condition) = (&whole.body[at..], whole.body[at].expressions()[0]);
    let mut names = Vec::new();
    for (name, _) in walk::statements(&rest[..1]).into_iter().filter_map(as_addition) {
        let changes = walk::statements(rest).into_iter().filter(|own| match &own.kind {
            StatementKind::For { target, .. } => build::has_name(target, name),
            _ => own.blocks().is_empty() && walk::assigns(own, name),
        });
        let rises =
            |own| as_addition(own).is_some_and(|own| is_never_negative(module, &whole, own.1, 0));
        let is_set = whole.body[..at].iter().any(|own| walk::assigns(own, name))
            || whole.parameters.iter().any(|own| own.0 == name);
        if is_set && !names.contains(&name) && changes.into_iter().all(rises) {
            names.push(name);
        }
    }
    let groups =
        names.iter().map(|&name| Group { names: vec![name], ..Group::default() }).collect();
    let mut uses = Uses { groups, changed: changed_names(module, rest) };
    for statement in walk::statements(rest) {
        match as_addition(statement).filter(|own| names.contains(&own.0)) {
            Some((_, amount)) => uses.visit(amount),
            None => statement.expressions().into_iter().for_each(|own| uses.visit(own)),
        }
    }
    let is_plain = ["max", "min"].iter().all(|name| build::is_of_library(module, &whole, name));
    for group in uses
        .groups
        .iter()
        .filter(|own| is_plain && !own.is_read && !is_bounded(condition, &own.names))
    {
        function.body[at].blocks_mut()[0].splice(..0, group.lowering(whole.body[at].location));
    }
}

/// Whether the loop goes on only while one of these is below something.
fn is_bounded(condition: &Expression, names: &[&str]) -> bool {
    match &condition.kind {
        ExpressionKind::And(parts) => parts.iter().any(|own| is_bounded(own, names)),
        ExpressionKind::Compare(comparisons, operands) => {
            let is_score =
                |at: usize| walk::as_name(&operands[at]).is_some_and(|own| names.contains(&own));
            matches!(comparisons[0], Comparison::Less | Comparison::LessOrEqual)
                && is_score(0)
                && !is_score(1)
        }
        _ => false,
    }
}

fn is_never_negative(
    module: &[Statement],
    function: &Function,
    value: &Expression,
    depth: usize,
) -> bool {
    let is_so = |own: &Expression| is_never_negative(module, function, own, depth);
    let statements =
        |own| walk::own_statements(own).into_iter().filter(|own| own.blocks().is_empty());
    match &value.kind {
        ExpressionKind::Number(_) => true,
        ExpressionKind::Conditional(parts) => parts[1..].iter().all(is_so),
        ExpressionKind::Binary(Arithmetic::Add | Arithmetic::Multiply, pair) => {
            pair.iter().all(is_so)
        }
        ExpressionKind::Name(name) if depth < MOST_DEPTH => {
            let mut changes =
                walk::own_statements(&function.body).into_iter().filter(|own| match &own.kind {
                    StatementKind::For { target, .. } => build::has_name(target, name),
                    _ => own.blocks().is_empty() && walk::assigns(own, name),
                });
            walk::locals(function)[function.parameters.len()..].contains(&name.as_str())
                && changes.all(|own| {
                    as_assignment(own)
                        .is_some_and(|own| is_never_negative(module, function, own.1, depth + 1))
                })
        }
        ExpressionKind::Call(call) => match find_function(module, &call.name) {
            _ if walk::locals(function).contains(&call.name.as_str()) => false,
            Some((_, called, _)) => {
                let is_so = |own| is_never_negative(module, called, own, depth + 1);
                let mut returns = statements(&called.body)
                    .filter(|own| matches!(own.kind, StatementKind::Return(_)));
                depth < MOST_DEPTH && returns.all(|own| own.expressions().into_iter().all(is_so))
            }
            None => as_call(value, &["int", "randint", "random.randint"])
                .and_then(<[_]>::first)
                .is_some_and(is_so),
        },
        _ => build::is_zero_or_one(value),
    }
}

impl<'a> Uses<'a> {
    fn place(&self, name: &str) -> Option<usize> {
        self.groups.iter().position(|own| own.names.contains(&name))
    }

    fn score(&self, part: &'a Expression) -> Option<Score<'a>> {
        if let ExpressionKind::Binary(Arithmetic::Add | Arithmetic::Subtract, pair) = &part.kind {
            let own = self.score(&pair[0])?;
            return Some(Score {
                margin: own.margin.checked_add(build::as_int(&pair[1])?)?,
                ..own
            });
        }
        if let Some(operands) = as_call(part, &["max", "min"]).filter(|own| own.len() > 1) {
            return self.scores(operands.iter());
        }
        let name = walk::as_name(part).filter(|name| self.place(name).is_some())?;
        Some(Score { names: vec![name], margin: 0 })
    }

    fn scores(&self, mut parts: impl Iterator<Item = &'a Expression>) -> Option<Score<'a>> {
        parts.try_fold(Score { names: Vec::new(), margin: 0 }, |all, part| {
            let own = self.score(part)?;
            Some(Score {
                names: [all.names, own.names].concat(),
                margin: all.margin.max(own.margin),
            })
        })
    }

    /// The one group that has all of these.
    fn join(&mut self, names: &[&str]) -> &mut Group<'a> {
        let mut all = Group::default();
        for own in
            self.groups.extract_if(.., |own| own.names.iter().any(|name| names.contains(name)))
        {
            all.names.extend(own.names);
            all.limits.extend(own.limits);
            all.is_read |= own.is_read;
        }
        self.groups.push(all);
        let last = self.groups.len() - 1;
        &mut self.groups[last]
    }

    fn visit(&mut self, part: &'a Expression) {
        use Comparison::*;
        let is_fixed = |own: &Expression| {
            matches!(own.kind, ExpressionKind::Number(_))
                || walk::as_name(own).is_some_and(|name| !self.changed.contains(&name))
        };
        match &part.kind {
            ExpressionKind::Binary(Arithmetic::Subtract, pair) => {
                if let Some(score) = self.scores(pair.iter()) {
                    self.join(&score.names);
                    return;
                }
            }
            ExpressionKind::Compare(comparisons, operands)
                if !comparisons.iter().any(|own| matches!(own, In | NotIn | Is | IsNot)) =>
            {
                let (limits, others): (Vec<_>, Vec<_>) =
                    operands.iter().partition(|own| is_fixed(own));
                if let Some(score) =
                    self.scores(others.into_iter()).filter(|own| !own.names.is_empty())
                {
                    // From the number itself on, `score < number` stays false.
                    let is_settled = matches!(comparisons[..], [Less | GreaterOrEqual])
                        && !is_fixed(&operands[0]);
                    let past = score.margin.saturating_add(i64::from(!is_settled));
                    self.join(&score.names)
                        .limits
                        .extend(limits.into_iter().map(|own| (own, past)));
                    return;
                }
            }
            // Its own names may hide a score's.
            ExpressionKind::Comprehension(_) | ExpressionKind::Lambda(_) => {
                let names =
                    Vec::from_iter(walk::parts(vec![part]).into_iter().filter_map(walk::mention));
                self.join(&names).is_read = true;
                return;
            }
            _ => {}
        }
        if let Some(at) = walk::mention(part).and_then(|name| self.place(name)) {
            self.groups[at].is_read = true;
        }
        part.kind.children().into_iter().for_each(|child| self.visit(child));
    }
}

impl Group<'_> {
    /// The statements that begin a turn.
    fn lowering(&self, at: heatwalk_base::Location) -> Vec<Statement> {
        let (excess, name) = (unwritten("excess", ""), |own: &str| build::name(own, at));
        let limit = |&(number, past): &(&Expression, i64)| {
            build::tuple(vec![number.clone(), build::int(past, at)])
        };
        let arguments = [
            self.names.iter().map(|own| name(own)).collect(),
            self.limits.iter().map(limit).collect(),
        ];
        let amount = build::call("_excess", arguments.map(build::tuple).into(), at);
        let lower = |own: &&str| StatementKind::Update {
            target: name(own),
            operator: Arithmetic::Subtract,
            value: name(&excess),
        };
        let lowered = self.names.iter().map(|own| build::statement(lower(own), at));
        [build::assign(&excess, amount)].into_iter().chain(lowered).collect()
    }
}
