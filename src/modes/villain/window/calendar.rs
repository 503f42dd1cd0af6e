//! The daily puzzles on a calendar, with the streak and a line to paste.

use bevy::prelude::*;
use jiff::{ToSpan, civil::Date};

use super::challenges::{Challenge, PuzzleJob};
use crate::{
    art::Icon,
    modes::villain::{Daily, Scale, VillainRecord},
    platform::clock,
    window::{
        layout::Layout,
        notice::Notice,
        palette,
        progress::PlayerProgress,
        sharing::CopyText,
        ui::{
            AddDialog, Widget, button, column, frame, grid, heading, icon, icon_button, label,
            labelled_button, note, row, spacer, text_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.insert_resource(ChosenDay(Date::default()))
        .add_dialog(calendar)
        .add_observer(|_: On<CalendarMenu>, mut chosen: ResMut<ChosenDay>| {
            chosen.0 = clock::today()
        })
        .add_observer(choose)
        .add_observer(copy_result);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CalendarMenu;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ChooseDay(pub Date);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CopyResult(pub Date);

#[derive(Resource)]
struct ChosenDay(Date);

fn choose(day: On<ChooseDay>, mut chosen: ResMut<ChosenDay>, mut commands: Commands) {
    if day.0 > clock::today() {
        commands.trigger(Notice::advice("That day's puzzles are still to come"));
    }
    chosen.0 = day.0.min(clock::today());
}

fn copy_result(day: On<CopyResult>, progress: Res<PlayerProgress>, mut commands: Commands) {
    match progress.get::<VillainRecord>().result_line(day.0, clock::today()) {
        Some(text) => commands.trigger(CopyText { kind: "result", text }),
        None => commands.trigger(Notice::advice("Play one of the day's puzzles first")),
    }
}

pub fn daily_button(daily: Daily, record: &VillainRecord, job: &PuzzleJob) -> Widget {
    let best = record.best_daily(daily);
    let button = text_button(Challenge::Daily(daily), daily.scale.to_string())
        .tall(42.0)
        .faded(job.is_busy());
    button
        .and(best.and_then(|it| it.medal).map(|it| icon(Icon::of_medal(it), 26.0)))
        .and(best.map(|it| note(words::count(it.score, "step"))))
}

pub fn streak_words(record: &VillainRecord) -> String {
    match record.streak(clock::today()) {
        0 => "Win a medal today to begin a streak".into(),
        days => format!("A streak of {}", words::count(days, "day")),
    }
}

fn calendar(
    _: In<CalendarMenu>,
    chosen: Res<ChosenDay>,
    progress: Res<PlayerProgress>,
    job: Res<PuzzleJob>,
    layout: Res<Layout>,
) -> Widget {
    let (record, today, chosen) = (progress.get::<VillainRecord>(), clock::today(), chosen.0);
    let day = |date: Date| {
        let medals = Scale::ALL
            .map(|scale| record.best_daily(Daily { date, scale }).and_then(|it| it.medal));
        let medals = row(medals
            .into_iter()
            .flatten()
            .map(|it| icon(Icon::of_medal(it), layout.pick(18.0, 14.0))))
        .gap(0.0)
        .tall(18.0);
        let face =
            button(ChooseDay(date), column([label(date.day().to_string()), medals]).gap(0.0))
                .tall(layout.pick(52.0, 44.0));
        face.filled(
            if date > today {
                palette::CREAM
            } else if date == today {
                palette::SKY
            } else {
                palette::PARCHMENT
            },
            6.0,
        )
        .lit(date == chosen)
    };
    let first = chosen.first_of_month();
    let names =
        ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].map(|name| row([note(name)]).centred());
    let blanks = (0..first.weekday().to_monday_zero_offset()).map(|_| row([]));
    let days = first.series(1.day()).take(first.days_in_month() as usize).map(day);
    let turn = |months: i32, picture, tip| {
        icon_button(ChooseDay(chosen.saturating_add(months.months())), picture, tip)
    };
    let top = row([
        turn(-1, Icon::Left, "The month before"),
        spacer(),
        heading(chosen.strftime("%B %Y").to_string()),
        spacer(),
        turn(1, Icon::Right, "The month after"),
    ]);
    let month = column([top, grid(7, names.into_iter().chain(blanks).chain(days)).gap(3.0)])
        .wide(layout.pick(440.0, 340.0));
    let about = if chosen == today {
        "Today's puzzles are the same for everyone."
    } else {
        "A past day earns its medals, but adds nothing to the streak."
    };
    let copy = labelled_button(CopyResult(chosen), Icon::Copy, "Copy my result")
        .tall(40.0)
        .tip("A line to paste\nIt gives no layout away");
    let side = column([
        row([icon(Icon::Flame, 28.0), label(streak_words(record)).shrinking()]),
        heading(chosen.strftime("%A %-d").to_string()),
    ])
    .and(Scale::ALL.map(|scale| daily_button(Daily { date: chosen, scale }, record, &job)))
    .and([copy, note(about).within(230.0)]);
    frame(
        "Daily puzzles",
        [row([month, side.gap(6.0).wide(230.0)]).gap(layout.pick(20.0, 8.0)).top_aligned()],
    )
}
