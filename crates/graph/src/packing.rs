//! A state's variables in as few bits as their values so far need.

use heatwalk_base::limits::VARIABLES;
use heatwalk_process::rules::{State, for_each_variable};

/// A packed state. Only as many of its words count as the packing has.
pub(super) type Key = [u64; VARIABLES];

/// From so many bits on, a variable that needs more gets a whole word.
const MANY_BITS: u32 = 26;

/// So many of the lowest bits of a key of one word are shared out among all the variables. Keys that differ only in
/// those are then a small box of states, which a search mostly meets together whichever way it goes.
pub(super) const BOX_BITS: u32 = 6;

/// A variable is kept as its distance from `least`, with wrapping, and that in two parts.
#[derive(Clone, Copy, Default)]
struct Field {
    least: i64,
    mask: u64,
    word: usize,
    /// The bits of the distance that are among the [`BOX_BITS`], and how far those and the others are shifted.
    low: u64,
    low_shift: u32,
    shift: u32,
}

#[derive(Clone)]
pub(super) struct Packing {
    fields: [Field; VARIABLES],
    width: usize,
    pub words: usize,
    /// Of all the fields.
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
        let mut fields = [Field::default(); VARIABLES];
        fields.iter_mut().zip(state).for_each(|(field, &least)| field.least = least);
        Self { fields, width: state.len(), words: 1, bits: 0 }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// False if some value is out of its range.
    #[inline(always)]
    pub fn pack(&self, state: &[i64], key: &mut Key) -> bool {
        if self.words > 1 {
            return self.pack_words(state, key);
        }
        let (mut bits, mut outside) = (0, 0);
        for_each_variable(
            state.len(),
            #[inline(always)]
            |at| {
                let field = &self.fields[at];
                let distance = state[at].wrapping_sub(field.least) as u64;
                outside |= distance & !field.mask;
                bits |= (distance & field.low) << field.low_shift
                    | (distance & !field.low) << field.shift;
            },
        );
        key[0] = bits;
        outside == 0
    }

    #[inline(never)]
    fn pack_words(&self, state: &[i64], key: &mut Key) -> bool {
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
        let word = key[field.word];
        let distance =
            word >> field.low_shift & field.low | word >> field.shift & (field.mask ^ field.low);
        field.least.wrapping_add(distance as i64)
    }

    #[inline(always)]
    pub fn unpack(&self, key: &[u64]) -> Variables {
        let mut own = Variables { values: State::default(), width: self.width };
        self.unpack_to(key, &mut own.values);
        own
    }

    #[inline(always)]
    pub fn unpack_to<'a>(&self, key: &[u64], to: &'a mut State) -> &'a [i64] {
        for_each_variable(
            self.width,
            #[inline(always)]
            |at| to[at] = self.value(key, at),
        );
        &to[..self.width]
    }

    /// One that also holds this state. A range is doubled towards the new value until it has it.
    pub fn including(&self, state: &[i64]) -> Self {
        let mut all = self.fields;
        let fields = &mut all[..self.width];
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
        let bits: u32 = fields.iter().map(|own| own.mask.count_ones()).sum();
        let boxed = if bits < u64::BITS { bits.min(BOX_BITS) } else { 0 };
        fields.iter_mut().for_each(|field| field.low = 0);
        let mut shared = 0;
        while shared < boxed {
            for field in fields
                .iter_mut()
                .rev()
                .filter(|own| own.low < own.mask)
                .take((boxed - shared) as usize)
            {
                (field.low, shared) = (field.low << 1 | 1, shared + 1);
            }
        }
        let (mut word, mut low_shift, mut shift) = (0, 0, boxed);
        for field in fields.iter_mut().rev() {
            let (low, high) = (field.low.count_ones(), (field.mask ^ field.low).count_ones());
            if shift + high.max(1) > u64::BITS {
                (word, shift) = (word + 1, 0);
            }
            (field.word, field.low_shift, field.shift) = (word, low_shift, shift - low);
            (low_shift, shift) = (low_shift + low, shift + high);
        }
        fields.iter_mut().for_each(|field| field.word = word - field.word);
        Self { fields: all, width: self.width, bits, words: word + 1 }
    }
}
