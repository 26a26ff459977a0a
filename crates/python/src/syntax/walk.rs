//! Going through a syntax tree.

use super::ast::{
    Call, Clause, Expression, ExpressionKind, Function, Statement, StatementKind,
    list_assigned_names,
};

/// The statements of a block, and of all the blocks inside it.
pub(crate) fn statements(block: &[Statement]) -> Vec<&Statement> {
    let mut found = Vec::new();
    for statement in block {
        found.push(statement);
        statement.blocks().into_iter().for_each(|inner| found.extend(statements(inner)));
    }
    found
}

/// The same, without the statements of its functions.
pub(crate) fn own_statements(block: &[Statement]) -> Vec<&Statement> {
    let mut found = Vec::new();
    for statement in block {
        found.push(statement);
        if !matches!(statement.kind, StatementKind::Def(_)) {
            statement.blocks().into_iter().for_each(|inner| found.extend(own_statements(inner)));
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
    parts(statements(block).into_iter().flat_map(Statement::expressions).collect())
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
    for statement in own_statements(&function.body) {
        if let StatementKind::Def(inner) = &statement.kind
            && !names.contains(&inner.name.as_str())
        {
            names.push(&inner.name);
        }
    }
    let shared = nonlocals(own_statements(&function.body));
    names.retain(|name| !shared.contains(name));
    names
}

/// The names that these statements declare `nonlocal`.
pub(crate) fn nonlocals(statements: Vec<&Statement>) -> Vec<&str> {
    let declared = statements.into_iter().filter_map(|statement| match &statement.kind {
        StatementKind::Nonlocal(names) => Some(names),
        _ => None,
    });
    declared.flatten().map(String::as_str).collect()
}

/// The name that an expression is or calls.
pub(crate) fn mention(expression: &Expression) -> Option<&str> {
    as_name(expression).or(as_call(expression).map(|call| call.name.as_str()))
}

/// Every name that a block reads, assigns or calls, however deep.
pub(crate) fn mentions(block: &[Statement]) -> Vec<&str> {
    expressions(block).into_iter().filter_map(mention).collect()
}

/// Changes an expression and then, unless that gives true, each of those inside it.
pub(crate) fn change(
    expression: &mut Expression,
    change_one: &mut dyn FnMut(&mut Expression) -> bool,
) {
    if !change_one(expression) {
        expression.kind.children_mut().into_iter().for_each(|child| change(child, change_one));
    }
}

/// The same, without the parts that may be worked out again and again: a `lambda`, and all of a comprehension but its
/// first items.
pub(crate) fn change_once_run(
    expression: &mut Expression,
    change_one: &mut dyn FnMut(&mut Expression) -> bool,
) {
    if change_one(expression) {
        return;
    }
    match &mut expression.kind {
        ExpressionKind::Lambda(_) => {}
        ExpressionKind::Comprehension(own) => {
            if let Clause::For { items, .. } = &mut own.clauses[0] {
                change_once_run(items, change_one);
            }
        }
        kind => {
            kind.children_mut().into_iter().for_each(|child| change_once_run(child, change_one))
        }
    }
}

/// [`change`] for every expression of a block, however deep.
pub(crate) fn change_all(
    block: &mut [Statement],
    change_one: &mut dyn FnMut(&mut Expression) -> bool,
) {
    for statement in block {
        statement.expressions_mut().into_iter().for_each(|own| change(own, change_one));
        statement.blocks_mut().into_iter().for_each(|inner| change_all(inner, change_one));
    }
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
            StatementKind::Def(_) => parts(statement.expressions()),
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

/// The variables of a comprehension, or the parameters of a `lambda`.
pub(crate) fn bound_inside(expression: &Expression) -> Vec<&str> {
    match &expression.kind {
        ExpressionKind::Comprehension(own) => loop_variables(&own.clauses),
        ExpressionKind::Lambda(function) => locals(function),
        _ => Vec::new(),
    }
}

pub(crate) fn loop_variables(clauses: &[Clause]) -> Vec<&str> {
    let mut names = Vec::new();
    for clause in clauses {
        if let Clause::For { target, .. } = clause {
            target.list_bound_names(&mut names);
        }
    }
    names
}

/// The names that an expression takes from outside itself.
pub(crate) fn free_mentions<'a>(expression: &'a Expression, names: &mut Vec<&'a str>) {
    let (first, bound) = (names.len(), bound_inside(expression));
    names.extend(mention(expression));
    expression.kind.children().into_iter().for_each(|child| free_mentions(child, names));
    let mut inner = names.split_off(first);
    inner.retain(|name| !bound.contains(name));
    names.extend(inner);
    // A comprehension's first items are worked out before its variables exist.
    if let ExpressionKind::Comprehension(own) = &expression.kind
        && let Clause::For { items, .. } = &own.clauses[0]
    {
        names.extend(
            parts(vec![items]).into_iter().filter_map(mention).filter(|name| bound.contains(name)),
        );
    }
}

/// The same for a block. A function's own variables are left out.
pub(crate) fn outer_mentions(block: &[Statement]) -> Vec<&str> {
    let mut names = Vec::new();
    for statement in own_statements(block) {
        statement.expressions().into_iter().for_each(|own| free_mentions(own, &mut names));
        if let StatementKind::Def(function) = &statement.kind {
            let own = locals(function);
            names.extend(
                outer_mentions(&function.body).into_iter().filter(|name| !own.contains(name)),
            );
        }
    }
    names
}

/// These names, and all that the top level's functions among them mention, however indirectly.
pub(crate) fn reached_names<'a>(module: &'a [Statement], mut names: Vec<&'a str>) -> Vec<&'a str> {
    names.sort_unstable();
    names.dedup();
    let mut at = 0;
    while let Some(&name) = names.get(at) {
        let is_it = |own: &&Statement| matches!(&own.kind, StatementKind::Def(function) if function.name == name);
        for mentioned in
            module.iter().filter(is_it).flat_map(|own| outer_mentions(std::slice::from_ref(own)))
        {
            if !names.contains(&mentioned) {
                names.push(mentioned);
            }
        }
        at += 1;
    }
    names
}
