//! From a learner's file to a command that reads the judge's input.

use std::{ffi::OsString, fs, path::Path, process::Command, time::Duration};

use heatwalk_core::{
    judge::Judge,
    limits,
    testing::{Outcome, needs_driver},
};
use regex_lite::Regex;
use tempfile::TempDir;

use super::process::{self, Ending, Ran};
use crate::{Failure, text};

const BUILD_TIME: Duration = Duration::from_secs(120);
/// What a driver prints before each answer. In its text, this stands in for the word `ANSWER_MARK`.
const ANSWER_MARK: &str = "heatwalk-answer ";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub struct Program {
    command: Vec<OsString>,
    /// Whether it is LeetCode's class, which our driver calls once for each line of the input.
    pub has_driver: bool,
    /// Holds what was built, and is where a file is run.
    folder: Option<TempDir>,
}

impl Program {
    pub fn of_command(command: Vec<OsString>) -> Self {
        Self { command, has_driver: false, folder: None }
    }

    pub fn of_file(judge: Judge, path: &Path) -> Result<Self, Failure> {
        let refuse = |reason: String| Failure::Program(format!("build {}", path.display()), reason);
        let source = text::read(path, limits::CHARACTERS)?;
        if source.chars().count() > limits::CHARACTERS {
            return Err(refuse(format!("the limit is {} characters", limits::CHARACTERS)));
        }
        let has_driver = needs_driver(judge, &source);
        let folder = tempfile::tempdir()?;
        let builder = Builder { folder: folder.path(), source: &source, has_driver };
        let command = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("py") => builder.python(),
            Some("cpp" | "cc" | "cxx") => builder.cpp(),
            Some("java") => builder.java(),
            Some("js" | "cjs" | "mjs") => builder.javascript(),
            _ => Err(
                "it is not a .py, .cpp, .java or .js file. Give the command that runs it, after --"
                    .into(),
            ),
        };
        Ok(Self { command: command.map_err(refuse)?, has_driver, folder: Some(folder) })
    }

    pub fn run(&self, input: &str, limit: Duration) -> Result<Outcome, Failure> {
        let name = self.command[0].to_string_lossy();
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let ran = process::run(command, input, limit);
        let Ran { ending, output, errors } =
            ran.map_err(|error| Failure::Program(format!("start {name}"), error.to_string()))?;
        Ok(match ending {
            Ending::Interrupted => {
                return Err(Failure::Program(
                    "finish the test".into(),
                    "it was interrupted".into(),
                ));
            }
            Ending::TimedOut => Outcome::Slow,
            Ending::Chatty => Outcome::Chatty { output },
            Ending::Exited(status) if !status.success() => {
                Outcome::Crashed { errors: format!("{}\n({status})", errors.trim_end()) }
            }
            // LeetCode lets a solution print, and reads only what it returns.
            Ending::Exited(_) if self.has_driver => {
                let answers = output.lines().filter_map(|line| line.strip_prefix(ANSWER_MARK));
                Outcome::Printed { output: Vec::from_iter(answers).join("\n") }
            }
            Ending::Exited(_) => Outcome::Printed { output },
        })
    }
}

struct Builder<'a> {
    folder: &'a Path,
    source: &'a str,
    has_driver: bool,
}

/// The command that runs what was built, or why it could not be.
type Built = Result<Vec<OsString>, String>;

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

impl Builder<'_> {
    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        fs::write(self.folder.join(name), text).map_err(|error| error.to_string())
    }

    fn write_driver(&self, name: &str, text: &str) -> Result<(), String> {
        self.write(name, &text.replace("ANSWER_MARK", ANSWER_MARK))
    }

    fn compile(&self, compiler: &str, arguments: &[&str]) -> Result<(), String> {
        let mut command = Command::new(compiler);
        command.args(arguments).current_dir(self.folder);
        match process::run(command, "", BUILD_TIME) {
            Err(error) => Err(format!("{compiler} is needed, and could not be started: {error}")),
            Ok(Ran { ending: Ending::Exited(status), .. }) if status.success() => Ok(()),
            Ok(Ran { ending: Ending::Exited(_), errors, .. }) => Err(format!(
                "{compiler} says:\n{}",
                Vec::from_iter(errors.lines().take(30)).join("\n")
            )),
            Ok(_) => Err(format!("{compiler} did not finish")),
        }
    }

    fn python(&self) -> Built {
        self.write("main.py", self.source)?;
        self.compile(PYTHON, &["-m", "py_compile", "main.py"])?;
        self.write_driver("driver.py", include_str!("drivers/driver.py"))?;
        Ok(words(&[PYTHON, if self.has_driver { "driver.py" } else { "main.py" }]))
    }

    fn javascript(&self) -> Built {
        let is_module = self.source.lines().any(|line| line.starts_with("import "));
        let name = if is_module && !self.has_driver { "main.mjs" } else { "main.cjs" };
        let driver = if self.has_driver { include_str!("drivers/driver.js") } else { "" };
        self.write(
            name,
            &format!("{}\n;{}", self.source, driver.replace("ANSWER_MARK", ANSWER_MARK)),
        )?;
        self.compile("node", &["--check", name])?;
        Ok(words(&["node", name]))
    }

    fn cpp(&self) -> Built {
        self.write("main.cpp", self.source)?;
        self.write_driver("driver.cpp", include_str!("drivers/driver.cpp"))?;
        let unit = if self.has_driver { "driver.cpp" } else { "main.cpp" };
        self.compile("g++", &["-O2", "-std=gnu++20", "-DONLINE_JUDGE", "-w", unit, "-o", "main"])?;
        Ok(vec![self.folder.join("main").into()])
    }

    /// The file must be named for its public class, whatever the learner called it.
    fn java(&self) -> Built {
        let pattern = |text| Regex::new(text).expect("the pattern is sound");
        let source = pattern(r"(?m)^[ \t]*package\s[^;]*;").replace(self.source, "");
        let named = |text| pattern(text).captures(&source).map(|found| found[1].to_owned());
        let public = named(r"(?m)^public\s+(?:final\s+)?class\s+(\w+)");
        let before_main = source.find("void main").map_or("", |at| &source[..at]);
        let with_main = pattern(r"(?m)^(?:public\s+)?(?:final\s+)?class\s+(\w+)")
            .captures_iter(before_main)
            .last();
        let class = with_main.map_or("Main".to_owned(), |found| found[1].to_owned());
        let file = format!("{}.java", public.as_ref().unwrap_or(&class));
        // On the same line, so that errors keep their line numbers.
        let imports =
            if self.has_driver { "import java.util.*; import java.util.stream.*; " } else { "" };
        self.write(&file, &format!("{imports}{source}"))?;
        self.write_driver("HeatwalkDriver.java", include_str!("drivers/HeatwalkDriver.java"))?;
        let mut arguments = vec!["-encoding", "UTF-8", "-nowarn", &file];
        // The compiler's own run is too short to repay optimising.
        arguments.push("-J-XX:TieredStopAtLevel=1");
        arguments.extend(self.has_driver.then_some("HeatwalkDriver.java"));
        self.compile("javac", &arguments)?;
        let class = if self.has_driver { "HeatwalkDriver" } else { &class };
        Ok(words(&[
            "java",
            "-Duser.language=en",
            "-Duser.country=US",
            "-XX:+UseSerialGC",
            "-cp",
            ".",
            class,
        ]))
    }
}
