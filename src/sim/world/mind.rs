//! What a resident keeps in mind between decisions.

use bevy::ecs::prelude::*;

use super::ids::ItemId;

#[derive(Component, Clone, Copy, Default, Debug, PartialEq)]
pub struct Mind {
    /// The tick of the next thought.
    pub thinks_at: u64,
    /// When the player last had a say, until they have thought for themselves again.
    pub ordered_at: Option<u64>,
    /// Has been enjoyed, and is to be put away.
    pub finished_with: Option<ItemId>,
    /// Steps taken of their own accord since the last pastime.
    pub trek: u32,
    /// In the order of [`Need::ALL`].
    pub lacks: [Option<Lack>; 6],
}

/// A need for which a search found nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lack {
    /// The map that was searched, if nothing has been put out on it since.
    pub revision: Option<u64>,
}
