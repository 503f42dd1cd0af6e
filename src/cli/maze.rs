//! `maze`: a new maze, as text, a level or a picture.

use std::path::{Path, PathBuf};

use super::{Ending, file_kind::FileKind, output, output_file::OutputFile};
use crate::{
    art::picture::Picture,
    bad_input::BadInput,
    formats::{layered_maze, level, text_maze},
    grid::Size,
    maze::{Recipe, Style, parse_size},
    modes::maze::level_of,
    sim::Simulation,
};

#[derive(clap::Args)]
pub struct Maze {
    /// Width and height in tiles, border included, as in 31x21
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Size,
    #[arg(long, value_name = "NAME", default_value_t, help = style_help())]
    style: Style,
    /// The same seed always gives the same maze
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The percentage of dead ends to knock through
    #[arg(long, value_name = "PERCENT", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=100))]
    loops: u8,
    /// Write to this file: a level if it ends in .toml, a picture if in .png, a Tiled map if in .tmx, and otherwise text
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Maze {
    pub(super) fn execute(self) -> Result<Ending, BadInput> {
        let Self { size, style, seed, loops, out } = self;
        let recipe = Recipe { style, size, seed, loops };
        match out {
            Some(path) => save(recipe, &path)?,
            None => output::print(&text_maze::write(&recipe.generate()))?,
        }
        Ok(Ending::Done)
    }
}

fn save(recipe: Recipe, path: &Path) -> Result<(), BadInput> {
    let level = || level_of(recipe.generate(), format!("{} {}", recipe.style.title(), recipe.seed));
    let file = |kind| OutputFile::new(path, kind);
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("toml") => file(FileKind::GeneratedLevel)?.write(level::write(&level()).as_bytes()),
        Some("png") => file(FileKind::Picture)?.draw(Picture::of(Simulation::new(level()).view())),
        Some("tmx") => file(FileKind::OutsideMaze)?
            .write(layered_maze::write_tmx(&recipe.generate()).as_bytes()),
        _ => file(FileKind::Maze)?.write(text_maze::write(&recipe.generate()).as_bytes()),
    }
}

fn style_help() -> String {
    format!("One of {}", Style::ALL.map(|style| style.to_string()).join(", "))
}
