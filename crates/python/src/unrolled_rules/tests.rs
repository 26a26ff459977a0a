//! Unrolled functions against the machine, which other tests hold to CPython.

use std::collections::BTreeMap;

use fastrand::Rng;
use heatwalk_base::number::WideFloat;
use heatwalk_process::{Steps, rules::CODES};

use super::*;

fn read(model: &str) -> crate::error::Checked<Script> {
    Script::read(heatwalk_process::ModelKeys {
        model,
        params: "",
        measure: "",
        input: "",
        steps: Steps::Own,
    })
}

const NUMBERS: &str = "x|y|x|y|a|0|1|2|-3|True|N|$n + $n|$n - $n|($n * $n)|$n // 3|$n % 4|($n & $n)|\
    ($n ^ 5)|($n >> 1)|-$n|~$n|($c)|max($n, $n)|min($n, 2, $n)|($n if $c else $n)|($n or $n)|\
    TABLE[$n % 3]|twice($n)|len(TABLE)|[$n, $n][1]|2.0|(N / 2)|$n * 1.0|[1, 2][$n % 2]|\
    sum($n for _ in range(2))|max(i * $n for i in TABLE)|min($n for _ in TABLE if $c)";
const CONDITIONS: &str = "$n < $n|$n == $n|$n >= $n|0 <= $n < 5|not $n|$c and $c|$c or $c|$n";
const DRAWS: &str = "randint(1, 3)|randint(0, $n % 3)|randint($n, 2)|randint(-20, 40)|randint(x, x + 50)|flip(0.3)|flip($n % 3 / 2)|\
    flip($n / $n)|flip(CHANCES[$n % 5])|CHANCES[$n % 2]|flip($c)|choice(TABLE)|choice([$n, $n], [0.25, 1/3])|choice(range(2), [$n, 1])|\
    choice([0, 1, 2], [x % 2, 0, y % 3])|best([0, 1])|choice([], [])|$n + t|\
    choice(ODDS)|choice([0, 1], ODDS)|choice(ODDS, [1, $n])|best(ODDS)|flip(1.0)|choice(TABLE, [0.0, 0.5, 1.0])";
const STATEMENTS: &str = "a = $d|x += $d|y = $n|x, y = y, $n|gain($n)|gain($d)|if $c: a = $d|\
    if $c: return None|if $c: return $n, $d|for i in range(2): a += i * $d|a, y = choice(PAIRS)|\
    while a < 2: a += 1|if $c: b = 1|if $c: x = b|a = choice('NS') == 'N'|if $c: return x|\
    if $c: gain(1/2)|p = [x, y]; q = p; p[flip(0.5)] += $n; a = q[0] - q[1]|p = [x]; q = [p]; p[0] = $n; a = q[0][0]|\
    p = x, y; p[0] = 1|if $c: a = TABLE[x]";

/// Each `$` and a letter stands for a random piece of that kind.
fn fill(pieces: &str, depth: u32, random: &mut Rng) -> String {
    let plain = |piece: &&str| depth > 0 || !piece.contains('$');
    let piece = random.choice(Vec::from_iter(pieces.split('|').filter(plain))).unwrap_or("x");
    let mut parts = piece.split('$');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        let pieces = match &part[..1] {
            "n" => NUMBERS,
            "c" => CONDITIONS,
            _ => DRAWS,
        };
        text + &fill(pieces, depth.saturating_sub(1), random) + &part[1..]
    })
}

fn random_model(random: &mut Rng) -> String {
    let body = String::from_iter((0..3).map(|_| format!("    {}\n", fill(STATEMENTS, 3, random))));
    let [done, score] = [fill(CONDITIONS, 2, random), fill(NUMBERS, 2, random)];
    format!(
        "N, TABLE, PAIRS, a = 4, [5, -1, 2], [(0, 1), (2, -2)], 1\nODDS = {{1: 2, 3: 4}}\nCHANCES = [1, 0.25, 1 / 3, 0.0, 1.5]\nstart = 0, 0\n\
         def twice(n): return 2 * n\ndef done(x, y): return {done}\ndef score(x, y): return {score}\n\
         def step(x, y):\n    a = 0\n{body}    return x + a, y\n"
    )
}

/// For each decision and next state of a call, its chance, its share of the mean amount and its ways. The machine merges some
/// ways that an unrolled function keeps apart.
type Outcomes = BTreeMap<(u32, Option<Vec<i64>>), [Rational; 3]>;

