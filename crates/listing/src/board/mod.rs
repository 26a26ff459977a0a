//! The programs for a walk on a board, in Python, C++ and Java. Each has only the lines that its scene needs.

mod blocks;
mod map;

use heatwalk_process::{
    Ask, Edge, Move, Problem, Scene, Start, View, Walk,
    problem::TableShape,
    scene::{CROSS, Language, choice::Choice},
};

use crate::{Listing, Template};
use map::Map;

const PROGRAMS: &str = include_str!("programs.txt");
/// A `double` holds every count of so many digits exactly.
const EXACT_DIGITS: f64 = 15.0;
/// Python refuses to print an `int` of a little more digits than these.
const PRINTED_DIGITS: f64 = 4_000.0;
/// The deepest well and the most days that SNAIL asks about.
const SNAIL_LIMIT: u32 = 1_000;
/// The most moves that BOJ 1405 asks about.
const ROBOT_LIMIT: u32 = 14;

/// The programs for a board with so many steps, with Python first. The knight has two judges, and so two sets of them.
pub async fn of_board(scene: &Scene) -> Vec<Listing> {
    let Some(walk) = scene.walk().filter(|_| !scene.is_endless()) else { return Vec::new() };
    let mut program = Program::new(scene, walk);
    // The judges ask for chances.
    let (is_judged, steps, area) = (scene.ask() == Ask::Value, scene.steps(), walk.board.area());

    if let Some(odds) = scene.odds().filter(|_| scene.has_memory()) {
        let total = walk.total_weight();
        let in_percents = is_judged && 100 % total == 0;
        let scale = if in_percents { 100 / total } else { 1 };
        program.search(total * scale, steps);
        let input = format!("{steps} {}", joined(&odds, " ", &|own| (own * scale).to_string()));
        return program.listings(in_percents.then_some("BOJ 1405"), Some(input));
    }
    let is_snails_case = |depth: &u32| {
        let rains_three_days_in_four =
            matches!(walk.moves[..], [Move { weight: 1, .. }, Move { weight: 3, .. }]);
        rains_three_days_in_four
            && scene.view() == View::Forward
            && steps.max(*depth) <= SNAIL_LIMIT
    };
    if let Some(depth) = scene.depth().filter(|depth| is_judged && is_snails_case(depth)) {
        // One table serves all the cases, since a table for each is too slow in Python.
        program.template.conditions.extend(["shared", "rows"]);
        return program.listings(Some("Algospot SNAIL"), Some(format!("1\n{depth} {steps}")));
    }
    program.map = Map::of(&walk.board).await;
    program.layers(scene);
    match walk.start {
        Start::At(start)
            if is_judged && scene.problem() == Problem::Knight && area.rows == area.cols =>
        {
            let (n, row, col) = (area.rows, start.row, start.col);
            let input = format!("{n} {} {} {steps}", row + 1, col + 1);
            let mut all = program.listings(Some("BOJ 15488"), Some(input));
            program.template.conditions.push("method");
            all.extend(
                program.listings(Some("LeetCode 688"), Some(format!("{n}\n{steps}\n{row}\n{col}"))),
            );
            all
        }
        _ => program.listings(None, None),
    }
}

struct Program<'a> {
    walk: &'a Walk,
    map: Map,
    template: Template<'static>,
    languages: &'static [Language],
}

impl<'a> Program<'a> {
    fn new(scene: &Scene, walk: &'a Walk) -> Self {
        let conditions = vec![scene.ask().word(), scene.view().word(), walk.edge.word()];
        let template =
            Template { text: PROGRAMS, conditions, parts: Vec::new(), fresh: &str::to_owned };
        Self {
            walk,
            map: Map::default(),
            template,
            languages: &[Language::Python, Language::Cpp, Language::Java],
        }
    }

    fn set(&mut self, name: &'static str, value: i32) {
        self.template.parts.push((name, value.to_string()));
    }

