//! How much work a search does, against the DP.

use heatwalk_base::{Result, number::ExactNumber, work::spend};
use heatwalk_process::{Ask, Measure, Process, Run, StateId, Walk, Way};
use num_bigint::BigUint;

/// The chart goes no further than so many steps, nor past so many ways followed or states in one layer.
const MOST_STEPS: u32 = 200;
const FILLING_MOVES: u32 = 30;
const MOST_VISITS: usize = 5_000_000;
const MOST_STATES: usize = 500_000;
/// A way that weighs this much may have been rounded. Weighing it exactly takes as long as so many visits.
const HEAVY: f64 = (1u64 << 53) as f64;
const WEIGHING_VISITS: usize = 2_000;

/// The work of each way to solve a scene, for each number of moves. Counts are in decimal.
#[derive(Debug, Clone, Default, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Cost {
    /// The paths that a listing holds after that many moves.
    pub paths: Vec<String>,
    /// The cells, or a model's states, that those paths end on: all that the DP holds.
    pub cells: Vec<u32>,
    /// The calls of a depth-first search that checks a move before it makes it.
    pub before: Vec<String>,
    /// The calls of one that makes the move, and checks on arriving.
    pub after: Vec<String>,
    /// How many states a model has in all.
    pub states: Option<u32>,
}

impl Cost {
    /// Counts them. In a model a path is a list of states, under any decisions. Where the scene itself
    /// counts paths, it is one way for the draws to go.
    pub async fn of(run: &Run) -> Result<Self> {
        let (last, process) = (run.last_step().await?, run.process().await?);
        let scene = run.scene();
        let mut cost =
            Self { states: scene.layout().count().map(|count| count as u32), ..Self::default() };
        // So many starts would end the chart after step 0, and listing them cannot be paused.
        if let Some(starts) = scene.walk().map(Walk::starts).filter(|&starts| starts > MOST_STATES)
        {
            let [paths, before, after] = [(); 3].map(|()| vec![starts.to_string()]);
            return Ok(Self { paths, cells: vec![starts as u32], before, after, ..cost });
        }
        let mut counter = Counter::new(process, scene.ask() == Ask::Paths);
        let mut walking_calls = ExactNumber::whole(0);
        // The steps of filling are not moves.
        let moves = if scene.fills() { FILLING_MOVES } else { last - u32::from(scene.jumps()) };
        for step in 0..=moves.min(MOST_STEPS) {
            let ([alive, arrived, lost], states) = if scene.has_memory() {
                let reached =
                    run.layer(step).await?.chances().filter(|&chance| chance > 0.0).count();
                (run.exact_totals(Measure::Paths, step).await?, reached)
            } else if counter.layer.len() <= MOST_STATES
                && counter.visits <= MOST_VISITS
                && let Some(totals) = counter.advance(step == 0).await
            {
                (totals.map(ExactNumber::whole), counter.layer.len())
            } else {
                break;
            };
            // A search makes one call for each path that is still walking, at every step so far,
            // and one for each that has arrived. If it checks late, also one for each that is lost.
            let sum = |parts: &[&ExactNumber]| {
                let mut sum = ExactNumber::whole(0);
                for &part in parts {
                    sum.add(part.clone());
                }
                sum.unreduced_text()
            };
            walking_calls.add(alive.clone());
            cost.paths.push(sum(&[&alive, &arrived]));
            cost.cells.push(states as u32);
            cost.before.push(sum(&[&walking_calls, &arrived]));
            cost.after.push(sum(&[&walking_calls, &arrived, &lost]));
        }
        Ok(cost)
    }
}

/// The DP that counts the paths to each state.
struct Counter<'a> {
    process: &'a dyn Process,
    /// Whether a way counts as often as it weighs, and not once.
    is_weighted: bool,
    layer: Vec<(StateId, BigUint)>,
    /// For each state, its place in the layer. It counts only if the state is there, so none needs clearing.
    places: Vec<u32>,
    lost: BigUint,
    visits: usize,
}

impl<'a> Counter<'a> {
    fn new(process: &'a dyn Process, is_weighted: bool) -> Self {
        let places = vec![0; process.count()];
        Self { process, is_weighted, layer: Vec::new(), places, lost: BigUint::ZERO, visits: 0 }
    }

    /// Makes the first layer or the next, and gives the paths that are alive, have arrived and are lost.
    /// None if the ways of a move are too many to count exactly.
    async fn advance(&mut self, is_first: bool) -> Option<[BigUint; 3]> {
        let mut ways = Vec::new();
        if is_first {
            self.process.starts(&mut ways);
            self.spread(None, &1u8.into(), &ways).await?;
        } else {
            for (from, paths) in std::mem::take(&mut self.layer) {
                for item in 0..self.process.items(from) {
                    self.process.ways(from, item, &mut ways);
                    self.spread(Some((from, item)), &paths, &ways).await?;
                }
            }
        }
        let mut totals = [BigUint::ZERO, BigUint::ZERO, self.lost.clone()];
        for (state, paths) in &self.layer {
            totals[usize::from(self.process.is_done(*state))] += paths;
            spend(40).await;
        }
        Some(totals)
    }

    async fn spread(
        &mut self,
        from: Option<(StateId, u32)>,
        paths: &BigUint,
        ways: &[Way],
    ) -> Option<()> {
        let mut exact = Vec::new();
        if self.is_weighted && ways.iter().any(|way| way.weight >= HEAVY) {
            self.visits += WEIGHING_VISITS * ways.len();
            (self.visits <= MOST_VISITS).then_some(())?;
            let groups = Vec::from_iter((0..ways.len()).map(|at| vec![at]));
            exact = self.process.weigh(from, &groups, Measure::Paths).await.ok()?;
        }
        for (at, way) in ways.iter().enumerate().filter(|(_, way)| way.weight > 0.0) {
            let sum = match way.target() {
                Some(to) => {
                    let place = &mut self.places[to as usize];
                    if self.layer.get(*place as usize).is_none_or(|entry| entry.0 != to) {
                        *place = self.layer.len() as u32;
                        self.layer.push((to, BigUint::ZERO));
                    }
                    &mut self.layer[*place as usize].1
                }
                None => &mut self.lost,
            };
            if let Some(weight) = exact.get(at) {
                *sum += paths * weight.amount.exact.as_ref()?.natural()?
            } else if self.is_weighted && way.weight > 1.0 {
                *sum += paths * way.weight as u64
            } else {
                *sum += paths
            }
            self.visits += 1;
            spend(60 + paths.bits() as usize / 32).await;
        }
        Some(())
    }
}
