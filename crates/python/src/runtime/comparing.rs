//! Equality, order and membership.

use std::{cmp::Ordering, mem::discriminant};

use super::{
    Heap, Value,
    dicts::KIND,
    value::{Span, View},
};
use crate::{
    Excess,
    error::Checked,
    limits,
    syntax::{advice, ast::Comparison},
};

impl Comparison {
    /// Whether it holds for two small integers. None for the comparisons that are not by value.
    #[inline(always)]
    pub(crate) fn of_integers(self, a: i64, b: i64) -> Option<bool> {
        // A bit for each of less, equal and greater, so that the processor has no branch to guess.
        let orders: u8 = match self {
            Self::Equal => 0b010,
            Self::NotEqual => 0b101,
            Self::Less => 0b001,
            Self::LessOrEqual => 0b011,
            Self::Greater => 0b100,
            Self::GreaterOrEqual => 0b110,
            _ => return None,
        };
        Some(orders >> (u8::from(a >= b) + u8::from(a > b)) & 1 == 1)
    }
}

pub(super) fn are_same_kind(left: Value, right: Value) -> bool {
    discriminant(&left) == discriminant(&right) || left.is_string() && right.is_string()
}

impl Heap {
    pub fn compare(&mut self, comparison: Comparison, left: Value, right: Value) -> Checked<bool> {
        if comparison.of_integers(0, 0).is_some() {
            match (left, right) {
                (Value::Uniform(_), _) | (_, Value::Uniform(_)) => {
                    let order = self.order_uniform(left, right)?;
                    return Ok(comparison.of_integers(order as i64, 0) == Some(true));
                }
                (Value::Set(left), Value::Set(right)) => {
                    let order = self.order_sets(left, right)?;
                    let holds =
                        |order: Ordering| comparison.of_integers(order as i64, 0) == Some(true);
                    return Ok(order.map_or(comparison == Comparison::NotEqual, holds));
                }
                _ => {}
            }
        }
        Ok(match comparison {
            Comparison::Equal => self.equal(left, right)?,
            Comparison::NotEqual => !self.equal(left, right)?,
            Comparison::Is => self.is_same(left, right)?,
            Comparison::IsNot => !self.is_same(left, right)?,
            Comparison::In => self.contains(right, left)?,
            Comparison::NotIn => !self.contains(right, left)?,
            _ => comparison.of_integers(self.order(left, right)? as i64, 0) == Some(true),
        })
    }

    /// Python's `is`. Whether two equal numbers, strings or tuples are one object depends on how
    /// CPython happened to make them, so that is refused, but for those of which it keeps one copy.
    fn is_same(&mut self, left: Value, right: Value) -> Checked<bool> {
        use Value::{Bool, Char, Dict, Int, Iterator, List, Range, Str, Tuple};
        match (left, right) {
            (
                Bool(_)
                | List(_)
                | Dict(_)
                | Value::Set(_)
                | Value::Deque(_)
                | Range(_)
                | Iterator(_),
                _,
            )
            | (_, Value::None | Bool(_))
            | (Int(-5..=256), Int(_))
            | (Char(..='\u{ff}'), _) => Ok(left == right),
            (Str(_) | Tuple(_), _) if left == right => Ok(true),
            _ if !self.equal(left, right)? => Ok(false),
            (Str(Span { len: 0, .. }) | Tuple(Span { len: 0, .. }), _) => Ok(true),
            _ => Err(advice::replace("is", "==").into()),
        }
    }

    pub fn equal(&mut self, left: Value, right: Value) -> Checked<bool> {
        self.equal_at_depth(left, right, 0)
    }

    pub fn order(&mut self, left: Value, right: Value) -> Checked<Ordering> {
        self.order_at_depth(left, right, 0)
    }

    /// A list may hold itself, so the depth of a comparison has a limit.
    fn go_deeper(&mut self, depth: usize) -> Checked<usize> {
        if depth > limits::NESTING {
            return Err(Excess::Nesting.over(limits::NESTING).into());
        }
        self.count_operations(4).map(|()| depth + 1)
    }

