//! What a model defines, and what the keys put in its place: each counts as meant, or is refused by name.

use heatwalk_core::{Code, Result, Run, Scene, work::finish};

use super::{answer, assert_refused, one_move};
use crate::model_scene as scene;

/// The answer as a fraction, or else the error.
fn outcome(scene: Result<Scene>) -> String {
    let value = scene.and_then(|scene| finish(Run::new(scene).exact_value()));
    value.map_or_else(|error| error.to_string(), |value| value.to_string())
}

#[test]
fn a_name_of_the_wrong_kind_is_refused() {
    let stay = "start = 0\ndef step(s): return None\n";
    for (more, place, message) in [
        ("score = 5", (3, 1), "write def score(…),"),
        ("score = [1, 2]\nsteps = len(score)", (3, 1), "write def score(…),"),
        ("n, done = 1, True", (3, 1), "write def done(…),"),
        ("if 1: place = 0, 0", (3, 1), "write def place(…),"),
        ("def steps(): return 2", (3, 1), "write steps = …"),
        ("gain = 1", (3, 1), "write gain(…)"),
        ("def gain(s): return 1", (3, 1), "write gain(…)"),
        ("steps = [2]", (3, 9), "steps must be a whole number"),
    ] {
        assert_refused(&format!("{stay}{more}"), place, message);
    }
    assert_refused("start = 0\nstep = 1", (2, 1), "write def step(…),");
    assert_refused("def start(s): return 0\ndef step(s): pass", (1, 1), "do not match start()");
    assert_refused(&one_move("gain = 1\nreturn s"), (4, 5), "gain(…)");
    assert_refused(&one_move("if s: done = True\nreturn s"), (4, 11), "write def done(…),");
    assert_refused(&one_move("gain += 1\nreturn s"), (4, 5), "write gain(…)");
    assert_refused(&format!("gain = 0\n{}", one_move("gain(1)")), (1, 1), "write gain(…)");
    assert_refused(&one_move("score = 5\nreturn s"), (4, 5), "write def score(…),");
}

#[test]
fn a_misspelt_definition_is_not_passed_over() {
    let stay = "start = 0\ndef step(s): gain(7)\n";
    for (more, meant) in [
        ("def Score(s): return 1", "score"),
        ("def doen(s): return 1", "done"),
        ("STEPS = 0", "steps"),
    ] {
        assert_refused(&format!("{stay}{more}"), (3, 1), &format!("did you mean {meant}?"));
    }
    for more in [
        "def _score(s): return 1",
        "def one(): return 1",
        "def core(s): return 1\nn = core(0)",
        "def score2(s): return 1\ndef score(s): return 0",
        "STEPS = 1\nsteps = STEPS",
    ] {
        assert_eq!(answer(&format!("{stay}{more}")).unwrap(), 7.0, "{more}");
    }
}

#[test]
fn such_a_name_is_the_models_own_if_its_code_uses_it() {
    for (more, body) in [
        ("score = [3, 7]", "gain(score[1])"),
        ("done, place = 3, 4", "gain(done + place)"),
        ("gain = 3\nn = gain + 4\ndef score(s): return n", "return s"),
        ("def gain(x): return x + 4\ndef score(s): return s", "return gain(3)"),
        ("def score(s): return s", "gain = 7\nreturn gain"),
    ] {
        assert_eq!(answer(&format!("{}\n{more}", one_move(body))).unwrap(), 7.0, "{more}");
    }
    let helper = "start = 0\ndef steps(): return 7\ndef step(s): gain(steps())";
    assert_eq!(outcome(scene(helper, &[("steps", "2")])), "7");
}

#[test]
fn code_sees_the_steps_that_are_in_force() {
    let share = "start = 0\ndef step(heads): return heads + flip(1/2)\n\
                 def score(heads): return heads / steps + twice";
    for own in
        ["steps = 2\n", "a, steps = 1, 2\n", "steps = 1\nsteps += 1\n", "if 1: steps = 2\n", ""]
    {
        let text = format!("{own}twice = 2 * steps\n{share}");
        assert_eq!(outcome(scene(&text, &[("steps", "4")])), "17/2", "{text}");
        let shorter = scene(&text, &[("steps", "4")]).and_then(|scene| scene.with_steps(1));
        assert_eq!(outcome(shorter), "5/2", "{text}");
        assert!(
            outcome(scene(&text, &[("steps", "inf")])).contains("steps has no value"),
            "{text}"
        );
    }
    let text = format!("steps = 2\ntwice = 0\n{share}");
    assert_eq!(outcome(scene(&text, &[("params", "steps=3"), ("steps", "5")])), "1/2");

    let late = "steps = 2\nstart = 0\ndef step(s): gain(steps)";
    assert!(
        outcome(scene(late, &[("steps", "inf")])).starts_with("line 3, with s=0: steps has no")
    );
    let own = "steps = 2\nstart = 3\ndef step(steps): gain(steps)";
    assert_eq!(outcome(scene(own, &[("steps", "inf")])), "3");
}

#[test]
fn too_many_steps_are_refused_where_they_are_assigned() {
    for steps in ["10**18 + 1", "2**63", "10**30", "1e19"] {
        let text = format!("start = 0\nsteps = {steps}\ndef step(s): return s");
        let error = scene(&text, &[]).unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 2, column 9: steps is too large: the limit is 1000000000000000000"
        );
        assert_eq!(error.code(), Code::TooLarge);
        assert_eq!(outcome(scene(&text, &[("steps", "3")])), "1");
    }
}

#[test]
fn a_given_parameter_is_never_overwritten_unnoticed() {
    let text = |more| format!("n = 2\n{more}\n{}", one_move("gain(n)"));
    let given = |more| outcome(scene(&text(more), &[("params", "n=7")]));
    for more in
        ["n = 3", "m, n = 1, 3", "for n in range(3): pass", "if 1: n = 3", "for i in [1]: n = i"]
    {
        assert!(given(more).contains("overwrites the value that params gives n"), "{more}");
    }
    for (more, answer) in
        [("if 0: n = 3", "7"), ("n += 1", "8"), ("n = 2 * n", "14"), ("if n > 5: n = 5", "5")]
    {
        assert_eq!(given(more), answer);
    }
    for (more, listed) in [("n = 3", "3"), ("n = 2 * n", "2")] {
        let scene = scene(&text(more), &[]).unwrap();
        assert_eq!(scene.model().unwrap().parameters()[0].text.as_deref(), Some(listed));
    }
    assert!(outcome(scene(&text(""), &[("params", "N=7")])).ends_with("did you mean n?"));
}
