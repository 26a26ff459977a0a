//! What a model's `label` and `ground` return, as text.

use heatwalk_base::{Bilingual, Excerpt};

use super::{
    Mistake,
    runtime::{Heap, Value},
};

/// A dict has a name for each language, as in `{"en": "rain", "ko": "비"}`. None leaves the usual name.
pub(super) fn read(heap: &Heap, value: Value) -> Result<Option<Bilingual>, Mistake> {
    let names = match value {
        Value::None => return Ok(None),
        Value::Dict(dict) => {
            let in_language = |language: &str| {
                let mut entries = heap.dict_entries(dict);
                entries.find(|&(key, _)| heap.text(key).as_deref() == Some(language))
            };
            let [en, ko] = ["en", "ko"].map(|language| name(heap, in_language(language)?.1));
            en.clone().or(ko.clone()).zip(ko.or(en))
        }
        _ => name(heap, value).map(|name| (name.clone(), name)),
    };
    let (en, ko) = names.ok_or_else(|| Mistake::NotLabel(heap.quote(value)))?;
    Ok(Some(Bilingual { en, ko }))
}

/// The parts of a tuple or a list are written one after another.
fn name(heap: &Heap, value: Value) -> Option<String> {
    let whole: String = match value {
        Value::Tuple(_) | Value::List(_) => {
            let parts = heap.values(heap.stored_items(value)?).iter().take(MOST_PARTS);
            parts.map(|&part| heap.text(part)).collect::<Option<_>>()?
        }
        _ => heap.text(value)?,
    };
    Some(Excerpt(&whole).to_string())
}

/// More than an [`Excerpt`] keeps.
const MOST_PARTS: usize = 100;

pub(super) fn read_ground(heap: &Heap, value: Value) -> Option<Bilingual> {
    let kind = heap.text(value).filter(|kind| kind == "wall" || kind == "pit")?;
    Some(Bilingual::of(&kind, &kind))
}
