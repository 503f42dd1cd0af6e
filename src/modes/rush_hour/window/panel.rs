//! Rush Hour's panel: the slider that sends students in, and what they cost a frame.

use std::time::Duration;

use bevy::prelude::*;

use super::{frame_times::FrameTimes, library::AdmitStudents};
use crate::{
    art::Icon,
    modes::rush_hour::{
        mode::MODE,
        students::{MOST_STUDENTS, RushHour},
    },
    window::{
        action::Action,
        game::Game,
        hud::stroke_buttons,
        input::{Pointer, Solid, Toolbox},
        palette,
        screen::in_mode,
        sets::GameSystems,
        ui::{Slot, Widget, button, card, column, fill, heading, icon, note, row, spacer, stepper},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(slide).add_systems(
        Update,
        (drag_slider.in_set(GameSystems::Control), fill(Slot::BottomLeft, panel))
            .run_if(in_mode(MODE)),
    );
}

const TRACK: f32 = 440.0;
const KNOB: f32 = 32.0;
const NOTCH: usize = 100;
const A_CLICK: usize = 500;

/// Sets the number of students by where the pointer is along the slider.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Slide;

fn panel(game: Res<Game>, toolbox: Res<Toolbox>, times: Res<FrameTimes>) -> Widget {
    let (sim, split) = (game.view(), times.mean);
    let wanted = RushHour::of(sim).wanted;
    let fewer = AdmitStudents(wanted.saturating_sub(A_CLICK));
    let more = AdmitStudents((wanted + A_CLICK).min(MOST_STUDENTS));
    let top = row([
        heading(words::count(wanted, "student")).wide(140.0),
        stepper(fewer, slider(wanted as f32 / MOST_STUDENTS as f32), more),
        spacer(),
    ]);
    let millis = |time: Duration| format!("{:.1}", time.as_secs_f64() * 1000.0);
    let cost = note(format!(
        "A frame: {} ms simulation, {} ms drawing",
        millis(split.simulation),
        millis(split.drawing())
    ));
    let bottom = row([
        note("Left-drag draws bookcases and right-drag erases them"),
        spacer(),
        cost.tip("The mean of the last second\nDrawing includes any wait for the display"),
    ]);
    card(column([top.and(stroke_buttons(sim, &toolbox)), bottom.tall(32.0)]))
        .gap(8.0)
        .padded(12.0, 7.0)
        .wide(830.0)
}

fn slider(fraction: f32) -> Widget {
    let knob = row([icon(Icon::Crowd, 26.0)]).centred().wide(KNOB).tall(KNOB);
    let level = row([spacer(), knob.filled(palette::AMBER, 9.0)])
        .wide(KNOB + ((TRACK - KNOB) * fraction).round())
        .filled(palette::PALE_AMBER, 9.0);
    button(Slide, row([level.gap(0.0), spacer()])).gap(0.0).wide(TRACK)
}

fn drag_slider(pointer: Res<Pointer>, mut commands: Commands) {
    let press = pointer.press.as_ref().filter(|press| press.button == MouseButton::Left);
    if press.is_some_and(|press| press.on.action().is_some_and(Action::is::<Slide>)) {
        commands.trigger(Slide);
    }
}

fn slide(
    _: On<Slide>,
    pointer: Res<Pointer>,
    nodes: Query<(&Solid, &ComputedNode, &UiGlobalTransform)>,
    mut commands: Commands,
) {
    if let Some(at) = pointer.at
        && let Some((_, track, middle)) = nodes.iter().find(|it| it.0.action == Some(Slide.into()))
    {
        let travel = track.size.x * (TRACK - KNOB) / TRACK;
        let fraction = ((at.x - middle.translation.x) / travel + 0.5).clamp(0.0, 1.0);
        let notches = (fraction * (MOST_STUDENTS / NOTCH) as f32).round() as usize;
        commands.trigger(AdmitStudents(notches * NOTCH));
    }
}
