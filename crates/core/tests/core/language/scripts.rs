//! Whole simulations: their answers, what becomes their state, and what is never guessed.

use heatwalk_core::{Code, work::finish};

use super::{answer, assert_refused, from_oracle};
use crate::{assert_close, model, model_scene};

fn exact(text: &str, keys: &[(&str, &str)]) -> String {
    let value =
        model_scene(text, keys).and_then(|own| finish(heatwalk_core::Run::new(own).exact_value()));
    value.map_or_else(|error| error.to_string(), |value| value.to_string())
}

fn compare_with_cpython(seed: u32, count: usize) {
    let cases = from_oracle("scripts", seed, count);
    assert!(cases.len() > count / 2, "only {} are small enough", cases.len());
    for case in cases {
        let text = case["text"].as_str().unwrap();
        assert_eq!(exact(text, &[]), case["mean"].as_str().unwrap(), "{text}");
    }
}

#[test]
fn the_answer_is_the_mean_of_what_cpython_prints() {
    compare_with_cpython(688, 250);
}

#[test]
#[ignore = "takes half a minute"]
fn so_it_is_for_many_more_scripts() {
    compare_with_cpython(1, 2_000);
}

/// A script that takes the mean of a function with this body, which begins at line 3.
fn sampled(body: &str) -> String {
    let body = body.replace('\n', "\n    ");
    format!(
        "import random\ndef play():\n    {body}\nprint(sum(play() for _ in range(9000)) / 9000)\n"
    )
}

#[test]
fn the_state_is_what_the_loop_must_remember() {
    for (body, mean, variables) in [
        (
            "rolls, previous = 0, None\nwhile True:\n    face = random.randint(1, 6)\n    rolls += 1\n    \
             if face == 6 and previous == 6: return rolls\n    previous = face",
            42.0,
            &["previous"][..],
        ),
        (
            "purse = 1\nwhile 0 < purse < 3: purse += 1 if random.random() < 0.5 else -1\nreturn purse == 3",
            1.0 / 3.0,
            &["purse"],
        ),
        // The coupon collector takes 6 (1 + 1/2 + … + 1/6) rolls.
        (
            "seen, n = set(), 0\nwhile len(seen) < 6:\n    seen.add(random.randint(1, 6))\n    n += 1\nreturn n",
            14.7,
            &["seen"],
        ),
        (
            "flips = ''\nwhile not flips.endswith('HTH'): flips += random.choice('HT')\nreturn len(flips)",
            10.0,
            &["flips"],
        ),
        // Penney's game. A result that is set only as the loop is left is no part of its state.
        (
            "won, last = 0, ''\nwhile True:\n    last += random.choice('HT')\n    if last.endswith('HHT'): break\n    \
             if last.endswith('THH'):\n        won = 1\n        break\nreturn won",
            0.75,
            &["last"],
        ),
        // Of the texts of 40 flips, Fibonacci's 42nd number have no two heads in a row.
        (
            "flips = random.choices('HT', k=40)\ntext = ''.join(flips)\nreturn 'HH' not in text",
            267_914_296.0 / 2f64.powi(40),
            &["flips", "'HH' in flips"],
        ),
    ] {
        let text = sampled(body);
        assert_close(answer(&text).unwrap(), mean, 1e-13);
        assert_eq!(model_scene(&text, &[]).unwrap().model().unwrap().variables(), variables);
    }
}

#[test]
fn only_as_much_of_a_deck_is_dealt_as_is_read() {
    let deck = "deck = [rank for rank in range(13) for suit in range(4)]\nrandom.shuffle(deck)\n";
    // Four aces cut the other 48 cards into five runs of the same mean length.
    assert_eq!(exact(&sampled(&format!("{deck}return deck.index(0)")), &[]), "48/5");
    assert_eq!(exact(&sampled(&format!("{deck}return deck[0] == deck[1]")), &[]), "1/17");
    let maker = format!("def new_deck():\n    {}return deck\n", deck.replace('\n', "\n    "));
    let pair = sampled("cards = new_deck()\nreturn cards.pop() == cards.pop()");
    assert_eq!(exact(&format!("{maker}{pair}"), &[]), "1/17");
}

