//! The room's name, and the buttons for time and the camera.

use bevy::prelude::*;

use super::{
    Dialog,
    slots::{Slot, fill},
    widget::*,
};
use crate::{
    art::Icon,
    game::{
        action::Action,
        session::{Game, Pace, Speed},
        words,
    },
    grid::Direction,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            fill(Slot::TopLeft, name_card),
            fill(Slot::TopMiddle, time_buttons),
            fill(Slot::TopRight, view_buttons),
        ),
    );
}

pub const HEIGHT: f32 = 52.0;

fn name_card(game: Res<Game>, pace: Res<Pace>) -> Option<Widget> {
    let state = game.state();
    let status = match pace.paused {
        true => "Paused. Orders and building still work".into(),
        false => words::count(state.residents().count(), "resident"),
    };
    let lines = column([heading(words::clipped(&state.scenery().name, 26)), note(status)]).gap(0.0);
    Some(card(row([lines])).padded(14.0, 0.0).wide(344.0).tall(HEIGHT))
}

fn time_buttons(pace: Res<Pace>) -> Option<Widget> {
    let speeds = [
        (Speed::Normal, Icon::Play, "Normal speed"),
        (Speed::Fast, Icon::Fast, "Fast"),
        (Speed::Fastest, Icon::Faster, "Fastest"),
    ];
    let speeds = speeds.map(|(speed, icon, tip)| {
        icon_button(Action::Speed(speed), icon, tip).lit(!pace.paused && pace.speed == speed)
    });
    let buttons = [icon_button(Action::Pause, Icon::Pause, "Pause").lit(pace.paused)]
        .into_iter()
        .chain(speeds);
    Some(card(row(buttons.map(|button| button.wide(40.0).tall(38.0)))).tall(HEIGHT))
}

fn view_buttons() -> Option<Widget> {
    let camera = [
        (Action::Pan(Direction::West), Icon::Left, "Look left"),
        (Action::Pan(Direction::North), Icon::Up, "Look up"),
        (Action::Pan(Direction::South), Icon::Down, "Look down"),
        (Action::Pan(Direction::East), Icon::Right, "Look right"),
        (Action::ZoomOut, Icon::Minus, "Zoom out"),
        (Action::ZoomIn, Icon::Plus, "Zoom in"),
        (Action::FitRoom, Icon::Fit, "Whole room"),
    ];
    let menus = [
        (Action::Show(Dialog::Help), Icon::Help, "Controls"),
        (Action::Show(Dialog::Menu), Icon::Menu, "Menu"),
    ];
    let buttons = |(action, icon, tip): (Action, Icon, &str)| icon_button(action, icon, tip);
    Some(
        card(row([row(camera.map(buttons)).gap(2.0), row(menus.map(buttons))]))
            .gap(12.0)
            .tall(HEIGHT),
    )
}
