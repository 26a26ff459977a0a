//! Counts self-avoiding walks by how many of their moves go each way.
//!
//! A walk is split into a prefix, and a suffix of at most seven moves. Prefixes are listed one by
//! one, growing backwards from the split. All that a suffix needs to know of its prefix is which
//! cells it can still reach. So prefixes that leave the same cells reachable are merged into a
//! group and make their suffix moves together, and groups merge again as fewer cells are in reach.
//!
//! Growing backwards fixes the cells near the split first. Prefixes listed one after another thus
//! fall into few groups, and can be merged in batches that take about 20 MB at any length.

mod groups;
mod prefixes;
mod reachable;

use groups::{Group, Groups, Term};
use prefixes::Prefixes;
use reachable::Reachable;

const MOST_STEPS: u32 = heatwalk_base::limits::AVOIDING_STEPS;

/// Prefixes merged at a time. More would merge better, but gain little for their memory.
const BATCH: usize = 1 << 18;
/// The work of one [`Counter::advance`], in units of adding one term.
const SLICE: usize = 80_000;
/// The work of listing a prefix, and of extending a group, in the same units.
const PREFIX_WORK: usize = 5;
const GROUP_WORK: usize = 15;

// A term's fields are wide enough: a prefix counts as 2 at most, and has at most 4·3^6 suffixes.
const _: () = assert!((MOST_STEPS + 1).pow(3) <= 1 << u16::BITS);
const _: () = assert!(2 * BATCH as u64 * 4 * 3u64.pow(Reachable::REACH - 1) < 1 << u32::BITS);

/// The number of self-avoiding walks for each mix of moves.
pub(crate) struct Counts {
    steps: u32,
    /// By length, then by [`Term::mix`]. Of the eight turned and mirrored images of a prefix only
    /// one is listed, and counts as 2; a straight prefix has four images, and counts as 1.
    up_to_symmetry: Vec<u64>,
}

impl Counts {
    pub(crate) fn steps(&self) -> u32 {
        self.steps
    }

    /// The walks with that many moves east, west, south and north; 0 past [`Self::steps`].
    pub(crate) fn get(&self, moves: [u32; 4]) -> u64 {
        let [east, west, south, north] = moves;
        let length = east.saturating_add(west).saturating_add(south).saturating_add(north);
        if length == 0 || length > self.steps {
            return u64::from(length == 0);
        }
        let side = self.steps + 1;
        let mut twice = 0;
        // The eight symmetries, as the directions that east and south become. `way ^ 1` is the
        // opposite of `way`.
        for &(east, south) in &[(0, 2), (0, 3), (1, 2), (1, 3), (2, 0), (2, 1), (3, 0), (3, 1)] {
            let at = ((length * side + moves[south]) * side + moves[east ^ 1]) * side + moves[east];
            twice += self.up_to_symmetry[at as usize];
        }
        twice / 2
    }
}

/// Works out [`Counts`] a slice at a time.
pub(crate) struct Counter {
    steps: u32,
    /// Becomes [`Counts::up_to_symmetry`].
    up_to_symmetry: Vec<u64>,
    /// What a move east, west, south or north adds to [`Term::mix`].
    strides: [u16; 4],
    suffix: u32,
    prefixes: Prefixes,
    /// The walks that have `left` moves to go, and those that have one fewer. While `left` is 0,
    /// `next` collects the next batch of prefixes instead.
    groups: Groups,
    next: Groups,
    left: u32,
    /// By [`Term::mix`]; all zero between groups.
    sums: Vec<u32>,
}

impl Counter {
    /// More steps than [`MOST_STEPS`] are cut down to it.
    pub(crate) fn new(steps: u32) -> Self {
        let steps = steps.min(MOST_STEPS);
        let side = steps as u16 + 1;
        let strides = [1, side, side * side, 0];
        let suffix = steps.saturating_sub(1).min(Reachable::REACH);
        Self {
            steps,
            up_to_symmetry: vec![0; usize::from(side).pow(4)],
            strides,
            suffix,
            prefixes: Prefixes::new(steps - suffix, suffix, strides),
            groups: Groups::new(),
            next: Groups::new(),
            left: 0,
            sums: vec![0; usize::from(side).pow(3)],
        }
    }

    /// Works for about half a millisecond. Gives the counts once, when they are complete.
    pub(crate) fn advance(&mut self) -> Option<Counts> {
        let mut work = 0;
        while work < SLICE {
            if let Some(group) = self.groups.pop() {
                work += GROUP_WORK + self.extend(group);
            } else if self.left > 0 {
                self.swap_groups(self.left - 1);
            } else if self.next.terms.len() < BATCH && !self.prefixes.done() {
                let most = (BATCH - self.next.terms.len()).min(SLICE / PREFIX_WORK / 4);
                self.prefixes.list(most, &mut self.next, &mut self.up_to_symmetry);
                work += most * PREFIX_WORK;
            } else if !self.next.is_empty() {
                self.swap_groups(self.suffix);
            } else {
                let (steps, up_to_symmetry) =
                    (self.steps, std::mem::take(&mut self.up_to_symmetry));
                return (!up_to_symmetry.is_empty()).then_some(Counts { steps, up_to_symmetry });
            }
        }
        None
    }

    /// A rough share of the work that is done. It never falls.
    pub(crate) fn progress(&self) -> f64 {
        self.prefixes.progress()
    }

