//! What is generated from the table of keys, or held to it.

use std::{env, fs, path::Path};

use heatwalk_core::{
    Problem, Scene,
    scene::{KEYS, Key, Look, PICTURE_KEYS, Role, SCENE_KEYS},
};

const REWRITE: &str = "HEATWALK_REWRITE=1 cargo test -p heatwalk-core --test core key_table";
/// The formatter's line width, from `biome.json`.
const WIDTH: usize = 120;

/// An array of strings as Biome formats it: on one line if that fits, else one to a line.
fn array(indent: &str, before: &str, words: &[&str], after: &str) -> String {
    let line = format!("{indent}{before}{words:?}{after}");
    if line.len() <= WIDTH {
        return line + "\n";
    }
    let items = String::from_iter(words.iter().map(|word| format!("{indent}  {word:?},\n")));
    format!("{indent}{before}[\n{items}{indent}]{after}\n")
}

fn scene_field(key: &Key) -> String {
    let default = key.default.map_or("None".to_owned(), |default| format!("`{default}`"));
    format!(
        "  /**\n   * {}\n   * Problems: {}. {default} if left out.\n   */\n  {}?: {} | undefined;\n",
        key.doc,
        key.problems(),
        key.name,
        key.typescript()
    )
}

fn typescript() -> String {
    let mut text = format!(
        "// Generated from crates/process/src/scene/key/table.rs. Do not edit it; to rewrite it, run\n// {REWRITE}\n"
    );
    let problems = Vec::from_iter(Problem::ALL.iter().map(|problem| problem.name()));
    for (doc, list, item, words) in [
        ("The problems, the default first.", "PROBLEM_NAMES", "ProblemName", &problems[..]),
        ("The keys of a scene, which change its numbers.", "SCENE_KEYS", "SceneKey", &SCENE_KEYS),
        ("The keys that only change the picture.", "PICTURE_KEYS", "PictureKey", &PICTURE_KEYS),
    ] {
        text += &format!("\n/** {doc} */\n");
        text += &array("", &format!("export const {list} = "), words, " as const;");
        text += &format!("export type {item} = (typeof {list})[number];\n");
    }

    text += "\n/** The scene keys that each problem takes. */\n";
    text += "export const PROBLEM_KEYS: Record<ProblemName, readonly SceneKey[]> = {\n";
    for problem in Problem::ALL {
        text += &array("  ", &format!("{}: ", problem.name()), problem.keys(), ",");
    }

    text += "};\n\n/** What leaving a key out means, as a user would type it. For `start`, that is with `base=0`. */\n";
    text += "export const DEFAULTS: Record<ProblemName, Partial<Record<SceneKey | PictureKey, string>>> = {\n";
    for &problem in Problem::ALL {
        text += &format!("  {}: {{\n", problem.name());
        for (name, default) in defaults(problem) {
            text += &format!("    {name}: {default:?},\n");
        }
        text += "  },\n";
    }

    text += "};\n\n/** The words of each key that has a fixed set of them, the default first. */\n";
    text += "export const CHOICES = {\n";
    for key in KEYS.iter().filter(|key| !key.choices().is_empty()) {
        text += &array("  ", &format!("{}: ", key.name), key.choices(), ",");
    }

    text += "} as const;\n\n/** A scene's keys, spelled as in attributes, URLs and flags. */\n";
    text += "export interface Scene {\n";
    text.extend(KEYS.iter().filter(|key| key.role == Role::Scene).map(scene_field));
    text + "}\n"
}

fn defaults(problem: Problem) -> impl Iterator<Item = (&'static str, &'static str)> {
    // A model brings its own number of steps.
    let is_own = move |key: &Key| problem == Problem::Model && key.name == "steps";
    let keys = KEYS.iter().filter(move |key| key.is_for(problem) && !is_own(key));
    keys.filter_map(|key| Some((key.name, key.default?)))
}

