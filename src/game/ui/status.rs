//! The card at the top left: the room's name, and how things stand in it.

use bevy::prelude::*;

use super::{
    slots::{Slot, fill},
    top_bar::HEIGHT,
    widget::*,
};
use crate::{
    art::Icon,
    game::{
        maze::Course,
        palette,
        session::{Game, Pace},
        words,
    },
    sim::{Mode, State},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::TopLeft, status_card));
}

const WIDTH: f32 = 600.0;

fn status_card(game: Res<Game>, pace: Res<Pace>, course: Res<Course>) -> Option<Widget> {
    let state = game.state();
    let paused =
        pace.paused.then(|| row([label("Paused")]).filled(palette::AMBER, 8.0).padded(8.0, 0.0));
    let name = row([heading(words::clipped(&state.scenery().name, 22))])
        .and(paused)
        .and([spring()])
        .gap(12.0);
    let lines = match state.scenery().mode {
        Mode::Maze => [name, course_line(state, &course)],
        Mode::House if state.is_alive() => [name.and(gauges(state)), goal_line(state)],
        Mode::House => [name, note(words::count(state.residents().count(), "resident"))],
    };
    let card = card(column(lines)).gap(0.0).padded(14.0, 2.0).wide(WIDTH);
    Some(card.styled(|node| node.min_height = px(HEIGHT)))
}

fn course_line(state: State, course: &Course) -> Widget {
    let to_go = match course.steps_to_go(state) {
        Some(0) => "arrived".into(),
        Some(steps) => format!("{steps} still to go"),
        None => "no way from here".into(),
    };
    match &course.route {
        Some(route) => row([
            label(format!("{} from start to prize", words::count(route.steps(), "step"))),
            note(format!("· {to_go}")),
        ]),
        None if course.start.is_none() || course.prizes.is_empty() => {
            note("A maze needs a start and a prize")
        }
        None => label("No way from the start to the prize").coloured(palette::TROUBLE),
    }
}

fn gauges(state: State) -> [Widget; 3] {
    let gauge =
        |picture: Icon, text: String, tip: &str| row([icon(picture, 20.0), label(text)]).tip(tip);
    let time = state.time_of_day();
    let sky = if time.daylight() >= 50 { Icon::Sun } else { Icon::Moon };
    [
        gauge(
            sky,
            format!(
                "{} {}, {:02}:{:02}",
                if time.hour < 8 { "Night" } else { "Day" },
                time.day,
                time.hour,
                time.minute / 10 * 10
            ),
            "The time in the house",
        ),
        gauge(
            Icon::Live,
            format!("{}%", state.happiness()),
            "Happiness\nMet needs, short walks and decor raise it",
        ),
        gauge(Icon::Heart, state.hearts().to_string(), "Hearts\nGrant wishes to earn them"),
    ]
}

fn goal_line(state: State) -> Widget {
    let Some(progress) = state.goal() else {
        return note("Grant wishes, and arrange the house so that it lives well");
    };
    let count = (progress.goal.target > 1)
        .then(|| label(format!("{}/{}", progress.done, progress.goal.target)));
    let line =
        row([icon(Icon::Goal, 18.0), note(&progress.goal.text).within(WIDTH - 100.0)]).and(count);
    line.tip(format!("Goal {}\nReward: {}", progress.rung, progress.goal.reward()))
}
