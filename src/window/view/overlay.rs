//! Which colours are laid over the floor. A mode may define overlays of its own.

use bevy::prelude::*;

use crate::window::{
    action::Action, game::Game, mode_config::ModeConfig, notice::Notice, screen::AnyRoom,
    tool::Tool,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Overlay::NONE)
        .add_observer(toggle)
        .add_systems(OnEnter(AnyRoom), lift_for_new_room);
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlay {
    pub name: &'static str,
    /// It stays on from one room to the next, so that they can be compared.
    pub outlasts_room: bool,
}

impl Overlay {
    pub const NONE: Self = Self { name: "", outlasts_room: false };
    pub const SCENT: Self = Self { name: "Scent", outlasts_room: true };
}

/// Asking again for the overlay that shows turns it off.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ToggleOverlay(pub Overlay);

/// For a mode that shows only some overlays: what to say if `action` asks for another.
pub fn refuse_other_overlays(action: &Action, allowed: &[Overlay]) -> Option<Notice> {
    let ToggleOverlay(wanted) = action.get()?;
    (!allowed.contains(wanted))
        .then(|| Notice::advice(format!("{} is not shown in this mode", wanted.name)))
}

/// A run condition: this overlay is on, and the tool does not tint the floor in its place.
pub fn overlay_shows(wanted: Overlay) -> impl Fn(Res<Overlay>, Res<Tool>) -> bool {
    move |overlay, tool| *overlay == wanted && !tool.tints_floor
}

fn lift_for_new_room(game: Res<Game>, config: Res<ModeConfig>, mut overlay: ResMut<Overlay>) {
    let is_refused = (config.refusal)(&ToggleOverlay(*overlay).into()).is_some();
    if game.is_backdrop() || is_refused || !overlay.outlasts_room {
        *overlay = Overlay::NONE;
    }
}

fn toggle(
    wanted: On<ToggleOverlay>,
    config: Res<ModeConfig>,
    mut overlay: ResMut<Overlay>,
    mut tool: ResMut<Tool>,
) {
    if tool.tints_floor {
        (*overlay, *tool) = (wanted.0, config.tool);
    } else {
        *overlay = if *overlay == wanted.0 { Overlay::NONE } else { wanted.0 };
    }
}
