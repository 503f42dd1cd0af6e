//! Saves of the release open, play on, undo and redo as they did.

use std::path::Path;

use serde::Deserialize;

use crate::case::{Case, Folder, assert_none, parsed};

#[derive(Deserialize)]
struct Saves {
    save: Vec<Save>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    file: String,
    /// The arguments that made it, but for `--save`.
    made_by: String,
    /// Each starts from the save, and its arguments follow `run FILE`.
    case: Vec<Case>,
}

/// `prepare` gives the name of the file to open. What is inside one is never looked at.
fn play(prepare: impl Fn(&Folder, &Save) -> String) {
    let Saves { save: saves } = parsed("cases/saves.toml");
    assert_none(saves.iter().flat_map(|save| {
        let folder = Folder::new();
        let file = prepare(&folder, save);
        let check = move |case: &Case| folder.fault(&format!("run {file} {}", case.run), case);
        save.case.iter().filter_map(check)
    }));
}

fn save_anew(folder: &Folder, save: &Save, arguments: &str) -> String {
    let file = save.file.replace("saves/", "new-");
    let output = folder.run(&format!("{arguments} --save {file}"));
    assert!(matches!(output.status.code(), Some(0 | 1)), "{arguments}: {output:?}");
    file
}

#[test]
fn released_saves_go_on_as_they_did() {
    play(|_, save| save.file.clone());
}

#[test]
fn so_they_do_when_saved_again() {
    play(|folder, save| save_anew(folder, save, &format!("run {} --ticks 0", save.file)));
}

#[test]
fn so_do_the_same_games_played_and_saved_today() {
    play(|folder, save| save_anew(folder, save, &save.made_by));
}

#[test]
fn so_do_the_same_games_as_format_2_saved_them() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves-2");
    play(|folder, save| folder.copy_in(&samples.join(save.file.replace("saves/", ""))));
}
