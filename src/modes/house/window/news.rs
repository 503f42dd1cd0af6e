//! Telling of wishes, goals and days, in words, sounds and sparkles.

use bevy::prelude::*;

use super::summary::HouseMenu;
use crate::{
    art::{Icon, Mark},
    sim::{SimEvent, SimView},
    window::{
        audio::{Cue, PlaySound},
        dialogs::Dialogs,
        game::Game,
        notice::Notice,
        sets::GameSystems,
        view::Cheer,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (announce, play_effects).in_set(GameSystems::Prepare));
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
            commands.trigger(HouseMenu);
        } else if let Some((icon, text)) = news_of(game.view(), event) {
            commands.trigger(Notice::new(icon, text));
        }
    }
}

fn news_of(sim: SimView, event: &SimEvent) -> Option<(Icon, String)> {
    let name = |who| &sim.character(who).name;
    Some(match *event {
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

fn play_effects(mut events: MessageReader<SimEvent>, mut commands: Commands) {
    for event in events.read() {
        match *event {
            SimEvent::WishMade(_) => commands.trigger(PlaySound(Cue::Wish)),
            SimEvent::WishGranted(wish) => {
                commands.trigger(PlaySound(Cue::Heart));
                commands.trigger(Cheer(Mark::Heart, wish.who));
            }
            SimEvent::GoalReached(_) => commands.trigger(PlaySound(Cue::Fanfare)),
            SimEvent::MovedIn(who) => commands.trigger(Cheer(Mark::Sparkle, who)),
            _ => {}
        }
    }
}
