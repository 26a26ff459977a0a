//! Questions on the next layer, and the marking of their answers.

use heatwalk_base::{
    Result,
    number::{ValueKind, clamp_chance},
    numeral::Numeral,
    work::spend,
};
use heatwalk_process::{
    Cell, ExactCells, Fate, Measure, Run, Tally, View, Way, scene::text::plain,
};

use crate::{
    Basis, Recurrence, Term, Terms,
    chain::{Chain, MOST_LISTED},
    margin::{HEADLINE_DIGITS, LABEL_DIGITS, Margin},
};

/// How many cells are tried, at random, in search of one that makes a good question.
const TRIES: usize = 16;

/// How an answer compares with the truth, or with a usual mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum Verdict {
    /// Exactly right, or right to two digits or more, if need be as worked out from rounded labels.
    Right,
    /// Right, but to too few digits to tell.
    Rough,
    /// No number.
    Unreadable,
    /// Right if it were a percent.
    Percent,
    /// The feeding cells were added whole.
    Unshared,
    /// The number of paths.
    Paths,
    /// The cell's value a step earlier.
    Stale,
    /// The total so far, not this step's part.
    Total,
    /// The share of those still walking, not of all.
    Conditional,
    /// What is left.
    Remainder,
    /// The move's gain was left out.
    Gainless,
    /// Too much, for no known reason.
    High,
    /// Too little, for no known reason.
    Low,
}

/// Questions on the layer after a step.
#[derive(Debug, Clone, Default, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub struct Quiz {
    /// The cell asked about, and why it is what it is. None if the next layer is empty, or has no
    /// recurrence.
    pub cell: Option<(Cell, Recurrence)>,
    /// What arrives on the next move if there are goals, else what is lost. None going backward,
    /// and for a model that can do neither.
    pub change: Option<f64>,
    /// The first few cells that this comes from.
    pub leaks: Vec<Term>,
    /// How many more there are.
    pub more: u32,
    /// Whether no two states share a cell, so that the board has all that the questions need.
    pub cells_are_states: bool,
}

impl Quiz {
    /// Sets the questions on layer `step + 1`.
    pub async fn set(run: &Run, step: u32, seed: u64) -> Result<Self> {
        let (next, chain) = (run.layer(step.saturating_add(1)).await?, Chain::of(run).await?);
        let (scene, layout) = (chain.scene, chain.scene.layout());
        let mut quiz = Self { cells_are_states: !layout.hides_states(), ..Self::default() };
        // The limit does not follow from the step before it.
        if scene.is_jump(next.step) && !scene.fills() {
            return Ok(quiz);
        }
        let can_lose = run.graph().and_then(|graph| graph.can_lose()).unwrap_or(true);
        if scene.view() == View::Forward && (scene.has_goals() || can_lose) {
            Leaks { terms: quiz.leaks, more: quiz.more, .. } = Leaks::of(chain, step).await?;
            // What the board does not show must be listed whole.
            let (change, can_be_done) =
                (change_of(run, next.tally).0, quiz.cells_are_states || quiz.more == 0);
            quiz.change = (change.is_finite() && can_be_done).then_some(change);
        }
        if scene.has_memory() {
            return Ok(quiz);
        }
        // A state that is filled in must follow from those that have been.
        let filled = run.graph().and_then(|graph| graph.filled(next.step));
        let is_new = |cell| {
            filled.as_ref().is_none_or(|own| matches!(own.states, &[state] if layout.cell(state) == cell && layout.shows(state)))
        };
        let mut candidates = Vec::new();
        for cell in next.window.cells() {
            let goes_on = || match layout.state(cell) {
                Some(state) => !chain.process.is_done(state),
                None => layout.roles[layout.area.index(cell)].goes_on,
            };
            let is_asked = next.chance(cell).is_normal()
                && is_new(cell)
                && (scene.view() == View::Forward || goes_on());
            candidates.extend(is_asked.then_some(cell));
            spend(30).await;
        }
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..TRIES.min(candidates.len()) {
            let cell = candidates.swap_remove(random.u32(..candidates.len() as u32) as usize);
            let why = Recurrence::explain(run, next.step, cell, Terms::Pull, None).await?;
            let terms = why.terms.iter().filter(|term| term.value.chance != 0.0).count();
            // A sum must be listed whole. One of two to four terms is worth doing, and can be done by hand.
            if why.basis == Basis::Terms && why.more == 0 {
                quiz.cell = Some((cell, why));
                if (2..=4).contains(&terms) {
                    break;
                }
            }
        }
        Ok(quiz)
    }

