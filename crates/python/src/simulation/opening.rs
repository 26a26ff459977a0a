//! Lays a script's main program out flat, so that a sampling loop inside a function or inside another loop can be seen.

use super::build::{self, as_call, expression_draws, unwritten};
use crate::{
    compile::has_star,
    find_function,
    syntax::{
        Source,
        ast::{
            Call, Expression, ExpressionKind, Function, Statement, StatementKind,
            list_assigned_names,
        },
        walk,
    },
};

/// How many calls and turns of loops are opened in all.
const MOST_CALLS: usize = 30;

/// Puts the bodies of functions in place of their calls.
pub(super) struct Opener<'a> {
    source: &'a Source,
    calls: usize,
    /// Whether any function other than a plain `main()` has been opened.
    pub has_arguments: bool,
}

impl<'a> Opener<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, calls: 0, has_arguments: false }
    }

    /// Each turn of a loop that runs the simulation with a few settings, as `for n in (10, 20)` does.
    fn turns(
        &mut self,
        module: &[Statement],
        statement: &Statement,
    ) -> Option<Vec<(Statement, Option<String>)>> {
        let StatementKind::For { target, items, body, otherwise } = &statement.kind else {
            return None;
        };
        let settings =
            settings(module, items).filter(|own| self.calls + own.len() <= MOST_CALLS)?;
        let is_plain = otherwise.is_empty() && super::turn::own_jumps(body).is_empty();
        (is_plain && build::block_draws(module, body)).then_some(())?;
        self.calls += settings.len();
        let mut all = Vec::new();
        for value in settings {
            let shown = build::as_int(&value)
                .map_or_else(|| self.source.excerpt(value.location), |own| own.to_string());
            let setting = Some(format!("{} = {shown}", self.source.excerpt(target.location)));
            let first = StatementKind::Assign { targets: vec![target.clone()], value };
            let turn = [build::statement(first, build::NOWHERE)].into_iter().chain(body.clone());
            all.extend(turn.map(|own| (own, setting.clone())));
        }
        Some(all)
    }

    /// Each statement comes with the code of the call or the setting that it is from.
    pub fn open(
        &mut self,
        module: &[Statement],
        mut statement: Statement,
        from: Option<String>,
    ) -> Vec<(Statement, Option<String>)> {
        if let Some(turns) = self.turns(module, &statement) {
            return turns;
        }
        let mut all = Vec::new();
        let is_lone_call = matches!(&statement.kind, StatementKind::Expression(own) if walk::as_call(own).is_some_and(|call| find_function(module, &call.name).is_some()));
        let mut open_call = |part: &mut Expression| {
            let ExpressionKind::Call(call) = &part.kind else {
                return matches!(
                    part.kind,
                    ExpressionKind::Conditional(_) | ExpressionKind::And(_) | ExpressionKind::Or(_)
                );
            };
            let function = find_function(module, &call.name)
                .filter(|_| self.calls < MOST_CALLS && expression_draws(module, part));
            let taken = Vec::from_iter(
                module.iter().cloned().chain(all.iter().map(|own: &(Statement, _)| own.0.clone())),
            );
            let Some((body, result)) =
                function.and_then(|own| opened(&taken, own.1, call, self.calls))
            else {
                return false;
            };
            self.calls += 1;
            self.has_arguments |= !is_lone_call || !call.arguments.is_empty();
            let own = self.source.excerpt(part.location);
            let code = match &from {
                _ if call.arguments.is_empty() && is_lone_call => from.clone(),
                Some(setting) if setting.contains(" = ") => Some(format!("{own} with {setting}")),
                _ => Some(own),
            };
            all.extend(body.into_iter().map(|own| (own, code.clone())));
            let mut result = result.unwrap_or(Expression::new(ExpressionKind::None, part.location));
            // A sampling loop in it must go by this call, also where the statement has several.
            if expression_draws(module, &result) {
                let name = unwritten(&call.name, format!("result {}", self.calls));
                all.push((build::assign(&name, result), code));
                result = build::name(&name, part.location);
            }
            *part = result;
            true
        };
        if statement.blocks().is_empty() {
            statement
                .expressions_mut()
                .into_iter()
                .for_each(|own| walk::change_once_run(own, &mut open_call));
        }
        all.push((statement, from));
        all
    }
}

