//! Writes the room to the exports folder.

use bevy::prelude::*;

use crate::{
    art::{Icon, picture::Picture},
    files::{disk, level, text_maze},
    game::{
        action::Action,
        maze::Course,
        overlay::{Overlay, ScentMap},
        session::Game,
        settings::{Home, Preferences},
        ui::Notice,
    },
    limits,
    maze::Maze,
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
    let state = game.state();
    let (ending, bytes) = match format {
        Format::Text => ("txt", text_maze::write(&Maze::of(state)).into_bytes()),
        Format::Level => ("toml", level::write(&state.as_level()).into_bytes()),
        Format::Picture => {
            let scent = (*overlay == Overlay::Scent).then_some((&scent.scent, preferences.ramp));
            (
                "png",
                Picture { state, route: course.route.as_ref(), scent }.png(limits::PICTURE_SIDE),
            )
        }
    };
    commands.trigger(Action::Back);
    commands.trigger(
        match disk::write_new(&home.exports(), &state.scenery().name, ending, &bytes) {
            Ok(path) if format == Format::Text && state.grid().floors() > 1 => Notice::new(
                Icon::Export,
                format!("The ground floor alone is written to {}", path.display()),
            ),
            Ok(path) => Notice::new(Icon::Export, format!("Written to {}", path.display())),
            Err(error) => Notice::trouble(error),
        },
    );
}
