//! Random small walks, and their layers by listing every path. Nothing here calls the core.

use num_rational::Ratio;
use proptest::{collection::vec, prelude::*, sample::select};

pub type Exact = Ratio<i128>;
type Place = (i32, i32);

#[derive(Debug, Clone)]
pub struct Rules {
    pub rows: i32,
    pub cols: i32,
    /// Row by row: `.`, `#` wall, `x` pit, `o` goal.
    pub map: Vec<char>,
    pub moves: Vec<(i32, i32, i128)>,
    pub edge: &'static str,
    pub start: Option<Place>,
    pub self_avoiding: bool,
}

/// Where the listed paths end, as chances or as counts.
#[derive(Debug, Clone, Default)]
pub struct Ends {
    pub cells: Vec<Exact>,
    pub alive: Exact,
    pub arrived: Exact,
    pub lost: Exact,
}

impl Rules {
    pub fn places(&self) -> Vec<Place> {
        (0..self.rows * self.cols).map(|at| (at / self.cols, at % self.cols)).collect()
    }

    pub fn at(&self, (row, col): Place) -> char {
        let on_board = (0..self.rows).contains(&row) && (0..self.cols).contains(&col);
        if on_board { self.map[(row * self.cols + col) as usize] } else { '#' }
    }

    pub fn starts(&self) -> Vec<Place> {
        let open = || self.places().into_iter().filter(|&place| self.at(place) == '.').collect();
        self.start.map_or_else(open, |start| vec![start])
    }

    pub fn query(&self) -> String {
        let list = |kind| {
            let places = self.places().into_iter().filter(|&place| self.at(place) == kind);
            places.map(|(row, col)| format!("{row},{col} ")).collect::<String>()
        };
        let moves: String =
            self.moves.iter().map(|(row, col, weight)| format!("{row},{col}:{weight};")).collect();
        let start = self.start.map_or("all".to_owned(), |(row, col)| format!("{row},{col}"));
        format!(
            "problem=walk&size={}x{}&moves={moves}&edge={}&start={start}&walls={}&pits={}&goals={}",
            self.rows,
            self.cols,
            self.edge,
            list('#'),
            list('x'),
            list('o'),
        )
    }

    pub fn list(&self, starts: &[Place], steps: u32, counting: bool) -> Ends {
        let mut ends = Ends { cells: vec![0.into(); self.map.len()], ..Ends::default() };
        let share = Exact::new(1, if counting { 1 } else { starts.len() as i128 });
        for &start in starts {
            self.go(&mut vec![start], steps, share, counting, &mut ends);
        }
        ends
    }

    fn go(&self, path: &mut Vec<Place>, left: u32, chance: Exact, counting: bool, ends: &mut Ends) {
        let here = *path.last().unwrap();
        if left == 0 || self.at(here) == 'o' {
            ends.cells[(here.0 * self.cols + here.1) as usize] += chance;
            *if self.at(here) == 'o' { &mut ends.arrived } else { &mut ends.alive } += chance;
            return;
        }
        let mut options = Vec::new();
        for &(drow, dcol, weight) in self.moves.iter().filter(|step| step.2 > 0) {
            let mut there = (here.0 + drow, here.1 + dcol);
            if self.edge == "wrap" {
                there = (there.0.rem_euclid(self.rows), there.1.rem_euclid(self.cols));
            }
            match (self.at(there), self.edge) {
                ('#', "retry") => {}
                ('#', "stay" | "wrap") => options.push((here, weight)),
                _ => options.push((there, weight)),
            }
        }
        if options.is_empty() {
            options.push((here, 1));
        }
        let total: i128 = options.iter().map(|option| option.1).sum();
        for (there, weight) in options {
            let chance = if counting { chance } else { chance * weight / total };
            if matches!(self.at(there), '#' | 'x') || self.self_avoiding && path.contains(&there) {
                ends.lost += chance;
            } else {
                path.push(there);
                self.go(path, left - 1, chance, counting, ends);
                path.pop();
            }
        }
    }
}

pub fn rules(most_side: i32) -> impl Strategy<Value = Rules> {
    let board = (1..=most_side, 1..=most_side + 2, select(&["", "#", "x", "o", "#xo"][..]));
    let rules = board.prop_flat_map(|(rows, cols, kinds)| {
        let map =
            vec(select(Vec::from_iter(format!("....{kinds}").chars())), (rows * cols) as usize);
        let any_moves = vec((-3..=3, -3..=3, 0..4i128), 1..6);
        // Moves that all change square colour have their own storage.
        let odd_moves = vec(
            (-2..=2, -1..=1, 1..3i128)
                .prop_map(|(row, half, weight)| (row, 2 * half + 1 - row % 2, weight)),
            1..6,
        );
        let start = proptest::option::weighted(0.8, (0..rows, 0..cols));
        let edge = select(&["fall", "stay", "retry", "wrap"][..]);
        (map, prop_oneof![any_moves, odd_moves], edge, start).prop_map(
            move |(map, moves, edge, start)| Rules {
                rows,
                cols,
                map,
                moves,
                edge,
                start,
                self_avoiding: false,
            },
        )
    });
    rules.prop_filter("it can start and move", |rules| {
        rules.starts().first().is_some_and(|&start| rules.at(start) != '#')
            && rules.moves.iter().any(|step| step.2 > 0)
    })
}
