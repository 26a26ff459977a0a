//! Estimates the robot's chances past the exact limit, by the pruned-enriched Rosenbluth method.
//!
//! A *tour* grows a tree of weighted walks from the start. Light walks are pruned and heavy ones
//! branch, so that about one walk a tour reaches each length, however unlikely that length is.
//! Neither changes the expected weight, so each tour is an unbiased estimate by itself.

use fastrand::Rng;

/// The work of one [`Perm::advance`], in walks grown.
const SLICE: usize = 12_000;

/// A walk that is being grown.
#[derive(Clone, Copy)]
struct Branch {
    head: usize,
    length: usize,
    /// Its chance, over the chance that the tour kept it.
    weight: f64,
}

/// A weight that each tour adds up, such as the one that reached some length.
#[derive(Clone, Copy, Default)]
struct WeightStats {
    this_tour: f64,
    /// Over finished tours.
    mean: f64,
    /// Their squared deviations, summed by Welford's method: tours can agree to the last digit.
    squared_deviations: f64,
}

impl WeightStats {
    /// Takes in the tour that has just finished, which is number `tours`.
    fn finish_tour(&mut self, tours: u64) {
        let share = 1.0 / tours as f64;
        let deviation = std::mem::take(&mut self.this_tour) - self.mean;
        self.mean += deviation * share;
        self.squared_deviations += deviation * deviation * (1.0 - share);
    }

    /// The standard error of the mean. It is 1 before the second tour.
    fn error(&self, tours: u64) -> f64 {
        match tours {
            0 | 1 => 1.0,
            _ => (self.squared_deviations / (tours as f64 * (tours - 1) as f64)).sqrt(),
        }
    }
}

/// A seeded sampler of the self-avoiding robot. Its estimates use finished tours only.
///
/// A few rare tours carry most of the weight of long walks. At 200 steps, estimates and their
/// errors both tend to be too low until about a thousand tours have finished.
pub(crate) struct Perm {
    steps: usize,
    odds: [f64; 4],
    rng: Rng,
    tours: u64,
    /// By length.
    stats: Vec<WeightStats>,
    /// The lengths of one tour depend on each other, so the error of their sum needs its own count.
    moves: WeightStats,
    pending: Vec<Branch>,
    /// The cells of the walk last grown, which are the ones `taken`.
    path: Vec<usize>,
    taken: Vec<bool>,
    /// The weight that ended on each cell, in finished tours.
    ends: Vec<f64>,
    /// The full walks of this tour.
    arrivals: Vec<Branch>,
}

impl Perm {
    /// `odds` are those of east, west, south and north, and add up to 1. Up to 200 steps, the
    /// square of every estimate is well within the range of `f64`.
    pub(crate) fn new(steps: u32, odds: [f64; 4], seed: u64) -> Self {
        let steps = steps as usize;
        let cells = (2 * steps + 1).pow(2);
        Self {
            steps,
            odds,
            rng: Rng::with_seed(seed),
            tours: 0,
            stats: vec![WeightStats::default(); steps + 1],
            moves: WeightStats::default(),
            pending: Vec::new(),
            path: Vec::new(),
            taken: vec![false; cells],
            ends: vec![0.0; cells],
            arrivals: Vec::new(),
        }
    }

    /// Works for about half a millisecond. A tour may span several calls.
    pub(crate) fn advance(&mut self) {
        let mut work = 0;
        while work < SLICE {
            let walk = self.pending.pop().unwrap_or_else(|| self.start_tour());
            self.grow(walk);
            work += 1;
            if self.pending.is_empty() {
                self.finish_tour();
                work += self.steps / 16;
            }
        }
    }

    /// How many tours have finished.
    pub(crate) fn tours(&self) -> u64 {
        self.tours
    }

    /// The estimated chance that the first `step` moves avoid each other, and its standard error.
    /// The error is 1 where nothing is known of it: before the second tour, or past the last step.
    pub(crate) fn survival(&self, step: u32) -> (f64, f64) {
        let Some(stats) = self.stats.get(step as usize) else {
            return (0.0, 1.0);
        };
        (stats.mean.min(1.0), stats.error(self.tours))
    }

    /// The estimated number of moves, with the one that loses the walk, and its standard error.
    pub(crate) fn moves(&self) -> (f64, f64) {
        (self.moves.mean, self.moves.error(self.tours))
    }

    /// The estimated chance of ending alive on each cell: row-major on a square of side
    /// `2 * steps + 1`, with the start in the middle, north up and east right.
    pub(crate) fn ends(&self) -> Vec<f64> {
        let tours = self.tours.max(1) as f64;
        self.ends.iter().map(|sum| (sum / tours).min(1.0)).collect()
    }

