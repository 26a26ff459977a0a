//! The grammar of statements.

use heatwalk_base::spelling;

use super::{
    advice,
    ast::{Arithmetic, Function, Statement, StatementKind},
    parser::Parser,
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
            StatementKind::While { condition: self.expression()?, body: self.block()? }
        } else if self.eat("for") {
            let target = self.loop_target()?;
            StatementKind::For { target, items: self.expression_list()?, body: self.block()? }
        } else if self.eat("def") {
            StatementKind::Def(self.function()?)
        } else {
            return self.simple_statements(statements);
        };
        if matches!(kind, StatementKind::For { .. } | StatementKind::While { .. })
            && self.symbol() == "else"
        {
            return Err(advice::replace("for … else", "if not found").at(self.here()));
        }
        statements.push(Statement { kind, location });
        Ok(())
    }

    fn branches(&mut self) -> Checked<StatementKind> {
        let mut branches = vec![(self.expression()?, self.block()?)];
        while self.eat("elif") {
            branches.push((self.expression()?, self.block()?));
        }
        let has_else = self.eat("else");
        if has_else && self.symbol() == "if" {
            return Err(advice::replace("else if", "elif").at(self.here()));
        }
        Ok(StatementKind::If {
            branches,
            otherwise: if has_else { self.block()? } else { Vec::new() },
        })
    }

    /// Type annotations are read and dropped.
    fn function(&mut self) -> Checked<Function> {
        let name = self.name()?;
        self.expect("(")?;
        let mut parameters: Vec<(String, Option<_>)> = Vec::new();
        while self.symbol() != ")" {
            let (location, parameter) = (self.here(), self.name()?);
            if parameters.iter().any(|(other, _)| *other == parameter) {
                return Err(Mistake::DefinedTwice(parameter).at(location));
            }
            if self.eat(":") {
                self.expression()?;
            }
            let needs_default = parameters.last().is_some_and(|(_, default)| default.is_some());
            let default = if needs_default || self.symbol() == "=" {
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
        self.expect(")")?;
        if self.eat("->") {
            self.expression()?;
        }
        Ok(Function { name, parameters, body: self.block()? })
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
        } else if matches!(self.symbol(), "from" | "import") {
            self.import()
        } else {
            self.assignment()
        }
    }

    /// `from random import randint, choice` is accepted, so that a model also runs in Python.
    fn import(&mut self) -> Checked<StatementKind> {
        let (start, is_from) = (self.here(), self.eat("from"));
        self.eat("import");
        let module = self.name()?;
        if module != "random" {
            return Err(advice::import(&module).at(self.since(start)));
        }
        if !is_from {
            let mistake = advice::replace("import random", "from random import randint, choice");
            return Err(mistake.at(self.since(start)));
        }
        self.expect("import")?;
        loop {
            let (location, name) = (self.here(), self.name()?);
            if name != "randint" && name != "choice" {
                let mistake = match spelling::nearest(&name, ["randint", "choice"]) {
                    Some(meant) => Mistake::Misspelt(name.clone(), meant.to_owned()),
                    None => Mistake::Unsupported(name.clone()),
                };
                return Err(advice::known(&name).unwrap_or(mistake).at(location));
            }
            if !self.eat(",") {
                return Ok(StatementKind::Pass);
            }
        }
    }

    fn assignment(&mut self) -> Checked<StatementKind> {
        let mut value = self.expression_list()?;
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
