//! The arguments that `route` and `scent` share: a map, its goal and the rule for a step.

use std::{convert::Infallible, path::PathBuf, str::FromStr};

use super::output_file::OutputFile;
use crate::{
    art::{Ramp, picture::Picture},
    bad_input::BadInput,
    formats::{
        map::{Map, MapFile},
        sheet::{Legend, Sheet},
    },
    grid::{Corners, Moves, Tile},
    maze::Maze,
    modes::maze::{level_of, maze_of},
    path::{Boosts, Route, Scent},
    sim::Simulation,
};

#[derive(clap::Args)]
pub struct MapOptions {
    /// A level, a code, a maze as text, JSON or a picture, a Tiled, LDtk or Moving AI map, or the name of a level that ships with the game
    map: PathBuf,
    /// The goal, as x,y or x,y,floor, or the symbol that marks it [default: the nearest that the map marks]
    #[arg(long, value_name = "TILE|SYMBOL", allow_hyphen_values = true)]
    to: Option<End>,
    /// How many neighbours a step can go to [default: the level's rule, else 8]
    #[arg(long, value_name = "4|8")]
    moves: Option<Moves>,
    /// Whether a diagonal step may cut a corner [default: the level's rule, else block]
    #[arg(long, value_name = "block|cut")]
    corners: Option<Corners>,
    /// The symbols that are wall, as in '#%' or 1,2. All else is then floor
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// The symbols that are floor. All else is then wall
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    open: Option<String>,
    /// The layer that holds the walls, in a Tiled, LDtk or JSON file
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// Draw the answer to this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// A start or a goal, as it was typed.
#[derive(Clone)]
pub struct End(String);

impl FromStr for End {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.into()))
    }
}

impl End {
    fn tile(&self) -> Option<Tile> {
        self.0.parse().ok()
    }

    fn symbol(&self) -> Option<String> {
        self.tile().is_none().then(|| self.0.clone())
    }
}

/// A map with the arguments applied to it.
pub struct OpenMap<'a> {
    pub maze: Maze,
    /// A level has more to draw than its maze.
    level: Option<Simulation>,
    /// What the maze was read from, if the player has not said what its symbols are.
    sheet: Option<Sheet>,
    picture_file: Option<OutputFile>,
    options: &'a MapOptions,
}

impl MapOptions {
    pub fn open(&self, from: Option<&End>) -> Result<OpenMap<'_>, BadInput> {
        let picture_file = OutputFile::for_picture(self.png.as_deref())?;
        picture_file.iter().try_for_each(|file| file.check_apart_from("MAP", Some(&self.map)))?;
        let legend = Legend {
            wall: self.wall.clone(),
            open: self.open.clone(),
            layer: self.layer.clone(),
            from: from.and_then(End::symbol),
            to: self.to.as_ref().and_then(End::symbol),
        };
        let (mut maze, level, sheet) = match MapFile::locate(&self.map)?.read(&legend)? {
            Map::Sheet(sheet) => (
                legend.maze_of(&sheet)?,
                None,
                Some(sheet).filter(|_| !legend.without_wall_digit().settles_all()),
            ),
            Map::Level(level) => {
                let simulation = Simulation::new(*level);
                (maze_of(simulation.view()), Some(simulation), None)
            }
        };
        let (from, to) = (from.and_then(End::tile), self.to.as_ref().and_then(End::tile));
        for (flag, tile) in [("--from", from), ("--to", to)] {
            let check = tile.map_or(Ok(()), |tile| maze.grid.check_contains(tile));
            check.map_err(|cause| self.error(&format!("{flag} {cause}")))?;
        }
        maze.start = from.or(maze.start);
        maze.goals = to.map_or(maze.goals, |goal| vec![goal]);
        let rule = &mut maze.grid.adjacency;
        rule.moves = self.moves.unwrap_or(rule.moves);
        rule.corners = self.corners.unwrap_or(rule.corners);
        Ok(OpenMap { maze, level, sheet, picture_file, options: self })
    }

    fn error(&self, cause: &str) -> BadInput {
        BadInput::new(self.map.display(), cause)
    }
}

impl OpenMap<'_> {
    pub fn start(&self) -> Result<Tile, BadInput> {
        self.maze.start.ok_or_else(|| {
            self.lack(match self.maze.goals.is_empty() {
                true => "the map has no single start and no goal; give --from X,Y and --to X,Y",
                false => "the map marks no start, or more than one; give it with --from X,Y",
            })
        })
    }

    pub fn goals(&self) -> Result<&[Tile], BadInput> {
        match &self.maze.goals[..] {
            [] => Err(self.lack("the map marks no goal; give one with --to X,Y")),
            goals => Ok(goals),
        }
    }

    fn lack(&self, cause: &str) -> BadInput {
        let advice = self.sheet.as_ref().and_then(Sheet::advice_on_ends);
        self.options.error(&advice.map_or(cause.into(), |advice| format!("{cause}. {advice}")))
    }

    /// Says on standard error if the maze may have been misread.
    pub fn explain_no_route(&self) {
        if let Some(advice) = self.sheet.as_ref().and_then(|it| it.advice_on_no_way(&self.maze)) {
            super::output::warn(self.options.error(&format!("no route. {advice}")));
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
