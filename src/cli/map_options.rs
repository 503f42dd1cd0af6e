//! The arguments that `route` and `scent` share: a map, its goal and the rule for a step.

use std::path::{Path, PathBuf};

use super::output_file::OutputFile;
use crate::{
    art::{Ramp, picture::Picture},
    bad_input::BadInput,
    formats::{
        locate::locate,
        map::{self, Map, MapError, WallDigit},
    },
    grid::{Corners, Moves, Tile},
    maze::Maze,
    modes::maze::{level_of, maze_of},
    path::{Boosts, Route, Scent},
    sim::Simulation,
};

#[derive(clap::Args)]
pub struct MapOptions {
    /// A level, a text maze, a Moving AI map, a code, or the name of a level that ships with the game
    map: PathBuf,
    /// The goal, as x,y or x,y,floor [default: the nearest that the map marks]
    #[arg(long, value_name = "TILE", allow_hyphen_values = true)]
    to: Option<Tile>,
    /// How many neighbours a step can go to [default: the level's rule, else 8]
    #[arg(long, value_name = "4|8")]
    moves: Option<Moves>,
    /// Whether a diagonal step may cut a corner [default: the level's rule, else block]
    #[arg(long, value_name = "block|cut")]
    corners: Option<Corners>,
    /// Which digit is the wall, in a maze of 0 and 1
    #[arg(long, value_name = "0|1")]
    wall: Option<WallDigit>,
    /// Draw the answer to this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// A map with the arguments applied to it.
pub struct OpenMap<'a> {
    pub maze: Maze,
    /// A level has more to draw than its maze.
    level: Option<Simulation>,
    picture_file: Option<OutputFile>,
    options: &'a MapOptions,
}

impl MapOptions {
    pub fn open(&self, from: Option<Tile>) -> Result<OpenMap<'_>, BadInput> {
        let picture_file = OutputFile::for_picture(self.png.as_deref())?;
        let (mut maze, level) = match read(&self.map, self.wall)? {
            Map::Maze(maze) => (maze, None),
            Map::Level(level) => {
                let simulation = Simulation::new(*level);
                (maze_of(simulation.view()), Some(simulation))
            }
        };
        for (flag, tile) in [("--from", from), ("--to", self.to)] {
            let check = tile.map_or(Ok(()), |tile| maze.grid.check_contains(tile));
            check.map_err(|cause| self.error(&format!("{flag} {cause}")))?;
        }
        maze.start = from.or(maze.start);
        maze.goals = self.to.map_or(maze.goals, |goal| vec![goal]);
        let rule = &mut maze.grid.adjacency;
        rule.moves = self.moves.unwrap_or(rule.moves);
        rule.corners = self.corners.unwrap_or(rule.corners);
        Ok(OpenMap { maze, level, picture_file, options: self })
    }

    fn error(&self, cause: &str) -> BadInput {
        BadInput::new(self.map.display(), cause)
    }
}

pub fn read(name: &Path, wall: Option<WallDigit>) -> Result<Map, BadInput> {
    map::read(&locate(name)?, wall).map_err(|error| match error {
        MapError::Bad(error) => error,
        MapError::AmbiguousWall { file } => BadInput::new(
            file,
            "either digit could be the wall; say which with --wall 0 or --wall 1",
        ),
    })
}

impl OpenMap<'_> {
    pub fn start(&self) -> Result<Tile, BadInput> {
        self.maze.start.ok_or_else(|| {
            self.options.error(match self.maze.goals.is_empty() {
                true => "the map has no single start and no goal; give --from X,Y and --to X,Y",
                false => "the map marks no start, or more than one; give it with --from X,Y",
            })
        })
    }

    pub fn goals(&self) -> Result<&[Tile], BadInput> {
        match &self.maze.goals[..] {
            [] => Err(self.options.error("the map marks no goal; give one with --to X,Y")),
            goals => Ok(goals),
        }
    }

    pub fn boosts(&self) -> Boosts {
        self.level.as_ref().map(|level| level.view().boosts()).unwrap_or_default()
    }

    /// Writes the picture, if one was asked for.
    pub fn draw(&self, route: Option<&Route>, scent: Option<&Scent>) -> Result<(), BadInput> {
        let Some(file) = &self.picture_file else {
            return Ok(());
        };
        let simulation = match &self.level {
            Some(level) => level,
            None => &Simulation::new(level_of(self.maze.clone(), "maze")),
        };
        let scent = scent.map(|scent| (scent, Ramp::default()));
        file.draw(Picture { sim: simulation.view(), route, scent })
    }
}
