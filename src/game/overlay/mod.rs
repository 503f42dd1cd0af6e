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
use crate::sim::{Command, Mode, State};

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

/// In Villain the route is always shown, and in the editor nobody walks.
fn has_overlays(state: State) -> bool {
    !matches!(state.scenery().mode, Mode::Villain | Mode::Editor)
}

/// The scent stays on from one maze to the next, so that styles can be compared.
fn lift_for_new_room(_: On<RoomOpened>, game: Res<Game>, mut overlay: ResMut<Overlay>) {
    if game.is_backdrop() || !has_overlays(game.state()) || *overlay == Overlay::Traffic {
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
        Action::Overlay(_) if !has_overlays(player.state()) => {
            player.commands.trigger(Notice::advice("There is no scent or traffic in this mode"))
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