/// The items of a short list that is written out, or of a short `range`.
fn settings(module: &[Statement], items: &Expression) -> Option<Vec<Expression>> {
    let name = walk::as_name(items);
    let is_change = |own: &&Statement| {
        name.is_some_and(|name| {
            super::slicing::changed_names(module, std::slice::from_ref(own)).contains(&name)
        })
    };
    let items = match Vec::from_iter(module.iter().filter(is_change))[..] {
        [only] => build::as_assignment(only)?.1,
        _ => items,
    };
    if let ExpressionKind::Tuple(own) | ExpressionKind::List(own) = &items.kind {
        let is_plain = |own: &Expression| !matches!(own.kind, ExpressionKind::Starred(_));
        return own.iter().all(is_plain).then(|| own.clone());
    }
    let ends: Option<Vec<_>> = as_call(items, &["range"])?.iter().map(build::as_int).collect();
    let (first, end, step) = match ends?[..] {
        [first, end] => (first, end, 1),
        [first, end, step] if step > 0 => (first, end, step as usize),
        _ => return None,
    };
    Some(
        (first..end)
            .step_by(step)
            .take(MOST_CALLS + 1)
            .map(|own| build::int(own, items.location))
            .collect(),
    )
}

/// A function's body after assignments of its arguments, and what it returns. Its variables keep their names unless the
/// top level has them too. None if it may return before its end.
fn opened(
    module: &[Statement],
    function: &Function,
    call: &Call,
    number: usize,
) -> Option<(Vec<Statement>, Option<Expression>)> {
    let mut body = function.body.clone();
    let is_return = |own: &Statement| matches!(own.kind, StatementKind::Return(_));
    let returns = walk::own_statements(&body).into_iter().filter(|own| is_return(own)).count();
    if has_star(&call.arguments) || returns != usize::from(body.last().is_some_and(is_return)) {
        return None;
    }
    let mut taken = walk::outer_mentions(module);
    taken.extend(walk::functions(module).map(|own| own.name.as_str()));
    list_assigned_names(module, &mut taken);
    let renamed =
        |name: &str| if taken.contains(&name) { unwritten(name, number) } else { name.to_owned() };
    let has_own_def = |name: &str| walk::functions(&function.body).any(|own| own.name == name);
    for name in walk::locals(function) {
        (!has_own_def(name) || !taken.contains(&name)).then_some(())?;
        build::rename(&mut body, name, &renamed(name));
    }
    let mut all = Vec::new();
    let positional = &call.arguments[..call.arguments.len() - call.keywords.len()];
    for (at, (name, default)) in function.parameters.iter().enumerate() {
        let own = renamed(name);
        if function.rest == Some(at) {
            all.push(build::assign(
                &own,
                build::tuple(positional.get(at..).unwrap_or_default().to_vec()),
            ));
            continue;
        }
        let place = if function.rest.is_some_and(|rest| at > rest) { usize::MAX } else { at };
        let value = walk::argument(call, place, name).or(default.as_ref())?;
        // A trial that is passed in must be seen to draw where it is called.
        match &value.kind {
            _ if body.iter().any(|statement| walk::assigns(statement, &own)) => {
                all.push(build::assign(&own, value.clone()));
            }
            ExpressionKind::Name(passed) if find_function(module, passed).is_some() => {
                build::rename(&mut body, &own, passed);
            }
            ExpressionKind::Lambda(passed) => {
                let definition = StatementKind::Def(Function { name: own, ..(**passed).clone() });
                all.push(build::statement(definition, value.location));
            }
            _ => all.push(build::assign(&own, value.clone())),
        }
    }
    let result = body.pop_if(|own| is_return(own)).and_then(|own| own.expressions().pop().cloned());
    all.extend(body);
    Some((all, result))
}
