//! A scene: lines spoken one at a time, which can be skipped.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    modes::rescue::campaign::Speech,
    window::{action::Action, ui::Dialog},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Script>().add_observer(turn_line);
}

/// The lines still to be spoken, the present one first.
#[derive(Resource, Default, Deref)]
pub struct Script(VecDeque<Speech>);

/// The scene covers any dialog that is open, which shows again when it is over.
pub fn perform(commands: &mut Commands, lines: &[Speech]) {
    commands.insert_resource(Script(lines.iter().cloned().collect()));
    commands.trigger(Action::Show(Dialog::Scene));
}

fn turn_line(action: On<Action>, mut script: ResMut<Script>, mut commands: Commands) {
    if *action == Action::NextLine {
        script.0.pop_front();
        if script.is_empty() {
            commands.trigger(Action::Back);
        }
    }
}
