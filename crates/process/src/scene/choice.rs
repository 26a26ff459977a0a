//! Values that are one of a few words.

use heatwalk_base::Reason;

use super::text::Parsed;

/// An enum whose variants are written as words. [`choices!`] implements it.
pub trait Choice: Copy + 'static {
    /// The words, in the order of the variants.
    const WORDS: &[&str];
    const VARIANTS: &[Self];

    fn word(self) -> &'static str;

    fn parse(text: &str) -> Parsed<Self> {
        position(text, Self::WORDS).map(|at| Self::VARIANTS[at])
    }
}

/// Which of the words a text is. A space or `_` may stand for a hyphen.
pub(crate) fn position(text: &str, words: &[&str]) -> Parsed<usize> {
    let typed = text.trim().replace(['_', ' '], "-");
    let found = words.iter().position(|word| *word == typed);
    found.ok_or_else(|| Reason::NotOneOf { allowed: words.join(", ") })
}

/// Declares a public enum and its words, the default first. JavaScript sees each variant's name in
/// kebab case, so that must be its word.
#[macro_export]
macro_rules! choices {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[cfg_attr(feature = "boundary", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
        #[cfg_attr(feature = "boundary", serde(rename_all = "kebab-case"))]
        pub enum $name {
            $($(#[$about])* $variant,)+
        }

        impl $crate::scene::choice::Choice for $name {
            const WORDS: &[&str] = &[$($word,)+];
            const VARIANTS: &[Self] = &[$(Self::$variant,)+];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }
    };
}

pub use choices;
