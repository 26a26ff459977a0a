//! Python's own functions.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::Signed;

use crate::{
    Mistake,
    error::Checked,
    runtime::{Heap, Value, numbers::product_cost, value::Span},
    syntax::{
        append_digits,
        ast::{Arithmetic, Unary},
    },
};

pub(super) fn or_default(value: Value, default: Value) -> Value {
    if value == Value::Unbound { default } else { value }
}

pub(super) fn copy(heap: &mut Heap, name: &'static str, items: Value) -> Checked<Span> {
    let items = heap.all_items(name, or_default(items, Value::Tuple(Span::default())))?;
    heap.copy(items, items.len.into())
}

pub(super) fn abs(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    match given[0] {
        Value::Int(number) if number != i64::MIN => Ok(Value::Int(number.abs())),
        number if number.is_number() => {
            let is_negative = heap.compare_numbers(number, Value::Int(0)).is_lt();
            heap.unary(if is_negative { Unary::Minus } else { Unary::Plus }, number)
        }
        number @ Value::Uniform(_) if heap.order_uniform(number, Value::Int(0))?.is_lt() => {
            heap.unary(Unary::Minus, number)
        }
        Value::Uniform(_) => Ok(given[0]),
        _ => Err(heap.wrong_type("abs", given).into()),
    }
}

