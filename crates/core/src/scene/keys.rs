use super::{
    Problem,
    text::{Parsed, plain},
};
use crate::{Error, Quantity, Reason, Result, limits};

/// The keys of a scene, which change its numbers.
pub const SCENE_KEYS: [&str; 15] = [
    "problem", "steps", "view", "size", "start", "base", "odds", "rule", "depth", "rain", "moves",
    "edge", "walls", "pits", "goals",
];

/// The keys that only change the picture.
pub const PICTURE_KEYS: [&str; 11] = [
    "step", "cell", "scale", "labels", "toolbar", "panel", "autoplay", "speed", "repeat", "theme",
    "lang",
];

/// Keys and their values, as given in attributes, a URL, flags or options.
#[derive(Debug, Clone, Default)]
pub struct Keys(Vec<(String, String)>);

impl<K: Into<String>, V: Into<String>, I: IntoIterator<Item = (K, V)>> From<I> for Keys {
    fn from(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}

impl Keys {
    /// A key's value, as given.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The same keys, with one set anew.
    pub fn with(&self, key: &str, value: &str) -> Self {
        let mut pairs = Vec::new();
        let mut add = |key: &str, value: &str| pairs.push((key.to_owned(), value.to_owned()));
        self.0.iter().filter(|(name, _)| name != key).for_each(|(name, old)| add(name, old));
        add(key, value);
        Self(pairs)
    }

    /// Parses a key's value, or `default` if it is left out.
    pub(crate) fn read<T>(
        &self,
        key: &str,
        default: &str,
        parse: impl FnOnce(&str) -> Parsed<T>,
    ) -> Result<T> {
        parse(&self.text(key, default)?).map_err(|reason| self.blame(key, default, reason))
    }

    fn text(&self, key: &str, default: &str) -> Result<String> {
        let value = self.get(key).unwrap_or(default);
        let length =
            Quantity::Characters.check(value.chars().count() as u64, limits::CHARACTERS as u64);
        length.map(|()| plain(value)).map_err(|reason| reason.at(key, &value))
    }

    pub(crate) fn blame(&self, key: &str, default: &str, reason: Reason) -> Error {
        reason.at(key, &self.get(key).unwrap_or(default))
    }

    /// Refuses keys that are unknown, given twice or meant for another problem.
    pub(super) fn check_names(&self, problem: Problem) -> Result<()> {
        let own = problem.keys();
        for (at, (key, value)) in self.0.iter().enumerate() {
            let allowed = || own[1..].join(", ");
            let reason = if self.0[..at].iter().any(|(earlier, _)| earlier == key) {
                Reason::Repeated
            } else if own.contains(&key.as_str()) || PICTURE_KEYS.contains(&key.as_str()) {
                continue;
            } else if SCENE_KEYS.contains(&key.as_str()) {
                Reason::OtherProblem { allowed: allowed() }
            } else {
                Reason::UnknownKey { allowed: allowed() }
            };
            return Err(reason.at(key, value));
        }
        Ok(())
    }
}
