//! The goal in hand, under the top bar, and the list of those that are open.

use bevy::prelude::*;

use crate::{
    art::Icon,
    modes::library::{
        art::COIN,
        goal::{Goal, Measure},
        mode::MODE,
        state::Library,
        terms::Terms,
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
            AddDialog, Widget, column, frame, icon, icon_button, label, meter, note, row, spacer,
            text_button,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(goals)
        .add_systems(Update, contribute(LESSON_RANK, first_goal).run_if(in_mode(MODE)));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct GoalMenu;

fn standing(library: &Library, place: usize, goal: &Goal) -> Option<String> {
    let figure = library.goals.figures.get(&place)?;
    Some(match goal.measure {
        Measure::Profit | Measure::Satisfaction | Measure::QuietShare => {
            format!("Last day: {figure}")
        }
        _ => format!("Now {figure}"),
    })
}

/// A small window cannot spare it the room while a tool's panel is open.
fn first_goal(game: Res<Game>, layout: Res<Layout>, tool: Res<Tool>) -> Option<HintLine> {
    (!layout.is_compact || *tool == Tool::LIVE).then_some(())?;
    let (library, terms) = (Library::of(game.view())?, game.view().mode_part::<Terms>()?);
    let open = library.goals.open(&terms.goals, terms.goals_at_once);
    let &(place, goal) = open.first()?;
    let parts = [icon(Icon::Goal, 22.0), label(goal.words())]
        .into_iter()
        .chain(standing(library, place, goal).map(note));
    let name = if open.len() > 1 { format!("All {} goals", open.len()) } else { "How?".into() };
    let more = layout
        .pick(text_button(GoalMenu, name).tall(26.0), icon_button(GoalMenu, Icon::Goal, "Goals"));
    Some(HintLine::passive(parts).with(more))
}

pub fn stars(earned: usize, all: usize, side: f32) -> Widget {
    row((0..all).map(|it| icon(Icon::Star, side).faded(it >= earned))).gap(2.0)
}

fn goals(_: In<GoalMenu>, game: Res<Game>) -> Option<Widget> {
    let (library, terms) = (Library::of(game.view())?, game.view().mode_part::<Terms>()?);
    let (progress, all) = (&library.goals, &terms.goals);
    let open = progress.open(all, terms.goals_at_once);
    let card = |&(place, goal): &(usize, &Goal)| {
        let reward = (goal.reward > 0)
            .then(|| row([icon(COIN, 20.0), label(goal.reward.to_string())]).tip("Reward"));
        let (figure, target) =
            (progress.figures.get(&place).map_or(0.0, |&it| it as f32), goal.target as f32);
        let share = if goal.measure == Measure::StepsToABook {
            target / figure.max(target)
        } else {
            figure / target
        };
        let bar = standing(library, place, goal)
            .map(|words| row([meter(share.clamp(0.0, 1.0), 160.0), note(words)]));
        let top = row([label(goal.words()).shrinking(), spacer()]).and(reward);
        column([top, note(goal.hint()).shrinking()])
            .and(bar)
            .gap(2.0)
            .filled(palette::PARCHMENT, 9.0)
            .padded(10.0, 6.0)
    };
    let to_go = progress.open(all, usize::MAX).len();
    let summary = match open.first().and_then(|&(first, _)| all[first..].iter().find(|it| it.star))
    {
        Some(_) => format!("{to_go} more for the next star"),
        None => format!("{} of {} met", progress.met.len(), all.len()),
    };
    let top = row([
        stars(progress.stars(all), all.iter().filter(|it| it.star).count().min(10), 28.0),
        note(summary),
    ])
    .gap(12.0);
    Some(frame("Goals", [top]).and(open.iter().map(card)).wide(600.0))
}
