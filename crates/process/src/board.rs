use std::ops::Range;

/// A place, counted from 0 with row 0 at the top. It may lie off the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Cell {
    /// Rows below the top one.
    pub row: i32,
    /// Columns right of the first.
    pub col: i32,
}

impl Cell {
    /// The cell at `row`, `col`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }
}

/// A rectangle of cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Area {
    /// Its first row.
    pub top: i32,
    /// Its first column.
    pub left: i32,
    /// Its height.
    pub rows: i32,
    /// Its width.
    pub cols: i32,
}

impl Area {
    /// The rectangle with these opposite corners, both included.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            top: a.row.min(b.row),
            left: a.col.min(b.col),
            rows: (a.row - b.row).abs() + 1,
            cols: (a.col - b.col).abs() + 1,
        }
    }

    /// The least rectangle that holds it and a cell.
    pub fn including(self, Cell { row, col }: Cell) -> Self {
        let last = Cell::new(row.max(self.top + self.rows - 1), col.max(self.left + self.cols - 1));
        Self::between(Cell::new(row.min(self.top), col.min(self.left)), last)
    }

    /// The cells that lie in both. It may be empty.
    pub fn within(self, other: Self) -> Self {
        let (top, left) = (self.top.max(other.top), self.left.max(other.left));
        let rows = (self.top + self.rows).min(other.top + other.rows) - top;
        let cols = (self.left + self.cols).min(other.left + other.cols) - left;
        if rows > 0 && cols > 0 {
            Self { top, left, rows, cols }
        } else {
            Self { top, left, rows: 0, cols: 0 }
        }
    }

    /// How many cells it holds.
    pub fn size(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Its rows.
    pub fn row_range(self) -> Range<i32> {
        self.top..self.top + self.rows
    }

    /// Its columns.
    pub fn col_range(self) -> Range<i32> {
        self.left..self.left + self.cols
    }

    /// Whether the cell lies in it.
    pub fn contains(self, cell: Cell) -> bool {
        self.row_range().contains(&cell.row) && self.col_range().contains(&cell.col)
    }

    /// The row-major position of a cell that lies in it.
    pub fn index(self, cell: Cell) -> usize {
        ((cell.row - self.top) * self.cols + cell.col - self.left) as usize
    }

    /// The cell at a row-major position.
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(self.top + index as i32 / self.cols, self.left + index as i32 % self.cols)
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.size()).map(move |index| self.cell(index))
    }

    /// The cell in it that is nearest to the given one.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(
            cell.row.min(self.top + self.rows - 1).max(self.top),
            cell.col.min(self.left + self.cols - 1).max(self.left),
        )
    }
}

/// What a cell does to a walk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Ground {
    /// Nothing.
    Open,
    /// It cannot be landed on.
    Wall,
    /// Ending a move on it loses.
    Pit,
    /// It keeps what reaches it.
    Goal,
}

/// The cells that a walk moves on.
#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    area: Area,
    ground: Vec<Ground>,
    has_goals: bool,
}

impl Board {
    pub(crate) fn open(rows: i32, cols: i32) -> Self {
        let area = Area { top: 0, left: 0, rows, cols };
        Self { area, ground: vec![Ground::Open; area.size()], has_goals: false }
    }

    /// Sets a part of the board to `ground`. Fails with the first cell there that is of another
    /// kind, and not open.
    pub(crate) fn fill(&mut self, part: Area, ground: Ground) -> Result<(), Cell> {
        for row in part.row_range() {
            let first = self.area.index(Cell::new(row, part.left));
            let cells = &mut self.ground[first..][..part.cols as usize];
            if let Some(at) = cells.iter().position(|&g| g != Ground::Open && g != ground) {
                return Err(self.area.cell(first + at));
            }
            cells.fill(ground);
        }
        self.has_goals |= ground == Ground::Goal;
        Ok(())
    }

    /// An open board with one part of another kind.
    pub(crate) fn with(mut self, part: Area, ground: Ground) -> Self {
        let filled = self.fill(part, ground);
        debug_assert!(filled.is_ok());
        self
    }

    /// All of the board.
    pub fn area(&self) -> Area {
        self.area
    }

    /// The kind of a cell. What is off the board acts as a wall.
    pub fn at(&self, cell: Cell) -> Ground {
        if self.area.contains(cell) { self.ground[self.area.index(cell)] } else { Ground::Wall }
    }

    /// The kind of every cell, row by row.
    pub fn ground(&self) -> &[Ground] {
        &self.ground
    }

    /// Whether success means arriving rather than surviving.
    pub fn has_goals(&self) -> bool {
        self.has_goals
    }

    /// Whether a walk that ends on this cell has succeeded.
    pub fn succeeds_on(&self, cell: Cell) -> bool {
        match self.at(cell) {
            Ground::Goal => true,
            Ground::Wall => false,
            Ground::Open | Ground::Pit => !self.has_goals,
        }
    }
}
