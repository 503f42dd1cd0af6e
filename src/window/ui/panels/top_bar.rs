//! The buttons for time and the camera.

use bevy::prelude::*;

use crate::{
    art::Icon,
    grid::Direction,
    sim::Mode,
    window::{
        action::Action,
        pace::{Pace, Speed},
        session::Game,
        ui::{
            Dialog,
            buttons::*,
            slots::{Slot, fill},
            widget::*,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill(Slot::TopMiddle, time_buttons), fill(Slot::TopRight, view_buttons)),
    );
}

pub const HEIGHT: f32 = 52.0;

fn time_buttons(game: Res<Game>, pace: Res<Pace>) -> Option<Widget> {
    if game.view().info().mode == Mode::Editor {
        return None;
    }
    let buttons = [icon_button(Action::Pause, Icon::Pause, "Pause").lit(pace.paused)]
        .into_iter()
        .chain(speed_buttons(&pace));
    Some(card(row(buttons.map(|button| button.wide(40.0).tall(38.0)))).tall(HEIGHT))
}

pub fn speed_buttons(pace: &Pace) -> [Widget; 3] {
    let speeds = [
        (Speed::Normal, Icon::Play, "Normal speed"),
        (Speed::Fast, Icon::Fast, "Fast"),
        (Speed::Fastest, Icon::Faster, "Fastest"),
    ];
    speeds.map(|(speed, icon, tip)| {
        icon_button(Action::Speed(speed), icon, tip).lit(!pace.paused && pace.speed == speed)
    })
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
