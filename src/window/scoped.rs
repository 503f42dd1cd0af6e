//! Resources that last as long as a state, as `DespawnOnExit` has entities do.

use bevy::prelude::*;

pub trait ScopedResources {
    /// The resource exists only in this state.
    fn init_scoped<R: Resource + Default>(&mut self, state: impl States) -> &mut Self;

    /// For a resource that a system inserts.
    fn remove_on_exit<R: Resource>(&mut self, state: impl States) -> &mut Self;

    /// The resource always exists, and starts afresh whenever this state is left.
    fn reset_on_exit<R: Resource + Default>(&mut self, state: impl States) -> &mut Self;
}

impl ScopedResources for App {
    fn init_scoped<R: Resource + Default>(&mut self, state: impl States) -> &mut Self {
        self.add_systems(OnEnter(state.clone()), insert_default::<R>).remove_on_exit::<R>(state)
    }

    fn remove_on_exit<R: Resource>(&mut self, state: impl States) -> &mut Self {
        self.add_systems(OnExit(state), |mut commands: Commands| commands.remove_resource::<R>())
    }

    fn reset_on_exit<R: Resource + Default>(&mut self, state: impl States) -> &mut Self {
        self.init_resource::<R>().add_systems(OnExit(state), insert_default::<R>)
    }
}

fn insert_default<R: Resource + Default>(mut commands: Commands) {
    commands.insert_resource(R::default());
}
