//! What a file holds, judged by its contents, so that one kind is not written over another.

use std::{fmt, path::Path};

use crate::{
    bad_input::BadInput,
    formats::{
        Source, backup, code, map::MapFile, picture_maze, save, settings::Settings, sheet::Legend,
    },
    maze::Style,
    platform::storage,
};

/// The name of every level that `crowd` makes.
pub const CROWD_NAME: &str = "Crowd";

/// Text with more different symbols than this is prose.
const MOST_SYMBOLS: usize = 8;

/// How the kinds begin that can be told by that alone.
const BEGINNINGS: [(&str, FileKind); 3] = [
    ("# shelf-life progress ", FileKind::Progress),
    (r#"{"ticks":"#, FileKind::Report),
    ("at 0 ", FileKind::Orders),
];

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Save,
    Progress,
    Backup,
    Settings,
    Level,
    /// A level that still has the name that `maze` or `crowd` gave it.
    GeneratedLevel,
    Code,
    Maze,
    /// From another program, or a picture that the game did not draw.
    OutsideMaze,
    Orders,
    Picture,
    Report,
}

impl FileKind {
    /// Gives nothing if there is no such file, or it is none of the game's. Files are not read
    /// strictly, because one that is damaged or from a newer game is still worth keeping.
    pub fn of(path: &Path) -> Result<Option<Self>, BadInput> {
        let bytes = if storage::is_file(path) { storage::read_bytes(path)? } else { Vec::new() };
        Ok(if bytes.is_empty() {
            None
        } else if bytes.starts_with(b"\x89PNG") {
            Some(Self::Picture)
        } else if picture_maze::is_picture(&bytes) {
            Some(Self::OutsideMaze)
        } else if save::is_save(path) {
            Some(Self::Save)
        } else if backup::is_backup(path) {
            Some(Self::Backup)
        } else {
            Self::of_text(&Source::new(path.display(), &encoding_rs::UTF_8.decode(&bytes).0))
        })
    }

    /// Whether the game reads files of this kind. The others are only ever output.
    pub fn is_input(self) -> bool {
        !matches!(self, Self::Picture | Self::Report)
    }

    fn of_text(source: &Source) -> Option<Self> {
        let text = &source.text;
        if let Some(&(_, kind)) = BEGINNINGS.iter().find(|(start, _)| text.starts_with(start)) {
            Some(kind)
        } else if value_of("map", text).is_some() {
            let is_generated = value_of("name", text).is_some_and(is_generated_name);
            Some(if is_generated { Self::GeneratedLevel } else { Self::Level })
        } else if has_setting(text) {
            Some(Self::Settings)
        } else if code::is_code(text) {
            Some(Self::Code)
        } else if let Some(Ok(sheet)) = MapFile::Text(source.clone()).sheet(&Legend::default())
            && (sheet.symbols.len() <= MOST_SYMBOLS
                || !sheet.is_doubtful()
                || !sheet.layers.is_empty())
        {
            Some(if sheet.layers.is_empty() { Self::Maze } else { Self::OutsideMaze })
        } else {
            source.name.ends_with(".orders").then_some(Self::Orders)
        }
    }
}

impl fmt::Display for FileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Save => "a saved game",
            Self::Progress => "a player's progress",
            Self::Backup => "a backup",
            Self::Settings => "the game's settings",
            Self::Level => "a level",
            Self::GeneratedLevel => "a generated level",
            Self::Code => "a level's code",
            Self::Maze => "a maze drawn in text",
            Self::OutsideMaze => "a map or a picture",
            Self::Orders => "order lines",
            Self::Picture => "a picture",
            Self::Report => "a report",
        })
    }
}

/// `maze` names a level after its style and its seed.
fn is_generated_name(name: &str) -> bool {
    name == CROWD_NAME
        || name.rsplit_once(' ').is_some_and(|(title, seed)| {
            Style::ALL.map(Style::title).contains(&title) && seed.parse::<u64>().is_ok()
        })
}

fn has_setting(text: &str) -> bool {
    let settings = toml::Table::try_from(Settings::default()).unwrap_or_default();
    settings.keys().any(|key| key != "format" && value_of(key, text).is_some())
}

/// From the first line that sets the key as TOML does.
fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    let mut pairs = text.lines().filter_map(|line| line.split_once('='));
    pairs.find(|(name, _)| unquoted(name) == key).map(|(_, value)| unquoted(value))
}

fn unquoted(word: &str) -> &str {
    word.split('#').next().unwrap_or_default().trim().trim_matches(['"', '\''])
}
