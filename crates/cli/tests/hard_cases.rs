//! Inputs on which a solver easily gives a wrong number, and the decisions that `layers` prints.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/tests/cases");

/// The exit code, standard output and standard error.
fn heatwalk<'a>(args: impl IntoIterator<Item = &'a str>, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_heatwalk"));
    let output = command.args(args).current_dir(CASES).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn each_has_its_true_answer_or_an_error_at_its_line() {
    for line in fs::read_to_string(format!("{CASES}/wrong-results.jsonl")).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let words =
            |key: &str| case[key].as_array().into_iter().flatten().filter_map(Value::as_str);
        let (code, out, errors) = heatwalk(words("args"), "");
        if code == 2 && case["or_refused"] == true {
            assert!(errors.contains("line "), "{line}\n{errors}");
            continue;
        }
        assert_eq!(code, 0, "{line}\n{errors}");
        assert!(
            words("has").all(|start| out.lines().any(|own| own.starts_with(start))),
            "{line}\n{out}"
        );
        if let Some(truth) = case["answer"].as_f64() {
            assert!(
                (out.trim().parse::<f64>().unwrap() / truth - 1.0).abs() < 1e-12,
                "{line}\n{out}"
            );
        } else if let Some(text) = case["answer"].as_str() {
            assert_eq!(out.trim(), text);
        }
    }
}

/// From each state, the first item is worth most. Their names are awkward for a CSV.
const NAMES: &str = "start = 0\nsteps = 4\nnames = ['=1+1', (1, 2), 'say \"hi\" now', -1]\n\
                     def step(s):\n    gain(best([names[s], 0]) != 0)\n    return s + 1 if s < 3 else 4\n\
                     def done(s): return s == 4";

fn with_model(text: &str, command: &str, flags: &str, input: &str) -> (i32, String) {
    let table = (command == "check").then_some("-");
    let args = [command, "model", "--model", text].into_iter().chain(flags.split(' ')).chain(table);
    let (code, out, errors) = heatwalk(args, input);
    (code, out + &errors)
}

#[test]
fn layers_prints_each_decision_as_text_in_every_format() {
    let layer = |format| {
        with_model(
            NAMES,
            "layers",
            &format!("--view backward --steps inf --step inf --format {format}"),
            "",
        )
        .1
    };
    assert_eq!(
        layer("csv"),
        "step,s,value,decision\ninf,0,4,'=1+1\ninf,1,3,\"(1, 2)\"\ninf,2,2,\"say \"\"hi\"\" now\"\ninf,3,1,-1\ninf,4,0,\n"
    );
    assert!(layer("text").ends_with("0 4 =1+1\n1 3 (1, 2)\n2 2 say \"hi\" now\n3 1 -1\n4 0\n"));
    let document: Value = serde_json::from_str(&layer("json")).unwrap();
    let states = document["layers"][0]["states"].as_array().unwrap();
    assert_eq!(
        Value::from_iter(states.iter().map(|state| state["decision"].clone())),
        json!(["=1+1", "(1, 2)", "say \"hi\" now", "-1", null])
    );
}

#[test]
fn check_reads_a_csv_with_decisions() {
    let flags = "--view backward --steps inf --step inf";
    let csv = with_model(NAMES, "layers", &format!("{flags} --format csv"), "").1;
    for separator in [",", ";", "\t"] {
        let saved = csv.replace(',', separator);
        assert_eq!(with_model(NAMES, "check", flags, &saved).0, 0, "{saved}");
        assert_eq!(
            with_model(NAMES, "check", flags, &saved.replacen('2', "7", 1).replace("4", "5")).0,
            1
        );
    }
}

#[test]
fn check_finds_a_wrong_value_under_an_option_that_is_not_taken() {
    let text = fs::read_to_string(format!("{CASES}/wrong-results/unchosen-states.py")).unwrap();
    let verdict = |table| with_model(&text, "check", "--view backward --step 1", table).0;
    assert_eq!([verdict("{1: 11, 10: 20}"), verdict("{1: 12, 10: 20}")], [0, 1]);
}

#[test]
fn states_above_two_to_the_53_are_told_apart() {
    let text = "start = 2**60\nsteps = 1\ndef step(s): return s + flip(1/4)";
    let verdict = |table| with_model(text, "check", "--step 1", table).0;
    assert_eq!(verdict("{1152921504606846976: 0.75, 1152921504606846977: 0.25}"), 0);
    assert_eq!(verdict("{1152921504606846976: 0.25, 1152921504606846977: 0.75}"), 1);
}
