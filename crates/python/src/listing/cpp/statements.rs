//! A model's statements in C++. A variable is declared in the smallest block that needs it.

use std::slice::from_ref;

use heatwalk_listing::{Lines, indented};

use super::{
    Translator,
    expressions::{ATOM, Code, SUM},
    kinds::Type,
};
use crate::{
    listing::loops::WAY,
    syntax::{
        ast::{
            Arithmetic, Clause, Collection, Comprehension, Expression, ExpressionKind as Kind,
            Statement, StatementKind, list_assigned_names,
        },
        build, walk,
    },
};

pub(super) fn braces(header: &str, body: Lines) -> Lines {
    [vec![format!("{header} {{")], indented(body), vec!["}".to_owned()]].concat()
}

fn binds(target: &Expression, name: &str) -> bool {
    let mut names = Vec::new();
    target.list_bound_names(&mut names);
    names.contains(&name)
}

fn mentions(statement: &Statement, name: &str) -> bool {
    walk::outer_mentions(from_ref(statement)).contains(&name)
}

/// Whether a block never reads what a variable held before it, nor what one of its inner blocks left there.
fn assigns_first(block: &[Statement], name: &str) -> bool {
    let Some(at) = block.iter().position(|own| mentions(own, name)) else { return true };
    let is_read = |own: &Expression| build::has_name(own, name);
    let is_contained = match &block[at].kind {
        StatementKind::Assign { targets, value } => {
            return targets.len() == 1 && binds(&targets[0], name) && !is_read(value);
        }
        StatementKind::For { target, items, .. } if binds(target, name) => !is_read(items),
        _ => {
            !block[at].expressions().into_iter().any(is_read)
                && block[at].blocks().into_iter().all(|own| assigns_first(own, name))
        }
    };
    is_contained && assigns_first(&block[at + 1..], name)
}

/// Whether it is `input()`, or the words of that if `is_split`.
fn is_line(expression: &Expression, is_split: bool) -> bool {
    match &expression.kind {
        Kind::Method(call) if is_split => {
            call.name == "split" && call.arguments.len() == 1 && is_line(&call.arguments[0], false)
        }
        _ => !is_split && matches!(build::as_call(expression, &["input"]), Some([])),
    }
}

impl<'a> Translator<'a> {
    /// It goes on after a statement that fails, since later ones may show the types that it lacks.
    pub(super) fn block(&self, block: &'a [Statement]) -> Option<Lines> {
        let (outer, mut all) = (self.declared.borrow().len(), Vec::new());
        for (at, statement) in block.iter().enumerate() {
            let mut names = Vec::new();
            list_assigned_names(from_ref(statement), &mut names);
            names.retain(|name| !self.is_declared(name) && !assigns_first(&block[at..], name));
            all.push(Some(
                names.into_iter().map(|name| format!("{}{{}};", self.declare(name))).collect(),
            ));
            all.push(self.statement(statement));
        }
        self.declared.borrow_mut().truncate(outer);
        Some(all.into_iter().collect::<Option<Vec<Lines>>>()?.concat())
    }

    /// Its name, after its type if it is new here.
    fn declare(&self, name: &'a str) -> String {
        if self.is_declared(name) {
            return self.name(name);
        }
        self.declared.borrow_mut().push(name);
        format!("{} {}", self.type_of(name).name(self.real()), self.name(name))
    }

    /// Notes that a target is given such a value, and gives the target's own type.
    fn widen(&self, target: &'a Expression, kind: &Type) -> Option<Type> {
        match &target.kind {
            Kind::Name(name) => self.learn(self.slot(name), kind),
            Kind::Index(pair) => match self.value(&pair[0])?.kind {
                Type::Dict(_) => {
                    let entry = [self.value(&pair[1])?.kind.number(), kind.clone().number()];
                    let Type::Dict(types) = self.widen(&pair[0], &Type::Dict(Box::new(entry)))?
                    else {
                        return None;
                    };
                    Some(types[1].clone())
                }
                _ => self.widen_items(&pair[0], kind),
            },
            _ => None,
        }
    }

    fn widen_items(&self, list: &'a Expression, kind: &Type) -> Option<Type> {
        if let Type::List(item) = self.widen(list, &Type::list(kind.clone()))? {
            Some(*item)
        } else {
            None
        }
    }

