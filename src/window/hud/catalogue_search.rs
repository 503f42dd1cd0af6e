//! Finding a brush by its name, or by what it does.

use bevy::prelude::*;

use super::brush_words::about;
use crate::window::{
    action::Action,
    dialogs::Dialogs,
    input::{Brush, ExtraBrushes, OfferedTabs, Tab, ToolboxAction},
    mode_config::ModeConfig,
    notice::Notice,
    pointing::Pointing,
    ui::{Question, Wording},
};

pub fn plugin(app: &mut App) {
    app.add_observer(search);
}

#[derive(Debug, PartialEq, Eq)]
pub struct WhatToFind;

impl Question for WhatToFind {
    fn wording(&self) -> Wording {
        let about = "Type a name, such as sofa, or a use, such as rest or light.";
        Wording { title: "Search the catalogue", about, most_letters: 30 }
    }

    fn action(&self, answer: String) -> Action {
        Search(answer).into()
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Search(String);

fn search(
    search: On<Search>,
    offered: Res<OfferedTabs>,
    config: Res<ModeConfig>,
    mut extra: ResMut<ExtraBrushes>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let wanted = search.0.trim().to_lowercase();
    let has = |text: String| text.to_lowercase().contains(&wanted);
    let brushes =
        offered.0.iter().filter(|tab| !tab.is_custom()).flat_map(|tab| tab.brushes(&extra));
    let (named, others): (Vec<Brush>, Vec<Brush>) = brushes.partition(|brush| has(brush.name()));
    let described = others.into_iter().filter(|&brush| has(about(brush, Pointing::Mouse, &config)));
    let found = Vec::from_iter(named.into_iter().chain(described));
    if found.is_empty() {
        commands.trigger(Notice::trouble(format!("The catalogue has nothing for \"{wanted}\"")));
    } else {
        extra.found = found;
        dialogs.close_top();
        commands.trigger(ToolboxAction::OpenTab(Tab::Found));
    }
}
