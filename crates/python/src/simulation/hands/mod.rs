//! A hand of cards or a throw of dice has far fewer outcomes if its order does not matter, and fewer still if only
//! something about each item does, such as its rank.
//!
//! `uses` follows such a list through the script. Where that shows its order to make no difference, the library draws
//! only how many items of each kind it has. Where the order does matter, the cards of one kind are still made equal.

mod cards;
mod loops;
mod uses;

use uses::{Equality, Seen, Uses};

use super::build::{self, as_call, unwritten};
use crate::syntax::{
    ast::{
        Arithmetic, Clause, Collection, Comparison, Comprehension, Expression, ExpressionKind,
        Function, Statement, StatementKind,
    },
    walk,
};

/// The lists that are looked at in one script.
const MOST_HANDS: usize = 12;

/// A list of draws.
struct Hand {
    /// The library's function that draws it, with its first arguments.
    function: &'static str,
    population: Expression,
    size: Expression,
}

/// With `is_ordered` the items are still drawn in order, and only those of one kind are made equal.
pub(super) fn simplify(module: &mut Vec<Statement>, is_ordered: bool) {
    let mut passed = 0;
    for number in 0..MOST_HANDS {
        let mut lists = walk::functions(module).flat_map(|function| {
            let (parts, module) = (walk::expressions(&function.body), &*module);
            let is_list = move |part: &&Expression| {
                if is_ordered { is_dealt(part) } else { hand(module, function, part).is_some() }
            };
            parts.into_iter().filter(is_list).map(move |part| (function, part))
        });
        let Some((function, part)) = lists.nth(passed) else { break };
        drop(lists);
        let key = unwritten("kind", format!("{is_ordered}{number}"));
        let Some((drawn, seen)) = redrawn(module, function, part, &key, is_ordered) else {
            passed += 1;
            continue;
        };
        let place = std::ptr::from_ref(part);
        walk::change_all(module, &mut |part| {
            std::ptr::eq(part, place).then(|| *part = drawn.clone()).is_some()
        });
        module.insert(0, kind_function(key, seen));
        passed += usize::from(is_ordered);
    }
}

/// Whether its first argument is a deck from which it deals.
fn is_dealt(part: &Expression) -> bool {
    as_call(part, &["_dealt", "_front", "_grouped", "random.sample"]).is_some()
}

/// What takes the place of a list of draws, given the name of the function that tells its items' kinds.
fn redrawn(
    module: &[Statement],
    function: &Function,
    part: &Expression,
    key: &str,
    is_ordered: bool,
) -> Option<(Expression, Seen)> {
    let (seen, at) = (Uses::of(module, part, is_ordered)?, part.location);
    if is_ordered {
        let mut drawn = part.clone();
        let deck = drawn.kind.children_mut().into_iter().next()?;
        *deck = build::call("_alike", vec![deck.clone(), build::name(key, at)], at);
        return (!seen.is_whole && seen.equality == Equality::Nothing).then_some((drawn, seen));
    }
    let hand = hand(module, function, part)?;
    let arguments = vec![
        hand.population,
        hand.size,
        build::name(key, at),
        build::int(seen.equality as i64, at),
    ];
    let drawn = build::call(hand.function, arguments, at);
    Some((
        if is_collection(part, Collection::Set) {
            build::call("set", vec![drawn], at)
        } else {
            drawn
        },
        seen,
    ))
}

fn is_collection(part: &Expression, collection: Collection) -> bool {
    matches!(&part.kind, ExpressionKind::Comprehension(own) if own.collection == collection)
}

