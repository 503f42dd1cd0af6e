//! The buttons for time and the camera.

use bevy::prelude::*;

use crate::{
    art::Icon,
    grid::Direction,
    window::{
        input::CameraAction,
        menus::{HelpMenu, PauseMenu},
        mode_config::ModeConfig,
        pace::{Pace, PaceAction, Speed},
        ui::{Slot, Widget, card, fill, icon_button, row},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill(Slot::TopMiddle, time_buttons), fill(Slot::TopRight, view_buttons)),
    );
}

pub const TOP_BAR_HEIGHT: f32 = 52.0;

fn time_buttons(config: Res<ModeConfig>, pace: Res<Pace>) -> Option<Widget> {
    if !config.has_clock {
        return None;
    }
    let buttons = [icon_button(PaceAction::TogglePause, Icon::Pause, "Pause").lit(pace.paused)]
        .into_iter()
        .chain(speed_buttons(&pace));
    Some(card(row(buttons.map(|button| button.wide(40.0).tall(38.0)))).tall(TOP_BAR_HEIGHT))
}

pub fn speed_buttons(pace: &Pace) -> [Widget; 3] {
    let speeds = [
        (Speed::Normal, Icon::Play, "Normal speed"),
        (Speed::Fast, Icon::Fast, "Fast"),
        (Speed::Fastest, Icon::Faster, "Fastest"),
    ];
    speeds.map(|(speed, icon, tip)| {
        icon_button(PaceAction::Speed(speed), icon, tip).lit(!pace.paused && pace.speed == speed)
    })
}

fn view_buttons() -> Widget {
    let camera = [
        (CameraAction::Pan(Direction::West), Icon::Left, "Look left"),
        (CameraAction::Pan(Direction::North), Icon::Up, "Look up"),
        (CameraAction::Pan(Direction::South), Icon::Down, "Look down"),
        (CameraAction::Pan(Direction::East), Icon::Right, "Look right"),
        (CameraAction::ZoomOut, Icon::Minus, "Zoom out"),
        (CameraAction::ZoomIn, Icon::Plus, "Zoom in"),
        (CameraAction::FitRoom, Icon::Fit, "Whole room"),
    ];
    let menus =
        [icon_button(HelpMenu, Icon::Help, "Controls"), icon_button(PauseMenu, Icon::Menu, "Menu")];
    let buttons = |(action, icon, tip): (CameraAction, Icon, &str)| icon_button(action, icon, tip);
    card(row([row(camera.map(buttons)).gap(2.0), row(menus)])).gap(12.0).tall(TOP_BAR_HEIGHT)
}
