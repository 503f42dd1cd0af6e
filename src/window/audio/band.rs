//! What effects and music share: the instruments, and the speaker's clock.

use bevy::prelude::*;

use crate::{
    assets, formats::sounds::Instruments, platform::speaker::Speaker, window::sets::GameSystems,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Band(Instruments::read().expect(assets::CHECKED)))
        .init_resource::<AudioClock>()
        .add_systems(Update, read_clock.in_set(GameSystems::Prepare));
}

#[derive(Resource, Deref)]
pub struct Band(Instruments);

/// The speaker's time in this frame. While there is none, nothing is synthesised or played.
#[derive(Resource, Default)]
pub struct AudioClock(pub Option<f64>);

fn read_clock(mut speaker: If<ResMut<Speaker>>, mut clock: ResMut<AudioClock>) {
    clock.0 = speaker.now();
}
