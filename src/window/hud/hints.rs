//! The line under the top bar: what to click next, for a new player or a half-given order.

use bevy::prelude::*;

use crate::{
    art::{Drawing, Icon},
    sim::{ItemId, Place, SimView, Task},
    window::{
        action::Back,
        contributions::{Contributions, InitContributions, contribute},
        game::Game,
        input::{OrderAction, OrderOptions, Selection},
        palette,
        pointing::Pointing,
        ui::{Slot, Widget, card, fill, icon, label, labelled_button, picture, row, text_button},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_contributions::<HintLine>().add_systems(
        Update,
        (contribute(0, errand), contribute(30, level_tip), fill(Slot::UnderTop, first_hint)),
    );
}

/// Only the one of lowest rank shows.
pub struct HintLine(pub Widget);

impl HintLine {
    pub fn new(parts: impl IntoIterator<Item = Widget>) -> Self {
        Self(pill(parts))
    }

    /// Advice with no button, which lets clicks through to the map.
    pub fn tip(text: &str) -> Self {
        Self(pill([icon(Icon::Hint, 22.0), label(words::clipped(text, 120))]).see_through())
    }
}

fn first_hint(hints: Res<Contributions<HintLine>>) -> Option<Widget> {
    hints.iter().next().map(|hint| hint.0.clone())
}

fn level_tip(game: Res<Game>, pointing: Res<Pointing>) -> Option<HintLine> {
    game.view().info().tip.as_deref().map(|tip| HintLine::tip(&pointing.reword(tip)))
}

fn errand(
    game: Res<Game>,
    options: Res<OrderOptions>,
    selection: Res<Selection>,
    pointing: Res<Pointing>,
) -> Option<HintLine> {
    Some(HintLine(errand_prompt(game.view(), options.errand?, !selection.is_empty(), *pointing)))
}

fn errand_prompt(sim: SimView, item: ItemId, has_lead: bool, pointing: Pointing) -> Widget {
    let text = format!(
        "Where should the {} go? {} a place or a resident",
        words::clipped(&sim.item(item).name, 24),
        pointing.choose("Click", "Tap")
    );
    let design = sim.item(item).design;
    let drop = matches!(sim.place(item), Place::HeldBy(_))
        .then(|| labelled_button(OrderAction::Drop(item), Icon::Drop, "Drop it here"));
    let enjoy = (has_lead && design.kind.offer.is_some()).then(|| {
        text_button(
            OrderAction::Enjoy(item),
            words::clipped(&sim.describe(Task::Enjoy { item, seat: None }), 26),
        )
    });
    let buttons = drop.into_iter().chain(enjoy).chain([text_button(Back, "Never mind")]);
    pill([picture(Drawing::Item(design), 24.0), label(text)])
        .and(buttons.map(|button| button.tall(26.0)))
}

fn pill(parts: impl IntoIterator<Item = Widget>) -> Widget {
    card(row(parts)).filled(palette::PALE_AMBER, 14.0).gap(8.0).padded(10.0, 3.0)
}
