//! Copying the map or the solution in Pathery's form.

use bevy::prelude::*;

use super::scoring::ScoredLayout;
use crate::{
    art::Icon,
    formats::walls,
    modes::villain::{MODE, pathery},
    window::{
        contributions::contribute,
        dialogs::dialog_on_top,
        game::Game,
        menus::{ShareEntry, ShareMenu},
        screen::in_mode,
        sharing::CopyText,
        ui::{column, label, menu_button},
    },
};

pub fn plugin(app: &mut App) {
    let is_offered = in_mode(MODE).and_then(dialog_on_top::<ShareMenu>);
    app.add_observer(copy.run_if(in_mode(MODE)))
        .add_systems(Update, contribute(20, entry).run_if(is_offered));
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum CopyForPathery {
    Map,
    Solution,
}

fn entry() -> Option<ShareEntry> {
    let buttons = [
        menu_button(CopyForPathery::Solution, Icon::Copy, "Copy my solution"),
        menu_button(CopyForPathery::Map, Icon::Copy, "Copy the map"),
    ];
    Some(ShareEntry(column([label("For Pathery")]).and(buttons).gap(8.0)))
}

fn copy(
    what: On<CopyForPathery>,
    game: Res<Game>,
    scored: Res<ScoredLayout>,
    mut commands: Commands,
) {
    let text = match *what {
        CopyForPathery::Map => pathery::write(&game.view().info().name, &scored.board),
        CopyForPathery::Solution => walls::write_walls(&scored.layout),
    };
    commands.trigger(CopyText { kind: "code", text });
}
