//! A shuffle has as many outcomes as its list has orders. Where the code after it only reads the list, or takes items
//! off it, just those items are drawn.
//!
//! This also serves a top-level deck that every trial shuffles again: its order before a shuffle makes no difference.

use super::build::{self, as_assignment, as_call, as_int, as_method, unwritten};
use crate::syntax::{
    ast::{Clause, Expression, ExpressionKind, Function, Statement, StatementKind, Unary},
    walk,
};

/// How one expression uses the shuffled list.
enum Use<'a> {
    /// It reads only so many of the first items.
    Front(Expression),
    /// It reads it in some other way.
    Reads,
    Index(&'a Expression),
    Pops,
    Length,
}

fn use_of<'a>(part: &'a Expression, deck: &str) -> Vec<Use<'a>> {
    let is_it = |own: &Expression| walk::as_name(own) == Some(deck);
    let own = |method| as_method(part, method).filter(|own| own.0 == deck).map(|own| own.1);
    let is_plain =
        |bound: &Expression| matches!(bound.kind, ExpressionKind::None) || as_int(bound).is_some();
    vec![match &part.kind {
        ExpressionKind::Index(pair) if is_it(&pair[0]) => as_int(&pair[1])
            .map_or(Use::Reads, |at| Use::Front(build::int(at.saturating_add(1), part.location))),
        ExpressionKind::Slice(parts) if is_it(&parts[0]) => {
            let has_end = as_int(&parts[2]).is_some() || walk::as_name(&parts[2]).is_some();
            if has_end && is_plain(&parts[1]) && is_plain(&parts[3]) {
                Use::Front(parts[2].clone())
            } else {
                Use::Reads
            }
        }
        _ if own("pop").is_some_and(|at| at.iter().all(|at| as_int(at) == Some(0))) => Use::Pops,
        ExpressionKind::Unary(Unary::Not, operand) if is_it(operand) => Use::Length,
        _ if own("count").is_some() => Use::Reads,
        _ if as_call(part, &["len"]).is_some_and(|own| own.iter().any(is_it)) => Use::Length,
        _ => match (own("index"), as_call(part, &["enumerate", "zip"])) {
            (Some([wanted]), _) => Use::Index(wanted),
            (_, Some(arguments)) => {
                return arguments.iter().filter(|own| is_it(own)).map(|_| Use::Reads).collect();
            }
            _ => return Vec::new(),
        },
    }]
}

/// Whether no other name can have this list.
fn is_new(value: &Expression) -> bool {
    matches!(
        value.kind,
        ExpressionKind::List(_)
            | ExpressionKind::Comprehension(_)
            | ExpressionKind::Slice(_)
            | ExpressionKind::Binary(..)
    ) || as_call(value, &["list", "builtins.list", "sorted"]).is_some()
        || as_method(value, "copy").is_some()
}

/// Whether a function builds a list, shows it to nothing else, shuffles it and returns it.
fn makes_shuffled_list(function: &Function) -> Option<()> {
    let [before @ .., shuffle, Statement { kind: StatementKind::Return(Some(result)), .. }] =
        &function.body[..]
    else {
        return None;
    };
    let (deck, statements) = (walk::as_name(result)?, walk::own_statements(before));
    let StatementKind::Expression(call) = &shuffle.kind else { return None };
    let builds = |own: &&&Statement| {
        let made = as_assignment(own).filter(|own| is_new(own.1));
        made.or(build::as_append(own)).is_some_and(|own| own.0 == deck)
    };
    let is_sound = matches!(as_call(call, &["random.shuffle"])?, [own] if walk::as_name(own) == Some(deck))
        && statements.iter().filter(builds).count() == build::count(before, deck)
        && statements.iter().all(|own| !matches!(own.kind, StatementKind::Return(_)))
        && walk::locals(function).contains(&deck)
        && function.parameters.iter().all(|own| own.0 != deck && own.1.is_none());
    is_sound.then_some(())
}

