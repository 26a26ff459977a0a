//! The program in C++, for a model whose values all have plain types.
//!
//! The model's top-level variables and functions become the members of one class. Its code is translated again and again
//! until the types of its variables no longer change. Whole numbers have 64 bits.

mod expressions;
mod kinds;
mod statements;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use expressions::{ATOM, Code};
use heatwalk_listing::{Lines, Listing, Template, indented, paragraphs};
use heatwalk_process::scene::Language;
use kinds::Type;
use statements::braces;

use super::{
    effects,
    module::Module,
    names::Names,
    plan::{Plan, Solver},
    shapes::{Holder, Shapes},
    ways::Layout,
};
use crate::syntax::{
    ast::{Expression, ExpressionKind as Kind, Function, list_assigned_names},
    walk,
};

const SOLVERS: &str = include_str!("solvers.cpp.txt");
const HELPERS: &str = include_str!("helpers.cpp.txt");
/// The keywords, macros and names of C++ that a model's own could be, beside those of the helpers.
const RESERVED: &str = "EOF INFINITY LOST MOD NAN NULL Number Solution State Way abort abs alignas alignof array asm auto bitand bitor \
                        bool case catch char cin compl concept const constexpr decltype default delete do double enum errno explicit \
                        export extern false float friend gcd goto inline int linux ll long main map max min mutable namespace nearbyint \
                        new noexcept nullptr operator printf private protected public register requires round set short signed \
                        sizeof static stderr stdin stdout stod stoll string struct switch template this throw true typedef typeid \
                        typename union unix unsigned using vector virtual void volatile xor";
/// In the place of a variable's name, this stands for what a function returns.
const RESULT: &str = "";
const MOST_PASSES: usize = 20;
/// Each comprehension is translated several times, and so is one inside it for each of those.
const MOST_COMPREHENSIONS: usize = 3;

/// A variable: its function, which is empty at the top level, and its name.
type Slot<'a> = (&'a str, &'a str);

struct Translator<'a> {
    module: &'a Module,
    plan: &'a Plan,
    names: &'a Names<'a>,
    shapes: &'a Shapes<'a>,
    layout: Layout,
    globals: Vec<&'a str>,
    types: RefCell<BTreeMap<Slot<'a>, Type>>,
    /// The function that is being translated, and the variables that are in sight there.
    scope: Cell<&'a str>,
    declared: RefCell<Vec<&'a str>>,
    temporaries: RefCell<Vec<String>>,
}

fn nesting(expression: &Expression) -> usize {
    let inner = expression.kind.children().into_iter().map(nesting).max().unwrap_or(0);
    inner + usize::from(matches!(expression.kind, Kind::Comprehension(_)))
}

pub(super) fn write(module: &Module, plan: &Plan) -> Option<Listing> {
    let (names, shapes, block) =
        (&Names::new(&module.statements), &Shapes::new(&module.statements), &module.statements[..]);
    // C++ copies a list where Python shares it, so one that changes must have only one name.
    let is_owned = |name: &&str| effects::is_owned(names, block, name);
    let is_possible = module.written.is_some()
        && plan.solver != Solver::Policy
        && !plan.has_long_counts
        && !module.has_long_numbers
        && plan.modulus.is_some() == plan.is_in_residues()
        && effects::changed_lists(names, shapes, block)?.iter().all(is_owned)
        && walk::expressions(block)
            .into_iter()
            .all(|own| own.height < 30 && nesting(own) <= MOST_COMPREHENSIONS);
    is_possible.then_some(())?;
    let mut globals = Vec::new();
    list_assigned_names(block, &mut globals);
    let (layout, types) = (Layout::of(module, plan, shapes), RefCell::default());
    let (scope, declared, temporaries) = Default::default();
    let translator = Translator {
        module,
        plan,
        names,
        shapes,
        layout,
        globals,
        types,
        scope,
        declared,
        temporaries,
    };
    for _ in 0..MOST_PASSES {
        let before = translator.types.borrow().clone();
        let program = translator.program();
        if *translator.types.borrow() == before {
            return Some(Listing::new(Language::Cpp, program?, module.reads_input));
        }
    }
    None
}

