//! Reading and checking the rows of any catalogue.

use std::{
    collections::{BTreeMap, HashSet},
    fmt::Display,
    ops::RangeInclusive,
};

use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::{
    assets::{self, Asset},
    bad_input::BadInput,
};

/// One row of a catalogue.
pub trait Entry: DeserializeOwned + 'static {
    /// Both of its file and of its rows there.
    const NAME: &str;
    /// What an error calls such a row.
    const NOUN: &str;

    /// Keeps what [`load`] gives.
    fn all() -> &'static [Self];
    fn id(&self) -> &str;

    /// Refuses values that the game cannot play with.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    fn file() -> Result<Asset, BadInput> {
        Asset::open(&path_of::<Self>())
    }
}

pub fn load<E: Entry>() -> Vec<E> {
    let rows = E::file().and_then(|file| rows_in(&file, E::NAME)).expect(assets::CHECKED);
    rows.into_iter().map(Spanned::into_inner).collect()
}

/// Rows may be changed and added. None may go, since the code, saves and share codes name them.
pub fn check_file<E: Entry>() -> Result<(), BadInput> {
    let mut ids = HashSet::new();
    check_rows(|row: &E| {
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        if row.id().is_empty() || !row.id().chars().all(is_plain) {
            Err("an id is made of small letters, digits and hyphens".into())
        } else if !ids.insert(row.id().to_owned()) {
            Err("an earlier row has this id".into())
        } else {
            row.check()
        }
    })?;
    #[derive(serde::Deserialize)]
    struct Named {
        id: String,
    }
    let built_in = rows_in::<Named>(&Asset::built_in(&path_of::<E>())?, E::NAME)?;
    match built_in.iter().map(|row| &row.get_ref().id).find(|&id| !ids.contains(id)) {
        Some(id) => Err(E::file()?.error_at(0, format!("the game needs a row with the id {id:?}"))),
        None => Ok(()),
    }
}

/// Gives the first complaint, with its row's id and line.
pub fn check_rows<E: Entry>(
    mut check: impl FnMut(&E) -> Result<(), String>,
) -> Result<(), BadInput> {
    let file = E::file()?;
    rows_in::<E>(&file, E::NAME)?.iter().try_for_each(|row| {
        let id = row.get_ref().id();
        check(row.get_ref())
            .map_err(|cause| file.error_at(row.span().start, format!("{id}: {cause}")))
    })
}

pub fn within<T: PartialOrd + Display>(
    key: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), String> {
    let refusal = || format!("{key} goes from {} to {}, not {value}", range.start(), range.end());
    range.contains(&value).then_some(()).ok_or_else(refusal)
}

fn path_of<E: Entry>() -> String {
    format!("catalogue/{}.toml", E::NAME)
}

fn rows_in<R: DeserializeOwned>(file: &Asset, name: &str) -> Result<Vec<Spanned<R>>, BadInput> {
    let tables: BTreeMap<Spanned<String>, Vec<Spanned<R>>> = file.parse()?;
    match tables.keys().find(|key| key.get_ref() != name) {
        Some(key) => Err(file.error_at(key.span().start, format!("each row begins [[{name}]]"))),
        None => Ok(tables.into_values().flatten().collect()),
    }
}
