//! The usual ways to make a history, rewritten as a list or a string that begins empty and grows in a loop.

use super::build::{self, as_append, as_assignment, unwritten};
use crate::syntax::{
    ast::{
        Call, Clause, Collection, Comprehension, Expression, ExpressionKind, Function, Statement,
        StatementKind,
    },
    walk,
};

/// The argument of `"".join(…)`.
pub(super) fn joined(value: &Expression) -> Option<&Expression> {
    let ExpressionKind::Method(Call { name, arguments, .. }) = &value.kind else { return None };
    let [Expression { kind: ExpressionKind::Text(between), .. }, items] = &arguments[..] else {
        return None;
    };
    (name == "join" && between.is_empty()).then_some(items)
}

fn empty_text(name: &str, statement: &Statement) -> Statement {
    build::assign(name, Expression::new(ExpressionKind::Text(String::new()), statement.location))
}

/// `a, b = 0, ""` as one assignment for each name. Only literals are sure not to read another of the names.
pub(super) fn one_by_one(statement: &Statement) -> Option<Vec<Statement>> {
    use ExpressionKind::{Bool, List, Number, Text, Tuple};
    let StatementKind::Assign { targets, value } = &statement.kind else { return None };
    let ([Expression { kind: Tuple(names), .. }], Tuple(values)) = (&targets[..], &value.kind)
    else {
        return None;
    };
    let is_literal = |own: &Expression| {
        matches!(
            own.kind,
            ExpressionKind::None | Bool(_) | Number(_) | Text(_) | List(_) | Tuple(_)
        )
    };
    (names.len() == values.len() && walk::parts(vec![value]).into_iter().all(is_literal))
        .then_some(())?;
    let pairs = names.iter().zip(values);
    pairs.map(|(name, value)| Some(build::assign(walk::as_name(name)?, value.clone()))).collect()
}

/// What takes the place of a statement that assigns these items to a name, as a list or as a text.
pub(super) fn as_loop(
    statement: &Statement,
    items: Comprehension,
    is_text: bool,
) -> Option<Vec<Statement>> {
    let ((name, value), at) = (as_assignment(statement)?, statement.location);
    let [Clause::For { target, items: turns }] = &items.clauses[..] else { return None };
    let (variable, item) = (walk::as_name(target)?, items.produces[0].clone());
    if build::has_name(value, name) {
        return None;
    }
    let (start, growth) = if is_text {
        (empty_text(name, statement), build::add(name, item))
    } else {
        let empty = Expression::new(ExpressionKind::List(Vec::new()), at);
        (build::assign(name, empty), build::append(name, item))
    };
    // A comprehension's variable is its own.
    let (mut body, own) = (vec![growth], unwritten(variable, name));
    build::rename(&mut body, variable, &own);
    let (target, items) = (build::name(&own, at), turns.clone());
    let kind = StatementKind::For { target, items, body, otherwise: Vec::new() };
    Some(vec![start, build::statement(kind, value.location)])
}

/// Makes a string of a list that is only ever read by `"".join`.
pub(super) fn join_as_it_grows(body: &mut Vec<Statement>, name: &str) {
    let is_join = |part: &Expression| joined(part).and_then(walk::as_name) == Some(name);
    let (mut changed, mut mentions) = (body.clone(), 0);
    walk::change_all(&mut changed, &mut |part| {
        let is_read = is_join(part);
        if is_read {
            (*part, mentions) = (build::name(name, part.location), mentions + 1);
        }
        is_read
    });
    if mentions == 0 {
        return;
    }
    build::replace_statements(&mut changed, &mut |own| {
        let replacement = match (as_assignment(own), as_append(own)) {
            (Some((list, Expression { kind: ExpressionKind::List(items), .. })), _)
                if list == name && items.is_empty() =>
            {
                empty_text(name, own)
            }
            (_, Some((list, item))) if list == name => build::add(name, item.clone()),
            _ => return None,
        };
        mentions += 1;
        Some(vec![replacement])
    });
    if mentions == build::count(body, name) {
        *body = changed;
        drop_second_name(body, name);
    }
}

/// After `text = name`, where `name` is not used again, the string goes on under its first name.
fn drop_second_name(body: &mut [Statement], name: &str) {
    let second = body.iter().enumerate().find_map(|(at, own)| {
        let (second, value) = as_assignment(own)?;
        (walk::as_name(value) == Some(name)).then(|| (at, second.to_owned()))
    });
    if let Some((at, second)) = second
        && build::count(&body[..at], &second) + build::count(&body[at + 1..], name) == 0
    {
        // Its line must not be shown as left out.
        body[at].kind = StatementKind::Pass;
        build::rename(body, &second, name);
    }
}

