//! A list of draws that is read once, from its first item on, need not exist: each item is drawn as it is read.

use super::{
    build::{self, as_assignment, as_call, unwritten},
    growing,
    slicing::{Slicer, changed_in_place, changed_names},
    windows,
};
use crate::syntax::{
    ast::{Clause, Comprehension, Expression, ExpressionKind, Function, Statement, StatementKind},
    walk,
};

/// They read their first argument as they are read themselves.
const READERS: [&str; 4] = ["enumerate", "zip", "itertools.accumulate", "itertools.groupby"];

struct Lists<'a> {
    module: &'a [Statement],
    function: &'a Function,
    draws: Draws,
}

/// Which lists are looked at. A sample that is a hand has fewer outcomes as such, and so comes later.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Draws {
    Independent,
    Samples,
}

pub(super) fn simplify(module: &[Statement], function: &mut Function, draws: Draws) {
    let whole = function.clone();
    if ["enumerate", "len", "range", "zip"]
        .iter()
        .all(|name| build::is_of_library(module, &whole, name))
    {
        Lists { module, function: &whole, draws }.in_block(&mut function.body);
    }
}

/// Offers each expression of a statement that is worked out at most once and whose items are then read in order.
/// Says whether `change` has taken one.
fn change_read(statement: &mut Statement, change: &mut dyn FnMut(&mut Expression) -> bool) -> bool {
    fn within(
        part: &mut Expression,
        is_read: bool,
        change: &mut dyn FnMut(&mut Expression) -> bool,
    ) -> bool {
        if is_read && change(part) {
            return true;
        }
        match &mut part.kind {
            ExpressionKind::Lambda(_) => false,
            ExpressionKind::Comprehension(own) => match &mut own.clauses[0] {
                Clause::For { items, .. } => within(items, true, change),
                Clause::If(_) => false,
            },
            ExpressionKind::Call(call) if READERS.contains(&crate::library::short(&call.name)) => {
                let count = if call.name == "zip" { call.arguments.len() } else { 1 };
                call.arguments.iter_mut().take(count).any(|own| within(own, true, change))
            }
            kind => kind.children_mut().into_iter().any(|own| within(own, false, change)),
        }
    }
    let is_loop = match statement.kind {
        StatementKind::While { .. } | StatementKind::Def(_) => return false,
        _ => matches!(statement.kind, StatementKind::For { .. }),
    };
    let count = if is_loop { 1 } else { usize::MAX };
    statement.expressions_mut().into_iter().take(count).any(|own| within(own, is_loop, change))
}

