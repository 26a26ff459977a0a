//! The names that mean something to Heatwalk, when a model misspells one or defines it as the wrong
//! kind of thing.
//!
//! Heatwalk would pass over such a definition, and answer as if it were not there. So it is refused,
//! unless the model's own code uses it, which shows that it is meant as something else.

use heatwalk_base::spelling;

use super::{
    Location, Mistake,
    error::Checked,
    find_function,
    syntax::{
        ast::{Function, Statement, StatementKind, list_assigned_names},
        walk,
    },
};

/// The functions of a state that a model may leave out.
const OPTIONAL: [&str; 3] = ["done", "score", "place"];

pub(super) fn check(module: &[Statement]) -> Checked<()> {
    for name in ["step", "done", "score", "place", "gain"] {
        let is_used = || match name {
            "step" => false,
            "gain" => walk::reads_global(module, name),
            _ => walk::functions(module).any(|own| walk::function_reads(own, name)),
        };
        if let Some(location) = assignment(module, name).filter(|_| !is_used()) {
            return Err(wrong_kind(name).at(location));
        }
    }
    for name in ["steps", "gain"] {
        if let Some((.., location)) = find_function(module, name)
            && !is_called(module, name)
        {
            return Err(wrong_kind(name).at(location));
        }
    }
    for name in ["done", "score", "gain"] {
        if let Some(location) = walk::functions(module).find_map(|own| unread_local(own, name))
            && !is_defined(module, name)
        {
            return Err(wrong_kind(name).at(location));
        }
    }
    check_spelling(module)
}

fn wrong_kind(name: &'static str) -> Mistake {
    let right = match name {
        "steps" => "steps = …".to_owned(),
        "gain" => "gain(…)".to_owned(),
        _ => format!("def {name}(…)"),
    };
    Mistake::WrongKind(name, right)
}

/// Refuses a definition that nothing uses, if it is nearly one that the model lacks.
fn check_spelling(module: &[Statement]) -> Checked<()> {
    // A leading underscore says that a name is unused on purpose.
    let meant = |name: &str, known: &[&'static str]| {
        let nearest = spelling::nearest(name, known.iter().copied());
        nearest.filter(|own| !name.starts_with('_') && !is_defined(module, own))
    };
    let variables = find_function(module, "step").map(|(_, step, _)| step.parameters.len());
    let refuse =
        |name: &str, own, location| Err(Mistake::Unused(name.to_owned(), own).at(location));
    for statement in module {
        if let StatementKind::Def(Function { name, parameters, .. }) = &statement.kind
            && Some(parameters.len()) == variables
            && let Some(own) = meant(name, &OPTIONAL)
            && !is_called(module, name)
        {
            return refuse(name, own, statement.location);
        }
    }
    let mut names = Vec::new();
    list_assigned_names(module, &mut names);
    for name in names {
        if let Some(own) = meant(name, &["steps"])
            && !walk::reads_global(module, name)
            && let Some(location) = assignment(module, name)
        {
            return refuse(name, own, location);
        }
    }
    Ok(())
}

/// Where a function assigns a variable that it never reads, as in `gain = 1` for `gain(1)`.
fn unread_local(function: &Function, name: &str) -> Option<Location> {
    let is_named = |part: &_| walk::as_name(part) == Some(name);
    let mut assignments = walk::statements(&function.body);
    assignments.retain(|own| match &own.kind {
        StatementKind::Assign { targets, .. } => targets.iter().any(is_named),
        StatementKind::Update { target, .. } => is_named(target),
        _ => false,
    });
    let mentions =
        walk::expressions(&function.body).into_iter().filter(|own| is_named(own)).count();
    assignments.first().filter(|_| mentions == assignments.len()).map(|own| own.location)
}

/// The first top-level statement that assigns a name.
fn assignment(module: &[Statement], name: &str) -> Option<Location> {
    module.iter().find(|statement| walk::assigns(statement, name)).map(|own| own.location)
}

fn is_defined(module: &[Statement], name: &str) -> bool {
    find_function(module, name).is_some() || assignment(module, name).is_some()
}

pub(super) fn is_called(module: &[Statement], name: &str) -> bool {
    walk::expressions(module).into_iter().filter_map(walk::as_call).any(|call| call.name == name)
}
