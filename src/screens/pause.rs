//! The pause menu.

use bevy::prelude::*;

use super::{files::OpenMenu, load::LoadMenu, settings::SettingsMenu};
use crate::{
    art::Icon,
    platform::IS_BROWSER,
    window::{
        action::{Action, Back, Paste},
        contributions::Contributions,
        hud::ReturnButton,
        layout::Layout,
        menus::{ExportMenu, HelpMenu, PauseMenu, ShareMenu},
        saving::{BackUp, Save, Travel},
        ui::{AddDialog, Prompt, Question, Widget, Wording, frame, grid, menu_button, row},
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(menu);
}

#[derive(Debug, PartialEq, Eq)]
pub struct SaveNameQuestion;

impl Question for SaveNameQuestion {
    fn wording(&self) -> Wording {
        Wording { title: "Save", about: "Type a name for this save.", most_letters: 40 }
    }

    fn action(&self, answer: String) -> Action {
        Save::Named { name: answer.trim().into(), replace: false }.into()
    }
}

fn menu(
    _: In<PauseMenu>,
    layout: Res<Layout>,
    returns: Res<Contributions<ReturnButton>>,
) -> Widget {
    let pairs = [
        [
            menu_button(Prompt::new(SaveNameQuestion), Icon::Save, "Save"),
            menu_button(LoadMenu, Icon::Load, "Load"),
        ],
        [
            menu_button(Save::Quick, Icon::Save, "Quick save"),
            menu_button(Travel::QuickLoad, Icon::Load, "Quick load"),
        ],
        [
            menu_button(ExportMenu, Icon::Export, "Export the level"),
            menu_button(OpenMenu, Icon::Open, "Open a file"),
        ],
        [
            menu_button(ShareMenu, Icon::Share, "Share the level"),
            menu_button(Paste, Icon::Paste, "Paste a code"),
        ],
        [
            menu_button(SettingsMenu, Icon::Settings, "Settings"),
            menu_button(HelpMenu, Icon::Help, "Controls"),
        ],
        [
            menu_button(Travel::ToTitle, Icon::Home, "Title screen"),
            match IS_BROWSER {
                true => menu_button(BackUp, Icon::Export, "Back up everything"),
                false => menu_button(Travel::Quit, Icon::Quit, "Save and quit"),
            },
        ],
    ];
    let mut buttons = grid(layout.pick_by_height(2, 3), pairs.into_iter().flatten());
    if layout.is_low() {
        // Filled a column at a time, so that the pairs stay together.
        buttons = buttons.gap(6.0).styled(|node| {
            node.grid_auto_flow = GridAutoFlow::Column;
            node.grid_template_rows = RepeatedGridTrack::auto(4);
        });
    }
    let back = menu_button(Back, Icon::Play, "Back to the game").suggested(true);
    let returns =
        returns.iter().map(|it| menu_button(it.action.clone(), it.picture, it.name).tip(it.tip));
    frame("Paused", [row([back.growing()]).and(returns), buttons])
        .wide(layout.pick_by_height(512.0, 700.0))
}
