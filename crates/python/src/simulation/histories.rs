//! A list of all that has been drawn keeps every run apart. Where the code only asks for its length, its sum, a count,
//! its last few items or whether something is in it, those are kept instead.

use heatwalk_base::Location;

use super::{
    build::{self, as_addition, as_append, as_assignment, as_call, as_int, as_method, unwritten},
    growing,
};
use crate::syntax::{
    ast::{
        Arithmetic, Collection, Comparison, Comprehension, Expression, ExpressionKind, Function,
        Statement, StatementKind, Unary,
    },
    walk,
};

/// What an expression asks of a history.
#[derive(Clone)]
enum Question {
    Length,
    Sum,
    Count(Expression),
    Contains(Expression),
    /// It can be answered from so many of the last items.
    Last(Expression),
}

struct Histories<'a> {
    module: &'a [Statement],
    function: &'a Function,
}

pub(super) fn simplify(module: &[Statement], function: &mut Function) {
    let whole = function.clone();
    let own = Histories { module, function: &whole };
    build::replace_statements(&mut function.body, &mut growing::one_by_one);
    for name in walk::locals(&whole).into_iter().skip(whole.parameters.len()) {
        own.fold_list(&mut function.body, name);
        let mut grown = function.body.clone();
        build::replace_statements(&mut grown, &mut |statement| own.as_loop(statement, name));
        growing::join_as_it_grows(&mut grown, name);
        if own.split_history(&mut grown, name) {
            function.body = grown;
        }
    }
    walk::change_all(&mut function.body, &mut |part| {
        own.read_at_once(part);
        false
    });
}

fn is_empty(value: &Expression) -> bool {
    matches!(&value.kind, ExpressionKind::List(items) if items.is_empty())
        || matches!(&value.kind, ExpressionKind::Text(text) if text.is_empty())
}

fn negated(expression: &Expression) -> Option<&Expression> {
    if let ExpressionKind::Unary(Unary::Minus, operand) = &expression.kind {
        Some(operand)
    } else {
        None
    }
}

