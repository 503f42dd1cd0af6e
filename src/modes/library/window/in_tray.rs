//! Dialogs that open by themselves wait their turn here.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::window::{
    action::Action, dialogs::Dialogs, scoped::ScopedResources, screen::AnyRoom, sets::GameSystems,
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<InTray>(AnyRoom)
        .add_systems(Update, open_next.in_set(GameSystems::Control));
}

#[derive(Resource, Default)]
pub struct InTray(VecDeque<Action>);

impl InTray {
    pub fn add(&mut self, opener: impl Into<Action>) {
        let opener = opener.into();
        if !self.0.contains(&opener) {
            self.0.push_back(opener);
        }
    }
}

fn open_next(mut tray: ResMut<InTray>, dialogs: Res<Dialogs>, mut commands: Commands) {
    if let Some(opener) = tray.0.pop_front_if(|_| dialogs.top().is_none()) {
        opener.trigger(&mut commands);
    }
}
