//! How the editor plugs into the window.

use bevy::prelude::*;

use super::{draft::DraftStatus, my_levels::MyLevelsMenu, opening::OpenLevel, panel::PANEL_WIDTH};
use crate::{
    art::Icon,
    modes::{
        editor::{self, MODE},
        rescue::window::{Go, time_for_medal},
        villain::{self, window::steps_for_medal},
    },
    sim::Level,
    window::{
        action::Action,
        contributions::contribute,
        dialogs::dialog_on_top,
        game::Game,
        hud::{
            ReturnButton, Status, bar_button, medal_marks, share_button, show_mode_bar, show_status,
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
            contribute(0, edit_button),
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
    Some(ReturnButton(bar_button(edit, Icon::Edit, "Edit", "Back to this level in the editor")))
}

fn remix_entry(game: Res<Game>) -> Option<ShareEntry> {
    let remix = menu_button(OpenLevel::Remix, Icon::Edit, "Open a copy in the editor");
    game.view().info().mode.can_be_drafted().then_some(ShareEntry(remix))
}

fn status_of_draft(game: Res<Game>, status: Res<DraftStatus>) -> Status {
    let sim = game.view();
    let mark = if sim.info().kind() == villain::MODE { steps_for_medal } else { time_for_medal };
    Status::new(draft_line(&status)).beside_name(medal_marks(sim, mark))
}

fn draft_line(status: &DraftStatus) -> Widget {
    match &status.fault {
        Some(fault) => label(words::clipped(fault, 70)).coloured(palette::TROUBLE),
        None => row([icon(Icon::Check, 18.0), note("Ready to play. Every change is kept")]),
    }
}
