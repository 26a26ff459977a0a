//! Sampling: random walkers, to compare with the exact layer.

use fastrand::Rng;
use heatwalk_base::{
    Quantity, Result,
    number::{ValueKind, WideFloat},
    work::spend,
};
use heatwalk_process::{Ask, Cell, Fate, Options, Run, StateId, View, Way};

use crate::{
    Value,
    chain::Chain,
    mean::{Mean, Sample},
};

/// After this many rough nanoseconds no more walkers are released, once there are [`LEAST_WALKERS`].
pub(crate) const MOST_WORK: u64 = 1_500_000_000;
pub(crate) const LEAST_WALKERS: u32 = 30;
/// The most moves that one walker makes on its way to the limit.
const MOST_MOVES: u32 = 20_000_000;
/// How many walkers have their last move listed, so that it can be drawn.
const SHOWN: u32 = 200;
/// How many cells the histogram has. They are the likeliest ones.
const BINS: usize = 40;

/// One walker's last move.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Walker {
    /// Its number, the same at every step.
    pub id: u32,
    /// Where it was.
    pub from: Cell,
    /// Where it is.
    pub to: Cell,
    /// Whether this move lost it.
    pub lost: bool,
}

/// One cell of the histogram.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Bin {
    /// Which.
    pub cell: Cell,
    /// The share of the walkers that stand on it.
    pub found: f64,
    /// Its value in the layer.
    pub chance: f64,
}

/// Random walkers after some steps. A seed gives each walker the same path at every step and in
/// every size of crowd.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub struct Crowd {
    /// How many were released.
    pub size: u32,
    /// How many succeeded: they are worth something other than 0.
    pub successes: u32,
    /// The mean of what they are worth, which estimates the answer.
    pub estimate: f64,
    /// Its 95% interval. A share has Wilson's, which is sound even for no successes, and another mean
    /// the normal one.
    pub interval: (f64, f64),
    /// The power of ten to multiply both by. It is 0 for all that fits a float.
    pub power: i32,
    /// Whether the estimate is the share of successes: a chance, with each walker worth 0 or 1.
    pub is_share: bool,
    /// The answer after this step, from the DP.
    pub truth: Value,
    /// Whether fewer were released than were asked for, because their walks take long.
    pub cut: bool,
    /// In the order of the board's cells. None for backward values or counts, which no walker samples.
    pub bins: Vec<Bin>,
    /// The first few that were not lost before this step.
    pub walkers: Vec<Walker>,
}

impl Crowd {
    /// Releases `size` walkers, at least one, for `step` moves.
    ///
    /// Where paths are counted, a walker takes each way that goes on equally often, and is worth the
    /// product of the numbers of such ways that it met. Its mean is the count (Knuth's estimate).
    pub async fn release(run: &Run, step: u32, size: u32, seed: u64) -> Result<Self> {
        let (moment, chain, size) = (run.moment(step).await?, Chain::of(run).await?, size.max(1));
        let (mut census, mut seeds) = (Census::new(run, step).await?, Rng::with_seed(seed));
        let never_ends = moment.is_none() && run.tally(step).await?.alive > 0.0;
        let mut sampler = Sampler::new(chain);
        for id in 0..size {
            if sampler.work > MOST_WORK && id >= LEAST_WALKERS {
                break;
            }
            let mut random = seeds.fork();
            let start = random.f64();
            // A walk that never ends is looked at long after the timeline, and at a random time, since it
            // may have a period.
            let late = if chain.scene.fills() { 100 } else { step };
            let moves = moment.or(never_ends.then(|| random.u32(10 * late..=20 * late)));
            let (walker, moved_last, worth) = sampler.walk(id, start, moves, &mut random).await?;
            census.add(walker, moved_last, worth);
            spend(200).await;
        }
        Ok(census.crowd(size))
    }
}

/// Walks at random.
struct Sampler<'a> {
    chain: Chain<'a>,
    /// Each start, with the weight of those up to it.
    starts: Vec<(StateId, f64)>,
    ways: Vec<Way>,
    /// The rough nanoseconds of all moves so far.
    work: u64,
}

impl<'a> Sampler<'a> {
    fn new(chain: Chain<'a>) -> Self {
        let (mut ways, mut sum) = (Vec::new(), 0.0);
        chain.process.starts(&mut ways);
        let starts = ways.iter().filter_map(|way| {
            sum += way.weight;
            Some((way.to?, sum))
        });
        Self { chain, starts: starts.collect(), ways: Vec::new(), work: 0 }
    }