    fn set_moves(&mut self, moves: &[Move], total_weight: u128) {
        self.set("moves", moves.len() as i32);
        self.template.parts.extend([
            ("row offsets", joined(moves, ", ", &|own| own.drow.to_string())),
            ("column offsets", joined(moves, ", ", &|own| own.dcol.to_string())),
            ("weights", joined(moves, ", ", &|own| number(own.weight))),
            ("total weight", number(total_weight)),
        ]);
    }

    /// The self-avoiding robot's depth-first search. It reads four odds that add up to `total`.
    fn search(&mut self, total: u128, steps: u32) {
        self.template.conditions.extend(["search", "rows"]);
        self.set_moves(&CROSS.map(|(drow, dcol)| Move { drow, dcol, weight: 1 }), total);
        self.set("side", 2 * steps.max(ROBOT_LIMIT) as i32 + 1);
    }

    /// The DP of any walk without memory, which keeps two layers.
    fn layers(&mut self, scene: &Scene) {
        let Walk { board, start, moves, edge } = self.walk;
        let (area, mut moves) = (board.area(), moves.clone());
        let [open_cells, walls, pits, goals] = self.map.counts;
        // The robot's square and the snail's well have room for every move, and need no map.
        let is_any_board = scene.table_shape() == TableShape::Board;
        let (leaves, is_forward) =
            (is_any_board && *edge != Edge::Wrap, scene.view() == View::Forward);
        let counts_paths = scene.ask() == Ask::Paths;
        let starts = if *start == Start::All { open_cells } else { 1 };
        let digits =
            f64::from(scene.steps()) * (moves.len() as f64).log10() + f64::from(starts).log10();
        let conditions = [
            ("layers", true),
            ("rows", area.rows > 1 || moves.iter().any(|own| own.drow != 0)),
            ("weights", !counts_paths && moves.iter().any(|own| own.weight != 1)),
            ("start", *start != Start::All),
            ("map", is_any_board && walls + pits + goals > 0),
            ("walls", walls > 0),
            ("pits", pits > 0),
            ("goals", goals > 0),
            ("leaves", leaves),
            ("blocks", leaves || walls > 0),
            ("holds", matches!(edge, Edge::Stay | Edge::Wrap)),
            ("sums", if is_forward { scene.ask() != Ask::Moves } else { *start == Start::All }),
            ("long", counts_paths && digits > PRINTED_DIGITS),
        ];
        for (name, holds) in conditions {
            self.template.conditions.extend(holds.then_some(name));
        }
        if counts_paths && digits > EXACT_DIGITS {
            self.languages = &[Language::Python];
        }
        if *edge == Edge::Wrap {
            // Adding the board's size once then makes every index positive.
            for own in &mut moves {
                (own.drow, own.dcol) = (own.drow % area.rows, own.dcol % area.cols);
            }
        }
        self.set_moves(&moves, self.walk.total_weight());
        self.set("rows", area.rows);
        self.set("columns", area.cols);
        self.set("steps", scene.steps() as i32);
        self.set("open cells", open_cells);
        if let Start::At(start) = start {
            self.set("start row", start.row);
            self.set("start column", start.col);
        }
    }

    fn listings(&mut self, judge: Option<&'static str>, input: Option<String>) -> Vec<Listing> {
        let (reads, mut all) = (input.is_some(), Vec::new());
        self.template.conditions.extend(reads.then_some("reads"));
        let whole = if self.template.conditions.contains(&"method") { "method" } else { "script" };
        for &language in self.languages {
            self.template.conditions.push(language.word());
            let mut listing = Listing::new(language, self.template.section(whole), reads);
            self.template.conditions.pop();
            listing.lines =
                self.map.put_into(blocks::arranged(listing.lines, language != Language::Python));
            all.push(Listing { judge, input: input.clone(), ..listing });
        }
        all
    }
}

fn joined<T>(items: &[T], separator: &str, text: &dyn Fn(&T) -> String) -> String {
    Vec::from_iter(items.iter().map(text)).join(separator)
}

/// It is written as a `double` if it may be too long for an `int`.
fn number(whole: u128) -> String {
    whole.to_string() + if whole > 1_000_000_000 { ".0" } else { "" }
}
