//! What a script measures: a term, a sum of terms, or one such sum for each trial that another counts.

use super::{
    build::{self, as_assignment, as_call},
    slicing::changed_names,
    terms::{Part, Results, Shape, Term},
    totals,
};
use crate::syntax::{
    Source,
    ast::{Arithmetic, Expression, ExpressionKind, Statement},
    walk,
};

const MEANS: [&str; 3] = ["statistics.mean", "statistics.fmean", "numpy.mean"];
/// Of one measure, and of the names that stand for other names in it.
const MOST_TERMS: usize = 64;
const MOST_NAMES: usize = 8;

#[derive(Clone)]
pub(super) struct Measure {
    /// As the key `measure` gives it.
    pub name: String,
    pub terms: Vec<Term>,
    /// What it is divided by, unless that is the number of trials.
    pub per: Vec<Term>,
    pub standing: Standing,
    /// The measures that it is made of.
    parts: Vec<Measure>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Standing {
    /// The script is seen to take it.
    Taken,
    /// It is only a part of what is taken.
    Part,
    /// Nothing is seen to be taken of its total. This is an example of something else that could be.
    Unsure(String),
}

impl Measure {
    fn of(name: String, term: Term) -> Self {
        Self {
            name,
            terms: vec![term],
            per: Vec::new(),
            standing: Standing::Taken,
            parts: Vec::new(),
        }
    }
}

pub(super) fn is_same_code(one: &str, other: &str) -> bool {
    let plain = |code: &str| code.replace(char::is_whitespace, "").replace('"', "'");
    plain(one) == plain(other)
}

pub(super) struct Measures<'a> {
    pub results: Results<'a>,
    pub source: &'a Source,
}

/// Where in a division a measure stands. One that is divided, as by the number of trials, is surely wanted.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Alone,
    Above,
    Below,
}

/// What a walk through the code after the loop has met.
#[derive(Default)]
struct Found<'a> {
    measures: Vec<(Measure, Side)>,
    /// The totals that are used in some other way, as when a loop prints each count.
    shown_whole: Vec<&'a str>,
}

impl<'a> Measures<'a> {
    /// In the order of their totals in the loop.
    pub fn all(&self) -> Vec<Measure> {
        let (Results { after, names, .. }, mut found) = (&self.results, Found::default());
        for value in walk::statements(after).into_iter().flat_map(Statement::expressions) {
            self.visit(value, Side::Alone, &mut found);
        }
        let mut totals = Vec::from_iter(names.iter().filter(|own| own.0 == own.1));
        if totals.iter().any(|own| build::count(after, own.0) > 0) {
            totals.retain(|own| build::count(after, own.0) > 0);
        }
        for &&(total, _, shape) in &totals {
            if found.shown_whole.contains(&total) {
                found
                    .measures
                    .extend(self.of_each_key(total).into_iter().map(|own| (own, Side::Above)));
            }
            let has_it =
                |own: &Measure| own.terms.iter().chain(&own.per).any(|own| own.total == total);
            let mut wanted =
                found.measures.iter().filter(|own| own.1 != Side::Below).map(|own| &own.0);
            if !wanted.any(|own| has_it(own) || own.parts.iter().any(has_it)) {
                let own = self.offered(total, shape);
                found
                    .measures
                    .extend((!self.is_one_a_trial(&own.terms)).then_some((own, Side::Alone)));
            }
        }
        let mut all = self.with_parts(found.measures);
        all.sort_by_key(|own| {
            let place = totals.iter().position(|total| total.0 == own.terms[0].total);
            (own.standing == Standing::Part, place)
        });
        all
    }

    fn visit(&self, part: &Expression, side: Side, found: &mut Found<'a>) {
        if let Some(measure) = self.read(part) {
            // The number of trials is no measure.
            let is_trials = measure.per.is_empty() && self.is_one_a_trial(&measure.terms);
            return found.measures.extend((!is_trials).then_some((measure, side)));
        }
        found.shown_whole.extend(self.results.shown_by(part).map(|own| own.0));
        let divides = matches!(part.kind, ExpressionKind::Binary(Arithmetic::Divide, _));
        for (at, child) in part.kind.children().into_iter().enumerate() {
            self.visit(child, if divides { [Side::Above, Side::Below][at] } else { side }, found);
        }
    }

