//! Finds the loops that repeat a trial, in a script's top level or in the functions that this calls.

use heatwalk_base::Location;

use super::{
    build::{self, as_assignment, as_call, block_draws, expression_draws, unwritten},
    growing,
    opening::Opener,
    slicing::changed_names,
    turn::own_jumps,
};
use crate::syntax::{
    Source,
    ast::{
        Arithmetic, Clause, Collection, Comparison, Comprehension, Expression, ExpressionKind,
        Statement, StatementKind,
    },
    walk,
};

/// How deep in calls and loops a sampling loop is looked for.
const MOST_DEPTH: usize = 5;
/// A top-level loop of so many turns is taken for sampling even if nothing is divided by their number.
const MANY_TRIALS: f64 = 1000.0;
const WORDS_FOR_TRIALS: [&str; 7] =
    ["trial", "sim", "experiment", "iteration", "sample", "runs", "repeat"];

/// A script's main program as one block, in which each sampling loop is a `for`.
pub(super) struct Program {
    pub statements: Vec<Statement>,
    /// The places of those loops, each with the call that it came from, if there are several.
    pub loops: Vec<(usize, Option<String>)>,
}

fn is_main_guard(condition: &Expression) -> bool {
    matches!(&condition.kind, ExpressionKind::Compare(comparisons, operands)
        if comparisons[..] == [Comparison::Equal] && operands.iter().any(|own| walk::as_name(own) == Some("__name__")))
}

pub(super) fn without_main_guard(script: &[Statement]) -> Vec<Statement> {
    let opened = script.iter().flat_map(|statement| match &statement.kind {
        StatementKind::If { branches, .. } if is_main_guard(&branches[0].0) => &branches[0].1[..],
        _ => std::slice::from_ref(statement),
    });
    opened.cloned().collect()
}

/// None if it has no sampling loop.
pub(super) fn find(top_level: &[Statement], source: &Source) -> Option<Program> {
    let mut statements = Vec::from_iter(top_level.iter().map(|own| (own.clone(), None)));
    let mut opener = Opener::new(source);
    for _ in 0..MOST_DEPTH {
        let module = Vec::from_iter(statements.iter().map(|own| own.0.clone()));
        let (mut found, mut loops) = (Vec::new(), Vec::new());
        for (statement, call) in &statements {
            let is_sampling =
                |items: &Expression| is_count_of_trials(&module, items, !opener.has_arguments);
            let counted =
                as_counted_loop(statement, &found).filter(|own| is_sampling(own.expressions()[0]));
            let statement = counted.unwrap_or_else(|| statement.clone());
            for own in with_loops(&module, statement, source, found.len(), &is_sampling) {
                if matches!(&own.kind, StatementKind::For { items, body, .. } if is_sampling(items) && block_draws(&module, body))
                {
                    loops.push((found.len(), call.clone()));
                }
                found.push(own);
            }
        }
        if let Some((_, first)) = loops.first() {
            if loops.iter().all(|own| own.1 == *first) {
                loops.iter_mut().for_each(|own| own.1 = None);
            }
            return Some(Program { statements: found, loops });
        }
        statements = statements
            .into_iter()
            .flat_map(|(own, call)| opener.open(&module, own, call))
            .collect();
    }
    None
}

/// `while n < trials:` as a `for`, if `n` begins at a whole number and rises by 1 on each turn.
fn as_counted_loop(statement: &Statement, before: &[Statement]) -> Option<Statement> {
    let StatementKind::While { condition, body, otherwise } = &statement.kind else { return None };
    let ExpressionKind::Compare(comparisons, operands) = &condition.kind else { return None };
    let ([Comparison::Less | Comparison::LessOrEqual | Comparison::NotEqual], [counter, count]) =
        (&comparisons[..], &operands[..])
    else {
        return None;
    };
    let name = walk::as_name(counter)?;
    let is_rise = |own: &Statement| {
        build::as_addition(own).is_some_and(|own| own.0 == name && build::as_int(own.1) == Some(1))
    };
    let (mut body, at) = (body.clone(), body.iter().position(is_rise)?);
    body.remove(at);
    let changed = changed_names(&[], &body);
    let start = before.iter().rfind(|own| walk::assigns(own, name))?;
    let is_whole =
        |own: &Statement| as_assignment(own).is_some_and(|own| build::as_int(own.1).is_some());
    let is_sound = own_jumps(&body[..at]).is_empty()
        && changed.iter().all(|own| !build::has_name(condition, own))
        && (is_whole(start) || growing::one_by_one(start).is_some());
    let (target, items) =
        (counter.clone(), build::call("range", vec![count.clone()], condition.location));
    let kind =
        StatementKind::For { target, items, body: body.clone(), otherwise: otherwise.clone() };
    is_sound.then(|| build::statement(kind, statement.location))
}

/// A name that is assigned once stands for its value.
fn resolved<'a>(
    module: &'a [Statement],
    mut value: &'a Expression,
    names: &mut Vec<&'a str>,
) -> &'a Expression {
    while let Some(name) = walk::as_name(value).filter(|name| !names.contains(name)) {
        names.push(name);
        let Some((_, own)) = module.iter().filter_map(as_assignment).find(|own| own.0 == name)
        else {
            break;
        };
        value = own;
    }
    value
}

