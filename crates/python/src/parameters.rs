//! A model's top-level assignments, and the keys `params` and `steps` that replace them.

use std::{collections::BTreeMap, slice::from_ref};

use heatwalk_base::{number::Rational, spelling};
use heatwalk_process::Parameter;

use super::{
    Location, Mistake,
    error::Checked,
    syntax::{
        self,
        ast::{Expression, ExpressionKind, Number, Statement, StatementKind},
        walk,
    },
};

/// The names that a statement assigns, each with the part of the value that it gets, if that is
/// written apart.
fn assignments(statement: &Statement) -> Vec<(&str, Result<&Expression, Location>)> {
    let StatementKind::Assign { targets, value } = &statement.kind else { return Vec::new() };
    let mut found = Vec::new();
    for target in targets {
        let pairs = match (&target.kind, &value.kind) {
            (ExpressionKind::Tuple(names), ExpressionKind::Tuple(values)) => {
                Vec::from_iter(names.iter().zip(values))
            }
            _ => vec![(target, value)],
        };
        for (target, value) in pairs {
            let (mut names, is_whole) =
                (Vec::new(), matches!(target.kind, ExpressionKind::Name(_)));
            target.list_bound_names(&mut names);
            found.extend(
                names
                    .into_iter()
                    .map(|name| (name, if is_whole { Ok(value) } else { Err(value.location) })),
            );
        }
    }
    found
}

fn reads(expression: &Expression, name: &str) -> bool {
    walk::parts(vec![expression]).into_iter().any(|part| walk::as_name(part) == Some(name))
}

/// The statements that would discard a value that `params` gives, each with that parameter's name.
/// One is an error only if it runs.
pub(super) type Overwrites = BTreeMap<Location, String>;

/// Lists the statements that give a name a value which does not depend on the one that it had.
/// `n += 1` and `if n > 9: n = 9` do depend on it.
fn list_overwrites(block: &[Statement], name: &str, found: &mut Overwrites) {
    let binds = |target: &Expression| {
        let mut names = Vec::new();
        target.list_bound_names(&mut names);
        names.contains(&name)
    };
    for statement in block {
        let mut note = || drop(found.insert(statement.location, name.to_owned()));
        match &statement.kind {
            _ if statement.expressions().first().is_some_and(|own| reads(own, name)) => {}
            StatementKind::Assign { targets, .. } if targets.iter().any(binds) => note(),
            StatementKind::For { target, .. } if binds(target) => note(),
            StatementKind::For { .. } | StatementKind::While { .. } => {
                statement.blocks().into_iter().for_each(|own| list_overwrites(own, name, found))
            }
            StatementKind::If { branches, otherwise } => {
                let unrelated =
                    branches.iter().take_while(|(condition, _)| !reads(condition, name));
                let rest = (unrelated.clone().count() == branches.len()).then_some(otherwise);
                for body in unrelated.map(|(_, body)| body).chain(rest) {
                    list_overwrites(body, name, found);
                }
            }
            _ => {}
        }
    }
}

/// Puts each of `params` in the place of the first assignment of its name.
pub(super) fn replace(module: &mut Vec<Statement>, params: Vec<Statement>) -> Checked<Overwrites> {
    let mut waiting: Vec<(String, Statement)> = Vec::new();
    for replacement in params {
        let name = match &replacement.kind {
            StatementKind::Assign { targets, .. } => match &targets[..] {
                [Expression { kind: ExpressionKind::Name(name), .. }] => Some(name.clone()),
                _ => None,
            },
            _ => None,
        };
        let name = name.ok_or_else(|| Mistake::NotParameters.at(replacement.location))?;
        if waiting.iter().any(|(other, _)| *other == name) {
            return Err(Mistake::DefinedTwice(name).at(replacement.location));
        }
        waiting.push((name, replacement));
    }
    let (mut given, mut assigned, mut overwrites) =
        (Vec::<String>::new(), Vec::new(), Overwrites::new());
    for statement in std::mem::take(module) {
        for name in &given {
            list_overwrites(from_ref(&statement), name, &mut overwrites);
        }
        let names = match &statement.kind {
            StatementKind::Def(function) if function.name == "start" => vec!["start"],
            _ => Vec::from_iter(assignments(&statement).into_iter().map(|(name, _)| name)),
        };
        let mut replacements = Vec::new();
        for name in &names {
            let at = waiting.iter().position(|(other, _)| other == name);
            if let Some((name, replacement)) = at.map(|at| waiting.remove(at)) {
                given.push(name);
                replacements.push(replacement);
            }
            assigned.push((*name).to_owned());
        }
        // A statement that assigns other names too must still run.
        if replacements.is_empty() || names.len() > 1 {
            module.push(statement);
        }
        module.append(&mut replacements);
    }
    let Some((name, unused)) = waiting.into_iter().next() else { return Ok(overwrites) };
    let mistake = match spelling::nearest(&name, assigned.iter().map(String::as_str)) {
        Some(meant) => Mistake::MisspeltParameter(name, meant.to_owned()),
        None => Mistake::UnknownParameter(name),
    };
    Err(mistake.at(unused.location))
}

/// How many statements the top level runs until it has assigned `steps` for the last time. None if
/// it never does.
pub(super) fn steps_end(module: &[Statement]) -> Option<usize> {
    module.iter().rposition(|statement| walk::assigns(statement, "steps")).map(|at| at + 1)
}

/// Gives the variable `steps` the value of the key, so that code which reads it sees the number of
/// moves that are made. A model that neither assigns nor reads it stays as it is.
pub(super) fn set_steps(module: &mut Vec<Statement>, steps: u64) {
    // The value is written nowhere in the text, so its location is empty.
    let location = Location { line: 1, column: 1, end_line: 1, end_column: 1, in_params: false };
    let node = |kind| Expression { kind, location, height: 1 };
    let number = Number { value: Rational::from_integer(steps.into()), is_float: false };
    let kind = StatementKind::Assign {
        targets: vec![node(ExpressionKind::Name("steps".to_owned()))],
        value: node(ExpressionKind::Number(number)),
    };
    let is_function = walk::functions(module).any(|function| function.name == "steps");
    let given = Statement { kind, location };
    match steps_end(module) {
        Some(end) if assignments(&module[end - 1]).len() == 1 => module[end - 1] = given,
        Some(end) => module.insert(end, given),
        None if !is_function && walk::reads_global(module, "steps") => module.insert(0, given),
        None => {}
    }
}

/// The parameters of a module whose `params` are in place, in the order of its text. Of a name that
/// is assigned twice, it lists the value that counts.
pub(super) fn list(module: &[Statement], text: &str, params: &str) -> Vec<Parameter> {
    let sources = [text, params].map(syntax::Source::new);
    let mut parameters: Vec<Parameter> = Vec::new();
    for (name, value) in module.iter().flat_map(assignments) {
        let location = value.map_or_else(|location| location, |value| value.location);
        let source = &sources[usize::from(location.in_params)];
        let parameter = || {
            let text = value.is_ok().then(|| source.excerpt(location));
            Parameter { name: name.to_owned(), text, location }
        };
        match parameters.iter_mut().find(|other| other.name == name) {
            None => parameters.push(parameter()),
            Some(first) if location.in_params || value.is_ok_and(|value| !reads(value, name)) => {
                *first = parameter()
            }
            Some(_) => {}
        }
    }
    parameters
}
