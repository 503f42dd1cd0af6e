//! The command line: one file a subcommand.

mod arguments;
mod assets_folder;
mod crowd;
mod ending;
mod file_kind;
mod map_options;
mod maze;
mod output;
mod output_file;
mod play;
mod progress;
mod route;
mod run;
mod scent;
mod score;
mod sketch;
mod solve;

pub use arguments::run;
use ending::Ending;