#[test]
fn the_typescript_is_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../www/engine/key-table.ts");
    if env::var_os("HEATWALK_REWRITE").is_some() {
        fs::write(&path, typescript()).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
    assert!(committed == typescript(), "www/engine/key-table.ts is stale. Run: {REWRITE}");
}

#[test]
fn typing_every_default_is_the_same_as_leaving_them_out() {
    for &problem in Problem::ALL {
        let mut needed = vec![("problem", problem.name())];
        if problem == Problem::Model {
            needed.push(("model", "start = 0\ndef step(x): return None"));
        }
        let bare = heatwalk_core::parse(needed.clone()).unwrap();
        let typed = defaults(problem).filter(|&(name, _)| name != "problem");
        let typed = heatwalk_core::parse(Vec::from_iter(typed.chain(needed))).unwrap();
        let values = |scene: &Scene| {
            let look = Look::parse(scene, scene.keys()).unwrap();
            (scene.steps(), scene.view(), scene.rule(), scene.walk().cloned(), look)
        };
        assert_eq!(values(&bare), values(&typed), "{problem:?}");
    }
}

#[test]
fn every_key_of_a_problem_has_a_row_and_every_row_a_problem() {
    for problem in Problem::ALL {
        assert_eq!(problem.keys()[0], "problem");
        assert!(problem.keys().iter().all(|name| SCENE_KEYS.contains(name)), "{problem:?}");
    }
    for key in KEYS {
        assert!(Problem::ALL.iter().any(|&problem| key.is_for(problem)), "{}", key.name);
        assert!(key.choices().first().is_none_or(|&first| key.default == Some(first)));
    }
}

#[test]
fn the_manual_gives_each_key_its_problems_choices_and_default() {
    let manual = include_str!("../../../../docs/keys.md");
    for (role, heading) in [(Role::Scene, "## The scene"), (Role::Picture, "## The picture")] {
        let lines = manual.lines().skip_while(|&line| line != heading);
        let table = lines.skip_while(|line| !line.starts_with('|')).skip(2);
        let mut rows = Vec::new();
        for line in table.take_while(|line| line.starts_with('|')) {
            let cells = Vec::from_iter(line.trim_matches('|').split('|').map(str::trim));
            rows.extend(cells[0].split(", ").map(|name| (name.trim_matches('`'), cells.clone())));
        }
        let keys = Vec::from_iter(KEYS.iter().filter(|key| key.role == role));
        assert_eq!(
            Vec::from_iter(rows.iter().map(|(name, _)| *name)),
            Vec::from_iter(keys.iter().map(|key| key.name))
        );
        for (key, (name, cells)) in keys.iter().zip(&rows) {
            let [.., meaning, left_out] = cells[..] else { panic!("{name} has too few columns") };
            if role == Role::Scene {
                assert_eq!(cells[1], key.problems(), "{name}");
            }
            for word in key.choices() {
                assert!(meaning.contains(&format!("`{word}`")), "{name} lacks {word}");
            }
            // A default is in backticks; what leaving out any other key means is said in words.
            assert_eq!(left_out.split('`').nth(1), key.default, "{name}");
        }
    }
}

#[test]
fn the_manual_states_every_limit() {
    let manual = include_str!("../../../../docs/keys.md").split_once("## Limits").unwrap().1;
    let manual = manual.replace(',', "");
    let stated = Vec::from_iter(manual.split(|c: char| !c.is_ascii_digit()));
    let sources = [
        include_str!("../../../base/src/limits.rs"),
        include_str!("../../../python/src/limits.rs"),
    ];
    for line in sources
        .iter()
        .flat_map(|source| source.lines())
        .filter(|line| line.starts_with("pub const"))
    {
        let value = line.rsplit("= ").next().unwrap().replace(['_', ';'], "");
        // A limit that is computed from another is not written out in the source.
        assert!(
            value.parse::<u64>().is_err() || stated.contains(&value.as_str()),
            "docs/keys.md lacks {line}"
        );
    }
}
