//! Text as tokens, with Python's rules for lines and indentation.

use heatwalk_base::{Excerpt, Location};

use super::{
    ast::Number,
    characters::{self, is_name_part, is_space},
    literals,
};
use crate::{Excess, Mistake, error::Checked, limits};

/// Signs of more than one character come before those that they start with.
const SIGNS: &str = ", ( ) [ ] { } **= //= <<= >>= ** // << >> <= >= == != += -= *= /= %= &= |= ^= \
                     -> := && || + - * / % & | ^ ~ < > = : ; . ! @";
const KEYWORDS: &str = "False None True and as assert async await break class continue def del \
                        elif else except finally for from global if import in is lambda nonlocal \
                        not or pass raise return try while with yield";

#[derive(Clone, PartialEq)]
pub(super) enum Kind {
    Name(String),
    Number(Number),
    Text(String),
    /// The parts of an f-string.
    Format(Vec<Part>),
    /// A sign or a keyword.
    Symbol(&'static str),
    Newline,
    Indent,
    Dedent,
    End,
}

/// A text, and the field that follows it.
#[derive(Clone, PartialEq)]
pub(super) struct Part {
    pub text: String,
    /// The tokens of its expression, and what comes after that: `!r`, `:>5`.
    pub field: Option<(Vec<Token>, String)>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Token {
    pub kind: Kind,
    pub location: Location,
}

/// The width of a line's indentation, with a tab as up to 8 columns and as 1. Python accepts a
/// mixture of tabs and spaces only if both measures order the lines alike.
type Indentation = (usize, usize);

struct Lexer {
    chars: Vec<char>,
    at: usize,
    /// The place of `chars[at]`.
    here: Location,
    tokens: Vec<Token>,
    /// Those of the open blocks. The first is the first line's, so a text may be indented as a whole.
    indents: Vec<Indentation>,
    /// The open brackets, inside which a line goes on.
    brackets: Vec<(char, Location)>,
    /// The different names so far, in order. They are few, so that later stages can search them plainly.
    names: Vec<String>,
    /// The bits of the long numbers so far, which are slow to reduce.
    long_bits: u64,
}

pub(super) fn tokenize(text: &str, in_params: bool) -> Checked<Vec<Token>> {
    let mut lexer = Lexer {
        chars: characters::with_plain_lines(text),
        at: 0,
        here: Location { line: 1, column: 1, end_line: 1, end_column: 1, in_params },
        tokens: Vec::new(),
        indents: Vec::new(),
        brackets: Vec::new(),
        names: Vec::new(),
        long_bits: 0,
    };
    while lexer.peek(0).is_some() {
        lexer.line(in_params)?;
    }
    for _ in 1..lexer.indents.len() {
        lexer.push(Kind::Dedent, lexer.here);
    }
    lexer.push(Kind::End, lexer.here);
    Ok(lexer.tokens)
}

impl Lexer {
    fn peek(&self, ahead: usize) -> Option<char> {
        self.chars.get(self.at + ahead).copied()
    }

    fn next(&mut self) -> Option<char> {
        let c = self.peek(0)?;
        self.at += 1;
        let Location { line, column, .. } = self.here;
        let (line, column) = if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
        self.here = Location { line, column, end_line: line, end_column: column, ..self.here };
        Some(c)
    }

    /// Moves past this ASCII text, if it comes next.
    fn skip(&mut self, text: &str) -> bool {
        let found = text.chars().enumerate().all(|(ahead, c)| self.peek(ahead) == Some(c));
        for _ in 0..if found { text.len() } else { 0 } {
            self.next();
        }
        found
    }

    fn take_while(&mut self, mut belongs: impl FnMut(char, &str) -> bool) -> String {
        let mut taken = String::new();
        while self.peek(0).is_some_and(|c| belongs(c, &taken)) {
            taken.extend(self.next());
        }
        taken
    }

    fn push(&mut self, kind: Kind, start: Location) {
        self.tokens.push(Token { kind, location: start.through(self.here) });
    }