impl Histories<'_> {
    /// Whether it has the same value wherever the function works it out.
    fn is_steady(&self, value: &Expression) -> bool {
        let mut changed = super::slicing::changed_names(self.module, &self.function.body);
        changed.extend(build::inner_names(self.function));
        let is_plain = |part: &Expression| match &part.kind {
            ExpressionKind::Name(name) => !changed.contains(&name.as_str()),
            ExpressionKind::Call(call) => self.is_builtin(&call.name, &["len"]),
            ExpressionKind::Method(_)
            | ExpressionKind::Apply(_)
            | ExpressionKind::Comprehension(_) => false,
            _ => true,
        };
        walk::parts(vec![value]).into_iter().all(is_plain)
    }

    fn is_builtin(&self, name: &str, names: &[&str]) -> bool {
        names.contains(&name) && build::is_of_library(self.module, self.function, name)
    }

    /// A loop in place of a statement that draws all of this history at once.
    fn as_loop(&self, statement: &Statement, name: &str) -> Option<Vec<Statement>> {
        let (_, value) = as_assignment(statement).filter(|own| own.0 == name)?;
        let text = growing::joined(value);
        let items = match text.map(|own| &own.kind) {
            Some(ExpressionKind::Comprehension(own)) if own.collection == Collection::Generator => {
                own.clone()
            }
            _ => growing::items(text.unwrap_or(value))?,
        };
        growing::as_loop(statement, items, text.is_some())
    }

    /// `sum([… for …])` and the like need no list.
    fn read_at_once(&self, part: &mut Expression) -> bool {
        let at = part.location;
        let (function, items) = match &part.kind {
            ExpressionKind::Call(call)
                if call.arguments.len() == 1
                    && call.keywords.is_empty()
                    && self.is_builtin(&call.name, &["sum", "max", "min"]) =>
            {
                (call.name.as_str(), growing::items(&call.arguments[0]))
            }
            ExpressionKind::Call(call)
                if call.arguments.len() == 1 && self.is_builtin(&call.name, &["len"]) =>
            {
                let items = growing::items(&call.arguments[0])
                    .filter(|own| walk::as_name(&own.produces[0]).is_some());
                ("sum", items.map(|own| Comprehension { produces: vec![build::int(1, at)], ..own }))
            }
            ExpressionKind::Method(call)
                if call.name == "count"
                    && call.arguments.len() == 2
                    && self.is_steady(&call.arguments[1]) =>
            {
                let items = growing::items(&call.arguments[0]).filter(|own| {
                    !walk::loop_variables(&own.clauses)
                        .iter()
                        .any(|name| build::has_name(&call.arguments[1], name))
                });
                (
                    "sum",
                    items.map(|own| Comprehension {
                        produces: vec![build::equals(
                            own.produces[0].clone(),
                            call.arguments[1].clone(),
                        )],
                        ..own
                    }),
                )
            }
            _ => return false,
        };
        let Some(items) = items else { return false };
        *part = build::call(
            function,
            vec![Expression::new(ExpressionKind::Comprehension(items), at)],
            at,
        );
        true
    }

    /// A new list that is asked one such question gets the answer in its place.
    fn fold_list(&self, body: &mut Vec<Statement>, name: &str) {
        let is_it = |own: &Expression| walk::as_name(own) == Some(name);
        let made = walk::own_statements(body)
            .into_iter()
            .filter_map(as_assignment)
            .find(|own| own.0 == name);
        let asks = |part: &&Expression| matches!(&part.kind, ExpressionKind::Call(call) | ExpressionKind::Method(call) if call.arguments.first().is_some_and(is_it));
        let (Some((_, list)), Some(question), 2) =
            (made, walk::expressions(body).into_iter().find(asks), build::count(body, name))
        else {
            return;
        };
        let (mut answer, asked_at) = (question.clone(), question.location);
        if let ExpressionKind::Call(call) | ExpressionKind::Method(call) = &mut answer.kind {
            call.arguments[0] = list.clone();
        }
        answer.location = list.location;
        if !self.read_at_once(&mut answer) {
            return;
        }
        build::replace_statements(body, &mut |own| {
            as_assignment(own)
                .filter(|own| own.0 == name)
                .map(|_| vec![build::assign(name, answer.clone())])
        });
        walk::change_all(body, &mut |part| {
            let is_question = part.location == asked_at && asks(&&*part);
            if is_question {
                *part = build::name(name, asked_at);
            }
            is_question
        });
    }

    fn question(&self, part: &Expression, name: &str, is_list: bool) -> Option<Question> {
        let (is_it, at) = (|own: &Expression| walk::as_name(own) == Some(name), part.location);
        let called = |function| {
            as_call(part, &[function]).is_some_and(|own| own.len() == 1 && is_it(&own[0]))
                && self.is_builtin(function, &[function])
        };
        let own = |method| {
            as_method(part, method)
                .filter(|own| own.0 == name && own.1.len() == 1)
                .map(|own| &own.1[0])
        };
        let question = match &part.kind {
            // A shortened history is as long as a small number only if the whole is.
            ExpressionKind::Compare(comparisons, operands)
                if as_call(&operands[0], &["len"]).is_some_and(|own| own.iter().any(is_it)) =>
            {
                let least = as_int(&operands[1]).filter(|&own| {
                    operands.len() == 2
                        && own <= 8
                        && matches!(
                            comparisons[0],
                            Comparison::GreaterOrEqual | Comparison::Greater
                        )
                })?;
                Question::Last(build::int(
                    least + i64::from(comparisons[0] == Comparison::Greater),
                    at,
                ))
            }
            ExpressionKind::Compare(comparisons, operands)
                if matches!(comparisons[..], [Comparison::In | Comparison::NotIn])
                    && is_it(&operands[1]) =>
            {
                Question::Contains(operands[0].clone())
            }
            ExpressionKind::Index(pair) if is_it(&pair[0]) => {
                Question::Last(build::int(as_int(negated(&pair[1])?).filter(|&own| own > 0)?, at))
            }
            ExpressionKind::Slice(parts)
                if is_it(&parts[0])
                    && parts[2..].iter().all(|own| matches!(own.kind, ExpressionKind::None)) =>
            {
                Question::Last(negated(&parts[1])?.clone())
            }
            _ if called("len") => Question::Length,
            _ if called("sum") && is_list => Question::Sum,
            _ if is_list => Question::Count(own("count")?.clone()),
            _ => Question::Last(build::call("_longest", vec![own("endswith")?.clone()], at)),
        };
        let asked = match &question {
            Question::Last(length) => as_call(length, &["_longest"]).map_or(length, |own| &own[0]),
            Question::Count(item) | Question::Contains(item) => item,
            _ => return Some(question),
        };
        self.is_steady(asked).then_some(question)
    }

    /// A list or a string that begins empty and only grows becomes a variable for each thing that is asked of it.
    /// Says whether it has.
    fn split_history(&self, body: &mut Vec<Statement>, name: &str) -> bool {
        let starts = Vec::from_iter(
            walk::own_statements(body)
                .into_iter()
                .filter_map(as_assignment)
                .filter(|own| own.0 == name && is_empty(own.1)),
        );
        let Some(is_list) = starts.first().map(|own| matches!(own.1.kind, ExpressionKind::List(_)))
        else {
            return false;
        };
        if starts.iter().any(|own| matches!(own.1.kind, ExpressionKind::List(_)) != is_list) {
            return false;
        }
        let grows = |own: &Statement| {
            let growth = if is_list { as_append(own) } else { as_addition(own) };
            growth
                .filter(|own| own.0 == name && !build::has_name(own.1, name))
                .map(|own| own.1.clone())
        };
        let is_start = |own: &Statement| {
            as_assignment(own).is_some_and(|own| own.0 == name && is_empty(own.1))
        };
        // What is left once the questions are taken out must not have the name.
        let (mut rest, mut questions) = (body.clone(), Vec::<(String, Question)>::new());
        let mut changed = body.clone();
        let mut answer = |part: &mut Expression, keeps_last: bool| {
            let Some(question) = self.question(part, name, is_list) else { return false };
            let place = |item| match written(item).as_str() {
                "…" => format!("{:?}", part.location),
                _ => String::new(),
            };
            let variable = match &question {
                Question::Length => unwritten(&format!("len({name})"), ""),
                Question::Sum => unwritten(&format!("sum({name})"), ""),
                Question::Count(item) => {
                    unwritten(&format!("{name}.count({})", written(item)), place(item))
                }
                Question::Contains(item) => {
                    unwritten(&format!("{} in {name}", written(item)), place(item))
                }
                Question::Last(_) => name.to_owned(),
            };
            if !keeps_last || variable != name {
                let known = build::name(if keeps_last { &variable } else { "" }, part.location);
                part.kind = match &part.kind {
                    ExpressionKind::Compare(comparisons, _)
                        if comparisons[0] == Comparison::NotIn =>
                    {
                        ExpressionKind::Unary(Unary::Not, Box::new(known))
                    }
                    _ => known.kind,
                };
            }
            if keeps_last && (variable == name || questions.iter().all(|own| own.0 != variable)) {
                questions.push((variable, question));
            }
            true
        };
        build::replace_statements(&mut rest, &mut |own| {
            (is_start(own) || grows(own).is_some()).then(Vec::new)
        });
        walk::change_all(&mut rest, &mut |part| answer(part, false));
        let is_target = |own: &&Statement| {
            matches!(
                own.kind,
                StatementKind::Assign { .. }
                    | StatementKind::Update { .. }
                    | StatementKind::Delete(_)
            ) && own
                .expressions()
                .iter()
                .skip(usize::from(!matches!(own.kind, StatementKind::Delete(_))))
                .any(|own| walk::as_name(own) == Some(""))
        };
        let is_hidden =
            walk::expressions(body).into_iter().any(|own| walk::bound_inside(own).contains(&name));
        if build::count(&rest, name) > 0
            || is_hidden
            || walk::statements(&rest).iter().any(is_target)
            || walk::statements(body).iter().any(|own| matches!(own.kind, StatementKind::Def(_)))
        {
            return false;
        }
        walk::change_all(&mut changed, &mut |part| answer(part, true));
        build::replace_statements(&mut changed, &mut |own| {
            if is_start(own) {
                let first = |question: &Question| match question {
                    Question::Contains(wanted) => contains(wanted, build::name(name, own.location)),
                    _ => build::int(0, own.location),
                };
                let answers = questions
                    .iter()
                    .filter(|own| own.0 != name)
                    .map(|(variable, question)| build::assign(variable, first(question)));
                return Some([own.clone()].into_iter().chain(answers).collect());
            }
            Some(growth(name, grows(own)?, is_list, &questions, own.location))
        });
        *body = changed;
        true
    }
}

