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
        layout::Layout,
        palette,
        pointing::Pointing,
        screen::AnyRoom,
        ui::{
            Fold, Folding, Folds, Slot, Widget, card, fill, icon, icon_button, label,
            labelled_button, picture, row, text_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(AnyRoom), |mut folds: ResMut<Folds>| folds.reset(TIP));
    app.init_contributions::<HintLine>().add_systems(
        Update,
        (
            contribute(0, errand),
            contribute(30, level_tip),
            fill(Slot::UnderTop, first_hint),
            fill(Slot::Corner, hint_button),
        ),
    );
}

/// The room's own advice, which a small window cannot spare the space for all the time.
const TIP: Fold = Fold::open("tip");

/// Only the one of lowest rank shows.
pub struct HintLine {
    parts: Vec<Widget>,
    /// The compact layout puts it in the corner, to keep the line thin.
    button: Option<Widget>,
    can_fold: bool,
    /// Clicks go through it to the map.
    is_passive: bool,
}

impl HintLine {
    pub fn new(parts: impl IntoIterator<Item = Widget>) -> Self {
        Self {
            parts: parts.into_iter().collect(),
            button: None,
            can_fold: false,
            is_passive: false,
        }
    }

    pub fn passive(parts: impl IntoIterator<Item = Widget>) -> Self {
        Self { is_passive: true, ..Self::new(parts) }
    }

    /// Advice with no button, which lets clicks through to the map.
    pub fn tip(text: &str) -> Self {
        let parts = [icon(Icon::Hint, 22.0), label(words::clipped(text, 120))];
        Self { can_fold: true, ..Self::passive(parts) }
    }

    pub fn with(self, button: Widget) -> Self {
        Self { button: Some(button), ..self }
    }
}

fn first_hint(hints: Res<Contributions<HintLine>>, folding: Folding) -> Option<Widget> {
    let hint = hints.iter().next()?;
    let pill = card(row(hint.parts.clone())).filled(palette::PALE_AMBER, 14.0).gap(8.0).flowing();
    if folding.is_compact {
        let pill = pill.padded(8.0, 1.0).with_pictures_at_most(18.0).see_through();
        return (!hint.can_fold || folding.is_open(TIP)).then_some(pill);
    }
    let pill = pill.padded(10.0, 3.0).and(hint.button.clone());
    Some(if hint.is_passive { pill.see_through() } else { pill })
}

fn hint_button(hints: Res<Contributions<HintLine>>, folding: Folding) -> Option<Widget> {
    let hint = hints.iter().next()?;
    let fold = hint.can_fold.then(|| match folding.is_open(TIP) {
        true => icon_button(TIP, Icon::Close, "Put the tip away"),
        false => icon_button(TIP, Icon::Hint, "Show the tip"),
    });
    Some(hint.button.clone().or(fold)?.filled(palette::PALE_AMBER, 12.0))
}

fn level_tip(game: Res<Game>, pointing: Res<Pointing>) -> Option<HintLine> {
    game.view().info().tip.as_deref().map(|tip| HintLine::tip(&pointing.reword(tip)))
}

fn errand(
    game: Res<Game>,
    options: Res<OrderOptions>,
    selection: Res<Selection>,
    layout: Res<Layout>,
    pointing: Res<Pointing>,
) -> Option<HintLine> {
    let (sim, item) = (game.view(), options.errand?);
    let text = format!(
        "Where should the {} go? {} a place or a resident",
        words::clipped(sim.item(item).plain_name(), 24),
        pointing.choose("Click", "Tap")
    );
    // The compact layout has these buttons in the bottom panel.
    let buttons = errand_buttons(sim, item, !selection.is_empty()).filter(|_| !layout.is_compact);
    let words = [picture(Drawing::Item(sim.item(item).design), 24.0), label(text)];
    Some(HintLine::new(words.into_iter().chain(buttons.map(|button| button.tall(26.0)))))
}

pub fn errand_buttons(sim: SimView, item: ItemId, has_lead: bool) -> impl Iterator<Item = Widget> {
    let design = sim.item(item).design;
    let drop = matches!(sim.place(item), Place::HeldBy(_))
        .then(|| labelled_button(OrderAction::Drop(item), Icon::Drop, "Drop it here"));
    let enjoy = (has_lead && design.kind.offer.is_some()).then(|| {
        text_button(
            OrderAction::Enjoy(item),
            words::clipped(&sim.describe(Task::Enjoy { item, seat: None }), 26),
        )
    });
    drop.into_iter().chain(enjoy).chain([text_button(Back, "Never mind")])
}
