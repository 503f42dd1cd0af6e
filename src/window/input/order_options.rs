//! How the next order will be given.

use bevy::prelude::*;

use super::selection::Selection;
use crate::{
    sim::{ItemId, Place},
    window::{game::Game, screen::AnyRoom, sets::GameSystems, tool::Tool},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<OrderOptions>()
        .add_systems(OnExit(AnyRoom), |mut options: ResMut<OrderOptions>| options.errand = None)
        .add_systems(Update, drop_stale_errand.in_set(GameSystems::Control));
}

#[derive(Resource, Default)]
pub struct OrderOptions {
    /// An item whose destination the next click chooses.
    pub errand: Option<ItemId>,
    /// The button that stands in for holding Shift.
    pub queueing: bool,
    /// The button that stands in for holding Ctrl: walks take the quickest way, not the shortest.
    pub hurrying: bool,
}

fn drop_stale_errand(
    game: Res<Game>,
    tool: Res<Tool>,
    selection: Res<Selection>,
    mut options: ResMut<OrderOptions>,
) {
    options.errand.take_if(|&mut item| match (game.view().place(item), selection.first()) {
        _ if *tool != Tool::LIVE => true,
        (Place::On(_), _) => false,
        (Place::HeldBy(holder), lead) => Some(&holder) != lead,
        (Place::Gone, _) => true,
    });
}
