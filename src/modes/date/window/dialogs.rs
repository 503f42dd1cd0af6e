//! Her invitation, and how the date went.

use bevy::prelude::*;

use super::episodes::{StartDate, hearts};
use crate::{
    art::Icon,
    modes::{
        date::Date,
        rescue::{
            CampaignLevel,
            window::{CampaignMenu, next_level},
        },
    },
    window::{
        action::Back,
        game::Game,
        layout::Layout,
        ui::{
            AddDialog, Widget, choices, column, frame, icon, label, menu_button, note, portrait,
            row,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(invitation).add_dialog(date_over);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Invitation;

/// With the hearts earned.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct DateResult(pub u8);

fn invitation(_: In<Invitation>, game: Res<Game>) -> Option<Widget> {
    let date = Date::of(game.view())?;
    let wishes = date.checklist(game.view()).into_iter().map(|(text, is_met)| {
        let heart = if is_met { Icon::Heart } else { Icon::HeartEmpty };
        row([icon(heart, 20.0), label(text).within(440.0).shrinking()])
    });
    let words = column([note(format!("“{}”", date.invitation)).within(470.0)]).and(wishes).gap(8.0);
    let time = words::duration(date.ticks_left(game.view()));
    let how = note(format!(
        "{} comes in {time}, at the heart by the door. Give orders and use Build to get ready. Pausing is allowed.",
        date.princess.name
    ));
    let begin = menu_button(Back, Icon::Play, "Get ready").suggested(true);
    Some(
        frame(
            &date.title,
            [
                row([portrait(date.princess, 130.0), words.shrinking()]).gap(18.0),
                how.within(620.0),
                begin,
            ],
        )
        .wide(670.0),
    )
}

fn date_over(
    In(DateResult(earned)): In<DateResult>,
    game: Res<Game>,
    layout: Res<Layout>,
) -> Option<Widget> {
    let date = Date::of(game.view())?;
    let number = CampaignLevel::all()
        .iter()
        .position(|CampaignLevel { episode, .. }| episode.date.as_ref() == Some(&date.id));
    let again =
        number.map(|number| menu_button(StartDate(number), Icon::Retry, "Try the date again"));
    let moving_in = note(format!(
        "Since her rescue, {} can move into the Common Room: look under Build, People.",
        date.princess.name
    ))
    .within(540.0);
    let result = row([portrait(date.princess, 96.0), hearts(earned, 64.0)]).gap(20.0);
    let all = menu_button(CampaignMenu, Icon::Menu, "All levels");
    let next = next_level(number).map(|next| next.suggested(true));
    let buttons = choices(next.into_iter().chain(again).chain([all]), &layout);
    Some(frame(&date.title, [result, moving_in, buttons]).wide(layout.pick_by_height(440.0, 580.0)))
}
