//! The simulation's one source of chance.

use bevy::ecs::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::view::SimView;

const SEED: u64 = 1;

#[derive(Resource)]
pub struct SimRng(pub Xoshiro256PlusPlus);

impl Default for SimRng {
    fn default() -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(SEED))
    }
}

/// Lends the generator to a decision that only reads the world.
pub fn with_rng<T>(
    world: &mut World,
    decide: impl FnOnce(SimView, &mut Xoshiro256PlusPlus) -> T,
) -> T {
    let mut rng = world.resource::<SimRng>().0.clone();
    let decision = decide(SimView::of(world), &mut rng);
    world.resource_mut::<SimRng>().0 = rng;
    decision
}