fn outcomes(
    rules: &mut dyn Rules,
    call: Call,
    state: &[i64],
) -> std::result::Result<Outcomes, String> {
    let (mut outcome, mut seen, mut pauses) = (Outcome::default(), Outcomes::new(), 0);
    rules.begin(call, state);
    for _ in 0..5_000 {
        match rules.next(&mut outcome).map_err(|error| error.to_string())? {
            Status::Outcome => {}
            Status::Paused if pauses < 20 => {
                pauses += 1;
                continue;
            }
            Status::Paused => break,
            Status::Finished => return Ok(seen),
        }
        let Outcome { state: mut next, lost, item, chance, amount, block } = outcome;
        let exact = [rules.exact_chance(), rules.exact_amount()];
        for (float, exact) in [chance, amount.to_f64()].iter().zip(&exact) {
            let exact = WideFloat::from_rational(exact).to_f64();
            assert!((float - exact).abs() <= 1e-12 * exact.abs(), "{float} is not {exact}");
        }
        let share = &exact[0] / Rational::from_integer((1 << block.level).into());
        for _ in 0..1 << block.level {
            assert!(block.level == 0 || next[..2] != *state);
            let key = (matches!(call, Call::Move { .. }) && !lost).then(|| next[..2].to_vec());
            let sums = seen.entry((item, key)).or_default();
            sums[2] += Rational::from_integer(rules.ways().unwrap_or_default().into());
            sums[1] += &share * &exact[1];
            sums[0] += &share;
            next[usize::from(block.variable)] = next[usize::from(block.variable)].wrapping_add(1);
        }
    }
    Err("too long".to_owned())
}

#[test]
fn an_unrolled_function_gives_the_machines_outcomes_and_errors() {
    let (mut random, mut unrolled, mut calls) = (Rng::with_seed(1), 0, 0);
    for _ in 0..1_700 {
        let text = random_model(&mut random);
        let Ok(model) = read(&text).map(Rc::new) else { continue };
        let mut machine = Simulator::new(model.clone(), Moves::new(model.clone()));
        let mut rules = UnrolledRules::new(model.clone());
        for state in [[0, 0], [1, 2], [3, -1], [-4, 7], [1 << 40, 3], [2, i64::MAX], [CODES.end, 1]]
        {
            for call in [Call::Move { time: 3 }, Call::Done, Call::Score] {
                let expected = outcomes(&mut machine, call, &state);
                let found = outcomes(&mut rules, call, &state);
                // The machine may pause in a wide draw that the unrolled function makes at once.
                if expected != Err("too long".to_owned()) {
                    assert_eq!(found, expected, "{text}{call:?} {state:?}");
                }
                (unrolled, calls) = (unrolled + usize::from(rules.progress.is_some()), calls + 1);
                if rules.progress.is_none() {
                    rules = UnrolledRules::new(model.clone());
                }
            }
        }
    }
    assert!(unrolled > 20_000 && calls - unrolled > 2_000, "{unrolled} of {calls}");
}

#[test]
fn a_move_that_is_known_from_another_state_is_the_machines() {
    let (mut random, mut known) = (Rng::with_seed(2), 0);
    let statements = "x += a|y -= a|x = x - 1|a = min(2, x)|a = max(y, N) - 3|if x > y + 1: a += 1|if 0 < y <= 3: return None|\
                      for _ in range(min(y, 2)): x += flip(0.5)|a = x % 2|y = 0|gain(a / 2)|if a: return x + 1, y|\
                      g = (min(x, 2) for _ in 'a'); x += 1; a += sum(g)|x, y = y, x|if a: return y, x|x += a / 2";
    for _ in 0..400 {
        let body = String::from_iter(
            (0..3).map(|_| format!("    {}\n", fill(statements, 0, &mut random))),
        );
        let text = format!(
            "N = 4\nstart = 0, 0\ndef step(x, y):\n    a = sorted([randint(0, 2), flip(0.5)])[1]\n{body}    return x, y + a\n"
        );
        let model = Rc::new(read(&text).unwrap());
        let (mut machine, mut rules) =
            (Simulator::new(model.clone(), Moves::new(model.clone())), UnrolledRules::new(model));
        for state in (0..36).map(|at| [at / 6, at % 6]) {
            let call = Call::Move { time: 0 };
            assert_eq!(
                outcomes(&mut rules, call, &state),
                outcomes(&mut machine, call, &state),
                "{text}{state:?}"
            );
            known += usize::from(rules.progress.is_some());
        }
    }
    assert!(known > 4_000, "{known}");
}

#[test]
fn the_largest_models_of_the_benchmark_are_unrolled() {
    for (text, state) in [
        (include_str!("../../../core/tests/cases/models/coin-bag.py"), &[1, 1, 1][..]),
        (include_str!("../../../core/tests/cases/models/rolls.py"), &[0]),
        (include_str!("../../../core/tests/cases/models/coins.py"), &[0]),
    ] {
        let mut rules = UnrolledRules::new(Rc::new(read(text).unwrap()));
        let last = if rules.has_done() { Call::Done } else { Call::Score };
        for call in [Call::Move { time: 0 }, last] {
            rules.begin(call, state);
            assert!(rules.progress.is_some(), "{text}{call:?}");
        }
    }
}
