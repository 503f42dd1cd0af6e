//! The key to the scent's colours, with its switches.

use bevy::prelude::*;

use crate::{
    art::{Drawing, Mark, Ramp},
    grid::Moves,
    sim::Command,
    window::{
        game::{CommandSender, Game},
        layout::Layout,
        settings::{Adjustment, Preferences},
        ui::{
            Slot, Widget, card, dock, dock_row, fill, label, note, picture, row, swatches,
            text_button,
        },
        view::{Overlay, ScentMap, overlay_shows},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(set_moves).add_systems(
        Update,
        fill(Slot::Legend, scent_legend).run_if(overlay_shows(Overlay::SCENT)),
    );
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct SetMoves(pub Moves);

fn set_moves(moves: On<SetMoves>, mut sender: CommandSender) {
    sender.issue(Command::SetMoves(moves.0));
}

fn scent_legend(
    game: Res<Game>,
    map: Res<ScentMap>,
    preferences: Res<Preferences>,
    layout: Res<Layout>,
) -> Widget {
    let farthest = words::count(map.scent.farthest(), "step");
    let moves = [Moves::Four, Moves::Eight].map(|moves| {
        let button = text_button(SetMoves(moves), moves.to_string()).tall(26.0);
        let tip = if moves == Moves::Four { "Straight steps only" } else { "Diagonal steps too" };
        button.lit(game.view().grid().adjacency.moves == moves).tip(tip)
    });
    let other_ramp = if preferences.ramp == Ramp::Classic { Ramp::Viridis } else { Ramp::Classic };
    let classic = text_button(Adjustment::Ramp(other_ramp), "Classic colours").tall(26.0);
    let parts = [
        label(format!("Steps to {}", map.source)),
        row([note("0"), swatches(|fraction| preferences.ramp.colour(fraction)), note(farthest)]),
        row([picture(Drawing::Mark(Mark::Hatch), 18.0), note("no way")]),
        row([note("Directions")]).and(moves),
        classic.lit(other_ramp == Ramp::Viridis).tip("Green near and red far"),
    ];
    match layout.is_compact {
        true => {
            dock([dock_row(parts.map(|part| row([part]).padded(5.0, 0.0)))]).shrinking().growing()
        }
        false => card(row(parts)).gap(18.0).padded(12.0, 3.0),
    }
}
