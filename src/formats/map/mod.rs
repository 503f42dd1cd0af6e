//! Any file that holds a map, told apart by what is in it.

#[cfg(test)]
mod tests;

use std::path::Path;

use super::{
    Source, code, layered_maze, level,
    locate::locate,
    moving_ai, picture_maze,
    sheet::{Legend, Sheet},
    text_maze,
};
use crate::{bad_input::BadInput, maze::Maze, platform::storage, registry::Registered, sim::Level};

/// How the mode that plays drawn mazes makes a level of one, with this name.
pub struct MazeLevel(pub fn(Maze, String) -> Level);

pub enum MapFile {
    Text(Source),
    Picture { name: String, bytes: Vec<u8> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Map {
    Level(Box<Level>),
    Sheet(Sheet),
}

impl Map {
    /// `name` is for a maze, which has none.
    pub fn into_level(self, name: impl Into<String>, legend: &Legend) -> Result<Level, BadInput> {
        match self {
            Self::Level(level) => Ok(*level),
            Self::Sheet(sheet) => Ok(level_of(legend.maze_of(&sheet)?, name.into())),
        }
    }
}

pub fn level_of(maze: Maze, name: String) -> Level {
    match MazeLevel::all().next() {
        Some(level_of) => level_of.0(maze, name),
        None => Level::bare(name, maze.grid),
    }
}

impl MapFile {
    /// A file, or anything else that [`locate`] finds.
    pub fn locate(name: &Path) -> Result<Self, BadInput> {
        match storage::exists(name) && !storage::is_folder(name) {
            true => Self::of_bytes(name.display().to_string(), storage::read_bytes(name)?),
            false => locate(name).map(Self::Text),
        }
    }

    pub fn of_bytes(name: String, bytes: Vec<u8>) -> Result<Self, BadInput> {
        match picture_maze::is_picture(&bytes) {
            true => Ok(Self::Picture { name, bytes }),
            false => Source::decode(name, &bytes).map(Self::Text),
        }
    }

    pub fn name(&self) -> &str {
        let (Self::Text(Source { name, .. }) | Self::Picture { name, .. }) = self;
        name
    }

    pub fn stem(&self) -> String {
        super::source::stem_of(self.name())
    }

    pub fn read(&self, legend: &Legend) -> Result<Map, BadInput> {
        match (self.sheet(legend), self) {
            (None, Self::Text(source)) if legend.without_wall_digit() != Legend::default() => {
                Err(source.error("a level has no symbols or layers to name; give --from and --to as tiles, such as 5,1"))
            }
            (None, Self::Text(source)) => Ok(Map::Level(Box::new(read_level(source)?))),
            (sheet, _) => sheet.expect("a picture is never a level").map(Map::Sheet),
        }
    }

    /// Nothing for a level or a code.
    pub fn sheet(&self, legend: &Legend) -> Option<Result<Sheet, BadInput>> {
        let source = match self {
            Self::Picture { name, bytes } => return Some(picture_maze::read(name, bytes)),
            Self::Text(source) => source,
        };
        let layered = || {
            layered_maze::read_tmx(source, legend)
                .or_else(|| layered_maze::read_json(source, legend))
        };
        Some(if source.text.trim_ascii().is_empty() {
            Err(source.error("the file is empty"))
        } else if let Some(sheet) = layered() {
            sheet
        } else if is_level(source) || holds_code(source) {
            return None;
        } else if moving_ai::is_map(source) {
            moving_ai::read_map(source)
        } else if moving_ai::is_scenario(source) {
            Err(source.error("this is a scenario; give the map that it is for"))
        } else {
            text_maze::read(source, legend)
        })
    }
}

/// A level file or a code. The bookcases of a code's solution are left standing.
pub fn read_level(source: &Source) -> Result<Level, BadInput> {
    if holds_code(source) {
        code::read(source).map(|shared| shared.into_built_level())
    } else {
        level::read(source)
    }
}

/// A level file may quote a code in a comment.
pub fn holds_code(source: &Source) -> bool {
    !is_level(source) && code::is_code(&source.text)
}

/// A title may look like a key, so only `map` is proof. In a file named as a level any key will
/// do, and then one that lacks its map is told so.
fn is_level(source: &Source) -> bool {
    let is_named_so = source.name.to_lowercase().ends_with(".toml");
    let mut keys = source.text.lines().filter_map(|line| Some(line.split_once('=')?.0));
    source.text.contains('=')
        && keys.any(|key| is_named_so || key.trim().trim_matches(['"', '\'']) == "map")
}
