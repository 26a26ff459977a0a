//! The numbers beside the board.

use heatwalk_base::{
    Result,
    number::{Decimal, ValueKind, WideFloat},
};
use heatwalk_process::{Ask, Cell, Ground, Measure, Run, Scene, Tally, View, Walk};
use num_bigint::BigUint;

use super::{
    Heat, answer,
    certainty::{Shown, correct_cells, corrected, corrected_tally, is_near_one},
    shows_score,
};

/// The totals of the steps that are ready.
#[derive(Debug, Clone, PartialEq)]
pub struct Timeline {
    /// By step.
    pub tallies: Vec<Tally>,
    /// The answer as a float, by step: the chance of success, unless the scene asks for something else.
    pub success: Vec<f64>,
    /// For a chart: in proportion to the answers, however large those are, and 0 where one is not defined.
    /// Where the scene fills, they are the shares of its states that are finished.
    pub heights: Vec<f64>,
    /// The expected number of moves made within these steps. A walk makes no more once it has
    /// arrived or is lost.
    pub expected_moves: f64,
}

impl Timeline {
    /// What the run has reached so far.
    pub async fn of(run: &Run) -> Result<Self> {
        let last = run.reached().saturating_sub(1);
        let tallies = run.tallies(last).await?;
        let (success, heights) = if run.scene().is_plain() {
            let success = Vec::from_iter(tallies.iter().map(|&tally| success(run, tally)));
            (success.clone(), success)
        } else {
            answers_and_heights(run, last).await?
        };
        Ok(Self {
            success,
            heights,
            expected_moves: tallies[..last as usize]
                .iter()
                .fold(0.0, |moves, tally| moves + tally.alive),
            tallies,
        })
    }
}

/// The part of a board's totals that counts as success.
fn success(run: &Run, tally: Tally) -> f64 {
    if run.scene().has_goals() { tally.arrived } else { tally.alive }
}

async fn answers_and_heights(run: &Run, last: u32) -> Result<(Vec<f64>, Vec<f64>)> {
    let mut answers = Vec::new();
    for step in 0..=last {
        answers.push(answer::float(run, step).await?);
    }
    let float = |&answer: &WideFloat| run.answer_kind().float(answer);
    let finite = answers.iter().copied().filter(|answer| answer.is_finite());
    let largest = finite.map(WideFloat::abs).fold(WideFloat::ZERO, WideFloat::max);
    let height = |&answer: &WideFloat| match (answer / largest).to_f64() {
        _ if answer.is_zero() || !answer.is_finite() => 0.0,
        // However small it is beside the largest, it has a bar.
        share => share.abs().max(f64::MIN_POSITIVE).copysign(share),
    };
    let filled = |step| run.graph()?.filled(step).map(|own| own.so_far as f64 / own.all as f64);
    let heights =
        (0..).zip(&answers).map(|(step, answer)| filled(step).unwrap_or_else(|| height(answer)));
    Ok((answers.iter().map(float).collect(), heights.collect()))
}

/// Sequences of moves after a step, in decimal.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct PathCounts {
    /// Those still walking.
    pub alive: String,
    /// Those that ended on a goal.
    pub arrived: String,
    /// Those that ended by being lost.
    pub lost: String,
    /// All sequences of this length, if they are equally likely.
    pub all: Option<String>,
}

/// The answer at a step. Of its chances, only those that are certain are 1.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub struct Headline {
    /// The answer as a float: the chance of success, unless the scene asks for something else.
    pub chance: f64,
    /// The answer, however large or small. It is NaN if a walk can be where `score` fails.
    pub value: Decimal,
    /// Where all of the probability is.
    pub tally: Tally,
    /// What is alive, has arrived and is lost, however large: with `ask=paths` these are counts.
    pub totals: [Decimal; 3],
    /// What was lost before this step.
    pub lost_before: f64,
    /// The answer in lowest terms.
    pub fraction: Option<String>,
    /// The paths behind it.
    pub paths: Option<PathCounts>,
}

impl Headline {
    /// The floats alone, which are at hand.
    pub async fn of(run: &Run, step: u32) -> Result<Self> {
        let tally = run.tally(step).await?;
        let before = match step {
            0 => Tally { alive: 1.0, ..Tally::default() },
            _ => run.tally(step - 1).await?,
        };
        let (tally, lost_before) = match run.totals_kind() {
            ValueKind::Chance => corrected_tally(tally, before),
            _ => (tally, before.lost),
        };
        let answer = answer::float(run, step).await?;
        let (mut chance, mut value) = (run.answer_kind().float(answer), answer.decimal());
        if run.answer_kind() == ValueKind::Chance && is_near_one(chance) {
            let is_certain = match run.scene().model() {
                Some(_) => answer::is_certain(run, step).await?,
                None => success(run, tally) == 1.0,
            };
            chance = corrected(chance, is_certain);
            value.value = chance;
        }
        let totals = if run.scene().is_plain() {
            [tally.alive, tally.arrived, tally.lost].map(|value| Decimal { value, power: 0 })
        } else {
            run.wide_totals(step).await?.map(WideFloat::decimal)
        };
        Ok(Self { chance, value, tally, totals, lost_before, fraction: None, paths: None })
    }

