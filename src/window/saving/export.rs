//! Hands the room to the player as a file.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    art::{Icon, picture::Picture},
    formats::level,
    limits,
    platform::exports,
    window::{
        action::Back,
        game::Game,
        home::Home,
        notice::Notice,
        objective::Objective,
        settings::Preferences,
        view::{Overlay, ScentMap},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(export);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Level,
    Picture,
}

fn export(
    format: On<Export>,
    mut exporter: Exporter,
    objective: Res<Objective>,
    (overlay, scent): (Res<Overlay>, Res<ScentMap>),
    preferences: Res<Preferences>,
) {
    let sim = exporter.game.view();
    let (ending, bytes) = match *format {
        Export::Level => ("toml", level::write(&sim.as_level()).into_bytes()),
        Export::Picture => {
            let scent = (*overlay == Overlay::SCENT).then_some((&scent.scent, preferences.ramp));
            let picture = Picture { sim, route: objective.route.as_ref(), scent };
            ("png", picture.png(limits::PICTURE_SIDE))
        }
    };
    exporter.write(ending, &bytes, "Written");
}

#[derive(SystemParam)]
pub struct Exporter<'w, 's> {
    pub game: Res<'w, Game>,
    home: Res<'w, Home>,
    commands: Commands<'w, 's>,
}

impl Exporter<'_, '_> {
    /// Closes the menu, and tells the player `what` went to which file.
    pub fn write(&mut self, ending: &str, bytes: &[u8], what: &str) {
        let name = &self.game.view().info().name;
        self.commands.trigger(Back);
        self.commands.trigger(
            match exports::hand_over(&self.home.exports(), name, ending, bytes) {
                Ok(place) => Notice::new(Icon::Export, format!("{what} {place}")),
                Err(error) => Notice::trouble(error),
            },
        );
    }
}
