//! The grammar of statements.

use heatwalk_base::spelling;

use super::{
    advice,
    ast::{Arithmetic, Call, ExpressionKind, Function, Import, Statement, StatementKind},
    parser::Parser,
    shorthands::YIELD,
    tokens::Kind,
};
use crate::{Mistake, error::Checked};

const STATEMENT_KEYWORDS: [&str; 8] =
    ["return", "def", "if", "elif", "else", "for", "while", "from"];

impl Parser {
    pub fn module(mut self) -> Checked<Vec<Statement>> {
        let mut statements = Vec::new();
        while *self.peek() != Kind::End {
            self.line(&mut statements)?;
        }
        Ok(statements)
    }

    /// What follows a colon: an indented block, or the rest of the line.
    fn block(&mut self) -> Checked<Vec<Statement>> {
        self.expect(":")?;
        let mut statements = Vec::new();
        if *self.peek() != Kind::Newline {
            self.simple_statements(&mut statements)?;
            return Ok(statements);
        }
        self.advance();
        if *self.peek() != Kind::Indent {
            return Err(Mistake::Indentation.at(self.here()));
        }
        self.advance();
        while !matches!(self.peek(), Kind::Dedent | Kind::End) {
            self.line(&mut statements)?;
        }
        self.advance();
        Ok(statements)
    }

    /// A statement with a block, or a line of simple ones.
    fn line(&mut self, statements: &mut Vec<Statement>) -> Checked<()> {
        let location = self.here();
        let kind = if self.eat("if") {
            self.branches()?
        } else if self.eat("while") {
            StatementKind::While {
                condition: self.expression()?,
                body: self.block()?,
                otherwise: self.otherwise()?,
            }
        } else if self.eat("for") {
            let target = self.loop_target()?;
            StatementKind::For {
                target,
                items: self.expression_list()?,
                body: self.block()?,
                otherwise: self.otherwise()?,
            }
        } else if self.symbol() == "@" {
            while !matches!(self.peek(), Kind::Symbol("class" | "def") | Kind::End) {
                self.advance();
            }
            return Err(if self.symbol() == "class" {
                self.unexpected()
            } else {
                Mistake::Decorator.at(location)
            });
        } else if self.eat("def") {
            StatementKind::Def(self.function()?)
        } else {
            return self.simple_statements(statements);
        };
        statements.push(Statement { kind, location });
        Ok(())
    }

    fn branches(&mut self) -> Checked<StatementKind> {
        let mut branches = vec![(self.expression()?, self.block()?)];
        while self.eat("elif") {
            branches.push((self.expression()?, self.block()?));
        }
        Ok(StatementKind::If { branches, otherwise: self.otherwise()? })
    }

    /// The block of an `else`, if there is one.
    fn otherwise(&mut self) -> Checked<Vec<Statement>> {
        if !self.eat("else") {
            return Ok(Vec::new());
        }
        if self.symbol() == "if" {
            return Err(advice::replace("else if", "elif").at(self.here()));
        }
        self.block()
    }

    /// Type annotations are read and dropped.
    fn function(&mut self) -> Checked<Function> {
        let name = self.name()?;
        self.expect("(")?;
        let function = self.parameters(name, ")")?;
        if self.eat("->") {
            self.expression()?;
        }
        Ok(Function { body: self.block()?, ..function })
    }

    /// A function with no body yet, from its parameters up to and including the sign `end`.
    pub fn parameters(&mut self, name: String, end: &'static str) -> Checked<Function> {
        let (mut parameters, mut rest) = (Vec::<(String, Option<_>)>::new(), None);
        while self.symbol() != end {
            let is_rest = rest.is_none() && self.eat("*");
            rest = rest.or(is_rest.then_some(parameters.len()));
            let (location, parameter) = (self.here(), self.name()?);
            if parameters.iter().any(|(other, _)| *other == parameter) {
                return Err(Mistake::DefinedTwice(parameter).at(location));
            }
            if end != ":" && self.eat(":") {
                self.expression()?;
            }
            let needs_default =
                rest.is_none() && parameters.last().is_some_and(|(_, default)| default.is_some());
            let default = if needs_default || !is_rest && self.symbol() == "=" {
                self.expect("=")?;
                Some(self.expression()?)
            } else {
                None
            };
            parameters.push((parameter, default));
            if !self.eat(",") {
                break;
            }
        }
        self.expect(end)?;
        Ok(Function { name, parameters, rest, body: Vec::new() })
    }

