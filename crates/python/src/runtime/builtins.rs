//! The functions and methods that a model may call, apart from those that draw.

use std::cmp::Ordering;

use num_bigint::BigInt;

use super::{Heap, Value, numbers::product_cost, value::Span};
use crate::{
    Mistake,
    error::Checked,
    syntax::{
        append_digits,
        ast::{Arithmetic, Unary},
    },
};

/// It is given its arguments in order, with [`Value::Unbound`] for one that was left out.
pub(crate) type Builtin = fn(&mut Heap, &[Value]) -> Checked<Value>;

/// How a function is called.
#[derive(Clone, Copy)]
pub(crate) struct Signature {
    pub name: &'static str,
    /// As Python's manual writes them: `?` marks one that may be left out, `=` one that may also be
    /// given by keyword, `*` any number more, and `*=` one that only a keyword gives.
    pub parameters: &'static str,
}

const fn builtin(
    name: &'static str,
    parameters: &'static str,
    call: Builtin,
) -> (Signature, Builtin) {
    (Signature { name, parameters }, call)
}

pub(crate) const BUILTINS: &[(Signature, Builtin)] = &[
    builtin("abs", "x", abs),
    builtin("all", "items", |heap, given| {
        Ok(Value::Bool(!has_truth(heap, "all", given[0], false)?))
    }),
    builtin("any", "items", |heap, given| Ok(Value::Bool(has_truth(heap, "any", given[0], true)?))),
    builtin("divmod", "a, b", divmod),
    builtin("enumerate", "items, =start", enumerate),
    builtin("int", "?x", int),
    builtin("len", "items", |heap, given| {
        Ok(Value::Int(heap.len(given[0]).ok_or_else(|| heap.wrong_type("len", given))?))
    }),
    builtin("list", "?items", |heap, given| {
        copy(heap, "list", given[0]).and_then(|items| heap.list(items))
    }),
    builtin("max", "*=default, a, *", |heap, given| extreme(heap, "max", Ordering::Greater, given)),
    builtin("min", "*=default, a, *", |heap, given| extreme(heap, "min", Ordering::Less, given)),
    builtin("range", "a, ?b, ?step", range),
    builtin("reversed", "items", |heap, given| heap.reversed(given[0])),
    builtin("sorted", "items, *=reverse", sorted),
    builtin("str", "x", |heap, given| {
        let text = heap.text(given[0]).ok_or_else(|| heap.wrong_type("str", given))?;
        string(heap, &text)
    }),
    builtin("sum", "items, =start", sum),
    builtin("tuple", "?items", |heap, given| copy(heap, "tuple", given[0]).map(Value::Tuple)),
    builtin("zip", "*", |heap, given| heap.zip("zip", given)),
];

/// The first argument is the value before the dot.
pub(crate) const METHODS: &[(Signature, Builtin)] = &[
    builtin("append", "items, x", append),
    builtin("bit_count", "x", bit_count),
    builtin("count", "items, x", count),
    builtin("get", "d, key, ?default", get),
    builtin("index", "items, x", index),
    builtin("join", "separator, items", join),
];

fn or_default(value: Value, default: Value) -> Value {
    if value == Value::Unbound { default } else { value }
}

fn copy(heap: &mut Heap, name: &'static str, items: Value) -> Checked<Span> {
    let items = heap.all_items(name, or_default(items, Value::Tuple(Span::default())))?;
    heap.copy(items, items.len.into())
}

fn abs(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    match given[0] {
        Value::Int(number) if number != i64::MIN => Ok(Value::Int(number.abs())),
        number if number.is_number() => {
            let is_negative = heap.compare_numbers(number, Value::Int(0)).is_lt();
            heap.unary(if is_negative { Unary::Minus } else { Unary::Plus }, number)
        }
        _ => Err(heap.wrong_type("abs", given).into()),
    }
}

fn has_truth(heap: &mut Heap, name: &'static str, items: Value, truth: bool) -> Checked<bool> {
    let items = heap.iterate(name, items)?;
    while let Some(item) = heap.next_item(items, 0)? {
        if heap.is_true(item) == truth {
            return Ok(true);
        }
    }
    Ok(false)
}

fn divmod(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let quotient = heap.binary(Arithmetic::FloorDivide, given[0], given[1])?;
    let remainder = heap.binary(Arithmetic::Modulo, given[0], given[1])?;
    heap.store(&[quotient, remainder]).map(Value::Tuple)
}

