//! Writes the room to the exports folder.

use bevy::prelude::*;

use crate::{
    art::{Icon, picture::Picture},
    formats::{level, text_maze},
    limits,
    maze::Maze,
    platform::storage,
    window::{
        action::Action,
        maze::Course,
        overlay::{Overlay, ScentMap},
        session::Game,
        settings::{Home, Preferences},
        ui::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(export);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Text,
    Level,
    Picture,
}

fn export(
    action: On<Action>,
    game: Res<Game>,
    course: Res<Course>,
    (overlay, scent): (Res<Overlay>, Res<ScentMap>),
    preferences: Res<Preferences>,
    home: Res<Home>,
    mut commands: Commands,
) {
    let Action::Export(format) = *action else {
        return;
    };
    let sim = game.view();
    let (ending, bytes) = match format {
        Format::Text => ("txt", text_maze::write(&Maze::of(sim)).into_bytes()),
        Format::Level => ("toml", level::write(&sim.as_level()).into_bytes()),
        Format::Picture => {
            let scent = (*overlay == Overlay::Scent).then_some((&scent.scent, preferences.ramp));
            ("png", Picture { sim, route: course.route.as_ref(), scent }.png(limits::PICTURE_SIDE))
        }
    };
    commands.trigger(Action::Back);
    commands.trigger(match storage::write_new(&home.exports(), &sim.info().name, ending, &bytes) {
        Ok(path) if format == Format::Text && sim.grid().floors() > 1 => Notice::new(
            Icon::Export,
            format!("The ground floor alone is written to {}", path.display()),
        ),
        Ok(path) => Notice::new(Icon::Export, format!("Written to {}", path.display())),
        Err(error) => Notice::trouble(error),
    });
}
