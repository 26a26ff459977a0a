//! The distinct states, numbered in the order in which they are found.

use std::ops::Range;

use heatwalk_base::work::spend;
use heatwalk_process::rules::{State, for_each_variable};

use super::{
    packing::{BOX_BITS, Key, Packing, Variables},
    room::filled,
};

/// A slot of the hash table has a state's number plus one in these low bits, and some bits of its
/// hash above them, so that a probe seldom has to read the state itself. An empty slot is 0.
const NUMBER_BITS: u32 = 24;
const NUMBER_MASK: u32 = (1 << NUMBER_BITS) - 1;
const _: () = assert!(heatwalk_base::limits::STATES < NUMBER_MASK as usize);

/// An odd number near 2^64 / φ, which spreads neighbouring integers over the high bits.
pub(super) const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Slots of the table in one line of the processor's cache.
const LINE: usize = 16;
/// Such lines in one page of memory.
const LINES: usize = 64;

/// States that are put into a larger table at a time, in about a tenth of a millisecond.
const REHASHED_AT_ONCE: usize = 4_000;

/// No search passes this many slots, unless a model has chosen its states to collide. Then the table
/// is made again with another hash, since such searches would hold up the page.
const LONGEST_SEARCH: usize = 500;

/// A dense table has a slot for every key, in pages that are made when they are first needed. It is used while its
/// pages, and its list of them, each have at most so many entries for each state, or few in all.
const PAGE_BITS: u32 = BOX_BITS;
const DENSE_SLOTS: usize = 8;
const FEW_SLOTS: usize = 1 << 12;

/// Where a state that is not in the table would go.
struct Vacancy {
    slot: usize,
    tag: u32,
    /// How many slots were looked at.
    searched: usize,
}

pub(crate) struct States {
    packing: Packing,
    /// Those of all the states, one after another.
    keys: Vec<u64>,
    count: u32,
    /// If it is dense, it holds pages of slots, the first of which stays empty. Otherwise it is a hash table with open
    /// addressing, whose length is a power of two.
    table: Vec<u32>,
    /// Where the page of each key begins. It is empty unless the table is dense.
    pages: Vec<u32>,
    seed: u64,
    /// Whether a search has been too long, or a dense table has become too empty.
    is_clogged: bool,
    /// That of the state which is being added. Clearing a new one each time would be a slow call in wasm.
    key: Key,
    /// A state that could not be added, since the packing does not hold it.
    misfit: Option<Vec<i64>>,
}

impl States {
    pub fn new(width: usize) -> Self {
        Self {
            packing: Packing::of(&vec![0; width]),
            keys: Vec::new(),
            count: 0,
            table: vec![0; 1 << PAGE_BITS],
            pages: vec![0],
            seed: 0,
            is_clogged: false,
            key: Key::default(),
            misfit: None,
        }
    }

    /// The different ones among one variable's values.
    pub async fn of_values(values: impl Iterator<Item = i64>) -> Self {
        let mut seen = Self::new(1);
        for (at, value) in (1usize..).zip(values) {
            while seen.insert(&[value]).is_none() {
                seen.make_room().await;
            }
            if at.is_multiple_of(REHASHED_AT_ONCE) {
                spend(25 * REHASHED_AT_ONCE).await;
                seen.make_room().await;
            }
        }
        seen
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.count as usize
    }

    /// The lengths of its lists together.
    pub fn size(&self) -> usize {
        self.keys.len() + self.table.len()
    }

    pub fn width(&self) -> usize {
        self.packing.width()
    }

    #[inline(always)]
    fn key(&self, number: u32) -> &[u64] {
        &self.keys[number as usize * self.packing.words..]
    }

    #[inline(always)]
    pub fn get(&self, number: u32) -> Variables {
        self.packing.unpack(self.key(number))
    }

