//! What the code after a sampling loop can take of a total, such as `sum(rolls)` or `tally[3]`, as a sum over the trials.

use super::{
    build::{self, NOWHERE, as_assignment, as_call, has_name},
    slicing::changed_names,
    totals::{self, Addition, addition},
};
use crate::syntax::{
    ast::{
        Arithmetic, Clause, Collection, Comparison, Comprehension, Expression, ExpressionKind,
        Statement, list_assigned_names,
    },
    walk,
};

#[derive(Clone)]
pub(super) struct Term {
    pub total: String,
    /// What one addition to the total gives, in terms of its [`totals::item`] and [`totals::amount`].
    pub value: Expression,
    pub part: Part,
    pub is_negative: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    /// The sum of a list's items.
    Items,
    /// All of the amounts: a number itself, a list's length, or the sum of a dict's counts.
    Amounts,
    /// The amounts of some of the additions.
    SomeAmounts,
    Other,
}

/// How a name shows a total.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Number,
    List,
    Counts,
}

/// A sampling loop's totals, as the code after it sees them.
pub(super) struct Results<'a> {
    before: &'a [Statement],
    pub body: &'a [Statement],
    pub after: &'a [Statement],
    /// Each name that has a total or a copy of it, with that total.
    pub names: Vec<(&'a str, &'a str, Shape)>,
    /// The names that have no value, or another one, while a trial runs.
    late_names: Vec<&'a str>,
}

impl<'a> Results<'a> {
    pub fn new(before: &'a [Statement], body: &'a [Statement], after: &'a [Statement]) -> Self {
        let mut own = Self { before, body, after, names: Vec::new(), late_names: Vec::new() };
        for total in totals::totals(body) {
            let shape = match own.additions(total).next() {
                Some(Addition::Item(_)) => Shape::List,
                Some(Addition::Keyed(..)) => Shape::Counts,
                _ => Shape::Number,
            };
            own.names.push((total, total, shape));
        }
        for (name, value) in after.iter().filter_map(as_assignment) {
            let copy = own.shown_by(value).filter(|own| own.1 != Shape::Number);
            own.names.extend(copy.map(|(total, shape)| (name, total, shape)));
        }
        list_assigned_names(after, &mut own.late_names);
        list_assigned_names(body, &mut own.late_names);
        own.late_names.extend(own.names.iter().map(|own| own.0));
        own
    }

