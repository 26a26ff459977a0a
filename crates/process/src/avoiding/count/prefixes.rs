//! Lists prefixes depth first, backwards from the split, one for each set of symmetric images.

use super::{Groups, MOST_STEPS, Reachable, Term};

/// With the split in the middle, no prefix reaches the edge of this board.
const SIDE: usize = 2 * (MOST_STEPS - Reachable::REACH + 1) as usize;
const SPLIT: usize = SIDE * SIDE / 2 + SIDE / 2;
/// From a cell to the one that a move east, west, south or north comes from.
const BACKWARDS: [i16; 4] = [-1, 1, -(SIDE as i16), SIDE as i16];

#[derive(Clone, Copy)]
struct Prefix {
    /// What the suffix could reach before this prefix grew onto `tip`.
    reachable: Reachable,
    tip: u16,
    mix: u16,
    length: u8,
    /// 1 while it is straight, 2 once it also stands for its mirror image.
    walks: u8,
}

pub(super) struct Prefixes {
    /// The moves of a complete prefix.
    length: u32,
    suffix: u32,
    strides: [u16; 4],
    pending: Vec<Prefix>,
    /// The cells of the prefix last grown, from the split on.
    path: [u16; SIDE / 2],
    /// Where on `path` each cell last was. It is taken if it is still there, so backing up needs no
    /// undoing.
    places: Vec<u8>,
    /// Each cell's bit in the set of cells reachable from the split.
    cells: Vec<Reachable>,
}

impl Prefixes {
    pub(super) fn new(length: u32, suffix: u32, strides: [u16; 4]) -> Self {
        let first = Prefix {
            reachable: Reachable::open(suffix),
            tip: SPLIT as u16 - 1,
            mix: strides[0],
            length: 1,
            walks: 1,
        };
        let from_split = |at: usize| at as i32 - SIDE as i32 / 2;
        Self {
            length,
            suffix,
            strides,
            pending: vec![first; usize::from(length > 0)],
            path: [SPLIT as u16; SIDE / 2],
            places: vec![0; SIDE * SIDE],
            cells: (0..SIDE * SIDE)
                .map(|cell| Reachable::cell(from_split(cell % SIDE), from_split(cell / SIDE)))
                .collect(),
        }
    }

    pub(super) fn done(&self) -> bool {
        self.pending.is_empty()
    }

    /// The share of prefixes listed, if every prefix could go on in three ways.
    pub(super) fn progress(&self) -> f64 {
        let share = |prefix: &Prefix| {
            u64::from(prefix.walks) * 3u64.pow(self.length - u32::from(prefix.length))
        };
        let whole = 3u64.pow(self.length.saturating_sub(1));
        1.0 - self.pending.iter().map(share).sum::<u64>() as f64 / whole as f64
    }

    /// Adds up to `most` complete prefixes to `groups`, and counts the shorter ones that it passes
    /// in `up_to_symmetry`.
    pub(super) fn list(&mut self, most: usize, groups: &mut Groups, up_to_symmetry: &mut [u64]) {
        let mixes = (self.length + self.suffix + 1).pow(3) as usize;
        let (mut start, end) = (groups.terms.len(), groups.terms.len() + most);
        let mut last_reachable = Reachable::default();
        while groups.terms.len() < end
            && let Some(prefix) = self.pending.pop()
        {
            let (tip, length) = (usize::from(prefix.tip), usize::from(prefix.length));
            let reachable = prefix.reachable.without(self.cells[tip], self.suffix);
            if length == self.length as usize {
                if reachable != last_reachable && groups.terms.len() > start {
                    groups.insert(last_reachable, start, 0);
                    start = groups.terms.len();
                }
                last_reachable = reachable;
                let (mix, walks) = (prefix.mix, prefix.walks.into());
                groups.terms.push(Term { mix, walks });
                continue;
            }
            up_to_symmetry[length * mixes + usize::from(prefix.mix)] += u64::from(prefix.walks);
            self.path[length] = prefix.tip;
            self.places[tip] = prefix.length;
            // By symmetry, straight prefixes only go east, and their first bend is never north.
            let ways = if prefix.walks == 1 { 3 } else { 4 };
            for (way, &offset) in BACKWARDS[..ways].iter().enumerate() {
                let tip = prefix.tip.wrapping_add_signed(offset);
                let place = usize::from(self.places[usize::from(tip)]);
                if place > length || self.path[place] != tip {
                    self.pending.push(Prefix {
                        reachable,
                        tip,
                        mix: prefix.mix + self.strides[way],
                        length: prefix.length + 1,
                        walks: if way == 0 { prefix.walks } else { 2 },
                    });
                }
            }
        }
        if groups.terms.len() > start {
            groups.insert(last_reachable, start, 0);
        }
    }
}