    /// One logical line, or one that is blank.
    fn line(&mut self, ignores_indentation: bool) -> Checked<()> {
        let start = self.here;
        let margin = self.take_while(|c, _| is_space(c));
        if matches!(self.peek(0), None | Some('#' | '\n')) {
            self.take_while(|c, _| c != '\n');
            self.next();
            return Ok(());
        }
        if !ignores_indentation {
            self.indent(&margin, start)?;
        }
        loop {
            match self.peek(0) {
                None => break,
                Some('\n') if self.brackets.is_empty() => break,
                Some('#') => drop(self.take_while(|c, _| c != '\n')),
                Some(c) if c == '\n' || is_space(c) => drop(self.next()),
                Some('\\') if self.skip("\\\n") => {}
                Some(c) => {
                    let start = self.here;
                    let kind =
                        self.token(c).map_err(|mistake| mistake.at(start.through(self.here)))?;
                    self.push(kind, start);
                    self.track_brackets(c)?;
                }
            }
        }
        if let Some(&(bracket, location)) = self.brackets.last() {
            return Err(Mistake::Unclosed(bracket).at(location));
        }
        self.push(Kind::Newline, self.here);
        self.next();
        Ok(())
    }

    fn indent(&mut self, margin: &str, start: Location) -> Checked<()> {
        let columns =
            margin.chars().fold(0, |at, c| if c == '\t' { at / 8 * 8 + 8 } else { at + 1 });
        let own = (columns, margin.chars().count());
        match self.indents.last() {
            None => self.indents.push(own),
            Some(outer) if own.0 > outer.0 && own.1 > outer.1 => {
                self.indents.push(own);
                self.push(Kind::Indent, start);
            }
            Some(_) => {
                while self.indents.pop_if(|outer| own.0 < outer.0).is_some() {
                    self.push(Kind::Dedent, self.here);
                }
            }
        }
        if self.indents.last() != Some(&own) {
            return Err(Mistake::Indentation.at(start.through(self.here)));
        }
        Ok(())
    }

    fn track_brackets(&mut self, first: char) -> Checked<()> {
        let location = self.tokens[self.tokens.len() - 1].location;
        match first {
            '(' | '[' | '{' => self.brackets.push((first, location)),
            // The parser reports one that does not match.
            ')' | ']' | '}' => drop(self.brackets.pop()),
            _ => {}
        }
        if self.brackets.len() + self.indents.len() > limits::NESTING {
            return Err(Excess::Nesting.over(limits::NESTING).at(location));
        }
        Ok(())
    }

    fn token(&mut self, first: char) -> Result<Kind, Mistake> {
        if first.is_ascii_digit()
            || first == '.' && self.peek(1).is_some_and(|c| c.is_ascii_digit())
        {
            let is_exponent_sign = |c, so_far: &str| {
                matches!(c, '+' | '-')
                    && so_far.ends_with(['e', 'E'])
                    && !so_far.contains(['x', 'X'])
            };
            let text = self
                .take_while(|c, so_far| is_name_part(c) || c == '.' || is_exponent_sign(c, so_far));
            return self.number(&text);
        }
        if is_name_part(first) {
            let name = self.take_while(|c, _| is_name_part(c));
            return match first_of(KEYWORDS, &mut |keyword| keyword == name) {
                Some(keyword) => Ok(Kind::Symbol(keyword)),
                None if name.eq_ignore_ascii_case("f")
                    && matches!(self.peek(0), Some('"' | '\'')) =>
                {
                    self.format()
                }
                None if matches!(self.peek(0), Some('"' | '\'')) => {
                    Err(Mistake::Unsupported(format!("{}\"…\"", Excerpt(&name))))
                }
                None => self.name(name.chars().map(characters::in_name).collect()),
            };
        }
        if let Some(quote) = self.quote() {
            return self.text(quote, false).map(|own| Kind::Text(own.0));
        }
        if let Some(sign) = first_of(SIGNS, &mut |sign| self.skip(sign)) {
            return Ok(Kind::Symbol(sign));
        }
        self.next();
        Err(characters::stray(first))
    }

    fn number(&mut self, written: &str) -> Result<Kind, Mistake> {
        let number = literals::number(written)?;
        let bits = number.value.numer().bits().max(number.value.denom().bits());
        self.long_bits += bits.saturating_sub(128);
        if self.long_bits > limits::TOTAL_BITS as u64 {
            return Err(Excess::Bits.over(limits::TOTAL_BITS));
        }
        Ok(Kind::Number(number))
    }

