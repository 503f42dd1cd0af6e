//! The cards round the edge of the map. Each file fills one slot, or a few that belong together.

mod catalogue;
mod character;
mod checklist;
mod edit_buttons;
mod editor;
mod floors;
mod hints;
mod legend;
mod maze;
mod mode_bar;
mod rescue;
mod rush_hour;
mod status;
mod top_bar;
mod villain;
mod wishes;

use bevy::prelude::*;

use crate::sim::{Mode, SimView};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        catalogue::plugin,
        character::plugin,
        checklist::plugin,
        editor::plugin,
        floors::plugin,
        hints::plugin,
        legend::plugin,
        maze::plugin,
        mode_bar::plugin,
        rescue::plugin,
        rush_hour::plugin,
        status::plugin,
        top_bar::plugin,
        villain::plugin,
        wishes::plugin,
    ));
}

/// What the panels take from the map, in interface units.
pub struct Margins {
    pub top_left: Vec2,
    pub bottom_right: Vec2,
}

pub fn margins(sim: SimView) -> Margins {
    let (left, right) = match sim.info().mode {
        Mode::Date => (checklist::WIDTH + 14.0, 8.0),
        Mode::Editor => (editor::WIDTH + 14.0, 8.0),
        _ => (80.0, 80.0),
    };
    Margins { top_left: Vec2::new(left, 62.0), bottom_right: Vec2::new(right, 110.0) }
}
