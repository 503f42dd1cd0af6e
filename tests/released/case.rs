//! One recorded command, and running it again.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tempfile::TempDir;

use crate::compare;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// The arguments, split as a shell would.
    pub run: String,
    status: i32,
    /// Standard output, as one JSON value a line.
    json: Option<String>,
    /// Standard output, exactly.
    text: Option<String>,
    /// Part of standard error.
    error: Option<String>,
    /// The files that it writes, by name.
    #[serde(default)]
    files: BTreeMap<String, String>,
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/1644e92").join(name)
}

/// A checkout may have changed its line ends, which TOML would keep inside a string.
pub fn parsed<T: DeserializeOwned>(name: &str) -> T {
    toml::from_str(&fs::read_to_string(fixture(name)).unwrap().replace("\r\n", "\n")).unwrap()
}

/// An empty folder to run in, removed when dropped.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Copies a file in, and gives its name there.
    pub fn copy_in(&self, file: &Path) -> String {
        let name = file.file_name().unwrap();
        fs::copy(file, self.0.path().join(name)).unwrap();
        name.to_str().unwrap().into()
    }

    /// Fixtures that the arguments name are copied in first, so that nothing can change them.
    pub fn run(&self, arguments: &str) -> Output {
        let arguments = shlex::split(arguments).unwrap();
        for name in arguments.iter().filter(|name| fixture(name).is_file()) {
            let copy = self.0.path().join(name);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(fixture(name), copy).unwrap();
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_shelf-life"));
        command.args(arguments).current_dir(&self.0);
        command.env("XDG_DATA_HOME", self.0.path()).env("XDG_CONFIG_HOME", self.0.path());
        command.output().unwrap()
    }

    /// Runs `arguments`, and says how the outcome differs from the case's.
    pub fn fault(&self, arguments: &str, case: &Case) -> Option<String> {
        self.check(arguments, case).err().map(|fault| format!("{arguments}\n    {fault}"))
    }

    fn check(&self, arguments: &str, case: &Case) -> Result<(), String> {
        let output = self.run(arguments);
        let [stdout, stderr] =
            [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        if let Some(recorded) = &case.json {
            let actual = json_lines(&stdout).map_err(|error| format!("{error}. {stderr}"))?;
            compare::json(&actual, &json_lines(recorded).unwrap())
                .map_err(|fault| format!("JSON{fault}. {stderr}"))?;
        }
        if let Some(recorded) = &case.text {
            compare::same(&*stdout, recorded).map_err(|fault| format!("the output{fault}"))?;
        }
        if let Some(recorded) = case.error.as_ref().filter(|&part| !stderr.contains(part)) {
            return Err(format!("the error is {stderr}, and had {recorded}"));
        }
        for (name, recorded) in &case.files {
            let actual = fs::read_to_string(self.0.path().join(name))
                .map_err(|error| format!("{name}: {error}. {stderr}"))?;
            let outcome = if name.ends_with(".toml") {
                compare::level(&actual, recorded)
            } else {
                compare::same(&actual, recorded)
            };
            outcome.map_err(|fault| format!("{name}{fault}"))?;
        }
        compare::same(output.status.code().unwrap_or(-1), case.status)
            .map_err(|fault| format!("the exit status{fault}. {stderr}"))
    }
}

fn json_lines(text: &str) -> serde_json::Result<Value> {
    text.lines().map(serde_json::from_str::<Value>).collect()
}

#[track_caller]
pub fn assert_none(faults: impl Iterator<Item = String>) {
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{} differ from the release:\n{}", faults.len(), faults.join("\n"));
}
