//! The big buttons that choose a tool or an overlay.

use bevy::prelude::*;

use crate::{
    art::Icon,
    sim::Mode,
    window::{
        action::Action,
        editor::Chore,
        input::Tool,
        overlay::Overlay,
        session::Game,
        ui::{
            Confirmation, Dialog,
            buttons::*,
            slots::{Slot, fill},
            widget::*,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::BottomRight, mode_bar));
}

fn mode_bar(game: Res<Game>, tool: Res<Tool>, overlay: Res<Overlay>) -> Option<Widget> {
    // The maze has the widest panel beside the most buttons.
    let width = if game.view().info().mode == Mode::Maze { 55.0 } else { 60.0 };
    let big = |action: Action, picture: Icon, name: &str, tip: &str| {
        let is_lit = action == Action::Use(*tool) || action == Action::Overlay(*overlay);
        button(action, column([icon(picture, 40.0), label(name)]))
            .wide(width)
            .tall(72.0)
            .tip(tip)
            .lit(is_lit)
    };
    let live = big(Action::Use(Tool::Live), Icon::Go, "Live", "Select residents and give orders");
    let build = big(Action::Use(Tool::Build), Icon::Build, "Build", "Place and remove things");
    let scent = big(
        Action::Overlay(Overlay::Scent),
        Icon::Scent,
        "Scent",
        "Colour each tile by its steps from the target",
    );
    let tidy =
        big(Action::Tidy, Icon::Tidy, "Tidy up", "Have loose books carried back to the bookcases");
    let levels = big(
        Action::Show(Dialog::Campaign),
        Icon::Rescue,
        "Levels",
        "The campaign's rescues and dates",
    );
    let share = big(Action::Show(Dialog::Share), Icon::Share, "Share", "Copy this level as a code");
    let edit = game.own_level.clone().map(|id| {
        big(Action::Edit(Chore::Open(id)), Icon::Edit, "Edit", "Back to this level in the editor")
    });
    let buttons = match game.view().info().mode {
        Mode::Maze => vec![
            big(Action::Use(Tool::Maze), Icon::Maze, "Maze", "Draw the maze, or make another"),
            live,
            build,
            scent,
            edit.unwrap_or(share),
        ],
        Mode::Rescue => vec![scent, share, edit.unwrap_or(levels)],
        Mode::Villain => {
            let tip = "The levels, and the daily and endless puzzles";
            let levels = big(Action::Show(Dialog::Villain), Icon::Villain, "Levels", tip);
            vec![share, edit.unwrap_or(levels)]
        }
        Mode::Editor => vec![
            big(Action::Go, Icon::Play, "Play", "Try the level out"),
            share,
            big(Action::Show(Dialog::MyLevels), Icon::Edit, "Levels", "Your own levels"),
        ],
        Mode::RushHour => vec![
            big(
                Action::Overlay(Overlay::Traffic),
                Icon::Traffic,
                "Traffic",
                "Show the crowded tiles",
            ),
            big(afresh(&game), Icon::Retry, "Afresh", "Begin again with the library as it was"),
        ],
        Mode::Date => vec![live, build, tidy, scent, levels],
        Mode::House => vec![
            live,
            build,
            tidy,
            scent,
            big(
                Action::Overlay(Overlay::Traffic),
                Icon::Traffic,
                "Traffic",
                "Show where people walk",
            ),
            big(
                Action::Show(Dialog::House),
                Icon::Live,
                "House",
                "The day's summary, goals, free will and sandbox",
            ),
        ],
    };
    Some(card(row(buttons)).padded(7.0, 7.0))
}

fn afresh(game: &Game) -> Action {
    if !game.view().can_undo() {
        return Action::RushHour;
    }
    let loss =
        "The library goes back to how it was. Your layout is kept as an autosave, under Load.";
    let question = Confirmation::new("Begin afresh?", loss, "Begin afresh", Action::RushHour);
    Action::Show(Dialog::Confirm(question))
}
