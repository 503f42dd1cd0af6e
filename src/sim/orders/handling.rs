//! Picking up, putting down and handing over.

use bevy::ecs::prelude::*;

use super::outcomes::OrderOutcomes;
use crate::{
    grid::Tile,
    sim::world::{
        Active, CharacterId, Hands, Intent, ItemMover, Orders, Place, Position, Roster, SimEvent,
        Walker, in_turn,
    },
};

pub const HANDLING_TICKS: u32 = 18;

/// The item changes place on the first tick, so there is no moment at which it is in neither.
pub fn handle_items(
    (roster, active): (Res<Roster>, Res<Active>),
    intents: Query<(&CharacterId, &Intent)>,
    mut characters: Query<(&Position, &mut Orders, &mut Walker)>,
    positions: Query<&Position>,
    mut mover: ItemMover,
    mut outcomes: OrderOutcomes,
) -> Result {
    let handlers = intents.iter_many(&active.entities).filter_map(|(&who, intent)| match intent {
        Intent::Handle(handling) => Some((who, handling)),
        _ => None,
    });
    for (who, handling) in in_turn(handlers) {
        let entity = roster.character(who);
        let (here, mut orders, mut walker) = characters.get_mut(entity)?;
        // Someone earlier in this tick may have been quicker. The next review will say so.
        let no_room = match handling.to {
            Place::HeldBy(holder) => mover.hands.get(roster.character(holder))?.are_full(),
            _ => false,
        };
        if no_room || mover.place(handling.item) != handling.from {
            continue;
        }

        mover.shift(handling.item, handling.to)?;
        mover.hands.get_mut(entity)?.busy = HANDLING_TICKS;
        let there = match (handling.from, handling.to) {
            (Place::On(tile), _) | (_, Place::On(tile)) => tile,
            (_, Place::HeldBy(receiver)) => positions.get(roster.character(receiver))?.0,
            (_, Place::Gone) => here.0,
        };
        walker.facing = here.0.direction_to(there).unwrap_or_default();
        orders.wait = None;
        outcomes.events.write(SimEvent::Handled {
            item: handling.item,
            from: handling.from,
            to: handling.to,
        });
        if handling.ends_order {
            outcomes.end(who, &mut orders, Ok(()));
        }
    }
    for mut hands in mover.hands.iter_mut().filter(|hands| hands.busy > 0) {
        hands.busy -= 1;
    }
    Ok(())
}

/// Ends an order that an exclusive system has carried out in this tick, on one of these tiles.
pub fn finish_handling(
    In((who, there)): In<(CharacterId, Vec<Tile>)>,
    roster: Res<Roster>,
    mut handlers: Query<(&Position, &mut Hands, &mut Walker, &mut Orders)>,
    mut outcomes: OrderOutcomes,
) -> Result {
    let (here, mut hands, mut walker, mut orders) = handlers.get_mut(roster.character(who))?;
    // This tick is the first of the handling.
    hands.busy = HANDLING_TICKS - 1;
    walker.face(here.0, there);
    outcomes.end(who, &mut orders, Ok(()));
    Ok(())
}
