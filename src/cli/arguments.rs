//! Reads the arguments, and runs the subcommand that they name.

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use super::{Ending, assets_folder, crowd, maze, play, route, scent, score, solve};
use crate::bad_input::BadInput;

/// A cosy sim: order residents to fetch things, and build mazes out of bookcases.
#[derive(Parser)]
#[command(name = "shelf-life", version)]
#[command(
    after_help = "Exit status: 0 done; 1 no route, or something was refused, failed or left waiting; 2 bad input."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Read sprites, catalogues and levels from this folder, where it has them
    #[arg(long, global = true, value_name = "FOLDER")]
    assets: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game's window (the default)
    Play(play::Play),
    /// Carry out order lines with no window, and say how they went
    Run(super::run::Run),
    /// Find the best way across a level, a text maze or a Moving AI map
    Route(route::Route),
    /// Show how many steps every tile is from the goal
    Scent(scent::Scent),
    /// Fill a map with a crowd, as a level and order lines for `run` to measure
    Crowd(crowd::Crowd),
    /// Generate a maze
    Maze(maze::Maze),
    /// Count the steps that bookcases make the hero walk in a Villain level
    Score(score::Score),
    /// Find the best layout for a Villain level, or the quickest plan for a Rescue level
    Solve(solve::Solve),
}

/// Runs the game as the process's arguments ask, and gives the exit status.
pub fn run() -> ExitCode {
    match execute(Arguments::parse()) {
        Ok(Ending::Done) => ExitCode::SUCCESS,
        Ok(Ending::Trouble) => ExitCode::from(1),
        Err(error) => {
            super::output::warn(error);
            ExitCode::from(2)
        }
    }
}

fn execute(Arguments { command, assets }: Arguments) -> Result<Ending, BadInput> {
    assets.as_deref().map_or(Ok(()), assets_folder::load)?;
    match command.unwrap_or(Command::Play(play::Play::default())) {
        Command::Play(play) => play.execute(),
        Command::Run(run) => run.execute(),
        Command::Route(route) => route.execute(),
        Command::Scent(scent) => scent.execute(),
        Command::Crowd(crowd) => crowd.execute(),
        Command::Maze(maze) => maze.execute(),
        Command::Score(score) => score.execute(),
        Command::Solve(solve) => solve.execute(),
    }
}
