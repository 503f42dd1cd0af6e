//! The House dialog: the days compared, the goals ahead, and the house's switches.

use bevy::prelude::*;

use super::setup::{HouseAction, NewFreeHouse};
use crate::{
    art::Icon,
    modes::house::{self, DaySummary, Milestone},
    sim::SimView,
    window::{
        game::Game,
        palette,
        pointing::Pointing,
        ui::{
            AddDialog, Widget, column, frame, heading, icon, label, meter, note, row, spacer,
            switch, text_button,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(house);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct HouseMenu;

const DAYS_SHOWN: usize = 5;
const GOALS_SHOWN: usize = 4;
const WIDTH: f32 = 760.0;

fn house(_: In<HouseMenu>, game: Res<Game>, pointing: Res<Pointing>) -> Widget {
    let sim = game.view();
    let setting = |picture: Icon, name: &str, about: &str, switch: Widget| {
        row([
            icon(picture, 24.0),
            label(name).wide(90.0),
            note(about).shrinking(),
            spacer(),
            switch,
        ])
    };
    let free_will = switch(HouseAction::SetFreeWill(!sim.has_free_will()), sim.has_free_will());
    let sandbox = switch(HouseAction::SetSandbox(!house::is_sandbox(sim)), house::is_sandbox(sim));
    let switches = [
        setting(
            Icon::FreeWill,
            "Free will",
            "Residents see to their own needs when they have no orders",
            free_will,
        ),
        setting(
            Icon::Sandbox,
            "Sandbox",
            "Everything in the catalogue is unlocked, and free",
            sandbox,
        ),
    ];
    frame("The house", sim.is_alive().then(|| days(sim)))
        .and(goals(sim, *pointing))
        .and(switches)
        .and(sim.has_moods().then(|| {
            let about = "A larger house, where all is free and nobody sulks";
            setting(Icon::Home, "Take it easy", about, text_button(NewFreeHouse, "Open"))
        }))
        .wide(WIDTH)
}

fn days(sim: SimView) -> Widget {
    let line = |cells: [Widget; 4]| {
        row(cells
            .into_iter()
            .zip([120.0, 230.0, 150.0, 180.0])
            .map(|(cell, width)| row([cell]).flowing().wide(width)))
    };
    let summary = |name: String, day: DaySummary| {
        line([
            label(name),
            note(format!("{}% of the day ", day.walking_percent())),
            note(format!("{} met, {} missed", day.wishes_met, day.wishes_missed)),
            row([
                meter(day.happiness() as f32 / 100.0, 100.0),
                note(format!("{}%", day.happiness())),
            ]),
        ])
    };
    let past = house::past_days(sim)
        .iter()
        .rev()
        .take(DAYS_SHOWN)
        .map(|&day| summary(format!("Day {}", day.day), day));
    let top = line(["", "Time spent walking", "Wishes", "Happiness"].map(label));
    let today = Some(house::today(sim)).filter(|day| day.happiness_samples > 0);
    column([top])
        .and(today.map(|day| summary("Today so far".into(), day)))
        .and(past)
        .filled(palette::PARCHMENT, 9.0)
        .padded(10.0, 8.0)
}

fn goals(sim: SimView, pointing: Pointing) -> Option<Widget> {
    let progress = house::goal(sim)?;
    let ahead = Milestone::all().skip(progress.rung - 1).take(GOALS_SHOWN).map(|goal| {
        let picture = if goal == progress.goal { Icon::Goal } else { Icon::Lock };
        let words = column([
            label(pointing.reword(&goal.text)),
            note(format!("Reward: {}", goal.reward(house::purse(sim).is_some()))),
        ])
        .gap(0.0);
        row([icon(picture, 24.0), words.shrinking()]).gap(8.0)
    });
    Some(
        column([heading(format!("Goal {} of {}", progress.rung, Milestone::all().len()))])
            .and(ahead),
    )
}