    fn start_tour(&mut self) -> Branch {
        self.stats[0].this_tour = 1.0;
        Branch { head: self.taken.len() / 2, length: 0, weight: 1.0 }
    }

    fn grow(&mut self, walk: Branch) {
        if walk.length == self.steps {
            return self.arrivals.push(walk);
        }
        while self.path.len() > walk.length
            && let Some(cell) = self.path.pop()
        {
            self.taken[cell] = false;
        }
        self.path.push(walk.head);
        self.taken[walk.head] = true;

        let (head, length, side) = (walk.head, walk.length + 1, 2 * self.steps + 1);
        let heads = [head + 1, head - 1, head + side, head - side];
        let mut weights = [0.0; 4];
        let stats = &mut self.stats[length];
        for way in 0..4 {
            if !self.taken[heads[way]] {
                weights[way] = walk.weight * self.odds[way];
                stats.this_tour += weights[way];
            }
        }

        // A move lighter than `threshold` is kept with chance `weight / threshold`, and then weighs
        // that. One draw serves all four, so the number kept varies as little as it can. Last moves
        // cost nothing more, and are all kept.
        let threshold = if length == self.steps {
            0.0
        } else {
            stats.mean + (stats.this_tour - stats.mean) / (self.tours + 1) as f64
        };
        let mut draw = self.rng.f64() * threshold;
        for way in 0..4 {
            let (head, mut weight) = (heads[way], weights[way]);
            if weight < threshold {
                draw -= weight;
                if draw >= 0.0 {
                    continue;
                }
                draw += threshold;
                weight = threshold;
            }
            if weight > 0.0 {
                self.pending.push(Branch { head, length, weight });
            }
        }
    }

