//! Colours laid over the floor: the scent, the traffic and the search's wave.

mod scent;
mod traffic;
mod wash;
mod wave;

use bevy::prelude::*;

pub use self::{scent::ScentMap, traffic::heat};
use super::{
    action::Action,
    input::Tool,
    session::{Game, Player, RoomOpened},
    ui::Notice,
};
use crate::sim::{Command, Mode, SimView};

pub fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .add_observer(obey_overlay_actions)
        .add_observer(lift_for_new_room)
        .add_plugins((wash::plugin, scent::plugin, traffic::plugin, wave::plugin));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    None,
    Scent,
    Traffic,
}

impl Overlay {
    /// In Villain the route always shows, in the editor nobody walks, and a crowd has no one target.
    fn suits(self, sim: SimView) -> bool {
        match sim.info().mode {
            Mode::Villain | Mode::Editor => false,
            Mode::RushHour => self == Self::Traffic,
            _ => true,
        }
    }
}

/// The scent stays on from one maze to the next, so that styles can be compared.
fn lift_for_new_room(_: On<RoomOpened>, game: Res<Game>, mut overlay: ResMut<Overlay>) {
    if game.is_backdrop() || !overlay.suits(game.view()) || *overlay == Overlay::Traffic {
        *overlay = Overlay::None;
    }
}

/// Asking again for the overlay that shows turns it off.
fn obey_overlay_actions(
    action: On<Action>,
    mut overlay: ResMut<Overlay>,
    mut tool: ResMut<Tool>,
    mut player: Player,
) {
    match *action {
        Action::Overlay(wanted) if !wanted.suits(player.view()) => {
            player.commands.trigger(Notice::advice(format!("{wanted:?} is not shown in this mode")))
        }
        Action::Overlay(wanted) if *tool == Tool::Watch => (*overlay, *tool) = (wanted, Tool::Maze),
        Action::Overlay(wanted) => {
            *overlay = if *overlay == wanted { Overlay::None } else { wanted }
        }
        Action::SetMoves(_) if *tool == Tool::Plan => {
            player.commands.trigger(Notice::trouble("A rescue keeps its own rules"))
        }
        Action::SetMoves(moves) => _ = player.issue(Command::SetMoves(moves)),
        _ => {}
    }
}

/// Whether an overlay is the one to draw. The search's wave takes the place of any.
fn shows(wanted: Overlay) -> impl Fn(Res<Overlay>, Res<Tool>) -> bool {
    move |overlay, tool| *overlay == wanted && *tool != Tool::Watch
}