/// Where `deck = new_deck()` calls such a function, the caller does the shuffling, since it shows what is read.
pub(super) fn leave_to_callers(module: &mut Vec<Statement>) {
    let makers = walk::functions(module).filter(|own| makes_shuffled_list(own).is_some());
    for mut maker in Vec::from_iter(makers.cloned()) {
        let name = std::mem::take(&mut maker.name);
        maker.name = unwritten(&name, "in order");
        let at = maker.body.remove(maker.body.len() - 2).location;
        for statement in module.iter_mut() {
            let StatementKind::Def(caller) = &mut statement.kind else { continue };
            if walk::locals(caller).contains(&name.as_str()) {
                continue;
            }
            build::replace_statements(&mut caller.body, &mut |own| {
                let (deck, value) = as_assignment(own)?;
                let mut value = value.clone();
                let ExpressionKind::Call(call) = &mut value.kind else { return None };
                (call.name == name).then_some(())?;
                call.name = maker.name.clone();
                let shuffle = build::call("random.shuffle", vec![build::name(deck, at)], at);
                let copy = build::call("builtins.list", vec![value], own.location);
                Some(vec![
                    build::assign(deck, copy),
                    build::statement(StatementKind::Expression(shuffle), at),
                ])
            });
        }
        module.insert(0, build::statement(StatementKind::Def(maker), at));
    }
}

/// The parameter that a function only takes items off, with its place.
fn dealt_parameter(function: &Function) -> Option<(usize, &str)> {
    let only_deals = |&(_, deck): &(usize, &str)| {
        let uses = Vec::from_iter(
            walk::expressions(&function.body).into_iter().flat_map(|part| use_of(part, deck)),
        );
        uses.len() == build::count(&function.body, deck)
            && uses.iter().any(|own| matches!(own, Use::Pops))
            && uses.iter().all(|own| matches!(own, Use::Pops | Use::Length))
            && !build::inner_names(function).contains(&deck)
    };
    let has_own_def = walk::statements(&function.body)
        .iter()
        .any(|own| matches!(own.kind, StatementKind::Def(_)));
    let mut parameters = function.parameters.iter().map(|own| own.0.as_str()).enumerate();
    parameters.find(only_deals).filter(|_| function.rest.is_none() && !has_own_def)
}

fn deal_in_place_of_pop(block: &mut [Statement], deck: &str) {
    walk::change_all(block, &mut |part| {
        if as_method(part, "pop").is_some_and(|own| own.0 == deck) {
            *part = build::call("_deal", vec![build::name(deck, part.location)], part.location);
        }
        false
    });
}

/// Gives each function that only takes items off a list a twin, which takes them at random.
pub(super) fn add_dealers(module: &mut Vec<Statement>) {
    let dealers = module.iter().filter_map(|statement| {
        let StatementKind::Def(function) = &statement.kind else { return None };
        let mut dealer =
            Function { name: unwritten(&function.name, "dealing"), ..function.clone() };
        deal_in_place_of_pop(&mut dealer.body, dealt_parameter(function)?.1);
        Some((
            function.name.clone(),
            build::statement(StatementKind::Def(dealer), statement.location),
        ))
    });
    for (name, dealer) in Vec::from_iter(dealers) {
        let is_it = |own: &Statement| matches!(&own.kind, StatementKind::Def(function) if function.name == name);
        module.insert(module.iter().position(is_it).unwrap_or_default(), dealer);
    }
}

/// Whether it is a call of such a function, with this list.
fn passes_to_dealer(module: &[Statement], part: &Expression, deck: &str) -> bool {
    let passed = walk::as_call(part).and_then(|call| {
        let (at, name) = dealt_parameter(crate::find_function(module, &call.name)?.1)?;
        walk::as_name(walk::argument(call, at, name)?)
    });
    passed == Some(deck)
}

pub(super) fn simplify(module: &[Statement], function: &mut Function) {
    copy_for_each_shuffle(module, &function.clone(), &mut function.body);
    let whole = function.clone();
    in_block(module, &whole, &mut function.body);
}

fn as_shuffle(statement: &Statement) -> Option<&str> {
    let StatementKind::Expression(call) = &statement.kind else { return None };
    walk::as_name(as_call(call, &["random.shuffle"])?.first()?)
}

