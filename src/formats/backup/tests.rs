use std::fs;

use super::{format::SEAL, *};
use crate::{
    bad_input::BadInput,
    formats::{Source, progress, save, settings},
    limits,
    platform::packing,
};

fn files(entries: &[(&str, &str)]) -> Files {
    Files(entries.iter().map(|&(stem, text)| (stem.into(), text.into())).collect())
}

fn released() -> Backup {
    let source = |text| Source::new("fixture", text);
    let save = include_str!("../../../tests/fixtures/format-1.save").replace("\r\n", "\n");
    Backup {
        progress: progress::read(&source(include_str!("../../../tests/fixtures/progress-1.toml")))
            .unwrap(),
        settings: settings::read(&source(include_str!("../../../tests/fixtures/settings-1.toml")))
            .unwrap(),
        saves: Files([("quick-1".into(), save.into())].into()),
        blueprints: Files::default(),
        levels: files(&[("nook_1", "name = \"Nook\"\nmap = \"...\"\n")]),
    }
}

fn open(bytes: &[u8]) -> Result<Backup, BadInput> {
    read(&Source::new("backup", str::from_utf8(bytes).unwrap()))
}

#[test]
fn a_backup_opens_whole_however_its_lines_end() {
    let text = String::from_utf8(write(&released()).unwrap()).unwrap();
    for text in [text.clone(), format!("\r\n{}\r\n\r\n", text.replace('\n', "\r\n"))] {
        assert_eq!(open(text.as_bytes()), Ok(released()));
    }
}

#[test]
fn a_backup_of_format_1_opens_whole() {
    let backup = open(include_bytes!("../../../tests/fixtures/format-1.backup")).unwrap();
    assert_eq!(backup, released());
    let folder = tempfile::tempdir().unwrap();
    backup.saves.add_to(folder.path(), "save").unwrap();
    assert!(save::load(&folder.path().join("quick-1.save")).is_ok());
}

#[test]
fn a_backup_that_is_damaged_newer_or_too_large_is_refused_with_the_cause() {
    let whole = write(&released()).unwrap();
    let holding = |saves: serde_json::Value| {
        let json =
            serde_json::json!({"progress": "", "settings": "", "saves": saves, "levels": {}});
        SEAL.put_on(json.to_string().as_bytes())
    };
    let many = (0..=limits::BACKUP_FILES).map(|number| (number.to_string(), "".into()));
    let vast = packing::pack(&vec![0; limits::FILE_BYTES + 1]);
    for (bytes, cause) in [
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (b"shelf-life backup 2 0\n{}".to_vec(), "newer"),
        (holding(serde_json::json!({"a": "not packed"})), "damaged"),
        (holding(serde_json::json!({"a": vast})), "64 MB"),
        (holding(serde_json::Value::Object(many.collect())), "10000 files"),
    ] {
        let error = open(&bytes).unwrap_err();
        assert!(error.cause.contains(cause), "{error}");
    }
}

#[test]
fn restoring_replaces_nothing_and_doubles_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("quick-1.save"), "mine").unwrap();
    for _ in 0..2 {
        files(&[("quick-1", "theirs"), ("auto-7-3", "more")])
            .add_to(folder.path(), "save")
            .unwrap();
    }
    let expected = files(&[("quick-1", "mine"), ("quick-2", "theirs"), ("auto-7-3", "more")]);
    assert_eq!(Files::in_folder(folder.path(), "save"), Ok(expected));
}

#[test]
fn a_name_in_a_backup_cannot_lead_out_of_its_folder() {
    let home = tempfile::tempdir().unwrap();
    let (folder, long) = (home.path().join("levels"), "書".repeat(300));
    let names =
        [("../up", "a"), ("/root", "b"), ("..\\up", "c"), ("CON", "d"), ("", "e"), (&long, "f")];
    files(&names).add_to(&folder, "toml").unwrap();
    assert_eq!(Files::in_folder(&folder, "toml").unwrap().0.len(), names.len());
    assert_eq!(home.path().read_dir().unwrap().count(), 1);
    assert!(folder.join("CON_1.toml").exists());
}
