//! The parts of a problem's file that its judge is made of. `docs/library.md` describes the whole file.

use std::collections::BTreeMap;

use serde::Deserialize;

/// A problem of the library or, with no `id`, someone's own model.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "boundary", derive(tsify::Tsify))]
pub struct ProblemFile {
    #[cfg_attr(feature = "boundary", tsify(optional))]
    pub id: Option<String>,
    /// Left out, the keys name a problem that is built in, and have a field of the input in each pair of braces.
    #[cfg_attr(feature = "boundary", tsify(optional))]
    pub model: Option<String>,
    #[serde(default)]
    #[cfg_attr(feature = "boundary", tsify(type = "Record<string, string>"))]
    pub keys: BTreeMap<String, String>,
    pub judge: JudgeFile,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "boundary", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct JudgeFile {
    /// The format of one case. Left out, the model reads its input itself, and has an `example`.
    pub input: Option<String>,
    /// The most cases, if the input begins with their number.
    pub cases: Option<u32>,
    /// The function that LeetCode calls, with the fields as its arguments.
    pub method: Option<String>,
    /// What else a field may be called.
    #[cfg_attr(feature = "boundary", tsify(type = "Record<string, string>"))]
    pub other_names: BTreeMap<String, String>,
    pub rules: Vec<InputRule>,
    /// Whether an input past the judge's bounds is answered, as far as Heatwalk's own limits allow.
    pub answers_past_bounds: bool,
    /// Makes the inputs, where the fields' ranges alone cannot.
    pub example: Option<String>,

    /// For several outputs: `tier in range(5)` solves the model for each such value of a parameter.
    pub each: Option<String>,
    /// Whether each of those outputs is the chance of ending in the state of that value, so that one table has them all.
    /// The judge must have a tolerance.
    pub each_is_a_state: bool,
    /// What stands between those outputs. It is a line break by default.
    pub separator: Option<String>,
    pub decimals: Option<u8>,
    /// The greatest error that is accepted. Left out, an output with `decimals` must be the very text.
    pub tolerance: Option<f64>,
    /// Whether that may be the relative error too.
    pub relative: bool,
    /// The judge's time limit.
    pub seconds: Option<f64>,
    /// The time for one input, where a right program may need more than usual in a browser.
    pub browser_seconds: Option<f64>,

    pub samples: Vec<JudgeSample>,
    /// Inputs that take the place of the generated edge cases and largest inputs.
    pub tests: Vec<String>,
    /// Small cases with no symmetry, on which two different bugs seldom agree. Left out, they are generated.
    pub probes: Vec<String>,
    /// Cases that are just large enough for an overflow.
    pub large_probes: Vec<String>,
    /// As few inputs as show most bugs, for a person to run after the first probe. Left out, they are generated.
    pub by_hand: Vec<String>,
}

/// What an input must keep to, besides its fields' ranges.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "boundary", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct InputRule {
    /// It is tested once this field has been read, and its error names the field.
    pub field: String,
    /// A Python expression.
    pub holds: String,
    /// What is said if it does not, as the text of an f-string.
    pub en: String,
    pub ko: String,
}

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "boundary", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct JudgeSample {
    pub input: String,
    /// As it was published, if it was.
    #[cfg_attr(feature = "boundary", tsify(optional))]
    pub output: Option<String>,
}
