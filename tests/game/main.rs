//! Tests of the built game. They share one binary, because each more would link Bevy again.

mod assets_folder;
mod binary;
mod codes;
mod maze_commands;
mod output_files;
#[cfg(all(feature = "window", target_os = "linux"))]
mod real_window;
#[cfg(all(feature = "window", target_os = "linux"))]
mod real_window_sound;
mod run_command;
mod villain_commands;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