fn enumerate(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let start = heap.integer("enumerate", or_default(given[1], Value::Int(0)))?;
    // No move can read this many items.
    let numbers = heap.range(start, start.saturating_add(1 << 32), 1)?;
    heap.zip("enumerate", &[numbers, given[0]])
}

fn int(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let value = or_default(given[0], Value::Int(0));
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
fn extreme(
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
    // The compiler has its own instruction for several values, unless they come with `default`.
    let &[items] = arguments else { return Err(heap.wrong_type("default=", arguments).into()) };
    let best = or_default(heap.fold(name, items, Value::Unbound, keep_better)?, default);
    if matches!(best, Value::Unbound) { Err(Mistake::Empty(name).into()) } else { Ok(best) }
}

fn range(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let (start, stop) =
        if given[1] == Value::Unbound { (Value::Int(0), given[0]) } else { (given[0], given[1]) };
    let step = heap.integer("range", or_default(given[2], Value::Int(1)))?;
    heap.range(heap.integer("range", start)?, heap.integer("range", stop)?, step)
}

/// A merge sort, since the standard library's cannot stop at a comparison that fails.
fn sorted(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let items = heap.all_items("sorted", given[0])?;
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

fn sum(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let start = or_default(given[1], Value::Int(0));
    if start.is_string() {
        return Err(heap.wrong_type("sum", &[start]).into());
    }
    heap.fold("sum", given[0], start, |heap, total, item| {
        heap.count_operations(1)?;
        heap.binary(Arithmetic::Add, total, item)
    })
}

fn append(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let Value::List(slot) = given[0] else {
        return Err(heap.wrong_type("append", &given[..1]).into());
    };
    heap.append(slot, given[1]).map(|()| Value::None)
}

fn string(heap: &mut Heap, text: &str) -> Checked<Value> {
    let characters = heap.store(&Vec::from_iter(text.chars().map(Value::Char)))?;
    Ok(heap.string(characters))
}

fn join(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let (items, mut joined) = (heap.all_items("join", given[1])?, String::new());
    let text_of = |heap: &Heap, value: Value| {
        heap.text(value)
            .filter(|_| value.is_string())
            .ok_or_else(|| heap.wrong_type("join", &[value]))
    };
    let separator = text_of(heap, given[0])?;
    for slot in items.slots() {
        let (before, part) =
            (if slot > items.start { &separator[..] } else { "" }, text_of(heap, heap.get(slot))?);
        heap.count_operations(1 + before.len() + part.len())?;
        joined.extend([before, &part]);
    }
    string(heap, &joined)
}

fn bit_count(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    heap.integer("bit_count", given[0])?;
    Ok(Value::Int(match given[0].small_int() {
        Some(number) => number.unsigned_abs().count_ones().into(),
        None => {
            let number = heap.rational(given[0]);
            heap.operations += 20 + number.numer().bits() as usize / 64;
            number.numer().magnitude().count_ones() as i64
        }
    }))
}

fn get(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let Value::Dict(slot) = given[0] else {
        return Err(heap.wrong_type("get", &given[..1]).into());
    };
    Ok(heap.dict_get(slot, given[1])?.unwrap_or(or_default(given[2], Value::None)))
}

fn search(
    heap: &mut Heap,
    name: &'static str,
    given: &[Value],
    first: i64,
) -> Checked<Option<i64>> {
    if matches!(given[0], Value::Dict(_) | Value::Iterator(_)) {
        return Err(heap.wrong_type(name, &given[..1]).into());
    }
    heap.find_from(name, given[0], given[1], first)
}

fn index(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let found = search(heap, "index", given, 0)?;
    Ok(Value::Int(found.ok_or_else(|| Mistake::NotFound(heap.quote(given[1])))?))
}

/// In a string, matches do not overlap.
fn count(heap: &mut Heap, given: &[Value]) -> Checked<Value> {
    let stride = if given[0].is_string() { heap.len(given[1]).unwrap_or(1).max(1) } else { 1 };
    let (mut found, mut first) = (0, 0);
    while let Some(at) = search(heap, "count", given, first)? {
        (found, first) = (found + 1, at + stride);
    }
    Ok(Value::Int(found))
}
