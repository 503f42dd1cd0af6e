//! How a mode plugs into the simulation.

use bevy::ecs::{prelude::*, system::ScheduleSystem};

use super::{
    building::History,
    commands::{OrderLog, Rules},
    crowd::Scented,
    level::Level,
    life::{Claims, KindScents},
    rooms::Rooms,
    routing::{RouteRequests, Routing},
    tick::{TickSet, tick_schedule},
    world::{
        Active, Clock, Life, Occupancy, Piles, Place, Roster, SimEvent, SimRng, SimView, TileMap,
        add_character, add_item, put_piece,
    },
};
use crate::registry::Registered;

/// Runs for every new simulation, whatever its mode, before anything stands in the room.
pub struct SimPlugin(pub fn(&mut SimBuilder));

/// What an `App` is to a Bevy plugin.
pub struct SimBuilder {
    pub world: World,
    pub(super) tick: Schedule,
}

impl SimBuilder {
    pub fn of(level: Level) -> Self {
        let mut world = World::new();
        world.insert_resource(level.info);
        world.insert_resource(level.parts);
        world.insert_resource(TileMap::new(level.grid));
        world.insert_resource(Life {
            is_alive: level.free_will,
            free_will: level.free_will,
            has_moods: level.has_moods,
            age: 0,
        });
        world.init_resource::<Active>();
        world.init_resource::<Claims>();
        world.init_resource::<Clock>();
        world.init_resource::<KindScents>();
        world.init_resource::<History>();
        world.init_resource::<Messages<SimEvent>>();
        world.init_resource::<Occupancy>();
        world.init_resource::<OrderLog>();
        world.init_resource::<Piles>();
        world.init_resource::<Rooms>();
        world.init_resource::<Roster>();
        world.init_resource::<RouteRequests>();
        world.init_resource::<Routing>();
        world.init_resource::<Rules>();
        world.init_resource::<Scented>();
        world.init_resource::<SimRng>();

        let mut builder = Self { world, tick: tick_schedule() };
        SimPlugin::all().for_each(|plugin| plugin.0(&mut builder));

        let world = &mut builder.world;
        for piece in level.furniture {
            put_piece(world, piece);
        }
        world.resource_mut::<TileMap>().changed.clear();
        for (character, tile) in level.characters {
            add_character(world, character, tile);
        }
        for (item, tile) in level.items {
            add_item(world, item, Place::On(tile));
        }
        builder
    }

    pub fn view(&self) -> SimView<'_> {
        SimView::of(&self.world)
    }

    pub fn rules(&mut self) -> &mut Rules {
        self.world.resource_mut::<Rules>().into_inner()
    }

    pub fn add_systems<M>(
        &mut self,
        set: TickSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) {
        self.tick.add_systems(systems.in_set(set));
    }
}
