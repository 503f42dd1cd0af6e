//! Telling of wishes, goals and days, in words, sounds and sparkles.

use bevy::prelude::*;

use super::summary::HouseMenu;
use crate::{
    art::{Icon, Mark},
    grid::Tile,
    modes::house::{self, HouseEvent, Want, Wish},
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
    let is_home = game.view().info().mode.info().is_home;
    for event in events.read().filter_map(SimEvent::of_mode).filter(|_| is_home) {
        // The first summary opens by itself, so that the player learns that there is one.
        if matches!(event, HouseEvent::DayEnded(day) if day.day == 1) && dialogs.top().is_none() {
            commands.trigger(HouseMenu);
        }
        let (icon, text) = news_of(game.view(), event);
        commands.trigger(Notice::new(icon, text).news_from(place_of(game.view(), event)));
    }
}

fn place_of(sim: SimView, event: &HouseEvent) -> Option<Tile> {
    let who = match *event {
        HouseEvent::WishMade(Wish { want: Want::Item(item), .. }) => return sim.item_tile(item),
        HouseEvent::WishMade(wish)
        | HouseEvent::WishGranted(wish)
        | HouseEvent::WishMissed(wish)
        | HouseEvent::WishUndone(wish) => wish.who,
        HouseEvent::MovedIn(who) => who,
        HouseEvent::GoalReached(_) | HouseEvent::DayEnded(_) => return None,
    };
    Some(sim.resident(who)?.tile)
}

fn news_of(sim: SimView, event: &HouseEvent) -> (Icon, String) {
    let name = |who| &sim.character(who).name;
    match *event {
        HouseEvent::WishMade(wish) => (Icon::HeartEmpty, wish.describe(sim)),
        HouseEvent::WishGranted(wish) => {
            let hearts = words::count(wish.hearts(), "heart");
            (Icon::Heart, format!("{} is delighted! You earn {hearts}", name(wish.who)))
        }
        HouseEvent::WishMissed(wish) => (
            Icon::HeartEmpty,
            format!("{} has stopped hoping for {}", name(wish.who), wish.wanted(sim)),
        ),
        HouseEvent::GoalReached(goal) => (
            Icon::Goal,
            format!("Goal reached! Reward: {}", goal.reward(house::purse(sim).is_some())),
        ),
        HouseEvent::DayEnded(day) if let Some(thanks) = house::thanks_for(sim, day) => {
            let hearts =
                if thanks == 0 { "no hearts".into() } else { words::count(thanks, "heart") };
            let happiness = day.happiness();
            (
                Icon::Heart,
                format!(
                    "Good morning! Day {} was {happiness}% happy, which earns {hearts}",
                    day.day
                ),
            )
        }
        HouseEvent::DayEnded(day) => {
            let (walking, wishes) = (day.walking_percent(), day.wishes_met);
            let summary = format!("{walking}% spent walking, wishes met: {wishes}");
            (Icon::Summary, format!("Day {} is over: {summary}. House has the summary", day.day))
        }
        HouseEvent::WishUndone(wish) => {
            let hearts = words::count(wish.hearts(), "heart");
            (
                Icon::HeartEmpty,
                format!("What {} wished for has gone again. You lose {hearts}", name(wish.who)),
            )
        }
        HouseEvent::MovedIn(who) => (Icon::Home, format!("{} has moved in", name(who))),
    }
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
            HouseEvent::WishMissed(_) | HouseEvent::WishUndone(_) => {
                commands.trigger(PlaySound(Cue::Stuck))
            }
            HouseEvent::DayEnded(_) => commands.trigger(PlaySound(Cue::NewDay)),
        }
    }
}
