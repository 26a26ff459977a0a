//! Exact arithmetic. Small integers and fractions need no allocation.

use std::cmp::Ordering;

use heatwalk_base::number::{Rational, WideFloat};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::{Heap, Value};
use crate::{
    Excess, Mistake,
    error::Checked,
    limits,
    syntax::ast::Arithmetic::{self, *},
};

pub(super) fn small_fraction(value: Value) -> Option<(i64, i64)> {
    match value {
        Value::Ratio(numerator, denominator) => Some((numerator, denominator.into())),
        _ => Some((value.small_int()?, 1)),
    }
}

/// None if it overflows, or needs an error.
#[inline(always)]
pub(super) fn small_integer_arithmetic(operator: Arithmetic, a: i64, b: i64) -> Option<i64> {
    match operator {
        Add => a.checked_add(b),
        Subtract => a.checked_sub(b),
        Multiply => small_product(a, b),
        FloorDivide if b > 0 => Some(a.div_euclid(b)),
        Modulo if b > 0 => Some(a.rem_euclid(b)),
        And => Some(a & b),
        Or => Some(a | b),
        Xor => Some(a ^ b),
        ShiftLeft if (0..63).contains(&b) && a << b >> b == a => Some(a << b),
        ShiftRight if b >= 0 => Some(a >> b.min(63)),
        _ => None,
    }
}

/// Wasm has no instruction that reports a product's overflow, so short factors skip the check.
#[inline(always)]
fn small_product(a: i64, b: i64) -> Option<i64> {
    if a as i32 as i64 == a && b as i32 as i64 == b { Some(a * b) } else { a.checked_mul(b) }
}

/// None if it overflows, or needs an error.
fn small_fraction_arithmetic(
    operator: Arithmetic,
    left: Value,
    right: Value,
    is_float: bool,
) -> Option<Value> {
    let ((a, b), (c, d)) = (small_fraction(left)?, small_fraction(right)?);
    let (above, below) = match operator {
        Add => (small_product(a, d)?.checked_add(small_product(c, b)?)?, small_product(b, d)?),
        Subtract => (small_product(a, d)?.checked_sub(small_product(c, b)?)?, small_product(b, d)?),
        Multiply => (small_product(a, c)?, small_product(b, d)?),
        Power if b == 1 && d == 1 => (a.checked_pow(c.try_into().ok()?)?, 1),
        FloorDivide | Modulo if b == 1 && d == 1 => (small_integer_arithmetic(operator, a, c)?, 1),
        Divide if c > 0 => (small_product(a, d)?, small_product(b, c)?),
        _ => return None,
    };
    if !is_float {
        return Some(Value::Int(above));
    }
    let common = above.unsigned_abs().gcd(&(below as u64)) as i64;
    Some(Value::Ratio(above / common, (below / common).try_into().ok()?))
}

impl Heap {
    /// The value of a number, and 0 for anything else.
    pub fn rational(&self, value: Value) -> Rational {
        if let Value::Big(index) | Value::BigRatio(index) = value {
            return self.big(index).clone();
        }
        let (above, below) = small_fraction(value).unwrap_or((0, 1));
        Rational::new_raw(above.into(), below.into())
    }

    /// The value of a number as a float, and 0 for anything else.
    pub fn float(&self, value: Value) -> WideFloat {
        match value {
            Value::Int(number) => WideFloat::new(number as f64),
            Value::Bool(true) => WideFloat::ONE,
            Value::Ratio(above, below) => WideFloat::new(above as f64 / f64::from(below)),
            Value::Big(index) | Value::BigRatio(index) => WideFloat::from_rational(self.big(index)),
            _ => WideFloat::ZERO,
        }
    }

    /// A `float`, or else an `int`, for which the number must be whole.
    pub fn number(&mut self, number: Rational, is_float: bool) -> Checked<Value> {
        match (number.numer().to_i64(), number.denom().to_u32()) {
            (Some(above), Some(below)) if is_float => Ok(Value::Ratio(above, below)),
            (Some(above), Some(1)) => Ok(Value::Int(above)),
            _ if bits(&number) > limits::BITS as u64 => Err(too_many_bits().into()),
            _ => self.store_big(number).map(if is_float { Value::BigRatio } else { Value::Big }),
        }
    }

    /// An `int` for `operation`, which may be an index or a count. A huge one is saturated.
    pub fn integer(&self, operation: &'static str, value: Value) -> Checked<i64> {
        match self.whole(value) {
            Some(number) if !value.is_float() => Ok(number),
            Some(_) => Err(Mistake::NotInt(operation, self.quote(value)).into()),
            None if matches!(value, Value::Uniform(_)) => Err(Mistake::Uniform.into()),
            None => Err(Mistake::NotWhole(operation, self.quote(value)).into()),
        }
    }

    /// A whole number, whether it is an `int` or a `float`. A huge one is saturated.
    pub fn whole(&self, value: Value) -> Option<i64> {
        match value {
            Value::Big(index) | Value::BigRatio(index) if self.big(index).is_integer() => {
                Some(if self.big(index).is_negative() { i64::MIN } else { i64::MAX })
            }
            _ => value.small_whole(),
        }
    }

