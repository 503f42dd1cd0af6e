//! Edits, and taking them back a stroke at a time.

use std::collections::VecDeque;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    CharacterId, Happening, ItemId, Marker, Piece, Place, Reason, State, Surface,
    character::Position,
    item::shift_item,
    orders,
    planning::Plan,
    roster::Roster,
    tile_map::{TileMap, lift_piece, put_piece},
    villain_terms::Markings,
    walking::Walker,
};
use crate::grid::{Flags, Tile};

const STROKES_KEPT: usize = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Thing {
    /// With the items that were on it when it was last lifted, in order of id.
    Piece(Piece, Vec<ItemId>),
    Item(ItemId, Tile),
    Character(CharacterId, Tile),
    Surface(Surface, Tile),
    Wall(Tile),
    Marker(Marker, Tile),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Edit {
    Add(Thing),
    Remove(Thing),
}

impl Edit {
    pub fn apply(&mut self, world: &mut World) {
        let happening = match self {
            Self::Add(Thing::Piece(piece, _)) => {
                put_piece(world, *piece);
                Happening::Placed(*piece)
            }
            Self::Remove(Thing::Piece(piece, resting)) => {
                let state = State::of(world);
                *resting = piece.tiles().flat_map(|tile| state.items_on(tile)).copied().collect();
                resting.sort();
                lift_piece(world, *piece);
                Happening::Lifted(*piece)
            }
            Self::Add(Thing::Item(item, tile)) => {
                shift_item(world, *item, Place::On(*tile));
                Happening::Swapped(*tile)
            }
            Self::Remove(Thing::Item(item, tile)) => {
                let last_seen = State::of(world).item_tile(*item).unwrap_or(*tile);
                shift_item(world, *item, Place::Gone);
                Happening::Swapped(last_seen)
            }
            Self::Add(Thing::Surface(surface, tile)) => lay(world, *surface, *tile),
            Self::Remove(Thing::Surface(_, tile)) => lay(world, Surface::Plain, *tile),
            Self::Add(Thing::Wall(tile)) => set_wall(world, *tile, true),
            Self::Remove(Thing::Wall(tile)) => set_wall(world, *tile, false),
            Self::Add(Thing::Marker(marker, tile)) => {
                world.resource_mut::<Markings>().markers.insert(*tile, *marker);
                Happening::Swapped(*tile)
            }
            Self::Remove(Thing::Marker(_, tile)) => {
                world.resource_mut::<Markings>().markers.remove(tile);
                Happening::Swapped(*tile)
            }
            Self::Add(Thing::Character(who, tile)) => {
                let entity = world.resource::<Roster>().character(*who);
                world.entity_mut(entity).insert(Position(*tile));
                Happening::Swapped(*tile)
            }
            Self::Remove(Thing::Character(who, tile)) => {
                Happening::Swapped(send_away(world, *who).unwrap_or(*tile))
            }
        };
        world.resource_mut::<TileMap>().revision += 1;
        world.write_message(happening);
    }

    fn reversed(self) -> Self {
        match self {
            Self::Add(thing) => Self::Remove(thing),
            Self::Remove(thing) => Self::Add(thing),
        }
    }
}

fn lay(world: &mut World, surface: Surface, tile: Tile) -> Happening {
    let grid = &mut world.resource_mut::<TileMap>().grid;
    grid.set(tile, surface.laid_on(grid.flags(tile)));
    Happening::Swapped(tile)
}

fn set_wall(world: &mut World, tile: Tile, stands: bool) -> Happening {
    let grid = &mut world.resource_mut::<TileMap>().grid;
    let mut flags = grid.flags(tile);
    flags.set(Flags::WALL, stands);
    grid.set(tile, flags);
    Happening::Swapped(tile)
}

/// They leave what they carried where they stood, which is the tile returned.
fn send_away(world: &mut World, who: CharacterId) -> Option<Tile> {
    let resident = State::of(world).resident(who)?;
    let (tile, carried) = (resident.tile, resident.carrying().to_vec());
    let standing = Walker { step: None, ..*resident.walker() };
    for item in carried {
        shift_item(world, item, Place::On(tile));
    }
    orders::cancel(world, who, None);
    let entity = world.resource::<Roster>().character(who);
    world.entity_mut(entity).remove::<Position>().insert((standing, Plan::default()));
    Some(tile)
}

/// Both lists hold strokes as they were last applied, so undo and redo both reverse one.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct History {
    done: VecDeque<Vec<Edit>>,
    undone: Vec<Vec<Edit>>,
}

impl History {
    pub fn record(&mut self, edits: Vec<Edit>, joined: bool) {
        // After an undo, the stroke to join is no longer the last one.
        match self.done.back_mut().filter(|_| joined && self.undone.is_empty()) {
            Some(stroke) => stroke.extend(edits),
            None => self.done.push_back(edits),
        }
        self.undone.clear();
        if self.done.len() > STROKES_KEPT {
            self.done.pop_front();
        }
    }

    pub fn edits(&self) -> impl Iterator<Item = &Edit> {
        self.done.iter().chain(&self.undone).flatten()
    }

    /// What undoing everything would apply, and what redoing everything would.
    pub fn reversals(&self) -> [impl Iterator<Item = Edit>; 2] {
        let lists = [Vec::from_iter(&self.done), Vec::from_iter(&self.undone)];
        lists.map(|strokes| strokes.into_iter().flatten().rev().cloned().map(Edit::reversed))
    }

    /// The edits that have not been undone, oldest first.
    pub fn edits_in_force(&self) -> impl Iterator<Item = &Edit> {
        self.done.iter().flatten()
    }

    pub fn next_undo(&self) -> Option<&[Edit]> {
        self.done.back().map(Vec::as_slice)
    }

    pub fn next_redo(&self) -> Option<&[Edit]> {
        self.undone.last().map(Vec::as_slice)
    }
}

impl State<'_> {
    /// Strokes come off in the order that they went on, so the furniture is as it was then.
    /// Only someone or something that has moved since can be in the way.
    pub(super) fn check_reversal(self, stroke: &[Edit]) -> Result<(), Reason> {
        stroke.iter().try_for_each(|edit| match edit {
            Edit::Remove(Thing::Piece(piece, resting)) => self.check_nobody_under(*piece, resting),
            _ => Ok(()),
        })
    }

    pub fn can_undo(self) -> bool {
        self.resource::<History>().next_undo().is_some()
    }

    pub fn can_redo(self) -> bool {
        self.resource::<History>().next_redo().is_some()
    }
}

pub fn undo(world: &mut World) {
    if let Some(stroke) = world.resource_mut::<History>().done.pop_back() {
        let stroke = reverse(world, stroke);
        world.resource_mut::<History>().undone.push(stroke);
    }
}

pub fn redo(world: &mut World) {
    if let Some(stroke) = world.resource_mut::<History>().undone.pop() {
        let stroke = reverse(world, stroke);
        world.resource_mut::<History>().done.push_back(stroke);
    }
}

fn reverse(world: &mut World, stroke: Vec<Edit>) -> Vec<Edit> {
    let mut reversed: Vec<Edit> = stroke.into_iter().rev().map(Edit::reversed).collect();
    for edit in &mut reversed {
        edit.apply(world);
    }
    reversed
}
