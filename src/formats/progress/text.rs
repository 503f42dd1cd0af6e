//! The text of a progress file: a line with the format and a digest, and then TOML.

use std::collections::BTreeMap;

use toml::{Spanned, Table, Value};

use super::{Progress, RecordKind};
use crate::{
    bad_input::BadInput,
    formats::{
        Source,
        seal::{Broken, Seal},
        toml_text,
    },
    registry::Registered,
};

pub const SEAL: Seal = Seal { magic: "# shelf-life progress ", format: 2 };

/// The table for what no mode of this build could upgrade.
const FORMAT_1_KEY: &str = "format-1";

pub fn read(source: &Source) -> Result<Progress, BadInput> {
    let damaged =
        |offset, cause: &str| source.error_at(offset, format!("this file is damaged: {cause}"));
    let (format, _) = SEAL.open(source.text.as_bytes()).map_err(|broken| match broken {
        Broken::Newer(format) => {
            source.error_at(0, format!("format {format} is newer than this game"))
        }
        Broken::Damaged(cause) => damaged(0, cause),
    })?;
    // The first line is a TOML comment, so lines count from the top of the file.
    let entries: BTreeMap<Spanned<String>, Value> = toml_text::parse(source)
        .map_err(|error| BadInput { line: error.line, ..damaged(0, &error.cause) })?;
    let mut progress = Progress::default();
    for (key, value) in entries {
        let (offset, key) = (key.span().start, key.into_inner());
        let add = if format == 1 { add_of_format_1 } else { add };
        add(&mut progress, key, value).map_err(|cause| damaged(offset, &cause))?;
    }
    Ok(progress)
}

pub fn write(progress: &Progress) -> Result<Vec<u8>, toml::ser::Error> {
    let mut table = progress.unknown.clone();
    if !progress.unknown_of_format_1.is_empty() {
        table.insert(FORMAT_1_KEY.into(), progress.unknown_of_format_1.clone().into());
    }
    for record in &progress.records {
        if let Some(stored) = record.stored() {
            table.insert(record.key().into(), stored?);
        }
    }
    Ok(SEAL.put_on(toml::to_string(&table)?.as_bytes()))
}

fn add(progress: &mut Progress, key: String, value: Value) -> Result<(), String> {
    match (progress.records.iter_mut().find(|record| record.key() == key), value) {
        (Some(record), value) => record.merge_stored(value)?,
        (None, Value::Table(table)) if key == FORMAT_1_KEY => {
            table.into_iter().try_for_each(|(key, value)| add_of_format_1(progress, key, value))?;
        }
        (None, value) => _ = progress.unknown.insert(key, value),
    }
    Ok(())
}

fn add_of_format_1(progress: &mut Progress, key: String, value: Value) -> Result<(), String> {
    match RecordKind::all().position(|kind| kind.format_1_keys.contains(&key.as_str())) {
        Some(owner) => progress.records[owner].merge_format_1(Table::from_iter([(key, value)]))?,
        None => _ = progress.unknown_of_format_1.insert(key, value),
    }
    Ok(())
}