    pub fn additions(&self, total: &str) -> impl Iterator<Item = Addition<'a>> {
        let all = walk::own_statements(self.body).into_iter().filter_map(addition);
        all.filter(move |own| own.0 == total).map(|own| own.1)
    }

    /// The total that an expression is, or is a copy of.
    pub fn shown_by(&self, value: &Expression) -> Option<(&'a str, Shape)> {
        if let Some([items]) = as_call(value, &["collections.Counter", "list", "sorted"]) {
            let (total, _) = self.shown_by(items).filter(|own| own.1 == Shape::List)?;
            let is_counter = as_call(value, &["collections.Counter"]).is_some();
            return Some((total, if is_counter { Shape::Counts } else { Shape::List }));
        }
        let name = walk::as_name(value)?;
        self.names.iter().rfind(|own| own.0 == name).map(|own| (own.1, own.2))
    }

    fn with_shape(&self, value: &Expression, shape: Shape) -> Option<&'a str> {
        self.shown_by(value).filter(|own| own.1 == shape).map(|own| own.0)
    }

    /// The total whose counts a method such as `.items()` is called on.
    fn owner(&self, value: &Expression, method: &str) -> Option<&'a str> {
        let ExpressionKind::Method(call) = &value.kind else { return None };
        let is_it = call.name == method && call.arguments.len() == 1;
        self.with_shape(&call.arguments[0], Shape::Counts).filter(|_| is_it)
    }

    /// What a total is before the first trial.
    pub fn first_value(&self, total: &str) -> Option<&'a Expression> {
        self.before.iter().filter_map(as_assignment).rfind(|own| own.0 == total).map(|own| own.1)
    }

    /// The value of a name that the code after the loop assigns once, and never changes.
    pub fn value_of(&self, name: &Expression) -> Option<&'a Expression> {
        let name = walk::as_name(name)?;
        let is_change =
            |own: &&Statement| changed_names(&[], std::slice::from_ref(own)).contains(&name);
        let mut changes = self.after.iter().filter(is_change);
        changes.next().filter(|_| changes.next().is_none()).and_then(as_assignment).map(|own| own.1)
    }

    /// Whether a single trial can work it out. A variance, for one, needs the mean.
    fn is_known_early(&self, value: &Expression) -> bool {
        let mut needs = Vec::new();
        walk::free_mentions(value, &mut needs);
        needs.iter().all(|name| !self.late_names.contains(name))
    }

    /// The length of a list whose items are counts. None if the counts are a dict.
    fn length(&self, total: &str) -> Option<Expression> {
        let has_counts = self.names.contains(&(total, total, Shape::Counts));
        let first = self.first_value(total).filter(|_| has_counts)?;
        let is_list = matches!(&first.kind, ExpressionKind::Binary(Arithmetic::Multiply, _))
            || matches!(&first.kind, ExpressionKind::List(items) if !items.is_empty())
            || matches!(&first.kind, ExpressionKind::Comprehension(own) if own.collection == Collection::List);
        is_list.then(|| build::call("len", vec![first.clone()], NOWHERE))
    }

    /// In a list, an index may count from the end.
    fn key(&self, total: &str, key: Expression) -> Expression {
        match self.length(total) {
            Some(length) => build::binary(Arithmetic::Modulo, key, length),
            None => key,
        }
    }

    fn count_under(&self, total: &str, key: &Expression) -> Expression {
        let [own, wanted] = [totals::item(total), key.clone()].map(|own| self.key(total, own));
        amount_if(total, build::equals(own, wanted))
    }

    pub fn term(&self, part: &Expression) -> Option<Term> {
        let (total, value, part) = self.of_counts(part).or_else(|| self.of_list(part))?;
        let is_sound = self.is_known_early(&value);
        is_sound.then(|| Term { total: total.to_owned(), value, part, is_negative: false })
    }

    fn of_list(&self, part: &Expression) -> Option<(&'a str, Expression, Part)> {
        if let ExpressionKind::Method(call) = &part.kind
            && let ("count", [list, wanted]) = (&call.name[..], &call.arguments[..])
        {
            let total = self.with_shape(list, Shape::List)?;
            return Some((total, self.count_under(total, wanted), Part::SomeAmounts));
        }
        let [items] = as_call(part, &["sum", "len", "math.fsum"])? else { return None };
        self.of_items(items, as_call(part, &["len"]).is_some())
    }

    /// The sum of a list or of a comprehension over one, or else the number of its items.
    fn of_items(&self, items: &Expression, counts: bool) -> Option<(&'a str, Expression, Part)> {
        if let Some(total) = self.with_shape(items, Shape::List) {
            return Some(match counts {
                true => (total, totals::amount(total), Part::Amounts),
                false => (total, totals::item(total), Part::Items),
            });
        }
        let items = self.value_of(items).unwrap_or(items);
        let items = as_call(items, &["list"]).and_then(<[_]>::first).unwrap_or(items);
        let mut own = as_items(items).cloned().or_else(|| build::as_mapped(items))?;
        let Clause::For { items, .. } = &mut own.clauses[0] else { return None };
        let total = self.with_shape(items, Shape::List)?;
        *items = build::tuple(vec![totals::item(total)]);
        if counts {
            own.produces = vec![build::int(1, NOWHERE)];
        }
        let is_each_one = build::is_zero_or_one(&own.produces[0])
            && own.clauses[1..].iter().all(|own| matches!(own, Clause::If(_)));
        let part = match () {
            _ if counts && own.clauses.len() == 1 => Part::Amounts,
            _ if is_each_one => Part::SomeAmounts,
            _ => Part::Other,
        };
        Some((total, sum_of(own), part))
    }

    fn of_counts(&self, part: &Expression) -> Option<(&'a str, Expression, Part)> {
        let whole = |total| Some((total, totals::amount(total), Part::Amounts));
        if let Some(total) = self.with_shape(part, Shape::Number).or(self.owner(part, "total")) {
            return whole(total);
        }
        if let Some((counts, key)) = build::as_count_under(part) {
            let total = self.with_shape(counts, Shape::Counts)?;
            return Some((total, self.count_under(total, key), Part::SomeAmounts));
        }
        let [items] = as_call(part, &["sum"])? else { return None };
        let as_list =
            |own| self.with_shape(own, Shape::Counts).filter(|own| self.length(own).is_some());
        if let Some(total) = self.owner(items, "values").or(as_list(items)) {
            return whole(total);
        }
        if let ExpressionKind::Slice(parts) = &items.kind {
            let (total, mut places) = (as_list(&parts[0])?, parts.clone());
            places[0] = build::call("range", vec![self.length(total)?], NOWHERE);
            let places = Expression::new(ExpressionKind::Slice(places), NOWHERE);
            let operands = vec![self.key(total, totals::item(total)), places];
            let is_in = ExpressionKind::Compare(vec![Comparison::In], operands);
            return Some((
                total,
                amount_if(total, Expression::new(is_in, NOWHERE)),
                Part::SomeAmounts,
            ));
        }
        let (total, own) = self.weighted(as_items(items)?.clone())?;
        Some((total, sum_of(own), Part::Other))
    }

    /// A comprehension whose item has one count as a factor, as in `k * tally[k]`, put to one addition.
    fn weighted(&self, mut own: Comprehension) -> Option<(&'a str, Comprehension)> {
        let (Clause::For { target, items }, conditions) = own.clauses.split_first_mut()? else {
            return None;
        };
        let listed = as_call(items, &["sorted"]).and_then(<[_]>::first).unwrap_or(items);
        let enumerated = as_call(listed, &["enumerate"]).filter(|own| own.len() == 1);
        let enumerated = enumerated.and_then(|own| self.with_shape(&own[0], Shape::Counts));
        let of_pairs =
            self.owner(listed, "items").or(enumerated.filter(|own| self.length(own).is_some()));
        let mut factors = factors(&mut own.produces[0]);
        if let Some(total) = of_pairs {
            let ExpressionKind::Tuple(names) = &target.kind else { return None };
            let count = walk::as_name(names.get(1)?)?;
            factors.retain(|own| has_name(own, count));
            let is_apart = |own: &Clause| matches!(own, Clause::If(own) if !has_name(own, count));
            let is_linear = matches!(&factors[..], [only] if walk::as_name(only).is_some());
            (is_linear && conditions.iter().all(is_apart)).then_some(())?;
            let pair = vec![self.key(total, totals::item(total)), totals::amount(total)];
            *items = build::tuple(vec![build::tuple(pair)]);
            return Some((total, own));
        }
        // Any other count that is left in it is a late name.
        let (total, count, factor) = factors.into_iter().find_map(|factor| {
            let (counts, key) = build::as_count_under(factor)?;
            let total = self.with_shape(counts, Shape::Counts)?;
            Some((total, self.count_under(total, key), factor))
        })?;
        *factor = count;
        let of_keys = self.owner(listed, "keys").or(self.with_shape(listed, Shape::Counts));
        if of_keys == Some(total) && self.length(total).is_none() {
            *items = build::tuple(vec![totals::item(total)]);
        }
        Some((total, own))
    }
}

fn as_items(value: &Expression) -> Option<&Comprehension> {
    let ExpressionKind::Comprehension(own) = &value.kind else { return None };
    matches!(own.collection, Collection::List | Collection::Generator).then_some(own)
}

fn factors(product: &mut Expression) -> Vec<&mut Expression> {
    if !matches!(product.kind, ExpressionKind::Binary(Arithmetic::Multiply, _)) {
        return vec![product];
    }
    product.kind.children_mut().into_iter().flat_map(factors).collect()
}

fn sum_of(items: Comprehension) -> Expression {
    let items = Comprehension { collection: Collection::Generator, ..items };
    build::call(
        "sum",
        vec![Expression::new(ExpressionKind::Comprehension(items), NOWHERE)],
        NOWHERE,
    )
}

fn amount_if(total: &str, condition: Expression) -> Expression {
    let parts = [condition, totals::amount(total), build::int(0, NOWHERE)];
    Expression::new(ExpressionKind::Conditional(Box::new(parts)), NOWHERE)
}
