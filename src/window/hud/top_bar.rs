//! The buttons for time and the camera.

use bevy::prelude::*;

use crate::{
    art::Icon,
    grid::Direction,
    window::{
        input::CameraAction,
        layout::{Layout, TOP_BAR_HEIGHT},
        menus::{HelpMenu, PauseMenu},
        mode_config::ModeConfig,
        pace::{Pace, PaceAction, Speed},
        pointing::Pointing,
        ui::{Fold, Folding, Slot, Widget, card, fill, icon_button, row, slim_card},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            fill(Slot::TopMiddle, time_buttons),
            fill(Slot::TopRight, view_buttons),
            fill(Slot::Tray, camera_tray),
        ),
    );
}

/// In a narrower window, one button goes round the speeds.
const ALL_SPEEDS_FROM: f32 = 830.0;
const CAMERA: Fold = Fold::closed("camera");

fn time_buttons(config: Res<ModeConfig>, pace: Res<Pace>, layout: Res<Layout>) -> Option<Widget> {
    if !config.has_clock {
        return None;
    }
    let pause = icon_button(PaceAction::TogglePause, Icon::Pause, "Pause").lit(pace.paused);
    if layout.size.x < ALL_SPEEDS_FROM {
        return Some(slim_card(row([pause, next_speed_button(&pace)])).gap(3.0));
    }
    let buttons = [pause].into_iter().chain(speed_buttons(&pace));
    Some(match layout.is_compact {
        true => slim_card(row(buttons)).gap(3.0),
        false => card(row(buttons.map(|button| button.wide(40.0).tall(38.0)))).tall(TOP_BAR_HEIGHT),
    })
}

/// Shows the speed in force, and goes on to the next. From a pause, it only starts the clock.
fn next_speed_button(pace: &Pace) -> Widget {
    let (picture, next) = match pace.speed {
        Speed::Normal => (Icon::Play, Speed::Fast),
        Speed::Fast => (Icon::Fast, Speed::Fastest),
        Speed::Fastest => (Icon::Faster, Speed::Normal),
    };
    let speed = if pace.paused { pace.speed } else { next };
    icon_button(PaceAction::Speed(speed), picture, "Change the speed").lit(!pace.paused)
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

fn view_buttons(folding: Folding, pointing: Res<Pointing>) -> Widget {
    let help = icon_button(HelpMenu, Icon::Help, "Controls");
    let menu = icon_button(PauseMenu, Icon::Menu, "Menu");
    let unfold = icon_button(CAMERA, Icon::Compass, "Pan and zoom").lit(folding.is_open(CAMERA));
    if !folding.is_compact {
        let first = if folding.is_open(CAMERA) { row(camera_buttons()).gap(2.0) } else { help };
        return card(row([first, unfold, menu])).tall(TOP_BAR_HEIGHT);
    }
    // Fingers pan and zoom for themselves.
    let [.., fit] = camera_buttons();
    let view = pointing.choose(unfold, fit);
    slim_card(row([view]).and((folding.size.x >= 1000.0).then_some(help)).and([menu])).gap(3.0)
}

fn camera_tray(folding: Folding, pointing: Res<Pointing>) -> Option<Widget> {
    (*pointing == Pointing::Mouse && folding.is_open(CAMERA))
        .then(|| slim_card(row(camera_buttons())).gap(3.0))
}

fn camera_buttons() -> [Widget; 7] {
    [
        (CameraAction::Pan(Direction::West), Icon::Left, "Look left"),
        (CameraAction::Pan(Direction::North), Icon::Up, "Look up"),
        (CameraAction::Pan(Direction::South), Icon::Down, "Look down"),
        (CameraAction::Pan(Direction::East), Icon::Right, "Look right"),
        (CameraAction::ZoomOut, Icon::Minus, "Zoom out"),
        (CameraAction::ZoomIn, Icon::Plus, "Zoom in"),
        (CameraAction::FitRoom, Icon::Fit, "Whole room"),
    ]
    .map(|(action, icon, tip)| icon_button(action, icon, tip))
}
