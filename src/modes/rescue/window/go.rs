//! Go, which sets the hero walking here and in the modes that build on this one.

use bevy::prelude::*;

use crate::{
    art::Icon,
    window::{
        input::{AddShortcuts, Shortcut},
        layout::Layout,
        notice::Notice,
        ui::{Widget, button, column, heading, icon, row},
    },
};

pub fn plugin(app: &mut App) {
    app.add_shortcuts(40, [Shortcut::new("go", "Go, or retry", Go.into(), &["G"])])
        .add_observer(explain.run_if(not(resource_exists::<AnswersGo>)));
}

/// Sets the hero walking or, if they are, sends them back to the start.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Go;

/// Present while a mode has a use for [`Go`].
#[derive(Resource, Default)]
pub struct AnswersGo;

fn explain(_: On<Go>, mut commands: Commands) {
    commands.trigger(Notice::advice("Go sets the hero walking in Rescue and Villain"));
}

pub fn go_button(picture: Icon, verb: &str, layout: &Layout) -> Widget {
    let face = match layout.is_compact {
        true => row([icon(picture, 24.0), heading(verb)]),
        false => column([icon(picture, 34.0), heading(verb)]).tall(72.0),
    };
    button(Go, face).wide(84.0).tip(verb)
}