    fn equal_at_depth(&mut self, left: Value, right: Value, depth: usize) -> Checked<bool> {
        let depth = self.go_deeper(depth)?;
        if left == right {
            return Ok(true);
        }
        if let (Value::Int(_), Value::Int(_)) = (left, right) {
            return Ok(false);
        }
        if left.is_number() && right.is_number() {
            return Ok(self.compare_numbers(left, right).is_eq());
        }
        match (left, right) {
            (Value::Set(left), Value::Set(right)) => {
                return Ok(self.order_sets(left, right)? == Some(Ordering::Equal));
            }
            (Value::Dict(left), Value::Dict(right))
                if self.is_counter(left) && self.is_counter(right) =>
            {
                return self.are_equal_counters(left, right);
            }
            (Value::Uniform(_) | Value::View(..), _)
            | (_, Value::Uniform(_) | Value::View(..))
            | (Value::Function(_), Value::Function(_)) => {
                return Err(self.wrong_type("==", &[left, right]).into());
            }
            _ => {}
        }
        let is_container = !matches!(left, Value::Char(_)) && are_same_kind(left, right);
        let Some(len) = self.len(left).filter(|&len| is_container && self.len(right) == Some(len))
        else {
            return Ok(false);
        };
        for at in 0..len {
            let item = self.item(left, at).unwrap_or(Value::None);
            let pair = match (left, right) {
                (Value::Dict(left), Value::Dict(right)) => {
                    self.dict_get(left, item)?.zip(self.dict_get(right, item)?)
                }
                _ => self.item(right, at).map(|other| (item, other)),
            };
            match pair {
                Some((a, b)) if self.equal_at_depth(a, b, depth)? => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    pub(super) fn is_counter(&self, dict: u32) -> bool {
        self.get(dict + KIND) == Value::Bool(true)
    }

    /// A count of 0 is as good as none.
    fn are_equal_counters(&mut self, left: u32, right: u32) -> Checked<bool> {
        for (own, other) in [(left, right), (right, left)] {
            for (key, count) in Vec::from_iter(self.dict_entries(own)) {
                let theirs = self.dict_get(other, key)?.unwrap_or(Value::Int(0));
                if !count.is_number() || !theirs.is_number() {
                    return Err(self.wrong_type("==", &[count, theirs]).into());
                }
                if self.compare_numbers(count, theirs).is_ne() {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn order_at_depth(&mut self, left: Value, right: Value, depth: usize) -> Checked<Ordering> {
        let depth = self.go_deeper(depth)?;
        match (left, right) {
            (Value::Int(a), Value::Int(b)) => Ok(a.cmp(&b)),
            (Value::Char(a), Value::Char(b)) => Ok(a.cmp(&b)),
            _ if left.is_number() && right.is_number() => Ok(self.compare_numbers(left, right)),
            (Value::Char(_) | Value::Str(_) | Value::Tuple(_) | Value::List(_), _)
                if are_same_kind(left, right) =>
            {
                let mut at = 0;
                while let (Some(a), Some(b)) = (self.item(left, at), self.item(right, at)) {
                    if !self.equal_at_depth(a, b, depth)? {
                        return self.order_at_depth(a, b, depth);
                    }
                    at += 1;
                }
                Ok(self.len(left).cmp(&self.len(right)))
            }
            _ => Err(self.wrong_type("<", &[left, right]).into()),
        }
    }

    fn contains(&mut self, container: Value, wanted: Value) -> Checked<bool> {
        match container {
            Value::Dict(slot) | Value::Set(slot) | Value::View(View::Keys, slot) => {
                Ok(self.dict_get(slot, wanted)?.is_some())
            }
            _ => Ok(self.find_from("in", container, wanted, 0)?.is_some()),
        }
    }

    /// The first place from `first` on where an item is `wanted` or, in a string, where it begins.
    pub(super) fn find_from(
        &mut self,
        operation: &'static str,
        items: Value,
        wanted: Value,
        first: i64,
    ) -> Checked<Option<i64>> {
        let is_searchable = self.len(items).is_some() || matches!(items, Value::Iterator(_));
        if !is_searchable || items.is_string() && !wanted.is_string() {
            return Err(self.wrong_type(operation, &[wanted, items]).into());
        }
        if let Value::Range(slot) = items {
            let [start, step] = [self.int_at(slot), self.int_at(slot + 1)];
            let wanted = wanted.small_whole();
            let at = wanted.and_then(|number| number.checked_sub(start)?.checked_div(step));
            let is_there = |at| self.item(items, at).and_then(Value::small_int) == wanted;
            return Ok(at.filter(|&at| at >= first && is_there(at)));
        }
        if items.is_string() {
            let [len, wanted_len] = [items, wanted].map(|text| self.len(text).unwrap_or_default());
            for at in first..=len - wanted_len {
                let matched = (0..wanted_len)
                    .take_while(|&k| self.item(items, at + k) == self.item(wanted, k))
                    .count();
                self.count_operations(1 + matched)?;
                if matched as i64 == wanted_len {
                    return Ok(Some(at));
                }
            }
            return Ok(None);
        }
        let mut at = first;
        while let Some(item) = self.next_item(items, at)? {
            if self.equal(item, wanted)? {
                return Ok(Some(at));
            }
            at += 1;
        }
        Ok(None)
    }
}