    /// The left side of an assignment.
    fn place(&self, target: &'a Expression) -> Option<String> {
        match &target.kind {
            Kind::Name(name) => Some(self.declare(name)),
            Kind::Index(pair) => match self.value(&pair[0])? {
                ref owner @ Code { kind: Type::Dict(ref types), .. } => {
                    Some(format!("{}[{}]", owner.text, self.as_type(&pair[1], &types[0])?.text))
                }
                _ => Some(self.value(target)?.text),
            },
            _ => None,
        }
    }

    /// Assigns a value that may be worked out more than once.
    fn bind(&self, target: &'a Expression, value: Code) -> Option<Lines> {
        if let (Kind::Tuple(parts) | Kind::List(parts), Type::List(item)) =
            (&target.kind, &value.kind)
        {
            let part = |(at, part)| {
                self.bind(part, Code::atom(format!("{}[{at}]", value.at(ATOM)), Type::clone(item)))
            };
            return Some(parts.iter().enumerate().map(part).collect::<Option<Vec<_>>>()?.concat());
        }
        let value = self.converted(value.clone(), &self.widen(target, &value.kind)?)?;
        Some(vec![format!("{} = {};", self.place(target)?, value.text)])
    }

    /// The variables, if a statement only reads each of them as a number.
    fn as_reading(&self, target: &'a Expression, value: &'a Expression) -> Option<Lines> {
        let is_number = |own: &'a Expression| {
            build::as_call(
                own,
                if self.module.has_fractions { &["int"] } else { &["int", "float"] },
            )?
            .first()
        };
        let (targets, number) = match (&target.kind, &value.kind) {
            (Kind::Name(_), _) if is_line(is_number(value)?, false) => (from_ref(target), value),
            (Kind::Tuple(all), Kind::Comprehension(own)) => {
                let [Clause::For { target: word, items }] = &own.clauses[..] else { return None };
                (is_line(items, true)
                    && walk::as_name(is_number(&own.produces[0])?) == walk::as_name(word))
                .then_some(())?;
                (&all[..], &own.produces[0])
            }
            _ => return None,
        };
        let kind = if build::as_call(number, &["int"]).is_some() { Type::Int } else { Type::Real };
        let name = |own: &'a Expression| {
            walk::as_name(own).filter(|name| {
                self.is_declared(name) && self.widen(own, &kind) == Some(kind.clone())
            })
        };
        let names: Vec<String> =
            targets.iter().map(|own| Some(self.name(name(own)?))).collect::<Option<_>>()?;
        Some(vec![format!("cin >> {};", names.join(" >> "))])
    }

    fn assign(&self, target: &'a Expression, value: &'a Expression) -> Option<Lines> {
        if let Some(lines) = self.as_reading(target, value) {
            return Some(lines);
        }
        let reads_target = |own: &Expression| {
            walk::parts(vec![target])
                .into_iter()
                .filter_map(walk::as_name)
                .any(|name| build::has_name(own, name))
        };
        match (&target.kind, &value.kind) {
            (Kind::Tuple(targets), Kind::Tuple(values))
                if targets.len() == values.len() && !reads_target(value) =>
            {
                Some(
                    targets
                        .iter()
                        .zip(values)
                        .map(|(target, value)| self.assign(target, value))
                        .collect::<Option<Vec<_>>>()?
                        .concat(),
                )
            }
            (Kind::Tuple(_) | Kind::List(_), _) => {
                let (list, own) = (self.items(value)?.0, self.temporary("parts"));
                let parts = self.bind(target, Code::atom(own.clone(), list.kind))?;
                Some([vec![format!("auto {own} = {};", list.text)], parts].concat())
            }
            (Kind::Name(name), Kind::Comprehension(own)) if !reads_target(value) => {
                let item = self.widen_items(target, &self.collected(own)?)?;
                Some(
                    [
                        vec![format!("{} = {{}};", self.declare(name))],
                        self.collect(own, &self.name(name), &item)?,
                    ]
                    .concat(),
                )
            }
            _ => {
                let text = self.braced(value, &self.widen(target, &self.value(value)?.kind)?)?;
                Some(vec![format!("{} = {text};", self.place(target)?)])
            }
        }
    }

    fn statement(&self, statement: &'a Statement) -> Option<Lines> {
        let line = |text: String| Some(vec![text]);
        match &statement.kind {
            StatementKind::Pass | StatementKind::Import(_) | StatementKind::Def(_) => {
                Some(Lines::new())
            }
            StatementKind::Break => line("break;".into()),
            StatementKind::Continue => line("continue;".into()),
            StatementKind::Assign { targets, value } if targets.len() == 1 => {
                self.assign(&targets[0], value)
            }
            StatementKind::Update { target, operator, value } => {
                let result = self.binary(*operator, target, value)?;
                let kind = self.widen(target, &result.kind)?;
                let is_plain =
                    kind == Type::Int || kind == Type::Real && !self.module.has_fractions;
                match operator {
                    Arithmetic::Add | Arithmetic::Subtract | Arithmetic::Multiply if is_plain => {
                        line(format!(
                            "{} {}= {};",
                            self.place(target)?,
                            operator.sign(),
                            self.value(value)?.text
                        ))
                    }
                    _ => line(format!(
                        "{} = {};",
                        self.place(target)?,
                        self.converted(result, &kind)?.text
                    )),
                }
            }
            StatementKind::Return(Some(value)) => {
                let kind =
                    self.learn((self.scope.get(), super::RESULT), &self.value(value)?.kind)?;
                line(format!("return {};", self.as_type(value, &kind)?.text))
            }
            StatementKind::While { condition, body, .. } => {
                let (test, body) = (self.test(condition), self.block(body));
                Some(braces(&format!("while ({})", test?.text), body?))
            }
            StatementKind::For { target, items, body, .. } => {
                let mut changed = Vec::new();
                list_assigned_names(body, &mut changed);
                self.each(target, items, Some(&changed), &|| self.block(body))
            }
            StatementKind::If { branches, otherwise } => self.branches(branches, otherwise),
            StatementKind::Expression(value) => match &value.kind {
                Kind::Text(_) => Some(Lines::new()),
                Kind::Call(call) if call.name == WAY => self.way(&call.arguments),
                Kind::Method(call) if call.name == "append" => {
                    let [list, item] = &call.arguments[..] else { return None };
                    let kind = self.widen_items(list, &self.value(item)?.kind)?;
                    line(format!(
                        "{}.push_back({});",
                        self.value(list)?.text,
                        self.as_type(item, &kind)?.text
                    ))
                }
                _ => line(format!("{};", self.value(value)?.text)),
            },
            _ => None,
        }
    }

    fn branches(
        &self,
        branches: &'a [(Expression, Vec<Statement>)],
        otherwise: &'a [Statement],
    ) -> Option<Lines> {
        let all = Vec::from_iter(
            branches.iter().map(|(test, body)| self.test(test).zip(self.block(body))),
        );
        let (otherwise, all) =
            (self.block(otherwise)?, all.into_iter().collect::<Option<Vec<_>>>()?);
        match &all[..] {
            [(_, body)] if otherwise.is_empty() && body.is_empty() => return Some(Lines::new()),
            [(test, body)] if otherwise.is_empty() && body.len() == 1 => {
                return Some(vec![format!("if ({}) {}", test.text, body[0])]);
            }
            _ => {}
        }
        let headers = all.into_iter().enumerate().map(|(at, (test, body))| {
            (format!("{}if ({})", if at > 0 { "} else " } else { "" }, test.text), body)
        });
        let mut lines = Lines::new();
        for (header, body) in
            headers.chain((!otherwise.is_empty()).then(|| ("} else".to_owned(), otherwise)))
        {
            lines.pop();
            lines.extend(braces(&header, body));
        }
        Some(lines)
    }

    /// A loop. `changed` has the variables that its body assigns, and is None in a comprehension, whose own are always new.
    fn each(
        &self,
        target: &'a Expression,
        items: &'a Expression,
        changed: Option<&[&str]>,
        body: &dyn Fn() -> Option<Lines>,
    ) -> Option<Lines> {
        let (outer, mut names) = (self.declared.borrow().clone(), Vec::new());
        target.list_bound_names(&mut names);
        if changed.is_none() {
            // C++ would read the new variable where Python reads the old.
            names.iter().all(|name| !build::has_name(items, name)).then_some(())?;
            self.declared.borrow_mut().retain(|own| !names.contains(own));
        }
        let lines = self.header(target, items, changed.unwrap_or_default()).and_then(
            |(before, header, first)| {
                Some([before, braces(&header, [first, body()?].concat())].concat())
            },
        );
        self.declared.replace(outer);
        lines
    }

    /// What stands before a loop, its header, and its first lines.
    fn header(
        &self,
        target: &'a Expression,
        items: &'a Expression,
        changed: &[&str],
    ) -> Option<(Lines, String, Lines)> {
        let own =
            walk::as_name(target).filter(|name| !self.is_declared(name) && !changed.contains(name));
        let is_steady = |own: &Expression| {
            changed.iter().all(|name| !build::has_name(own, name)) && !build::has_name(own, "input")
        };
        match (
            walk::as_call(items).filter(|call| {
                call.keywords.is_empty() && self.names.definition(&call.name).is_none()
            }),
            own,
        ) {
            (Some(call), Some(name))
                if call.name == "range"
                    && call.arguments.len() < 3
                    && is_steady(items)
                    && self.widen(target, &Type::Int)? == Type::Int =>
            {
                let (last, first) = call.arguments.split_last()?;
                let (first, last) = (
                    first.first().map_or(Some("0".into()), |own| Some(self.whole(own)?.text))?,
                    self.whole(last)?,
                );
                let (declared, name) = (self.declare(name), self.name(name));
                Some((
                    Lines::new(),
                    format!("for ({declared} = {first}; {name} < {}; {name}++)", last.at(SUM)),
                    Lines::new(),
                ))
            }
            (Some(call), _) if matches!(&call.name[..], "zip" | "enumerate") => {
                let Kind::Tuple(targets) = &target.kind else { return None };
                let (at, mut before, mut values, mut ends) =
                    (self.temporary("at"), Lines::new(), Vec::new(), Vec::new());
                values
                    .extend((call.name == "enumerate").then(|| Code::atom(at.clone(), Type::Int)));
                for argument in &call.arguments {
                    let (mut list, item) = self.items(argument)?;
                    if matches!(&argument.kind, Kind::Call(own) if own.name == "range") {
                        list.text = list.text.replacen("range(", "Range(", 1);
                    }
                    if walk::as_name(argument).is_none_or(|name| changed.contains(&name))
                        || list.text.contains('(')
                    {
                        let own = self.temporary("list");
                        before.push(format!(
                            "auto {own} = {};",
                            std::mem::replace(&mut list.text, own.clone())
                        ));
                    }
                    ends.push(format!("{at} < ll({}.size())", list.text));
                    values.push(Code::atom(format!("{}[{at}]", list.text), item));
                }
                (targets.len() == values.len()).then_some(())?;
                let first = targets
                    .iter()
                    .zip(values)
                    .map(|(target, value)| self.bind(target, value))
                    .collect::<Option<Vec<_>>>()?;
                Some((
                    before,
                    format!("for (ll {at} = 0; {}; {at}++)", ends.join(" && ")),
                    first.concat(),
                ))
            }
            _ => {
                let (list, item) = self.items(items).filter(|own| {
                    own.1 != Type::Unknown && is_steady(items) || walk::as_name(items).is_none()
                })?;
                // The list that an item is taken from must outlive the loop.
                let list = match items.kind {
                    Kind::Index(_) => format!("{}({})", list.kind.name(self.real()), list.text),
                    _ => list.text,
                };
                if let Some(name) = own.filter(|_| self.widen(target, &item) == Some(item.clone()))
                {
                    return Some((
                        Lines::new(),
                        format!("for ({} : {list})", self.declare(name)),
                        Lines::new(),
                    ));
                }
                let own = self.temporary("item");
                Some((
                    Lines::new(),
                    format!("for (auto {own} : {list})"),
                    self.bind(target, Code::atom(own, item))?,
                ))
            }
        }
    }

    fn clauses(&self, clauses: &'a [Clause], last: &dyn Fn() -> Option<Lines>) -> Option<Lines> {
        match clauses.split_first() {
            None => last(),
            Some((Clause::If(test), rest)) => {
                Some(braces(&format!("if ({})", self.test(test)?.text), self.clauses(rest, last)?))
            }
            Some((Clause::For { target, items }, rest)) => {
                self.each(target, items, None, &|| self.clauses(rest, last))
            }
        }
    }

    /// The type of a comprehension's items.
    pub(super) fn collected(&self, own: &'a Comprehension) -> Option<Type> {
        let (kind, temporaries) =
            (std::cell::RefCell::new(None), self.temporaries.borrow().clone());
        self.clauses(&own.clauses, &|| {
            kind.replace(Some(self.value(&own.produces[0])?.kind))
                .map_or(Some(Lines::new()), |_| None)
        })?;
        self.temporaries.replace(temporaries);
        kind.into_inner()
            .filter(|_| matches!(own.collection, Collection::List | Collection::Generator))
    }

    /// The loops that add a comprehension's items to a list.
    pub(super) fn collect(&self, own: &'a Comprehension, list: &str, item: &Type) -> Option<Lines> {
        self.clauses(&own.clauses, &|| {
            Some(vec![format!("{list}.push_back({});", self.as_type(&own.produces[0], item)?.text)])
        })
    }
}
