//! Forms that are rewritten as plainer ones, so that nothing after the parser need know them.

use super::{
    advice,
    ast::{
        Call, Clause, Collection, Comprehension, Expression, ExpressionKind, Function, Number,
        Statement, StatementKind, Unary,
    },
    walk,
};
use crate::{Mistake, error::Checked};

/// The parser writes `name := value` as a call of this, with those two arguments.
pub(super) const NAMING: &str = ":=";
/// The same for the statement `yield value`.
pub(super) const YIELD: &str = "yield";

/// Imported names must have their paths.
pub(crate) fn expand(module: &mut Vec<Statement>) -> Checked<()> {
    name_first(module);
    module.iter_mut().for_each(|own| _ = return_generator(own));
    for part in walk::expressions(module) {
        let name = walk::as_call(part)
            .map(|call| &call.name[..])
            .filter(|name| [NAMING, YIELD].contains(name));
        if let Some(mistake) = name.and_then(advice::known) {
            return Err(mistake.at(part.location));
        }
    }
    let has_own_dict = walk::statements(module).into_iter().any(|own| match &own.kind {
        StatementKind::Def(function) => {
            function.name == "dict" || walk::locals(function).contains(&"dict")
        }
        _ => walk::assigns(own, "dict"),
    });
    walk::change_all(module, &mut |part| {
        if let ExpressionKind::Call(call) = &mut part.kind
            && (call.name == "dict" && !has_own_dict || call.name == "collections.Counter")
            && !call.keywords.is_empty()
            && call.keywords.len() == call.arguments.len()
        {
            let key = |name| Expression::new(ExpressionKind::Text(name), part.location);
            let entries = call.keywords.drain(..).zip(call.arguments.drain(..));
            let entries = ExpressionKind::Dict(
                entries.flat_map(|(name, value)| [key(name), value]).collect(),
            );
            call.arguments = vec![Expression::new(entries, part.location)];
        }
        false
    });
    plain_tuples(module)
}

/// Makes a statement of each `name := value` that is the first thing which its own statement works out.
fn name_first(block: &mut Vec<Statement>) {
    fn take(part: &mut Expression) -> Option<Statement> {
        match &mut part.kind {
            ExpressionKind::Call(call) if call.name == NAMING => {
                let (value, target, location) =
                    (call.arguments.pop()?, call.arguments.pop()?, part.location);
                part.kind = target.kind.clone();
                Some(Statement {
                    kind: StatementKind::Assign { targets: vec![target], value },
                    location,
                })
            }
            ExpressionKind::Lambda(_) | ExpressionKind::Comprehension(_) => None,
            kind => take(kind.children_mut().into_iter().next()?),
        }
    }
    for mut statement in std::mem::take(block) {
        statement.blocks_mut().into_iter().for_each(name_first);
        let location = statement.location;
        match &mut statement.kind {
            StatementKind::While { condition, body, otherwise } if otherwise.is_empty() => {
                if let Some(first) = take(condition) {
                    let holds = std::mem::replace(
                        condition,
                        Expression::new(ExpressionKind::Bool(true), location),
                    );
                    let at = holds.location;
                    let fails =
                        Expression::new(ExpressionKind::Unary(Unary::Not, Box::new(holds)), at);
                    let branches =
                        vec![(fails, vec![Statement { kind: StatementKind::Break, location }])];
                    body.splice(
                        ..0,
                        [
                            first,
                            Statement {
                                kind: StatementKind::If { branches, otherwise: Vec::new() },
                                location,
                            },
                        ],
                    );
                }
            }
            // An update reads its target first.
            StatementKind::While { .. } | StatementKind::Def(_) | StatementKind::Update { .. } => {}
            _ => block.extend(statement.expressions_mut().into_iter().next().and_then(take)),
        }
        block.push(statement);
    }
}

