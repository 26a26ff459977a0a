//! Every problem of the library, against its published samples and against the programs in `problems/checks`.
//!
//! Such a program is right, and each of its first lines, `# bug CAUSE: OLD => NEW`, makes a wrong one of it.

use std::{fs, thread};

use heatwalk_core::{
    PLUGINS, Problem, Run, judge::Judge, listing, parse, scene::Language, work::finish,
};
use serde_json::Value;

use crate::test_as;

const CHECKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../problems/checks");
/// The most characters in an input that is called small.
const SMALL: usize = 60;

fn judge(id: &str) -> Judge {
    Judge::new(heatwalk_library::find(id).unwrap(), &PLUGINS).unwrap()
}

/// Gives each model's id to `faults`, two at a time. The boards' programs are in `solutions`.
fn assert_no_faults(faults: impl Fn(&str) -> Vec<String> + Sync) {
    let only = std::env::var("HEATWALK_PROBLEMS").unwrap_or_default();
    let is_wanted = |id: &&str| {
        judge(id).problem() == Problem::Model
            && (only.is_empty() || only.split(' ').any(|own| own == *id))
    };
    let ids = std::sync::Mutex::new(Vec::from_iter(heatwalk_library::ids().filter(is_wanted)));
    let work =
        || Vec::from_iter(std::iter::from_fn(|| ids.lock().unwrap().pop()).flat_map(&faults));
    let all = thread::scope(|scope| {
        [scope.spawn(work), scope.spawn(work)].map(|own| own.join().unwrap()).concat()
    });
    assert!(all.is_empty(), "{}", all.join("\n\n"));
}

/// A problem's independent check: its extension, and its text.
fn check_of(id: &str) -> (&'static str, String) {
    let read = |extension| {
        Some((extension, fs::read_to_string(format!("{CHECKS}/{id}.{extension}")).ok()?))
    };
    read("py").or_else(|| read("cpp")).unwrap_or_else(|| panic!("{id} has no check"))
}

#[test]
fn the_library_has_sixty_problems_and_each_has_a_sample() {
    let all = heatwalk_library::summaries();
    // The knight has a file for each of its two judges.
    assert!(all.len() > 60, "{}", all.len());
    assert!(all.iter().all(|own| !judge(&own.id).file().samples.is_empty()));
}

#[test]
fn every_sample_gets_its_published_output() {
    for id in heatwalk_library::ids() {
        let judge = judge(id);
        for sample in &judge.file().samples {
            let outputs = finish(judge.outputs(&judge.read(&sample.input).unwrap(), None, |_| {}))
                .unwrap()
                .join("\n");
            let Some(published) = &sample.output else { continue };
            let [ours, theirs] =
                [&outputs, published].map(|own| Vec::from_iter(own.split_whitespace()));
            assert_eq!(
                (ours.len(), outputs.lines().count()),
                (theirs.len(), published.lines().count()),
                "{id}"
            );
            for (ours, theirs) in ours.into_iter().zip(theirs) {
                let [value, wanted] = [ours, theirs].map(|own| own.parse::<f64>().unwrap());
                let is_close =
                    |tolerance: f64| (value - wanted).abs() <= tolerance * wanted.abs().max(1.0);
                assert!(
                    judge.file().tolerance.map_or(ours == theirs, is_close),
                    "{id}: {ours} is not {theirs}"
                );
            }
        }
    }
}

#[test]
#[ignore = "solves each problem's largest inputs"]
fn a_right_program_that_shares_no_code_with_the_model_passes() {
    assert_no_faults(|id| {
        let (extension, text) = check_of(id);
        let (code, printed) =
            test_as(id, &format!("main.{extension}"), text, &["--seconds", "120"]);
        Vec::from_iter(
            (code != 0 || printed.contains("left out")).then(|| format!("{id}: {printed}")),
        )
    });
}

#[test]
#[ignore = "runs a hundred programs"]
fn a_wrong_program_is_caught_with_a_small_input_and_gets_its_cause() {
    assert_no_faults(|id| {
        let (extension, text) = check_of(id);
        let (bugs, lines): (Vec<&str>, Vec<&str>) = text
            .lines()
            .partition(|line| line.starts_with("# bug ") || line.starts_with("// bug "));
        assert!(!bugs.is_empty(), "{id}");
        let fault = |bug: &str| {
            let (cause, edit) = bug.split_once(" bug ").unwrap().1.split_once(": ").unwrap();
            let ((old, new), right) = (edit.split_once(" => ").unwrap(), lines.join("\n"));
            assert_eq!(right.matches(old).count(), 1, "{id}: {bug}");
            let (code, printed) = test_as(
                id,
                &format!("main.{extension}"),
                right.replace(old, new),
                &["--format", "json", "--seconds", "60"],
            );
            let found: Value = serde_json::from_str(&printed).unwrap_or_default();
            let is_small = found["input"].as_str().is_some_and(|input| input.len() <= SMALL);
            (code != 1 || !is_small || found["cause"].as_str().unwrap_or("none") != cause)
                .then(|| format!("{id}: {bug}\n{printed}"))
        };
        bugs.into_iter().filter_map(fault).collect()
    });
}

