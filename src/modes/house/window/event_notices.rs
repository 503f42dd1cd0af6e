//! Telling of wishes, goals and days, in words, sounds and sparkles.

use bevy::prelude::*;

use super::summary::HouseMenu;
use crate::{
    art::{Icon, Mark},
    modes::house::HouseEvent,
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
    for event in events.read().filter_map(SimEvent::of_mode) {
        // The first summary opens by itself, so that the player learns that there is one.
        if matches!(event, HouseEvent::DayEnded(day) if day.day == 1) && dialogs.top().is_none() {
            commands.trigger(HouseMenu);
        } else if let Some((icon, text)) = news_of(game.view(), event) {
            commands.trigger(Notice::new(icon, text));
        }
    }
}

fn news_of(sim: SimView, event: &HouseEvent) -> Option<(Icon, String)> {
    let name = |who| &sim.character(who).name;
    Some(match *event {
        HouseEvent::WishMade(wish) => (Icon::HeartEmpty, wish.describe(sim)),
        HouseEvent::WishGranted(wish) => {
            let hearts = words::count(wish.hearts(), "heart");
            (Icon::Heart, format!("{} is delighted! You earn {hearts}", name(wish.who)))
        }
        HouseEvent::WishMissed(wish) => {
            (Icon::HeartEmpty, format!("{} has stopped hoping, for now", name(wish.who)))
        }
        HouseEvent::GoalReached(goal) => {
            (Icon::Goal, format!("Goal reached! Reward: {}", goal.reward()))
        }
        HouseEvent::DayEnded(day) => {
            let (walking, wishes) = (day.walking_percent(), day.wishes_met);
            let summary = format!("{walking}% spent walking, wishes met: {wishes}");
            (Icon::Summary, format!("Day {} is over: {summary}. House has the summary", day.day))
        }
        HouseEvent::MovedIn(_) => return None,
    })
}

fn play_effects(mut events: MessageReader<SimEvent>, mut commands: Commands) {
    for event in events.read().filter_map(SimEvent::of_mode) {
        match *event {
            HouseEvent::WishMade(_) => commands.trigger(PlaySound(Cue::Wish)),
            HouseEvent::WishGranted(wish) => {
                commands.trigger(PlaySound(Cue::Heart));
                commands.trigger(Cheer(Mark::Heart, wish.who));
            }
            HouseEvent::GoalReached(_) => commands.trigger(PlaySound(Cue::Fanfare)),
            HouseEvent::MovedIn(who) => {
                commands.trigger(PlaySound(Cue::Doorbell));
                commands.trigger(Cheer(Mark::Sparkle, who));
            }
            HouseEvent::WishMissed(_) => commands.trigger(PlaySound(Cue::Stuck)),
            HouseEvent::DayEnded(_) => commands.trigger(PlaySound(Cue::NewDay)),
        }
    }
}
