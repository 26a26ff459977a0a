//! Examples of self-avoiding walks, for a cell that has no recurrence to show.

use heatwalk_base::work::spend;
use heatwalk_process::{Cell, Scene, Walk};

/// The moves that one search tries before it starts afresh.
const MOVES_PER_SEARCH: usize = 3_000;
/// The searches made in all.
const SEARCHES: usize = 60;

/// Up to `count` different self-avoiding walks of `step` moves that end on a cell, found by a
/// search in seeded random order. They are examples, not a fair sample.
pub async fn walks_ending_on(
    scene: &Scene,
    step: u32,
    end: Cell,
    count: usize,
    seed: u64,
) -> Vec<Vec<Cell>> {
    let mut found = Vec::new();
    let Some((walk, start)) = scene.walk().zip(scene.layout().start) else { return found };
    let mut search = Search {
        walk,
        end,
        random: fastrand::Rng::with_seed(seed),
        path: Vec::new(),
        moves_to_try: 0,
    };
    for _ in 0..SEARCHES {
        (search.path, search.moves_to_try) = (vec![start], MOVES_PER_SEARCH);
        if found.len() < count
            && search.extend(step.min(scene.steps()))
            && !found.contains(&search.path)
        {
            found.push(search.path.clone());
        }
        spend(100 * (MOVES_PER_SEARCH - search.moves_to_try)).await;
    }
    found
}

struct Search<'a> {
    walk: &'a Walk,
    end: Cell,
    random: fastrand::Rng,
    path: Vec<Cell>,
    moves_to_try: usize,
}

impl Search<'_> {
    /// Whether the path can be brought to the end in exactly `left` more moves. If so, it has been.
    fn extend(&mut self, left: u32) -> bool {
        let (walk, here) = (self.walk, self.path[self.path.len() - 1]);
        let (down, across) = (self.end.row - here.row, self.end.col - here.col);
        let can_go = |drow: i32, dcol: i32| {
            drow == 0 && dcol == 0
                || walk.moves.iter().any(|step| (step.drow, step.dcol) == (drow, dcol))
        };
        let in_reach = down.unsigned_abs() + across.unsigned_abs() <= left
            && can_go(down.signum(), 0)
            && can_go(0, across.signum());
        if here == self.end || !in_reach || self.moves_to_try == 0 {
            return here == self.end && left == 0;
        }
        self.moves_to_try -= 1;
        // 12 is a multiple of any number of moves up to four, so each comes first equally often.
        let first = self.random.u32(..12) as usize;
        for turn in 0..walk.moves.len() {
            let step = walk.moves[(first + turn) % walk.moves.len()];
            let next = walk.aim(here, step.drow, step.dcol);
            if !self.path.contains(&next) {
                self.path.push(next);
                if self.extend(left - 1) {
                    return true;
                }
                self.path.pop();
            }
        }
        false
    }
}
