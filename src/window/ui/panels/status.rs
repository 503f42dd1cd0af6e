//! The card at the top left: the room's name, and how things stand in it.

use bevy::prelude::*;

use super::top_bar::HEIGHT;
use crate::{
    art::Icon,
    modes::date::Date,
    sim::{Medal, Mode, SimView},
    window::{
        campaign::Expedition,
        chronicle::Chronicle,
        editor::Desk,
        maze::Course,
        pace::Pace,
        palette,
        rush_hour::{Baseline, Library},
        session::Game,
        ui::{
            slots::{Slot, fill},
            widget::*,
        },
        villain::{Parade, Scheme},
        words,
    },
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
    (scheme, parade): (Option<Res<Scheme>>, Res<Parade>),
    (chronicle, library, baseline): (Res<Chronicle>, Res<Library>, Res<Baseline>),
    desk: Res<Desk>,
) -> Option<Widget> {
    let sim = game.view();
    let paused =
        pace.paused.then(|| row([label("Paused")]).filled(palette::AMBER, 8.0).padded(8.0, 0.0));
    let name =
        row([heading(words::clipped(&sim.info().name, 26))]).and(paused).and([spring()]).gap(12.0);
    let lines = match sim.info().mode {
        Mode::Maze => [name, course_line(sim, &course)],
        Mode::Rescue => [name.and(medal_marks(sim)), plan_line(sim, expedition.as_deref())],
        Mode::Villain => {
            [name.and(medal_marks(sim)), score_line(sim, &*scheme?, &parade, &chronicle)]
        }
        Mode::Editor => [name.and(medal_marks(sim)), draft_line(&desk)],
        Mode::RushHour => {
            let best = library.is_played(sim).then(|| chronicle.best_rush_hour());
            [name.and(head_count(sim)), delivery_line(sim, best, &baseline)]
        }
        Mode::Date => [name, date_line(sim)],
        Mode::House if sim.is_alive() => [name.and(gauges(sim)), goal_line(sim)],
        Mode::House => [name, note(words::count(sim.residents().count(), "resident"))],
    };
    let card = card(column(lines)).gap(0.0).padded(14.0, 2.0).wide(WIDTH);
    Some(card.styled(|node| node.min_height = px(HEIGHT)))
}

fn course_line(sim: SimView, course: &Course) -> Widget {
    let to_go = match course.steps_to_go(sim) {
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

/// What each medal takes.
fn medal_marks(sim: SimView) -> Option<Widget> {
    let medals = sim.info().medals?;
    let marks = Medal::ALL.into_iter().rev().map(|medal| {
        let mark = match sim.info().kind() {
            Mode::Villain => medals.steps(medal).to_string(),
            _ => words::stopwatch(medals.ticks(medal)),
        };
        row([icon(Icon::of_medal(medal), 22.0), note(mark)]).gap(1.0).tip(format!("{medal:?}"))
    });
    Some(row(marks).gap(8.0))
}

fn score_line(sim: SimView, scheme: &Scheme, parade: &Parade, chronicle: &Chronicle) -> Widget {
    let walk = match &scheme.walk {
        Ok(walk) => walk,
        Err(sealed) => {
            return label(words::capitalised(&sealed.to_string())).coloured(palette::TROUBLE);
        }
    };
    let score = words::count(walk.steps(), "step");
    let score =
        parade.steps_taken(walk).map_or(score.clone(), |so_far| format!("{so_far} of {score}"));
    let medal = sim.info().medals.and_then(|medals| medals.medal_for_steps(walk.steps()));
    let best = scheme.best(chronicle).map(|(best, _)| note(format!("· your best is {best}")));
    row([icon(Icon::Go, 18.0), heading(score)]).and(prize(medal)).and(best)
}

fn prize(medal: Option<Medal>) -> impl Iterator<Item = Widget> {
    medal.into_iter().flat_map(|it| [icon(Icon::of_medal(it), 18.0), label(format!("{it:?}"))])
}

fn head_count(sim: SimView) -> impl Iterator<Item = Widget> {
    let stuck = Some(sim.students_stuck()).filter(|&stuck| stuck > 0);
    let stuck = stuck.map(|stuck| label(format!("{stuck} have no way")).coloured(palette::TROUBLE));
    stuck.into_iter().chain([note(format!("{} inside", sim.students().len()))])
}

fn delivery_line(sim: SimView, best: Option<u32>, baseline: &Baseline) -> Widget {
    let score = sim.books_a_minute();
    // The stored best is written only every few seconds.
    let best = best.map(|best| note(format!("· your best is {}", best.max(score))));
    let change = baseline.0.map(|before| i64::from(score) - i64::from(before));
    let books = words::count(score, "book");
    row([icon(Icon::Reading, 18.0), heading(format!("{books} a minute"))])
        .and(change.map(|change| note(format!("· {change:+} since your last edit"))))
        .and(best)
}

fn draft_line(desk: &Desk) -> Widget {
    match &desk.fault {
        Some(fault) => label(words::clipped(fault, 70)).coloured(palette::TROUBLE),
        None => row([icon(Icon::Check, 18.0), note("Ready to play. Every change is kept")]),
    }
}

fn plan_line(sim: SimView, expedition: Option<&Expedition>) -> Widget {
    let Some(expedition) = expedition else {
        return note("A rescue needs a hero and someone to free");
    };
    let (preview, clock) = (&expedition.preview, icon(Icon::Clock, 18.0));
    match preview.freed_in {
        _ if !expedition.is_planning() => row([
            clock,
            label(words::stopwatch(sim.ticks().min(preview.freed_in.unwrap_or(preview.ticks)))),
        ]),
        Some(ticks) => {
            let medal = sim.info().medals.and_then(|medals| medals.medal_for_ticks(ticks));
            row([clock, label(format!("Your plan frees everyone in {}", words::stopwatch(ticks)))])
                .and(prize(medal))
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

fn date_line(sim: SimView) -> Widget {
    let Some(date) = Date::of(sim).filter(|_| !sim.has_guest_arrived()) else {
        return note("The date has begun");
    };
    let walk = date.her_walk(sim).map_or("she has no pair of seats to walk to".into(), |walk| {
        format!("her walk is {}", words::count(walk.steps(), "step"))
    });
    let time =
        label(format!("{} comes in {}", date.princess.name, words::duration(date.ticks_left(sim))));
    row([icon(Icon::Clock, 18.0), time, note(format!("· {walk}"))])
}

fn gauges(sim: SimView) -> [Widget; 3] {
    let gauge =
        |picture: Icon, text: String, tip: &str| row([icon(picture, 20.0), label(text)]).tip(tip);
    let time = sim.time_of_day();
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
            format!("{}%", sim.happiness()),
            "Happiness\nMet needs, short walks and decor raise it",
        ),
        gauge(Icon::Heart, sim.hearts().to_string(), "Hearts\nGrant wishes to earn them"),
    ]
}

fn goal_line(sim: SimView) -> Widget {
    let Some(progress) = sim.goal() else {
        return note("Grant wishes, and arrange the house so that it lives well");
    };
    let count = (progress.goal.target > 1)
        .then(|| label(format!("{}/{}", progress.done, progress.goal.target)));
    let line =
        row([icon(Icon::Goal, 18.0), note(&progress.goal.text).within(WIDTH - 100.0)]).and(count);
    line.tip(format!("Goal {}\nReward: {}", progress.rung, progress.goal.reward()))
}
