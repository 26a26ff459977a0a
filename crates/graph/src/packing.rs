//! A state's variables in as few bits as their values so far need.

use heatwalk_base::limits::VARIABLES;
use heatwalk_process::rules::State;

/// A packed state. Only as many of its words count as the packing has.
pub(super) type Key = [u64; VARIABLES];

/// From so many bits on, a variable that needs more gets a whole word.
const MANY_BITS: u32 = 26;

/// A variable is kept as its distance from `least`, with wrapping.
#[derive(Clone, Copy, Default)]
struct Field {
    least: i64,
    mask: u64,
    word: usize,
    shift: u32,
}

#[derive(Clone)]
pub(super) struct Packing {
    fields: Vec<Field>,
    pub words: usize,
    /// Of all the fields. The last variable has the lowest.
    pub bits: u32,
}

/// The values of a state's variables.
#[derive(Clone, Copy)]
pub(crate) struct Variables {
    values: State,
    width: usize,
}

impl std::ops::Deref for Variables {
    type Target = [i64];

    #[inline(always)]
    fn deref(&self) -> &[i64] {
        &self.values[..self.width]
    }
}

impl Packing {
    /// One that holds only this state.
    pub fn of(state: &[i64]) -> Self {
        let fields = state.iter().map(|&least| Field { least, ..Field::default() }).collect();
        Self { fields, words: 1, bits: 0 }
    }

    pub fn width(&self) -> usize {
        self.fields.len()
    }

    /// False if some value is out of its range.
    #[inline(always)]
    pub fn pack(&self, state: &[i64], key: &mut Key) -> bool {
        let (mut bits, mut word, mut fits) = (0, 0, true);
        for (field, value) in self.fields.iter().zip(state) {
            let distance = value.wrapping_sub(field.least) as u64;
            fits &= distance <= field.mask;
            if field.word != word {
                (key[word % VARIABLES], bits, word) = (bits, 0, field.word);
            }
            bits |= distance << field.shift;
        }
        key[word % VARIABLES] = bits;
        fits
    }

    #[inline(always)]
    pub fn value(&self, key: &[u64], variable: usize) -> i64 {
        let field = &self.fields[variable];
        field.least.wrapping_add((key[field.word] >> field.shift & field.mask) as i64)
    }

    #[inline(always)]
    pub fn unpack(&self, key: &[u64]) -> Variables {
        let mut own = Variables { values: State::default(), width: self.fields.len() };
        self.unpack_to(key, &mut own.values);
        own
    }

    #[inline(always)]
    pub fn unpack_to<'a>(&self, key: &[u64], to: &'a mut State) -> &'a [i64] {
        for variable in 0..self.fields.len() {
            to[variable % VARIABLES] = self.value(key, variable);
        }
        &to[..self.fields.len()]
    }

    /// One that also holds this state. A range is doubled towards the new value until it has it.
    pub fn including(&self, state: &[i64]) -> Self {
        let mut fields = self.fields.clone();
        for (field, value) in fields.iter_mut().zip(state) {
            while value.wrapping_sub(field.least) as u64 > field.mask {
                let is_below = (field.least.wrapping_sub(*value) as u64)
                    < value.wrapping_sub(field.least) as u64;
                if is_below {
                    field.least = field.least.wrapping_sub_unsigned(field.mask + 1);
                }
                field.mask = if field.mask.count_ones() < MANY_BITS {
                    field.mask << 1 | 1
                } else {
                    u64::MAX
                };
            }
        }
        let (mut word, mut shift) = (0, 0);
        for field in fields.iter_mut().rev() {
            let bits = field.mask.count_ones();
            if shift + bits.max(1) > u64::BITS {
                (word, shift) = (word + 1, 0);
            }
            (field.word, field.shift, shift) = (word, shift, shift + bits);
        }
        fields.iter_mut().for_each(|field| field.word = word - field.word);
        Self { bits: fields.iter().map(|own| own.mask.count_ones()).sum(), fields, words: word + 1 }
    }
}
