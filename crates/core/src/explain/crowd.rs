use fastrand::Rng;

use crate::{Cell, Hop, Result, Run, Scene, View, work::spend};

/// The walkers whose last move is given, to be drawn.
const SHOWN: u32 = 200;
/// The histogram has the likeliest cells.
const BINS: usize = 40;
/// The normal quantile of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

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
pub struct Crowd {
    /// How many were released.
    pub size: u32,
    /// How many succeeded.
    pub successes: u32,
    /// Their share.
    pub estimate: f64,
    /// Wilson's 95% interval, which is sound even for no successes.
    pub interval: (f64, f64),
    /// In the order of the board's cells. None in the backward view, which no walker samples.
    pub bins: Vec<Bin>,
    /// The first few that were not lost before this step.
    pub walkers: Vec<Walker>,
}

impl Crowd {
    /// Releases `size` walkers, at least one, for `step` moves.
    pub async fn release(run: &Run, step: u32, size: u32, seed: u64) -> Result<Self> {
        let (scene, walk, size) = (run.scene(), run.scene().walk(), size.max(1));
        let mut bins = likeliest(run, step).await?;
        let mut starts = Vec::new();
        for cell in walk.reach(0).cells() {
            starts.extend(walk.starts_on(cell).then_some(cell));
            spend(20).await;
        }
        let (mut seeds, mut path, mut hops) = (Rng::with_seed(seed), Vec::new(), Vec::new());
        let (mut successes, mut walkers) = (0, Vec::new());
        for id in 0..size {
            let mut random = seeds.fork();
            let mut walker = Walker {
                id,
                from: Cell::default(),
                to: starts[random.u32(..starts.len() as u32) as usize],
                lost: false,
            };
            walker.from = walker.to;
            path.clear();
            while path.len() < step as usize && !walker.lost {
                path.push(walker.to);
                walker = advance(scene, walker, &path, &mut hops, &mut random);
                spend(30 * walk.moves.len()).await;
            }
            if id < SHOWN && path.len() == step as usize {
                walkers.push(walker);
            }
            if !walker.lost {
                successes += u32::from(walk.board.succeeds_on(walker.to));
                bins.iter_mut()
                    .filter(|bin| bin.cell == walker.to)
                    .for_each(|bin| bin.found += 1.0);
            }
            spend(200).await;
        }
        let count = f64::from(size);
        bins.iter_mut().for_each(|bin| bin.found /= count);
        let estimate = f64::from(successes) / count;
        let middle = estimate + Z * Z / (2.0 * count);
        let spread =
            Z * (estimate * (1.0 - estimate) / count + Z * Z / (4.0 * count * count)).sqrt();
        let [low, high] = [middle - spread, middle + spread].map(|end| end / (1.0 + Z * Z / count));
        let interval =
            (if successes == 0 { 0.0 } else { low }, if successes == size { 1.0 } else { high });
        Ok(Self { size, successes, estimate, interval, bins, walkers })
    }
}

fn advance(
    scene: &Scene,
    walker: Walker,
    path: &[Cell],
    hops: &mut Vec<Hop>,
    random: &mut Rng,
) -> Walker {
    let total = scene.walk().hops(walker.to, hops);

    let mut draw = random.u128(..total);
    let mut chosen = hops[0];
    for &hop in hops.iter() {
        chosen = hop;
        let Some(rest) = draw.checked_sub(hop.weight) else { break };
        draw = rest;
    }
    let lost = chosen.lost || scene.has_memory() && path.contains(&chosen.to);
    Walker { from: walker.to, to: chosen.to, lost, ..walker }
}

async fn likeliest(run: &Run, step: u32) -> Result<Vec<Bin>> {
    let layer = run.layer(step).await?;
    let (mut bins, mut least) = (Vec::<Bin>::new(), 0.0);
    if run.scene().view() == View::Backward {
        return Ok(bins);
    }
    for (at, chance) in layer.chances().enumerate() {
        if chance > least {
            bins.push(Bin { cell: layer.area.cell(at), found: 0.0, chance });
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