#[test]
fn a_hand_whose_order_does_not_matter_is_drawn_as_counts() {
    let deck = "deck = [(rank, suit) for rank in range(13) for suit in 'cdhs']\n";
    let counted = "from collections import Counter\nranks = Counter(rank for rank, _ in random.sample(deck, 5))\n";
    // The textbook counts: 3,744 and 5,148 of the 2,598,960 hands, and 260,624 of the 13,983,816 draws.
    for (body, mean) in [
        (format!("{deck}{counted}return sorted(ranks.values()) == [2, 3]"), "6/4165"),
        (
            format!(
                "{deck}random.shuffle(deck)\nreturn len({{card[1] for card in deck[:5]}}) == 1"
            ),
            "33/16660",
        ),
        (
            "return len(set(random.sample(range(1, 50), 6)) & {3, 11, 19, 27, 38, 44}) >= 3"
                .to_owned(),
            "4654/249711",
        ),
    ] {
        assert_eq!(exact(&sampled(&body), &[]), mean, "{body}");
    }
    let birthdays =
        "days = [random.randint(1, 365) for _ in range(70)]\nreturn len(set(days)) == 70";
    let apart: f64 = (0..70).map(|taken| 1.0 - f64::from(taken) / 365.0).product();
    assert_close(answer(&sampled(birthdays)).unwrap(), apart, 1e-13);
}

#[test]
fn scores_that_rise_for_ever_are_merged_by_their_difference() {
    let game = "a = 0\nb = 0\nwhile max(a, b) < 4 or abs(a - b) < 2:\n    if random.random() < 0.6: a += 1\n    \
                else: b += 1\nreturn a > b";
    // p⁴ (1 + 4q + 10q²) before deuce, and 20 p³q³ × p² / (1 - 2pq) through it.
    assert_eq!(exact(&sampled(game), &[]), "29889/40625");
}

#[test]
fn a_script_may_try_several_settings_or_read_its_options() {
    let estimate = "import argparse, random\ndef estimate(sides, trials=9000):\n    \
                    return sum(random.randint(1, sides) for _ in range(trials)) / trials\n";
    let each = format!("{estimate}for n in (4, 6):\n    print(n, estimate(n))");
    assert!(exact(&each, &[]).ends_with("estimate(n) with n = 4; estimate(n) with n = 6"));
    assert_eq!(exact(&each, &[("measure", "estimate(n) with n = 6")]), "7/2");
    let options = "parser = argparse.ArgumentParser()\nparser.add_argument('-s', '--die-sides', type=int, default=8)\n\
                   given = parser.parse_args()\nprint(estimate(given.die_sides))";
    assert_eq!(exact(&format!("{estimate}{options}"), &[]), "9/2");
}

#[test]
fn the_key_may_put_the_script_s_counts_together() {
    let text = "from random import randint\ntally = {}\nfor _ in range(5000):\n    k = randint(1, 6)\n    \
                tally[k] = tally.get(k, 0) + 1\nprint(tally)";
    assert!(exact(text, &[]).contains("one count, such as tally[3]"));
    assert_eq!(exact(text, &[("measure", "tally")]), "7/2");
    assert_eq!(exact(text, &[("measure", "tally[1] + tally[2]")]), "1/3");
    assert_eq!(exact(text, &[("measure", "tally[1] / (tally[1] + tally[2])")]), "1/2");
}

#[test]
fn a_mean_of_the_trials_that_count_needs_each_to_count_at_most_once() {
    let text = |turn| {
        format!(
            "from random import randint\nkept = []\nfor _ in range(5000):\n    {turn}\nprint(sum(kept) / len(kept))"
        )
    };
    let twice = text("for _ in range(randint(1, 2)): kept.append(randint(0, 1))");
    assert!(exact(&twice, &[]).contains("divide the answers"));
    assert_eq!(exact(&twice, &[("measure", "len(kept)")]), "3/2");
    assert!(exact(&text("if randint(0, 1) > 1: kept.append(1)"), &[]).contains("for ever"));
    let wait = text(
        "n = 0\n    while True:\n        n += 1\n        if randint(1, 6) == 6:\n            kept.append(n)\n            break",
    );
    assert_eq!(exact(&wait, &[]), "6");
}

