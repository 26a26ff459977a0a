//! A walk on a grid as the rules of a graph. Its state is its row and its column.

use std::rc::Rc;

use heatwalk_base::{
    Result,
    number::{Rational, WideFloat},
};
use heatwalk_process::{Ask, Cell, GridWalk, Ground, Process, View, Way};

use super::{Call, Outcome, Rules, Scoring, Status};

pub(super) struct GridRules {
    grid: Rc<GridWalk>,
    view: View,
    variables: [String; 2],
    call: Call,
    cell: Cell,
    /// The ways of the move under way, each with its whole weight.
    ways: Vec<Way>,
    weights: Vec<u128>,
    /// The place of the next outcome, among the ways or the board's cells.
    at: usize,
    /// The last outcome's chance is `weight / total`.
    weight: u128,
    total: u128,
    amount: bool,
}

impl GridRules {
    pub fn new(grid: Rc<GridWalk>, view: View) -> Self {
        let variables = ["row", "col"].map(String::from);
        Self {
            grid,
            view,
            variables,
            call: Call::Start,
            cell: Cell::default(),
            ways: Vec::new(),
            weights: Vec::new(),
            at: 0,
            weight: 1,
            total: 1,
            amount: false,
        }
    }

    /// The next cell that starts a walk or, for the backward view, that has a value at all.
    fn next_start(&mut self) -> Option<Cell> {
        let (walk, view) = (&self.grid.walk, self.view);
        let area = walk.extent(view, 0);
        let belongs = |cell| {
            walk.starts_on(cell) || view == View::Backward && walk.board.at(cell) != Ground::Wall
        };
        let found = (self.at..area.size()).find(|&at| belongs(area.cell(at)))?;
        (self.at, self.weight) = (found, walk.starts_on(area.cell(found)).into());
        Some(area.cell(found))
    }
}

impl Rules for GridRules {
    fn variables(&self) -> &[String] {
        &self.variables
    }

    fn reads_time(&self) -> bool {
        false
    }

    fn has_decisions(&self) -> bool {
        false
    }

    fn has_done(&self) -> bool {
        self.grid.walk.board.has_goals()
    }

    fn scoring(&self, _ask: Ask) -> Scoring {
        if self.has_done() { Scoring::Done } else { Scoring::One }
    }

    fn begin(&mut self, call: Call, state: &[i64]) {
        if let &[row, col] = state {
            self.cell = Cell::new(row as i32, col as i32);
        }
        (self.call, self.at, self.weight, self.amount) = (call, 0, 1, false);
        self.total = match call {
            Call::Start => self.grid.walk.starts() as u128,
            Call::Move { .. } => {
                self.grid.ways(self.grid.walk.board.area().state(self.cell), 0, &mut self.ways);
                self.weights.clear();
                self.weights.extend(self.grid.weights(&self.ways).filter(|&weight| weight > 0));
                self.ways.retain(|way| way.weight > 0.0);
                self.weights.iter().sum()
            }
            Call::Done | Call::Score | Call::Place | Call::Label | Call::Ground => 1,
        };
    }

    fn next(&mut self, outcome: &mut Outcome) -> Result<Status> {
        let found = match self.call {
            Call::Start => self.next_start().map(|cell| (cell, false)),
            Call::Move { .. } => self.ways.get(self.at).map(|way| {
                self.weight = self.weights[self.at];
                (
                    self.grid.walk.board.area().cell_of(way.to.unwrap_or_default()),
                    way.fate.is_lost(),
                )
            }),
            Call::Done | Call::Score | Call::Place | Call::Label | Call::Ground => {
                self.amount = self.grid.walk.board.at(self.cell) == Ground::Goal;
                (self.at == 0).then_some((self.cell, false))
            }
        };
        let Some((Cell { row, col }, lost)) = found else { return Ok(Status::Finished) };
        self.at += 1;
        let (chance, amount) =
            (self.weight as f64 / self.total as f64, WideFloat::new(u8::from(self.amount).into()));
        *outcome = Outcome { lost, chance, amount, ..Outcome::certain(&[row.into(), col.into()]) };
        Ok(Status::Outcome)
    }

    fn exact_chance(&self) -> Rational {
        Rational::new(self.weight.into(), self.total.into())
    }

    fn small_chance(&self) -> Option<(i64, i64)> {
        self.weight.try_into().ok().zip(self.total.try_into().ok())
    }

    fn exact_amount(&self) -> Rational {
        Rational::from_integer(u8::from(self.amount).into())
    }

    fn operations(&self) -> usize {
        4 * self.ways.len()
    }
}