fn number(module: &[Statement], value: &Expression) -> Option<f64> {
    match &resolved(module, value, &mut Vec::new()).kind {
        ExpressionKind::Number(own) => {
            Some(heatwalk_base::number::WideFloat::from_rational(&own.value).to_f64())
        }
        ExpressionKind::Call(call)
            if call.name == "int"
                && matches!(
                    call.arguments[..],
                    [Expression { kind: ExpressionKind::Number(_), .. }]
                ) =>
        {
            number(module, &call.arguments[0])
        }
        ExpressionKind::Binary(Arithmetic::Power, pair) => {
            Some((build::as_int(&pair[0])? as f64).powf(build::as_int(&pair[1])? as f64))
        }
        _ => None,
    }
}

/// Whether a loop over these items repeats a trial, rather than being a part of one: the script takes a mean, or divides
/// by their number, or its name says so.
fn is_count_of_trials(module: &[Statement], items: &Expression, is_top_level: bool) -> bool {
    let items =
        as_call(items, &["tqdm.tqdm", "tqdm.auto.tqdm"]).and_then(<[_]>::first).unwrap_or(items);
    let Some([count] | [_, count]) = as_call(items, &["range", "tqdm.trange"]) else {
        return false;
    };
    let count = if let ExpressionKind::Binary(Arithmetic::Add, pair) = &count.kind {
        &pair[0]
    } else {
        count
    };
    let (mut names, value) = (Vec::new(), number(module, count));
    resolved(module, count, &mut names);
    let is_count = |part: &Expression| {
        let mut own = Vec::new();
        resolved(module, part, &mut own);
        own.iter().any(|name| names.contains(name))
            || as_call(part, &["len"]).is_some()
            || value.is_some() && number(module, part) == value
    };
    let main = Vec::from_iter(
        module.iter().filter(|own| !matches!(own.kind, StatementKind::Def(_))).cloned(),
    );
    let takes_mean = walk::expressions(&main).into_iter().any(|part| match &part.kind {
        ExpressionKind::Binary(Arithmetic::Divide, pair) => {
            walk::parts(vec![&pair[1]]).into_iter().any(is_count)
        }
        ExpressionKind::Call(call) => call.name.ends_with("mean"),
        _ => false,
    });
    takes_mean
        || is_top_level && value.is_some_and(|value| value >= MANY_TRIALS)
        || names
            .iter()
            .any(|name| WORDS_FOR_TRIALS.iter().any(|word| name.to_lowercase().contains(word)))
}

/// `f(item) for item in [x] * trials` as `f(x) for _ in range(trials)`.
fn over_a_range(mut own: Comprehension) -> Comprehension {
    if let [Clause::For { target, items }] = &mut own.clauses[..]
        && let ExpressionKind::Binary(Arithmetic::Multiply, pair) = &items.kind
        && let ExpressionKind::List(first) = &pair[0].kind
        && let [only @ Expression { kind: ExpressionKind::Name(_) | ExpressionKind::Number(_), .. }] =
            &first[..]
    {
        walk::change(&mut own.produces[0], &mut |part| {
            let is_item =
                walk::as_name(part).is_some() && walk::as_name(part) == walk::as_name(target);
            is_item.then(|| *part = only.clone()).is_some()
        });
        *items = build::call("range", vec![pair[1].clone()], items.location);
    }
    own
}

/// The statement, after a loop that fills a list for each of its comprehensions that samples. Such a list's name is the
/// code of its items.
fn with_loops(
    module: &[Statement],
    mut statement: Statement,
    source: &Source,
    place: usize,
    is_sampling: &dyn Fn(&Expression) -> bool,
) -> Vec<Statement> {
    let mut all = Vec::new();
    if !statement.blocks().is_empty() {
        return vec![statement];
    }
    let mut hoist = |part: &mut Expression| {
        let is_sampled = |own: &Comprehension| matches!(&own.clauses[0], Clause::For { items, .. } if is_sampling(items));
        if let Some(own) = build::as_mapped(part).map(over_a_range).filter(is_sampled) {
            part.kind = ExpressionKind::Comprehension(own);
        }
        let ExpressionKind::Comprehension(own) = &part.kind else { return false };
        let (at, [Clause::For { target, items }, conditions @ ..]) =
            (part.location, &own.clauses[..])
        else {
            return false;
        };
        let conditions: Option<Vec<_>> = conditions
            .iter()
            .map(|own| if let Clause::If(condition) = own { Some(condition.clone()) } else { None })
            .collect();
        let is_list = matches!(own.collection, Collection::List | Collection::Generator);
        let Some(conditions) =
            conditions.filter(|_| is_list && is_sampling(items) && expression_draws(module, part))
        else {
            return false;
        };
        let shown = source.excerpt(
            conditions
                .last()
                .filter(|_| build::as_int(&own.produces[0]) == Some(1))
                .unwrap_or(&own.produces[0])
                .location,
        );
        let list = unwritten(&shown, place + all.len());
        let innermost =
            vec![Statement { location: at, ..build::append(&list, own.produces[0].clone()) }];
        let body = conditions
            .into_iter()
            .rfold(innermost, |body, condition| vec![build::only_if(condition, body)]);
        all.push(build::statement(
            StatementKind::For {
                target: target.clone(),
                items: items.clone(),
                body,
                otherwise: Vec::new(),
            },
            Location::default(),
        ));
        *part = build::name(&list, at);
        true
    };
    statement.expressions_mut().into_iter().for_each(|own| walk::change_once_run(own, &mut hoist));
    all.push(statement);
    all
}
