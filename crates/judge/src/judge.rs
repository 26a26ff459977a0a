//! A problem as an online judge poses it: its input, and its output.
//!
//! A problem's `file` has the `format` of a case. A case's `values` come from `reading` a text or from `making` one of
//! draws, and give its scenes, which have the `answers`. Someone's own model reads the text itself, and its `example`
//! makes one.

mod answers;
mod case;
pub(crate) mod errors;
mod file;
pub(crate) mod format;
mod listing;
mod making;
mod reading;
pub(crate) mod values;

use std::rc::Rc;

pub(crate) use answers::Answer;
pub use case::{Case, SceneKeys};
pub use file::{JudgeFile, JudgeSample, ProblemFile};
use format::Format;
use heatwalk_base::{
    Bilingual, Quantity, Result, bilingual, limits,
    work::{finish, spend},
};
use heatwalk_process::{
    Plugins, Problem, Scene,
    scene::{choice::Choice, key},
};
use heatwalk_python::{Draws, Example};
use making::Maker;
use values::Values;

#[derive(Debug, Clone)]
pub struct Judge(Rc<Parts>);

#[derive(Debug)]
struct Parts {
    file: ProblemFile,
    format: Option<Format>,
    /// A mistake in it matters only to a test.
    example: Result<Option<Example>>,
    plugins: &'static Plugins,
}

impl Judge {
    pub fn new(file: ProblemFile, plugins: &'static Plugins) -> Result<Self> {
        let format = file.judge.input.as_deref().map(Format::parse).transpose()?;
        let with_example = if format.is_some() { &file.judge.example } else { &file.model };
        let example = with_example.as_deref().map_or(Ok(None), Example::read);
        Ok(Self(Rc::new(Parts { file, format, example, plugins })))
    }

    /// None for someone's own model.
    pub fn id(&self) -> Option<&str> {
        self.0.file.id.as_deref()
    }

    pub fn file(&self) -> &JudgeFile {
        &self.0.file.judge
    }

    pub(crate) fn format(&self) -> Option<&Format> {
        self.0.format.as_ref()
    }

    pub(crate) fn method(&self) -> Option<&str> {
        self.file().method.as_deref()
    }

    /// The parameter that each output has a value of, and the expression of those values.
    pub(crate) fn each(&self) -> Option<(&str, &str)> {
        self.file().each.as_deref()?.split_once(" in ")
    }

    pub fn problem(&self) -> Problem {
        let named = self.0.file.keys.get(key::PROBLEM.name);
        named.and_then(|name| Problem::parse(name).ok()).unwrap_or(Problem::Model)
    }

    /// Its format in one line, for a reader.
    pub(crate) fn summary(&self) -> String {
        let case = self.format().map(Format::summary).unwrap_or_default();
        if self.file().cases.is_some() { format!("cases ⏎ ({case}) × cases") } else { case }
    }

    /// The scene to solve for an answer, which depends on neither the view nor the slice.
    pub fn scene(&self, keys: &[(String, String)]) -> Result<Scene> {
        let needed =
            keys.iter().filter(|own| ![key::VIEW.name, key::SLICE.name].contains(&own.0.as_str()));
        Scene::parse(needed.cloned(), Some(self.0.plugins))
    }

    /// The keys that the problem opens with: a model's own values, or else its first sample's.
    pub fn opening(&self) -> Result<SceneKeys> {
        match self.file().samples.first().filter(|_| self.problem() != Problem::Model) {
            Some(sample) => Ok(self.read(&sample.input)?.swap_remove(0).scenes.swap_remove(0)),
            None => Ok(self.keys_with(&Values::default())),
        }
    }

    /// Reads an input into its cases, of which there is at least one.
    pub fn read(&self, input: &str) -> Result<Vec<Case>> {
        finish(self.read_in_slices(input))
    }

    /// [`read`](Self::read), with a chance to pause after each case.
    pub async fn read_in_slices(&self, input: &str) -> Result<Vec<Case>> {
        let length = Quantity::Characters
            .check(input.chars().count() as u64, limits::INPUT_CHARACTERS as u64);
        length.map_err(|reason| reason.at("input", &input.trim()))?;
        let Some(format) = self.format() else {
            let case = Case::of_text(self, input, None);
            return case.scene().map(|_| vec![case]);
        };
        let cases = reading::cases(self, format, input, false).await?;
        for case in cases.iter().filter(|_| self.file().answers_past_bounds) {
            case.scene().map_err(|error| match self.field_of(&error.key) {
                Some(field) => error.reason.clone().at(field, &error.value),
                None => error,
            })?;
            spend(5_000).await;
        }
        Ok(cases)
    }

    /// Reads cases that follow each other with no count before them, as calls do.
    pub(crate) fn read_uncounted(&self, input: &str) -> Result<Vec<Case>> {
        self.format().map_or_else(
            || self.read(input),
            |format| finish(reading::cases(self, format, input, true)),
        )
    }

    /// Whether one run of a program may be given several cases.
    pub(crate) fn takes_many(&self, has_driver: bool) -> bool {
        self.file().cases.is_some() || has_driver
    }

    /// As the judge gives them.
    pub fn input(&self, cases: &[Case]) -> String {
        let count = self.file().cases.map(|_| format!("{}\n", cases.len())).unwrap_or_default();
        cases.iter().fold(count, |text, case| text + &case.text + "\n")
    }

    /// The case that these draws make. None if it breaks one of the problem's rules.
    pub fn make(&self, mut draws: Draws) -> Result<Option<Case>> {
        let example = self.0.example.as_ref().map_err(Clone::clone)?;
        let values = match (self.format(), example) {
            (None, Some(example)) => {
                let text = example.print(&mut draws)?;
                return Ok(Some(Case::of_text(self, &text, Some(draws.made))));
            }
            (Some(_), Some(example)) => {
                self.read_uncounted(&example.print(&mut draws)?)?.swap_remove(0).values
            }
            (Some(format), None) => {
                match format.case(&mut Maker { judge: self, draws: &mut draws }) {
                    Err(error) if self.file().rules.iter().any(|rule| rule.field == error.key) => {
                        return Ok(None);
                    }
                    values => values?,
                }
            }
            (None, None) => {
                return Err(errors::message(
                    "model",
                    "",
                    bilingual!(
                        "a test needs inputs: add def example(), which prints one, as in print(randint(1, 20))",
                        "테스트하려면 입력이 필요해요. print(randint(1, 20))처럼 입력 하나를 출력하는 def example()을 추가해 주세요."
                    ),
                ));
            }
        };
        Case::of_values(self, values, Some(draws.made)).map(Some)
    }

    /// Tests the rules of the field that has just been given its value.
    fn check_rules(&self, values: &Values) -> Result<()> {
        let Some((name, value)) = values.0.last() else { return Ok(()) };
        for rule in self.file().rules.iter().filter(|rule| rule.field == *name) {
            if values.print(&format!("bool({})", rule.holds))? != "True" {
                let [en, ko] =
                    [&rule.en, &rule.ko].map(|text| values.print(&format!("f\"\"\"{text} \"\"\"")));
                return Err(errors::at_field(
                    name,
                    &value.literal(" "),
                    Bilingual { en: en?, ko: ko? },
                ));
            }
        }
        Ok(())
    }
}