    /// The same, written to the front of `to`, which is quicker.
    #[inline(always)]
    pub fn read<'a>(&self, number: u32, to: &'a mut State) -> &'a [i64] {
        self.packing.unpack_to(self.key(number), to)
    }

    /// One of a state's variables.
    #[inline(always)]
    pub fn value(&self, number: u32, variable: usize) -> i64 {
        self.packing.value(self.key(number), variable)
    }

    /// The number of a state, if it has been found.
    pub fn find(&self, state: &[i64]) -> Option<u32> {
        let mut key = Key::default();
        self.packing.pack(state, &mut key).then(|| self.probe(state, &key).ok())?
    }

    /// The number of a state, which is added if it is new. None if that must wait until [room is made](Self::make_room).
    #[inline(always)]
    pub fn insert(&mut self, state: &[i64]) -> Option<u32> {
        if !self.packing.pack(state, &mut self.key) {
            self.misfit = Some(state.to_vec());
            return None;
        }
        match self.probe(state, &self.key) {
            Ok(number) => Some(number),
            Err(_) if self.is_crowded() => None,
            Err(vacancy) => {
                // Most keys have one word, and wasm copies a slice by a slow call.
                self.keys.push(self.key[0]);
                if self.packing.words > 1 {
                    self.keys.extend(&self.key[1..self.packing.words]);
                }
                self.count += 1;
                self.fill(vacancy, self.count - 1);
                Some(self.count - 1)
            }
        }
    }

    #[inline(always)]
    fn fill(&mut self, Vacancy { slot, tag, searched }: Vacancy, number: u32) {
        let mut slot = slot;
        if !self.pages.is_empty() && slot < 1 << PAGE_BITS {
            slot += self.add_page(number);
        }
        self.table[slot] = tag | (number + 1);
        self.is_clogged |= searched > LONGEST_SEARCH;
    }

    /// Makes the page for a state, and gives where it begins.
    #[inline(never)]
    fn add_page(&mut self, number: u32) -> usize {
        let (page, first) = (self.key(number)[0] >> PAGE_BITS, self.table.len());
        self.pages[page as usize] = first as u32;
        self.table.extend_from_slice(&[0; 1 << PAGE_BITS]);
        self.is_clogged |= self.table.len() > 16 * FEW_SLOTS + DENSE_SLOTS * self.len();
        first
    }

    #[inline(always)]
    fn is_crowded(&self) -> bool {
        self.is_clogged || self.pages.is_empty() && 2 * self.len() >= self.table.len()
    }

    /// Whether a state could not be added, or the next new one cannot.
    pub fn is_full(&self) -> bool {
        self.misfit.is_some() || self.is_crowded()
    }

    pub async fn make_room(&mut self) {
        super::room::make_room(&mut self.keys).await;
        if let Some(state) = self.misfit.take() {
            self.repack(&state).await;
            self.rehash(true).await;
        }
        while self.is_crowded() {
            if self.is_clogged {
                self.seed = (self.seed + 1).wrapping_mul(SPREAD);
            }
            self.rehash(!self.is_clogged).await;
        }
        if !self.pages.is_empty() {
            super::room::make_room(&mut self.table).await;
        }
    }

    /// Packs the states so that this one fits too.
    async fn repack(&mut self, state: &[i64]) {
        let packing =
            if self.count == 0 { Packing::of(state) } else { self.packing.including(state) };
        let old = std::mem::replace(&mut self.packing, packing);
        self.keys.resize(self.len() * self.packing.words, 0);
        // From the last, since keys only ever get longer.
        for first in (0..self.len()).step_by(REHASHED_AT_ONCE).rev() {
            let numbers = first..self.len().min(first + REHASHED_AT_ONCE);
            self.repack_some(&old, numbers.clone());
            spend(15 * numbers.len()).await;
        }
    }

    #[inline(never)]
    fn repack_some(&mut self, old: &Packing, numbers: Range<usize>) {
        let (words, mut state, mut key) = (self.packing.words, State::default(), Key::default());
        for number in numbers.rev() {
            self.packing
                .pack(old.unpack_to(&self.keys[number * old.words..], &mut state), &mut key);
            for_each_variable(words, |at| self.keys[number * words + at] = key[at]);
        }
    }

    /// Makes the table anew, and gives up if that clogs it.
    async fn rehash(&mut self, may_be_dense: bool) {
        let pages = 1usize
            .checked_shl(self.packing.bits.saturating_sub(PAGE_BITS))
            .filter(|_| self.packing.words == 1);
        let pages =
            pages.filter(|&pages| may_be_dense && pages <= FEW_SLOTS.max(DENSE_SLOTS * self.len()));
        // A small hash table grows faster, since it costs little.
        let spare = if self.len() < 1 << 20 { 8 } else { 3 };
        let hashed = (spare * self.len()).next_power_of_two().clamp(64, 1 << NUMBER_BITS);
        let (slots, pages) = pages.map_or((hashed, 0), |pages| (1 << PAGE_BITS, pages));
        self.is_clogged = false;
        // The old table goes first, so that the two are never in memory together.
        (self.table, self.pages) = (Vec::new(), Vec::new());
        (self.table, self.pages) = (filled(0, slots).await, filled(0, pages).await);
        for first in (0..self.count).step_by(REHASHED_AT_ONCE) {
            let numbers = first..self.count.min(first + REHASHED_AT_ONCE as u32);
            self.rehash_some(numbers.clone());
            if self.is_clogged {
                return;
            }
            spend(25 * numbers.len()).await;
        }
    }

    #[inline(never)]
    fn rehash_some(&mut self, numbers: Range<u32>) {
        let mut state = State::default();
        for number in numbers {
            if self.is_clogged {
                return;
            } else if let Err(vacancy) = self.probe(self.read(number, &mut state), self.key(number))
            {
                self.fill(vacancy, number);
            }
        }
    }

    /// A state's number, or else where it would go.
    #[inline(always)]
    fn probe(&self, state: &[i64], key: &[u64]) -> Result<u32, Vacancy> {
        if !self.pages.is_empty() {
            let slot = self.pages[(key[0] >> PAGE_BITS) as usize] as usize
                + key[0] as usize % (1 << PAGE_BITS);
            return self.table[slot].checked_sub(1).ok_or(Vacancy { slot, tag: 0, searched: 0 });
        }
        // States that differ only in the low bits of their last two variables are mostly met together.
        // Those of the last choose a slot in a cache line, and those before it a line in a page.
        // A collision moves them all on to the next page.
        let (others, line, last) = match *state {
            [ref others @ .., line, last] => (others, line as u64, last as u64),
            [last] => (&[][..], last as u64 / LINE as u64, last as u64 % LINE as u64),
            [] => (&[][..], 0, 0),
        };
        let mut hash = ((last / LINE as u64) ^ self.seed).wrapping_mul(SPREAD);
        hash = (hash.rotate_left(29) ^ (line / LINES as u64)).wrapping_mul(SPREAD);
        for &other in others {
            hash = (hash.rotate_left(29) ^ other as u64).wrapping_mul(SPREAD);
        }
        let hash = (hash ^ hash >> 32).wrapping_mul(SPREAD);
        // A sum keeps the lines in their order, so that the processor can fetch them ahead.
        let mut slot = (hash >> 40) as usize + line as usize % LINES * LINE + last as usize % LINE;
        let tag = (hash >> 8) as u32 & !NUMBER_MASK;
        let mut searched = 0;
        loop {
            searched += 1;
            slot = (slot + LINES * LINE + LINE + 1) & (self.table.len() - 1);
            let entry = self.table[slot];
            if entry == 0 {
                return Err(Vacancy { slot, tag, searched });
            }
            if entry & !NUMBER_MASK == tag {
                let (number, mut at) = ((entry & NUMBER_MASK) - 1, 0);
                while at < self.packing.words && self.key(number)[at] == key[at] {
                    at += 1;
                }
                if at == self.packing.words {
                    return Ok(number);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use heatwalk_base::work::finish;

    #[test]
    fn states_that_are_chosen_to_collide_are_still_found_near_their_slot() {
        let mixed = |word: u64| word.wrapping_mul(SPREAD).rotate_left(29);
        let colliding = |at: u64| [mixed(mixed(at)), 0, at * LINE as u64];
        let colliding = |at: u32| colliding(at.into()).map(|value| value as i64);
        let mut states = States::new(3);
        for at in 0..5_000 {
            assert_eq!(inserted(&mut states, &colliding(at)), at);
        }
        assert!((0..5_000).all(|at| states.find(&colliding(at)) == Some(at)));
        assert!(
            states.probe(&colliding(5_000), &[0; 3]).is_err_and(|vacancy| vacancy.searched < 50)
        );
    }

    fn inserted(states: &mut States, state: &[i64]) -> u32 {
        loop {
            match states.insert(state) {
                Some(number) => return number,
                None => finish(states.make_room()),
            }
        }
    }

    #[test]
    fn states_keep_their_numbers_and_values_as_their_ranges_grow() {
        for (width, stride) in
            [(1, 1), (2, 1), (3, 7), (8, 1), (3, i64::MAX / 9_100), (8, -(1 << 40))]
        {
            let state = |at: u32| {
                let value = |variable| {
                    (i64::from(at) >> (2 * variable))
                        * stride
                        * if at.is_multiple_of(3) { -1 } else { 1 }
                };
                Vec::from_iter((0..width).map(value))
            };
            let mut states = States::new(width);
            (0..9_000).for_each(|at| assert_eq!(inserted(&mut states, &state(at)), at));
            assert!(
                (0..9_000)
                    .all(|at| *states.get(at) == state(at) && states.find(&state(at)) == Some(at))
            );
            assert_eq!(states.find(&state(9_001)), None);
            assert_eq!(!states.pages.is_empty(), width == 1);
        }
    }
}
