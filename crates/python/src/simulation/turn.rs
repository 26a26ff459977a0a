//! One turn of a sampling loop, as the body of a function that returns what the turn adds to a measure.

use std::slice::from_ref;

use super::{
    build::{self, NOWHERE, unwritten},
    measures::Measure,
    totals,
};
use crate::{
    Mistake,
    error::Checked,
    syntax::{
        ast::{
            Arithmetic, Expression, ExpressionKind, Statement, StatementKind, list_assigned_names,
        },
        walk,
    },
};

/// What becomes of a trial that adds nothing to what the measure is divided by.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Uncounted {
    Refused,
    /// It is made again, so that the answer is the mean of the trials that count.
    Repeated,
}

/// That body, and the variables that the loop assigns. `whole` is the loop's body without its printing.
pub(super) fn one_turn(
    own_loop: &Statement,
    whole: &[Statement],
    measure: &Measure,
    uncounted: Uncounted,
) -> Checked<(Vec<Statement>, Vec<String>)> {
    let (sum, count) = (unwritten(&measure.name, "sum"), unwritten("items", "count"));
    let (mut body, totals, jumps) = (whole.to_vec(), totals::totals(whole), own_jumps(whole));
    if let Some(stop) = jumps.iter().find(|own| !matches!(own.kind, StatementKind::Continue)) {
        return Err(Mistake::SamplingStops.at(stop.location));
    }
    build::replace_statements(&mut body, &mut |own| {
        let (total, addition) = totals::addition(own).filter(|own| totals.contains(&own.0))?;
        // What another total is given may still change something that the measure reads.
        let mut statements = addition.assignments(total, own.location);
        for (terms, name) in [(&measure.terms, &sum), (&measure.per, &count)] {
            for term in terms.iter().filter(|term| term.total == total) {
                let operator =
                    if term.is_negative { Arithmetic::Subtract } else { Arithmetic::Add };
                let (target, value) = (build::name(name, NOWHERE), term.value.clone());
                statements.push(build::statement(
                    StatementKind::Update { target, operator, value },
                    own.location,
                ));
            }
        }
        walk::change_all(&mut statements, &mut |part| {
            part.location = if part.location == NOWHERE { own.location } else { part.location };
            false
        });
        Some(statements)
    });
    if !jumps.is_empty() {
        let kind = StatementKind::For {
            target: build::name(&unwritten("turn", ""), NOWHERE),
            items: build::call("range", vec![build::int(1, NOWHERE)], NOWHERE),
            body,
            otherwise: Vec::new(),
        };
        body = vec![build::statement(kind, NOWHERE)];
    }
    body.splice(..0, [&sum, &count].map(|name| build::assign(name, build::int(0, NOWHERE))));
    let [sum, count] = [sum, count].map(|own| build::name(&own, NOWHERE));
    let give = |value| build::statement(StatementKind::Return(Some(value)), NOWHERE);
    match uncounted {
        _ if measure.per.is_empty() => body.push(give(sum)),
        // The check only refuses. It does not read the sum, so that a counter may still be a gain.
        Uncounted::Refused => {
            let counts = build::call("_counts", vec![count, build::int(1, NOWHERE)], NOWHERE);
            body.push(build::only_if(counts, vec![give(sum.clone())]));
            body.push(give(sum));
        }
        Uncounted::Repeated => {
            let counts = build::call("_counts", vec![count, sum.clone()], NOWHERE);
            body.push(build::only_if(counts, vec![give(sum)]));
            let condition = Expression::new(ExpressionKind::Bool(true), NOWHERE);
            body = vec![build::statement(
                StatementKind::While { condition, body, otherwise: Vec::new() },
                NOWHERE,
            )];
        }
    }

    let (mut carried, mut assigned) = (totals, Vec::new());
    list_assigned_names(from_ref(own_loop), &mut carried);
    // What the loop assigns is the trial's own, so that reading an earlier trial's value is an error.
    list_assigned_names(&body, &mut assigned);
    let unset = carried.iter().filter(|name| !assigned.contains(name));
    let unset = Vec::from_iter(unset.map(|name| build::assign(name, build::int(0, NOWHERE))));
    body.extend(unset);
    Ok((body, carried.into_iter().map(String::from).collect()))
}

/// The statements that leave a loop's body.
pub(super) fn own_jumps(body: &[Statement]) -> Vec<&Statement> {
    let jumps = body.iter().flat_map(|statement| match &statement.kind {
        StatementKind::Break | StatementKind::Continue | StatementKind::Return(_) => {
            vec![statement]
        }
        StatementKind::If { .. } => {
            statement.blocks().into_iter().flat_map(|own| own_jumps(own)).collect()
        }
        StatementKind::For { otherwise, .. } | StatementKind::While { otherwise, .. } => {
            own_jumps(otherwise)
        }
        _ => Vec::new(),
    });
    jumps.collect()
}
