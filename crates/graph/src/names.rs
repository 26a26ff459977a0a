//! The values of a model's states that are no whole numbers, in order, so that each can be found by its name.

use std::{fmt, rc::Rc};

use heatwalk_base::work::spend;
use heatwalk_process::{Model, Names, Rank, rules::CODES};

use super::{
    Graph,
    literal::{self, Kind, Literal},
    sort::sorted,
};

/// A typed value is looked for in so many times the bytes of the longest name, and so many more.
const SPELLING: (usize, usize) = (4, 64);
/// However long that is, in no more bytes than this.
const LONGEST_TYPED: usize = 8_000;

struct Dictionary {
    model: Rc<dyn Model>,
    /// For each code. One that no state has comes where a whole number would.
    ranks: Vec<Rank>,
    /// Each value's [key](Literal::key) and code, in the order of the keys.
    entries: Vec<(Box<[u8]>, i64)>,
    longest: usize,
}

/// A code's place among all codes.
fn place_of(value: i64) -> Option<usize> {
    CODES.contains(&value).then(|| value.abs_diff(CODES.start) as usize)
}

/// None if all values are whole numbers.
pub(super) async fn of_model(model: &Rc<dyn Model>, graph: &Graph) -> Option<Rc<dyn Names>> {
    let (mut ranks, mut entries, mut longest) = (Vec::<Rank>::new(), Vec::new(), 0);
    for state in 0..graph.states.len() as u32 {
        let mut cost = 10;
        for &value in &*graph.states.get(state) {
            let Some(at) = place_of(value) else { continue };
            let is_new = ranks.get(at).is_none_or(|rank| rank.1 == 0);
            let Some(text) = is_new.then(|| model.value_text(value)).flatten() else { continue };
            let Literal { kind, floor, key, .. } = Literal::of(&text);
            let whole_before = match kind {
                Kind::Number => floor,
                _ if kind < Kind::Number => i64::MIN,
                _ => i64::MAX,
            };
            ranks.extend((ranks.len()..=at).map(|at| (CODES.start + at as i64, 0)));
            ranks[at] = (whole_before, 1);
            entries.push((key.into_boxed_slice(), value));
            (longest, cost) = (longest.max(text.len()), cost + 500 + 100 * text.len());
        }
        spend(cost).await;
    }
    let order = sorted(entries.len(), &|a, b| entries[a as usize] < entries[b as usize]).await;
    let entries = Vec::from_iter(order.iter().map(|&at| std::mem::take(&mut entries[at as usize])));
    for (rank, &(_, code)) in (1..).zip(&entries) {
        ranks[place_of(code)?].1 = rank;
    }
    let has_any = !entries.is_empty();
    has_any.then(|| Rc::new(Dictionary { model: model.clone(), ranks, entries, longest }) as _)
}

impl Dictionary {
    /// Values that are equal but written differently, such as two dicts, have one key.
    fn with_key(&self, key: &[u8], text: &str) -> Option<i64> {
        let first = self.entries.partition_point(|(own, _)| **own < *key);
        let equal = self.entries[first..].iter().take_while(|(own, _)| **own == *key);
        let mut codes = equal.map(|&(_, code)| code);
        codes.clone().find(|&code| self.name(code) == text).or(codes.next())
    }
}

impl Names for Dictionary {
    fn rank(&self, value: i64) -> Rank {
        place_of(value).and_then(|at| self.ranks.get(at)).copied().unwrap_or((value, 0))
    }

    fn name(&self, value: i64) -> String {
        self.model.value_name(value)
    }

    fn length(&self, text: &str) -> Option<usize> {
        let most = (SPELLING.0 * self.longest + SPELLING.1).min(LONGEST_TYPED);
        let end = (0..=most.min(text.len())).rfind(|&end| text.is_char_boundary(end))?;
        literal::length(&text[..end])
    }

    fn find(&self, text: &str) -> Option<i64> {
        let text = text.trim();
        if let Some(whole) = text.parse().ok().filter(|whole| !CODES.contains(whole)) {
            return Some(whole);
        }
        let own = Literal::of(text);
        self.with_key(&own.key, text).or_else(|| match own.kind {
            // Other languages have lists for tuples, and a spreadsheet drops a string's quotes.
            Kind::List => {
                self.with_key(&Literal::of(&text.replace('[', "(").replace(']', ")")).key, text)
            }
            Kind::False | Kind::True => Some((own.kind == Kind::True).into()),
            Kind::Number => Some(own.floor).filter(|floor| {
                !CODES.contains(floor) && Literal::of(&floor.to_string()).key == own.key
            }),
            Kind::String => None,
            _ => self.with_key(&Literal::string(text).key, text),
        })
    }

    fn encode<'a>(&self, text: &'a str, signs: &str) -> (String, &'a str) {
        let (mut encoded, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next().filter(|&first| !signs.contains(first)) {
            let own = &rest[..self.length(rest).unwrap_or(0)];
            let length = match self.find(own).filter(|_| !own.is_empty()) {
                Some(value) => {
                    encoded += &value.to_string();
                    own.len()
                }
                None => {
                    // Brackets that are no value may hold some.
                    let is_open = own.is_empty() || "([{→".contains(first);
                    let length = if is_open { first.len_utf8() } else { own.len() };
                    encoded += &rest[..length];
                    length
                }
            };
            rest = &rest[length..];
        }
        (encoded, rest)
    }

    fn decode(&self, text: &str) -> String {
        let (mut decoded, mut rest) = (String::new(), text);
        let digits = CODES.start.to_string().len();
        while let Some(first) = rest.chars().next() {
            let code = rest.get(..digits).and_then(|own| own.parse().ok());
            let code = code.filter(|code| CODES.contains(code));
            decoded += &code.map_or(first.to_string(), |code| self.name(code));
            rest = &rest[code.map_or(first.len_utf8(), |_| digits)..];
        }
        decoded
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Dictionary").finish_non_exhaustive()
    }
}