pub(super) fn has_truth(
    heap: &mut Heap,
    name: &'static str,
    items: Value,
    truth: bool,
) -> Checked<bool> {
    let items = heap.unordered(items)?;
    let items = heap.iterate(name, items)?;
    while let Some(item) = heap.next_item(items, 0)? {
        if heap.is_true(item) == truth {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(super) fn divmod(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let quotient = heap.binary(Arithmetic::FloorDivide, given[0], given[1])?;
    let remainder = heap.binary(Arithmetic::Modulo, given[0], given[1])?;
    heap.store(&[quotient, remainder]).map(Value::Tuple)
}

pub(super) fn enumerate(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let start = heap.integer("enumerate", or_default(given[1], Value::Int(0)))?;
    // No move can read this many items.
    let numbers = heap.range(start, start.saturating_add(1 << 32), 1)?;
    heap.zip("enumerate", &[numbers, given[0]])
}

pub(super) fn int(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let value = or_default(given[0], Value::Int(0));
    if matches!(value, Value::Uniform(_)) {
        // It is almost surely not whole, so cutting a negative one down adds 1 to its floor.
        let floor = heap.floor_uniform(value)?;
        return heap.number(if floor.is_negative() { floor + 1 } else { floor }.into(), false);
    }
    if let Some(number) = value.small_whole() {
        return Ok(Value::Int(number));
    }
    if value.is_number() {
        let number = heap.rational(value);
        heap.count_operations(product_cost(&number, &number))?;
        return heap.number(number.to_integer().into(), false);
    }
    if !value.is_string() {
        return Err(heap.wrong_type("int", &[value]).into());
    }
    let len = heap.len(value).unwrap_or(0) as usize;
    heap.count_operations(len.saturating_mul(20 + len / 16))?;
    let text = heap.text(value).unwrap_or_default();
    let text = text.trim();
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    match append_digits(BigInt::ZERO, digits, 10).filter(|_| !digits.is_empty()) {
        Some(number) => {
            heap.number(if text.starts_with('-') { -number } else { number }.into(), false)
        }
        None => Err(Mistake::BadValue("int", heap.quote(value)).into()),
    }
}

/// The first of the largest, or of the least.
pub(super) fn extreme(
    heap: &mut Heap,
    name: &'static str,
    better: Ordering,
    given: &[Value],
) -> Checked<Value> {
    let (default, arguments) = (given[0], &given[1..]);
    let keep_better = |heap: &mut Heap, best, item| {
        let is_better = match (item, best) {
            (_, Value::Unbound) => true,
            (Value::Int(a), Value::Int(b)) => a.cmp(&b) == better,
            _ => heap.order(item, best)? == better,
        };
        Ok(if is_better { item } else { best })
    };
    let items = match arguments {
        &[items] => heap.unordered(items)?,
        _ if default == Value::Unbound => Value::Tuple(heap.store(arguments)?),
        _ => return Err(heap.wrong_type("default=", arguments).into()),
    };
    let best = or_default(heap.fold(name, items, Value::Unbound, keep_better)?, default);
    if matches!(best, Value::Unbound) { Err(Mistake::Empty(name).into()) } else { Ok(best) }
}

pub(super) fn range(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let (start, stop) =
        if given[1] == Value::Unbound { (Value::Int(0), given[0]) } else { (given[0], given[1]) };
    let step = heap.integer("range", or_default(given[2], Value::Int(1)))?;
    heap.range(heap.integer("range", start)?, heap.integer("range", stop)?, step)
}

/// A merge sort, since the standard library's cannot stop at a comparison that fails.
pub(super) fn sorted(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let items = heap.unordered(given[0])?;
    let items = heap.all_items("sorted", items)?;
    let before = if heap.is_true(given[1]) { Ordering::Greater } else { Ordering::Less };
    let (mut items, mut width) = (heap.values(items).to_vec(), 1);
    while width < items.len() {
        heap.count_operations(items.len())?;
        let mut merged = Vec::with_capacity(items.len());
        for pair in items.chunks(2 * width) {
            let (mut left, mut right) = pair.split_at(width.min(pair.len()));
            while let (Some(&a), Some(&b)) = (left.first(), right.first()) {
                let order = match (b, a) {
                    (Value::Int(b), Value::Int(a)) => b.cmp(&a),
                    _ => heap.order(b, a)?,
                };
                let side = if order == before { &mut right } else { &mut left };
                merged.extend(side.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        (items, width) = (merged, 2 * width);
    }
    heap.store(&items).and_then(|items| heap.list(items))
}

pub(super) fn sum(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let start = or_default(given[1], Value::Int(0));
    if start.is_string() {
        return Err(heap.wrong_type("sum", &[start]).into());
    }
    let items = heap.unordered(given[0])?;
    heap.fold("sum", items, start, |heap, total, item| {
        heap.count_operations(1)?;
        heap.binary(Arithmetic::Add, total, item)
    })
}

/// What the library's own functions ask in place of `isinstance`.
pub(super) fn kind(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    heap.new_string(match given[0] {
        Value::Unbound => "left out",
        Value::Bool(_) | Value::Int(_) | Value::Big(_) => "int",
        Value::Ratio(..) | Value::BigRatio(_) => "float",
        Value::Char(_) | Value::Str(_) => "str",
        Value::Tuple(_) => "tuple",
        Value::List(_) => "list",
        Value::Dict(slot) if heap.is_counter(slot) => "Counter",
        Value::Dict(_) => "dict",
        Value::Set(slot) if !heap.is_frozenset(slot) => "set",
        Value::Deque(_) => "deque",
        Value::Range(_) => "range",
        Value::Iterator(_) => "iterator",
        _ => "other",
    })
}

/// How they refuse a value: the arguments are a condition, a function's name, and that value.
pub(super) fn need(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    if heap.is_true(given[0]) {
        return Ok(Value::None);
    }
    Err(Mistake::Refused(heap.text(given[1]).unwrap_or_default(), heap.quote(given[2])).into())
}

/// Whether a trial is one of those that a mean is taken over, by what it has added to their count and to their sum.
pub(super) fn counts(_: &mut Heap, given: &[Value]) -> Checked<Value> {
    match given[0].small_whole() {
        Some(1) => Ok(Value::Bool(true)),
        Some(0) if given[1].is_zero() => Ok(Value::Bool(false)),
        _ => Err(Mistake::NotOnePerTrial.into()),
    }
}

/// At the top level a seed changes nothing, since every way is followed. In a trial it would make all trials the same.
pub(super) fn seed(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let has_seed = given.first().is_some_and(|&own| own != Value::None);
    if has_seed && heap.has_frozen() { Err(Mistake::SeedInTrial.into()) } else { Ok(Value::None) }
}