    pub fn compare_numbers(&mut self, left: Value, right: Value) -> Ordering {
        if let (Some((a, b)), Some((c, d))) = (small_fraction(left), small_fraction(right))
            && let (Some(left), Some(right)) = (small_product(a, d), small_product(c, b))
        {
            return left.cmp(&right);
        }
        let (left, right) = (self.rational(left), self.rational(right));
        self.operations += product_cost(&left, &right);
        (left.numer() * right.denom()).cmp(&(right.numer() * left.denom()))
    }

    /// Both operands must be numbers.
    pub fn calculate(&mut self, operator: Arithmetic, left: Value, right: Value) -> Checked<Value> {
        if let (Some(a), Some(b)) = (left.small_int(), right.small_int())
            && let Some(result) = small_integer_arithmetic(operator, a, b)
        {
            let stays_bool =
                matches!((operator, left, right), (And | Or | Xor, Value::Bool(_), Value::Bool(_)));
            return Ok(if stays_bool { Value::Bool(result != 0) } else { Value::Int(result) });
        }
        self.operations += 20;
        let is_float = left.is_float() || right.is_float() || operator == Divide;
        if let Some(result) = small_fraction_arithmetic(operator, left, right, is_float) {
            return Ok(result);
        }
        let (a, b) = (self.rational(left), self.rational(right));
        let are_whole = a.is_integer() && b.is_integer();
        let needs_reducing = operator == Divide || !are_whole && operator != Power;
        self.count_operations(if needs_reducing {
            reducing_cost(&a, &b)
        } else {
            product_cost(&a, &b)
        })?;
        let is_float = is_float || operator == Power && b.is_negative();
        let result = match operator {
            Divide | FloorDivide | Modulo if b.is_zero() => {
                return Err(Mistake::DivisionByZero.into());
            }
            Add if are_whole => (a.numer() + b.numer()).into(),
            Subtract if are_whole => (a.numer() - b.numer()).into(),
            Multiply if are_whole => (a.numer() * b.numer()).into(),
            Modulo if are_whole => a.numer().mod_floor(b.numer()).into(),
            Add => a + b,
            Subtract => a + -b,
            Multiply => a * b,
            Divide => a * b.recip(),
            FloorDivide => floor_quotient(&a, &b),
            Modulo => a.clone() + -(floor_quotient(&a, &b) * b),
            Power => {
                let not_whole = || Mistake::NotWhole("**", self.quote(right));
                power(&a, self.whole(right).ok_or_else(not_whole)?, b.numer().is_odd())?
            }
            Or | Xor | And | ShiftLeft | ShiftRight => {
                self.integer(operator.sign(), left)?;
                let count = self.integer(operator.sign(), right)?;
                bitwise(operator, a.numer(), b.numer(), count)?.into()
            }
        };
        if operator == Power {
            self.count_operations(product_cost(&result, &result))?;
        }
        self.number(result, is_float)
    }
}

pub(super) fn bits(number: &Rational) -> u64 {
    number.numer().bits().max(number.denom().bits())
}

/// Rough operations for a product in lowest terms, most of which go to the greatest common divisor.
fn reducing_cost(a: &Rational, b: &Rational) -> usize {
    let bits = (bits(a) + bits(b)) as usize;
    100 + bits * (8 + bits / 256)
}

/// Rough operations for a product or a quotient that is not reduced.
pub(super) fn product_cost(a: &Rational, b: &Rational) -> usize {
    60 + (4 + bits(a) as usize / 64) * (4 + bits(b) as usize / 64)
}

fn too_many_bits() -> Mistake {
    Excess::Bits.over(limits::BITS)
}

fn floor_quotient(a: &Rational, b: &Rational) -> Rational {
    (a.numer() * b.denom()).div_floor(&(a.denom() * b.numer())).into()
}

/// `exponent` may be saturated, which only 0, 1 and -1 survive: so its parity comes apart.
fn power(base: &Rational, exponent: i64, is_odd: bool) -> Result<Rational, Mistake> {
    if base.is_zero() && exponent < 0 {
        return Err(Mistake::DivisionByZero);
    }
    let mut count = exponent.unsigned_abs();
    if bits(base) <= 1 && base.denom().is_one() && count > 2 {
        count = if is_odd { 1 } else { 2 };
    }
    if count.saturating_mul(bits(base).saturating_sub(1)) > limits::BITS as u64 {
        return Err(too_many_bits());
    }
    let raised = Rational::new_raw(base.numer().pow(count as u32), base.denom().pow(count as u32));
    Ok(if exponent < 0 { raised.recip() } else { raised })
}

/// `count` is `b`, saturated.
fn bitwise(operator: Arithmetic, a: &BigInt, b: &BigInt, count: i64) -> Result<BigInt, Mistake> {
    Ok(match operator {
        And => a & b,
        Or => a | b,
        Xor => a ^ b,
        _ if count < 0 => return Err(Mistake::BadValue(operator.sign(), count.to_string())),
        ShiftLeft if a.is_zero() => BigInt::ZERO,
        ShiftLeft if count > limits::BITS as i64 => return Err(too_many_bits()),
        ShiftLeft => a << count as u64,
        _ => a >> count.min(limits::BITS as i64 + 1) as u64,
    })
}
