//! A model's table against its layer.
//!
//! A printout does not say how it is indexed, so each `reading` of it is tried, and the one with the
//! fewest wrong values counts. A dict and our own CSV name their states.

mod reading;
mod searched;

use reading::{Keying, Reading, Twist};
use searched::Searched;

use super::{
    Cause, Check, MOST_MISSES, Miss,
    lines::Lines,
    parse_error::ParseError,
    printout::most_numbers,
    records::Records,
    rounding::{RELATIVE, restore_zeros},
    table::Table,
    truth::{Truth, as_float},
};
use crate::{
    Cell, Result, Run, ValueKind, View,
    bugs::{Finding, Sentence, misreading::Misreading},
    explain::StateGraph,
    graph::State,
    numeral::Numeral,
    work::spend,
};

/// Other scenes are solved, to find a cause, only for a graph of at most so many nodes and transitions.
const SOLVED_AGAIN: u64 = 500_000;
/// Where terms of both signs cancel, floats leave up to this share of the layer's largest value.
const CANCELLED: f64 = 1e-12;

/// The readings of one text.
struct Printout {
    rows: i32,
    cols: i32,
    plain: Vec<Reading>,
    /// What it is read from, unless it is records.
    table: Option<Table>,
}

pub(super) async fn compare(run: &Run, step: u32, text: &str) -> Result<Check> {
    let (states, scene) = (StateGraph::of(run).await?, run.scene());
    let quoted = |error: ParseError| error.quoting(text);
    let most = most_numbers(scene).max(4 * states.graph.states.len());
    let records = match Records::of_csv(text, scene, step).map_err(quoted)? {
        None => Records::of_dicts(text, most).map_err(quoted)?.and_then(|mut dicts| dicts.pop()),
        records => records,
    };
    if let Some(records) = records {
        let plain = Reading::of_records(&records, states.variables(0).len(), step);
        let rows = records.numerals.len().max(1) as i32;
        return judge(&states, step, Printout { rows, cols: 1, plain, table: None }).await;
    }
    let lines = Lines::read(text, most).map_err(quoted)?;
    let of_table = async |board| {
        // Of several tables, it is the one that is titled with the step, or else the last.
        let mut tables = Table::all_in(&lines, board).map_err(quoted)?;
        let at = tables.iter().position(|own| own.label == Some(step)).unwrap_or(tables.len() - 1);
        let mut table = tables.swap_remove(at);
        restore_zeros(&mut table.numerals);
        let plain = Reading::all(&states, step, &table, Twist::None).await;
        let (rows, cols) = (table.rows, table.cols);
        judge(&states, step, Printout { rows, cols, plain, table: Some(table) }).await
    };
    let whole = of_table(None).await;
    if whole.as_ref().is_ok_and(Check::agrees) {
        return whole;
    }
    // A model's values may well count up, so numbered rows and columns are only the second guess.
    match of_table(Some(scene.walk().board.area())).await {
        Ok(numbered) if numbered.agrees() || whole.is_err() => Ok(numbered),
        _ => whole,
    }
}

async fn judge(states: &StateGraph<'_>, step: u32, printout: Printout) -> Result<Check> {
    let mut first = None;
    for truth in Truth::candidates(states.run, printout.plain.iter().flat_map(Reading::numerals)) {
        let check = judge_as(truth, states, step, &printout).await?;
        if check.agrees() {
            return Ok(check);
        }
        first.get_or_insert(check);
    }
    Ok(first.expect("there is a truth to try"))
}

async fn judge_as(
    truth: Truth,
    states: &StateGraph<'_>,
    step: u32,
    printout: &Printout,
) -> Result<Check> {
    let mut best: Option<Comparison> = None;
    for reading in &printout.plain {
        let found = Comparison::of(truth, states, step, reading, &|value, _| value).await?;
        if found.fits() && best.as_ref().is_none_or(|best| found.wrong < best.wrong) {
            best = Some(found);
        }
    }
    let fits = best.is_some();
    let Comparison { wrong, misses, labels, checked, .. } = best.unwrap_or_default();
    let found =
        if fits && wrong == 0 { None } else { diagnose(truth, states, step, printout).await };
    Ok(Check {
        rows: printout.rows,
        cols: printout.cols,
        residues: truth != Truth::Real,
        checked,
        wrong,
        misses,
        labels,
        ..Check::new(step, found.or_else(|| (!fits).then(|| lacks_states(states))))
    })
}