    /// Makes `next` the current groups, which have `left` moves to go.
    fn swap_groups(&mut self, left: u32) {
        std::mem::swap(&mut self.groups, &mut self.next);
        self.next.clear();
        self.left = left;
    }

    /// Adds up and records a group's walks, then makes each move to a cell that they can reach.
    /// Returns the number of terms added.
    fn extend(&mut self, group: Group) -> usize {
        let sums = &mut self.sums[..];
        let totals = &mut self.up_to_symmetry[(self.steps - self.left) as usize * sums.len()..];
        let start = self.next.terms.len();
        let mut added = 0;
        for (terms, stride) in self.groups.ranges(group) {
            added += terms.len();
            for term in terms {
                let mix = term.mix + stride;
                let sum = &mut sums[usize::from(mix)];
                if *sum == 0 {
                    self.next.terms.push(Term { mix, walks: 0 });
                }
                *sum += term.walks;
            }
        }
        for term in &mut self.next.terms[start..] {
            term.walks = std::mem::take(&mut sums[usize::from(term.mix)]);
            totals[usize::from(term.mix)] += u64::from(term.walks);
        }
        if self.left == 0 {
            self.next.terms.truncate(start);
        }
        for way in 0..4 {
            if let Some(reachable) = group.reachable.after(way, self.left) {
                self.next.insert(reachable, start, self.strides[way]);
            }
        }
        added
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// OEIS A001411.
    #[rustfmt::skip]
    const WALKS: [u64; 27] = [
        1, 4, 12, 36, 100, 284, 780, 2172, 5916, 16268, 44100, 120292, 324932, 881500, 2374444,
        6416596, 17245332, 46466676, 124658732, 335116620, 897697164, 2408806028, 6444560484,
        17266613812, 46146397316, 123481354908, 329712786220,
    ];

    fn count(steps: u32) -> Counts {
        let mut counter = Counter::new(steps);
        loop {
            if let Some(counts) = counter.advance() {
                return counts;
            }
        }
    }

    fn mixes(length: u32) -> impl Iterator<Item = [u32; 4]> {
        (0..=length).flat_map(move |east| {
            (0..=length - east).flat_map(move |west| {
                let rest = length - east - west;
                (0..=rest).map(move |south| [east, west, south, rest - south])
            })
        })
    }

    /// East and south of the start.
    fn end(moves: [u32; 4]) -> (i32, i32) {
        let [east, west, south, north] = moves.map(|count| count as i32);
        (east - west, south - north)
    }

    fn search(
        moves: [u32; 4],
        left: u32,
        path: &mut Vec<(i32, i32)>,
        found: &mut BTreeMap<[u32; 4], u64>,
    ) {
        *found.entry(moves).or_default() += 1;
        path.push(end(moves));
        for way in 0..4 {
            let mut next = moves;
            next[way] += 1;
            if left > 0 && !path.contains(&end(next)) {
                search(next, left - 1, path, found);
            }
        }
        path.pop();
    }

    fn assert_totals(steps: u32) {
        let counts = count(steps);
        for length in 0..=steps {
            let total: u64 = mixes(length).map(|moves| counts.get(moves)).sum();
            assert_eq!(total, WALKS[length as usize], "{length} of {steps} steps");
        }
    }

    #[test]
    fn totals_match_the_published_series() {
        // The shortest walks whose prefixes fill more than one batch.
        assert_totals(21);
    }

    #[test]
    #[ignore = "takes seconds even with --release"]
    fn totals_match_the_published_series_past_32_bits() {
        assert_totals(26);
    }

    #[test]
    fn end_points_match_jensens_table() {
        let counts = count(14);
        for (cell, walks) in [((1, 1), 12240), ((2, 0), 14220), ((7, 7), 3432)] {
            let ending_there = mixes(14).filter(|&moves| end(moves) == cell);
            assert_eq!(ending_there.map(|m| counts.get(m)).sum::<u64>(), walks);
        }
    }

    #[test]
    fn every_count_matches_a_plain_search() {
        let mut found = BTreeMap::new();
        search([0; 4], 11, &mut Vec::new(), &mut found);
        for steps in 0..=11 {
            let counts = count(steps);
            assert_eq!(counts.steps(), steps);
            for moves in (0..=steps).flat_map(mixes) {
                let expected = found.get(&moves).copied().unwrap_or(0);
                assert_eq!(counts.get(moves), expected, "{moves:?} of {steps} steps");
            }
        }
    }

    #[test]
    fn counts_do_not_depend_on_where_walks_are_cut() {
        let (short, long) = (count(15), count(19));
        for moves in (0..=15).flat_map(mixes) {
            assert_eq!(short.get(moves), long.get(moves), "{moves:?}");
        }
    }

    #[test]
    fn longer_walks_than_were_counted_give_zero() {
        let counts = count(3);
        assert_eq!(counts.get([2, 0, 2, 0]), 0);
        assert_eq!(counts.get([u32::MAX; 4]), 0);
    }

    #[test]
    fn progress_rises_from_zero_to_one() {
        let mut counter = Counter::new(19);
        let mut seen = vec![counter.progress()];
        while counter.advance().is_none() {
            seen.push(counter.progress());
        }
        seen.push(counter.progress());
        assert!(seen.len() > 10 && seen.is_sorted(), "{seen:?}");
        assert_eq!((seen[0], seen[seen.len() - 1]), (0.0, 1.0));
    }
}