    /// One walker from the start on which a number from 0 to 1 falls, whether it made all of the `moves`,
    /// and what it is worth.
    async fn walk(
        &mut self,
        id: u32,
        start: f64,
        moves: Option<u32>,
        random: &mut Rng,
    ) -> Result<(Walker, bool, WideFloat)> {
        let Chain { scene, process, .. } = self.chain;
        let (last, has_gains, decides) =
            (self.starts.len() - 1, scene.has_gains(), scene.has_decisions());
        let all = self.starts[last].1;
        let mut here =
            self.starts[self.starts.partition_point(|own| own.1 <= start * all).min(last)].0;
        let (mut paths, mut gains, mut options) =
            (WideFloat::new(all), WideFloat::ZERO, Options::default());
        let (mut from, mut path, mut made, mut lost) = (here, Vec::new(), 0, false);
        while !lost && !process.is_done(here) && moves != Some(made) {
            if made == MOST_MOVES {
                return Err(Quantity::Steps
                    .over(MOST_MOVES.into())
                    .at("steps", &scene.step_name(scene.steps())));
            }
            if decides {
                options = self.chain.options_after(made).await?;
            }
            path.extend(scene.has_memory().then_some(here));
            let (to, fate, cost) = if has_gains {
                let (to, gain, cost) = process
                    .draw_with_gain(here, process.item(&options, here), random.f64())
                    .await?;
                gains = gains + gain;
                (to, if to.is_some() { Fate::Alive } else { Fate::Lost }, cost)
            } else {
                let (way, choices) = self.draw(&options, here, &path, random);
                paths = paths * WideFloat::new(choices);
                (way.to, process.fate_after(&path, &way), 40 + 10 * self.ways.len())
            };
            (from, here, lost, made) = (here, to.unwrap_or(here), fate.is_lost(), made + 1);
            self.work += cost as u64;
            spend(cost).await;
        }
        let score = if lost { WideFloat::ZERO } else { process.score(here) };
        let worth = match scene.ask() {
            Ask::Value => gains + score,
            Ask::Moves => WideFloat::new(made.into()),
            Ask::Paths => paths * score,
        };
        let moved_last = moves == Some(made);
        let [from, to] =
            [if moved_last { from } else { here }, here].map(|state| scene.layout().cell(state));
        Ok((Walker { id, from, to, lost }, moved_last, worth))
    }

    /// One way out of a state, and the weight of all those that it was drawn from. Where paths are counted,
    /// a walk is lost only if it has no other way.
    fn draw(
        &mut self,
        options: &Options,
        from: StateId,
        path: &[StateId],
        random: &mut Rng,
    ) -> (Way, f64) {
        let (process, counts_paths) = (self.chain.process, self.chain.scene.ask() == Ask::Paths);
        if !counts_paths && let Some(way) = process.draw(from, random) {
            return (way, 1.0);
        }
        self.chain.ways(options, from, &mut self.ways);
        self.ways.retain(|way| way.weight > 0.0);
        let goes_on = |way: &Way| !process.fate_after(path, way).is_lost();
        if counts_paths && self.ways.iter().any(goes_on) {
            self.ways.retain(goes_on);
        }
        let total: f64 = self.ways.iter().map(|way| way.weight).sum();
        let mut rest = random.f64() * total;
        let falls_on = |way: &&Way| {
            rest -= way.weight;
            rest < 0.0
        };
        // If rounding leaves something over, the last way stands.
        let taken = self.ways.iter().find(falls_on).or(self.ways.last()).copied();
        (taken.unwrap_or(Way { to: None, aim: None, weight: 0.0, fate: Fate::Lost }), total)
    }
}

/// The walkers that have been counted so far.
struct Census {
    mean: Mean,
    truth: Value,
    bins: Vec<Bin>,
    walkers: Vec<Walker>,
}

impl Census {
    async fn new(run: &Run, step: u32) -> Result<Self> {
        let (bins, kind) = (likeliest(run, step).await?, run.answer_kind());
        let truth = Value::of(run.value_after(step).await?, kind);
        Ok(Self {
            mean: Mean::new(kind, kind == ValueKind::Chance),
            truth,
            bins,
            walkers: Vec::new(),
        })
    }

    /// Counts a walker. One that was lost is drawn only if it `moved_last`, on the crowd's own step.
    fn add(&mut self, walker: Walker, moved_last: bool, worth: WideFloat) {
        self.mean.add(worth);
        if walker.id < SHOWN && (moved_last || !walker.lost) {
            self.walkers.push(walker);
        }
        for bin in self.bins.iter_mut().filter(|bin| !walker.lost && bin.cell == walker.to) {
            bin.found += 1.0;
        }
    }

    /// The result, where `wanted` walkers were asked for.
    fn crowd(self, wanted: u32) -> Crowd {
        let Self { mean, truth, mut bins, walkers } = self;
        let Sample { size, successes, estimate, interval, power, is_share } = mean.sample();
        bins.iter_mut().for_each(|bin| bin.found /= f64::from(size));
        let cut = size < wanted;
        Crowd { size, successes, estimate, interval, power, is_share, truth, cut, bins, walkers }
    }
}

/// Empty bins for the likeliest cells of a layer.
async fn likeliest(run: &Run, step: u32) -> Result<Vec<Bin>> {
    let layer = run.layer(step).await?;
    let (mut bins, mut least) = (Vec::<Bin>::new(), 0.0);
    if run.scene().view() == View::Backward || layer.kind != ValueKind::Chance {
        return Ok(bins);
    }
    for (at, chance) in layer.chances().enumerate() {
        if chance > least {
            bins.push(Bin { cell: layer.window.cell(at), found: 0.0, chance });
            if bins.len() > BINS {
                let smallest =
                    (0..=BINS).fold(
                        0,
                        |best, at| if bins[at].chance < bins[best].chance { at } else { best },
                    );
                least = bins.remove(smallest).chance;
                spend(200).await;
            }
        }
        spend(10).await;
    }
    Ok(bins)
}
