//! Tests of the built game. They share one binary, because each more would link Bevy again.

mod binary;
mod maze_commands;