/// Speed is left aside: each listing has a second for an input, and must be right on all before the first that takes longer.
#[test]
#[ignore = "builds and runs a hundred programs"]
fn every_listing_passes_the_tester() {
    assert_no_faults(|id| {
        let judge = judge(id);
        let listings =
            finish(judge.listings(&Run::new(parse(judge.opening().unwrap()).unwrap()))).unwrap();
        let fault = |(language, extension)| {
            let Some(listing) = listings.iter().find(|own| own.language == language) else {
                return Some(format!("{id} has no listing in {extension}"));
            };
            let (_, printed) = test_as(
                id,
                &format!("main.{extension}"),
                listing.text(),
                &["--format", "json", "--seconds", "1"],
            );
            let found: Value = serde_json::from_str(&printed).unwrap_or_default();
            let is_right = found["verdict"] == "passed" || found["verdict"] == "slow";
            (!is_right).then(|| format!("{id}:\n{}{printed}", listing.text()))
        };
        [(Language::Python, "py"), (Language::Cpp, "cpp")].into_iter().filter_map(fault).collect()
    });
}

/// Where every town has a road to each of the 49 others, the chances after `d` days have a closed form.
#[test]
fn the_longest_input_of_any_judge_is_answered() {
    let row =
        |own| Vec::from_iter((0..50).map(|town| if town == own { "0" } else { "1" })).join(" ");
    let roads = Vec::from_iter((0..50).map(row)).join("\r\n");
    let towns = Vec::from_iter((0..50).map(|town| town.to_string())).join(" ");
    let days = Vec::from_iter([1, 2, 3].into_iter().chain([100; 47]));
    let cases = days.iter().map(|days| format!("50 {days} 0\r\n{roads}\r\n50\r\n{towns}\r\n"));
    let judge = judge("numb3rs");
    let cases = judge.read(&format!("50\r\n{}", String::from_iter(cases))).unwrap();
    let lines = finish(judge.outputs(&cases, None, |_| {})).unwrap();
    assert_eq!(lines.len(), days.len());
    for (line, days) in lines.iter().zip(days) {
        let home = (1.0 + 49.0 * (-1.0 / 49.0_f64).powi(days)) / 50.0;
        let expected = [home].into_iter().chain([(1.0 - home) / 49.0; 49]);
        let printed = Vec::from_iter(line.split(' ').map(|own| own.parse::<f64>().unwrap()));
        assert_eq!(printed.len(), 50);
        assert!(
            printed.iter().zip(expected).all(|(own, right)| (own - right).abs() < 1e-8),
            "{line}"
        );
    }
}

/// A board has programs of its own, in Java too.
#[test]
#[ignore = "builds and runs a dozen programs"]
fn a_boards_listings_pass_the_tester() {
    let judges = [
        ("knight", "BOJ 15488", "boj15488"),
        ("knight", "LeetCode 688", "lc688"),
        ("robot", "BOJ 1405", "boj1405"),
        ("snail", "Algospot SNAIL", "snail"),
    ];
    for (problem, name, id) in judges {
        let mut listings = finish(listing::of_board(&parse([("problem", problem)]).unwrap()));
        listings.retain(|own| own.judge == Some(name));
        assert_eq!(listings.len(), 3, "{name}");
        for (listing, file) in listings.iter().zip(["main.py", "main.cpp", "Main.java"]) {
            let (code, printed) = test_as(id, file, listing.text(), &["--seconds", "60"]);
            assert_eq!(code, 0, "{id}:\n{}{printed}", listing.text());
        }
    }
}

#[test]
fn a_residue_that_is_divided_as_an_integer_is_named_with_its_first_wrong_state() {
    let program = "n, p = map(int, input().split())\na = b = 0\nfor _ in range(n):\n    \
                   a, b = b, (1 + (p * a + (100 - p) * b) // 100) % 998244353\nprint(b)\n";
    let (code, printed) = test_as("abc280e", "main.py", program, &[]);
    assert_eq!(code, 1);
    assert!(printed.contains("(residue-divided)") && printed.contains("`health=2`"), "{printed}");
}
