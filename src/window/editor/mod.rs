//! The editor: a draft on the Build tool, and the player's own levels.

mod desk;
mod terms;
mod works;

use bevy::prelude::*;

pub use self::{desk::Desk, works::Works};
use crate::{grid::Size, sim::Mode};

pub fn plugin(app: &mut App) {
    app.add_plugins((desk::plugin, terms::plugin, works::plugin));
}

/// What the editor's buttons ask for. A `String` alone is the id of one of the player's levels.
#[derive(Clone, Debug, PartialEq)]
pub enum Chore {
    New(Mode),
    /// Drafts a copy of the level in play.
    Remix,
    Open(String),
    Play(String),
    Delete(String),

    Rename(String),
    TypedSize(String),
    /// The same, once the player has agreed to lose what lies outside.
    Crop(Size),
    TypedBudget(String),
    ChangeBudget(isize),
    Appraise,
}
