//! The grammar of expressions, from the operators that bind least to the values themselves.

use super::{
    advice,
    ast::{
        Arithmetic, Call, Clause, Collection, Comparison, Comprehension, Expression,
        ExpressionKind, Statement, StatementKind, Unary,
    },
    parser::Parser,
    shorthands::NAMING,
    tokens::Kind,
};
use crate::error::Checked;

type Rule = fn(&mut Parser) -> Checked<Expression>;

impl Parser {
    pub fn starts_expression(&self) -> bool {
        match self.peek() {
            Kind::Symbol(symbol) => {
                !matches!(*symbol, ")" | "]" | "}" | "," | ":" | ";" | "=" | "in")
            }
            kind => {
                matches!(kind, Kind::Name(_) | Kind::Number(_) | Kind::Text(_) | Kind::Format(_))
            }
        }
    }

    /// One expression, or several with commas, which are a tuple.
    pub fn expression_list(&mut self) -> Checked<Expression> {
        self.maybe_tuple(Self::item)
    }

    /// What stands between `for` and `in`, and the `in`.
    pub fn loop_target(&mut self) -> Checked<Expression> {
        let target = self.maybe_tuple(|parser| parser.maybe_starred(Self::postfix))?;
        self.expect("in")?;
        Ok(target)
    }

    /// An item of a display or of a call, which may have a star.
    fn item(&mut self) -> Checked<Expression> {
        // The numbers of a long list need not pass through the rule of every operator.
        if matches!(self.peek(), Kind::Number(_)) && *self.peek_second() == Kind::Symbol(",") {
            return self.atom();
        }
        self.maybe_starred(Self::expression)
    }

    fn maybe_starred(&mut self, rule: Rule) -> Checked<Expression> {
        let start = self.here();
        if !self.eat("*") {
            return rule(self);
        }
        let items = rule(self)?;
        self.node(ExpressionKind::Starred(Box::new(items)), start)
    }

    fn lambda(&mut self) -> Checked<Expression> {
        let start = self.here();
        self.advance();
        let mut function = self.parameters("lambda".to_owned(), ":")?;
        let value = self.expression()?;
        function
            .body
            .push(Statement { location: value.location, kind: StatementKind::Return(Some(value)) });
        self.node(ExpressionKind::Lambda(Box::new(function)), start)
    }

    fn maybe_tuple(&mut self, item: Rule) -> Checked<Expression> {
        let first = item(self)?;
        self.rest_of_tuple(first, item)
    }

    fn rest_of_tuple(&mut self, first: Expression, item: Rule) -> Checked<Expression> {
        if self.symbol() != "," {
            return Ok(first);
        }
        let start = first.location;
        let items = self.rest_of_items(first, item)?;
        self.node(ExpressionKind::Tuple(items), start)
    }