#[test]
fn of_several_measures_none_is_guessed() {
    let text = "from random import randint\nlow = total = 0\nfor _ in range(5000):\n    face = randint(1, 6)\n    \
                total += face\n    if face < 3: low += 1\nprint(low / 5000, total / 5000)";
    assert!(exact(text, &[]).ends_with("Choose one as measure: total; low"));
    assert_eq!(exact(text, &[("measure", "low")]), "1/3");
    assert_eq!(exact(text, &[("measure", "total")]), "7/2");
    assert!(exact(text, &[("measure", "high")]).ends_with("one of these: total; low"));
}

#[test]
fn what_is_measured_is_what_the_script_takes_of_its_results() {
    let rolls = "from random import randint\nN = 5000\nrolls = [randint(1, 6) for _ in range(N)]\n";
    for (then, outcome) in [
        ("high = [x for x in rolls if x > 4]\nprint(len(high) / N)", "1/3"),
        ("high = [x for x in rolls if x > 4]\nprint(sum(high) / len(high))", "11/2"),
        ("print((rolls.count(1) + rolls.count(2)) / N)", "1/3"),
        ("print(100 * rolls.count(6) / sum(x > 3 for x in rolls))", "1/3"),
        ("print(sum(x for x in rolls if x > 4) / sum(rolls))", "measures several things"),
        ("print(max(rolls))", "it is not clear"),
        ("high = list(filter(lambda x: x > 4, rolls))\nprint(len(high) / len(rolls))", "1/3"),
        ("print(len(set(rolls)) / len(rolls))", "it is not clear"),
        ("print(max(rolls) / sum(rolls[1:]) / rolls.count(6))", "measures several things"),
    ] {
        let found = exact(&format!("{rolls}{then}"), &[]);
        assert!(found.contains(outcome), "{then}: {found}");
    }
    assert_eq!(exact(&format!("{rolls}print(max(rolls))"), &[("measure", "rolls")]), "7/2");
}

#[test]
fn trials_that_may_depend_on_each_other_are_refused() {
    for (before, turn, message) in [
        (
            "last = 0",
            "face = randint(1, 6)\nhits += face == last\nlast = face",
            "last may be carried",
        ),
        ("urn = [0, 1]", "urn.append(choice(urn))\nhits += urn[-1]", "may be carried"),
        ("secret = randint(1, 6)", "hits += randint(1, 6) > secret", "may be carried"),
        ("pass", "hits += randint(0, 1) * i", "i may be carried"),
        ("pass", "if randint(0, 9) == 0: break\nhits += 1", "may stop early"),
        ("pass", "seed(1)\nhits += randint(0, 1)", "set it once"),
    ] {
        let turn = turn.replace('\n', "\n    ");
        let text = format!(
            "from random import *\n{before}\nhits = 0\nfor i in range(5000):\n    {turn}\nprint(hits / 5000)"
        );
        assert!(exact(&text, &[]).contains(message), "{text}\n{}", exact(&text, &[]));
    }
    assert_refused("print(1 + 1)", (0, 0), "nothing to measure");
}

#[test]
fn a_parameter_may_be_given() {
    let text = format!("sides = 6\n{}", sampled("return random.randint(1, sides)"));
    let value = finish(model(&text, &[("params", "sides=20")]).value()).unwrap();
    assert_close(value.to_f64(), 10.5, 1e-15);
}

#[test]
fn too_many_states_are_laid_to_the_variable_that_makes_them() {
    let birthdays = "seen = set()\nfor _ in range(23):\n    day = random.randint(1, 365)\n    \
                     if day in seen: return True\n    seen.add(day)\nreturn False";
    let listed = "days = []\nfor _ in range(1):\n    for _ in range(23): days.append(random.randint(1, 365))\n\
                  return len(set(days)) < 23";
    for (body, variable) in [(birthdays, "seen"), (listed, "days")] {
        let error = answer(&sampled(body)).unwrap_err();
        assert_eq!(error.code(), Code::TooLarge);
        assert!([variable, "count"].iter().all(|word| error.to_string().contains(word)), "{error}");
    }
}
