use heatwalk_base::{Error, Quantity, Reason, Result, limits, spelling};

use super::{
    Key, PICTURE_KEYS, Problem, SCENE_KEYS,
    text::{Parsed, plain},
};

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
        let others = self.0.iter().filter(|(name, _)| name != key).cloned();
        Self(others.chain([(key.to_owned(), value.to_owned())]).collect())
    }

    /// Parses a key's value, or its default if it is left out.
    pub(crate) fn read<T>(&self, key: &Key, parse: impl FnOnce(&str) -> Parsed<T>) -> Result<T> {
        self.read_or(key.name, key.default.unwrap_or_default(), parse)
    }

    /// [`read`](Self::read), with a default that the table of keys does not give.
    pub(crate) fn read_or<T>(
        &self,
        key: &str,
        default: &str,
        parse: impl FnOnce(&str) -> Parsed<T>,
    ) -> Result<T> {
        self.plain_value(key, default)
            .and_then(|text| parse(&text))
            .map_err(|reason| self.error_or(key, default, reason))
    }

    /// The part of reading that is the same for all keys, so that the wasm has it once.
    #[inline(never)]
    fn plain_value(&self, key: &str, default: &str) -> Parsed<String> {
        let value = self.get(key).unwrap_or(default);
        Quantity::Characters.check(value.chars().count() as u64, limits::CHARACTERS as u64)?;
        Ok(plain(value))
    }

    /// A key's value with its case and spaces, or nothing if it is left out.
    pub(crate) fn verbatim(&self, key: &Key) -> Result<&str> {
        self.read(key, |_| Ok(())).map(|()| self.get(key.name).unwrap_or_default())
    }

    /// [`read`](Self::read), for a value whose case matters.
    pub(crate) fn read_verbatim<T>(
        &self,
        key: &Key,
        parse: impl FnOnce(&str) -> Parsed<T>,
    ) -> Result<T> {
        parse(self.verbatim(key)?).map_err(|reason| self.error(key, reason))
    }

    /// An error that quotes a key's value, or its default if it is left out.
    pub(crate) fn error(&self, key: &Key, reason: Reason) -> Error {
        self.error_or(key.name, key.default.unwrap_or_default(), reason)
    }

    /// [`error`](Self::error), with a default that the table of keys does not give.
    pub(crate) fn error_or(&self, key: &str, default: &str, reason: Reason) -> Error {
        reason.at(key, &self.get(key).unwrap_or(default))
    }

    /// Refuses keys that are unknown, given twice or meant for another problem.
    pub(super) fn check_names(&self, problem: Problem) -> Result<()> {
        let own = problem.keys();
        let known = || own.iter().chain(PICTURE_KEYS.iter()).copied();
        for (at, (key, value)) in self.0.iter().enumerate() {
            let allowed = || own[1..].join(", ");
            let reason = if self.0[..at].iter().any(|(earlier, _)| earlier == key) {
                Reason::Repeated
            } else if own.contains(&key.as_str()) || PICTURE_KEYS.contains(&key.as_str()) {
                continue;
            } else if SCENE_KEYS.contains(&key.as_str()) {
                Reason::OtherProblem { allowed: allowed() }
            } else if let Some(meant) = spelling::nearest(key, known()) {
                Reason::MisspeltKey { meant: meant.to_owned() }
            } else {
                Reason::UnknownKey { allowed: allowed() }
            };
            return Err(reason.at(key, value));
        }
        Ok(())
    }
}
