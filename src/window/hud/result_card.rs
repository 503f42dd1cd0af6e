//! The card that ends a puzzle. It stands low and dims nothing, so the room stays in view.

use bevy::prelude::*;

use crate::{
    art::{Appearance, Icon},
    window::{
        action::{Action, Back},
        layout::Layout,
        palette,
        ui::{
            Widget, card, column, icon, icon_button, label, labelled_button, note, portrait, row,
            spacer, title,
        },
    },
};

pub struct ResultCard {
    pub speaker: Appearance,
    pub speech: String,
    pub badge: Icon,
    pub score: String,
    /// What the score comes to.
    pub meaning: String,
    pub is_gold: bool,
    pub chart: Widget,
}

pub fn result_button(action: impl Into<Action>, picture: Icon, text: &str) -> Widget {
    labelled_button(action, picture, text).tall(36.0)
}

impl ResultCard {
    pub fn card(self, buttons: impl IntoIterator<Item = Widget>, layout: &Layout) -> Widget {
        let face = portrait(self.speaker, layout.pick(84.0, 48.0));
        let speech = label(format!("“{}”", self.speech)).shrinking();
        let score =
            column([title(self.score), note(self.meaning).within(layout.pick(200.0, 330.0))])
                .gap(0.0);
        let score = row([icon(self.badge, layout.pick(64.0, 44.0)), score]).gap(8.0);
        let (buttons, close) =
            (row(buttons).wrapping().gap(6.0), icon_button(Back, Icon::Close, "Close"));
        let body = match layout.is_compact {
            true => column([
                row([face, speech, spacer(), close]).gap(8.0),
                row([score, spacer(), self.chart]),
                buttons,
            ])
            .wide(632.0),
            false => row([
                face,
                column([speech, buttons]).gap(8.0).shrinking().growing(),
                score,
                self.chart,
                close,
            ])
            .gap(12.0)
            .wide(1264.0),
        };
        card(body)
            .filled(if self.is_gold { palette::PALE_AMBER } else { palette::CREAM }, 14.0)
            .padded(10.0, 6.0)
    }
}