    fn name(&mut self, name: String) -> Result<Kind, Mistake> {
        if let Err(at) = self.names.binary_search(&name) {
            self.names.insert(at, name.clone());
        }
        if self.names.len() > limits::NAMES {
            return Err(Excess::Names.over(limits::NAMES));
        }
        Ok(Kind::Name(name))
    }

    fn quote(&mut self) -> Option<&'static str> {
        ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| self.skip(quote))
    }

    /// An f-string, from its opening quote.
    fn format(&mut self) -> Result<Kind, Mistake> {
        let (quote, mut parts) = (self.quote().unwrap_or("'"), Vec::new());
        // The bracket stands for the string, so that f-strings inside each other count as nested.
        self.brackets.push(('{', self.here));
        if self.brackets.len() > limits::NESTING {
            return Err(Excess::Nesting.over(limits::NESTING));
        }
        loop {
            let (text, has_field) = self.text(quote, true)?;
            parts.push(Part { text, field: has_field.then(|| self.field()).transpose()? });
            if !has_field {
                self.brackets.pop();
                return Ok(Kind::Format(parts));
            }
        }
    }

    /// What stands between an f-string's braces, and the closing one.
    fn field(&mut self) -> Result<(Vec<Token>, String), Mistake> {
        let (mut tokens, mut depth) = (Vec::new(), 0usize);
        loop {
            self.take_while(|c, _| is_space(c));
            let (start, first) =
                (self.here, self.peek(0).filter(|&c| c != '\n').ok_or(Mistake::Unclosed('{'))?);
            if depth == 0
                && (matches!(first, '}' | ':')
                    || matches!(first, '!' | '=') && self.peek(1) != Some('='))
            {
                tokens.push(Token { kind: Kind::End, location: start });
                let mut open = 0;
                let rest = self.take_while(|c, _| {
                    open += i32::from(c == '{') - i32::from(c == '}');
                    open >= 0 && c != '\n'
                });
                return if self.skip("}") {
                    Ok((tokens, rest))
                } else {
                    Err(Mistake::Unclosed('{'))
                };
            }
            depth = (depth + usize::from("([{".contains(first)))
                .saturating_sub(usize::from(")]}".contains(first)));
            if depth + self.brackets.len() > limits::NESTING {
                return Err(Excess::Nesting.over(limits::NESTING));
            }
            let kind = self.token(first)?;
            tokens.push(Token { kind, location: start.through(self.here) });
        }
    }

    /// The rest of a string, after its opening quote. An f-string's stops at a field, and then comes with true.
    fn text(&mut self, quote: &str, has_fields: bool) -> Result<(String, bool), Mistake> {
        let (mut text, mark) = (String::new(), quote.chars().next().unwrap_or('"'));
        while !self.skip(quote) {
            if self.peek(0).is_none_or(|c| c == '\n' && quote.len() == 1) {
                return Err(Mistake::Unclosed(mark));
            }
            if let Some(brace) =
                ["{{", "}}"].into_iter().find(|brace| has_fields && self.skip(brace))
            {
                text.push_str(&brace[1..]);
                continue;
            }
            if has_fields && self.skip("{") {
                return Ok((text, true));
            }
            match self.next() {
                Some('\\') => {
                    let (meaning, count) = match literals::escape(&self.chars[self.at..]) {
                        Some(escape) => escape,
                        None => {
                            let letter = self.next().ok_or(Mistake::Unclosed(mark))?;
                            return Err(Mistake::Escape(letter));
                        }
                    };
                    text.extend(meaning);
                    (0..count).for_each(|_| _ = self.next());
                }
                other => text.extend(other),
            }
        }
        Ok((text, false))
    }
}

/// It is the lexer's only hot loop. A browser would optimise all of a function that held it.
#[inline(never)]
fn first_of(words: &'static str, fits: &mut dyn FnMut(&str) -> bool) -> Option<&'static str> {
    words.split(' ').find(|word| fits(word))
}
