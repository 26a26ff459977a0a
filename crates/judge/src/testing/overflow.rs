//! A knight's paths, counted in integers that wrap round, and divided by a power of 8 at the end.

use heatwalk_base::work::spend;
use heatwalk_process::{Cell, Scene, Start};

/// The bits of each integer type. None is a `double`, which holds any count.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Overflow {
    cells: Option<u32>,
    total: Option<u32>,
    power: Option<u32>,
}

/// The signed integer of so many bits.
fn wrapped(number: i64, bits: u32) -> i64 {
    number << (64 - bits) >> (64 - bits)
}

impl Overflow {
    pub fn all() -> impl Iterator<Item = Self> {
        let (int, long) = (Some(32), Some(64));
        let counts =
            [(int, int), (int, long), (int, None), (long, long), (long, None), (None, None)];
        let all = counts.into_iter().flat_map(move |(cells, total)| {
            [None, int, long].map(|power| Self { cells, total, power })
        });
        all.filter(|own| own.cells.or(own.power).is_some())
    }

    /// `truth` is the scene's own answer.
    pub async fn answer(self, scene: &Scene, truth: f64) -> Option<f64> {
        let (walk, steps) = (scene.walk()?, scene.steps() as i32);
        let (area, Start::At(start)) = (walk.board.area(), walk.start) else { return None };
        let power = self
            .power
            .map_or(8f64.powi(steps), |bits| wrapped(8i64.wrapping_pow(steps as u32), bits) as f64);
        let Some(bits) = self.cells else { return Some(truth * 8f64.powi(steps) / power) };
        let mut counts = vec![0i64; area.size()];
        counts[area.index(start)] = 1;
        for _ in 0..steps {
            let gathered = |to: Cell| {
                let sources =
                    walk.moves.iter().map(|own| Cell::new(to.row - own.drow, to.col - own.dcol));
                let paths = sources
                    .filter(|&from| area.contains(from))
                    .map(|from| counts[area.index(from)]);
                wrapped(paths.fold(0, i64::wrapping_add), bits)
            };
            counts = area.cells().map(gathered).collect();
            spend(80 * counts.len()).await;
        }
        let total = match self.total {
            Some(bits) => wrapped(counts.iter().copied().fold(0, i64::wrapping_add), bits) as f64,
            None => counts.iter().map(|&count| count as f64).sum(),
        };
        Some(total / power)
    }
}
