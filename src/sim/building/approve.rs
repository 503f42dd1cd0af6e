//! What may be built where.

use bevy::ecs::prelude::*;

use super::apply::apply_edit;
use crate::{
    grid::Tile,
    limits,
    sim::{
        commands::{ANYONE, Build, Edit, Movable, Rules, Thing},
        world::{
            Character, Item, ItemId, ItemRef, Piece, Place, Reason, Roster, SimView, Surface,
            add_character, add_item, folded,
        },
    },
};

/// A build command that has passed its checks.
pub enum Change {
    Edits(Vec<Edit>),
    NewItem(Item, Tile),
    NewCharacter(Character, Tile),
}

impl Change {
    /// Returns the edits as they were made, for the undo history.
    pub fn carry_out(self, world: &mut World) -> Vec<Edit> {
        let mut edits = match self {
            Self::Edits(edits) => edits,
            Self::NewItem(item, tile) => {
                let id = add_item(world, item, Place::On(tile));
                vec![Edit::Add(Thing::Item(id, tile, None))]
            }
            Self::NewCharacter(character, tile) => {
                let id = add_character(world, character, tile);
                vec![Edit::Add(Thing::Character(id, tile, None))]
            }
        };
        for edit in &mut edits {
            apply_edit(world, edit);
        }
        edits
    }
}

impl SimView<'_> {
    pub fn approve_build(self, build: &Build) -> Result<Change, Reason> {
        let mut edits = match *build {
            Build::Place(piece) if piece.kind.doorway && self.is_wall(piece.at) => {
                self.check_furniture_limit(1)?;
                let mut edits = self.knock_down(piece.at.into())?;
                edits.push(Edit::place(piece));
                edits
            }
            Build::Place(piece) => {
                self.check_space_for(piece)?;
                self.check_nobody_under(piece, &[])?;
                self.check_furniture_limit(usize::from(!piece.is_bookcase()))?;
                vec![Edit::place(piece)]
            }
            Build::PlaceAll(ref pieces) => self.place_all(pieces)?,
            Build::Paper(kind, area) => self.paper(kind, area)?,
            Build::FloodPaper(kind, tile) => self.flood_paper(kind, tile)?,
            Build::Paint(colour, area) => self.paint(colour, area)?,
            Build::Window(tile) => self.set_window(tile, true)?,
            Build::BrickUp(tile) => self.set_window(tile, false)?,
            Build::Stairs(tile) => self.build_stairs(tile)?,
            Build::RemoveStairs(tile) => self.remove_stairs(tile)?,
            Build::Extend(side, tiles) => self.extend(side, tiles)?,
            Build::Arrange(arrangement) => self.arrange(arrangement)?,
            Build::Clear(area) => self.clear(area)?,
            Build::Walls(area) => self.raise_walls(area)?,
            Build::KnockDown(area) => self.knock_down(area)?,
            Build::Floor(kind, area) => self.lay_flooring(kind, area)?,
            Build::FloodFloor(kind, tile) => self.flood_flooring(kind, tile)?,
            Build::Maze(fill) => self.fill_with_maze(fill)?,
            Build::Remove(tile) => {
                let piece = || self.removable(tile).map(|piece| Thing::Piece(piece, Vec::new()));
                let other =
                    self.resource::<Rules>().removable.iter().find_map(|rule| rule(self, tile));
                vec![Edit::Remove(other.map_or_else(piece, Ok)?)]
            }
            Build::Wall(tile) => self.raise_wall(tile)?,
            Build::Mode(ref edit) => edit.0.approve(self)?,
            Build::Surface(surface, tile) => self.resurface(tile, surface)?,
            Build::AddItem(ref item, tile) => return self.approve_new_item(item, tile),
            Build::AddCharacter(ref character, tile) => {
                return self.approve_new_character(character, tile);
            }
            Build::RemoveItem(ref item) => {
                let (id, tile) = self.locate_item(item)?;
                vec![Edit::Remove(Thing::Item(id, tile, None))]
            }
            Build::MoveItem(ref item, to) => {
                let (id, from) = self.locate_item(item)?;
                self.check_item_may_lie(to)?;
                vec![Edit::Move { what: Movable::Item(id), from, to }]
            }
            Build::RemoveCharacter(ref who) => {
                let resident = self.find_resident(who)?;
                vec![Edit::Remove(Thing::Character(resident.id, resident.tile, None))]
            }
            Build::MoveCharacter(ref who, to) => {
                let resident = self.find_resident(who)?;
                self.check_walkable(to)?;
                vec![Edit::Move { what: Movable::Character(resident.id), from: resident.tile, to }]
            }
        };
        for rider in &self.resource::<Rules>().riders {
            edits.extend(rider(self, &edits)?);
        }
        Ok(Change::Edits(edits))
    }

    /// It goes under whoever and whatever is there, since it blocks nothing.
    fn resurface(self, tile: Tile, new: Surface) -> Result<Vec<Edit>, Reason> {
        self.check_floor(tile)?;
        if self.grid().flags(tile).stairs().is_some() {
            return Err(Reason::OnTheStairs);
        }
        let old = Surface::of(self.grid().flags(tile));
        if old == new {
            return Err(Reason::AlreadyLaid);
        }
        Ok(vec![Edit::Remove(Thing::Surface(old, tile)), Edit::Add(Thing::Surface(new, tile))])
    }

    fn removable(self, tile: Tile) -> Result<Piece, Reason> {
        self.top_piece(tile).ok_or(match self.check_walkable(tile) {
            Err(Reason::WallInTheWay) => Reason::WallStays,
            Err(Reason::OffTheMap) => Reason::OffTheMap,
            _ => Reason::NothingToRemove,
        })
    }

    fn locate_item(self, item: &ItemRef) -> Result<(ItemId, Tile), Reason> {
        let id = self.find_item(item)?;
        Ok((id, self.item_tile(id).ok_or_else(|| Reason::ItemAbsent(self.item_name(item).into()))?))
    }

    fn approve_new_item(self, item: &Item, tile: Tile) -> Result<Change, Reason> {
        self.check_item_may_lie(tile)?;
        let items = &self.resource::<Roster>().items;
        match items.present_named(&item.name) {
            Some(_) => Err(Reason::NameTaken(item.name.clone())),
            None if items.len() >= limits::ITEMS => Err(Reason::TooManyItems),
            None => Ok(Change::NewItem(item.clone(), tile)),
        }
    }

    fn approve_new_character(self, character: &Character, tile: Tile) -> Result<Change, Reason> {
        self.check_walkable(tile)?;
        let characters = &self.resource::<Roster>().characters;
        match characters.present_named(&character.name) {
            Some(_) => Err(Reason::NameTaken(character.name.clone())),
            None if folded(&character.name) == ANYONE => Err(Reason::NameReserved),
            None if characters.len() >= limits::CHARACTERS => Err(Reason::TooManyCharacters),
            None => Ok(Change::NewCharacter(character.clone(), tile)),
        }
    }
}
