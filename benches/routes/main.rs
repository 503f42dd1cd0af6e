//! Times our searches beside the `pathfinding` crate's, and checks that their answers agree.
//! `docs/guide/routes.md` has the method and the figures.

mod contests;
mod maps;
mod peer;
mod table;

// The library exports none of these, so they are compiled again here, mostly unused.
#[allow(dead_code, unused_imports)]
#[path = "../../src"]
mod game {
    pub mod bad_input;
    pub mod grid;
    pub mod limits;
    pub mod maze;
    pub mod path;
    pub mod platform {
        pub mod clock;
        pub mod storage;
    }
    pub mod formats {
        pub mod moving_ai;
        pub mod sheet;
        mod source;
        pub use source::Source;
    }
}

use std::{error::Error, num::NonZeroUsize, path::PathBuf, process::ExitCode};

use clap::Parser;
use game::{bad_input, formats, grid, limits, maze, path, platform};

/// Times our searches beside the pathfinding crate's, and checks that their answers agree.
#[derive(Parser)]
struct Arguments {
    /// Holds each Moving AI map as NAME.map, with NAME.map.scen [default: generated maps]
    folder: Option<PathBuf>,
    /// The maps to use [default: all in the folder]
    names: Vec<String>,
    /// The most trips on a map, taken evenly from its scenario
    #[arg(long, default_value = "100")]
    trips: NonZeroUsize,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { folder, names, trips, .. }: Arguments) -> Result<(), Box<dyn Error>> {
    let maps = match folder {
        Some(folder) => maps::read(&folder, &names, trips.get())?,
        None => maps::generate(trips.get()),
    };
    let mut results = Vec::new();
    for map in &maps {
        eprintln!("{}: {} trips", map.name, map.trips.len());
        results.push(contests::hold(map).map_err(|cause| format!("{}: {cause}", map.name))?);
    }
    table::print(&results);
    Ok(())
}
