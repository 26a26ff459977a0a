//! A script is run with no arguments, so each option that it reads with `argparse` has its default.

use super::build::{self, as_assignment, as_method, unwritten};
use crate::syntax::{
    ast::{Call, Expression, ExpressionKind, Statement, StatementKind},
    walk,
};

pub(super) fn with_defaults(mut module: Vec<Statement>) -> Vec<Statement> {
    let is_parsed =
        |value: &Expression| as_method(value, "parse_args").is_some_and(|own| own.1.is_empty());
    let assignments = walk::statements(&module).into_iter().filter_map(as_assignment);
    let parsed =
        Vec::from_iter(assignments.filter(|own| is_parsed(own.1)).map(|own| own.0.to_owned()));
    let calls = walk::expressions(&module).into_iter().filter_map(|part| match &part.kind {
        ExpressionKind::Method(call) => Some(call),
        _ => None,
    });
    let calls = Vec::from_iter(calls);
    let is_plain = calls.iter().all(|own| own.name != "set_defaults");
    let options = calls.into_iter().filter(|own| own.name == "add_argument" && is_plain);
    let options = Vec::from_iter(options.filter_map(option));
    let mut used = Vec::new();
    walk::change_all(&mut module, &mut |part| {
        match &part.kind {
            ExpressionKind::Name(name) if name == "sys.argv" => {
                part.kind = ExpressionKind::List(vec![Expression::new(
                    ExpressionKind::Text(String::new()),
                    part.location,
                )]);
            }
            ExpressionKind::Attribute(owner, name)
                if walk::as_name(owner)
                    .is_some_and(|owner| parsed.iter().any(|own| own == owner)) =>
            {
                if let Some(at) = options.iter().position(|own| own.0 == *name) {
                    used.push(at);
                    part.kind = ExpressionKind::Name(unwritten(name, "option"));
                }
            }
            _ => {}
        }
        false
    });
    // Each gets its value where the arguments are parsed.
    let mut assign = |own: &Statement| {
        as_assignment(own).filter(|own| is_parsed(own.1))?;
        let options = options.iter().enumerate().filter(|own| used.contains(&own.0));
        Some(
            options
                .map(|(_, (name, value))| build::assign(&unwritten(name, "option"), value.clone()))
                .collect(),
        )
    };
    build::replace_statements(&mut module, &mut assign);
    for statement in &mut module {
        if let StatementKind::Def(function) = &mut statement.kind {
            build::replace_statements(&mut function.body, &mut assign);
        }
    }
    module
}

/// The name and the default that a call of `add_argument` gives. None if `argparse` would work either of them out.
fn option(call: &Call) -> Option<(String, Expression)> {
    let keyword = |name| walk::argument(call, usize::MAX, name);
    let text = |value: &Expression| match &value.kind {
        ExpressionKind::Text(text) => Some(text.clone()),
        _ => None,
    };
    let flags = Vec::from_iter(
        call.arguments[..call.arguments.len() - call.keywords.len()].iter().filter_map(text),
    );
    let flag = flags.iter().find(|own| own.starts_with("--")).or(flags.first())?;
    let name =
        keyword("dest").map_or(Some(flag.trim_start_matches('-').replace('-', "_")), text)?;
    let default = match (keyword("default"), keyword("action").and_then(text).as_deref()) {
        (Some(value), _)
            if text(value).is_some()
                && keyword("type").is_some_and(|own| walk::as_name(own) != Some("str")) =>
        {
            return None;
        }
        (Some(value), _) => return Some((name, value.clone())),
        (None, Some(action @ ("store_true" | "store_false"))) => {
            ExpressionKind::Bool(action == "store_false")
        }
        (None, None) if flag.starts_with('-') => ExpressionKind::None,
        _ => return None,
    };
    Some((name, Expression::new(default, call.arguments[0].location)))
}