/// Where a block shuffles one deck several times and otherwise only reads it, each shuffle gets a copy of its own.
fn copy_for_each_shuffle(module: &[Statement], function: &Function, block: &mut Vec<Statement>) {
    let inner = block.iter_mut().filter(|own| !matches!(own.kind, StatementKind::Def(_)));
    inner
        .flat_map(Statement::blocks_mut)
        .for_each(|inner| copy_for_each_shuffle(module, function, inner));
    let Some((first, deck)) =
        block.iter().enumerate().find_map(|(at, own)| Some((at, as_shuffle(own)?.to_owned())))
    else {
        return;
    };
    let (shuffles, others): (Vec<_>, Vec<_>) =
        block[first..].iter().cloned().partition(|own| as_shuffle(own) == Some(&deck));
    let reads = walk::expressions(&others).into_iter().flat_map(|part| use_of(part, &deck)).count();
    let is_read_only = reads == build::count(&others, &deck)
        && !super::slicing::changed_in_place(&[], &others).contains(&deck.as_str());
    if shuffles.len() < 2
        || !is_read_only
        || !is_private(module, function, &deck, &block[first + 1..])
    {
        return;
    }
    for at in (first..block.len()).rev() {
        if as_shuffle(&block[at]) == Some(&deck) {
            let (copy, location) = (unwritten(&deck, at), block[at].location);
            let end = (at + 1..block.len()).find(|&next| {
                as_assignment(&block[next])
                    .is_some_and(|own| own.0.starts_with(&unwritten(&deck, "")))
            });
            let end = end.unwrap_or(block.len());
            build::rename(&mut block[at..end], &deck, &copy);
            block.insert(
                at,
                build::assign(
                    &copy,
                    build::call("list", vec![build::name(&deck, location)], location),
                ),
            );
        }
    }
}

fn in_block(module: &[Statement], function: &Function, block: &mut [Statement]) {
    for at in 0..block.len() {
        let (statement, after) = block[at..]
            .split_first_mut()
            .map(|own| (own.0, own.1))
            .expect("the place is in the block");
        match as_shuffle(statement).map(String::from) {
            _ if matches!(statement.kind, StatementKind::Def(_)) => {}
            Some(deck) if is_private(module, function, &deck, after) => {
                let is_own = walk::locals(function).contains(&deck.as_str());
                if let Some(replacement) =
                    replaced(&deck, statement.location, after, is_own, (module, function))
                {
                    *statement = replacement;
                }
            }
            _ => statement
                .blocks_mut()
                .into_iter()
                .for_each(|inner| in_block(module, function, inner)),
        }
    }
}

/// Whether nothing but the code after the shuffle can see the list's order.
fn is_private(module: &[Statement], function: &Function, deck: &str, after: &[Statement]) -> bool {
    let elsewhere = build::count(&function.body, deck)
        - build::count(after, deck).min(build::count(&function.body, deck));
    if walk::locals(function).contains(&deck) {
        let made = walk::own_statements(&function.body)
            .into_iter()
            .filter_map(as_assignment)
            .filter(|own| own.0 == deck && is_new(own.1));
        return elsewhere == 2
            && made.count() == 1
            && function.parameters.iter().all(|own| own.0 != deck);
    }
    let others = walk::functions(module).filter(|own| own.name != function.name);
    elsewhere == 1 && others.into_iter().all(|own| !walk::function_reads(own, deck))
}

