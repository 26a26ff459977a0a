//! No text makes the parser, the interpreter or the graph engine panic.

use std::{panic::catch_unwind, pin::pin};

use fastrand::Rng;
use heatwalk_core::{Run, work};

const WORDS: &str = "( ) [ ] { } , : ; . = == != < <= + - * / // % ** << >> & | ^ ~ += *= //= -> \\ ' \" \"\"\" # \
    if else elif for in while break continue return pass def not and or is None True False from import lambda \
    0 1 2 -1 0.5 1e-3 1e400 1e-400 4294967296 9223372036854775807 (-9223372036854775807-1) 10**30 0x 'ab' [] {} () \
    [1,2] range(3) s t n start steps step done score place gain flip randint choice best abs all any divmod enumerate \
    int len list max min range reversed sorted sum tuple zip .append .count .get .index .bit_count 값 \u{0} 🎲 \n \t \r";
const VALUES: &str = "0 1 -1 2 63 64 True None 0.5 -1/3 1e-400 1e400 2**31 2**61 2**61-1 -2**61+1 2**63-1 -2**63 2**63 \
    1/4294967295 (2**63-1)/2 '' 'a' 'ab' [] () {} [0,1] (1,2) {1:2} range(0) range(2**60) range(-2**60,2**60,2**59) \
    2.0 0.0 1e30 (flip(.5)for(x)in[1,2]) zip() reversed([1]) enumerate('ab')";
const OPERATIONS: &str = "@+@ @-@ @*@ @/@ @//@ @%@ @**@ @<<@ @>>@ @&@ @^@ -@ ~@ @<@ @==@ @in@ @[@] @[@:@] @[@:@:@] \
    @[::@] [@,@] (@for(x)in@) sum(@for(x)in@) @is@ {@:@} abs(@) all(@) divmod(@,@) enumerate(@,@) int(@) len(@) list(@) max(@) min(@,@) range(@) \
    range(@,@,@) reversed(@) sorted(@) sum(@,@) zip(@,@) @.count(@) @.index(@) @.get(@) @.append(@) @.bit_count() \
    randint(@,@) choice(@) choice(@,@) flip(@) gain(@)";

fn pick<'a>(rng: &mut Rng, words: &'a str) -> &'a str {
    rng.choice(Vec::from_iter(words.split(' '))).unwrap()
}

fn soup(rng: &mut Rng) -> String {
    Vec::from_iter((0..rng.usize(1..10)).map(|_| pick(rng, WORDS))).join(" ")
}

/// Operations on the values at which arithmetic and indices are most likely to overflow.
fn extreme(rng: &mut Rng, depth: u32) -> String {
    if depth == 0 {
        return format!("({})", pick(rng, VALUES));
    }
    let operation = pick(rng, OPERATIONS);
    let fill = |c: char| {
        let inner = rng.u32(..depth);
        if c == '@' { extreme(rng, inner) } else { c.to_string() }
    };
    format!("({})", String::from_iter(operation.chars().map(fill)))
}

fn mutated(rng: &mut Rng, text: &str) -> String {
    let mut pieces =
        Vec::from_iter(text.split_inclusive(|c: char| !c.is_alphanumeric()).map(String::from));
    for _ in 0..rng.usize(1..3) {
        let (at, other) = (rng.usize(..pieces.len()), rng.usize(..pieces.len()));
        let rest = pieces[at].trim_start_matches(char::is_alphanumeric);
        pieces[at] = match rng.u8(..5) {
            0 => String::new(),
            1 => pieces[other].clone(),
            2 => format!("{} {}", pick(rng, WORDS), pieces[at]),
            3 => format!("{}{rest}", pick(rng, WORDS)),
            _ => format!("{}{rest}", extreme(rng, 0)),
        };
    }
    pieces.concat()
}

/// Whether it has an answer within a few slices.
fn is_solved(text: &str, view: &str) -> bool {
    let Ok(scene) = heatwalk_core::parse([("problem", "model"), ("model", text), ("view", view)])
    else {
        return false;
    };
    let run = Run::new(scene);
    let mut all = pin!(async {
        run.prepare().await?;
        run.layer(run.scene().steps().min(2)).await?;
        run.value().await?.decimal();
        run.exact_value().await.map(|value| value.to_string())
    });
    (0..8).find_map(|_| match work::advance(all.as_mut(), crate::hurried_clock) {
        std::task::Poll::Ready(result) => Some(result.map_err(|error| error.to_string()).is_ok()),
        std::task::Poll::Pending => None,
    }) == Some(true)
}

fn fuzz(seed: u64, count: usize) {
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/models")).unwrap();
    let mut models =
        Vec::from_iter(folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()));
    models.sort();
    let (rng, mut solved) = (&mut Rng::with_seed(seed), 0);
    for at in 0..count {
        let text = match at % 6 {
            0 => soup(rng),
            1 => crate::language::one_move(&soup(rng)),
            2 => mutated(rng, &models[at / 6 % models.len()]),
            3 => crate::language::one_move(&format!("return {}", extreme(rng, 1))),
            _ => crate::language::one_move(&format!("x = {}\nreturn 1", extreme(rng, 3))),
        };
        let view = if rng.bool() { "forward" } else { "backward" };
        solved += usize::from(
            catch_unwind(|| is_solved(&text, view))
                .unwrap_or_else(|_| panic!("it panics on:\n{text}")),
        );
    }
    assert!(solved > count / 50, "only {solved} texts came as far as an answer");
}

#[test]
fn no_text_panics() {
    fuzz(688, 6_000);
}

#[test]
#[ignore = "takes a minute"]
fn no_text_of_many_more_panics() {
    fuzz(1, 300_000);
}
