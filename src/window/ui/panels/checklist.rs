//! What she would like, ticked off as the room comes to meet it.

use bevy::prelude::*;

use crate::{
    art::{Drawing, Icon},
    modes::date::Date,
    window::{
        action::Action,
        session::Game,
        ui::{
            Dialog,
            buttons::*,
            slots::{Slot, fill},
            widget::*,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::Side, checklist));
}

pub const WIDTH: f32 = 250.0;

fn checklist(game: Res<Game>) -> Option<Widget> {
    let sim = game.view();
    let date = Date::of(sim).filter(|_| !sim.has_guest_arrived())?;
    let wishes = date.checklist(sim);
    let is_ready = wishes.iter().all(|&(_, is_met)| is_met);
    let lines = wishes.into_iter().map(|(text, is_met)| {
        row([
            icon(if is_met { Icon::Heart } else { Icon::HeartEmpty }, 22.0),
            label(text).within(WIDTH - 52.0).faded(is_met),
        ])
    });
    let her = row([
        picture(Drawing::Portrait(date.princess), 36.0),
        label(format!("{} would like", date.princess.name)),
    ]);
    let her = button(Action::Show(Dialog::Invitation), her).tip("Read her invitation again");
    let ready = labelled_button(Action::Welcome, Icon::Check, "Ready: let her in").lit(is_ready);
    Some(card(column([her]).and(lines).and([ready])).gap(8.0).padded(9.0, 9.0).wide(WIDTH))
}