impl<'a> Translator<'a> {
    fn real(&self) -> &'static str {
        if self.module.has_fractions { "Fraction" } else { "double" }
    }

    /// How one of the model's names is written.
    fn name(&self, name: &str) -> String {
        let is_reserved = RESERVED
            .split_whitespace()
            .chain(Template::sections(HELPERS).map(|own| own.0))
            .any(|own| own == name);
        if is_reserved || self.module.method().is_some_and(|own| own.0 == name) {
            self.names.fresh(&format!("{name}_"))
        } else {
            name.to_owned()
        }
    }

    fn temporary(&self, wanted: &str) -> String {
        let name = self.names.fresh_beside(wanted, &self.temporaries.borrow());
        self.temporaries.borrow_mut().push(name.clone());
        name
    }

    fn slot(&self, name: &'a str) -> Slot<'a> {
        let is_local = self
            .names
            .definition(self.scope.get())
            .is_some_and(|own| walk::locals(own).contains(&name));
        (if is_local || !self.globals.contains(&name) { self.scope.get() } else { "" }, name)
    }

    fn type_of(&self, name: &'a str) -> Type {
        self.types.borrow().get(&self.slot(name)).cloned().unwrap_or_default()
    }

    fn result_of(&self, function: &'a str) -> Type {
        self.types.borrow().get(&(function, RESULT)).cloned().unwrap_or_default()
    }

    /// Widens a variable's type to hold another, and gives it.
    fn learn(&self, slot: Slot<'a>, kind: &Type) -> Option<Type> {
        let mut types = self.types.borrow_mut();
        let own = types.entry(slot).or_default();
        *own = own.join(kind)?;
        Some(own.clone())
    }

    fn is_declared(&self, name: &str) -> bool {
        self.declared.borrow().contains(&name)
    }

    fn enter(&self, function: &'a str, declared: Vec<&'a str>) {
        self.scope.set(function);
        self.declared.replace(declared);
        self.temporaries.take();
    }

    /// A number of the model's code, as the solver computes with it.
    fn for_solver(&self, code: Code) -> Option<String> {
        match code.kind {
            Type::Real if self.plan.is_in_residues() => {
                self.module.has_fractions.then(|| format!("Number({})", code.text))
            }
            Type::Real if self.plan.counts_paths() => None,
            Type::Real if self.module.has_fractions => Some(format!("double({})", code.text)),
            Type::Real => Some(code.text),
            Type::Bool | Type::Int if code.text.parse::<u8>().is_ok() => Some(code.text),
            Type::Bool | Type::Int => Some(format!("Number({})", code.text)),
            _ => None,
        }
    }

    /// From a value with a number for each variable.
    fn state(&self, value: Code) -> Option<String> {
        let whole = |text: String, kind: &Type| {
            if kind.is_whole() {
                Some(text)
            } else {
                (*kind == Type::Real).then(|| format!("ll({text})"))
            }
        };
        match (&value.kind, self.module.variables.len()) {
            (Type::List(item), 1) => whole(format!("{}[0]", value.at(ATOM)), item),
            (Type::List(item), count) => {
                let parts: Option<Vec<_>> =
                    (0..count).map(|at| whole(format!("{}[{at}]", value.at(ATOM)), item)).collect();
                Some(format!("State{{{}}}", parts?.join(", ")))
            }
            (kind, _) => whole(value.text.clone(), kind),
        }
    }

    /// The statement that adds a way.
    fn way(&self, arguments: &'a [Expression]) -> Option<Lines> {
        let [state, chance, gain, option] = arguments else { return None };
        let state = match &state.kind {
            Kind::None if !self.layout.may_lose => return Some(Lines::new()),
            Kind::None => "LOST".to_owned(),
            Kind::Tuple(parts) | Kind::List(parts) => {
                let parts: Vec<String> =
                    parts.iter().map(|own| self.state(self.value(own)?)).collect::<Option<_>>()?;
                if parts.len() == 1 { parts.concat() } else { format!("{{{}}}", parts.join(", ")) }
            }
            _ if self.shapes.of(state).may_be_none => return None,
            _ => self.state(self.value(state)?)?,
        };
        let number = |own: &'a Expression| self.for_solver(self.value(own)?);
        let chance = if self.plan.counts_paths() { "1".to_owned() } else { number(chance)? };
        let way = match self.module.written.as_ref().is_some_and(|own| own[1] == self.scope.get()) {
            true => vec![state, chance],
            false => self.layout.kept([state, chance, number(gain)?, self.whole(option)?.text]),
        };
        let way = if way.len() == 1 { way.concat() } else { format!("{{{}}}", way.join(", ")) };
        Some(vec![format!("{}.push_back({way});", self.names.fresh("ways"))])
    }

    fn function(&self, function: &'a Function) -> Option<Lines> {
        let (name, parameters) =
            (&function.name[..], Vec::from_iter(function.parameters.iter().map(|own| &own.0[..])));
        let place = self.module.written.iter().flatten().position(|own| own == name);
        self.enter(name, parameters.clone());
        if place.is_some() || matches!(name, "done" | "score") {
            parameters.iter().try_for_each(|own| self.learn((name, own), &Type::Int).map(drop))?;
        }
        let mut body = self.block(&function.body)?;
        let result = match place {
            Some(place) => ["vector<Way>", "vector<pair<State, Number>>"][place].to_owned(),
            None => self.result_of(name).name(self.real()),
        };
        if place.is_some() {
            body.insert(0, format!("{result} {};", self.names.fresh("ways")));
            body.push(format!("return {};", self.names.fresh("ways")));
        } else if self.shapes.held(Holder::Result(name)).may_be_none {
            body.push("return {};".into());
        }
        let parameters = Vec::from_iter(
            parameters
                .iter()
                .map(|own| format!("{} {}", self.type_of(own).name(self.real()), self.name(own))),
        );
        Some(braces(&format!("{result} {}({})", self.name(name), parameters.join(", ")), body))
    }

    fn solver(&self, fresh: &dyn Fn(&str) -> String) -> Option<Lines> {
        let (module, plan, count) = (self.module, self.plan, self.module.variables.len());
        let state = if count == 1 {
            "$state".to_owned()
        } else {
            Vec::from_iter((0..count).map(|at| format!("$state[{at}]"))).join(", ")
        };
        let own_score = match plan.has_score {
            true => {
                self.for_solver(Code::atom(format!("score({state})"), self.result_of("score")))?
            }
            false => String::new(),
        };
        (!plan.has_done || self.result_of("done").is_number()).then_some(())?;
        let score = plan.score(own_score, &format!("Number(bool(done({state})))"));
        let time = if module.reads_time { "t".to_owned() } else { self.names.fresh("t") };
        let start = if module.has_starts() {
            String::new()
        } else {
            self.state(Code::atom("start".into(), self.type_of("start")))?
        };
        let (name, mut conditions) = plan.conditions();
        let more = [
            ("starts", module.has_starts()),
            ("lost", self.layout.may_lose),
            ("scores", score.is_some()),
        ];
        conditions.extend(more.into_iter().filter(|own| own.1).map(|own| own.0));
        let mut parts = self.layout.parts(plan, ["$dp.at($to)", "$later[$to]"]);
        let fields = self.layout.fields();
        parts.extend([
            (
                "way",
                if fields.len() == 1 {
                    "State $to".into()
                } else {
                    format!("auto [{}]", fields.join(", "))
                },
            ),
            ("moves", format!("$moves({state}{})", if module.reads_time { ", t" } else { "" })),
            ("start", start),
            ("score", score.unwrap_or("0".into())),
            ("state", state),
            (
                "steps",
                if self.type_of("steps") == Type::Real { "ll(steps)" } else { "steps" }.into(),
            ),
            ("t", time),
        ]);
        Some(Template { text: SOLVERS, conditions, parts, fresh }.section(name))
    }

    /// The statement that prints an answer, and then a separator.
    fn print(&self, answer: &str, separator: &str) -> String {
        let decimals = self
            .module
            .harness
            .as_ref()
            .and_then(|own| own.decimals.map(|places| (places, own.compares_text)));
        let (format, value) = match decimals {
            _ if self.plan.modulus.is_some() => ("%lld".to_owned(), format!("{answer}.value")),
            _ if self.plan.counts_paths() => ("%lld".to_owned(), answer.to_owned()),
            // The noise goes first, and then a half is rounded to even.
            Some((places, true)) => (
                format!("%.{places}f"),
                format!("nearbyint(round({answer} * 1e{}) / 1e6) / 1e{places}", places + 6),
            ),
            Some((places, false)) => (format!("%.{places}f"), answer.to_owned()),
            None => (
                if self.module.reads_input { "%.12f" } else { "%.12g" }.to_owned(),
                answer.to_owned(),
            ),
        };
        format!("printf({:?}, {value});", format + separator)
    }

    /// The method that a judge's input reaches, and `main` if the program has one.
    fn entry(&self, solve: &str, reading: Lines) -> Option<(Lines, Lines)> {
        let (module, plan) = (self.module, self.plan);
        if let Some((method, arguments)) = module.method() {
            let (mut parameters, mut body) = (Vec::new(), Lines::new());
            for argument in arguments {
                let (name, kind) = (self.name(argument), self.type_of(argument));
                let leetcodes = kind.name("double").replace("List", "vector").replace("ll", "int");
                parameters
                    .push(format!("{leetcodes}{} {name}", if kind.is_number() { "" } else { "&" }));
                let exact = |text: &str, kind: &Type| {
                    if *kind == Type::Real && module.has_fractions {
                        format!("exactly({text})")
                    } else {
                        text.to_owned()
                    }
                };
                body.extend(match &kind {
                    Type::List(item) if item.is_number() => {
                        vec![
                            format!("this->{name}.clear();"),
                            format!(
                                "for (auto x : {name}) this->{name}.push_back({});",
                                exact("x", item)
                            ),
                        ]
                    }
                    kind => kind
                        .is_number()
                        .then(|| vec![format!("this->{name} = {};", exact(&name, kind))])?,
                });
            }
            body.push(format!(
                "return {solve}(){};",
                if plan.modulus.is_some() { ".value" } else { "" }
            ));
            let result =
                if plan.modulus.is_some() || plan.counts_paths() { "int" } else { "double" };
            return Some((
                braces(&format!("{result} {method}({})", parameters.join(", ")), body),
                Lines::new(),
            ));
        }
        let (run, answer) = (self.names.fresh("run"), format!("{solve}()"));
        let print = match module.reading().1.zip(module.harness.as_ref()) {
            Some((each, harness)) => {
                let [items, target] = each.expressions()[..] else { return None };
                let (item, target) = (self.names.fresh("item"), self.value(target)?.text);
                let body =
                    vec![format!("{target} = {item};"), self.print(&answer, &harness.separator)];
                let last = (harness.separator != "\n").then(|| "printf(\"\\n\");".to_owned());
                braces(&format!("for (auto {item} : {})", self.items(items)?.0.text), body)
                    .into_iter()
                    .chain(last)
                    .collect()
            }
            None => vec![self.print(&answer, "\n")],
        };
        let main = match module.harness.as_ref().is_some_and(|own| own.has_cases) {
            true => vec![
                "int cases;".into(),
                "cin >> cases;".into(),
                format!("while (cases--) Solution().{run}();"),
            ],
            false => vec![format!("Solution().{run}();")],
        };
        Some((
            braces(&format!("void {run}()"), [reading, print].concat()),
            braces("int main()", main),
        ))
    }

    /// The types that the solver names.
    fn types(&self, class: &Lines) -> Lines {
        let state = match self.module.variables.len() {
            1 => "ll".to_owned(),
            count => format!("array<ll, {count}>"),
        };
        let number = match (self.plan.modulus, self.plan.counts_paths()) {
            (Some(_), _) => "Residue",
            (None, true) => "ll",
            (None, false) => "double",
        };
        let way = match &self.layout.kept([
            "State to;",
            "Number chance;",
            "Number gain;",
            "ll option;",
        ])[..]
        {
            [_] => "using Way = State;".to_owned(),
            fields => format!("struct Way {{ {} }};", fields.join(" ")),
        };
        let lost = class
            .iter()
            .any(|line| line.contains("LOST"))
            .then(|| "const State LOST = {LLONG_MIN};".to_owned());
        [format!("using State = {state};"), format!("using Number = {number};"), way]
            .into_iter()
            .chain(lost)
            .collect()
    }

    fn program(&self) -> Option<Lines> {
        let module = self.module;
        let fresh = |name: &str| self.names.for_solver(name, module.written.as_ref());
        self.enter("", self.globals.clone());
        let reading = self.block(module.reading().0);
        module
            .reading()
            .1
            .into_iter()
            .for_each(|each| drop(self.block(std::slice::from_ref(each))));
        let top_level = self.block(&module.statements[module.reading..]);
        let functions =
            Vec::from_iter(walk::functions(&module.statements).map(|own| self.function(own)));
        self.enter("", self.globals.clone());

        let members = self.globals.iter().map(|name| {
            format!("{} {}{{}};", self.type_of(name).name(self.real()), self.name(name))
        });
        let solve = braces(
            &format!("Number {}()", fresh("solve")),
            paragraphs([top_level?, self.solver(&fresh)?]),
        );
        let (entry, main) = self.entry(&fresh("solve"), reading?)?;
        let functions = functions.into_iter().collect::<Option<Vec<_>>>()?;
        let inside =
            paragraphs([members.collect()].into_iter().chain(functions).chain([solve, entry]));
        let class = [
            vec!["class Solution {".into(), "public:".into()],
            indented(inside),
            vec!["};".into()],
        ]
        .concat();
        let mut program = paragraphs([self.types(&class), class, main]);

        // A helper needs only those that come before it.
        let conditions = Vec::from_iter(module.has_fractions.then_some("fractions"));
        let parts = vec![("modulus", self.plan.modulus.unwrap_or_default().to_string())];
        let helpers = Template { text: HELPERS, conditions, parts, fresh: &fresh };
        for (name, _) in Vec::from_iter(Template::sections(HELPERS)).into_iter().rev() {
            let uses = |line: &String| {
                line.split("//")
                    .next()
                    .unwrap_or_default()
                    .split(|c: char| c != '_' && !c.is_alphanumeric())
                    .any(|word| word == name)
            };
            if program.iter().any(uses) {
                program = paragraphs([helpers.section(name), program]);
            }
        }
        let head = ["#include <bits/stdc++.h>", "using namespace std;", "using ll = long long;"];
        Some(paragraphs([head.map(str::to_owned).into(), program]))
    }
}
