//! The parts of a board's check that few tables need. They are handed to it as functions, so that a page
//! that has only the plain check does not download them.

use heatwalk_base::{Result, work::Boxed};
use heatwalk_process::{Ground, Layer, Run, View};

use super::{
    comparison::Reference, diagnosis::Diagnosis, overlay::Overlay, placed::Placed, table::Table,
};
use crate::bugs::{Cause, Finding, grid::GridBug, search::SearchBug};

/// The rough nanoseconds that flawed programs may take, all together.
const MOST_WORK: u64 = 1_500_000_000;

/// Undoes another layout.
type Restore<'a> = &'a dyn Fn(&Table) -> Table;

type Suspects = for<'a> fn(&'a Diagnosis<'a>) -> Boxed<'a, Option<Finding>>;
/// Which cells of a table are holes of a memo, and another layer that it may rightly be.
type Allowances = (Vec<bool>, Option<Layer>);

pub(super) struct Thorough {
    pub allowances: for<'a> fn(&'a Reference<'a>, &'a Overlay, bool) -> Boxed<'a, Allowances>,
    /// Tries the table turned and mirrored.
    pub turns: Suspects,
    /// Tries the textbook solutions with one flaw.
    pub flawed_programs: Suspects,
}

pub(super) const THOROUGH: Thorough = Thorough {
    allowances: |right, table, is_alone| {
        Box::pin(async move {
            Ok((right.holes(table, is_alone).await?, right.climbing_on(table).await))
        })
    },
    turns: |diagnosis| Box::pin(async { Ok(diagnosis.of_a_turn().await) }),
    flawed_programs: |diagnosis| Box::pin(async { Ok(diagnosis.of_a_flawed_program().await) }),
};

impl Reference<'_> {
    /// The layer of a snail that climbs on above the rim, if the table is long enough to hold it.
    async fn climbing_on(&self, table: &Overlay) -> Option<Layer> {
        let (scene, highest) = (self.run.scene(), 2 * table.step);
        let is_out =
            scene.depth().is_some_and(|depth| depth + 1 < highest) && !scene.is_limit(table.step);
        if !is_out || scene.view() != View::Forward || table.whole.cols <= highest as i32 {
            return None;
        }
        let deeper = scene.with_steps(table.step).ok()?.with_depth(highest).ok()?;
        self.truth.layer(&Run::new(deeper), table.step).await.ok()
    }

    /// For each cell of the table's area, whether it is a hole that a right memo has. A search from
    /// the start leaves one where it never comes, and may on a goal and with no move left, where it
    /// returns at once.
    async fn holes(&self, table: &Overlay, is_alone: bool) -> Result<Vec<bool>> {
        let scene = self.run.scene();
        let has_search = scene.view() == View::Backward && !scene.is_endless();
        let forward =
            || has_search.then(|| scene.with_view(View::Forward).ok().map(Run::new)).flatten();
        let Some(search) = self.search.get_or_init(forward) else { return Ok(Vec::new()) };
        let cells = || table.area.cells();
        let is_zero = |cell| table.at(cell).value == 0.0;
        if table.step == 0
            && !is_alone
            && cells().all(|cell| is_zero(cell) || table.at(cell).is_unset())
        {
            return Ok(vec![true; table.area.size()]);
        }
        let reached = search.layer(search.scene().steps() - table.step).await?;
        let is_goal =
            |cell| search.scene().walk().is_some_and(|walk| walk.board.at(cell) == Ground::Goal);
        let is_stored = |cell| reached.chance(cell) != 0.0 && !is_goal(cell);
        // With nothing stored, holes would let a blank table pass.
        if is_alone && !cells().any(is_stored) {
            return Ok(Vec::new());
        }
        // 0 is also a value, so it marks holes only in a table that has it on all of them.
        let zero_marks =
            table.step > 0 && cells().all(|cell| is_stored(cell) || is_goal(cell) || is_zero(cell));
        let is_marked = |cell| table.at(cell).is_unset() || zero_marks && is_zero(cell);
        Ok(cells().map(|cell| !is_stored(cell) && is_marked(cell)).collect())
    }
}

impl Diagnosis<'_> {
    async fn of_a_turn(&self) -> Option<Finding> {
        let scene = self.reference.run.scene();
        let turn = |table: &Table| table.transposed().mirrored();
        // A table by the metres that are left may be longer than the well is deep.
        let by_metres_left = |table: &Table| {
            let heights = scene
                .depth()
                .map_or(usize::MAX, |depth| depth as usize + 1)
                .min(table.numerals.len());
            Table::new(table.numerals[..heights].to_vec(), heights).mirrored()
        };
        let (transposed, reversed, turned) =
            (Cause::Transposed.into(), Cause::Reversed.into(), Cause::Turned.into());
        let layouts: [(&Finding, Restore); 8] = [
            (&transposed, &Table::transposed),
            (&reversed, &|table| table.clone().mirrored()),
            (&reversed, &|table| turn(table).transposed()),
            (&reversed, &by_metres_left),
            (&turned, &turn),
            (&turned, &|table| turn(&turn(table))),
            (&turned, &|table| table.clone().mirrored().transposed()),
            (&turned, &|table| turn(&table.clone().mirrored())),
        ];
        'layouts: for (finding, restore) in layouts {
            for table in &self.layers {
                let restored = Overlay::new(restore(&table.overlay()?.table), scene, table.step());
                let found = restored.compare(self.reference, self.layers.len() == 1).await.ok()?;
                if !found.agrees() {
                    continue 'layouts;
                }
            }
            return Some(finding.clone());
        }
        None
    }

    async fn of_a_flawed_program(&self) -> Option<Finding> {
        let (scene, step) = (self.reference.run.scene(), self.layers[0].step());
        for bug in SearchBug::all(scene) {
            if self
                .is_given_by(async |step| bug.table(scene, self.reference.truth, step).await)
                .await
            {
                return Some(bug.cause().into());
            }
        }
        let has_memo = scene.view() == View::Backward && self.layers.len() == 1;
        let memos = has_memo.then(|| GridBug::memos(scene)).into_iter().flatten();
        let mut work = 0;
        for bug in GridBug::all(scene, scene.view()).into_iter().chain(memos) {
            work += bug.cost(scene, step);
            if work > MOST_WORK {
                break;
            }
            if self
                .is_given_by(async |step| bug.table(scene, self.reference.truth, step).await)
                .await
            {
                return Some(bug.finding(scene));
            }
        }
        None
    }
}
