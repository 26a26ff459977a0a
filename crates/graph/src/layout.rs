//! Lays a model's states on a board.

use std::{fmt, rc::Rc};

use heatwalk_base::{Quantity, Result, limits, number::WideFloat, work::spend};
use heatwalk_process::{Axis, CellRole, Layout, Names, Placement, Scene, StateId, View};
use num_integer::Integer;

use super::{
    Call, Graph, List, Outcome, Scoring, Solver,
    room::collected,
    rules_of, signs,
    slice::{self, holds},
    sort::sorted,
    states::States,
};

/// A board that a model draws itself has evenly spaced values, gaps included, unless that makes an axis
/// this many times as long as the list of the values that occur.
const MOST_PADDING: u64 = 4;
/// An axis this short is evenly spaced in any case.
const SHORT_AXIS: u64 = 64;
/// States that are looked at between two chances to pause.
const BATCH: usize = 4_000;

/// An axis that has all of these values. There is at least one.
async fn covering(
    variable: Option<(usize, String)>,
    values: &[i64],
    names: Option<&Rc<dyn Names>>,
    keeps_gaps: bool,
) -> Axis {
    if let Some(names) = names.filter(|names| values.iter().any(|&own| names.rank(own).1 > 0)) {
        let values = distinct(values, |value| names.rank(value)).await;
        return Axis { variable, values, left_out: Vec::new(), names: Some(names.clone()) };
    }
    let (mut least, mut most, mut stride) = (values[0], values[0], 0);
    for batch in values.chunks(BATCH) {
        for &value in batch {
            (least, most) = (least.min(value), most.max(value));
            if stride != 1 {
                stride = value.abs_diff(values[0]).gcd(&stride);
            }
        }
        spend(5 * batch.len()).await;
    }
    let stride = if variable.is_some() { stride.max(1) } else { 1 };
    let length = (most.abs_diff(least) / stride).saturating_add(1);
    let evenly = || Vec::from_iter((0..length).map(|at| least.wrapping_add_unsigned(at * stride)));
    let is_short_for = |count: usize| {
        length <= SHORT_AXIS.max(MOST_PADDING * count as u64).min(limits::DRAWN_CELLS)
    };
    let distinct = if is_short_for(values.len()) {
        let mut occurs = vec![false; length as usize];
        values.iter().for_each(|value| occurs[(value.abs_diff(least) / stride) as usize] = true);
        Vec::from_iter(
            evenly().into_iter().zip(occurs).filter_map(|(value, occurs)| occurs.then_some(value)),
        )
    } else {
        distinct(values, |value| value).await
    };
    spend(15 * values.len()).await;
    let mut even = if is_short_for(distinct.len()) { evenly() } else { Vec::new() };
    if keeps_gaps && !even.is_empty() {
        return Axis { variable, values: even, left_out: Vec::new(), names: None };
    }
    let mut occurring = distinct.iter().peekable();
    even.retain(|value| occurring.next_if_eq(&value).is_none());
    Axis { variable, values: distinct, left_out: even, names: None }
}

/// Each of some values once, in rising order.
async fn distinct<R: Ord>(values: &[i64], rank: impl Fn(i64) -> R) -> Vec<i64> {
    let seen = States::of_values(values.iter().copied()).await;
    let value = |number: u32| seen.value(number, 0);
    let order = sorted(seen.len(), &|a, b| rank(value(a)) < rank(value(b))).await;
    Vec::from_iter(order.into_iter().map(value))
}

struct Places {
    graph: Rc<Graph>,
    /// For each state, the row-major place of its cell, and whether the view shows it there.
    cells: Vec<u32>,
    shown: Vec<bool>,
}

impl Placement for Places {
    fn count(&self) -> usize {
        self.cells.len()
    }

    fn place(&self, node: StateId) -> usize {
        self.cells[self.graph.state_of(node as u32) as usize] as usize
    }

    fn shows(&self, node: StateId) -> bool {
        self.shown[self.graph.state_of(node as u32) as usize]
    }
}

impl fmt::Debug for Places {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Places").finish_non_exhaustive()
    }
}

