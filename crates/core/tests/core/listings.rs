//! The programs that the code panel lists for models, run by CPython and built by g++.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use heatwalk_core::{Run, Scene, listing::Listing, python, work::finish};

use crate::{cases, model_scene};

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests");

fn python(script: &str, arguments: &[&str], input: &str) -> String {
    let mut child = Command::new("python3")
        .args(["-B", &format!("{TESTS}/oracle/{script}")])
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("python3 is needed");
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn model(text: &str, keys: &[(&str, &str)]) -> Scene {
    model_scene(text, keys).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn listings(scene: &Scene) -> Vec<Listing> {
    finish(python::listings(&Run::new(scene.clone()), None, &[])).unwrap()
}

fn listing(scene: &Scene) -> Option<String> {
    listings(scene).first().map(Listing::text)
}

/// A decimal or a fraction.
fn number(text: &str) -> Option<f64> {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?)
}

fn listing_of_states(scene: &Scene) -> Option<String> {
    finish(python::listing_of_states(&Run::new(scene.clone()))).unwrap().as_ref().map(Listing::text)
}

fn text(scene: &Scene) -> &str {
    scene.keys().get("model").unwrap()
}

/// Runs each scene's program in Python, and holds what it prints to the number beside it.
fn assert_printed(scenes: &[(Scene, f64)]) {
    assert_printed_by(listing, scenes);
}

fn assert_printed_by(write: fn(&Scene) -> Option<String>, scenes: &[(Scene, f64)]) {
    let program = |scene| write(scene).unwrap_or_else(|| panic!("no program for\n{}", text(scene)));
    let programs = Vec::from_iter(scenes.iter().map(|(scene, _)| program(scene)));
    assert_lines(
        scenes,
        &programs,
        &python("run_listings.py", &[], &serde_json::to_string(&programs).unwrap()),
    );
}

/// The same in C++, for at least so many of the scenes. They are built as one file, which is many times as quick.
fn assert_printed_in_cpp(scenes: &[(Scene, f64)], least: usize) {
    let with_program = |own: &(Scene, f64)| Some((own.clone(), listings(&own.0).get(1)?.text()));
    let (scenes, programs): (Vec<_>, Vec<_>) = scenes.iter().filter_map(with_program).unzip();
    assert!(programs.len() >= least, "{}", programs.len());
    let inner = |text: &String| {
        text.replace("#include <bits/stdc++.h>", "").replace("int main()", "void main()")
    };
    let spaces = String::from_iter(
        programs
            .iter()
            .enumerate()
            .map(|(at, own)| format!("namespace p{at} {{\n{}}}\n", inner(own))),
    );
    let calls = String::from_iter((0..programs.len()).map(|at| format!("p{at}::main();\n")));
    let name = std::thread::current().name().unwrap().replace(':', "_");
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(
        format!("{path}.cpp"),
        format!("#include <bits/stdc++.h>\n{spaces}int main() {{\n{calls}}}\n"),
    )
    .unwrap();
    let built = Command::new("g++")
        .args(["-std=gnu++17", "-w", "-fmax-errors=8", &format!("{path}.cpp"), "-o", &path])
        .output()
        .unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    assert_lines(
        &scenes,
        &programs,
        &String::from_utf8(Command::new(&path).output().unwrap().stdout).unwrap(),
    );
}

fn assert_lines(scenes: &[(Scene, f64)], programs: &[String], printed: &str) {
    assert_eq!(printed.lines().count(), scenes.len());
    let is_right = |line: &str, answer: f64| {
        number(line).is_some_and(|found| (found - answer).abs() <= 1e-10 * answer.abs() + 1e-14)
    };
    let wrong = scenes.iter().zip(programs).zip(printed.lines());
    let wrong = wrong.filter(|(((_, answer), _), line)| !is_right(line, *answer));
    let wrong = Vec::from_iter(wrong.map(|(((scene, answer), program), line)| {
        format!("{}\n\n{program}printed {line}, not {answer}", text(scene))
    }));
    assert!(
        wrong.is_empty(),
        "{} are wrong:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(3)].join("\n\n")
    );
}

/// A model in both views and under each question, with the graph engine's answers.
fn every_question(text: &str, keys: &[(&str, &str)]) -> Vec<(Scene, f64)> {
    let mut scenes = Vec::new();
    for ask in ["value", "moves", "paths"] {
        let scene = |view| model(text, &[keys, &[("ask", ask), ("view", view)]].concat());
        let answer = finish(Run::new(scene("forward")).value());
        let answer = answer.unwrap_or_else(|error| panic!("{text}\n{error}")).to_f64();
        scenes.extend(["forward", "backward"].map(|view| (scene(view), answer)));
    }
    scenes
}

#[test]
fn the_reference_models_programs_print_their_answers() {
    let mut scenes = Vec::new();
    for case in cases(include_str!("../cases/models.jsonl")) {
        let name = case["model"].as_str().unwrap();
        let text = std::fs::read_to_string(format!("{TESTS}/cases/models/{name}")).unwrap();
        let keys = ["params", "steps", "ask"]
            .into_iter()
            .filter_map(|key| Some((key, case.get(key)?.to_string().trim_matches('"').to_owned())));
        let keys = Vec::from_iter(keys);
        let keys = Vec::from_iter(keys.iter().map(|(key, value)| (*key, value.as_str())));
        let scene = model(&text, &keys);
        let has_equations =
            matches!(name, "sushi.py" | "snakes.py" | "weather.py" | "frozen-lake.py");
        if has_equations && (name != "weather.py" || scene.is_endless()) {
            scenes.push((scene, case["answer"].as_f64().unwrap()));
            continue;
        }
        let program = listing(&scene).unwrap();
        assert!(!program.contains("outcomes") && !program.contains("Fraction"), "{program}");
        if let Some(answer) = case["answer"].as_f64() {
            scenes.push((scene, answer));
            if case["exact"].is_string() {
                scenes.extend(every_question(&text, &keys));
            }
        } else {
            let printed = python("run_listings.py", &[], &serde_json::json!([program]).to_string());
            let prime = case["mod"].as_u64().unwrap();
            let digits = printed.trim().chars().map(|digit| u64::from(digit.to_digit(10).unwrap()));
            assert_eq!(digits.fold(0, |rest, digit| (10 * rest + digit) % prime), case["residue"]);
        }
    }
    assert!(scenes.len() > 90);
    assert_printed(&scenes);
}

#[test]
fn awkward_models_programs_print_their_answers() {
    let texts = include_str!("../cases/awkward-models.txt").split("\n\n");
    let scenes = Vec::from_iter(texts.flat_map(|text| {
        [every_question(text, &[]), every_question(text, &[("steps", "2")])].concat()
    }));
    assert_printed(&scenes);
    assert_printed_in_cpp(&Vec::from_iter(scenes.into_iter().step_by(9)), 8);
}

#[test]
fn programs_with_loops_and_decisions_print_storms_answers() {
    let mut scenes = Vec::new();
    for case in cases(include_str!("../cases/storm.jsonl")) {
        let (text, exact) = (case["model"].as_str().unwrap(), case["exact"].as_str().unwrap());
        let (endless, finite) = (model(text, &[]), model(text, &[("steps", "4")]));
        if listing(&endless).is_some() {
            scenes.push((endless, number(exact).unwrap()));
        }
        scenes.push((finite.clone(), finish(Run::new(finite).nearest_value()).unwrap()));
    }
    assert!(scenes.len() > 280, "{}", scenes.len());
    assert_printed(&scenes);
    // Most of these models keep their scores in a dict, and so have no C++.
    assert_printed_in_cpp(&Vec::from_iter(scenes.into_iter().step_by(2)), 10);
}

#[test]
fn programs_that_hold_their_states_print_storms_answers() {
    let mut scenes = Vec::new();
    for case in cases(include_str!("../cases/storm.jsonl")) {
        let (text, exact) = (case["model"].as_str().unwrap(), case["exact"].as_str().unwrap());
        let (endless, finite) = (model(text, &[]), model(text, &[("steps", "4")]));
        if listing_of_states(&endless).is_some() {
            scenes.push((endless, number(exact).unwrap()));
        }
        scenes.push((finite.clone(), finish(Run::new(finite).nearest_value()).unwrap()));
    }
    assert!(scenes.len() > 200, "{}", scenes.len());
    assert_printed_by(listing_of_states, &scenes);
}

#[test]
fn programs_that_hold_their_states_answer_every_question() {
    let texts = include_str!("../cases/awkward-models.txt").split("\n\n");
    let mut scenes = Vec::from_iter(texts.flat_map(|text| every_question(text, &[])));
    let all = scenes.len();
    scenes.retain(|(scene, _)| listing_of_states(scene).is_some());
    assert!(4 * scenes.len() > 3 * all, "{} of {all}", scenes.len());
    assert_printed_by(listing_of_states, &scenes);
}

#[test]
fn states_are_not_written_out_when_they_are_many() {
    let line = "n = 5\nstart = 0\ndef step(x): return x + flip(1/2)\ndef done(x): return x == n";
    assert!(listing_of_states(&model(line, &[])).is_some());
    assert_eq!(listing_of_states(&model(line, &[("params", "n=5000")])), None);
}

#[test]
fn slow_loops_residues_and_very_many_steps_are_solved() {
    // It leaves once in 10^17 moves, three times in four for the state that scores.
    let slow = "start = 0\ndef step(x): return choice([1 - x, 2, 3], [4 * 10**17, 3, 1])\ndef done(x): return x > 1\ndef score(x): return x == 2";
    let swing = "start = 0\ndef step(x): return 1 - x\ndef score(x): return x";
    let streak = "start = 0\ndef step(x):\n  gain(1)\n  return x + 1 if flip(1 / 3) else 0\ndef done(x): return x == 2";
    let coupons = "start = 0\ndef step(x):\n  gain(1)\n  return x + flip(1 - x / 3)\ndef done(x): return x == 3";
    let weather = "start = 0\nsteps = 10**18\ndef step(x): return flip(1 / 2 if x else 1 / 10)\ndef score(x): return x";
    let stairs = "start = 0\nsteps = 10**18\ndef step(x): return choice([0, 1] if x == 0 else [0])\ndef score(x): return x == 0";
    let prime = [("mod", "998244353")];
    let scenes = [
        (model(slow, &[]), 0.75),
        (model(swing, &[]), 0.5),
        // 3 + 9 flips.
        (model(streak, &prime), 12.0),
        // 11/2, and 2 × 499122177 is 1 more than the prime.
        (model(coupons, &prime), 499_122_182.0),
        (model(weather, &[]), 1.0 / 6.0),
        // The Fibonacci number of 10^18 + 1. Those modulo 11 repeat after 10.
        (model(stairs, &[("ask", "paths"), ("mod", "11")]), 1.0),
    ];
    assert_printed(&scenes);
    assert_printed_by(listing_of_states, &scenes);
    assert_printed_in_cpp(&scenes, scenes.len());
}

#[test]
fn models_with_sets_lambdas_and_modules_are_not_written_out_as_states() {
    let texts = include_str!("../cases/rich-models.txt").split("\n\n");
    let scenes = Vec::from_iter(texts.flat_map(|text| every_question(text, &[])));
    for (scene, _) in &scenes {
        let program = listing(scene).unwrap();
        assert!(!program.contains("WAYS = {"), "{program}");
    }
    assert_printed(&scenes);
}

#[test]
fn simulations_and_moves_with_too_many_paths_to_follow_get_their_states_written_out() {
    let sixes = "import random\ndef play():\n  rolls = run = 0\n  while run < 2:\n    rolls += 1\n    \
                 run = run + 1 if random.randint(1, 6) == 6 else 0\n  return rolls";
    let days = "import random\ndef play():\n  x = 0\n  for _ in range(9): x += random.random() < 0.3\n  return x > 0";
    let pair = "import random\ndef play(): return max(random.randint(1, 2), random.randint(1, 2))";
    let move_of = |body: &str| {
        format!("start = 0\nsteps = 1\ndef score(x): return x\ndef step(x):\n  {body}")
    };
    let words = "start = ''\nsteps = 2\ndef step(s): return s + choice('\"\\\\')\ndef score(s): return s[0] == s[1]";
    let scenes = [
        (sixes.to_owned(), 42.0),
        (days.to_owned(), 1.0 - 0.7_f64.powi(9)),
        (pair.to_owned(), 1.75),
        (move_of("return sum(randint(1, 6) == 6 for _ in range(15))"), 2.5),
        (move_of("while x < 5: x = randint(1, 6)\n  return x"), 5.5),
        (move_of("face = randint(1, 6)\n  return face if best([1, 0]) else 4"), 4.5),
    ];
    let scenes = scenes.map(|(text, answer)| (model(&text, &[]), answer));
    for (scene, _) in &scenes {
        let is_of_states = listing(scene).is_some_and(|program| program.contains("WAYS = {"));
        assert!(is_of_states, "{:?}", scene.keys());
    }
    assert_printed(&[&scenes[..], &[(model(words, &[]), 0.5)]].concat());
}

fn random_scenes(seed: &str, count: usize) -> Vec<(Scene, f64)> {
    let mut scenes = Vec::new();
    for case in cases(&python("programs.py", &[seed, &count.to_string()], "")) {
        if case.get("error").is_none() {
            // A state is a hash of all that the move computed.
            let text =
                case["text"].as_str().unwrap().replace("score(s): return 0", "score(s): return s");
            scenes.extend(every_question(&text, &[]));
        }
    }
    assert!(scenes.len() > count);
    scenes
}

#[test]
fn random_models_programs_print_their_answers() {
    let scenes = random_scenes("15488", 60);
    assert_printed(&scenes);
    assert_printed_in_cpp(&Vec::from_iter(scenes.into_iter().step_by(6)), 4);
}

#[test]
#[ignore = "takes a minute"]
fn many_more_random_models_programs_print_their_answers() {
    assert_printed(&random_scenes("2", 1_000));
}
