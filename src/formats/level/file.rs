//! A level file's keys, each with its place in the text.

use serde::Deserialize;
use toml::{Spanned, de::DeTable};

use crate::{
    bad_input::BadInput,
    catalogue::{Dye, FurnitureKind, ItemKind, Look, Wallpaper},
    formats::{Source, toml_text},
    grid::Tile,
    registry::Registered,
    sim::{FlooredArea, Level, LevelBuilder, Medals, Mode, Reason, Tastes},
};

pub const FORMAT: i64 = 1;

/// `format`, and the fields of [`CommonKeys`].
const COMMON_KEYS: [&str; 17] = [
    "format",
    "name",
    "mode",
    "draft_of",
    "free_will",
    "moods",
    "tip",
    "medals",
    "moves",
    "corners",
    "map",
    "upstairs",
    "floorings",
    "finishes",
    "furniture",
    "characters",
    "items",
];

/// What a mode adds to level files.
pub struct LevelKeys {
    pub keys: &'static [&'static str],
    /// Called for every level once it is furnished, so that it can refuse its keys in another mode.
    pub read: fn(&LevelFile, &mut LevelBuilder) -> Result<(), BadInput>,
    /// Its lines for the top of the file, and its tables for the end.
    pub write: fn(&Level) -> [String; 2],
}

pub struct LevelFile<'a> {
    pub source: &'a Source,
    pub common: CommonKeys,
    mode_keys: DeTable<'a>,
}

#[derive(Deserialize)]
pub struct CommonKeys {
    pub name: Option<Spanned<String>>,

    pub mode: Option<Spanned<Mode>>,

    pub draft_of: Option<Spanned<Mode>>,
    #[serde(default)]
    pub free_will: bool,
    #[serde(default)]
    pub moods: bool,

    pub tip: Option<Spanned<String>>,
    pub medals: Option<Spanned<Medals>>,

    pub moves: Option<Spanned<i64>>,
    pub corners: Option<Spanned<String>>,
    pub map: Spanned<String>,
    #[serde(default)]
    pub upstairs: Vec<Spanned<String>>,
    #[serde(default)]
    pub floorings: Vec<Spanned<FlooredArea>>,
    #[serde(default)]
    pub finishes: Vec<FinishRow>,
    #[serde(default)]
    pub furniture: Vec<FurnitureRow>,
    #[serde(default)]
    pub characters: Vec<CharacterRow>,
    #[serde(default)]
    pub items: Vec<ItemRow>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FurnitureRow {
    pub kind: FurnitureKind,
    pub at: Spanned<Tile>,
    pub facing: Option<Spanned<String>>,
    pub colour: Option<Dye>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FinishRow {
    pub at: Spanned<Tile>,
    pub paper: Option<Wallpaper>,
    pub window: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CharacterRow {
    pub name: Spanned<String>,
    pub at: Spanned<Tile>,
    pub look: Option<Look>,
    pub colour: Option<Dye>,
    pub tastes: Option<Spanned<Tastes>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemRow {
    pub name: Option<Spanned<String>>,
    pub kind: ItemKind,
    pub at: Spanned<Tile>,
    pub colour: Option<Spanned<String>>,
}

impl<'a> LevelFile<'a> {
    pub fn parse(source: &'a Source) -> Result<Self, BadInput> {
        let mut table = toml_text::parse_table(source)?;
        // A newer level has keys that this version lacks, and its format is the real cause.
        if let Some(format) = table.get_ref().get("format") {
            let number = toml_text::from_value(source, format.clone())?;
            check_format(number).map_err(|cause| source.error_at(format.span().start, cause))?;
        }
        let keys_of_modes = LevelKeys::all().flat_map(|mode| mode.keys.iter().copied());
        let mode_keys =
            keys_of_modes.clone().filter_map(|key| table.get_mut().remove_entry(key)).collect();
        let unknown =
            table.get_ref().keys().find(|key| !COMMON_KEYS.contains(&key.get_ref().as_ref()));
        if let Some(key) = unknown {
            let known =
                COMMON_KEYS.into_iter().chain(keys_of_modes).collect::<Vec<_>>().join("`, `");
            let cause = format!("unknown field `{}`, expected one of `{known}`", key.get_ref());
            return Err(source.error_at(key.span().start, cause));
        }
        Ok(Self { source, common: toml_text::from_table(source, table)?, mode_keys })
    }

    /// The value of one of a mode's keys.
    pub fn get<T: serde::de::DeserializeOwned>(&self, key: &str) -> Result<Option<T>, BadInput> {
        self.mode_keys
            .get(key)
            .map(|value| toml_text::from_value(self.source, value.clone()))
            .transpose()
    }

    /// Refuses a value, if the file has it.
    pub fn forbid<T>(&self, value: Option<&Spanned<T>>, cause: &str) -> Result<(), BadInput> {
        value.map_or(Ok(()), |value| Err(self.fault(value, cause)))
    }

    pub fn misfit(
        &self,
        what: &str,
        name: Option<&Spanned<String>>,
        at: &Spanned<Tile>,
        reason: &Reason,
    ) -> BadInput {
        match (reason, name) {
            (Reason::NameTaken(taken), Some(name)) => {
                self.fault(name, format!("the name {taken:?} is repeated"))
            }
            _ => self.fault(at, format!("{what} cannot be at {}. {reason}", at.get_ref())),
        }
    }

    pub fn checked<T, U>(
        &self,
        value: &Spanned<T>,
        check: impl FnOnce(&T) -> Result<U, String>,
    ) -> Result<U, BadInput> {
        check(value.get_ref()).map_err(|cause| self.fault(value, cause))
    }

    /// Blames a key of one of a mode's tables or, if the file leaves it out, `otherwise`.
    pub fn fault_in<T>(
        &self,
        table: &str,
        (key, cause): (&str, String),
        otherwise: &Spanned<T>,
    ) -> BadInput {
        let value = self.mode_keys.get(table).and_then(|table| table.get_ref().get(key));
        value.map_or_else(|| self.fault(otherwise, &cause), |it| self.fault(it, &cause))
    }

    pub fn fault<T>(&self, value: &Spanned<T>, cause: impl std::fmt::Display) -> BadInput {
        self.source.error_at(value.span().start, cause)
    }
}

fn check_format(number: i64) -> Result<(), String> {
    match number {
        1..=FORMAT => Ok(()),
        ..1 => Err(format!("there is no format {number}; the first is 1")),
        _ => Err(format!(
            "format {number} is newer than this game, which reads up to format {FORMAT}"
        )),
    }
}
