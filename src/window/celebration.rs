//! The sound and confetti for a result that may have a medal.

use bevy::prelude::*;

use crate::{
    sim::Medal,
    window::{
        audio::{Cue, PlaySound},
        view::Confetti,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(celebrate);
}

#[derive(Event)]
pub struct Celebrate(pub Option<Medal>);

fn celebrate(win: On<Celebrate>, mut commands: Commands) {
    if win.0 == Some(Medal::Gold) {
        commands.trigger(PlaySound(Cue::Fanfare));
        commands.trigger(Confetti);
    } else {
        commands.trigger(PlaySound(Cue::Win));
    }
}
