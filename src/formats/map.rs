//! Any file that holds a map, told apart by what is in it.

pub use text_maze::WallDigit;

pub use super::map_error::MapError;
use super::{Source, code, level, moving_ai, text_maze};
use crate::{bad_input::BadInput, maze::Maze, registry::Registered, sim::Level};

/// How the mode that plays drawn mazes makes a level of one, with this name.
pub struct MazeLevel(pub fn(Maze, String) -> Level);

#[derive(Clone, Debug, PartialEq)]
pub enum Map {
    Level(Box<Level>),
    Maze(Maze),
}

impl Map {
    /// `name` is for a maze, which has none.
    pub fn into_level(self, name: impl Into<String>) -> Level {
        match self {
            Self::Level(level) => *level,
            Self::Maze(maze) => match MazeLevel::all().next() {
                Some(level_of) => level_of.0(maze, name.into()),
                None => Level::bare(name, maze.grid),
            },
        }
    }
}

/// `wall` matters only to a grid of digits.
pub fn read(source: &Source, wall: Option<WallDigit>) -> Result<Map, MapError> {
    if source.text.trim_ascii().is_empty() {
        Err(source.error("the file is empty").into())
    } else if is_level(source) || holds_code(source) {
        Ok(Map::Level(Box::new(read_level(source)?)))
    } else if moving_ai::is_map(source) {
        Ok(Map::Maze(moving_ai::read_map(source)?))
    } else if moving_ai::is_scenario(source) {
        Err(source.error("this is a scenario; give the map that it is for").into())
    } else {
        text_maze::read(source, wall).map(Map::Maze)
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
pub(super) fn holds_code(source: &Source) -> bool {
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
