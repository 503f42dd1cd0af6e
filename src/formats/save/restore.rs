//! From a stored game back to one in play.

use std::collections::HashSet;

use bevy::ecs::prelude::*;

use super::{
    audit::{self, require},
    audit_history,
    part::SavePart,
    stored::{
        SavedGame, StoredEdit, StoredInfo, StoredItem, StoredPlace, StoredRegister, StoredResident,
    },
};
use crate::{
    grid::{Flags, Grid, Tile},
    limits,
    registry::Registered,
    sim::{
        CharacterId, Clock, Edit, Hands, History, Item, ItemId, Level, LevelInfo, Life, Member,
        OrderLog, Orders, Person, Piece, Place, Plan, Register, Roster, Routing, Scented,
        SimBuilder, SimRng, SimView, Simulation, TileMap, check_name, put_piece, spawn_character,
        spawn_item,
    },
};

impl SavedGame {
    /// The error says what makes no sense. Whatever passes can be played without a panic.
    pub fn restore(self) -> Result<Simulation, String> {
        let Self { info, log, mut game } = self;
        let StoredInfo { name, mode, floorings, tip, medals, draft_of } = info;
        let mut level = Level::bare("", grid_of(&game.map, &game.upstairs)?);
        let finishes = game.finishes.into_iter().collect();
        level.info = LevelInfo { name, mode, floorings, finishes, tip, medals, draft_of };
        level.grid.adjacency = game.adjacency;
        let mut builder = SimBuilder::of(level);
        let world = &mut builder.world;

        for piece in game.furniture {
            restore_piece(world, piece.into())?;
        }
        let hands = restore_register(
            world,
            game.characters,
            |roster| &mut roster.characters,
            restore_resident,
        )?;
        restore_register(world, game.items, |roster| &mut roster.items, restore_item)?;
        hands.into_iter().try_for_each(|(entity, hands)| restore_hands(world, entity, hands))?;

        let mut map = world.resource_mut::<TileMap>();
        (map.revision, map.changed) = (game.revision, game.routing.changed.into());
        let goals = game.routing.scented.into_iter().map(Into::into).collect();
        world.insert_resource(Scented { revision: game.routing.scented_revision, goals });
        world.insert_resource(Routing { trusted_from: game.routing.trusted_from });
        world.insert_resource(Clock(game.ticks));
        world.insert_resource(Life {
            is_alive: game.is_alive,
            free_will: game.free_will,
            has_moods: game.has_moods,
            age: game.age,
        });
        world.insert_resource(SimRng(game.rng));
        world.insert_resource(History {
            done: strokes(game.done)?.into(),
            undone: strokes(game.undone)?,
        });
        world.insert_resource(OrderLog::try_from(log)?);
        audit::check_game(SimView::of(world))?;

        for part in SavePart::all() {
            game.modes.remove(part.mode.0).map(|stored| (part.load)(stored, world)).transpose()?;
        }
        require(game.modes.is_empty(), "it needs a mode that this game lacks")?;
        SavePart::all().try_for_each(|part| (part.check)(SimView::of(world)))?;
        audit_history::check_history(SimView::of(world))?;
        Ok(builder.into())
    }
}

fn strokes(stored: Vec<Vec<StoredEdit>>) -> Result<Vec<Vec<Edit>>, String> {
    stored.into_iter().map(|edits| edits.into_iter().map(Edit::try_from).collect()).collect()
}

fn restore_piece(world: &mut World, piece: Piece) -> Result<(), String> {
    let sim = SimView::of(world);
    sim.grid().check_contains(piece.at)?;
    sim.check_space_for(piece)
        .map_err(|reason| format!("the {} cannot be at {}. {reason}", piece.kind.name, piece.at))?;
    put_piece(world, piece);
    Ok(())
}