    /// Marks a fraction, decimal or percent given for a cell of layer `step + 1` or, without a
    /// cell, for the [`change`](Self::change).
    pub async fn mark(run: &Run, step: u32, cell: Option<Cell>, text: &str) -> Result<Verdict> {
        let text = plain(text);
        let text = text.trim();
        let text = text.strip_prefix("=").unwrap_or(text);
        run.prepare().await?;
        let kind = run.layer_kind();
        let is_possible = |numeral: &Numeral| numeral.value >= 0.0 || kind != ValueKind::Chance;
        let Some(numeral) = Numeral::read(text).filter(is_possible) else {
            return Ok(Verdict::Unreadable);
        };
        // A whole number claims to be exact.
        let (answer, unit) = (numeral.value, if numeral.whole { 0.0 } else { numeral.place });
        let (now, next) = (run.tally(step).await?, run.tally(step.saturating_add(1)).await?);
        let mut margin = Margin::default();
        let (truth, mistakes) = match cell {
            Some(cell) => {
                let why = Recurrence::explain(run, step + 1, cell, Terms::Pull, None).await?;
                for term in &why.terms {
                    margin.allow(term.value.chance, term.share.chance, LABEL_DIGITS);
                }
                let gain = why.gain.as_ref().map_or(0.0, |gain| gain.chance);
                let unshared = gain + why.terms.iter().map(|term| term.value.chance).sum::<f64>();
                let third = if !run.scene().is_plain() {
                    (Verdict::Gainless, why.own.chance - gain)
                } else {
                    let paths = cheap_paths(run, step + 1).await;
                    (
                        Verdict::Paths,
                        paths.map_or(f64::NAN, |paths| paths.number(cell).to_float().to_f64()),
                    )
                };
                (
                    why.own.chance,
                    [
                        (Verdict::Unshared, unshared),
                        (Verdict::Stale, run.chance(step, cell).await?),
                        third,
                    ],
                )
            }
            None => {
                if run.scene().has_memory() {
                    margin.allow(now.alive, 1.0, HEADLINE_DIGITS);
                    margin.allow(next.alive, -1.0, HEADLINE_DIGITS);
                } else {
                    margin = Leaks::of(Chain::of(run).await?, step).await?.margin;
                }
                let (change, total) = change_of(run, next);
                let conditional = if kind == ValueKind::Chance {
                    clamp_chance(change / now.alive)
                } else {
                    f64::NAN
                };
                (
                    change,
                    [
                        (Verdict::Total, total),
                        (Verdict::Conditional, conditional),
                        (Verdict::Remainder, next.alive),
                    ],
                )
            }
        };
        // Whole numbers and their fractions cannot have come from rounded labels.
        if kind == ValueKind::Count || unit == 0.0 && (numeral.whole || !text.contains('.')) {
            margin = Margin::default();
        }
        let (low, high) = (truth + margin.low, truth + margin.high);
        // The answer is a value in the range, as it is or rounded or cut off at two digits or more.
        let is_within = |low: f64, high: f64| {
            let value = answer.max(low).min(high);
            let error = (value - answer) * answer.signum();
            low <= high
                && (error.abs() <= 1e-12 * value.abs()
                    || answer.abs() > 9.5 * unit && (-0.501 * unit..0.999 * unit).contains(&error))
        };
        let mistake = mistakes.iter().find(|&&(_, value)| is_within(value, value));
        Ok(match mistake {
            _ if is_within(low, high) => Verdict::Right,
            Some(&(verdict, _)) => verdict,
            None if kind == ValueKind::Chance && is_within(100.0 * low, 100.0 * high) => {
                Verdict::Percent
            }
            None if answer != 0.0 && (low - unit / 2.0..=high + unit / 2.0).contains(&answer) => {
                Verdict::Rough
            }
            None if answer > truth => Verdict::High,
            None => Verdict::Low,
        })
    }
}

/// What arrived on a step if there are goals, else what was lost; and the total of that so far.
fn change_of(run: &Run, tally: Tally) -> (f64, f64) {
    if run.scene().has_goals() {
        (tally.arriving, tally.arrived)
    } else {
        (tally.losing, tally.lost)
    }
}

/// The terms of what arrives or is lost on the move after a step.
#[derive(Default)]
struct Leaks {
    /// The first few.
    terms: Vec<Term>,
    /// How many more there are.
    more: u32,
    /// Of the sum of them all.
    margin: Margin,
}

impl Leaks {
    /// There are none where a state alone does not tell the next move.
    async fn of(chain: Chain<'_>, step: u32) -> Result<Self> {
        let (mut leaks, mut listed, mut ways) = (Self::default(), Vec::new(), Vec::new());
        if chain.scene.has_memory() {
            return Ok(leaks);
        }
        let (entries, options) = (chain.run.entries(step).await?, chain.options_after(step).await?);
        let has_goals = chain.scene.has_goals();
        let counts =
            |way: &Way| if has_goals { way.fate == Fate::Arrived } else { way.fate.is_lost() };
        for at in 0..entries.count() {
            let (state, value) = entries.get(at);
            spend(30).await;
            if value.is_zero() || chain.process.is_done(state) {
                continue;
            }
            chain.ways(&options, state, &mut ways);
            let weight: f64 = ways.iter().filter(|way| counts(way)).map(|way| way.weight).sum();
            if weight > 0.0 {
                leaks.margin.allow(chain.run.layer_kind().float(value), weight, LABEL_DIGITS);
                if listed.len() < MOST_LISTED { listed.push(state) } else { leaks.more += 1 }
            }
            spend(200 + 30 * ways.len()).await;
        }
        chain.sort(&mut listed, |&state| state);
        for (&state, amount) in listed.iter().zip(chain.run.amounts(step, &listed).await?) {
            let weight = chain.weigh(&options, state, &counts).await?;
            leaks.terms.push(Term { lines: Vec::new(), ..chain.term(state, &amount, weight) });
        }
        Ok(leaks)
    }
}

/// The layer of paths after a step, unless it is too costly to count unasked.
pub async fn cheap_paths(run: &Run, step: u32) -> Option<ExactCells> {
    run.affords(run.scene().view(), Measure::Paths, step).await.then_some(())?;
    run.exact_cells(Measure::Paths, step).await.ok()
}