/// Changes the code after the shuffle, and gives what takes the shuffle's place.
fn replaced(
    deck: &str,
    at: heatwalk_base::Location,
    after: &mut [Statement],
    is_own: bool,
    (module, function): (&[Statement], &Function),
) -> Option<Statement> {
    let before = after.to_vec();
    let mut uses =
        Vec::from_iter(walk::expressions(&before).into_iter().flat_map(|part| use_of(part, deck)));
    let is_it = |own: &Expression| walk::as_name(own) == Some(deck);
    let walks =
        |own: &&Statement| matches!(&own.kind, StatementKind::For { items, .. } if is_it(items));
    uses.extend(walk::own_statements(&before).into_iter().filter(walks).map(|_| Use::Reads));
    for part in walk::expressions(&before) {
        uses.extend(passes_to_dealer(module, part, deck).then_some(Use::Pops));
        let ExpressionKind::Comprehension(own) = &part.kind else { continue };
        let walks = |own: &&Clause| matches!(own, Clause::For { items, .. } if is_it(items));
        uses.extend(own.clauses.iter().filter(walks).map(|_| Use::Reads));
    }
    let conditions = walk::own_statements(&before)
        .into_iter()
        .filter(|own| matches!(own.kind, StatementKind::While { .. } | StatementKind::If { .. }));
    uses.extend(
        conditions.flat_map(Statement::expressions).filter(|own| is_it(own)).map(|_| Use::Length),
    );
    if uses.len() != build::count(&before, deck)
        || walk::statements(&before).iter().any(|own| {
            super::slicing::changed_in_place(&[], std::slice::from_ref(own)).contains(&deck)
        }) && !uses.iter().any(|own| matches!(own, Use::Pops))
    {
        return None;
    }
    let (whole, dealt) = (build::name(deck, at), unwritten(deck, "shuffled"));
    let length = build::call("len", vec![whole.clone()], at);
    let is_steady = |end: &Expression| {
        walk::as_name(end).is_none_or(|name| {
            !function.body.iter().any(|own| walk::assigns(own, name))
                && !build::inner_names(function).contains(&name)
        })
    };
    let ends: Option<Vec<_>> = uses
        .iter()
        .map(
            |own| {
                if let Use::Front(end) = own { Some(end.clone()).filter(is_steady) } else { None }
            },
        )
        .collect();
    let pass = build::statement(StatementKind::Pass, at);
    let value = match (&uses[..], ends) {
        ([], _) => return Some(pass),
        ([Use::Index(wanted)], _)
            if before.iter().any(|own| {
                own.blocks().is_empty() && build::count(std::slice::from_ref(own), deck) == 1
            }) && !matches!(wanted.kind, ExpressionKind::Call(_))
                && walk::expressions(&before)
                    .iter()
                    .all(|own| walk::bound_inside(own).is_empty()) =>
        {
            walk::change_all(after, &mut |part| {
                let is_use = as_method(part, "index").is_some_and(|own| own.0 == deck);
                if is_use {
                    *part = build::call(
                        "_index_dealt",
                        vec![whole.clone(), (*wanted).clone()],
                        part.location,
                    );
                }
                is_use
            });
            return Some(pass);
        }
        _ if uses.iter().any(|own| matches!(own, Use::Pops)) => {
            (is_own && uses.iter().all(|own| matches!(own, Use::Pops | Use::Length)))
                .then_some(())?;
            deal_in_place_of_pop(after, deck);
            walk::change_all(after, &mut |part| {
                if passes_to_dealer(module, part, deck)
                    && let ExpressionKind::Call(call) = &mut part.kind
                {
                    call.name = unwritten(&call.name, "dealing");
                }
                false
            });
            build::call("_grouped", vec![whole], at)
        }
        (_, Some(mut ends)) => {
            if let [_] = ends[..] {
                // The one slice then has all that is dealt, which shows that it is a hand.
                walk::change_all(after, &mut |part| {
                    if let ExpressionKind::Slice(parts) = &mut part.kind
                        && is_it(&parts[0])
                        && matches!(
                            (&parts[1].kind, &parts[3].kind),
                            (ExpressionKind::None, ExpressionKind::None)
                        )
                    {
                        parts[2].kind = ExpressionKind::None;
                    }
                    false
                });
            }
            // An end below 0 counts from the last item, and so needs them all.
            ends.push(build::int(0, at));
            let ends = Expression::new(ExpressionKind::Tuple(ends), at);
            build::call("_front", vec![whole, ends], at)
        }
        _ => build::call("random.sample", vec![whole, length], at),
    };
    build::rename(after, deck, &dealt);
    Some(build::assign(&dealt, value))
}
