//! The house's status card and its bar.

use bevy::prelude::*;

use super::{setup::HouseAction, summary::HouseMenu, traffic::TRAFFIC};
use crate::{
    art::Icon,
    modes::house::{self, MODE, Measure},
    sim::SimView,
    window::{
        game::Game,
        hud::{
            ModeBar, STATUS_WIDTH, Status, bar_button, clock_gauge, show_mode_bar, show_status,
            status_gauge,
        },
        pointing::Pointing,
        screen::in_mode,
        ui::{Widget, icon, label, note, row},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_status(status), show_mode_bar(buttons)).run_if(in_mode(MODE)));
}

fn buttons(bar: ModeBar) -> Vec<Widget> {
    let tip = "The day's summary, goals, free will and sandbox";
    vec![
        bar.live(),
        bar.build(),
        tidy_button(),
        bar.scent(),
        bar.overlay(TRAFFIC, Icon::Traffic, "Show where people walk"),
        bar_button(HouseMenu, Icon::Live, "House", tip),
    ]
}

pub fn tidy_button() -> Widget {
    bar_button(
        HouseAction::Tidy,
        Icon::Tidy,
        "Tidy up",
        "Have loose books carried back to the bookcases",
    )
}

fn status(game: Res<Game>, pointing: Res<Pointing>) -> Status {
    let sim = game.view();
    match sim.is_alive() {
        true => Status::new(goal_line(sim, *pointing)).beside_name(gauges(sim)),
        false => Status::new(note(words::count(sim.residents().count(), "resident"))),
    }
}

fn gauges(sim: SimView) -> [Widget; 3] {
    let gauge = |picture: Icon, text: String, tip: &str| status_gauge(picture, label(text), tip);
    [
        clock_gauge(sim, "The time in the house"),
        gauge(
            Icon::Live,
            format!("{}%", sim.happiness()),
            "Happiness\nPress a face on the left twice to see what makes it up",
        ),
        match house::purse(sim) {
            Some(purse) => gauge(
                Icon::Heart,
                purse.to_string(),
                "Hearts to spend in Build\nWishes earn them, and so does each happy day",
            ),
            None => gauge(
                Icon::Heart,
                house::hearts(sim).to_string(),
                "Hearts\nGrant wishes to earn them",
            ),
        },
    ]
}

fn goal_line(sim: SimView, pointing: Pointing) -> Widget {
    if sim.is_dead_of_night() {
        return row([
            icon(Icon::Faster, 18.0),
            note("Everyone is asleep, so the night flies by").shrinking(),
        ]);
    }
    let Some(progress) = house::goal(sim) else {
        return note("Grant wishes, and arrange the house so that it lives well");
    };
    let count = (progress.goal.target > 1)
        .then(|| label(format!("{}/{}", progress.done, progress.goal.target)));
    let line = row([
        icon(Icon::Goal, 18.0),
        note(pointing.reword(&progress.goal.text)).within(STATUS_WIDTH - 100.0).shrinking(),
    ])
    .and(count);
    let how = if progress.goal.measure == Measure::Happiness {
        "\nIt counts the last whole day. Rooms with more stars help"
    } else {
        ""
    };
    line.tip(format!(
        "Goal {}{how}\nReward: {}",
        progress.rung,
        progress.goal.reward(house::purse(sim).is_some())
    ))
}