    /// Each measure once, and the parts of those that have any. A bare count that is such a part is not taken by itself.
    fn with_parts(&self, found: Vec<(Measure, Side)>) -> Vec<Measure> {
        let parts = Vec::from_iter(found.iter().flat_map(|own| own.0.parts.clone()));
        let mut all = Vec::<Measure>::new();
        for (measure, _) in &found {
            let is_divided =
                found.iter().any(|own| own.1 == Side::Above && own.0.name == measure.name);
            let is_part = !is_divided && parts.iter().any(|own| own.name == measure.name);

            if !is_part && !all.iter().any(|own| is_same_code(&own.name, &measure.name)) {
                all.push(measure.clone());
            }
        }
        for part in parts.into_iter().filter(|own| !self.is_one_a_trial(&own.terms)) {
            if all.iter().all(|own| own.name != part.name) {
                all.push(Measure { standing: Standing::Part, ..part });
            }
        }
        all
    }

    /// For counts that begin as a dict with its keys written out.
    fn of_each_key(&self, total: &str) -> Vec<Measure> {
        let Some(ExpressionKind::Dict(entries)) =
            self.results.first_value(total).map(|own| &own.kind)
        else {
            return Vec::new();
        };
        let of_key = |key: &Expression| {
            let pair = Box::new([build::name(total, key.location), key.clone()]);
            let term =
                self.results.term(&Expression::new(ExpressionKind::Index(pair), key.location))?;
            Some(Measure::of(format!("{}[{}]", build::shown(total), self.code(key)), term))
        };
        entries.iter().step_by(2).filter_map(of_key).collect()
    }

    /// A number itself, or else the mean of a list's items or of the keys that are counted.
    fn offered(&self, total: &str, shape: Shape) -> Measure {
        let (name, [item, amount]) =
            (self.shown(total), [totals::item, totals::amount].map(|own| own(total)));
        let term = |value, part| Term { total: total.to_owned(), value, part, is_negative: false };
        let amounts = term(amount.clone(), Part::Amounts);
        let is_counted = self
            .results
            .names
            .iter()
            .any(|own| build::shown(own.0) == name && own.2 == Shape::Counts);
        let example = if is_counted { format!("{name}[3]") } else { format!("{name}.count(3)") };
        let value = match shape {
            Shape::Number => return Measure::of(name, amounts),
            Shape::List => item,
            Shape::Counts => build::binary(Arithmetic::Multiply, item, amount),
        };
        let per = Vec::from_iter(
            Some(amounts).filter(|own| !self.is_one_a_trial(std::slice::from_ref(own))),
        );
        Measure {
            per,
            standing: Standing::Unsure(example),
            ..Measure::of(name, term(value, Part::Other))
        }
    }

    /// A list that a comprehension makes goes by the variable that is given it.
    fn shown(&self, total: &str) -> String {
        let copy = self.results.names.iter().find(|own| own.1 == total && own.0 != total);
        build::shown(copy.filter(|_| total.contains(build::UNWRITTEN)).map_or(total, |own| own.0))
    }

    fn code(&self, part: &Expression) -> String {
        if part.location.line == 0 { String::new() } else { self.source.excerpt(part.location) }
    }

    /// The variable that is given this very expression.
    fn variable(&self, part: &Expression) -> Option<String> {
        let mut assignments = self.results.after.iter().filter_map(as_assignment);
        assignments.find(|own| std::ptr::eq(own.1, part)).map(|own| build::shown(own.0))
    }

    /// The measure that an expression is, if it is one.
    pub fn read(&self, part: &Expression) -> Option<Measure> {
        let (above, below) = match (&part.kind, as_call(part, &MEANS)) {
            (ExpressionKind::Binary(Arithmetic::Divide, pair), _) => {
                (self.sum(unscaled(&pair[0], true), 0)?, self.sum(unscaled(&pair[1], false), 0)?)
            }
            (_, Some([items])) => {
                let of = |function| {
                    let call = build::call(function, vec![items.clone()], part.location);
                    let name = format!("{function}({})", self.code(items));
                    Some(Measure::of(name, self.results.term(&call)?))
                };
                let above = of("sum")?;
                (Measure { name: self.name(part, &above.terms[0]), ..above }, of("len")?)
            }
            _ => return self.sum(part, 0),
        };
        if self.is_one_a_trial(&below.terms) {
            return Some(Measure { parts: [above.parts.clone(), vec![below]].concat(), ..above });
        }
        let counts_trials = |own: &Term| {
            let mut additions = self.results.additions(&own.total);
            matches!(own.part, Part::Amounts | Part::SomeAmounts)
                && !own.is_negative
                && additions.all(|own| own.amount().is_none_or(build::is_zero_or_one))
        };
        let is_of_list =
            above.terms[0].part == Part::Items && below.terms[0].total == above.terms[0].total;
        let name = if is_of_list {
            above.name.clone()
        } else {
            self.variable(part).unwrap_or(self.code(part))
        };
        let sum = Measure {
            name: if is_of_list { format!("sum({name})") } else { above.name.clone() },
            ..above.clone()
        };
        let is_sound = below.terms.iter().all(counts_trials)
            && self.is_unchanged(&above)
            && self.is_unchanged(&below);
        is_sound.then(|| Measure {
            name,
            per: below.terms.clone(),
            parts: [above.parts.clone(), below.parts.clone(), vec![sum, below]].concat(),
            ..above
        })
    }

