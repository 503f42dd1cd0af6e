//! Unlocking doors, pushing bookcases on wheels, and freeing captives.

use std::collections::BTreeSet;

use bevy::ecs::prelude::*;

use super::{
    handling::finish_handling,
    situation::Situation,
    verdict::{Interaction, Verdict},
};
use crate::{
    catalogue::FurnitureKind,
    grid::Tile,
    sim::{
        building::{History, apply_edit},
        commands::{Edit, Thing},
        world::{Active, Captive, Freed, Intent, Piece, Roster, SimEvent, SimView, despawn_item},
    },
};

pub fn perform_interactions(world: &mut World, intents: &mut QueryState<&Intent>) -> Result {
    let performers =
        intents.iter_many(world, &world.resource::<Active>().entities).filter_map(|intent| {
            match *intent {
                Intent::Perform(who) => Some(who),
                _ => None,
            }
        });
    for who in performers.collect::<BTreeSet<_>>() {
        // Asked afresh, since someone earlier in this tick may have changed the room.
        let verdict = SimView::of(world).resident(who).and_then(|resident| {
            Some(Situation::new(resident.sim, resident).verdict(resident.orders().current()?))
        });
        if let Some(Verdict::Perform(interaction)) = verdict {
            let there = Vec::from_iter(interaction.carry_out(world));
            world.run_system_cached_with::<_, (), _, _>(finish_handling, (who, there))?;
        }
    }
    Ok(())
}

impl Interaction {
    /// Gives the tile on which it was done.
    fn carry_out(self, world: &mut World) -> Option<Tile> {
        let (there, event) = match self {
            Self::Unlock { door, key } => {
                despawn_item(world, key, true);
                let doorway = Piece::new(FurnitureKind::open_door(), door.at, door.facing);
                let has_room = SimView::of(world).check_space_for(doorway).is_ok();
                replace(world, door, has_room.then_some(doorway));
                (Some(door.at), SimEvent::Unlocked(door))
            }
            Self::Push { piece, to } => {
                replace(world, piece, Some(Piece { at: to, ..piece }));
                (Some(piece.at), SimEvent::Rolled { piece, to })
            }
            Self::Free(who) => {
                let entity = world.resource::<Roster>().character(who);
                world.entity_mut(entity).remove::<Captive>().insert(Freed);
                (SimView::of(world).resident(who).map(|freed| freed.tile), SimEvent::Freed(who))
            }
        };
        world.write_message(event);
        there
    }
}

/// Undo counts on furniture being where the builder left it, so the history ends here.
fn replace(world: &mut World, old: Piece, new: Option<Piece>) {
    let thing = |piece| Thing::Piece(piece, Vec::new());
    apply_edit(world, &mut Edit::Remove(thing(old)));
    if let Some(new) = new {
        apply_edit(world, &mut Edit::Add(thing(new)));
    }
    world.insert_resource(History::default());
}
