//! A program whose `moves` only looks up a state's ways, which are written out.

use std::collections::BTreeMap;

use heatwalk_base::{Result, number::Amount, work::spend};
use heatwalk_listing::{Lines, Listing, paragraphs};
use heatwalk_process::{Ask, Measure, Process, Run, StateId};

use super::{
    plan::Plan,
    python::{self, Calls},
    ways::Layout,
};

/// The most states and ways that are written out, and the most characters in a fraction.
const MOST_STATES: usize = 600;
const MOST_WAYS: usize = 2_000;
const LONGEST_FRACTION: usize = 200;

struct Writer<'a> {
    process: &'a dyn Process,
    plan: &'a Plan,
    layout: Layout,
    /// A string literal for each state.
    names: Vec<String>,
    /// How many ways have been written.
    written: usize,
}

/// None if the states are many, or if a number is too long or out of a float's range.
pub(super) async fn write(run: &Run, plan: &Plan) -> Result<Option<Listing>> {
    let (process, answer) = (run.process().await?, run.value().await?);
    let is_small = process.count() <= MOST_STATES
        && (plan.modulus.is_some() || answer.is_zero() || answer.to_f64().is_normal());
    let Some(model) = run.scene().model().filter(|_| is_small) else { return Ok(None) };
    let mut seen = BTreeMap::<String, u32>::new();
    let name = |state: StateId| {
        let described = model.describe_state(&process.variables(state));
        let plain = described.replace(|c: char| c.is_control() || "\"\\#".contains(c), "_");
        // The same values at another time are another state.
        match *seen.entry(plain.clone()).and_modify(|times| *times += 1).or_insert(1) {
            1 => format!("\"{plain}\""),
            times => format!("\"{plain} #{times}\""),
        }
    };
    let (names, layout) =
        ((0..process.count() as StateId).map(name).collect(), Layout::new(plan, true, true));
    let Some(tables) = Writer { process, plan, layout, names, written: 0 }.tables().await? else {
        return Ok(None);
    };

    let steps = model.steps().unwrap_or_default().to_string();
    let calls = Calls {
        layout,
        state: "$state",
        start: None,
        steps,
        time: ("t".into(), false),
        has_fractions: false,
    };
    let fresh = |name: &str| name.to_owned();
    let template = python::template(plan, &calls, &fresh);
    let functions = [
        (true, "def starts(): return STARTS"),
        (true, "def moves(state): return WAYS[state]"),
        (plan.has_done, "def done(state): return state not in WAYS"),
        (plan.has_score, "def score(state): return SCORES.get(state, 0)"),
    ];
    let functions = functions.iter().filter(|own| own.0).map(|own| own.1.to_owned()).collect();
    let dp =
        [python::solver(plan, &template), vec![python::print(plan, &template, false)]].concat();
    Ok(Some(python::program(
        plan,
        &template,
        Vec::new(),
        paragraphs(tables.into_iter().chain([functions, dp])),
        false,
    )))
}

impl Writer<'_> {
    /// As the solver computes with it.
    fn number(&self, amount: &Amount) -> Option<String> {
        let exact = amount
            .reduced()
            .exact
            .filter(|exact| exact.is_defined())
            .map(|exact| exact.unreduced_text());
        let is_exact = self.plan.modulus.is_some() || self.plan.counts_paths();
        match exact.filter(|text| text.len() <= if is_exact { LONGEST_FRACTION } else { 20 }) {
            Some(text) if !text.contains('/') => Some(text),
            Some(text) if is_exact => {
                let fraction = format!("Fraction({})", text.replace('/', ", "));
                Some(python::converted(self.plan, true, fraction).replace('$', ""))
            }
            Some(text) => Some(text.replace('/', " / ")),
            None => Some(amount.float.to_f64())
                .filter(|own| own.is_normal() && !is_exact)
                .map(|own| format!("{own:e}")),
        }
    }

    async fn tables(mut self) -> Result<Option<[Lines; 3]>> {
        let (process, plan) = (self.process, self.plan);
        let Some(starts) = self.ways(None).await? else { return Ok(None) };
        let (mut ways, mut scores) = (Lines::new(), Lines::new());
        for state in 0..process.count() as StateId {
            let name = self.names[state as usize].clone();
            if !process.is_done(state) {
                ways.push(format!("  {name}: ["));
                for item in 0..process.items(state) {
                    let Some(own) = self.ways(Some((state, item))).await? else { return Ok(None) };
                    ways.extend(own.iter().map(|line| format!("  {line}")));
                }
                ways.push("  ],".into());
            }
            // There is an answer, so no walk ends where `score` fails.
            if plan.has_score
                && plan.ask != Ask::Moves
                && process.score(state).is_finite()
                && !process.score(state).is_zero()
            {
                let Some(score) = self.number(&process.exact_score(state).await?.amount) else {
                    return Ok(None);
                };
                scores.push(format!("  {name}: {score},"));
            }
            spend(2_000).await;
        }
        let table = |comment: &str, [open, close]: [&str; 2], lines: Lines| {
            [vec![format!("# {comment}"), open.to_owned()], lines, vec![close.to_owned()]].concat()
        };
        let weight = if plan.counts_paths() { "its number of paths" } else { "its chance" };
        let description = self.layout.description().replace("its chance", weight);
        let scores =
            table("What a state is worth to a walk that ends in it.", ["SCORES = {", "}"], scores);
        Ok(Some([
            table(&format!("The first states, each with {weight}."), ["STARTS = [", "]"], starts),
            table(
                &format!("The ways out of each state, each as {description}."),
                ["WAYS = {", "}"],
                ways,
            ),
            if plan.has_score { scores } else { Lines::new() },
        ]))
    }

    /// A line for each way of a state's item, or for each way to start.
    async fn ways(&mut self, from: Option<(StateId, u32)>) -> Result<Option<Lines>> {
        let ways = self.process.ways_from(from);
        self.written += ways.len();
        if self.written > MOST_WAYS {
            return Ok(None);
        }
        let groups = Vec::from_iter((0..ways.len()).map(|at| vec![at]));
        let measure = if self.plan.counts_paths() { Measure::Paths } else { Measure::Chance };
        let weights = self.process.weigh(from, &groups, measure).await?;
        let lines = ways.iter().zip(&weights).map(|(way, weight)| {
            let to = way.target().map_or("None", |to| &self.names[to as usize]).to_owned();
            let chance = self.number(&weight.amount)?;
            let Some((_, item)) = from else { return Some(format!("  ({to}, {chance}),")) };
            let gain = if self.plan.has_gains {
                self.number(&weight.gain.over(&weight.amount))?
            } else {
                String::new()
            };
            Some(format!("  {},", self.layout.way([to, chance, gain, item.to_string()])))
        });
        Ok(lines.collect())
    }
}
