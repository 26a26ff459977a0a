//! What a model may call without defining it: Python's functions and methods, and parts of its modules.
//!
//! A function that draws, that calls back into the model, or that may run for long is written in Python, in
//! `functions.py`, so that the machine can pause in it. The others are the `NATIVES` of the runtime. Both go by the
//! same names: `len`, `math.gcd` and, for a method, `.append`.

use std::sync::LazyLock;

use heatwalk_base::spelling;

use crate::{
    Mistake,
    error::Checked,
    runtime::NATIVES,
    syntax::{
        self, advice,
        ast::{Function, Import, StatementKind},
    },
};

/// Their names that are not in the library are refused where they are used.
const MODULES: &str = "__future__ collections copy fractions functools heapq itertools math operator random statistics sys time typing";
const CONTINUOUS_DRAWS: &str = "betavariate expovariate gammavariate gauss lognormvariate normalvariate paretovariate \
                                triangular vonmisesvariate weibullvariate";
const INEXACT: &str =
    "acos asin atan atan2 cos dist e exp hypot log log10 log2 pi pstdev sin stdev tan tau";

/// In the source, `__` stands for the dot. A name that begins with `_` is for the library's own use.
static FUNCTIONS: LazyLock<Vec<Function>> = LazyLock::new(|| {
    let module = syntax::parse(include_str!("functions.py"), false).unwrap_or_default();
    let functions = module.into_iter().filter_map(|statement| match statement.kind {
        StatementKind::Def(function) => {
            Some(Function { name: function.name.replace("__", "."), ..function })
        }
        _ => None,
    });
    functions.collect()
});

/// A name without the `builtins.` that keeps it from being hidden.
pub(crate) fn short(name: &str) -> &str {
    name.strip_prefix("builtins.").unwrap_or(name)
}

pub(crate) fn native(name: &str) -> Option<usize> {
    NATIVES.iter().position(|(signature, _)| signature.name == short(name))
}

pub(crate) fn function(name: &str) -> Option<&'static Function> {
    FUNCTIONS.iter().find(|function| function.name == short(name))
}

/// All that a model may call.
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    let all =
        NATIVES.iter().map(|own| own.0.name).chain(FUNCTIONS.iter().map(|own| own.name.as_str()));
    all.filter(|name| !name.starts_with('_'))
}

/// Whether the module `random` has a function of this name, be it one that a model may call or not.
pub(crate) fn is_of_random(name: &str) -> bool {
    let path = format!("random.{name}");
    names().any(|own| own == path) || CONTINUOUS_DRAWS.split(' ').any(|own| own == name)
}

/// Whether a function that the model has not defined itself makes a draw.
pub(crate) fn draws(name: &str) -> bool {
    let is_seed = matches!(name, "random.seed" | "random.Random" | "random.SystemRandom");
    matches!(name, "randint" | "choice" | "flip") || name.contains("random.") && !is_seed
}

pub(crate) fn check_import(import: &Import) -> Checked<()> {
    let (module, name) = import.path.split_once('.').unwrap_or((&import.path, "*"));
    let is_sound = MODULES.split(' ').any(|own| own == module)
        && (module != "random" || name == "*" || is_of_random(name));
    if is_sound { Ok(()) } else { Err(lacks(&import.path).at(import.location)) }
}

/// The mistake of using a module's name that the library does not have.
pub(crate) fn lacks(path: &str) -> Mistake {
    let (module, name) = path.split_once('.').unwrap_or((path, ""));
    let is_among = |list: &str| list.split_whitespace().any(|own| own == name);
    let siblings = names().filter_map(|own| own.strip_prefix(module)?.strip_prefix('.'));
    match module {
        "numpy" => Mistake::Numpy,
        "random" if is_among(CONTINUOUS_DRAWS) => Mistake::Continuous(name.to_owned()),
        "math" | "statistics" if is_among(INEXACT) => Mistake::Inexact(name.to_owned()),
        _ => advice::known(path).unwrap_or_else(|| match spelling::nearest(name, siblings) {
            Some(meant) => Mistake::Misspelt(name.to_owned(), meant.to_owned()),
            None => Mistake::Unsupported(path.to_owned()),
        }),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_function_of_the_source_is_read() {
        let defined = include_str!("functions.py").lines().filter(|line| line.starts_with("def "));
        assert_eq!(super::FUNCTIONS.len(), defined.count());
    }
}
