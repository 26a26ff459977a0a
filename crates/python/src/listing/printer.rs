//! Writes a syntax tree back as Python that means what the model means.

use std::cell::Cell;

use heatwalk_base::number::Rational;
use heatwalk_listing::{Lines, indented};

use super::{
    loops::WAY,
    module::Module,
    names::Names,
    plan::Plan,
    python,
    shapes::{Shape, Shapes},
    ways::Layout,
};
use crate::syntax::{
    ast::{
        Arithmetic, Call, Clause, Collection, Comprehension, Expression, ExpressionKind as Kind,
        Function, Statement, StatementKind, Unary,
    },
    walk,
};

/// How tightly an expression binds. The arithmetic operators lie between `COMPARISON` and `SIGN`.
const TUPLE: u8 = 0;
pub(super) const ITEM: u8 = 1;
const OR: u8 = 2;
const AND: u8 = 3;
const NOT: u8 = 4;
const COMPARISON: u8 = 5;
const SIGN: u8 = 12;
const ATOM: u8 = 14;

/// A header and its block.
pub(super) fn compound(header: &str, mut body: Lines) -> Lines {
    if body.is_empty() {
        body.push("pass".into());
    }
    [vec![format!("{header}:")], indented(body)].concat()
}

#[derive(Clone, Copy)]
pub(super) struct Printer<'a> {
    pub names: &'a Names<'a>,
    pub shapes: &'a Shapes<'a>,
    pub module: &'a Module,
    pub plan: &'a Plan,
    pub layout: Layout,
    /// Whether a value has been written that must be made a state when the program runs.
    pub needs_as_state: &'a Cell<bool>,
    pub is_in_starts: bool,
}

