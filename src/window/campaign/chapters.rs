//! The campaign's levels, and setting out on one of them or on its date.

use bevy::prelude::*;

use crate::{
    formats::{date_room, level},
    modes::{
        date::Date,
        rescue::campaign::{Campaign, Episode},
    },
    sim::Level,
    window::{
        action::Action,
        chronicle::Chronicle,
        keeping::{Destination, go_to},
        ui::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Chapters>().add_observer(take_up);
}

/// Each episode with its level, in the order of play.
#[derive(Resource, Deref)]
pub struct Chapters(Vec<(&'static Episode, Level)>);

impl Default for Chapters {
    fn default() -> Self {
        let with_level = |episode: &'static Episode| {
            Some((episode, level::read(&level::shipped(&episode.level)).ok()?))
        };
        Self(Campaign::get().episodes().filter_map(with_level).collect())
    }
}

fn take_up(
    action: On<Action>,
    chapters: Res<Chapters>,
    chronicle: Res<Chronicle>,
    mut commands: Commands,
) {
    let hero = chronicle.hero();
    let level = match *action {
        Action::StartRescue(number) => {
            let (episode, mut level) = chapters[number].clone();
            level.characters[0].0.look = hero;
            chronicle
                .is_level_open(&episode.level)
                .then_some(level)
                .ok_or("Win the level before it first".into())
        }
        Action::StartDate(number) => {
            let episode = chapters[number].0;
            let date = Date::find(&episode.date).filter(|date| chronicle.is_date_open(&date.id));
            let date = date.ok_or(format!("Rescue {} first", episode.princess.name));
            date.and_then(|date| date_room::read(date, hero).map_err(|error| error.to_string()))
        }
        _ => return,
    };
    match level {
        Ok(level) => go_to(&mut commands, Destination::level(level)),
        Err(refusal) => commands.trigger(Notice::trouble(refusal)),
    }
}
