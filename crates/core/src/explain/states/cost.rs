//! A model's paths against its states.

use num_bigint::BigUint;

use super::StateGraph;
use crate::{
    Ask, Result, Run,
    explain::{Cost, cost::MOST_STEPS},
    work::spend,
};

/// No further step is counted after this many transitions.
const MOST_VISITS: usize = 5_000_000;

/// A path is a list of states, under any decisions. Where the scene itself counts paths, it is one way for the draws to go.
pub(in crate::explain) async fn count(run: &Run) -> Result<Cost> {
    let states = StateGraph::of(run).await?;
    let (graph, scene) = (states.graph, run.scene());
    let last = (scene.steps() - u32::from(scene.is_endless())).min(MOST_STEPS);
    let ways = |at: usize| match scene.ask() {
        Ask::Paths => states.solver.weights.transitions[at].to_f64() as u64,
        _ => 1,
    };
    let mut cost = Cost { states: Some(graph.states.len() as u32), ..Cost::default() };
    // The paths that end on each node of a layer. None stands for the start, before it is drawn.
    let mut layer = vec![(None, BigUint::from(1u8))];
    let (mut places, mut visits) = (vec![0u32; graph.nodes()], 0);
    while cost.paths.len() <= last as usize && visits <= MOST_VISITS {
        let (mut next, mut all) = (Vec::<(Option<u32>, BigUint)>::new(), BigUint::ZERO);
        let mut add = |node: u32, paths: BigUint| {
            let place = &mut places[node as usize];
            if next.get(*place as usize).is_none_or(|entry| entry.0 != Some(node)) {
                *place = next.len() as u32;
                next.push((Some(node), BigUint::ZERO));
            }
            all += &paths;
            next[*place as usize].1 += paths;
        };
        for (from, paths) in layer {
            if let Some(node) = from.filter(|&node| graph.is_done(node)) {
                add(node, paths);
                visits += 1;
                spend(100).await;
                continue;
            }
            for at in from.map_or(graph.starts(), |node| graph.all_transitions(node)) {
                add(graph.targets[at], &paths * ways(at));
                visits += 1;
                spend(150 + paths.bits() as usize / 8).await;
            }
        }
        cost.paths.push(all.to_string());
        cost.cells.push(next.len() as u32);
        layer = next;
    }
    Ok(cost)
}
