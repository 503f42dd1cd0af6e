//! How a mode adds to something shared, such as a menu, without being known to it.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use crate::window::sets::GameSystems;

/// What has been added in this frame, lowest rank first.
#[derive(Resource)]
pub struct Contributions<T: Send + Sync + 'static>(Vec<(u8, T)>);

impl<T: Send + Sync> Contributions<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|(_, item)| item)
    }
}

pub trait InitContributions {
    fn init_contributions<T: Send + Sync + 'static>(&mut self) -> &mut Self;
}

impl InitContributions for App {
    fn init_contributions<T: Send + Sync + 'static>(&mut self) -> &mut Self {
        let clear = |mut all: ResMut<Contributions<T>>| all.0.clear();
        self.insert_resource(Contributions::<T>(Vec::new()))
            .add_systems(Update, clear.in_set(GameSystems::Prepare))
    }
}

/// The system that adds whatever `source` returns, in each frame that it runs.
pub fn contribute<T: Send + Sync + 'static, Items: IntoIterator<Item = T> + 'static, M>(
    rank: u8,
    source: impl IntoSystem<(), Items, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    let add = move |In(items): In<Items>, mut all: ResMut<Contributions<T>>| {
        let place = all.0.partition_point(|&(other, _)| other <= rank);
        all.0.splice(place..place, items.into_iter().map(|item| (rank, item)));
    };
    source.pipe(add).in_set(GameSystems::Contribute)
}
