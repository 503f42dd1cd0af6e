//! What someone means to do in this tick.

use bevy::ecs::prelude::*;

use super::{
    furniture::Piece,
    goal::Goal,
    ids::{CharacterId, ItemId},
    item::Place,
    pastime::Pastime,
    reason::Reason,
    task::Task,
};

/// It follows from the first order, so it is never saved.
#[derive(Component, Clone, Default, PartialEq)]
pub enum Intent {
    #[default]
    Stay,
    Walk {
        goal: Goal,
        if_no_way: Reason,
    },

    Handle(Handling),
    TakeSupply(Piece),
    Spend(Pastime),
    /// With their own id, by which those who act in the same tick take turns.
    Perform(CharacterId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handling {
    pub item: ItemId,
    pub from: Place,
    pub to: Place,
    /// False only when picking up is the first half of the order.
    pub ends_order: bool,
}

/// Who takes part in this tick. Most of a crowd is in mid-step, and passing over them all again
/// in each system would take longer than their searches do.
#[derive(Resource, Default)]
pub struct Active {
    /// In no fixed order. The intents of those in neither this nor `walking` are to be ignored.
    pub entities: Vec<Entity>,
    /// Those who are only between two steps of a route. Any who cannot go on join `entities`.
    pub walking: Vec<Entity>,
    /// Those whose orders are to be reviewed, in the roster's order.
    pub to_review: Vec<CharacterId>,
}

/// What the last review of an order went by. Only a crowd keeps it, to put off the next one.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct LastReview {
    pub task: Option<Task>,
    /// The revision of the map, if they were in the middle of a pastime of their own.
    pub pastime_on: Option<u64>,
    pub item: Option<Entity>,
    pub item_place: Place,
    pub items_held: usize,
}
