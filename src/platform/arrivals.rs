//! What reaches the game from outside, often some frames after it was asked for.

use std::path::PathBuf;

use bevy::prelude::*;

/// What the clipboard held, which may be nothing.
#[derive(Event)]
pub struct Pasted(pub String);

/// The player has picked a file, or dropped one on the page.
#[derive(Event)]
pub struct FileChosen(pub PathBuf);

/// This system has no file picker to show.
#[derive(Event)]
pub struct NoPicker;
