//! The happenings that the player is told of in words.

use bevy::prelude::*;

use super::{Dialog, Dialogs, Notice};
use crate::{
    art::Icon,
    sim::{Reason, SimEvent, SimView},
    window::{Frame, action::Action, session::Game, words},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(Frame::Consider));
}

fn announce(
    game: Res<Game>,
    dialogs: Res<Dialogs>,
    mut events: MessageReader<SimEvent>,
    mut commands: Commands,
) {
    for event in events.read() {
        // The first summary opens by itself, so that the player learns that there is one.
        if matches!(event, SimEvent::DayEnded(day) if day.day == 1) && dialogs.top().is_none() {
            commands.trigger(Action::Show(Dialog::House));
        } else if let Some((icon, text)) = news_of(game.view(), event) {
            commands.trigger(Notice::new(icon, text));
        }
    }
}

fn news_of(sim: SimView, event: &SimEvent) -> Option<(Icon, String)> {
    let name = |who| &sim.character(who).name;
    Some(match *event {
        SimEvent::Failed { who, ref reason } => {
            (Icon::Warning, format!("{} gives up. {reason}", name(who)))
        }
        SimEvent::Stuck { who, reason: Reason::NoWayToTile(tile) } => {
            let goal = match sim.items_on(tile).first() {
                Some(&item) => format!("the {}", sim.item(item).name),
                None => "that place".into(),
            };
            (Icon::Warning, format!("{} is waiting. No way to {goal}", name(who)))
        }
        SimEvent::Stuck { who, ref reason } => {
            (Icon::Warning, format!("{} is waiting. {reason}", name(who)))
        }
        SimEvent::NeedUnreachable { who, need } => {
            (Icon::Warning, format!("{} cannot get to {}", name(who), need.remedy()))
        }
        SimEvent::WishMade(wish) => (Icon::HeartEmpty, sim.describe_wish(wish)),
        SimEvent::WishGranted(wish) => {
            let hearts = words::count(wish.hearts(), "heart");
            (Icon::Heart, format!("{} is delighted! You earn {hearts}", name(wish.who)))
        }
        SimEvent::WishMissed(wish) => {
            (Icon::HeartEmpty, format!("{} has stopped hoping, for now", name(wish.who)))
        }
        SimEvent::GoalReached(goal) => {
            (Icon::Goal, format!("Goal reached! Reward: {}", goal.reward()))
        }
        SimEvent::DayEnded(day) => {
            let (walking, wishes) = (day.walking_percent(), day.wishes_met);
            let summary = format!("{walking}% spent walking, wishes met: {wishes}");
            (Icon::Summary, format!("Day {} is over: {summary}. House has the summary", day.day))
        }
        _ => return None,
    })
}
