//! Questions on the next layer of a graph.

use super::{MOST_LISTED, StateGraph, ways::Ways};
use crate::{
    Result, Run, View,
    explain::{
        Basis, Quiz, Recurrence, Terms,
        margin::LABEL_DIGITS,
        quiz::{Leaks, change_of},
    },
    layer::LEAST_TERM,
    work::spend,
};

/// How many cells are tried, at random, in search of one that makes a good question.
const TRIES: usize = 8;

pub(in crate::explain) async fn set(run: &Run, step: u32, seed: u64) -> Result<Quiz> {
    let (next, states) = (run.layer(step.saturating_add(1)).await?, StateGraph::of(run).await?);
    let cells = states.layout.roles.iter().filter(|role| role.has_states).count();
    let mut quiz = Quiz { cells_are_states: cells == states.graph.states.len(), ..Quiz::default() };
    // The limit does not follow from the step before it.
    if run.scene().is_limit(next.step) {
        return Ok(quiz);
    }
    if run.scene().view() == View::Forward && (run.has_goals() || run.can_lose()) {
        let change = change_of(run, next.tally).0;
        Leaks { terms: quiz.leaks, more: quiz.more, .. } = leaks(run, step).await?;
        // What the board does not show must be listed whole.
        let can_be_done = quiz.cells_are_states || quiz.more == 0;
        quiz.change = (change.is_finite() && can_be_done).then_some(change);
    }
    let mut candidates = Vec::new();
    for (at, cell) in next.area.cells().enumerate() {
        let is_worked_out = run.scene().view() == View::Forward || states.layout.roles[at].goes_on;
        candidates.extend((is_worked_out && next.chance(cell).is_normal()).then_some(cell));
        spend(30).await;
    }
    let mut random = fastrand::Rng::with_seed(seed);
    for _ in 0..TRIES.min(candidates.len()) {
        let cell = candidates.swap_remove(random.u32(..candidates.len() as u32) as usize);
        let why = Recurrence::explain(run, next.step, cell, Terms::Pull).await?;
        let terms = why.terms.iter().filter(|term| term.value.chance != 0.0).count();
        // A sum that is not listed whole cannot be done by hand.
        if why.basis == Basis::Terms && why.more == 0 {
            quiz.cell = Some((cell, why));
            if (2..=4).contains(&terms) {
                break;
            }
        }
    }
    Ok(quiz)
}

/// The terms of what arrives or is lost on the move after a step.
pub(in crate::explain) async fn leaks(run: &Run, step: u32) -> Result<Leaks> {
    let states = StateGraph::of(run).await?;
    let (graph, weights, has_goals) = (states.graph, &states.solver.weights, run.has_goals());
    let (layer, mut leaks, mut listed) =
        (states.solver.forward(step).await?, Leaks::default(), Vec::new());
    let turn = states.turn_after(step).await?;
    for (&node, value) in layer.nodes.iter().zip(&layer.values) {
        let arriving =
            states.transitions(&turn, node).filter(|&at| graph.is_done(graph.targets[at]));
        let weight = match has_goals {
            true => arriving.map(|at| weights.transitions[at].to_f64().max(LEAST_TERM)).sum(),
            false => states.lost(&turn, node),
        };
        spend(30 + 5 * states.transitions(&turn, node).len()).await;
        if weight > 0.0 {
            leaks.margin.allow(value.to_f64(), weight, LABEL_DIGITS);
            if listed.len() < MOST_LISTED {
                listed.push(node)
            } else {
                leaks.more += 1
            }
            spend(500).await;
        }
    }
    listed.sort_by_key(|&node| states.variables(node));
    let mut ways = Ways::new(&states);
    let counts = |to: Option<u32>| to.map_or(!has_goals, |state| graph.done[state as usize]);
    for (&node, amount) in listed.iter().zip(states.amounts(Some(step), &listed).await?) {
        let way = ways.one(states.move_of(&turn, node), &counts).await?;
        leaks.terms.push(states.term(node, &amount, &way.weight, &ways));
    }
    Ok(leaks)
}