fn lacks_states(states: &StateGraph<'_>) -> Finding {
    let names =
        states.run.scene().model().map_or(String::new(), |model| model.variables().join(", "));
    let advice = Sentence::new(
        format!("The table lacks states that this step has. Print one layer, indexed by {names}."),
        format!(
            "표에 이 단계의 상태가 빠져 있어요. {names} 값을 인덱스로 해서 한 층을 출력해 주세요."
        ),
    );
    Finding { advice, ..Cause::Size.into() }
}

/// The first of the usual bugs that gives the table.
async fn diagnose(
    truth: Truth,
    states: &StateGraph<'_>,
    step: u32,
    printout: &Printout,
) -> Option<Finding> {
    let (run, scene) = (states.run, states.run.scene());
    let shows = async |states: &StateGraph<'_>, step, readings: &[Reading], change: Change<'_>| {
        for reading in readings {
            let found = Comparison::of(truth, states, step, reading, change).await;
            if found.is_ok_and(|found| found.fits() && found.wrong == 0) {
                return true;
            }
        }
        false
    };
    if printout.plain.iter().flat_map(Reading::numerals).all(|own| own.value == 0.0) {
        return (!printout.plain.is_empty()).then(|| Cause::Zeros.into());
    }
    let unchanged = |value, _| value;
    let truncated = |value, printed| f64::from(printed == 1.0 && value > 1.0 - RELATIVE);
    let is_divided = step > 0 && truth == Truth::Real && run.layer_kind() == ValueKind::Chance;
    if is_divided && shows(states, step, &printout.plain, &truncated).await {
        return Some(Cause::IntegerDivision.into());
    }
    if let Some(table) = &printout.table {
        for twist in [Twist::Transposed, Twist::Shifted(1), Twist::Shifted(-1)] {
            if shows(states, step, &Reading::all(states, step, table, twist).await, &unchanged)
                .await
            {
                let is_transposed = twist == Twist::Transposed;
                return Some(if is_transposed { Cause::Transposed } else { Cause::Shifted }.into());
            }
        }
    }
    let entries: usize = printout.plain.iter().map(Reading::len).sum();
    let tries_all_steps = states.affords_all_layers()
        && entries as u64 * u64::from(scene.steps()) <= 20 * SOLVED_AGAIN;
    for misreading in Misreading::candidates(scene, step) {
        let other_step = if let Misreading::Step(other) = misreading { other } else { step };
        let is_shown = if misreading.is_within(scene) {
            (tries_all_steps || other_step.abs_diff(step) == 1)
                && shows(states, other_step, &printout.plain, &unchanged).await
        } else {
            if states.size() > SOLVED_AGAIN {
                continue;
            }
            let Some(other) = misreading.scene(scene).map(Run::new) else { continue };
            let Ok(states) = StateGraph::of(&other).await else { continue };
            let Ok(step) = misreading.step(scene, step, &other).await else { continue };
            shows(&states, step, &printout.plain, &unchanged).await
        };
        if is_shown {
            return Some(misreading.finding(scene));
        }
    }
    None
}

/// What a bug makes of a true value, given what was printed for it.
type Change<'a> = &'a dyn Fn(f64, f64) -> f64;

/// One reading against one layer.
#[derive(Default)]
struct Comparison {
    wrong: u32,
    misses: Vec<Miss>,
    labels: Vec<String>,
    /// How many of the layer's values the table has.
    checked: u32,
    /// Whether that is any, or the layer is all zeros.
    has_values: bool,
    /// Whether it lacks one that is not 0.
    is_short: bool,
}

