//! The campaign's levels, and setting out on one of them.

use bevy::prelude::*;

use crate::{
    catalogue::Look,
    formats::level,
    modes::rescue::campaign::{Campaign, Episode},
    sim::Level,
    window::{
        input::ExtraBrushes,
        notice::Notice,
        progress::{PlayerProgress, ProgressWriter},
        saving::{Destination, go_to},
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Episodes>()
        .add_observer(start_rescue)
        .add_observer(choose_hero)
        .add_systems(
            Update,
            offer_the_rescued
                .run_if(resource_changed::<PlayerProgress>)
                .in_set(GameSystems::Prepare),
        );
}

/// Each episode with its level, in the order of play.
#[derive(Resource, Deref)]
pub struct Episodes(Vec<(&'static Episode, Level)>);

impl Default for Episodes {
    fn default() -> Self {
        let with_level = |episode: &'static Episode| {
            Some((episode, level::read(&level::shipped(&episode.level)).ok()?))
        };
        Self(Campaign::get().episodes().filter_map(with_level).collect())
    }
}

/// By its place in the campaign, counted from 0.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartRescue(pub usize);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ChooseHero(pub Look);

pub fn hero_look(progress: &PlayerProgress) -> Look {
    progress.hero.unwrap_or(Campaign::get().heroes[0])
}

fn start_rescue(
    start: On<StartRescue>,
    episodes: Res<Episodes>,
    progress: Res<PlayerProgress>,
    mut commands: Commands,
) {
    let (episode, mut level) = episodes[start.0].clone();
    if !progress.is_level_open(&episode.level) {
        return commands.trigger(Notice::trouble("Win the level before it first"));
    }
    level.characters[0].0.look = hero_look(&progress);
    go_to(&mut commands, Destination::level(level));
}

fn choose_hero(choice: On<ChooseHero>, mut writer: ProgressWriter) {
    writer.record(|progress| progress.hero = Some(choice.0));
}

/// Whoever has been rescued can be placed with the Build tool.
fn offer_the_rescued(progress: Res<PlayerProgress>, mut extra: ResMut<ExtraBrushes>) {
    extra.people = progress.rescued();
}
