//! The dialog that tells how a rescue went.

use bevy::prelude::*;

use super::{
    campaign_menu::CampaignMenu,
    episodes::StartRescue,
    run::{RescueRun, Retry, Win},
};
use crate::{
    art::Icon,
    modes::rescue::CampaignLevel,
    sim::Medal,
    window::{
        contributions::{Contributions, InitContributions},
        game::Game,
        layout::Layout,
        ui::{
            AddDialog, Widget, choices, column, frame, icon, label, menu_button, note, row, title,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_contributions::<ResultButton>().add_dialog(rescued);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RescueResult(pub Win);

/// Something to do next, offered ahead of the next level.
pub struct ResultButton(pub Widget);

pub fn next_level(number: Option<usize>) -> Option<Widget> {
    let next = number? + 1;
    (next < CampaignLevel::all().len())
        .then(|| menu_button(StartRescue(next), Icon::File("icons/rescue"), "Next level"))
}

fn rescued(
    In(RescueResult(win)): In<RescueResult>,
    game: Res<Game>,
    rescue: Res<RescueRun>,
    extras: Res<Contributions<ResultButton>>,
    layout: Res<Layout>,
) -> Widget {
    let number = rescue.number;
    let verdict = match game
        .view()
        .info()
        .medals
        .map(|medals| win.ticks.saturating_sub(medals.gold.into()))
    {
        Some(0) => "Gold. No plan is quicker".into(),
        Some(behind) => format!("Gold is {} quicker", words::stopwatch(behind)),
        None => "Everyone is free".into(),
    };
    let record = win.is_best.then(|| note("Your best so far"));
    let time = column([title(words::stopwatch(win.ticks)), label(verdict)]).and(record).gap(0.0);

    let result = row([icon(win.medal.map_or(Icon::Check, Icon::of_medal), 96.0), time]).gap(16.0);
    let again = [
        menu_button(
            Retry,
            Icon::Retry,
            if win.medal == Some(Medal::Gold) { "Play it again" } else { "Try for a better time" },
        ),
        menu_button(CampaignMenu, Icon::Menu, "All levels"),
    ];
    let next = next_level(number).map(|next| next.suggested(extras.iter().next().is_none()));
    let buttons = extras.iter().map(|it| it.0.clone()).chain(next).chain(again);
    frame("Rescued!", [result, choices(buttons, &layout)]).wide(layout.pick_by_height(420.0, 580.0))
}