fn hand(module: &[Statement], function: &Function, part: &Expression) -> Option<Hand> {
    if let Some([deck, Expression { kind: ExpressionKind::Tuple(ends), .. }]) =
        as_call(part, &["_front"])
    {
        let size = build::call(
            "_front_size",
            vec![deck.clone(), build::tuple(ends.clone())],
            part.location,
        );
        return Some(Hand { function: "_hand", population: deck.clone(), size });
    }
    if let ExpressionKind::Call(call) = &part.kind {
        let (population, size) =
            (walk::argument(call, 0, "population")?.clone(), walk::argument(call, 1, "k")?.clone());
        let function = match &call.name[..] {
            "random.sample" => "_hand",
            "random.choices" if call.keywords.last().is_some_and(|own| own == "k") => "_throw",
            _ => return None,
        };
        return (call.arguments.len() == 2).then_some(Hand { function, population, size });
    }
    let ExpressionKind::Comprehension(Comprehension { produces, clauses, .. }) = &part.kind else {
        return None;
    };
    let ([draw], [Clause::For { target, items }]) = (&produces[..], &clauses[..]) else {
        return None;
    };
    let call = walk::as_call(draw).filter(|own| {
        own.keywords.is_empty() && build::is_of_library(module, function, &own.name)
    })?;
    // They are worked out once, where each draw worked them out again.
    let is_steady =
        walk::parts(call.arguments.iter().collect()).into_iter().all(|own| match &own.kind {
            ExpressionKind::Name(name) => !build::has_name(target, name),
            ExpressionKind::Call(call) => {
                matches!(&call.name[..], "len" | "range")
                    && build::is_of_library(module, function, &call.name)
            }
            kind => !matches!(
                kind,
                ExpressionKind::Method(_) | ExpressionKind::Apply(_) | ExpressionKind::Starred(_)
            ),
        });
    let (at, arguments) = (part.location, call.arguments.clone());
    let population = match (call.name.trim_start_matches("random."), &arguments[..]) {
        ("randint", [low, high]) => build::call(
            "range",
            vec![low.clone(), build::binary(Arithmetic::Add, high.clone(), build::int(1, at))],
            at,
        ),
        ("randrange", _) => build::call("range", arguments, at),
        ("choice", [items]) => items.clone(),
        _ => return None,
    };
    as_call(items, &["range"]).filter(|_| is_steady)?;
    Some(Hand { function: "_throw", population, size: build::call("len", vec![items.clone()], at) })
}

/// A function that gives all that the script asks of one item.
fn kind_function(name: String, seen: Seen) -> Statement {
    let item = || build::name(&unwritten("item", ""), build::NOWHERE);
    let answers = |(target, question)| {
        let clauses = vec![Clause::For { target, items: build::tuple(vec![item()]) }];
        let each =
            Comprehension { collection: Collection::List, produces: vec![question], clauses };
        Expression::new(ExpressionKind::Comprehension(each), build::NOWHERE)
    };
    let kind = if seen.is_whole {
        item()
    } else {
        build::tuple(seen.questions.into_iter().map(answers).collect())
    };
    let body = vec![build::statement(StatementKind::Return(Some(kind)), build::NOWHERE)];
    let parameters = vec![(unwritten("item", ""), None)];
    build::statement(
        StatementKind::Def(Function { name, parameters, rest: None, body }),
        build::NOWHERE,
    )
}

/// Whether an expression works for any item. The items are taken to be alike in type and length.
fn cannot_fail(part: &Expression) -> bool {
    let is_literal =
        |own: &Expression| walk::parts(vec![own]).iter().all(|own| walk::mention(own).is_none());
    let children = part.kind.children();
    let is_safe = match &part.kind {
        ExpressionKind::Compare(comparisons, operands) => {
            comparisons.iter().all(|own| matches!(own, Comparison::Equal | Comparison::NotEqual))
                || operands[1..].iter().all(is_literal)
        }
        ExpressionKind::Index(_) | ExpressionKind::Slice(_) => {
            children[1..].iter().all(|own| is_literal(own))
        }
        ExpressionKind::Binary(Arithmetic::Modulo | Arithmetic::FloorDivide, pair) => {
            build::as_int(&pair[1]).is_some_and(|own| own > 0)
        }
        ExpressionKind::Method(call) => {
            matches!(&call.name[..], "startswith" | "endswith")
                && call.arguments[1..].iter().all(is_literal)
        }
        ExpressionKind::Unary(..) | ExpressionKind::Tuple(_) | ExpressionKind::List(_) => true,
        kind => children.is_empty() && !matches!(kind, ExpressionKind::Call(_)),
    };
    is_safe && children.into_iter().all(cannot_fail)
}
