//! The campaign's levels, and setting out on one of them.

use bevy::prelude::*;

use crate::{
    catalogue::Look,
    modes::rescue::{CampaignLevel, RescueRecord},
    window::{
        input::ExtraBrushes,
        notice::Notice,
        progress::{PlayerProgress, ProgressWriter},
        saving::{Destination, go_to},
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(start_rescue).add_observer(choose_hero).add_systems(
        Update,
        offer_the_rescued.run_if(resource_changed::<PlayerProgress>).in_set(GameSystems::Prepare),
    );
}

/// By its place in the campaign, counted from 0.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartRescue(pub usize);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ChooseHero(pub Look);

pub fn hero_look(progress: &PlayerProgress) -> Look {
    progress.get::<RescueRecord>().hero()
}

fn start_rescue(start: On<StartRescue>, progress: Res<PlayerProgress>, mut commands: Commands) {
    let CampaignLevel { episode, level } = &CampaignLevel::all()[start.0];
    let mut level = level.clone();
    if !progress.get::<RescueRecord>().is_level_open(&episode.level) {
        return commands.trigger(Notice::trouble("Win the level before it first"));
    }
    level.characters[0].0.look = hero_look(&progress);
    go_to(&mut commands, Destination::level(level));
}

fn choose_hero(choice: On<ChooseHero>, mut writer: ProgressWriter) {
    writer.record(|record: &mut RescueRecord| record.choose_hero(choice.0));
}

/// Whoever has been rescued can be placed with the Build tool.
fn offer_the_rescued(progress: Res<PlayerProgress>, mut extra: ResMut<ExtraBrushes>) {
    extra.people = progress.get::<RescueRecord>().rescued();
}
