//! The Build tool at a date, which offers only what the date allows.

use bevy::prelude::*;

use crate::{
    modes::date::{self, Allowance, MODE},
    window::{
        game::Game,
        hud::BuildPanel,
        input::{Brush, OfferedTabs, Tab, Toolbox},
        pointing::Pointing,
        screen::{InMode, in_mode},
        tool::{Tool, UseTool},
        ui::{Slot, Widget, column, fill, label, note, row},
    },
};

pub fn plugin(app: &mut App) {
    let is_building = in_mode(MODE).and_then(resource_equals(Tool::BUILD));
    app.add_systems(OnEnter(InMode(MODE)), |mut tabs: ResMut<OfferedTabs>| tabs.0.clear())
        .add_observer(take_from_kit.run_if(in_mode(MODE)))
        .add_systems(Update, fill(Slot::BottomLeft, panel).run_if(is_building));
}

fn take_from_kit(_: On<UseTool>, game: Res<Game>, mut toolbox: ResMut<Toolbox>) {
    let kit = date::kit_left(game.view());
    if let Some(first) = kit.first()
        && kit.iter().all(|left| toolbox.brush != Brush::Piece(left.kind))
    {
        (toolbox.tab, toolbox.brush) = (Tab::Shelf(first.kind.shelf), Brush::Piece(first.kind));
    }
}

fn panel(game: Res<Game>, panel: BuildPanel, pointing: Res<Pointing>) -> Widget {
    let kit = date::kit_left(game.view());
    let about = match kit.is_empty() {
        true => "Nothing can be built for this date",
        false => pointing.choose(
            "What this date allows. Right-click removes",
            "What this date allows. Hold to remove",
        ),
    };
    let cards = kit.iter().map(|&left| (Brush::Piece(left.kind), allowance(&panel, left)));
    panel.with(row([label(about).padded(6.0, 0.0)]), cards)
}

fn allowance(panel: &BuildPanel, left: Allowance) -> Widget {
    let counts = column([note(format!("{} to place", left.place))])
        .and((left.remove > 0).then(|| note(format!("{} to remove", left.remove))))
        .gap(0.0);
    panel.card(Brush::Piece(left.kind)).and([counts]).wide(140.0)
}
