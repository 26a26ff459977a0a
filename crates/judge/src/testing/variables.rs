//! Finding a program's own table among its variables, whatever the order of its indices.

use heatwalk_base::{Result, work::spend};
use heatwalk_process::{Area, Cell, Layer, Run, Scene, View};

use crate::{
    check::Check,
    judge::{Case, Judge, case::TypedCase},
};

/// The most cells × steps of a case whose table is looked for.
const MOST_CELLS: usize = 5_000;

/// Nested lists, a dict or a cache, as its numbers and their indices.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Deserialize, tsify::Tsify))]
pub struct Variable {
    /// As the program calls it.
    pub name: String,
    /// Each number after its indices. All have equally many. Zeros may be left out, unless there is nothing else.
    pub entries: Vec<Vec<f64>>,
}

/// A variable that holds the DP.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct FoundTable {
    /// The variable's name.
    pub name: String,
    /// Its layers in the board's own order, as [`Check`] reads them.
    pub text: String,
    /// The scene whose layers they should be, with the step and the cell where they first go wrong.
    pub keys: Case,
    /// Whether no value is wrong.
    pub agrees: bool,
}

/// How a variable's indices may stand for a step and a cell.
#[derive(Clone, Copy)]
struct Layout {
    view: View,
    /// Which index is the step. With none, the variable is the last layer.
    step_at: Option<usize>,
    /// Whether that index counts down to the last step.
    counts_down: bool,
    /// Whether a board is indexed by the column first, or a well by the metres that are left.
    is_flipped: bool,
    /// The index of the first row and column.
    margin: i32,
    /// Whether it holds a knight's paths, which are divided only at the end.
    has_counts: bool,
}

impl Layout {
    /// The plainer first.
    fn all(indices: usize, is_well: bool) -> Vec<Self> {
        let axes = if is_well { 1 } else { 2 };
        let places = match indices.checked_sub(axes) {
            Some(0) => vec![None],
            Some(1) => Vec::from_iter((0..indices).map(Some)),
            _ => Vec::new(),
        };
        let mut all = Vec::new();
        for (step_at, margin) in places
            .into_iter()
            .flat_map(|at| (0..if is_well { 1 } else { 3 }).map(move |margin| (at, margin)))
        {
            for bits in 0..if is_well { 8 } else { 16 } {
                let [is_backward, counts_down, is_flipped, has_counts] =
                    [1, 2, 4, 8].map(|bit| bits & bit != 0);
                let view = if is_backward { View::Backward } else { View::Forward };
                all.push(Self { view, step_at, counts_down, is_flipped, margin, has_counts });
            }
        }
        all
    }

    /// Each entry's step, cell and value.
    fn place(self, variable: &Variable, case: TypedCase) -> impl Iterator<Item = (u32, Cell, f64)> {
        let (extent, steps) = case.extent();
        variable.entries.iter().filter_map(move |entry| {
            let (&value, key) = entry.split_last()?;
            let step = self.step_at.map_or(Some(steps as f64), |at| key.get(at).copied())?;
            let step =
                if self.counts_down && self.step_at.is_some() { steps as f64 - step } else { step };
            let mut rest = (0..key.len())
                .filter(|&at| Some(at) != self.step_at)
                .map(|at| (key[at].clamp(-1e6, 1e6) as i32) - self.margin);
            let cell = match (rest.next()?, rest.next()) {
                (left, None) if self.is_flipped => Cell::new(0, extent as i32 - left),
                (height, None) => Cell::new(0, height),
                (col, Some(row)) if self.is_flipped => Cell::new(row, col),
                (row, Some(col)) => Cell::new(row, col),
            };
            (0.0..=steps as f64).contains(&step).then_some((step as u32, cell, value))
        })
    }