/// A function that is one `for` with one `yield` returns a generator expression.
fn return_generator(statement: &mut Statement) -> Option<()> {
    let StatementKind::Def(Function { body, .. }) = &mut statement.kind else { return None };
    let (last, before) = body.split_last_mut()?;
    let StatementKind::For { target, items, body, otherwise } = &last.kind else { return None };
    let is_text = |own: &Statement| {
        matches!(
            own.kind,
            StatementKind::Expression(Expression { kind: ExpressionKind::Text(_), .. })
        )
    };
    // The items must be the same whether they are worked out at the call or at the first turn.
    let is_fixed = walk::as_call(items).is_some_and(|call| {
        call.name == "range"
            && call
                .arguments
                .iter()
                .all(|own| matches!(own.kind, ExpressionKind::Name(_) | ExpressionKind::Number(_)))
    });
    let [Statement { kind: StatementKind::Expression(only), .. }] = &body[..] else { return None };
    let call = walk::as_call(only).filter(|own| own.name == YIELD && own.arguments.len() == 1)?;
    (is_fixed && otherwise.is_empty() && before.iter().all(is_text)).then_some(())?;
    let clauses = vec![Clause::For { target: target.clone(), items: items.clone() }];
    let items = Comprehension {
        collection: Collection::Generator,
        produces: call.arguments.clone(),
        clauses,
    };
    last.kind = StatementKind::Return(Some(Expression::new(
        ExpressionKind::Comprehension(items),
        only.location,
    )));
    Some(())
}

/// A top-level `namedtuple` becomes a function that makes a plain tuple, and each of its fields an index.
fn plain_tuples(module: &mut [Statement]) -> Checked<()> {
    let mut places = Vec::<(String, usize)>::new();
    for statement in module.iter_mut() {
        let Some(function) = as_tuple_maker(statement) else { continue };
        for (at, (field, _)) in function.parameters.iter().enumerate() {
            if places.iter().any(|own| own.0 == *field && own.1 != at) {
                return Err(Mistake::DefinedTwice(field.clone()).at(statement.location));
            }
            places.push((field.clone(), at));
        }
        statement.kind = StatementKind::Def(function);
    }
    walk::change_all(module, &mut |part| {
        if let ExpressionKind::Attribute(owner, name) = &part.kind
            && let Some(&(_, at)) = places.iter().find(|own| own.0 == *name)
        {
            let value = heatwalk_base::number::Rational::from_integer(at.into());
            let index = Expression::new(
                ExpressionKind::Number(Number { value, is_float: false }),
                part.location,
            );
            part.kind = ExpressionKind::Index(Box::new([(**owner).clone(), index]));
        }
        false
    });
    Ok(())
}

fn as_tuple_maker(statement: &Statement) -> Option<Function> {
    let StatementKind::Assign { targets, value } = &statement.kind else { return None };
    let Call { arguments, .. } = walk::as_call(value)
        .filter(|own| own.name == "collections.namedtuple" && own.keywords.is_empty())?;
    let ([target], [_, fields]) = (&targets[..], &arguments[..]) else { return None };
    let text = |own: &Expression| {
        if let ExpressionKind::Text(text) = &own.kind { Some(text.clone()) } else { None }
    };
    let fields: Vec<String> = match &fields.kind {
        ExpressionKind::List(items) | ExpressionKind::Tuple(items) => {
            items.iter().map(text).collect::<Option<_>>()?
        }
        _ => text(fields)?.replace(',', " ").split_whitespace().map(String::from).collect(),
    };
    (1..fields.len()).all(|at| !fields[..at].contains(&fields[at])).then_some(())?;
    let (location, part) = (statement.location, |kind| Expression::new(kind, statement.location));
    let tuple = part(ExpressionKind::Tuple(
        fields.iter().map(|own| part(ExpressionKind::Name(own.clone()))).collect(),
    ));
    Some(Function {
        name: walk::as_name(target)?.to_owned(),
        parameters: fields.into_iter().map(|own| (own, None)).collect(),
        rest: None,
        body: vec![Statement { kind: StatementKind::Return(Some(tuple)), location }],
    })
}
