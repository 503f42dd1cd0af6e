//! The Common Room's own commands: tidying, free will and the sandbox.

use bevy::prelude::*;

use super::{action::Action, session::Player, ui::Notice};
use crate::{art::Icon, sim::Command};

pub fn plugin(app: &mut App) {
    app.add_observer(obey_house_actions);
}

fn obey_house_actions(action: On<Action>, mut player: Player) {
    match *action {
        Action::SetFreeWill(on) => _ = player.issue(Command::SetFreeWill(on)),
        Action::SetSandbox(on) => _ = player.issue(Command::SetSandbox(on)),
        Action::Tidy if player.issue(Command::Tidy) => player
            .commands
            .trigger(Notice::new(Icon::Tidy, "Loose books are going back to the bookcases")),
        _ => {}
    }
}