/// Gives whatever `spawn` gave for each one who is present.
fn restore_register<M: Member, Present, Absent: Into<M>, T>(
    world: &mut World,
    stored: StoredRegister<Present, Absent>,
    register_in: fn(&mut Roster) -> &mut Register<M>,
    spawn: fn(&mut World, M::Id, Present) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let mut seen = HashSet::new();
    let mut ids = stored.present.iter().map(|row| row.0).chain(stored.gone.iter().map(|row| row.0));
    let are_sound = ids.all(|id| id < stored.next_id && seen.insert(id));
    require(are_sound && stored.next_id <= u32::MAX / 2, "an id is repeated or out of range")?;

    let present = stored.present.into_iter().map(|(id, it)| spawn(world, M::id(id), it));
    let spawned = present.collect::<Result<_, _>>()?;
    let register = register_in(world.resource_mut::<Roster>().into_inner());
    register.next_number = stored.next_id;
    for (id, member, is_used_up) in stored.gone {
        let member: M = member.into();
        check_new_name(register, member.name())?;
        register.remove(M::id(id), member, is_used_up);
    }
    for (id, member) in stored.replaced {
        let member: M = member.into();
        check_name(member.name())?;
        register.replaced.push_back((M::id(id), member));
    }
    register.set_first_bearers(
        &stored.namesakes.into_iter().map(|(id, first)| (M::id(id), M::id(first))).collect(),
    );
    Ok(spawned)
}

fn check_new_name<M: Member>(register: &Register<M>, name: &str) -> Result<(), String> {
    check_name(name)?;
    require(register.named(name).is_none(), &format!("the name {name:?} is repeated"))
}

/// Their hands are filled by the items, and then checked against these.
fn restore_resident(
    world: &mut World,
    id: CharacterId,
    stored: StoredResident,
) -> Result<(Entity, Hands), String> {
    let person = Person::from(stored.person);
    check_new_name(&world.resource::<Roster>().characters, &person.character.name)?;
    let entity = spawn_character(world, id, person, stored.at);
    world.entity_mut(entity).insert((Orders::from(stored.orders), Plan::from(stored.plan)));
    Ok((
        entity,
        Hands { items: stored.holding.into_iter().map(ItemId).collect(), busy: stored.busy },
    ))
}

fn restore_item(
    world: &mut World,
    id: ItemId,
    (item, place): (StoredItem, StoredPlace),
) -> Result<(), String> {
    let item = Item::from(item);
    check_new_name(&world.resource::<Roster>().items, &item.name)?;
    let place = match place {
        StoredPlace::On(tile) => Place::On(tile),
        StoredPlace::HeldBy(holder) => {
            Place::HeldBy(SimView::of(world).resident(CharacterId(holder)).ok_or(MISPLACED)?.id)
        }
    };
    spawn_item(world, id, item, place);
    Ok(())
}

const MISPLACED: &str = "an item is not in exactly one place";

fn restore_hands(world: &mut World, entity: Entity, stored: Hands) -> Result<(), String> {
    let mut hands = world.get_mut::<Hands>(entity).ok_or(MISPLACED)?;
    let mut listed = stored.items.clone();
    listed.sort();
    hands.items.sort();
    require(std::mem::replace(&mut *hands, stored).items == listed, MISPLACED)
}

fn grid_of(map: &Vec<String>, upstairs: &[Vec<String>]) -> Result<Grid, String> {
    limits::floors(1 + upstairs.len())?;
    let floors = [map].into_iter().chain(upstairs).map(|rows| floor_of(rows));
    Grid::stacked(&floors.collect::<Result<Vec<_>, _>>()?).map_err(|stairs| stairs.to_string())
}

fn floor_of(rows: &[String]) -> Result<Grid, String> {
    let width = rows.first().map_or(0, String::len);
    let mut grid = Grid::new(limits::map_size(width, rows.len())?);
    for (y, row) in (0..).zip(rows) {
        require(row.len() == width, "the map is ragged")?;
        for (x, symbol) in (0..).zip(row.chars()) {
            let flags = Flags::from_symbol(symbol).ok_or("the map has an unknown tile")?;
            grid.set(Tile::new(x, y), flags);
        }
    }
    Ok(grid)
}