/// The items of a new list, as a generator.
pub(super) fn items(list: &Expression) -> Option<Comprehension> {
    match &list.kind {
        ExpressionKind::Comprehension(own) if own.collection == Collection::List => {
            Some(Comprehension { collection: Collection::Generator, ..own.clone() })
        }
        ExpressionKind::Call(call)
            if call.name == "random.choices"
                && call.keywords.iter().all(|own| own != "cum_weights") =>
        {
            let at = list.location;
            let arguments = Vec::from_iter(
                [(0, "population"), (1, "weights")]
                    .into_iter()
                    .filter_map(|(place, name)| walk::argument(call, place, name))
                    .cloned(),
            );
            let is_repeatable = |own: &Expression| {
                walk::parts(vec![own]).into_iter().all(|part| {
                    walk::as_call(part).is_none_or(|call| call.name == "range")
                        && !matches!(part.kind, ExpressionKind::Method(_))
                })
            };
            let count = walk::argument(call, usize::MAX, "k")
                .filter(|_| arguments.iter().all(is_repeatable))?;
            let turns = Clause::For {
                target: build::name(&unwritten("turn", ""), at),
                items: build::call("range", vec![count.clone()], at),
            };
            Some(Comprehension {
                collection: Collection::Generator,
                produces: vec![build::call("random.choice", arguments, at)],
                clauses: vec![turns],
            })
        }
        _ => None,
    }
}

/// The other way round: a list that begins empty, and gets one drawn item in each turn of the next statement.
pub(super) fn as_comprehensions(module: &[Statement], function: &mut Function) {
    fn in_block(module: &[Statement], function: &Function, block: &mut [Statement]) {
        for at in (0..block.len()).rev() {
            if !matches!(block[at].kind, StatementKind::Def(_)) {
                block[at]
                    .blocks_mut()
                    .into_iter()
                    .for_each(|inner| in_block(module, function, inner));
            }
            if let [start, own_loop, ..] = &block[at..]
                && let Some(whole) = filled(function, start, own_loop)
                    .filter(|_| build::block_draws(module, std::slice::from_ref(own_loop)))
            {
                block[at].kind = StatementKind::Pass;
                block[at + 1] = whole;
            }
        }
    }
    in_block(module, &function.clone(), &mut function.body);
}

fn filled(function: &Function, start: &Statement, own_loop: &Statement) -> Option<Statement> {
    let (name, Expression { kind: ExpressionKind::List(first), .. }) = as_assignment(start)? else {
        return None;
    };
    let StatementKind::For { target, items, body, otherwise } = &own_loop.kind else { return None };
    let item = appended(function, name, body)?;
    let is_sound = first.is_empty()
        && otherwise.is_empty()
        && ![&item, items].iter().any(|own| build::has_name(own, name))
        && build::is_only_in_loops(function, walk::as_name(target)?);
    let clauses = vec![Clause::For { target: target.clone(), items: items.clone() }];
    let list = ExpressionKind::Comprehension(Comprehension {
        collection: Collection::List,
        produces: vec![item],
        clauses,
    });
    is_sound.then(|| build::assign(name, Expression::new(list, own_loop.location)))
}

/// The item, if all that a block does is to append one.
fn appended(function: &Function, list: &str, block: &[Statement]) -> Option<Expression> {
    match block {
        [Statement { kind: StatementKind::If { branches, otherwise }, .. }]
            if branches.len() < 9 =>
        {
            branches.iter().try_rfold(
                appended(function, list, otherwise)?,
                |rest, (condition, body)| {
                    let parts =
                        Box::new([condition.clone(), appended(function, list, body)?, rest]);
                    Some(Expression::new(ExpressionKind::Conditional(parts), condition.location))
                },
            )
        }
        [only] => as_append(only).filter(|own| own.0 == list).map(|own| own.1.clone()),
        [first, last] => {
            let ((name, value), mut item) =
                (as_assignment(first)?, appended(function, list, std::slice::from_ref(last))?);
            // The name's one use must be what is worked out first.
            let mut part = &mut item;
            while walk::as_name(part) != Some(name) {
                walk::bound_inside(part).is_empty().then_some(())?;
                part = part.kind.children_mut().into_iter().next()?;
            }
            *part = value.clone();
            (build::count(&function.body, name) == 2).then_some(item)
        }
        _ => None,
    }
}