    fn finish_tour(&mut self) {
        self.tours += 1;
        // Each walk that is alive before the last step makes one more move.
        self.moves.this_tour = self.stats[..self.steps].iter().map(|stats| stats.this_tour).sum();
        for stats in self.stats.iter_mut().chain([&mut self.moves]) {
            stats.finish_tour(self.tours);
        }
        while let Some(walk) = self.arrivals.pop() {
            self.ends[walk.head] += walk.weight;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::count::{Counter, Counts};
    use super::*;

    const EVEN: [f64; 4] = [0.25; 4];
    const UNEVEN: [f64; 4] = [0.1, 0.2, 0.3, 0.4];

    fn sample(steps: u32, odds: [f64; 4], seed: u64, slices: u32) -> Perm {
        let mut perm = Perm::new(steps, odds, seed);
        (0..slices).for_each(|_| perm.advance());
        perm
    }

    fn count(steps: u32) -> Counts {
        let mut counter = Counter::new(steps);
        loop {
            if let Some(counts) = counter.advance() {
                return counts;
            }
        }
    }

    fn exact_ends(counts: &Counts, steps: u32, odds: [f64; 4]) -> Vec<f64> {
        let side = 2 * steps + 1;
        let mut ends = vec![0.0; side.pow(2) as usize];
        for east in 0..=steps {
            for west in 0..=steps - east {
                for south in 0..=steps - east - west {
                    let north = steps - east - west - south;
                    let moves = [east, west, south, north];
                    let chance: f64 = (0..4).map(|i| odds[i].powi(moves[i] as i32)).product();
                    let cell = (steps + south - north) * side + steps + east - west;
                    ends[cell as usize] += counts.get(moves) as f64 * chance;
                }
            }
        }
        ends
    }

    fn exact_survival(counts: &Counts, steps: u32, odds: [f64; 4]) -> f64 {
        exact_ends(counts, steps, odds).iter().sum()
    }

    #[test]
    fn survival_agrees_with_the_exact_counts_at_every_step() {
        let counts = count(16);
        let (dead_end, corridor) = ([0.5, 0.3, 0.2, 0.0], [0.49, 0.49, 0.01, 0.01]);
        for odds in [EVEN, UNEVEN, dead_end, corridor] {
            let perm = sample(16, odds, 1, 30);
            for step in 0..=16 {
                let exact = exact_survival(&counts, step, odds);
                let (estimate, error) = perm.survival(step);
                assert!(error < 0.02 * exact, "{odds:?}, step {step}: ± {error}");
                assert!(
                    (estimate - exact).abs() < 4.0 * error + 1e-12,
                    "{odds:?}, step {step}: {estimate} ± {error}, not {exact}"
                );
            }
        }
    }

    #[test]
    fn the_expected_moves_agree_with_the_exact_counts() {
        let counts = count(16);
        for odds in [EVEN, UNEVEN] {
            let exact: f64 = (0..16).map(|step| exact_survival(&counts, step, odds)).sum();
            let (estimate, error) = sample(16, odds, 1, 30).moves();
            assert!(error < 0.01 * exact, "{odds:?}: ± {error}");
            assert!((estimate - exact).abs() < 4.0 * error, "{odds:?}: {estimate}, not {exact}");
        }
    }

    #[test]
    fn end_cells_agree_with_the_exact_counts() {
        let counts = count(10);
        for odds in [EVEN, UNEVEN] {
            let perm = sample(10, odds, 2, 50);
            let (ends, exact) = (perm.ends(), exact_ends(&counts, 10, odds));
            assert_eq!(ends.len(), exact.len());
            let survival = perm.survival(10).0;
            assert!((ends.iter().sum::<f64>() / survival - 1.0).abs() < 1e-9);
            let misplaced: f64 = ends.iter().zip(&exact).map(|(a, b)| (a - b).abs()).sum();
            assert!(misplaced < 0.05 * survival, "{odds:?}: {misplaced}");
            assert!(ends.iter().zip(&exact).all(|(&a, &b)| a == 0.0 || b > 0.0));
        }
    }

    #[test]
    fn a_robot_that_goes_one_way_ends_in_the_middle_of_that_side() {
        for (way, (row, col)) in [(3, 6), (3, 0), (6, 3), (0, 3)].into_iter().enumerate() {
            let mut odds = [0.0; 4];
            odds[way] = 1.0;
            let perm = sample(3, odds, 0, 1);
            let mut expected = vec![0.0; 49];
            expected[row * 7 + col] = 1.0;
            assert_eq!(perm.ends(), expected);
            assert_eq!(perm.survival(3), (1.0, 0.0));
        }
    }

    #[test]
    fn error_bars_cover_the_truth_as_often_as_a_normal_law_says() {
        let counts = count(16);
        for odds in [EVEN, UNEVEN] {
            let exact = exact_survival(&counts, 16, odds);
            let misses: Vec<f64> = (0..200)
                .map(|seed| sample(16, odds, seed, 1).survival(16))
                .map(|(estimate, error)| (estimate - exact).abs() / error)
                .collect();
            let within = |errors| misses.iter().filter(|&&miss| miss < errors).count();
            // 137 ± 7 and 191 ± 3 are expected.
            assert!((117..=157).contains(&within(1.0)), "{}", within(1.0));
            assert!(within(2.0) >= 182, "{}", within(2.0));
        }
    }

    #[test]
    fn two_hundred_steps_follow_the_known_growth_law() {
        // There are about A μ^n n^(11/32) walks of n steps.
        let law = 1.177 * (2.638_158_53_f64 / 4.0).powi(200) * 200_f64.powf(11.0 / 32.0);
        let (estimate, error) = sample(200, EVEN, 3, 400).survival(200);
        assert!(error < 0.08 * law, "± {error}");
        assert!((estimate - law).abs() < 4.0 * error, "{estimate}, not {law}");
    }

    #[test]
    fn vanishing_odds_leave_the_two_straight_walks() {
        for rare in [0.0, 1e-36] {
            let (estimate, error) = sample(200, [0.5, 0.5, rare, rare], 4, 2).survival(200);
            assert!((estimate / 0.5_f64.powi(199) - 1.0).abs() < 1e-12);
            assert!(error < 1e-12 * estimate);
        }
    }

    #[test]
    fn the_seed_decides_the_estimate() {
        let estimate = |seed| sample(30, UNEVEN, seed, 1).survival(30);
        assert_eq!(estimate(5), estimate(5));
        assert_ne!(estimate(5), estimate(6));
    }

    #[test]
    fn a_robot_that_never_moves_survives() {
        let perm = sample(0, EVEN, 0, 1);
        assert_eq!(perm.survival(0), (1.0, 0.0));
        assert_eq!(perm.ends(), [1.0]);
    }

    #[test]
    fn nothing_is_known_before_the_first_tour_or_past_the_last_step() {
        let fresh = Perm::new(1, EVEN, 0);
        assert_eq!(fresh.tours(), 0);
        assert_eq!(fresh.survival(1), (0.0, 1.0));
        assert_eq!(fresh.ends(), [0.0; 9]);
        assert_eq!(sample(1, EVEN, 0, 1).survival(2), (0.0, 1.0));
    }
}