impl<'a> Printer<'a> {
    /// The statement that adds a way to those of `moves` or `starts`.
    fn way(&self, arguments: &'a [Expression]) -> Lines {
        let [state, chance, gain, option] = arguments else { return Lines::new() };
        let shape = self.shapes.of(state);
        let state = match &state.kind {
            Kind::None if !self.layout.may_lose => return Lines::new(),
            Kind::None => "None".to_owned(),
            Kind::Tuple(parts) | Kind::List(parts) => {
                match &Vec::from_iter(parts.iter().map(|part| self.integer(part, ITEM)))[..] {
                    [only] => only.clone(),
                    several => format!("({})", several.join(", ")),
                }
            }
            _ if shape.depth == 0 && !(shape.may_be_none && shape.is_rounded()) => {
                self.integer(state, ITEM)
            }
            _ => {
                self.needs_as_state.set(true);
                format!("{}({})", self.names.fresh("as_state"), self.text(state, ITEM))
            }
        };
        let number = |own: &'a Expression| {
            let (code, residue) = (self.text(own, ITEM), self.names.fresh("residue"));
            python::converted(self.plan, self.module.has_fractions, code)
                .replacen("$residue", &residue, 1)
        };
        let chance = if self.plan.counts_paths() { "1".to_owned() } else { number(chance) };
        let way = match self.is_in_starts {
            true => format!("({state}, {chance})"),
            false => self.layout.way([state, chance, number(gain), self.text(option, ITEM)]),
        };
        vec![format!("{}.append({way})", self.names.fresh("ways"))]
    }

    pub fn function(&self, function: &'a Function) -> Lines {
        let name = self.names.function(&function.name);
        compound(&format!("def {name}({})", self.parameters(function)), self.block(&function.body))
    }

    fn parameters(&self, function: &'a Function) -> String {
        let parameters = function.parameters.iter().enumerate().map(|(at, (name, default))| {
            let default = default.as_ref().map(|value| format!("={}", self.text(value, ITEM)));
            let star = if function.rest == Some(at) { "*" } else { "" };
            format!("{star}{}{}", self.names.variable(name), default.unwrap_or_default())
        });
        Vec::from_iter(parameters).join(", ")
    }

    fn with_otherwise(&self, mut lines: Lines, otherwise: &'a [Statement]) -> Lines {
        let otherwise = self.block(otherwise);
        if !otherwise.is_empty() {
            lines.extend(compound("else", otherwise));
        }
        lines
    }

    pub fn block(&self, block: &'a [Statement]) -> Lines {
        block.iter().flat_map(|statement| self.statement(statement)).collect()
    }

    pub fn branches(
        &self,
        branches: &'a [(Expression, Vec<Statement>)],
        otherwise: &'a [Statement],
    ) -> Lines {
        let mut lines = Lines::new();
        if let ([(condition, body)], []) = (branches, otherwise) {
            match &self.block(body)[..] {
                // Only the way of a lost walk was there, which the solver does not need.
                [] if walk::mentions(body).contains(&WAY) => return lines,
                [only] if only == "continue" => {
                    return vec![format!("if {}: {only}", self.text(condition, ITEM))];
                }
                body => {
                    return compound(&format!("if {}", self.text(condition, ITEM)), body.to_vec());
                }
            }
        }
        for (condition, body) in branches {
            let keyword = if lines.is_empty() { "if" } else { "elif" };
            let header = format!("{keyword} {}", self.text(condition, ITEM));
            lines.extend(compound(&header, self.block(body)));
        }
        self.with_otherwise(lines, otherwise)
    }

    pub fn statement(&self, statement: &'a Statement) -> Lines {
        let text = |expression| self.text(expression, TUPLE);
        vec![match &statement.kind {
            // Imported names are written in full, and a model with `global` gets no listing.
            StatementKind::Import(_)
            | StatementKind::Global(_)
            | StatementKind::Pass
            | StatementKind::Expression(Expression { kind: Kind::Text(_), .. }) => {
                return Lines::new();
            }
            StatementKind::Expression(Expression { kind: Kind::Call(call), .. })
                if call.name == WAY =>
            {
                return self.way(&call.arguments);
            }
            StatementKind::Def(function) => return self.function(function),
            StatementKind::If { branches, otherwise } => return self.branches(branches, otherwise),
            StatementKind::While { condition, body, otherwise } => {
                let header = format!("while {}", self.text(condition, ITEM));
                return self.with_otherwise(compound(&header, self.block(body)), otherwise);
            }
            StatementKind::For { target, items, body, otherwise } => {
                let header = format!("for {} in {}", text(target), text(items));
                return self.with_otherwise(compound(&header, self.block(body)), otherwise);
            }
            StatementKind::Delete(target) => format!("del {}", text(target)),
            StatementKind::Assert(condition) => format!("assert {}", self.text(condition, ITEM)),
            StatementKind::Raise => "raise ValueError".into(),
            StatementKind::Nonlocal(names) => format!("nonlocal {}", names.join(", ")),
            StatementKind::Expression(value) => text(value),
            StatementKind::Assign { targets, value } => {
                Vec::from_iter(targets.iter().chain([value]).map(text)).join(" = ")
            }
            StatementKind::Update { target, operator, value } => {
                let (name, sign) = (text(target), operator.sign());
                if self.makes_fraction(*operator, value) {
                    format!("{name} {sign}= Fraction({})", text(value))
                } else if operator.is_bitwise() && self.shape(target).is_rounded() {
                    format!("{name} = {}", self.binary(*operator, target, value).0)
                } else if operator.is_bitwise() {
                    format!("{name} {sign}= {}", self.integer(value, ITEM))
                } else {
                    format!("{name} {sign}= {}", text(value))
                }
            }
            StatementKind::Return(Some(value)) => format!("return {}", text(value)),
            StatementKind::Return(None) => "return".into(),
            StatementKind::Break => "break".into(),
            StatementKind::Continue => "continue".into(),
        }]
    }

    /// It is put in parentheses if it binds less tightly than `least`.
    pub fn text(&self, expression: &'a Expression, least: u8) -> String {
        let (text, binding) = self.bare(expression);
        if binding < least { format!("({text})") } else { text }
    }

    /// A value that is whole in the model, but may be a `Fraction` in Python.
    pub fn integer(&self, expression: &'a Expression, least: u8) -> String {
        let shape = self.shape(expression);
        integer(self.text(expression, if shape.is_rounded() { ITEM } else { least }), shape)
    }

    /// A rich model has a `Fraction` only where Python has a float, so none of its values needs turning into an `int`.
    fn shape(&self, expression: &'a Expression) -> Shape {
        if self.names.is_rich { Shape::default() } else { self.shapes.of(expression) }
    }

    /// Whether a power with this exponent is left to a function, which keeps it an `int` where Python does.
    pub fn calls_power(&self, exponent: &Expression) -> bool {
        self.names.is_rich && !matches!(exponent.kind, Kind::Number(_))
    }

    /// A part of an f-string: some text, or a value with what follows it in its braces.
    fn field(&self, part: &'a Expression) -> String {
        match walk::as_call(part).map(|call| &call.arguments[..]) {
            Some([value, Expression { kind: Kind::Text(rest), .. }]) => {
                format!("{}.format({})", quoted(&format!("{{{rest}}}")), self.text(value, ITEM))
            }
            _ => self.text(part, ITEM),
        }
    }

    fn joined(&self, items: &'a [Expression], separator: &str, least: u8) -> String {
        Vec::from_iter(items.iter().map(|item| self.text(item, least))).join(separator)
    }

    fn bare(&self, expression: &'a Expression) -> (String, u8) {
        let atom = match &expression.kind {
            Kind::None => "None".into(),
            Kind::Bool(truth) => if *truth { "True" } else { "False" }.into(),
            Kind::Number(number) => self.number(&number.value, expression),
            Kind::Text(text) => quoted(text),
            Kind::Name(name) => self.names.variable(name),
            Kind::Tuple(items) if items.len() > 1 => {
                return (self.joined(items, ", ", ITEM), TUPLE);
            }
            Kind::Tuple(items) if items.is_empty() => "()".into(),
            Kind::Tuple(items) => format!("({},)", self.joined(items, "", ITEM)),
            Kind::List(items) => format!("[{}]", self.joined(items, ", ", ITEM)),
            Kind::Dict(entries) => {
                let entries = entries.chunks(2).map(|entry| self.joined(entry, ": ", ITEM));
                format!("{{{}}}", Vec::from_iter(entries).join(", "))
            }
            Kind::Unary(operator, operand) => {
                return match operator {
                    Unary::Not => (format!("not {}", self.text(operand, NOT)), NOT),
                    Unary::Minus => (format!("-{}", self.text(operand, SIGN)), SIGN),
                    Unary::Plus => (format!("+{}", self.text(operand, SIGN)), SIGN),
                    Unary::Invert => (format!("~{}", self.integer(operand, SIGN)), SIGN),
                };
            }
            Kind::Binary(operator, pair) => return self.binary(*operator, &pair[0], &pair[1]),
            Kind::Compare(comparisons, operands) => {
                let mut text = self.text(&operands[0], COMPARISON + 1);
                for (&comparison, operand) in comparisons.iter().zip(&operands[1..]) {
                    text +=
                        &format!(" {} {}", comparison.sign(), self.text(operand, COMPARISON + 1));
                }
                return (text, COMPARISON);
            }
            Kind::And(all) => return (self.joined(all, " and ", NOT), AND),
            Kind::Or(all) => return (self.joined(all, " or ", AND), OR),
            Kind::Conditional(parts) => {
                let [condition, value] = [0, 1].map(|at| self.text(&parts[at], OR));
                return (
                    format!("{value} if {condition} else {}", self.text(&parts[2], ITEM)),
                    ITEM,
                );
            }
            Kind::Index(pair) => {
                format!("{}[{}]", self.text(&pair[0], ATOM), self.text(&pair[1], TUPLE))
            }
            Kind::Slice(parts) => {
                let [start, stop, step] = [1, 2, 3].map(|at| match parts[at].kind {
                    Kind::None => String::new(),
                    _ => self.text(&parts[at], OR),
                });
                let colon = if step.is_empty() { "" } else { ":" };
                format!("{}[{start}:{stop}{colon}{step}]", self.text(&parts[0], ATOM))
            }
            Kind::Set(items) => format!("{{{}}}", self.joined(items, ", ", ITEM)),
            Kind::Format(parts) => {
                format!(
                    "\"\".join([{}])",
                    Vec::from_iter(parts.iter().map(|part| self.field(part))).join(", ")
                )
            }
            Kind::Starred(items) => format!("*{}", self.text(items, ATOM)),
            Kind::Apply(call) => {
                format!("{}({})", self.text(&call.arguments[0], ATOM), self.arguments(call, 1))
            }
            Kind::Attribute(owner, name) => format!("({}).{name}", self.text(owner, ITEM)),
            Kind::Lambda(function) => {
                let value = function
                    .body
                    .iter()
                    .flat_map(Statement::expressions)
                    .map(|value| self.text(value, ITEM));
                return (
                    format!("lambda {}: {}", self.parameters(function), String::from_iter(value)),
                    ITEM,
                );
            }
            Kind::Call(call)
                if self.module.has_fractions
                    && self.names.call_to(&["float"], expression).is_some() =>
            {
                format!("Fraction({})", self.arguments(call, 0))
            }
            Kind::Call(call) => {
                format!("{}({})", self.names.function(&call.name), self.arguments(call, 0))
            }
            Kind::Method(call) => {
                let owner = &call.arguments[0];
                let owner = match owner.kind {
                    Kind::Number(_) => format!("({})", self.text(owner, ITEM)),
                    _ if call.name == "bit_count" => self.integer(owner, ATOM),
                    _ => self.text(owner, ATOM),
                };
                format!("{owner}.{}({})", call.name, self.arguments(call, 1))
            }
            Kind::Comprehension(own) => match own.collection {
                Collection::List => format!("[{}]", self.comprehension(own)),
                Collection::Dict | Collection::Set => format!("{{{}}}", self.comprehension(own)),
                Collection::Generator => format!("({})", self.comprehension(own)),
            },
        };
        (atom, ATOM)
    }

    /// Whether Python would make a float of two integers here, where a fraction is needed.
    fn makes_fraction(&self, operator: Arithmetic, right: &Expression) -> bool {
        self.module.has_fractions
            && (operator == Arithmetic::Divide
                || operator == Arithmetic::Power && !self.shapes.is_natural(right))
    }

    fn binary(&self, operator: Arithmetic, a: &'a Expression, b: &'a Expression) -> (String, u8) {
        let own = COMPARISON + Arithmetic::ALL[operator as usize].2;
        let (left, right) = match (operator, self.makes_fraction(operator, b)) {
            (Arithmetic::Divide, true) => {
                return (format!("Fraction({}, {})", self.text(a, ITEM), self.text(b, ITEM)), ATOM);
            }
            (Arithmetic::Power, _) if self.calls_power(b) => {
                let (a, b) = (self.text(a, ITEM), self.text(b, ITEM));
                return (format!("{}({a}, {b})", self.names.fresh("power")), ATOM);
            }
            (_, true) => (format!("Fraction({})", self.text(a, ITEM)), self.text(b, SIGN)),
            (Arithmetic::Power, _) => (self.text(a, ATOM), self.text(b, SIGN)),
            _ if operator.is_bitwise() => (self.integer(a, own), self.integer(b, own + 1)),
            _ => (self.text(a, own), self.text(b, own + 1)),
        };
        (format!("{left} {} {right}", operator.sign()), own)
    }

    /// As it was typed, unless Python would read that as another number.
    fn number(&self, number: &Rational, Expression { location, .. }: &Expression) -> String {
        let typed = self.module.sources[usize::from(location.in_params)].excerpt(*location);
        let typed = typed.trim_matches(['(', ')', ' ']);
        let is_made_of = |more: &str| typed.chars().all(|c| c.is_ascii_digit() || more.contains(c));
        let (above, below) = (number.numer(), number.denom());
        match (number.is_integer(), is_made_of("._eE+-"), self.module.has_fractions) {
            (true, ..) if is_made_of("_bBoO") && !typed.is_empty() => typed.to_owned(),
            (true, ..) => above.to_string(),
            (false, true, false) => typed.to_owned(),
            (false, true, true) => format!("Fraction(\"{}\")", typed.replace('_', "")),
            (false, false, false) => format!("({above} / {below})"),
            (false, false, true) => format!("Fraction({above}, {below})"),
        }
    }

    fn arguments(&self, call: &'a Call, first: usize) -> String {
        if let ([Expression { kind: Kind::Comprehension(only), .. }], []) =
            (&call.arguments[first..], &call.keywords[..])
            && only.collection == Collection::Generator
        {
            return self.comprehension(only);
        }
        let (positional, is_own) =
            (call.arguments.len() - call.keywords.len(), self.names.definition(&call.name));
        let arguments = call.arguments.iter().enumerate().skip(first).map(|(at, argument)| {
            let text = self.text(argument, ITEM);
            match at.checked_sub(positional).map(|at| &call.keywords[at]) {
                Some(name) if is_own.is_some() => format!("{}={text}", self.names.variable(name)),
                Some(name) => format!("{name}={text}"),
                None => text,
            }
        });
        Vec::from_iter(arguments).join(", ")
    }

    fn comprehension(&self, comprehension: &'a Comprehension) -> String {
        let mut text = self.joined(&comprehension.produces, ": ", ITEM);
        for clause in &comprehension.clauses {
            text += &match clause {
                Clause::For { target, items } => {
                    format!(" for {} in {}", self.text(target, TUPLE), self.text(items, OR))
                }
                Clause::If(condition) => format!(" if {}", self.text(condition, OR)),
            };
        }
        text
    }
}

fn integer(text: String, shape: Shape) -> String {
    if shape.is_rounded() { format!("int({text})") } else { text }
}

/// A string literal on one line.
fn quoted(text: &str) -> String {
    let mut literal = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => literal.extend(['\\', c]),
            _ if c.is_control() => literal += &format!("\\x{:02x}", u32::from(c)),
            _ => literal.push(c),
        }
    }
    literal + "\""
}
