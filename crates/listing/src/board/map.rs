//! A board as rows of characters, which a program holds as its map.

use heatwalk_base::work::spend;
use heatwalk_process::{Board, Ground};

use crate::{LineRole, ListedLine};

/// The character for each kind of ground.
const SIGNS: [u8; 4] = *b".#OG";

#[derive(Default)]
pub(super) struct Map {
    rows: Vec<String>,
    /// How many cells there are of each kind of ground.
    pub counts: [i32; 4],
}

impl Map {
    pub async fn of(board: &Board) -> Self {
        let mut map = Self::default();
        for row in board.ground().chunks(board.area().cols as usize) {
            map.add_row(row);
            spend(5 * row.len()).await;
        }
        map
    }

    #[inline(never)]
    fn add_row(&mut self, row: &[Ground]) {
        let mut signs = vec![0; row.len()];
        for (sign, &ground) in signs.iter_mut().zip(row) {
            *sign = SIGNS[ground as usize];
            self.counts[ground as usize] += 1;
        }
        self.rows.push(str::from_utf8(&signs).unwrap_or_default().to_owned());
    }

    /// Repeats a program's one line of the map for each row.
    pub fn put_into(&self, lines: Vec<ListedLine>) -> Vec<ListedLine> {
        let mut all = Vec::new();
        for line in lines {
            if line.role != Some(LineRole::Map) {
                all.push(line);
                continue;
            }
            for row in &self.rows {
                all.push(ListedLine { text: line.text.replace("…", row), role: line.role });
            }
        }
        all
    }
}
