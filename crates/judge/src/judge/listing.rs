//! A model's listing, with the code that reads a judge's input and prints its output.

use heatwalk_base::{Result, work::pause};
use heatwalk_listing::Listing;
use heatwalk_process::{Run, Scene};
use heatwalk_python::{Aim, Draws, Harness};

use super::{
    Judge,
    format::{Field, Format, Line},
};

/// The program is written for these other inputs too, whose states may come back in other ways, or whose steps are more.
const OTHERS: [Aim; 8] = [
    Aim::Least,
    Aim::Small(1),
    Aim::Small(2),
    Aim::Small(3),
    Aim::Small(4),
    Aim::Small(6),
    Aim::Certain(3),
    Aim::Largest(usize::MAX),
];

fn number(field: &Field) -> &'static str {
    if field.places == 0 { "int" } else { "float" }
}

/// The value of a field that has a line to itself, or several.
fn alone(field: &Field) -> String {
    let list = format!("list(map({}, input().split()))", number(field));
    match &field.lengths[..] {
        [] => format!("{}(input())", number(field)),
        [_] => list,
        [rows, ..] => format!("[{list} for _ in range({rows})]"),
    }
}

fn line(Line { fields, repeats }: &Line) -> Vec<String> {
    let from_words = |(at, field): (usize, &Field)| match field.lengths.is_empty() {
        true => format!("{}(tokens[{at}])", number(field)),
        false => format!("list(map({}, tokens[{at}:]))", number(field)),
    };
    let (names, values) =
        (fields.iter().map(|own| own.name.as_str()), fields.iter().enumerate().map(from_words));
    let is_alike =
        fields.iter().all(|own| own.lengths.is_empty() && number(own) == number(&fields[0]));
    match (&fields[..], repeats) {
        ([only], None) => vec![format!("{} = {}", only.name, alone(only))],
        ([only], Some(count)) => {
            vec![format!("{} = [{} for _ in range({count})]", only.name, alone(only))]
        }
        (_, None) if is_alike => vec![format!(
            "{} = map({}, input().split())",
            Vec::from_iter(names).join(", "),
            number(&fields[0])
        )],
        (_, None) => ["tokens = input().split()".to_owned()]
            .into_iter()
            .chain(names.zip(values).map(|(name, value)| format!("{name} = {value}")))
            .collect(),
        (_, Some(count)) => {
            let lists = names.clone().map(|name| format!("{name} = []"));
            let each =
                [format!("for _ in range({count}):"), "  tokens = input().split()".to_owned()];
            lists
                .chain(each)
                .chain(names.zip(values).map(|(name, value)| format!("  {name}.append({value})")))
                .collect()
        }
    }
}

impl Judge {
    fn harness(&self, format: &Format) -> Harness {
        let file = self.file();
        let argument = |field: &Field| {
            let item = format!("{}(input())", number(field));
            format!(
                "{} = {}",
                field.name,
                field.lengths.iter().fold(item, |item, _| format!("[{item}]"))
            )
        };
        let lines = match self.method() {
            Some(_) => Vec::from_iter(format.fields().map(argument)),
            None => format.lines.iter().flat_map(line).collect(),
        };
        Harness {
            reading: lines.join("\n"),
            has_cases: file.cases.is_some(),
            method: self.method().map(|name| {
                (name.to_owned(), format.fields().map(|own| own.name.clone()).collect())
            }),
            each: self.each().map(|(name, items)| (name.to_owned(), items.to_owned())),
            separator: self.separator().to_owned(),
            decimals: file.decimals,
            compares_text: file.tolerance.is_none(),
        }
    }

    /// The programs for a run of this problem's model, with any values of its parameters.
    pub async fn listings(&self, run: &Run) -> Result<Vec<Listing>> {
        let mut others: Vec<Scene> = Vec::new();
        for (seed, aim) in (0..).zip(OTHERS) {
            let case = self.make(Draws::new(aim, seed)).ok().flatten();
            pause().await;
            others.extend(case.and_then(|case| case.scene().ok()));
            pause().await;
        }
        others.extend(self.opening().and_then(|keys| self.scene(&keys)));
        heatwalk_python::listings(
            run,
            self.format().map(|format| self.harness(format)).as_ref(),
            &others,
        )
        .await
    }
}
