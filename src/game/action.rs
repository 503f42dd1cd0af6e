//! What a key or a button asks for. Both send the same event, so they cannot drift apart.

use bevy::prelude::*;

use super::{
    input::{Brush, Tab, Tool},
    session::Speed,
    ui::Dialog,
};
use crate::{
    grid::Direction,
    sim::{CharacterId, ItemId},
};

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Action {
    /// Backs out of one level: a dialog, a half-given order, a tool, the selection.
    Back,
    Show(Dialog),
    Quit,
    DismissHints,

    Pause,
    Speed(Speed),

    Pan(Direction),
    ZoomIn,
    ZoomOut,
    FitRoom,
    Follow,

    Select(CharacterId),
    SelectNext,
    ToggleQueueing,
    /// One entry of the selected character's queue, counted from 1, or all of it.
    Cancel(Option<usize>),
    /// Asks where a carried item should go.
    Deliver(ItemId),
    Drop(ItemId),
    QueuePage(usize),

    Use(Tool),
    OpenTab(Tab),
    CataloguePage(usize),
    Choose(Brush),
    ToggleEraser,
    ToggleStraight,
    Turn,
    Undo,
    Redo,
}
