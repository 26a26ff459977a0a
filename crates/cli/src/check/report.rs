//! A check, in words.

use heatwalk_core::{
    Result, Run, Scene,
    check::{Cause, Check, LoneAnswer},
};

use super::derivation::{self, decimal, place_of, step_name};

/// The most wrong cells that are listed.
const LISTED: usize = 8;

const PADDED: &str = "the table is padded. It has a margin round the board, as 1-based indexing \
leaves.\nPrint only the board's own rows and columns.";

pub async fn write(run: &Run, check: &Check) -> Result<String> {
    let (scene, &Check { step, wrong, .. }) = (run.scene(), check);
    if let Some(answer) = &check.answer {
        return Ok(of_lone_answer(answer, &step_name(scene, step)));
    }
    let mut lines = vec![verdict(scene, check)];
    if check.agrees() && (check.layers > 1 || check.checked != (check.rows * check.cols) as u32) {
        lines.push(format!(
            "{} checked.",
            if check.checked == 1 {
                "1 value was".into()
            } else {
                format!("{} values were", check.checked)
            }
        ));
    }
    if let Some(prime) = scene.modulus().filter(|_| check.residues) {
        lines.push(format!("Its numbers are read as residues modulo {prime}."));
    }
    if check.padded {
        let inside = if wrong == 0 { " The values inside are right." } else { "" };
        lines.push(format!("Cause: {PADDED}{inside}"));
    }
    if wrong > 0 && check.cause.is_none() {
        lines.push("None of the usual bugs gives this table.".into());
    }
    let label = if check.cause.is_some() { "Cause: " } else { "" };
    lines.extend(check.advice.iter().map(|advice| format!("{label}{}", advice.en)));
    if check.cause == Some(Cause::View) {
        lines.push("The flag for that is --view.".into());
    }
    if let Some(first) = check.misses.first() {
        lines.push(String::new());
        for miss in check.misses.iter().take(LISTED) {
            let given = if miss.absent { "no value".into() } else { decimal(miss.given) };
            let truth = decimal(miss.truth);
            lines.push(format!("{} has {given}, and should have {truth}", place_of(scene, miss)));
        }
        if wrong as usize > LISTED {
            lines.push(format!("and {} more", wrong as usize - LISTED));
        }
        lines.push(String::new());
        lines.extend(derivation::write(run, step, check, first).await?);
    }
    Ok(lines.join("\n") + "\n")
}

fn verdict(scene: &Scene, check: &Check) -> String {
    let (&Check { rows, cols, layers, wrong, .. }, name) = (check, step_name(scene, check.step));
    let table =
        if rows == 0 { "The table".to_owned() } else { format!("The {rows}×{cols} table") };
    let entry = if scene.model().is_some() { "value" } else { "cell" };
    let place = match wrong {
        0 => String::new(),
        1 => format!(" in 1 {entry}"),
        _ => format!(" in {wrong} {entry}s"),
    };
    match (check.agrees(), layers) {
        (true, 1) => format!("{table} agrees with step {name}."),
        (true, _) => format!("{table} agrees with step {name}, in all {layers} of its layers."),
        (false, 1) => format!("{table} differs from step {name}{place}."),
        (false, _) => format!(
            "Of {layers} layers, the first that is wrong is step {name}. {table} differs from it{place}."
        ),
    }
}

fn of_lone_answer(answer: &LoneAnswer, step: &str) -> String {
    if answer.agrees {
        return format!("One number is taken as the answer, and it agrees with step {step}.\n");
    }
    let (given, truth) = (decimal(answer.given), decimal(answer.truth));
    let next = match &answer.input {
        Some((judge, _)) => format!("To find out why, run: heatwalk test {} FILE", judge.name()),
        None => "To see where it goes wrong, print the whole layer.".to_owned(),
    };
    format!(
        "One number is taken as the answer, and it differs from step {step}: it is {given}, and should be {truth}.\n{next}\n"
    )
}
