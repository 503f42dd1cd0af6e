//! How Maze plugs into the window.

use bevy::prelude::*;

use super::{
    aiming::AimScore,
    course::Course,
    making::{MazeAction, RecipeChange},
    racing::Racing,
    tools::MAZE_TOOL,
};
use crate::{
    art::Icon,
    modes::maze::MODE,
    window::{
        game::Game,
        hud::{ModeBar, Status, share_button, show_mode_bar, show_status},
        menus::{AddToMenus, TitleCard},
        mode_config::{AddMode, ModeConfig},
        palette,
        screen::in_mode,
        ui::{Widget, label, note, row},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_mode(
        MODE,
        ModeConfig {
            tool: MAZE_TOOL,
            has_puzzle_music: true,
            has_unsaved_play: is_drawn_in,
            ..default()
        },
    );
    app.add_title_card(
        20,
        TitleCard {
            mode: MODE,
            afresh: "New",
            about: "Draw a maze, watch the search, or race by lamplight",
            icon: Icon::Maze,
            action: MazeAction::Make(RecipeChange::AsItIs).into(),
        },
    );
    app.add_systems(Update, (show_status(status), show_mode_bar(buttons)).run_if(in_mode(MODE)));
}

/// The runner's orders are not the player's, so a maze that is only watched can be had again.
fn is_drawn_in(game: &Game) -> bool {
    game.is_unsaved() && (game.view().can_undo() || game.view().can_redo())
}

fn buttons(bar: ModeBar, racing: Option<Res<Racing>>) -> Vec<Widget> {
    if racing.is_some() {
        return vec![share_button()];
    }
    let maze = bar.tool(MAZE_TOOL, Icon::Maze, "Maze", "Draw the maze, or make another");
    let buttons = [maze, bar.live(), bar.build(), bar.scent(), bar.return_or(share_button())];
    // Narrower than usual, to leave room for the widest of panels.
    buttons.map(|button| button.wide(55.0)).into()
}

fn status(
    game: Res<Game>,
    course: Res<Course>,
    aimed: Res<AimScore>,
    racing: Option<Res<Racing>>,
) -> Status {
    if let Some(status) = racing.map(|it| it.status(&game)).or_else(|| aimed.status(&game)) {
        return status;
    }
    let to_go = match course.steps_to_go(game.view()) {
        Some(0) => "arrived".into(),
        Some(steps) => format!("{steps} still to go"),
        None => "no way from here".into(),
    };
    Status::new(match &course.route {
        Some(route) => row([
            label(format!("{} from start to prize", words::count(route.steps(), "step"))),
            note(format!("· {to_go}")),
        ]),
        None if course.start.is_none() || course.prizes.is_empty() => {
            note("A maze needs a start and a prize")
        }
        None => label("No way from the start to the prize").coloured(palette::TROUBLE),
    })
}
