//! The settings file. `docs/manual/settings.md` describes it.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    path::Path,
};

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Source, toml_text};
use crate::{bad_input::BadInput, platform::storage};

const FORMAT: i64 = 1;
/// Percentages.
pub const INTERFACE_SCALES: RangeInclusive<u8> = 60..=200;
pub const VOLUMES: RangeInclusive<u8> = 0..=100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    format: i64,
    pub interface_scale: u8,
    pub full_screen: bool,
    pub ramp: Ramp,
    pub reduced_motion: bool,
    pub effects_volume: u8,
    pub music_volume: u8,
    pub hints_seen: BTreeSet<String>,
    /// Only the keys that the player has changed, by the id of what they do.
    pub keys: BTreeMap<String, String>,
}

/// The colours of the scent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ramp {
    /// Yellow near and purple far. It darkens all the way, so it reads with colour blindness.
    #[default]
    Viridis,
    /// Green near and red far.
    Classic,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            interface_scale: 100,
            full_screen: false,
            ramp: Ramp::default(),
            reduced_motion: false,
            effects_volume: 70,
            music_volume: 40,
            hints_seen: BTreeSet::new(),
            keys: BTreeMap::new(),
        }
    }
}

/// What must be checked before the rest is believed.
#[derive(Deserialize)]
struct Numbers {
    format: Option<Spanned<i64>>,
    interface_scale: Option<Spanned<i64>>,
    effects_volume: Option<Spanned<i64>>,
    music_volume: Option<Spanned<i64>>,
}

/// With no file, the settings are the usual ones.
pub fn load(path: &Path) -> Result<Settings, BadInput> {
    if storage::exists(path) { read(&Source::read(path)?) } else { Ok(Settings::default()) }
}

pub fn read(source: &Source) -> Result<Settings, BadInput> {
    let numbers: Numbers = toml_text::parse(source)?;
    if let Some(format) = numbers.format.filter(|format| *format.get_ref() > FORMAT) {
        return Err(source.error_at(
            format.span().start,
            format!("format {} is newer than this game", format.get_ref()),
        ));
    }
    for (number, range) in [
        (numbers.interface_scale, INTERFACE_SCALES),
        (numbers.effects_volume, VOLUMES),
        (numbers.music_volume, VOLUMES),
    ] {
        if let Some(number) = number.filter(|number| {
            !u8::try_from(*number.get_ref()).is_ok_and(|number| range.contains(&number))
        }) {
            return Err(source.error_at(
                number.span().start,
                format!("this goes from {} to {}", range.start(), range.end()),
            ));
        }
    }
    toml_text::parse(source)
}

/// A file that cannot be read may hold a newer game's settings or a slip to mend, so it is left.
pub fn store(path: &Path, settings: &Settings) -> Result<(), BadInput> {
    load(path)?;
    let text = toml::to_string(settings).map_err(|error| BadInput::new(path.display(), error))?;
    path.parent().map_or(Ok(()), storage::make_folder)?;
    storage::write(path, text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_of_format_1_open_whole() {
        let settings =
            read(&Source::new("settings", include_str!("../../tests/fixtures/settings-1.toml")))
                .unwrap();
        let expected = Settings {
            format: 1,
            interface_scale: 90,
            full_screen: true,
            ramp: Ramp::Classic,
            reduced_motion: true,
            effects_volume: 20,
            music_volume: 0,
            hints_seen: ["order".into(), "select".into()].into(),
            keys: [("build".into(), "Ctrl+K".into())].into(),
        };
        assert_eq!(settings, expected);
    }

    #[test]
    fn a_damaged_or_newer_file_is_named_and_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        for (text, cause) in [
            ("\nformat = 2\nsmell = 1", "newer"),
            ("\nmusic_volume = 300", "0 to 100"),
            ("\nramp = ", ""),
        ] {
            std::fs::write(&path, text).unwrap();
            let error = store(&path, &Settings::default()).unwrap_err();
            assert!(error.line == Some(2) && error.cause.contains(cause), "{error}");
            assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        }
    }
}
