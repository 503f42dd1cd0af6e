//! The happenings that the player is told of in words.

use bevy::prelude::*;

use super::{Dialog, Dialogs, Notice};
use crate::{
    art::Icon,
    game::{Frame, action::Action, session::Game, words},
    sim::{Happening, Reason, State},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(Frame::Consider));
}

fn announce(
    game: Res<Game>,
    dialogs: Res<Dialogs>,
    mut happenings: MessageReader<Happening>,
    mut commands: Commands,
) {
    for happening in happenings.read() {
        // The first summary opens by itself, so that the player learns that there is one.
        if matches!(happening, Happening::DayEnded(day) if day.day == 1) && dialogs.top().is_none()
        {
            commands.trigger(Action::Show(Dialog::House));
        } else if let Some((icon, text)) = news_of(game.state(), happening) {
            commands.trigger(Notice::new(icon, text));
        }
    }
}

fn news_of(state: State, happening: &Happening) -> Option<(Icon, String)> {
    let name = |who| &state.character(who).name;
    Some(match *happening {
        Happening::Failed { who, ref reason } => {
            (Icon::Warning, format!("{} gives up. {reason}", name(who)))
        }
        Happening::Stuck { who, reason: Reason::NoWayToTile(tile) } => {
            let goal = match state.items_on(tile).first() {
                Some(&item) => format!("the {}", state.item(item).name),
                None => "that place".into(),
            };
            (Icon::Warning, format!("{} is waiting. No way to {goal}", name(who)))
        }
        Happening::Stuck { who, ref reason } => {
            (Icon::Warning, format!("{} is waiting. {reason}", name(who)))
        }
        Happening::NeedUnreachable { who, need } => {
            (Icon::Warning, format!("{} cannot get to {}", name(who), need.remedy()))
        }
        Happening::WishMade(wish) => (Icon::HeartEmpty, state.describe_wish(wish)),
        Happening::WishGranted(wish) => {
            let hearts = words::count(wish.hearts(), "heart");
            (Icon::Heart, format!("{} is delighted! You earn {hearts}", name(wish.who)))
        }
        Happening::WishMissed(wish) => {
            (Icon::HeartEmpty, format!("{} has stopped hoping, for now", name(wish.who)))
        }
        Happening::GoalReached(goal) => {
            (Icon::Goal, format!("Goal reached! Reward: {}", goal.reward()))
        }
        Happening::DayEnded(day) => {
            let (walking, wishes) = (day.walking_percent(), day.wishes_met);
            let summary = format!("{walking}% spent walking, wishes met: {wishes}");
            (Icon::Summary, format!("Day {} is over: {summary}. House has the summary", day.day))
        }
        _ => return None,
    })
}