    /// How well the variable suits the true layers when it is read like this. Below 1 it is no such table.
    fn score(
        self,
        variable: &Variable,
        case: TypedCase,
        layers: &[Layer],
        start: Cell,
        printed: Option<f64>,
    ) -> i32 {
        let (steps, mut score, mut answer) = (case.extent().1, 0, 0.0);
        let depth = if let TypedCase::Snail { depth, .. } = case { depth as i32 } else { 0 };
        // Zeros alone show no layout. They are the table if they cover the board, and the answer is 0.
        if variable.entries.iter().all(|entry| entry.last() == Some(&0.0)) {
            let area = case.extent().0.pow(2) as usize;
            return i32::from(depth == 0 && printed == Some(0.0) && variable.entries.len() >= area);
        }
        let is_close = |one: f64, other: f64| (one - other).abs() <= 1e-6 * other;
        for (step, cell, value) in
            self.place(variable, case).filter(|entry| entry.2 != 0.0 && entry.2 != -1.0)
        {
            let (layer, chance) = (
                &layers[step as usize],
                if self.has_counts { value / 8f64.powi(step as i32) } else { value },
            );
            let is_answer =
                if self.view == View::Forward { cell.col >= depth } else { cell == start };
            answer += if step == steps && is_answer { chance } else { 0.0 };
            score += match layer.chance(cell) {
                _ if value < 0.0 => -5,
                _ if depth > 0 && cell.col >= depth => 0,
                0.0 => -1,
                truth if is_close(chance, truth) => {
                    if truth == 1.0 {
                        1
                    } else {
                        3
                    }
                }
                _ => i32::from(value.fract() != 0.0),
            };
        }
        // The table that the program's answer is read from is its own, however wrong it is.
        let gives_the_answer =
            printed.is_some_and(|printed| printed != 0.0 && (answer - printed).abs() < 1e-5);
        score + if gives_the_answer { 2 + variable.entries.len().min(30) as i32 } else { 0 }
    }
}

/// Looks among the variables that a program has left after an input, where it printed `output`.
pub async fn find_table(
    judge: Judge,
    input: &str,
    output: &str,
    variables: &[Variable],
) -> Result<Option<FoundTable>> {
    let case = judge.cases(input.trim().lines().last().unwrap_or(input))?[0];
    let (scene, steps) = (case.scene()?, case.extent().1);
    let (Some(start), area) = (scene.layout().start, scene.layout().area) else {
        return Ok(None);
    };
    // The robot's search has no table.
    if scene.has_memory() || area.size() * (steps as usize + 1) > MOST_CELLS {
        return Ok(None);
    }
    let printed = output.split_whitespace().last().and_then(|word| word.parse().ok());
    let mut best: Option<(i32, &Variable, Layout)> = None;
    for view in [View::Forward, View::Backward] {
        let (run, mut layers) = (Run::new(scene.with_view(view)?), Vec::new());
        for step in 0..=steps {
            layers.push(run.layer(step).await?);
        }
        for variable in variables {
            let indices = variable.entries.first().map_or(0, |entry| entry.len().saturating_sub(1));
            for layout in Layout::all(indices, scene.depth().is_some())
                .into_iter()
                .filter(|own| own.view == view)
            {
                let score = layout.score(variable, case, &layers, start, printed);
                if score > best.map_or(0, |best| best.0) {
                    best = Some((score, variable, layout));
                }
                spend(40 * variable.entries.len()).await;
            }
        }
    }
    let Some((_, variable, layout)) = best else { return Ok(None) };
    let mut keys = case.keys();
    keys.extend((layout.view == View::Backward).then(|| ("view", "backward".to_owned())));
    keys.extend(layout.has_counts.then(|| ("ask", "paths".to_owned())));
    let run = Run::new(Scene::parse(keys.clone(), None)?);
    let text = written(variable, layout, case, area);
    let check = Check::of(&run, steps, &text).await?;
    keys.push(("step", check.step.to_string()));
    if let Some(miss) = check.misses.iter().find(|miss| area.contains(miss.cell)) {
        let (first, second) = scene.layout().name(miss.cell);
        keys.push(("cell", format!("{first},{second}")));
    }
    Ok(Some(FoundTable { name: variable.name.clone(), text, keys, agrees: check.agrees() }))
}

/// Each layer under its step. A well's stops below the rim, where right programs differ.
fn written(variable: &Variable, layout: Layout, case: TypedCase, mut area: Area) -> String {
    if let TypedCase::Snail { depth, .. } = case {
        area.cols = depth as i32;
    }
    let missing = if layout.view == View::Forward { "0" } else { "None" };
    let first = if layout.step_at.is_some() { 0 } else { case.extent().1 };
    let mut layers =
        vec![vec![missing.to_owned(); area.size()]; (case.extent().1 - first) as usize + 1];
    for (step, cell, value) in layout.place(variable, case).filter(|entry| area.contains(entry.1)) {
        layers[(step - first) as usize][area.index(cell)] = heatwalk_explain::export::float(value);
    }
    let mut text = String::new();
    for (step, layer) in (first..).zip(layers) {
        text += &format!("step {step}\n");
        for row in layer.chunks(area.cols as usize) {
            text += &format!("[{}]\n", row.join(", "));
        }
    }
    text
}
