//! The shortcuts that every mode has.

use bevy::prelude::*;

use crate::{
    grid::Direction,
    platform::IS_BROWSER,
    window::{
        action::{Back, Paste},
        input::{AddShortcuts, Brush, CameraAction, OrderAction, Select, Shortcut, ToolboxAction},
        menus::HelpMenu,
        pace::{PaceAction, Speed},
        saving::{Save, Travel},
        sharing::CopyCode,
        timings::ToggleTimings,
        tool::{Tool, UseTool},
        view::{Overlay, ToggleOverlay},
    },
};

pub fn plugin(app: &mut App) {
    let key = Shortcut::new;
    app.add_shortcuts(
        10,
        [
            key("back", "Back, or menu", Back.into(), &["Esc"]).in_menus(),
            key("next", "Next person", Select::Next.into(), &["Tab"]),
            key("cancel", "Cancel orders", OrderAction::Cancel(None).into(), &["X"]),
            key("build", "Build", UseTool(Tool::BUILD).into(), &["B"]),
            key("turn", "Turn the piece", ToolboxAction::Turn.into(), &["R"]),
            key("eraser", "Eraser", ToolboxAction::ToggleEraser.into(), &["E"]),
            key("undo", "Undo", ToolboxAction::Undo.into(), &["Ctrl+Z"]).repeating(),
            key("redo", "Redo", ToolboxAction::Redo.into(), &["Ctrl+Y"])
                .with_spare("Ctrl+Shift+Z")
                .repeating(),
            key("scent", "Scent", ToggleOverlay(Overlay::SCENT).into(), &["H"]),
        ],
    );
    let speed = |speed| PaceAction::Speed(speed).into();
    let pan = |way| CameraAction::Pan(way).into();
    app.add_shortcuts(
        30,
        [
            key("pause", "Pause", PaceAction::TogglePause.into(), &["Space"]),
            key("speed-1", "Normal speed", speed(Speed::Normal), &["1"]),
            key("speed-2", "Fast", speed(Speed::Fast), &["2"]),
            key("speed-3", "Fastest", speed(Speed::Fastest), &["3"]),
            key("up", "Look up", pan(Direction::North), &["W", "Up"]).at(KeyCode::KeyW).held(),
            key("left", "Look left", pan(Direction::West), &["A", "Left"]).at(KeyCode::KeyA).held(),
            key("down", "Look down", pan(Direction::South), &["S", "Down"])
                .at(KeyCode::KeyS)
                .held(),
            key("right", "Look right", pan(Direction::East), &["D", "Right"])
                .at(KeyCode::KeyD)
                .held(),
            key("zoom-in", "Zoom in", CameraAction::ZoomIn.into(), &["+", "="]).repeating(),
            key("zoom-out", "Zoom out", CameraAction::ZoomOut.into(), &["-"]).repeating(),
            key("fit", "Whole room", CameraAction::FitRoom.into(), &["Home"]),
            key("follow", "Follow", CameraAction::Follow.into(), &["F"]),
            key("floor-up", "Floor above", CameraAction::Climb(1).into(), &["PageUp"]),
            key("floor-down", "Floor below", CameraAction::Climb(-1).into(), &["PageDown"]),
        ],
    );
    app.add_shortcuts(
        50,
        [
            key("copy", "Copy the level", CopyCode::Level.into(), &["Ctrl+C"]),
            key("paste", "Paste a level", Paste.into(), &["Ctrl+V"]).in_menus(),
            key("help", "Controls", HelpMenu.into(), &["F1"]).in_menus(),
            key("quick-save", "Quick save", Save::Quick.into(), &["F5"]),
            key("quick-load", "Quick load", Travel::QuickLoad.into(), &["F9"]),
        ],
    );
    let quit = key("quit", "Save and quit", Travel::Quit.into(), &["Ctrl+Q"]).in_menus();
    app.add_shortcuts(50, (!IS_BROWSER).then_some(quit));
    // Newer keys come last, so that they never take one that a player has already chosen.
    let choose = |brush| ToolboxAction::Choose(brush).into();
    app.add_shortcuts(
        60,
        [
            key("move", "Move furniture", choose(Brush::Arrange), &["M"]),
            key("eyedropper", "Eyedropper", choose(Brush::Eyedropper), &["I"]),
        ],
    );
    app.add_shortcuts(90, [key("timings", "Frame timings", ToggleTimings.into(), &["F3"])]);
}