    /// With whichever exact values are cheap.
    pub async fn exact(run: &Run, step: u32) -> Result<Self> {
        let mut headline = Self::of(run, step).await?;
        if run.affords(View::Forward, Measure::Chance, step).await {
            let answer = answer::exact(run, step).await?;
            headline.fraction = answer.is_defined().then(|| answer.to_string());
        }
        // There is no count where a move has endless ways to go.
        if counts_paths(run.scene(), step)
            && run.affords(View::Forward, Measure::Paths, step).await
            && let Ok([alive, arrived, lost]) = run.exact_totals(Measure::Paths, step).await
        {
            let even =
                run.scene().walk().filter(|walk| run.scene().is_plain() && walk.paths_are_even());
            let all = |walk: &Walk| {
                (BigUint::from(walk.moves.len()).pow(step) * walk.starts()).to_string()
            };
            headline.paths = Some(PathCounts {
                alive: alive.to_string(),
                arrived: arrived.to_string(),
                lost: lost.to_string(),
                all: even.map(all),
            });
        }
        Ok(headline)
    }
}

/// One cell's value.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Reading {
    /// As a float. It is a chance unless [`Run::layer_kind`] says otherwise.
    pub chance: f64,
    /// However large it is. None where the layer has no state.
    pub value: Option<Decimal>,
    /// What holds of a model's cell, as in [`Heat::flags`](super::Heat::flags).
    pub flags: u8,
    /// In lowest terms.
    pub fraction: Option<String>,
    /// The paths that end there or, going backward, that succeed from there.
    pub paths: Option<String>,
    /// Modulo the scene's prime.
    pub residue: Option<u32>,
}

impl Reading {
    /// The float alone, which is at hand.
    pub async fn float(run: &Run, step: u32, cell: Cell) -> Result<Self> {
        let (value, kind) = (run.cell(step, cell).await?, run.layer_kind());
        let (mut chance, mut value) =
            (kind.float(value.unwrap_or_default()), value.map(|value| kind.decimal(value)));
        if kind == ValueKind::Chance && is_near_one(chance) {
            let mut shown = [Shown { step, cell, value: chance }];
            correct_cells(run, &mut shown).await?;
            chance = shown[0].value;
            value = Some(Decimal { value: chance, power: 0 });
        }
        let layout = run.scene().layout();
        let role =
            layout.area.contains(cell).then(|| layout.roles.get(layout.area.index(cell))).flatten();
        let flags = role.map_or(0, |&role| Heat::flags_of(role, shows_score(run.scene())));
        Ok(Self { chance, value, flags, fraction: None, paths: None, residue: None })
    }

    /// With whichever exact values are cheap.
    pub async fn exact(run: &Run, step: u32, cell: Cell) -> Result<Self> {
        let value = async |measure| {
            if !run.affords(run.scene().view(), measure, step).await {
                return None;
            }
            Some(run.exact_cells(measure, step).await.ok()?.text(cell))
        };
        let mut reading = Self::float(run, step, cell).await?;
        if !reading.chance.is_nan() {
            reading.fraction = value(Measure::Chance).await;
            let board = run.scene().layout().area;
            if run.scene().modulus().is_some() && board.contains(cell) {
                let residues = run.residue_cells(step).await;
                reading.residue = residues.ok().and_then(|all| all[board.index(cell)]);
            }
            // Going backward, a model's paths are weighed by their scores, and so are no count.
            let is_scored = run.scene().model().is_some_and(|model| model.has_score());
            if run.layer_kind() == ValueKind::Chance
                && counts_paths(run.scene(), step)
                && !(is_scored && run.scene().view() == View::Backward)
            {
                reading.paths = value(Measure::Paths).await;
            }
        }
        Ok(reading)
    }

    /// The walks that have been lost in a pit by a step, which a layer no longer holds. They are
    /// those that would have arrived there if the pits were goals. So there is no reading for a
    /// walk that starts on a pit, or if there would be too many goals.
    pub async fn of_pit(run: &Run, step: u32, pit: Cell) -> Result<Option<Self>> {
        let (moves, scene) = (run.moment(step).await?, run.scene());
        if scene
            .walk()
            .zip(scene.layout().start)
            .is_some_and(|(walk, start)| walk.board.at(start) == Ground::Pit)
        {
            return Ok(None);
        }
        let listed = |key| scene.keys().get(key).unwrap_or_default();
        let goals = [listed("goals"), ";", listed("pits")].concat();
        let Ok(scene) = scene.with("pits", "")?.with("goals", &goals) else { return Ok(None) };
        let run = Run::new(match moves {
            Some(moves) => scene.with_steps(moves)?,
            None => scene,
        });
        Self::exact(&run, run.last_step().await?, pit).await.map(Some)
    }
}

/// Whether a step's chances come with the paths behind them. Decisions leave no count, and the limit's is
/// mostly infinite.
fn counts_paths(scene: &Scene, step: u32) -> bool {
    scene.ask() == Ask::Paths || !scene.has_decisions() && !scene.is_jump(step) && !scene.fills()
}