impl Comparison {
    /// A forward table must have 0 wherever the layer has no state. A backward one may have anything
    /// there: a learner's loop fills in states that no walk reaches, and a memo leaves them empty.
    async fn of(
        truth: Truth,
        states: &StateGraph<'_>,
        step: u32,
        reading: &Reading,
        change: Change<'_>,
    ) -> Result<Self> {
        let (run, scene) = (states.run, states.run.scene());
        let layer = truth.layer(run, step).await?;
        let sizes = layer.chances().map(f64::abs).filter(|size| size.is_finite());
        let noise = match layer.kind {
            ValueKind::Number => CANCELLED * sizes.fold(0.0, f64::max),
            _ => 0.0,
        };
        spend(10 * layer.area.size()).await;
        let holds = |value: f64, numeral: &Numeral| {
            let value = change(value, numeral.value);
            truth.is_printed_as(value, numeral) || (value - numeral.value).abs() <= noise
        };

        let (mut result, mut seen) = (Self::default(), vec![false; reading.len()]);
        let mut misses = Vec::new();
        let mut miss = |at: usize, cell, truth, state| {
            result.wrong += 1;
            if misses.len() < MOST_MISSES {
                misses.push((at, Miss::new(cell, reading.numeral(at), truth, state)));
            }
        };
        let (mut checked, mut is_short) = (0, false);
        let searched = Searched::of(states, step).await;
        let mut visit = |key: &State, cell, truth: f64, state| {
            let may_be_hole =
                searched.as_ref().is_some_and(|own| !own.has(layer.area, cell, state));
            match reading.find(key) {
                Some(at) if may_be_hole && reading.numeral(at).is_unset() => seen[at] = true,
                Some(at) => {
                    (seen[at], checked) = (true, checked + 1);
                    if !holds(truth, reading.numeral(at)) {
                        miss(at, cell, truth, state);
                    }
                }
                None => is_short |= truth.abs() > noise && !may_be_hole,
            }
        };
        if reading.keying == Keying::Axes {
            for cell in layer.area.cells() {
                if layer.value(cell).is_some() {
                    visit(&reading::key_of_cell(scene, cell), cell, layer.chance(cell), None);
                    spend(150).await;
                }
                spend(5).await;
            }
        } else {
            let entries = states.solver.entries(scene.view(), run.moment(step).await?).await?;
            let residues = match truth {
                Truth::Real => None,
                Truth::Residues { .. } => Some(run.residue_states(step).await?),
            };
            let in_order =
                Vec::from_iter(residues.iter().flat_map(|own| own.states.chunks(own.width)));
            let residue = |state| residues.as_ref()?.values[in_order.binary_search(&state).ok()?];
            for at in 0..entries.len() {
                let (node, value) = entries.get(at);
                let (key, state) =
                    (reading::key(states.variables(node)), states.graph.state_of(node));
                let value = match truth {
                    Truth::Real => *value,
                    Truth::Residues { .. } => as_float(residue(states.variables(node))),
                };
                visit(&key, states.cell(node), value.to_f64(), Some(state));
                spend(150).await;
            }
        }
        for at in (0..seen.len()).filter(|&at| !seen[at] && scene.view() == View::Forward) {
            if !holds(0.0, reading.numeral(at)) {
                miss(at, reading.cell(scene, at).unwrap_or(Cell::new(-1, -1)), 0.0, None);
            }
            spend(20).await;
        }

        misses.sort_by_key(|&(at, _)| at);
        for (at, mut miss) in misses {
            if reading.keying == Keying::States || !layer.area.contains(miss.cell) {
                miss.label = Some(result.labels.len() as u32);
                result.labels.push(reading.label(scene, at));
            }
            result.misses.push(miss);
        }
        // A forward layer from which every walk has been lost is all zeros, whatever the table's size.
        let has_values = checked > 0 || scene.view() == View::Forward;
        Ok(Self { checked, has_values, is_short, ..result })
    }

    fn fits(&self) -> bool {
        self.has_values && !self.is_short
    }
}
