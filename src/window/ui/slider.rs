//! Bevy's slider, in the game's colours.

use bevy::{
    prelude::*,
    ui_widgets::{ValueChange, slider_self_update},
};

use super::{
    elements::{icon, spacer},
    widget::{Content, Notches, Widget, row},
};
use crate::{
    art::Icon,
    window::{
        action::Action,
        audio::{Cue, PlaySound},
        layout::{FINGER, Layout},
        palette,
    },
};

pub fn plugin(app: &mut App) {
    // A drag starts from the value that its press set, which may be earlier in the same frame.
    app.add_observer(slider_self_update).add_observer(slide).add_observer(sound_click);
}

/// A knob that is `fraction` of the way along its track, with an action for each notch.
pub fn slider(
    notches: impl IntoIterator<Item: Into<Action>>,
    fraction: f32,
    picture: Icon,
    width: f32,
    layout: &Layout,
) -> Widget {
    let side = layout.pick(32.0, FINGER);
    let mut knob = row([icon(picture, 26.0)]).centred().wide(side).tall(side);
    knob.face.content = Content::Knob;
    let level = row([spacer(), knob.filled(palette::AMBER, 9.0)])
        .wide(side + ((width - side) * fraction).round())
        .filled(palette::PALE_AMBER, 9.0);
    let mut track = row([level.gap(0.0), spacer()]).gap(0.0).wide(width);
    let notches = Notches(notches.into_iter().map(Into::into).collect());
    track.face.content = Content::Slider { notches, fraction };
    track.filled(palette::PARCHMENT, 9.0).solid()
}

fn slide(change: On<ValueChange<f32>>, sliders: Query<&Notches>, mut commands: Commands) {
    let notches = sliders.get(change.source).ok();
    if let Some(action) = notches.and_then(|notches| notches.0.get(change.value as usize)) {
        action.trigger(&mut commands);
    }
}

fn sound_click(click: On<Pointer<Click>>, sliders: Query<&Notches>, mut commands: Commands) {
    if sliders.contains(click.entity) {
        commands.trigger(PlaySound(Cue::Click));
    }
}
