//! The lists that hold a number for each transition, option or state. They are most of a graph's memory.

use std::borrow::Cow;

use heatwalk_base::number::{PackedFloat, WideFloat};

use super::{room::make_room, states::SPREAD};

pub(crate) trait List<T: Clone>: Default {
    fn len(&self) -> usize;

    fn at(&self, at: usize) -> Cow<'_, T>;

    fn push(&mut self, item: T);

    /// See [`make_room`].
    fn make_room(&mut self) -> impl Future<Output = ()>;

    #[inline(always)]
    fn try_at(&self, at: usize) -> Option<Cow<'_, T>> {
        if at < self.len() { Some(self.at(at)) } else { None }
    }

    fn all(&self, holds: impl Fn(&T) -> bool) -> bool {
        (0..self.len()).all(|at| holds(&self.at(at)))
    }
}

impl<T: Clone> List<T> for Vec<T> {
    #[inline(always)]
    fn len(&self) -> usize {
        Vec::len(self)
    }

    #[inline(always)]
    fn at(&self, at: usize) -> Cow<'_, T> {
        Cow::Borrowed(&self[at])
    }

    #[inline(always)]
    fn push(&mut self, item: T) {
        Vec::push(self, item);
    }

    fn make_room(&mut self) -> impl Future<Output = ()> {
        make_room(self)
    }
}

/// Up to so many different floats have a code.
const CODES: usize = u16::MAX as usize;
/// A shorter list gives each item a code of its own, and needs no table.
const SHORT: usize = 2_048;
const SLOT_BITS: u32 = 17;
const RECENT_BITS: u32 = 10;

/// Most graphs have few different chances, so each is kept once, and the list holds its code.
#[derive(Default)]
pub(crate) struct Floats {
    codes: Vec<u16>,
    coded: Vec<WideFloat>,
    /// A hash table of the codes, each plus one.
    slots: Vec<u16>,
    /// The items from the first on for which no code was left.
    rest: Vec<PackedFloat>,
    /// Some of the items that were pushed lately, each at a place that its hash gives. It is empty while the list is
    /// short, and once there is a rest.
    recent: Vec<Coded>,
}

#[derive(Clone, Copy)]
struct Coded {
    mantissa: u64,
    exponent: i32,
    code: u16,
}

#[inline(always)]
fn hash((mantissa, exponent): (u64, i32), bits: u32) -> usize {
    ((mantissa ^ mantissa >> 32 ^ exponent as u64).wrapping_mul(SPREAD) >> (64 - bits)) as usize
}

impl Floats {
    /// For an item that is not among the recent ones. It comes in its parts, which can then stay in registers.
    #[inline(never)]
    fn push_other(&mut self, mantissa: u64, exponent: i32) {
        let item = WideFloat::from_bits((mantissa, exponent));
        let Some(code) = self.rest.is_empty().then(|| self.code(item)).flatten() else {
            self.recent.clear();
            return self.rest.push(PackedFloat::new(item));
        };
        let coded = Coded { mantissa, exponent, code };
        if !self.slots.is_empty() {
            self.recent.resize(1 << RECENT_BITS, coded);
            self.recent[hash(item.to_bits(), RECENT_BITS)] = coded;
        }
        self.codes.push(code);
    }

    fn code(&mut self, item: WideFloat) -> Option<u16> {
        let bits = item.to_bits();
        let mut slot = hash(bits, SLOT_BITS);
        // A long search is given up, so that chosen chances cannot hold up the page.
        for _ in 0..if self.slots.is_empty() { 0 } else { 32 } {
            match self.slots[slot].checked_sub(1) {
                Some(code) if self.coded[code as usize].to_bits() == bits => return Some(code),
                Some(_) => slot = (slot + 1) % (1 << SLOT_BITS),
                None => break,
            }
        }
        let code = Some(self.coded.len()).filter(|&count| count < CODES)? as u16;
        if self.coded.len() == SHORT {
            self.slots = vec![0; 1 << SLOT_BITS];
        }
        if let Some(slot) = self.slots.get_mut(slot) {
            *slot = code + 1;
        }
        self.coded.push(item);
        Some(code)
    }
}

impl List<WideFloat> for Floats {
    #[inline(always)]
    fn len(&self) -> usize {
        self.codes.len() + self.rest.len()
    }

    #[inline(always)]
    fn at(&self, at: usize) -> Cow<'_, WideFloat> {
        Cow::Owned(if at < self.codes.len() {
            self.coded[self.codes[at] as usize]
        } else {
            self.rest[at - self.codes.len()].get()
        })
    }

    #[inline(always)]
    fn push(&mut self, item: WideFloat) {
        let bits = item.to_bits();
        match self.recent.get(hash(bits, RECENT_BITS)) {
            Some(own) if own.mantissa == bits.0 && own.exponent == bits.1 => {
                self.codes.push(own.code)
            }
            _ => self.push_other(bits.0, bits.1),
        }
    }

    async fn make_room(&mut self) {
        make_room(&mut self.codes).await;
        make_room(&mut self.rest).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_come_back_as_they_were_however_many_differ() {
        let item = |at: usize| {
            let different = if at < 3 * CODES { at % 5_000 } else { at };
            WideFloat::new(different as f64).times_power_of_two(-1_500 * (at % 2) as i32)
        };
        let mut list = Floats::default();
        (0..5 * CODES).for_each(|at| list.push(item(at)));
        assert!(list.codes.len() > 3 * CODES && !list.rest.is_empty());
        assert!((0..5 * CODES).all(|at| *list.at(at) == item(at)));
    }
}
