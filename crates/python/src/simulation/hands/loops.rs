//! Loops over a hand whose turns may come in any order.

use super::uses::{Kind, Uses};
use crate::{
    simulation::{
        build::{self, as_assignment, as_call},
        slicing::Slicer,
        totals::{self, Addition, addition},
    },
    syntax::{
        ast::{Expression, ExpressionKind, Statement, StatementKind, list_assigned_names},
        walk,
    },
};

impl<'a> Uses<'a> {
    /// A loop's turns may come in any order if they only add to the function's own numbers, lists and counts, or
    /// return one fixed value.
    pub(super) fn in_any_order(
        &mut self,
        own_loop: &'a Statement,
        target: &'a Expression,
        body: &'a [Statement],
    ) -> Option<()> {
        let (function, totals, mut results) = (self.function, totals::totals(body), Vec::new());
        let slicer = Slicer { module: self.module, variables: walk::locals(function) };
        let (mut own_names, mut assigned) = (Vec::new(), Vec::new());
        target.list_bound_names(&mut own_names);
        list_assigned_names(body, &mut assigned);
        for name in assigned.into_iter().filter(|own| !totals.contains(own)) {
            // Such a name must get its value in each turn, before it is read.
            let first =
                body.iter().find(|own| build::count(std::slice::from_ref(own), name) > 0)?;
            let is_set = matches!(&first.kind, StatementKind::Assign { value, .. } if !build::has_name(value, name));
            own_names.push(Some(name).filter(|_| is_set)?);
        }
        let is_private = |name: &&str| {
            build::count(&function.body, name) == build::count(std::slice::from_ref(own_loop), name)
                || build::is_only_in_loops(function, name)
        };
        own_names.iter().all(is_private).then_some(())?;
        for statement in walk::statements(body) {
            let values = match (
                &statement.kind,
                addition(statement).filter(|own| totals.contains(&own.0)),
            ) {
                (_, Some((total, addition))) => {
                    self.add_to(total, &addition)?;
                    addition.expressions().into_iter().cloned().collect()
                }
                (StatementKind::Return(Some(value)), _) => {
                    let ExpressionKind::Bool(truth) = value.kind else { return None };
                    results.push(truth);
                    Vec::new()
                }
                (StatementKind::Assign { targets, value }, _) => {
                    let is_name = |own: &&Expression| {
                        matches!(own.kind, ExpressionKind::Name(_) | ExpressionKind::Tuple(_))
                    };
                    walk::parts(targets.iter().collect())
                        .iter()
                        .all(is_name)
                        .then(|| vec![value.clone()])?
                }
                (StatementKind::If { .. } | StatementKind::Continue | StatementKind::Pass, _) => {
                    statement.expressions().into_iter().cloned().collect()
                }
                _ => return None,
            };
            values.iter().all(|own: &Expression| slicer.is_harmless(own)).then_some(())?;
        }
        results.iter().all(|own| *own == results[0]).then_some(())
    }

    /// Whether a total is the function's own, and no other name has it.
    pub(super) fn is_own(&self, total: &str, addition: &Addition) -> bool {
        let function = self.function;
        let statements = walk::own_statements(&function.body);
        let values = statements.iter().filter_map(|own| as_assignment(own));
        let is_copy = |value: &Expression| walk::as_name(value) == Some(total);
        let is_new = |value: &Expression| match addition {
            Addition::Amount(_) => matches!(value.kind, ExpressionKind::Number(_)),
            _ => {
                matches!(
                    value.kind,
                    ExpressionKind::List(_)
                        | ExpressionKind::Dict(_)
                        | ExpressionKind::Binary(..)
                        | ExpressionKind::Comprehension(_)
                ) || as_call(value, &["dict", "collections.Counter", "collections.defaultdict"])
                    .is_some()
            }
        };
        let starts = statements.iter().filter(|own| {
            own.blocks().is_empty() && walk::assigns(own, total) && totals::addition(own).is_none()
        });
        walk::locals(function)[function.parameters.len()..].contains(&total)
            && starts.into_iter().all(|own| as_assignment(own).is_some_and(|own| is_new(own.1)))
            && (matches!(addition, Addition::Amount(_))
                || !values.into_iter().any(|own| is_copy(own.1)))
    }

    pub(super) fn add_to(&mut self, total: &'a str, addition: &Addition) -> Option<()> {
        let kind = match addition {
            Addition::Amount(_) => Kind::Plain,
            Addition::Item(_) => Kind::Items(false),
            Addition::Keyed(..) => Kind::Counts(false),
        };
        self.give(&self.function.name, total, Some(kind).filter(|_| self.is_own(total, addition))?)
    }
}