pub(super) async fn of_model(
    scene: &Scene,
    solver: &Solver<WideFloat>,
    names: Option<&Rc<dyn Names>>,
) -> Result<Layout> {
    let variables = scene.model().map_or(&[][..], |model| model.variables());
    let named = |variable: usize| (variable, variables[variable].clone());
    let (graph, mut drawn) = (&solver.graph, scene.drawn_variables().to_vec());
    let count = graph.states.len() as u32;
    let column = async |variable: usize| {
        collected((0..count).map(|state| graph.states.value(state, variable))).await
    };

    let has_place = drawn.is_empty();
    let mut coordinates = if has_place { places(scene, solver).await? } else { Vec::new() };
    for &variable in &drawn {
        coordinates.push(column(variable).await);
    }
    let (mut axes, has_ground) =
        (Vec::new(), scene.model().is_some_and(|model| model.has_ground()));
    for (at, values) in coordinates.iter().enumerate() {
        let (variable, names) = (drawn.get(at).copied().map(named), names.filter(|_| !has_place));
        axes.push(covering(variable, values, names, has_place || has_ground).await);
    }
    let size = |axes: &[Axis]| axes.iter().map(|axis| axis.values.len() as u64).product::<u64>();
    if size(&axes) > limits::DRAWN_CELLS && axes.len() > 1 {
        if has_place {
            return Err(Quantity::DrawnCells.over(limits::DRAWN_CELLS).at("model", &"place"));
        }
        // One variable always fits, since it has no more values than there are states.
        drawn.truncate(1);
        axes.truncate(1);
        coordinates.truncate(1);
    }

    // A simulation's `start` has no values yet, so its slice would hold no other state.
    let is_blank = names.is_some_and(|names| names.name(graph.states.get(0)[0]) == "start");
    let first = graph.states.get(u32::from(is_blank).min(count - 1));
    let mut slice = Vec::new();
    for variable in (0..variables.len()).filter(|at| !drawn.contains(at)) {
        let from_start = (!has_place).then(|| first[variable]);
        let axis = covering(Some(named(variable)), &column(variable).await, names, true).await;
        let held = slice::asked(scene, variable, &axis)?.or(from_start);
        slice.push((axis, held));
    }

    let mut places = Places { graph: graph.clone(), cells: Vec::new(), shown: Vec::new() };
    let mut roles = vec![CellRole::default(); size(&axes) as usize];
    for state in 0..count {
        let cell = axes.iter().zip(&coordinates).fold(0, |cell, (axis, values)| {
            cell * axis.values.len() + axis.position(values[state as usize]).unwrap_or(0)
        });
        let is_shown = scene.view() == View::Forward || holds(&slice, &graph.states.get(state));
        places.cells.push(cell as u32);
        places.shown.push(is_shown);
        let is_done = graph.done[state as usize];
        let scores = match graph.scoring {
            Scoring::Own => Some(solver.weights.scores.at(state as usize))
                .is_some_and(|score| score.is_finite() && !score.is_zero()),
            scoring => scoring == Scoring::One || scoring == Scoring::Done && is_done,
        };
        let role = &mut roles[cell];
        if is_shown {
            *role = CellRole {
                has_states: true,
                goes_on: role.goes_on || !is_done,
                scores: role.scores || scores,
                misses: role.misses || !scores,
            };
        }
        if (state as usize).is_multiple_of(BATCH) {
            spend(60 * BATCH.min(count as usize)).await;
        }
    }

    let mut layout = Layout::of_states(axes, Box::new(places));
    let mut starts = graph.targets[graph.starts()].iter().map(|&node| StateId::from(node));
    let first = starts.next().filter(|&first| layout.shows(first)).map(|first| layout.cell(first));
    layout.start = first.filter(|&cell| starts.all(|other| layout.cell(other) == cell));
    (layout.roles, layout.slice, layout.names) = (roles, slice, names.cloned());
    layout.signs = signs::of_model(scene, graph, &layout).await?;
    Ok(layout)
}

/// The row of every state, and the column of every state.
async fn places(scene: &Scene, solver: &Solver<WideFloat>) -> Result<Vec<Vec<i64>>> {
    let (mut rules, mut outcome, mut places) =
        (rules_of(scene), Outcome::default(), vec![Vec::new(); 2]);
    let mut operations = 0;
    for state in 0..solver.graph.states.len() as u32 {
        rules.begin(Call::Place, &solver.graph.states.get(state));
        rules.next_outcome(&mut outcome).await?;
        places[0].push(outcome.state[0]);
        places[1].push(outcome.state[1]);
        operations += rules.operations() as u64;
        Quantity::ModelOperations
            .check(operations, limits::MODEL_OPERATIONS)
            .map_err(|over| over.at("model", &"place"))?;
        spend(50 + heatwalk_process::rules::OPERATION_COST * rules.operations().min(50_000)).await;
    }
    Ok(places)
}