    fn rest_of_items(&mut self, first: Expression, item: Rule) -> Checked<Vec<Expression>> {
        let mut items = vec![first];
        while self.eat(",") && self.starts_expression() {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn expression(&mut self) -> Checked<Expression> {
        if self.symbol() == "lambda" {
            return self.nested(Self::lambda);
        }
        let (start, value) = (self.here(), self.disjunction()?);
        if matches!(value.kind, ExpressionKind::Name(_)) && self.eat(NAMING) {
            let (name, arguments) =
                (NAMING.to_owned(), vec![value, self.nested(Self::expression)?]);
            return self
                .node(ExpressionKind::Call(Call { name, arguments, keywords: Vec::new() }), start);
        }
        if !self.eat("if") {
            return Ok(value);
        }
        let condition = self.disjunction()?;
        self.expect("else")?;
        let otherwise = self.nested(Self::expression)?;
        self.node(ExpressionKind::Conditional(Box::new([condition, value, otherwise])), start)
    }

    fn disjunction(&mut self) -> Checked<Expression> {
        self.joined("or", ExpressionKind::Or, |parser| {
            parser.joined("and", ExpressionKind::And, Self::negation)
        })
    }

    fn joined(
        &mut self,
        keyword: &str,
        kind: fn(Vec<Expression>) -> ExpressionKind,
        operand: Rule,
    ) -> Checked<Expression> {
        let (start, first) = (self.here(), operand(self)?);
        if self.symbol() != keyword {
            return Ok(first);
        }
        let mut operands = vec![first];
        while self.eat(keyword) {
            operands.push(operand(self)?);
        }
        self.node(kind(operands), start)
    }

    fn negation(&mut self) -> Checked<Expression> {
        let start = self.here();
        if self.eat("not") {
            let operand = self.nested(Self::negation)?;
            return self.node(ExpressionKind::Unary(Unary::Not, Box::new(operand)), start);
        }
        let (mut comparisons, mut operands) = (Vec::new(), vec![self.arithmetic(0)?]);
        while let Some(comparison) = self.comparison()? {
            comparisons.push(comparison);
            operands.push(self.arithmetic(0)?);
        }
        if comparisons.is_empty() {
            return Ok(operands.remove(0));
        }
        self.node(ExpressionKind::Compare(comparisons, operands), start)
    }

    fn comparison(&mut self) -> Checked<Option<Comparison>> {
        let comparison = match self.symbol() {
            "==" => Comparison::Equal,
            "!=" => Comparison::NotEqual,
            "<" => Comparison::Less,
            "<=" => Comparison::LessOrEqual,
            ">" => Comparison::Greater,
            ">=" => Comparison::GreaterOrEqual,
            "in" => Comparison::In,
            "not" => Comparison::NotIn,
            "is" => Comparison::Is,
            _ => return Ok(None),
        };
        self.advance();
        match comparison {
            Comparison::NotIn => self.expect("in")?,
            Comparison::Is if self.eat("not") => return Ok(Some(Comparison::IsNot)),
            _ => {}
        }
        Ok(Some(comparison))
    }

    /// Operands joined by the operators that bind more tightly than `outer`.
    fn arithmetic(&mut self, outer: u8) -> Checked<Expression> {
        let (start, mut left) = (self.here(), self.factor()?);
        while let Some(&(operator, _, binding)) =
            Arithmetic::ALL.iter().find(|row| row.1 == self.symbol() && row.2 > outer)
        {
            self.advance();
            let right = self.arithmetic(binding)?;
            left = self.node(ExpressionKind::Binary(operator, Box::new([left, right])), start)?;
        }
        Ok(left)
    }

    /// A sign binds less tightly than a power on its right, and more tightly than one on its left.
    fn factor(&mut self) -> Checked<Expression> {
        let start = self.here();
        let signs = [("-", Unary::Minus), ("+", Unary::Plus), ("~", Unary::Invert)];
        if let Some((_, sign)) = signs.into_iter().find(|(symbol, _)| self.eat(symbol)) {
            let operand = self.nested(Self::factor)?;
            return self.node(ExpressionKind::Unary(sign, Box::new(operand)), start);
        }
        let base = self.postfix()?;
        if !self.eat("**") {
            return Ok(base);
        }
        let exponent = self.nested(Self::factor)?;
        self.node(ExpressionKind::Binary(Arithmetic::Power, Box::new([base, exponent])), start)
    }

    /// A value with the calls, indices and methods that follow it.
    fn postfix(&mut self) -> Checked<Expression> {
        let (start, mut value) = (self.here(), self.atom()?);
        loop {
            let kind = if self.eat("(") {
                match value.kind {
                    ExpressionKind::Name(name) => {
                        ExpressionKind::Call(self.call(name, Vec::new())?)
                    }
                    _ => ExpressionKind::Apply(self.call(String::new(), vec![value])?),
                }
            } else if self.eat("[") {
                self.subscript(value)?
            } else if self.eat(".") {
                let name = self.name()?;
                if self.eat("(") {
                    ExpressionKind::Method(self.call(name, vec![value])?)
                } else {
                    ExpressionKind::Attribute(Box::new(value), name)
                }
            } else {
                return Ok(value);
            };
            value = self.node(kind, start)?;
        }
    }

    /// The arguments and the closing bracket.
    fn call(&mut self, name: String, mut arguments: Vec<Expression>) -> Checked<Call> {
        let (mut keywords, receivers) = (Vec::new(), arguments.len());
        while self.symbol() != ")" {
            if *self.peek_second() == Kind::Symbol("=") || !keywords.is_empty() {
                keywords.push(self.name()?);
                self.expect("=")?;
            }
            let argument = self.item()?;
            let is_bare_generator = self.symbol() == "for";
            let argument = self.maybe_generator(argument)?;
            let is_alone =
                arguments.len() == receivers && keywords.is_empty() && self.symbol() != ",";
            if is_bare_generator && !is_alone {
                return Err(
                    advice::replace("f(… for …, x)", "f((… for …), x)").at(argument.location)
                );
            }
            arguments.push(argument);
            if !self.eat(",") {
                break;
            }
        }
        self.expect(")")?;
        Ok(Call { name, arguments, keywords })
    }

    /// An index or a slice, and the closing bracket.
    fn subscript(&mut self, container: Expression) -> Checked<ExpressionKind> {
        let first =
            if self.symbol() == ":" { self.slice_bound(false)? } else { self.expression_list()? };
        let kind = if self.eat(":") {
            let stop = self.slice_bound(true)?;
            let has_step = self.eat(":");
            ExpressionKind::Slice(Box::new([container, first, stop, self.slice_bound(has_step)?]))
        } else {
            ExpressionKind::Index(Box::new([container, first]))
        };
        self.expect("]")?;
        Ok(kind)
    }

    fn slice_bound(&mut self, allowed: bool) -> Checked<Expression> {
        if allowed && self.starts_expression() {
            self.expression()
        } else {
            self.node(ExpressionKind::None, self.here())
        }
    }

    fn atom(&mut self) -> Checked<Expression> {
        let (start, token) = (self.here(), self.peek().clone());
        match token {
            Kind::Text(_) | Kind::Format(_) => return self.strings(),
            Kind::Name(_) | Kind::Number(_) => {}
            Kind::Symbol("None" | "True" | "False" | "(" | "[" | "{") => {}
            _ => return Err(self.unexpected()),
        }
        self.advance();
        let kind = match token {
            Kind::Name(name) => ExpressionKind::Name(name),
            Kind::Number(number) => ExpressionKind::Number(number),
            Kind::Symbol("None") => ExpressionKind::None,
            Kind::Symbol("True") => ExpressionKind::Bool(true),
            Kind::Symbol("False") => ExpressionKind::Bool(false),
            Kind::Symbol("(") => self.parenthesised()?,
            Kind::Symbol("[") => self.list()?,
            _ => self.dict_or_set()?,
        };
        self.node(kind, start)
    }

    /// Strings that stand side by side.
    fn strings(&mut self) -> Checked<Expression> {
        let (start, mut parts, mut text) = (self.here(), Vec::new(), String::new());
        let as_text = |text: String| Expression::new(ExpressionKind::Text(text), start);
        loop {
            match self.peek().clone() {
                Kind::Text(more) => text.push_str(&more),
                Kind::Format(own) => {
                    for part in own {
                        text.push_str(&part.text);
                        let Some((tokens, rest)) = part.field else { continue };
                        let mut inner = self.inner(tokens);
                        let value = inner.nested(Self::expression_list)?;
                        if *inner.peek() != Kind::End {
                            return Err(inner.unexpected());
                        }
                        let (name, arguments) =
                            ("builtins._field".to_owned(), vec![value, as_text(rest)]);
                        let call =
                            ExpressionKind::Call(Call { name, arguments, keywords: Vec::new() });
                        parts.extend([
                            as_text(std::mem::take(&mut text)),
                            Expression::new(call, self.here()),
                        ]);
                    }
                }
                _ if parts.is_empty() => return self.node(ExpressionKind::Text(text), start),
                _ => {
                    parts.push(as_text(text));
                    return self.node(ExpressionKind::Format(parts), start);
                }
            }
            self.advance();
        }
    }

    fn parenthesised(&mut self) -> Checked<ExpressionKind> {
        if self.eat(")") {
            return Ok(ExpressionKind::Tuple(Vec::new()));
        }
        let first = self.item()?;
        let inner = if self.symbol() == "for" {
            self.maybe_generator(first)?
        } else {
            self.rest_of_tuple(first, Self::item)?
        };
        self.expect(")")?;
        Ok(inner.kind)
    }

    fn list(&mut self) -> Checked<ExpressionKind> {
        if self.eat("]") {
            return Ok(ExpressionKind::List(Vec::new()));
        }
        let first = self.item()?;
        let kind = if self.symbol() == "for" {
            self.comprehension(Collection::List, vec![first])?
        } else {
            ExpressionKind::List(self.rest_of_items(first, Self::item)?)
        };
        self.expect("]")?;
        Ok(kind)
    }

    fn dict_or_set(&mut self) -> Checked<ExpressionKind> {
        let (start, mut entries, mut merged) = (self.here(), Vec::new(), Vec::new());
        while self.symbol() != "}" {
            if self.eat("**") {
                let before =
                    Expression::new(ExpressionKind::Dict(std::mem::take(&mut entries)), start);
                merged.extend([before, self.disjunction()?]);
                if self.eat(",") {
                    continue;
                }
                break;
            }
            entries.push(self.item()?);
            if entries.len() == 1 && merged.is_empty() && self.symbol() != ":" {
                let kind = if self.symbol() == "for" {
                    self.comprehension(Collection::Set, entries)?
                } else {
                    ExpressionKind::Set(self.rest_of_items(entries.remove(0), Self::item)?)
                };
                return self.expect("}").map(|()| kind);
            }
            self.expect(":")?;
            entries.push(self.expression()?);
            if !self.eat(",") {
                break;
            }
        }
        let kind = if !merged.is_empty() {
            merged.push(Expression::new(ExpressionKind::Dict(entries), start));
            ExpressionKind::Call(Call {
                name: "builtins._merged".to_owned(),
                arguments: merged,
                keywords: Vec::new(),
            })
        } else if entries.len() == 2 && self.symbol() == "for" {
            self.comprehension(Collection::Dict, entries)?
        } else {
            ExpressionKind::Dict(entries)
        };
        self.expect("}")?;
        Ok(kind)
    }

    fn maybe_generator(&mut self, item: Expression) -> Checked<Expression> {
        if self.symbol() != "for" {
            return Ok(item);
        }
        let start = item.location;
        let kind = self.comprehension(Collection::Generator, vec![item])?;
        self.node(kind, start)
    }

    fn comprehension(
        &mut self,
        collection: Collection,
        produces: Vec<Expression>,
    ) -> Checked<ExpressionKind> {
        let mut clauses = Vec::new();
        loop {
            if self.eat("for") {
                clauses
                    .push(Clause::For { target: self.loop_target()?, items: self.disjunction()? });
            } else if self.eat("if") {
                clauses.push(Clause::If(self.disjunction()?));
            } else {
                return Ok(ExpressionKind::Comprehension(Comprehension {
                    collection,
                    produces,
                    clauses,
                }));
            }
        }
    }
}
