//! A scene: lines spoken one at a time, which can be skipped.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::episodes::hero_look;
use crate::{
    art::Appearance,
    modes::rescue::campaign::Speech,
    window::{
        action::Back,
        dialogs::DialogStyle,
        layout::Layout,
        progress::PlayerProgress,
        scoped::ScopedResources,
        screen::AnyRoom,
        ui::{AddDialog, Widget, card, column, heading, portrait, row, spacer, text_button, title},
    },
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<Script>(AnyRoom)
        .add_observer(turn_line)
        .add_styled_dialog(DialogStyle::SeeThrough, scene);
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct SceneDialog;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct NextLine;

/// The lines still to be spoken, the present one first.
#[derive(Resource, Default, Deref)]
struct Script(VecDeque<Speech>);

/// The scene covers any dialog that is open, which shows again when it is over.
pub fn play_scene(commands: &mut Commands, lines: &[Speech]) {
    commands.insert_resource(Script(lines.iter().cloned().collect()));
    commands.trigger(SceneDialog);
}

fn turn_line(_: On<NextLine>, mut script: ResMut<Script>, mut commands: Commands) {
    script.0.pop_front();
    if script.is_empty() {
        commands.trigger(Back);
    }
}

fn scene(
    _: In<SceneDialog>,
    script: Res<Script>,
    progress: Res<PlayerProgress>,
    layout: Res<Layout>,
) -> Option<Widget> {
    let speech = script.front()?;
    let look = speech.speaker.look(hero_look(&progress));
    let name = if look == hero_look(&progress) { "You" } else { &look.name };
    let next = text_button(NextLine, "Next").wide(110.0).suggested(true);
    let line = column([
        title(name),
        heading(&speech.text).within(540.0),
        spacer(),
        row([spacer(), text_button(Back, "Skip"), next]),
    ]);
    let side = layout.pick_by_height(150.0, 110.0);
    let line = line.at_least_tall(side).shrinking().growing();
    let card = card(row([portrait(Appearance::feeling(look, speech.face), side), line]))
        .gap(18.0)
        .padded(16.0, layout.pick_by_height(16.0, 8.0))
        .wide(744.0);
    // Low down, so that the room that they speak of can be seen.
    Some(card.styled(|node| (node.position_type, node.bottom) = (PositionType::Absolute, px(12))))
}
