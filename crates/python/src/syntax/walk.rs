//! Going through a syntax tree.

use super::ast::{
    Call, Expression, ExpressionKind, Function, Statement, StatementKind, list_assigned_names,
};

/// The expressions of a statement itself, without those of its blocks.
pub(crate) fn own_expressions(statement: &Statement) -> Vec<&Expression> {
    match &statement.kind {
        StatementKind::Expression(value)
        | StatementKind::Return(Some(value))
        | StatementKind::While { condition: value, .. } => vec![value],
        StatementKind::Assign { targets, value } => [value].into_iter().chain(targets).collect(),
        StatementKind::Update { target, value, .. }
        | StatementKind::For { target, items: value, .. } => vec![value, target],
        StatementKind::If { branches, .. } => branches.iter().map(|branch| &branch.0).collect(),
        StatementKind::Def(function) => function.parameters.iter().flat_map(|own| &own.1).collect(),
        _ => Vec::new(),
    }
}

/// The statements of a block, and of all the blocks inside it.
pub(crate) fn statements(block: &[Statement]) -> Vec<&Statement> {
    let mut found = Vec::new();
    for statement in block {
        found.push(statement);
        match &statement.kind {
            StatementKind::If { branches, otherwise } => {
                branches.iter().for_each(|(_, body)| found.extend(statements(body)));
                found.extend(statements(otherwise));
            }
            StatementKind::While { body, .. }
            | StatementKind::For { body, .. }
            | StatementKind::Def(Function { body, .. }) => found.extend(statements(body)),
            _ => {}
        }
    }
    found
}

/// These expressions, and all that are inside them.
pub(crate) fn parts(mut found: Vec<&Expression>) -> Vec<&Expression> {
    let mut at = 0;
    while let Some(&expression) = found.get(at) {
        found.extend(expression.kind.children());
        at += 1;
    }
    found
}

/// Every expression of a block, however deep.
pub(crate) fn expressions(block: &[Statement]) -> Vec<&Expression> {
    parts(statements(block).into_iter().flat_map(own_expressions).collect())
}

pub(crate) fn functions(module: &[Statement]) -> impl Iterator<Item = &Function> {
    module.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Def(function) => Some(function),
        _ => None,
    })
}

/// Whether a statement, or one in its blocks, assigns this name.
pub(crate) fn assigns(statement: &Statement, name: &str) -> bool {
    let mut names = Vec::new();
    list_assigned_names(std::slice::from_ref(statement), &mut names);
    names.contains(&name)
}

/// A function's arguments, and the names that it assigns.
pub(crate) fn locals(function: &Function) -> Vec<&str> {
    let mut names = Vec::from_iter(function.parameters.iter().map(|(name, _)| name.as_str()));
    list_assigned_names(&function.body, &mut names);
    names
}

/// Whether a function reads the top-level variable of this name.
pub(crate) fn function_reads(function: &Function, name: &str) -> bool {
    !locals(function).contains(&name)
        && expressions(&function.body).into_iter().any(|part| as_name(part) == Some(name))
}

/// Whether the top level or any function reads the top-level variable of this name.
pub(crate) fn reads_global(module: &[Statement], name: &str) -> bool {
    module.iter().any(|statement| {
        let read = match &statement.kind {
            StatementKind::Def(function) if function_reads(function, name) => return true,
            StatementKind::Def(_) => parts(own_expressions(statement)),
            StatementKind::Assign { value, .. } => parts(vec![value]),
            _ => expressions(std::slice::from_ref(statement)),
        };
        read.into_iter().any(|part| as_name(part) == Some(name))
    })
}

pub(crate) fn as_name(expression: &Expression) -> Option<&str> {
    if let ExpressionKind::Name(name) = &expression.kind { Some(name) } else { None }
}

pub(crate) fn as_call(expression: &Expression) -> Option<&Call> {
    if let ExpressionKind::Call(call) = &expression.kind { Some(call) } else { None }
}

/// What a call gives for the parameter with this place and name.
pub(crate) fn argument<'a>(call: &'a Call, place: usize, name: &str) -> Option<&'a Expression> {
    let (positional, named) = call.arguments.split_at(call.arguments.len() - call.keywords.len());
    let by_keyword = call.keywords.iter().position(|keyword| keyword == name);
    positional.get(place).or(by_keyword.map(|at| &named[at]))
}
