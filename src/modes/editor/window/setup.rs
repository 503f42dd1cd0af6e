//! How the editor plugs into the window.

use bevy::prelude::*;

use super::{draft::DraftStatus, my_levels::MyLevelsMenu, opening::OpenLevel, panel::PANEL_WIDTH};
use crate::{
    art::Icon,
    catalogue::FurnitureKind,
    modes::{
        editor::{self, MODE},
        rescue::window::{Go, time_for_medal},
        villain,
    },
    sim::Level,
    window::{
        action::Action,
        contributions::contribute,
        dialogs::dialog_on_top,
        game::Game,
        hud::{
            ReturnButton, Status, bar_button, medal_count, medal_marks, share_button,
            show_mode_bar, show_status,
        },
        input::refuse_other_tools,
        menus::{AddToMenus, HelpSection, ShareEntry, ShareMenu, TitleCard},
        mode_config::{AddMode, ModeConfig, level_in_play},
        notice::Notice,
        pace::PaceAction,
        palette,
        screen::in_mode,
        tool::Tool,
        ui::{Widget, icon, label, menu_button, note, row},
        view::refuse_other_overlays,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_mode(
        MODE,
        ModeConfig {
            has_puzzle_music: true,
            tool: Tool::BUILD,
            side_margins: (PANEL_WIDTH + 14.0, 8.0),
            has_clock: false,
            refusal,
            unsolved_level: finished_if_ready,
            about_piece,
            ..default()
        },
    );
    app.add_title_card(
        60,
        TitleCard {
            mode: MODE,
            afresh: "Levels",
            about: "Make levels of your own, and share them as codes",
            icon: Icon::Edit,
            action: MyLevelsMenu.into(),
        },
    );
    app.add_help(
        20,
        HelpSection {
            name: "Build, Maze and the editor",
            mouse: &[
                ("Left-drag", "Paint"),
                ("Right-drag", "Remove"),
                ("Shift", "Keep the line straight"),
            ],
            touch: &[
                ("Tap, then tap again", "Try a piece, then place it"),
                ("Drag", "Paint"),
                ("Hold, or hold and drag", "Remove"),
            ],
        },
    );
    app.add_systems(
        Update,
        (
            (show_status(status_of_draft), show_mode_bar(buttons)).run_if(in_mode(MODE)),
            contribute(0, edit_button).run_if(not(in_mode(MODE))),
            contribute(0, share_warning).run_if(in_mode(MODE).and_then(dialog_on_top::<ShareMenu>)),
            contribute(10, remix_entry).run_if(dialog_on_top::<ShareMenu>),
        ),
    );
}

fn refusal(action: &Action) -> Option<Notice> {
    if action.is::<PaceAction>() {
        return Some(Notice::advice("Time stands still in the editor"));
    }
    refuse_other_tools(action, "The editor only builds. Press Play to try the level")
        .or_else(|| refuse_other_overlays(action, &[]))
}

/// Nobody pushes or unlocks anything in a draft.
fn about_piece(kind: FurnitureKind) -> Option<String> {
    let door = kind
        .lock
        .as_ref()
        .map(|colour| format!("Opens to a {colour} key. Leave a gap in a wall for it"));
    door.or(kind.wheeled.then(|| "When pushed, it rolls until something stops it".into()))
}

fn finished_if_ready(world: &World) -> Level {
    let draft = level_in_play(world);
    editor::finished(&draft).unwrap_or(draft)
}

fn buttons() -> Vec<Widget> {
    vec![
        bar_button(Go, Icon::Play, "Play", "Try the level out"),
        share_button(),
        bar_button(MyLevelsMenu, Icon::Edit, "Levels", "Your own levels"),
    ]
}

/// For the bar of whichever mode is playing one of the player's own levels.
fn edit_button(game: Res<Game>) -> Option<ReturnButton> {
    let edit = OpenLevel::Edit(game.own_level.clone()?);
    Some(ReturnButton {
        action: edit.into(),
        picture: Icon::Edit,
        name: "Edit",
        tip: "Back to this level in the editor",
    })
}

fn share_warning(status: Res<DraftStatus>) -> Option<ShareEntry> {
    let warning =
        label(format!("Nobody can win it yet. {}", words::clipped(status.fault.as_ref()?, 100)));
    Some(ShareEntry(row([
        icon(Icon::Warning, 22.0),
        warning.coloured(palette::TROUBLE).shrinking(),
    ])))
}

fn remix_entry(game: Res<Game>) -> Option<ShareEntry> {
    let remix = menu_button(OpenLevel::Remix, Icon::Edit, "Open a copy in the editor");
    game.view().info().mode.can_be_drafted().then_some(ShareEntry(remix))
}

fn status_of_draft(game: Res<Game>, status: Res<DraftStatus>) -> Status {
    let sim = game.view();
    let mark = if sim.info().kind() == villain::MODE { medal_count } else { time_for_medal };
    Status::new(draft_line(&status)).beside_name(medal_marks(sim.info().medals, mark))
}

fn draft_line(status: &DraftStatus) -> Widget {
    match &status.fault {
        Some(fault) => label(words::clipped(fault, 70)).coloured(palette::TROUBLE),
        None if status.is_glancing() => note("Looking for the way…"),
        None => row([
            icon(Icon::Check, 18.0),
            note(format!(
                "Ready to play. {}",
                status.outlook.as_deref().unwrap_or("Every change is kept")
            ))
            .shrinking(),
        ]),
    }
}