fn contains(wanted: &Expression, items: Expression) -> Expression {
    let at = wanted.location;
    Expression::new(ExpressionKind::Compare(vec![Comparison::In], vec![wanted.clone(), items]), at)
}

fn written(item: &Expression) -> String {
    match &item.kind {
        ExpressionKind::Text(text) => format!("'{text}'"),
        ExpressionKind::Name(name) => name.clone(),
        ExpressionKind::Bool(truth) => (if *truth { "True" } else { "False" }).to_owned(),
        _ => as_int(item).map_or("…".to_owned(), |own| own.to_string()),
    }
}

/// What takes the place of adding an item to a list, or a text to a string.
fn growth(
    name: &str,
    value: Expression,
    is_list: bool,
    questions: &[(String, Question)],
    at: Location,
) -> Vec<Statement> {
    let own = unwritten("item", name);
    let (item, mut ends, mut statements) =
        (|| build::name(&own, at), Vec::new(), vec![build::assign(&own, value)]);
    for (variable, question) in questions {
        match question {
            Question::Length => statements.push(build::add(
                variable,
                if is_list { build::int(1, at) } else { build::call("len", vec![item()], at) },
            )),
            Question::Sum => statements.push(build::add(variable, item())),
            Question::Count(wanted) => {
                statements.push(build::add(variable, build::equals(item(), wanted.clone())))
            }
            Question::Contains(wanted) => {
                let is_in = if is_list {
                    build::equals(item(), wanted.clone())
                } else {
                    ends.push(build::call("_overlap", vec![wanted.clone()], at));
                    let whole = [build::name(name, at), item()];
                    contains(
                        wanted,
                        Expression::new(
                            ExpressionKind::Binary(Arithmetic::Add, Box::new(whole)),
                            at,
                        ),
                    )
                };
                let either = ExpressionKind::Or(vec![build::name(variable, at), is_in]);
                statements.push(build::assign(variable, Expression::new(either, at)));
            }
            Question::Last(length) => ends.push(length.clone()),
        }
    }
    if !ends.is_empty() {
        let more =
            if is_list { Expression::new(ExpressionKind::List(vec![item()]), at) } else { item() };
        let ends = Expression::new(ExpressionKind::Tuple(ends), at);
        statements.push(build::assign(
            name,
            build::call("_grown", vec![build::name(name, at), more, ends], at),
        ));
    }
    statements
}