    fn name(&self, part: &Expression, term: &Term) -> String {
        let is_made = term.total.contains(build::UNWRITTEN);
        match self.variable(part) {
            _ if walk::as_name(part).is_some() => build::shown(&term.total),
            Some(variable) if is_made => variable,
            _ if term.part == Part::Items => self.shown(&term.total),
            _ => self.code(part),
        }
    }

    /// `names` have been replaced by their values on the way here.
    fn sum(&self, part: &Expression, names: usize) -> Option<Measure> {
        if let Some(term) = self.results.term(part) {
            return Some(Measure::of(self.name(part, &term), term));
        }
        let ExpressionKind::Binary(sign @ (Arithmetic::Add | Arithmetic::Subtract), pair) =
            &part.kind
        else {
            return self
                .sum(self.results.value_of(part).filter(|_| names < MOST_NAMES)?, names + 1);
        };
        let (mut terms, mut parts, mut names_of) = (Vec::new(), Vec::new(), Vec::new());
        for (at, operand) in pair.iter().enumerate() {
            let own = self.sum(operand, names).filter(|own| self.is_unchanged(own))?;
            let is_taken_off = at == 1 && *sign == Arithmetic::Subtract;
            let signed =
                |own: &Term| Term { is_negative: own.is_negative != is_taken_off, ..own.clone() };
            terms.extend(own.terms.iter().map(signed));
            let needs_brackets = is_taken_off && own.name.contains(['+', '-']);
            names_of.push(if needs_brackets {
                format!("({})", own.name)
            } else {
                own.name.clone()
            });
            parts.extend(if own.parts.is_empty() { vec![own] } else { own.parts });
        }
        let name = self
            .variable(part)
            .unwrap_or_else(|| format!("{} {} {}", names_of[0], sign.sign(), names_of[1]));
        (terms.len() <= MOST_TERMS).then(|| Measure {
            name,
            terms,
            per: Vec::new(),
            standing: Standing::Taken,
            parts,
        })
    }

    /// Whether the numbers that it reads are still as the loop left them.
    fn is_unchanged(&self, measure: &Measure) -> bool {
        let changed = changed_names(&[], self.results.after);
        let is_number = |total: &str| self.results.names.contains(&(total, total, Shape::Number));
        measure
            .terms
            .iter()
            .all(|own| !is_number(&own.total) || !changed.contains(&own.total.as_str()))
    }

    /// Whether these terms add up to the number of trials.
    fn is_one_a_trial(&self, terms: &[Term]) -> bool {
        let totals = Vec::from_iter(terms.iter().map(|own| own.total.as_str()));
        let is_whole = |(at, own): (usize, &Term)| {
            let mut additions = self.results.additions(&own.total);
            own.part == Part::Amounts
                && !own.is_negative
                && !totals[..at].contains(&totals[at])
                && additions.all(|own| own.amount().is_none_or(|own| build::as_int(own) == Some(1)))
        };
        terms.iter().enumerate().all(is_whole)
            && totals::count_additions(self.results.body, &totals) == Some(1)
    }
}

/// A side of a division without what only changes its type or guards against 0, and without the 100 of a percentage.
fn unscaled(value: &Expression, is_above: bool) -> &Expression {
    let is_hundred = |own: &Expression| matches!(&own.kind, ExpressionKind::Number(own) if own.value == heatwalk_base::number::Rational::from_integer(100.into()));
    match (&value.kind, as_call(value, &["float", "max"])) {
        (ExpressionKind::Binary(Arithmetic::Multiply, pair), _)
            if is_above && pair.iter().any(is_hundred) =>
        {
            unscaled(&pair[usize::from(is_hundred(&pair[0]))], is_above)
        }
        (_, Some([only])) if as_call(value, &["float"]).is_some() => only,
        (_, Some([one, count] | [count, one])) if !is_above && build::as_int(one) == Some(1) => {
            count
        }
        _ => value,
    }
}
