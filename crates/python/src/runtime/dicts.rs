//! Dicts. Their keys and values are lists in the order of insertion, as in Python. A table with open
//! addressing leads from a key's hash to its place in those lists.

use super::{Heap, Value, value::Span};
use crate::{Excess, error::Checked, limits};

/// Where the list of values and the table lie, from a dict's first slot.
const VALUES: u32 = 2;
const TABLE: u32 = 4;

/// An odd number near 2^64 / φ, which spreads neighbouring integers over the high bits.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

impl Heap {
    pub fn dict(&mut self) -> Checked<Value> {
        let (empty, zero) = (Value::Tuple(Span::default()), Value::Int(0));
        Ok(Value::Dict(self.store(&[empty, zero, empty, zero, empty])?.start))
    }

    pub fn dict_entries(&self, dict: u32) -> impl Iterator<Item = (Value, Value)> {
        let [keys, values] = [dict, dict + VALUES].map(|list| self.values(self.span_at(list)));
        keys.iter().copied().zip(values.iter().copied())
    }

    pub fn dict_get(&mut self, dict: u32, key: Value) -> Checked<Option<Value>> {
        let entry = self.find(dict, key)?.and_then(|slot| self.get(slot).small_int());
        Ok(entry.map(|entry| self.get(self.span_at(dict + VALUES).start + entry as u32)))
    }

    pub fn dict_set(&mut self, dict: u32, key: Value, value: Value) -> Checked<()> {
        self.check_changeable(dict)?;
        let count = self.span_at(dict).len;
        if 2 * count >= self.span_at(dict + TABLE).len {
            self.rehash(dict, (4 * count).max(8).next_power_of_two())?;
        }
        let Some(slot) = self.find(dict, key)? else { return Ok(()) };
        if let Some(entry) = self.get(slot).small_int() {
            return self.set(self.span_at(dict + VALUES).start + entry as u32, value);
        }
        self.set(slot, Value::Int(count.into()))?;
        self.append(dict, key)?;
        self.append(dict + VALUES, value)
    }

    fn rehash(&mut self, dict: u32, size: u32) -> Checked<()> {
        let table = Span { len: size, ..self.copy(Span::default(), size.into())? };
        self.set(dict + TABLE, Value::Tuple(table))?;
        for (entry, key) in (0..).zip(self.span_at(dict).slots()) {
            if let Some(slot) = self.find(dict, self.get(key))? {
                self.set(slot, Value::Int(entry))?;
            }
        }
        Ok(())
    }

    /// The table's slot that holds this key's entry, or would hold it. None if there is no table yet.
    fn find(&mut self, dict: u32, key: Value) -> Checked<Option<u32>> {
        let (keys, table) = (self.span_at(dict), self.span_at(dict + TABLE));
        let first = (self.hash(key, 0)? >> 32) as u32;
        for probe in 0..table.len {
            let slot = table.start + (first.wrapping_add(probe) & (table.len - 1));
            match self.get(slot).small_int() {
                Some(entry) if !self.equal(self.get(keys.start + entry as u32), key)? => {}
                _ => return Ok(Some(slot)),
            }
        }
        Ok(None)
    }

    fn hash(&mut self, key: Value, depth: usize) -> Checked<u64> {
        self.count_operations(4)?;
        let bits = match key {
            Value::Int(number) => number as u64,
            Value::Ratio(above, below) => above as u64 ^ u64::from(below - 1).wrapping_mul(SPREAD),
            Value::Bool(truth) => truth.into(),
            Value::Char(c) => c.into(),
            Value::Big(index) | Value::BigRatio(index) => {
                let (above, below) = (self.big(index).numer(), self.big(index).denom());
                let (mut bits, mut words) = (0u64, 0);
                for word in above.iter_u64_digits().chain(below.iter_u64_digits()) {
                    (bits, words) = ((bits.rotate_left(7) ^ word).wrapping_mul(SPREAD), words + 1);
                }
                self.operations += words;
                bits
            }
            Value::Str(_) | Value::Tuple(_) if depth > limits::NESTING => {
                return Err(Excess::Nesting.over(limits::NESTING).into());
            }
            Value::Str(items) | Value::Tuple(items) => {
                let mut bits: u64 = 0;
                for slot in items.slots() {
                    bits = (bits.rotate_left(5) ^ self.hash(self.get(slot), depth + 1)?)
                        .wrapping_mul(SPREAD);
                }
                bits
            }
            Value::List(_) | Value::Dict(_) => {
                return Err(self.wrong_type("{key: …}", &[key]).into());
            }
            Value::Unbound | Value::None | Value::Range(_) | Value::Iterator(_) => 0,
        };
        Ok((bits ^ bits >> 32).wrapping_mul(SPREAD))
    }
}
