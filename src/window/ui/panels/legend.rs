//! The key to the overlay's colours, with its switches.

use bevy::prelude::*;

use crate::{
    art::{Drawing, Mark, Ramp},
    grid::Moves,
    sim::Mode,
    window::{
        action::Action,
        input::Tool,
        overlay::{Overlay, ScentMap, heat},
        session::Game,
        settings::{Adjustment, Preferences},
        ui::{
            buttons::*,
            slots::{Slot, fill},
            widget::*,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (fill(Slot::Legend, scent_legend), fill(Slot::Legend, traffic_legend)));
}

fn scent_legend(
    game: Res<Game>,
    overlay: Res<Overlay>,
    tool: Res<Tool>,
    map: Res<ScentMap>,
    preferences: Res<Preferences>,
) -> Option<Widget> {
    (*overlay == Overlay::Scent && *tool != Tool::Watch).then(|| {
        let farthest = words::count(map.scent.farthest(), "step");
        let moves = [Moves::Four, Moves::Eight].map(|moves| {
            let button = text_button(Action::SetMoves(moves), moves.to_string()).tall(26.0);
            let tip =
                if moves == Moves::Four { "Straight steps only" } else { "Diagonal steps too" };
            button.lit(game.view().grid().adjacency.moves == moves).tip(tip)
        });
        let other_ramp =
            if preferences.ramp == Ramp::Classic { Ramp::Viridis } else { Ramp::Classic };
        let classic =
            text_button(Action::Adjust(Adjustment::Ramp(other_ramp)), "Classic colours").tall(26.0);
        card(row([
            label(format!("Scent of {}", map.source)),
            row([
                note("0"),
                swatches(|fraction| preferences.ramp.colour(fraction)),
                note(farthest),
            ]),
            row([picture(Drawing::Mark(Mark::Hatch), 18.0), note("no way")]),
            row([note("Neighbours")]).and(moves),
            classic.lit(other_ramp == Ramp::Viridis).tip("Green near and red far"),
        ]))
        .gap(18.0)
        .padded(12.0, 3.0)
    })
}

fn traffic_legend(game: Res<Game>, overlay: Res<Overlay>) -> Option<Widget> {
    (*overlay == Overlay::Traffic).then(|| {
        let about = match game.view().is_alive() {
            _ if game.view().info().mode == Mode::RushHour => {
                "Students on each tile. A crowded one is slow to cross"
            }
            true => "Steps onto each tile. The counts halve each morning",
            false => "Nothing is counted until free will is on, under House",
        };
        card(row([
            label("Traffic"),
            row([note("quiet"), swatches(heat), note("busy")]),
            note(about),
        ]))
        .gap(18.0)
        .padded(12.0, 5.0)
    })
}
