//! Why a wrong cell should hold what it does.

use heatwalk_core::{
    Ask, Decimal, Result, Run, Scene, View,
    check::{Check, Miss},
    explain::{Basis, Recurrence, Terms, Value},
    export::float,
};

/// A longer fraction is written as a decimal.
const LONGEST: usize = 25;

pub async fn write(run: &Run, step: u32, check: &Check, miss: &Miss) -> Result<Vec<String>> {
    let scene = run.scene();
    let heading = |because: &str| {
        format!("Why {} is {}: {because}", place_of(scene, miss), decimal(miss.truth))
    };
    if scene.has_memory() {
        let verb = if scene.ask() == Ask::Paths { "counts" } else { "adds the chances of" };
        return Ok(vec![heading(&if miss.truth == 0.0 {
            format!("no self-avoiding walk of length {step} ends there.")
        } else {
            format!("it {verb} the self-avoiding walks of length {step} that end there.")
        })]);
    }
    if miss.label.is_some() && miss.state.is_none() {
        return Ok(vec![heading(ABSENT)]);
    }
    let mut why =
        Recurrence::explain(run, step, miss.cell, Terms::Pull, miss.state.as_deref()).await?;
    why.terms.retain(|term| term.value.chance != 0.0);
    let because = reason(scene, step, &why);
    let written = |value: &Value| match value.residue {
        Some(residue) if check.residues => residue.to_string(),
        _ => real(value),
    };
    let mut lines = match &why.state {
        Some(state) if why.sum.is_some() && miss.state.is_none() => vec![
            heading(&format!("it adds up {} states.", why.states.len() + why.more_states as usize)),
            format!("The largest, {}: {because}", describe_state(scene, &state.name)),
        ],
        _ => vec![heading(&because)],
    };
    lines.extend(why.gain.iter().map(|gain| format!("  this move  {}", written(gain))));
    for term in &why.terms {
        let [value, share, product] = [&term.value, &term.share, &term.product].map(written);
        let place = match &term.state {
            Some(name) => describe_state(scene, name),
            None => scene.layout().describe(term.cell),
        };
        lines.push(format!("  {place}  {value} × {share} = {product}"));
    }
    if why.more > 0 {
        lines.push(format!("  and {} more", why.more));
    }
    if why.terms.len() + usize::from(why.gain.is_some()) > 1 {
        lines.push(format!("  in all  {}", written(&why.own)));
    }
    Ok(lines)
}

const ABSENT: &str = "no walk is there at this step.";

fn reason(scene: &Scene, step: u32, why: &Recurrence) -> String {
    let items = if scene.model().is_some() { "states" } else { "cells" };
    let weight = if scene.ask() == Ask::Paths { "number of ways" } else { "chance" };
    // The limit's values are made of one another.
    let last = scene.step_name(if scene.is_jump(step) { step } else { step.saturating_sub(1) });
    let gain = if why.gain.is_some() { "what the move gains to " } else { "" };
    match (why.basis, scene.view()) {
        (Basis::Absent, _) => ABSENT.into(),
        (Basis::Start, _) => {
            format!("nothing has moved yet, so it is the {weight} of starting there.")
        }
        (Basis::Score, _) if scene.ask() == Ask::Moves => {
            "no more moves are made from there.".into()
        }
        (Basis::Score, _) => "the walk ends there, so it is worth its score.".into(),
        (Basis::Leap, _) => format!("it is found after all {last} moves at once."),
        (Basis::Limit, _) => format!("it is the {weight} of ending there."),
        (_, View::Forward) if step == 0 => {
            "before any move, all of the chance is on the start.".into()
        }
        (_, View::Backward) if step == 0 => {
            "with no moves left, success is 1 and all else is 0.".into()
        }
        (_, View::Forward) if why.terms.is_empty() => {
            format!("nothing of step {last} can move there.")
        }
        (_, View::Backward) if why.terms.is_empty() && why.more == 0 => match why.gain {
            Some(_) => "the move gains that, and nothing follows.".into(),
            None if scene.model().is_some() => "every move from there is worth 0.".into(),
            None => "no move from there can still succeed.".into(),
        },
        (_, View::Forward) => {
            format!("it adds these {items} of step {last}, each times its move's {weight}.")
        }
        (_, View::Backward) => format!(
            "it adds {gain}the {items} of step {last} that its moves reach, each times the move's {weight}."
        ),
    }
}

pub fn place_of(scene: &Scene, miss: &Miss) -> String {
    miss.label.clone().unwrap_or_else(|| scene.layout().describe(miss.cell))
}

/// `(a=1, b=2)` for the name `1,2`.
fn describe_state(scene: &Scene, name: &str) -> String {
    let (values, _) = scene.layout().typed(name, "");
    let state = Vec::from_iter(values.split(',').filter_map(|value| value.parse().ok()));
    format!("({})", scene.model().map(|model| model.describe_state(&state)).unwrap_or_default())
}

fn real(value: &Value) -> String {
    match &value.exact {
        Some(exact) if exact.len() <= LONGEST => exact.clone(),
        _ if value.power == 0 => decimal(value.chance),
        _ => Decimal { value: value.chance, power: value.power }
            .bound()
            .map_or_else(|| format!("{}e{}", decimal(value.chance), value.power), String::from),
    }
}

/// To 12 digits, which show any difference that counts and none of a float's noise.
pub fn decimal(value: f64) -> String {
    float(format!("{value:.11e}").parse().unwrap_or(value))
}