impl Lists<'_> {
    fn in_block(&self, block: &mut [Statement]) {
        for at in 0..block.len() {
            let (statement, after) = block[at..].split_at_mut(1);
            let statement = &mut statement[0];
            if let Some((name, list)) = as_assignment(statement)
                && build::count(&self.function.body, name) == 1 + build::count(after, name)
                && let Some(replacement) = self.as_read(name, list, after)
            {
                *statement = Statement { location: statement.location, ..replacement };
                continue;
            }
            change_read(statement, &mut |part| {
                let generator = || {
                    self.independent(part, &self.function.body).map(|own| {
                        Expression::new(ExpressionKind::Comprehension(own), part.location)
                    })
                };
                self.dealt(part).or_else(generator).map(|own| *part = own).is_some()
            });
            if !matches!(statement.kind, StatementKind::Def(_)) {
                statement.blocks_mut().into_iter().for_each(|inner| self.in_block(inner));
            }
        }
    }

    /// Changes the code `after` the list's assignment, and gives what takes the place of that.
    fn as_read(&self, name: &str, list: &Expression, after: &mut [Statement]) -> Option<Statement> {
        let is_it = |own: &Expression| walk::as_name(own) == Some(name);
        let items = self.independent(list, after);
        let is_shared = walk::nonlocals(walk::statements(&self.function.body)).contains(&name);
        (!is_shared && !changed_in_place(self.module, after).contains(&name)).then_some(())?;
        let mentions = build::count(after, name);
        let reader = after
            .iter_mut()
            .find(|own| build::count(std::slice::from_ref(own), name) == mentions)?;
        if let Some(dealt) = self.dealt(list).filter(|_| mentions == 1) {
            let is_read =
                change_read(reader, &mut |part| is_it(part)) || self.read_by_index(reader, name);
            return is_read.then(|| build::assign(name, dealt));
        }
        let items = items?;
        if let Some(own) = self.through_window(name, &items, reader) {
            *reader = own;
            return Some(build::assign(
                name,
                Expression::new(ExpressionKind::Dict(Vec::new()), list.location),
            ));
        }
        (mentions == 1).then_some(())?;
        if as_one_loop(reader, name, &items).is_some() {
            return Some(build::statement(StatementKind::Pass, list.location));
        }
        let generator = Expression::new(ExpressionKind::Comprehension(items), list.location);
        change_read(reader, &mut |part| is_it(part)).then(|| build::assign(name, generator))
    }

    /// `random.sample(…)` with each item drawn as it is read.
    fn dealt(&self, list: &Expression) -> Option<Expression> {
        let call = walk::as_call(list)
            .filter(|own| own.name == "random.sample" && own.arguments.len() == 2)?;
        let arguments = [walk::argument(call, 0, "population")?, walk::argument(call, 1, "k")?];
        (self.draws == Draws::Samples)
            .then(|| build::call("_dealt", arguments.map(Expression::clone).into(), list.location))
    }

    /// The items of a list of draws, if they are the same whenever they are drawn in the code `after` it.
    fn independent(&self, list: &Expression, after: &[Statement]) -> Option<Comprehension> {
        let items = growing::items(list).filter(|_| {
            self.draws == Draws::Independent && build::expression_draws(self.module, list)
        })?;
        let (slicer, mut needs) =
            (Slicer { module: self.module, variables: walk::locals(self.function) }, Vec::new());
        walk::free_mentions(list, &mut needs);
        let changed = changed_names(self.module, after);
        (slicer.is_harmless(list) && !needs.iter().any(|own| changed.contains(own)))
            .then_some(items)
    }

    fn through_window(
        &self,
        name: &str,
        items: &Comprehension,
        reader: &Statement,
    ) -> Option<Statement> {
        let [Clause::For { target, items: turns }] = &items.clauses[..] else { return None };
        let (item, variable) = (&items.produces[0], windows::rising(target, turns)?);
        // The item's code is moved into the reader, where its names must mean the same.
        let mut needs = Vec::new();
        [item, turns].into_iter().for_each(|own| walk::free_mentions(own, &mut needs));
        let inner = walk::expressions(std::slice::from_ref(reader))
            .into_iter()
            .flat_map(walk::bound_inside);
        let is_movable = inner.chain([variable]).all(|own| !needs.contains(&own))
            && !build::expression_draws(self.module, turns);
        let length = build::call("len", vec![turns.clone()], turns.location);
        windows::Drawn { name, item, length }.reader(reader).filter(|_| is_movable)
    }

    /// Makes `deck[i]` the next card, if it is read at most once in each turn of a loop over a `range` of `i`.
    fn read_by_index(&self, reader: &mut Statement, deck: &str) -> bool {
        fn counted<'a>(target: &'a Expression, items: &Expression) -> Option<&'a str> {
            let from_zero_up = match as_call(items, &["range"])? {
                [first, _] => build::as_int(first).is_some(),
                ends => ends.len() == 1,
            };
            walk::as_name(target).filter(|_| from_zero_up)
        }
        let deal = |index: &str, values: Vec<&mut Expression>| {
            let mut is_dealt = false;
            let mut deal_one = |part: &mut Expression| {
                if let ExpressionKind::Index(pair) = &part.kind
                    && pair.each_ref().map(walk::as_name) == [Some(deck), Some(index)]
                {
                    (*part, is_dealt) =
                        (build::call("next", vec![pair[0].clone()], part.location), true);
                }
                !walk::bound_inside(part).is_empty()
                    || matches!(part.kind, ExpressionKind::Lambda(_))
            };
            values.into_iter().for_each(|own| walk::change(own, &mut deal_one));
            is_dealt
        };
        if let StatementKind::For { target, items, body, .. } = &mut reader.kind {
            let index = counted(target, items)
                .filter(|name| !body.iter().any(|own| walk::assigns(own, name)));
            let is_once = |own: &&mut Statement| {
                !matches!(own.kind, StatementKind::While { .. } | StatementKind::Def(_))
            };
            return index.is_some_and(|index| {
                deal(
                    index,
                    body.iter_mut().filter(is_once).flat_map(Statement::expressions_mut).collect(),
                )
            });
        }
        let mut is_dealt = false;
        let mut deal_in = |part: &mut Expression| {
            let ExpressionKind::Comprehension(own) = &mut part.kind else {
                return matches!(part.kind, ExpressionKind::Lambda(_));
            };
            if let [Clause::For { target, items }, conditions @ ..] = &mut own.clauses[..]
                && let Some(index) = counted(target, items)
            {
                let conditions = conditions
                    .iter_mut()
                    .map(|own| if let Clause::If(own) = own { Some(own) } else { None });
                let values: Option<Vec<_>> =
                    conditions.chain(own.produces.iter_mut().map(Some)).collect();
                is_dealt |= values.is_some_and(|values| deal(index, values));
            }
            true
        };
        if !matches!(reader.kind, StatementKind::While { .. } | StatementKind::Def(_)) {
            reader.expressions_mut().into_iter().for_each(|own| walk::change(own, &mut deal_in));
        }
        is_dealt
    }
}

/// Makes `for item in list:` draw its item in each turn, so that a turn can be a step.
fn as_one_loop(reader: &mut Statement, list: &str, drawn: &Comprehension) -> Option<()> {
    let StatementKind::For { target, items, body, .. } = &mut reader.kind else { return None };
    let [Clause::For { target: turn, items: turns }] = &drawn.clauses[..] else { return None };
    let variable = walk::as_name(turn).filter(|_| walk::as_name(items) == Some(list))?;
    let own = unwritten(variable, list);
    let mut first = [build::assign("", drawn.produces[0].clone())];
    build::rename(&mut first, variable, &own);
    let [mut first] = first;
    *first.expressions_mut()[1] = std::mem::replace(target, build::name(&own, turn.location));
    body.insert(0, first);
    *items = turns.clone();
    Some(())
}
