//! What in a model keeps its draws from being turned into loops.

use super::{names::Names, printer::Printer};
use crate::syntax::{
    ast::{
        Arithmetic, Clause, Collection, Expression, ExpressionKind as Kind, Statement,
        StatementKind,
    },
    walk::{self, locals},
};

/// Whether all draws, gains and reads of `t` are in `step` and `start` themselves, which only the
/// program calls, and no iterator is kept, which one outcome would use up for the next.
pub(super) fn are_plain(module: &[Statement], names: &Names, reads_time: bool) -> bool {
    let is_entry = |name: &str| matches!(name, "step" | "start");
    let (statements, expressions) = (walk::statements(module), walk::expressions(module));
    let helpers_are_plain = walk::functions(module).filter(|own| !is_entry(&own.name)).all(|own| {
        let sees_time = reads_time && !locals(own).contains(&"t");
        walk::expressions(&own.body).into_iter().all(|part| {
            names.call_to(&["randint", "choice", "flip", "gain"], part).is_none()
                && !(sees_time && walk::as_name(part) == Some("t"))
        })
    });
    let gains = expressions.iter().filter(|part| names.call_to(&["gain"], part).is_some());

    let is_iterator = |part: &&Expression| match &part.kind {
        Kind::Comprehension(own) => own.collection == Collection::Generator,
        _ => names.call_to(&["enumerate", "reversed", "zip"], part).is_some(),
    };
    let mut consumed = Vec::new();
    for statement in &statements {
        if let StatementKind::For { items, .. } = &statement.kind {
            consumed.push(items);
        }
    }
    for part in &expressions {
        match &part.kind {
            // Items that have weights are read one by one, between the outcomes.
            Kind::Call(own)
                if names.call_to(&["choice"], part).is_some() && own.arguments.len() > 1 =>
            {
                consumed.extend(walk::argument(own, 1, "weights"))
            }
            Kind::Call(own) if names.definition(&own.name).is_none() => {
                consumed.extend(&own.arguments)
            }
            Kind::Comprehension(own) => consumed.extend(own.clauses.iter().filter_map(|clause| {
                if let Clause::For { items, .. } = clause { Some(items) } else { None }
            })),
            _ => {}
        }
    }

    helpers_are_plain
        && !expressions
            .iter()
            .any(|part| walk::as_call(part).is_some_and(|own| is_entry(&own.name)))
        && gains.count() == statements.iter().filter_map(|own| names.as_gain(own)).count()
        && consumed.into_iter().filter(is_iterator).count()
            == expressions.into_iter().filter(is_iterator).count()
}

/// Whether a block may change a list or a dict in place.
pub(super) fn changes_list<'a>(printer: &Printer<'a>, block: &'a [Statement]) -> bool {
    assigns_item(printer, block) || calls_change(printer, walk::expressions(block))
}

/// Whether a call in these expressions may, however many helpers it goes through.
pub(super) fn calls_change<'a>(printer: &Printer<'a>, expressions: Vec<&'a Expression>) -> bool {
    let (mut waiting, mut seen) = (walk::parts(expressions), Vec::new());
    while let Some(expression) = waiting.pop() {
        match &expression.kind {
            Kind::Method(call) if call.name == "append" => return true,
            Kind::Call(call) if !seen.contains(&&call.name) => {
                seen.push(&call.name);
                let body = printer.names.definition(&call.name).map_or(&[][..], |own| &own.body);
                if assigns_item(printer, body) {
                    return true;
                }
                waiting.extend(walk::expressions(body));
            }
            _ => {}
        }
    }
    false
}

fn assigns_item<'a>(printer: &Printer<'a>, block: &'a [Statement]) -> bool {
    let has_item = |target| {
        walk::parts(vec![target])
            .iter()
            .any(|own| matches!(own.kind, Kind::Index(_) | Kind::Slice(_)))
    };
    walk::statements(block).into_iter().any(|statement| match &statement.kind {
        StatementKind::Assign { targets, .. } => targets.iter().any(has_item),
        StatementKind::For { target, .. } => has_item(target),
        StatementKind::Update { target, operator, .. } => {
            let may_extend =
                matches!(operator, Arithmetic::Add | Arithmetic::Multiply | Arithmetic::Or);
            has_item(target) || may_extend && printer.shapes.of(target).depth > 0
        }
        _ => false,
    })
}
