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
        campaign::Expedition,
        maze::Course,
        palette,
        session::{Game, Pace},
        words,
    },
    puzzle::date::Date,
    sim::{Medal, Mode, State},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::TopLeft, status_card));
}

const WIDTH: f32 = 600.0;

fn status_card(
    game: Res<Game>,
    pace: Res<Pace>,
    course: Res<Course>,
    expedition: Option<Res<Expedition>>,
) -> Option<Widget> {
    let state = game.state();
    let paused =
        pace.paused.then(|| row([label("Paused")]).filled(palette::AMBER, 8.0).padded(8.0, 0.0));
    let name = row([heading(words::clipped(&state.scenery().name, 26))])
        .and(paused)
        .and([spring()])
        .gap(12.0);
    let lines = match state.scenery().mode {
        Mode::Maze => [name, course_line(state, &course)],
        Mode::Rescue => [name.and(medal_times(state)), plan_line(state, expedition.as_deref())],
        Mode::Date => [name, date_line(state)],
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

fn medal_times(state: State) -> impl Iterator<Item = Widget> {
    state.scenery().medals.into_iter().flat_map(|medals| {
        let time = move |medal| {
            row([icon(Icon::of_medal(medal), 22.0), note(words::stopwatch(medals.ticks(medal)))])
                .gap(1.0)
                .tip(format!("{medal:?}"))
        };
        [row(Medal::ALL.into_iter().rev().map(time)).gap(8.0)]
    })
}

fn plan_line(state: State, expedition: Option<&Expedition>) -> Widget {
    let Some(expedition) = expedition else {
        return note("A rescue needs a hero and someone to free");
    };
    let (preview, clock) = (&expedition.preview, icon(Icon::Clock, 18.0));
    match preview.freed_in {
        _ if !expedition.is_planning() => {
            row([clock, label(words::stopwatch(state.ticks().min(preview.ticks)))])
        }
        Some(ticks) => {
            let medal = state.scenery().medals.and_then(|medals| medals.medal(ticks));
            let prize =
                medal.map(|medal| [icon(Icon::of_medal(medal), 18.0), label(format!("{medal:?}"))]);
            row([clock, label(format!("Your plan frees everyone in {}", words::stopwatch(ticks)))])
                .and(prize.into_iter().flatten())
        }
        None => row([
            clock,
            note(format!(
                "{} so far, and not everyone is free yet",
                words::stopwatch(preview.ticks)
            )),
        ]),
    }
}

fn date_line(state: State) -> Widget {
    let Some(date) = Date::of(state).filter(|_| !state.has_guest_arrived()) else {
        return note("The date has begun");
    };
    let walk = date.her_walk(state).map_or("she has no pair of seats to walk to".into(), |walk| {
        format!("her walk is {}", words::count(walk.steps(), "step"))
    });
    let time = label(format!(
        "{} comes in {}",
        date.princess.name,
        words::duration(date.ticks_left(state))
    ));
    row([icon(Icon::Clock, 18.0), time, note(format!("· {walk}"))])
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
