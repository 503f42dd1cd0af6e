//! The goal in hand, under the top bar, and the list of those that are open.

use bevy::prelude::*;

use super::{college::CollegeMenu, favours::FavourMenu, stars::stars};
use crate::{
    art::Icon,
    modes::library::{
        art::{COIN, COLLEGE, FAVOUR},
        content::goal::{Goal, Measure},
        mode::MODE,
        state::standing::Standing,
    },
    window::{
        contributions::contribute,
        game::Game,
        hud::{HintLine, LESSON_RANK},
        layout::Layout,
        palette,
        screen::in_mode,
        tool::Tool,
        ui::{
            AddDialog, Widget, column, frame, icon, icon_button, label, labelled_button, meter,
            note, row, spacer, text_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(goals)
        .add_systems(Update, contribute(LESSON_RANK, first_goal).run_if(in_mode(MODE)));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct GoalMenu;

fn progress(goal: &Goal, figure: i64) -> String {
    match goal.measure {
        measure if measure.is_of_a_whole_day() => format!("Last day: {figure}"),
        measure if measure.is_lower_better() => format!("Now {figure}"),
        _ => format!("{figure} of {}", goal.target),
    }
}

/// An event's wager comes first, since it will not wait. Each is with its figure, if it has one yet.
fn open_goals(standing: Standing<'_>) -> Vec<(&Goal, Option<i64>)> {
    let wager = standing
        .library
        .happening
        .iter()
        .flat_map(|it| &it.wager)
        .map(|(goal, figure)| (goal, *figure));
    let figure = |place| standing.library.goals.figures.get(&place).copied();
    wager
        .chain(standing.open_goals().into_iter().map(|(place, goal)| (goal, figure(place))))
        .collect()
}

/// A small window cannot spare it the room while a tool's panel is open.
fn first_goal(game: Res<Game>, layout: Res<Layout>, tool: Res<Tool>) -> Option<HintLine> {
    (!layout.is_compact || *tool == Tool::LIVE).then_some(())?;
    let standing = Standing::of(game.view()).filter(|it| !it.terms.goals.is_empty())?;
    let open = open_goals(standing);
    let words = match open.first() {
        // A level that sets one goal at a time is teaching.
        Some(&(Goal { hint: Some(hint), .. }, _)) if standing.terms.goals_at_once == 1 => {
            hint.clone()
        }
        Some((goal, _)) => goal.words(),
        None => "Every goal is met".into(),
    };
    let crates = standing.library.collection.crates.len();
    let figure = open.first().and_then(|&(goal, figure)| {
        let is_awaited = goal.measure == Measure::Books && crates > 0;
        let awaited =
            is_awaited.then(|| format!(", and {} to come", words::count(crates, "crate")));
        Some(progress(goal, figure?) + &awaited.unwrap_or_default())
    });
    let name = if open.len() > 1 { format!("All {} goals", open.len()) } else { "Goals".into() };
    let more = layout
        .pick(text_button(GoalMenu, name).tall(26.0), icon_button(GoalMenu, Icon::Goal, "Goals"));
    // On two lines, they would squeeze each other.
    let parts = match figure {
        Some(figure) if layout.is_compact => vec![label(format!("{words} · {figure}"))],
        _ => [label(words)].into_iter().chain(figure.map(note)).collect(),
    };
    Some(HintLine::passive([icon(Icon::Goal, 22.0)].into_iter().chain(parts)).with(more))
}

fn goal_card((goal, figure): (&Goal, Option<i64>)) -> Widget {
    let reward = (goal.reward > 0)
        .then(|| row([icon(COIN, 20.0), label(goal.reward.to_string())]).tip("Reward"));
    let bar = figure.map(|figure| {
        let (now, target) = (figure as f32, goal.target as f32);
        let share =
            if goal.measure.is_lower_better() { target / now.max(target) } else { now / target };
        row([meter(share.clamp(0.0, 1.0), 160.0), note(progress(goal, figure))])
    });
    let top = row([label(goal.words()).shrinking(), spacer()]).and(reward);
    column([top, note(goal.hint()).shrinking()])
        .and(bar)
        .gap(2.0)
        .filled(palette::PARCHMENT, 9.0)
        .padded(10.0, 6.0)
}

fn goals(_: In<GoalMenu>, game: Res<Game>) -> Option<Widget> {
    let standing @ Standing { library, terms } = Standing::of(game.view())?;
    let summary = match standing.stars() < terms.all_stars() {
        true => {
            format!(
                "{} to the next star",
                words::count(library.goals.open(&terms.goals, usize::MAX).len(), "goal")
            )
        }
        false => format!("{} of {} met", library.goals.met.len(), terms.goals.len()),
    };
    let levers = Vec::from_iter(terms.levers.words()).join(" · ");
    let house_rules =
        (!levers.is_empty()).then(|| note(format!("In this library: {levers}")).shrinking());
    let career = terms.career.map(|_| {
        let spare = standing.stars_to_spend();
        [
            labelled_button(FavourMenu, FAVOUR, &format!("Favours ({spare})")).lit(spare > 0),
            icon_button(CollegeMenu, COLLEGE, "The other libraries"),
        ]
    });
    let top = row([
        stars(standing.stars(), terms.all_stars().min(5), 28.0),
        note(summary).shrinking(),
        spacer(),
    ])
    .and(career.into_iter().flatten());
    Some(
        frame("Goals", [top.gap(8.0)])
            .and(open_goals(standing).into_iter().map(goal_card))
            .and(house_rules)
            .wide(620.0),
    )
}
