//! One case of a judge's input, with the scenes that answer it.

use heatwalk_base::Result;
use heatwalk_process::{Problem, Scene, scene::key};
use heatwalk_python::Drawn;

use super::{
    Judge,
    values::{Value, Values},
};

/// A scene's keys, `problem` first.
pub type SceneKeys = Vec<(String, String)>;

#[derive(Debug, Clone)]
pub struct Case {
    pub(crate) judge: Judge,
    /// As the judge gives it. LeetCode's has the arguments in order, on one line.
    pub text: String,
    /// There are none where the model reads the text itself.
    pub(crate) values: Values,
    /// Those that make it, if they are known.
    pub(crate) draws: Option<Vec<Drawn>>,
    /// The values that its judge's [`each`](Judge::each) takes.
    pub(crate) each: Vec<Value>,
    /// One for each number of its output.
    pub scenes: Vec<SceneKeys>,
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

/// A model's text, with other values in the lines of these parameters.
fn with_values(model: &str, values: &Values) -> String {
    let mut waiting = Vec::from_iter(&values.0);
    let line = |line: &str| {
        let at = waiting
            .iter()
            .rposition(|(name, _)| line.split_once(" = ").is_some_and(|own| own.0 == name));
        match at.map(|at| waiting.remove(at)) {
            Some((name, value)) => format!("{name} = {}\n", value.literal(", ")),
            None => format!("{line}\n"),
        }
    };
    model.lines().map(line).collect()
}

/// A model's keys, with another value for one parameter.
fn with_parameter(keys: &SceneKeys, name: &str, value: &Value) -> SceneKeys {
    let own = Values(vec![(name.to_owned(), value.clone())]);
    let changed = |(key, text): &(String, String)| {
        (key.clone(), if key == key::MODEL.name { with_values(text, &own) } else { text.clone() })
    };
    keys.iter().map(changed).collect()
}

impl Judge {
    /// The keys of its scene for these values. Without any, a model has those that it opens with.
    pub(crate) fn keys_with(&self, values: &Values) -> SceneKeys {
        let file = &self.0.file;
        let fill = |template: &String| {
            values.0.iter().fold(template.clone(), |text, (name, value)| match text.contains('{') {
                true => text.replace(&format!("{{{name}}}"), &value.literal(",")),
                false => text,
            })
        };
        let mut keys =
            Vec::from_iter(file.keys.iter().map(|(name, template)| (name.clone(), fill(template))));
        if let Some(model) = &file.model {
            keys.push((key::PROBLEM.name.to_owned(), Problem::Model.name().to_owned()));
            keys.extend(file.id.clone().map(|id| (key::ENTRY.name.to_owned(), id)));
            keys.push((
                key::MODEL.name.to_owned(),
                if values.0.is_empty() { model.clone() } else { with_values(model, values) },
            ));
        }
        keys.sort_by_key(|own| own.0 != key::PROBLEM.name);
        keys
    }

    /// The field whose value alone is that of a key.
    pub(crate) fn field_of(&self, key: &str) -> Option<&str> {
        let name = self.0.file.keys.get(key)?.strip_prefix('{')?.strip_suffix('}')?;
        (!name.contains('{')).then_some(name)
    }
}

impl Case {
    pub(crate) fn of_values(
        judge: &Judge,
        values: Values,
        draws: Option<Vec<Drawn>>,
    ) -> Result<Self> {
        let text = match judge.format() {
            Some(format) if judge.method().is_none() => format.write(&values),
            _ => Vec::from_iter(values.0.iter().map(|own| own.1.literal(","))).join(" "),
        };
        let keys = judge.keys_with(&values);
        let (each, scenes) = match judge.each() {
            None => (Vec::new(), vec![keys]),
            Some((name, items)) => {
                let items = values.print(&format!("*({items})"))?;
                let each: Vec<Value> = items
                    .split_whitespace()
                    .map(|item| values.evaluate(item))
                    .collect::<Result<_>>()?;
                let scenes = each.iter().map(|value| with_parameter(&keys, name, value)).collect();
                (each, scenes)
            }
        };
        Ok(Self { judge: judge.clone(), text, values, draws, each, scenes })
    }

    /// For a model that reads its input itself.
    pub(super) fn of_text(judge: &Judge, text: &str, draws: Option<Vec<Drawn>>) -> Self {
        let (text, mut keys) = (text.trim().to_owned(), judge.keys_with(&Values::default()));
        keys.push((key::INPUT.name.to_owned(), text.clone()));
        Self {
            judge: judge.clone(),
            text,
            values: Values::default(),
            draws,
            each: Vec::new(),
            scenes: vec![keys],
        }
    }

    /// That of its first output.
    pub(crate) fn scene(&self) -> Result<Scene> {
        self.judge.scene(self.scenes.first().map_or(&[][..], Vec::as_slice))
    }

    pub(crate) fn problem(&self) -> Problem {
        self.judge.problem()
    }

    /// Its board's side or its well's depth, and its moves or days. A model has 0 for both.
    pub(crate) fn extent(&self) -> (u32, u32) {
        let number = |key: &str| Some(self.values.get(self.judge.field_of(key)?)?.units(0) as u32);
        (
            number(key::SIZE.name).or(number(key::DEPTH.name)).unwrap_or(0),
            number(key::STEPS.name).unwrap_or(0),
        )
    }

    /// How far its sizes are from the least, in all.
    pub(crate) fn size(&self) -> u64 {
        match &self.draws {
            Some(draws) => draws
                .iter()
                .filter(|own| !own.is_chance)
                .fold(1, |sum: u64, own| sum.saturating_add(own.value)),
            None => self.text.len() as u64,
        }
    }

    /// The same case on a board, with other moves or days.
    pub(crate) fn with_steps(&self, steps: u32) -> Self {
        let mut values = self.values.clone();
        let own = values
            .0
            .iter_mut()
            .filter(|own| Some(own.0.as_str()) == self.judge.field_of(key::STEPS.name));
        own.for_each(|own| own.1 = Value::Whole(steps.into()));
        self.with_values(values).unwrap_or_else(|_| self.clone())
    }

    /// The values are not checked against the judge's bounds.
    pub(crate) fn with_values(&self, values: Values) -> Result<Self> {
        Self::of_values(&self.judge, values, None)
    }
}