    fn simple_statements(&mut self, statements: &mut Vec<Statement>) -> Checked<()> {
        loop {
            let (start, first) = (self.here(), self.peek().clone());
            let kind = self.simple_statement()?;
            statements.push(Statement { kind, location: self.since(start) });
            let goes_on = self.eat(";");
            if *self.peek() == Kind::Newline {
                self.advance();
                return Ok(());
            }
            if !goes_on {
                // A misspelt keyword has been read as a name, which nothing can follow.
                if let (Kind::Name(name), StatementKind::Expression(_)) =
                    (&first, &statements[statements.len() - 1].kind)
                    && self.since(start) == start
                    && let Some(meant) = spelling::nearest(name, STATEMENT_KEYWORDS)
                {
                    return Err(Mistake::Misspelt(name.clone(), meant.to_owned()).at(start));
                }
                return Err(self.unexpected());
            }
        }
    }

    fn simple_statement(&mut self) -> Checked<StatementKind> {
        if self.eat("pass") {
            Ok(StatementKind::Pass)
        } else if self.eat("break") {
            Ok(StatementKind::Break)
        } else if self.eat("continue") {
            Ok(StatementKind::Continue)
        } else if self.eat("return") {
            let has_value = self.starts_expression();
            Ok(StatementKind::Return(has_value.then(|| self.expression_list()).transpose()?))
        } else if self.eat("del") {
            Ok(StatementKind::Delete(self.expression()?))
        } else if self.eat("assert") {
            let condition = self.expression()?;
            self.eat(",").then(|| self.expression()).transpose()?;
            Ok(StatementKind::Assert(condition))
        } else if self.eat("raise") {
            self.starts_expression().then(|| self.expression()).transpose()?;
            Ok(StatementKind::Raise)
        } else if self.symbol() == YIELD {
            let start = self.here();
            self.advance();
            if self.symbol() == "from" {
                return Err(
                    advice::replace("yield from items", "return (x for x in items)").at(start)
                );
            }
            let arguments = Vec::from_iter(
                self.starts_expression().then(|| self.expression_list()).transpose()?,
            );
            let call = ExpressionKind::Call(Call {
                name: YIELD.to_owned(),
                arguments,
                keywords: Vec::new(),
            });
            self.node(call, start).map(StatementKind::Expression)
        } else if self.eat("global") {
            self.names().map(StatementKind::Global)
        } else if self.eat("nonlocal") {
            self.names().map(StatementKind::Nonlocal)
        } else if matches!(self.symbol(), "from" | "import") {
            self.import()
        } else {
            self.assignment()
        }
    }

    fn names(&mut self) -> Checked<Vec<String>> {
        let mut names = vec![self.name()?];
        while self.eat(",") {
            names.push(self.name()?);
        }
        Ok(names)
    }

    fn path(&mut self) -> Checked<String> {
        let mut path = self.name()?;
        while self.eat(".") {
            path = format!("{path}.{}", self.name()?);
        }
        Ok(path)
    }

    fn import(&mut self) -> Checked<StatementKind> {
        let module = self.eat("from").then(|| self.path()).transpose()?;
        self.expect("import")?;
        let (is_bracketed, mut imports) = (self.eat("("), Vec::new());
        loop {
            let start = self.here();
            let name =
                if module.is_some() && self.eat("*") { "*".to_owned() } else { self.path()? };
            let path = module.as_ref().map_or(name.clone(), |module| format!("{module}.{name}"));
            let alias = if self.eat("as") { self.name()? } else { name };
            imports.push(Import { path, alias, location: self.since(start) });
            if !self.eat(",") || self.symbol() == ")" {
                break;
            }
        }
        is_bracketed.then(|| self.expect(")")).transpose()?;
        Ok(StatementKind::Import(imports))
    }

    fn assignment(&mut self) -> Checked<StatementKind> {
        let mut value = self.expression_list()?;
        // An annotation is read and dropped. A misspelt keyword, as in `Else:`, has none.
        if self.symbol() == ":" && *self.peek_second() != Kind::Newline {
            self.advance();
            self.expression()?;
            if self.symbol() != "=" {
                return Ok(StatementKind::Pass);
            }
        }
        let sign = self.symbol().strip_suffix('=');
        if let Some(&(operator, ..)) = Arithmetic::ALL.iter().find(|row| Some(row.1) == sign) {
            self.advance();
            return Ok(StatementKind::Update {
                target: value,
                operator,
                value: self.expression_list()?,
            });
        }
        let mut targets = Vec::new();
        while self.eat("=") {
            targets.push(std::mem::replace(&mut value, self.expression_list()?));
        }
        Ok(if targets.is_empty() {
            StatementKind::Expression(value)
        } else {
            StatementKind::Assign { targets, value }
        })
    }
}
