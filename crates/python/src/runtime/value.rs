//! A Python value. It is `Copy`, so that the machine can save and restore its registers cheaply.

use std::{fmt::Write, ops::Range};

use heatwalk_base::Excerpt;

use super::Heap;
use crate::Mistake;

/// A run of the heap's slots.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct Span {
    pub start: u32,
    pub len: u32,
}

impl Span {
    pub fn slots(self) -> Range<u32> {
        self.start..self.start + self.len
    }
}

/// Each `int`, `float` and string has one form: the first of its variants that can hold it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Value {
    /// In a variable that has not been assigned yet.
    Unbound,
    None,
    Bool(bool),
    Int(i64),
    /// Any other `int`, by its place among the heap's big numbers.
    Big(u32),
    /// A `float`, which here is exact: a numerator and a denominator, in lowest terms. It may be
    /// whole, as `4 / 2` is, and is still refused where Python needs an `int`.
    Ratio(i64, u32),
    /// Any other `float`, by its place among the heap's big numbers.
    BigRatio(u32),
    /// A string of one character.
    Char(char),
    /// Any other string. Its slots hold its characters.
    Str(Span),
    Tuple(Span),
    /// The first of two slots: a tuple of its items, and their capacity.
    List(u32),
    /// The first of five slots: the list of its keys, that of its values, and a hash table.
    Dict(u32),
    /// The first of three slots: its start, step and length.
    Range(u32),
    /// The first of the slots of what a generator, `zip`, `enumerate` or `reversed` gives.
    Iterator(u32),
}

impl Value {
    /// `*to = *self`, faster for a number that has just been written. That is stored in two parts,
    /// and a processor that reads both at once must first wait for them to reach its cache.
    #[inline(always)]
    pub fn copy_to(&self, to: &mut Self) {
        match *self {
            Self::Int(number) => *to = Self::Int(number),
            Self::Bool(truth) => *to = Self::Bool(truth),
            _ => *to = *self,
        }
    }

    /// `list.push(*self)`, in the way of [`copy_to`](Self::copy_to).
    #[inline(always)]
    pub fn push_to(&self, list: &mut Vec<Self>) {
        match *self {
            Self::Int(number) => list.push(Self::Int(number)),
            _ => list.push(*self),
        }
    }

    /// The value of an `int` that fits in 64 bits, or of a `bool`.
    #[inline(always)]
    pub fn small_int(self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(number),
            Self::Bool(truth) => Some(truth.into()),
            _ => None,
        }
    }

    /// The same, or the value of a `float` that is equal to such an `int`.
    #[inline(always)]
    pub fn small_whole(self) -> Option<i64> {
        if let Self::Ratio(number, 1) = self { Some(number) } else { self.small_int() }
    }

    #[inline(always)]
    pub fn is_number(self) -> bool {
        matches!(self, Self::Bool(_) | Self::Int(_) | Self::Big(_)) || self.is_float()
    }

    #[inline(always)]
    pub fn is_float(self) -> bool {
        matches!(self, Self::Ratio(..) | Self::BigRatio(_))
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        matches!(self, Self::Int(0) | Self::Bool(false) | Self::Ratio(0, _))
    }

    pub fn is_string(self) -> bool {
        matches!(self, Self::Char(_) | Self::Str(_))
    }
}

/// An error quotes this many bytes of a value, which also ends the walk round a list inside itself.
const QUOTED: usize = 80;

impl Heap {
    #[inline(always)]
    pub fn is_true(&self, value: Value) -> bool {
        match value {
            Value::Bool(truth) => truth,
            Value::Int(number) | Value::Ratio(number, _) => number != 0,
            Value::None | Value::Unbound => false,
            _ => self.len(value) != Some(0),
        }
    }

    /// As Python would print it, with a fraction as `1/3`, and cut short if it is long.
    pub fn quote(&self, value: Value) -> String {
        let mut text = String::new();
        self.write_value(value, &mut text);
        Excerpt(&text).to_string()
    }

    /// What Python's `str` makes of a string, a `bool` or an `int` of 64 bits. Floats here are exact, so
    /// none could be written as Python writes it.
    pub fn text(&self, value: Value) -> Option<String> {
        let character = |item: &Value| if let Value::Char(c) = *item { Some(c) } else { None };
        match value {
            Value::Char(c) => Some(c.into()),
            Value::Str(characters) => self.values(characters).iter().map(character).collect(),
            Value::Bool(_) | Value::Int(_) => Some(self.quote(value)),
            _ => None,
        }
    }

    fn write_value(&self, value: Value, text: &mut String) {
        let (open, close) = match value {
            Value::Unbound | Value::None => return text.push_str("None"),
            Value::Bool(truth) => return text.push_str(if truth { "True" } else { "False" }),
            Value::Int(_) | Value::Big(_) | Value::Ratio(..) | Value::BigRatio(_) => {
                let number = self.rational(value);
                let point = if value.is_float() && number.is_integer() { ".0" } else { "" };
                // Writing to a string cannot fail.
                return write!(text, "{number}{point}").unwrap_or_default();
            }
            Value::Dict(_) => return text.push_str("{…}"),
            Value::Range(_) => return text.push_str("range(…)"),
            Value::Iterator(_) => return text.push_str("(… for …)"),
            Value::Char(_) | Value::Str(_) => ("\"", "\""),
            Value::Tuple(Span { len: 1, .. }) => ("(", ",)"),
            Value::Tuple(_) => ("(", ")"),
            Value::List(_) => ("[", "]"),
        };
        text.push_str(open);
        for (at, item) in (0..).map_while(|at| self.item(value, at)).enumerate() {
            match item {
                _ if text.len() > QUOTED => return,
                Value::Char(c) if value.is_string() => text.push(c),
                _ => {
                    text.push_str(if at > 0 { ", " } else { "" });
                    self.write_value(item, text);
                }
            }
        }
        text.push_str(close);
    }

    #[cold]
    pub fn wrong_type(&self, operation: &'static str, operands: &[Value]) -> Mistake {
        let quoted = Vec::from_iter(operands.iter().map(|&operand| self.quote(operand)));
        Mistake::WrongType(operation, quoted.join(", "))
    }
}
