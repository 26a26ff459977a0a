//! A list of draws that one loop reads only near its own index, as in `flips[i] == flips[i - 1]`, becomes a dict. An item
//! is drawn when it is first read, and forgotten once the loop has passed it.

use super::build::{self, as_call, unwritten};
use crate::syntax::{
    ast::{
        Arithmetic, Call, Clause, Collection, Comparison, Comprehension, Expression,
        ExpressionKind, Statement, StatementKind,
    },
    walk,
};

/// A list whose items are each drawn by the same code.
pub(super) struct Drawn<'a> {
    pub name: &'a str,
    pub item: &'a Expression,
    pub length: Expression,
}

impl Drawn<'_> {
    /// The statement as it reads such a dict. None if it reads the list in any other way.
    pub fn reader(&self, statement: &Statement) -> Option<Statement> {
        let mut own = [statement.clone()];
        walk::change_all(&mut own, &mut |part| {
            if as_call(part, &["len"]).is_some_and(|own| own.iter().any(|own| self.is_it(own))) {
                *part = self.length.clone();
            }
            false
        });
        let (mentions, mut read) = (build::count(&own, self.name), 0);
        let [mut own] = own;
        match &mut own.kind {
            StatementKind::For { target, items, body, .. } => {
                let index = rising(target, items)
                    .filter(|name| !body.iter().any(|own| walk::assigns(own, name)))?;
                let parts = walk::expressions(body);
                parts.iter().all(|own| !walk::bound_inside(own).contains(&index)).then_some(())?;
                let forget = self.forgetting(index, &parts)?;
                walk::change_all(body, &mut |part| self.read(part, index, &mut read));
                body.insert(0, build::statement(StatementKind::Expression(forget), own.location));
            }
            StatementKind::While { .. } | StatementKind::Def(_) => return None,
            _ => own.expressions_mut().into_iter().for_each(|own| {
                walk::change(own, &mut |part| {
                    let ExpressionKind::Comprehension(own) = &mut part.kind else {
                        return matches!(part.kind, ExpressionKind::Lambda(_));
                    };
                    // A second loop would read what the first has forgotten.
                    if read == 0 {
                        self.read_in(own, &mut read);
                    }
                    true
                });
            }),
        }
        (read == mentions).then_some(own)
    }

    fn is_it(&self, part: &Expression) -> bool {
        walk::as_name(part) == Some(self.name)
    }

    fn read_in(&self, own: &mut Comprehension, read: &mut usize) -> Option<()> {
        let (Clause::For { target, items }, rest) = own.clauses.split_first_mut()? else {
            return None;
        };
        let conditions =
            rest.iter_mut().map(|own| if let Clause::If(own) = own { Some(own) } else { None });
        let values: Vec<_> =
            conditions.chain(own.produces.iter_mut().map(Some)).collect::<Option<_>>()?;
        let (index, parts) =
            (rising(target, items)?, walk::parts(values.iter().map(|own| &**own).collect()));
        parts.iter().all(|own| !walk::bound_inside(own).contains(&index)).then_some(())?;
        let forget = self.forgetting(index, &parts)?;
        values
            .into_iter()
            .for_each(|own| walk::change(own, &mut |part| self.read(part, index, read)));
        own.clauses.insert(1, Clause::If(forget));
        Some(())
    }

    /// The first place that an expression reads, if it reads the list.
    fn first_place<'a>(&self, part: &'a Expression) -> Option<&'a Expression> {
        match &part.kind {
            ExpressionKind::Index(pair) if self.is_it(&pair[0]) => Some(&pair[1]),
            ExpressionKind::Slice(parts)
                if self.is_it(&parts[0]) && matches!(parts[3].kind, ExpressionKind::None) =>
            {
                Some(&parts[1])
            }
            _ => None,
        }
    }

    /// The call that begins each turn.
    fn forgetting(&self, index: &str, parts: &[&Expression]) -> Option<Expression> {
        let is_lazy = |own: &&Expression| {
            matches!(&own.kind, ExpressionKind::Lambda(_)) && build::has_name(own, self.name)
        };
        let places = parts
            .iter()
            .filter_map(|own| self.first_place(own))
            .filter(|_| !parts.iter().any(is_lazy));
        let (_, first) = places.map(|own| (offset(own, index), own)).min_by_key(|own| own.0)?;
        Some(build::call(
            "_forget",
            vec![build::name(self.name, first.location), first.clone()],
            first.location,
        ))
    }

    fn read(&self, part: &mut Expression, index: &str, read: &mut usize) -> bool {
        if self.first_place(part).and_then(|own| offset(own, index)).is_none() {
            return false;
        }
        let (at, mut places) = (part.location, part.clone());
        *places.kind.children_mut()[0] = build::call("range", vec![self.length.clone()], at);
        *part = match part.kind {
            ExpressionKind::Index(_) => self.item_at(places),
            _ => {
                let place = build::name(&unwritten("place", self.name), at);
                let (produces, clauses) = (
                    vec![self.item_at(place.clone())],
                    vec![Clause::For { target: place, items: places }],
                );
                Expression::new(
                    ExpressionKind::Comprehension(Comprehension {
                        collection: Collection::List,
                        produces,
                        clauses,
                    }),
                    at,
                )
            }
        };
        *read += 1;
        true
    }

    /// `known[place] if place in known else known.setdefault(place, item)`
    fn item_at(&self, place: Expression) -> Expression {
        let (at, known) = (place.location, build::name(self.name, place.location));
        let draw = Call {
            name: "setdefault".to_owned(),
            arguments: vec![known.clone(), place.clone(), self.item.clone()],
            keywords: Vec::new(),
        };
        let parts = [
            ExpressionKind::Compare(vec![Comparison::In], vec![place.clone(), known.clone()]),
            ExpressionKind::Index(Box::new([known, place])),
            ExpressionKind::Method(draw),
        ];
        Expression::new(
            ExpressionKind::Conditional(Box::new(parts.map(|own| Expression::new(own, at)))),
            at,
        )
    }
}

/// The variable of a loop over a `range` with no step.
pub(super) fn rising<'a>(target: &'a Expression, items: &Expression) -> Option<&'a str> {
    walk::as_name(target).filter(|_| as_call(items, &["range"]).is_some_and(|own| own.len() <= 2))
}

/// The whole number that is added to the index.
fn offset(place: &Expression, index: &str) -> Option<i64> {
    match &place.kind {
        ExpressionKind::Name(name) if name == index => Some(0),
        ExpressionKind::Binary(Arithmetic::Add, pair) => {
            offset(&pair[0], index)?.checked_add(build::as_int(&pair[1])?)
        }
        ExpressionKind::Binary(Arithmetic::Subtract, pair) => {
            offset(&pair[0], index)?.checked_sub(build::as_int(&pair[1])?)
        }
        _ => None,
    }
}
