//! What may be built where.

use bevy::ecs::prelude::*;

use super::{
    ANYONE, Build, Character, Item, ItemId, Piece, Place, Reason, SimView, Surface,
    edit::{Edit, Thing},
    folded,
    roster::{Roster, enrol_character, enrol_item},
    tile_map::Layer,
};
use crate::{
    grid::{Flags, Tile},
    limits,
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
                vec![Edit::Add(Thing::Item(enrol_item(world, item, Place::Gone), tile))]
            }
            Self::NewCharacter(character, tile) => {
                vec![Edit::Add(Thing::Character(enrol_character(world, character, None), tile))]
            }
        };
        for edit in &mut edits {
            edit.apply(world);
        }
        edits
    }
}

impl SimView<'_> {
    pub(super) fn approve_build(self, build: &Build) -> Result<Change, Reason> {
        let edits = match *build {
            Build::Place(piece) => {
                self.check_space_for(piece)?;
                self.check_nobody_under(piece, &[])?;
                if !piece.is_bookcase() && self.furniture().len() >= limits::FURNITURE {
                    return Err(Reason::TooMuchFurniture);
                }
                vec![Edit::Add(Thing::Piece(piece, Vec::new()))]
            }
            Build::Remove(tile) => {
                let piece = || self.removable(tile).map(|piece| Thing::Piece(piece, Vec::new()));
                vec![Edit::Remove(self.erasable(tile).map_or_else(piece, Ok)?)]
            }
            Build::Wall(tile) => self.raise_wall(tile)?,
            Build::Mark(marker, tile) => self.mark(marker, tile)?,
            Build::Surface(surface, tile) => self.resurface(tile, surface)?,
            Build::AddItem(ref item, tile) => return self.approve_new_item(item, tile),
            Build::AddCharacter(ref character, tile) => {
                return self.approve_new_character(character, tile);
            }
            Build::RemoveItem(ref name) => vec![Edit::Remove(self.item_as_thing(name)?.1)],
            Build::MoveItem(ref name, to) => {
                let (id, old) = self.item_as_thing(name)?;
                self.check_item_may_lie(to)?;
                vec![Edit::Remove(old), Edit::Add(Thing::Item(id, to))]
            }
            Build::RemoveCharacter(ref name) => {
                let resident = self.find_resident(name)?;
                vec![Edit::Remove(Thing::Character(resident.id, resident.tile))]
            }
            Build::MoveCharacter(ref name, to) => {
                let resident = self.find_resident(name)?;
                self.check_walkable(to)?;
                let at = |tile: Tile| Thing::Character(resident.id, tile);
                vec![Edit::Remove(at(resident.tile)), Edit::Add(at(to))]
            }
        };
        Ok(Change::Edits(edits))
    }

    /// The part of the check that people and items can change. `resting` may stay: they go on top.
    pub(super) fn check_nobody_under(self, piece: Piece, resting: &[ItemId]) -> Result<(), Reason> {
        for resident in self.residents_near(piece) {
            let name = || resident.name().to_owned();
            match resident.walker().step {
                None if piece.covers(resident.tile) => return Err(Reason::StandingThere(name())),
                Some(step)
                    if step.needs(resident.tile, self.grid()).any(|tile| piece.covers(tile)) =>
                {
                    return Err(Reason::WalkingThere(name()));
                }
                _ => {}
            }
        }
        let mut lying = piece.tiles().flat_map(|tile| self.items_on(tile));
        match lying.find(|item| resting.binary_search(item).is_err()) {
            Some(&item) => Err(Reason::InTheWay(self.item(item).name.clone())),
            None => Ok(()),
        }
    }

    pub fn check_walkable(self, tile: Tile) -> Result<(), Reason> {
        self.check_free(tile, Layer::Standing)
    }

    pub fn check_item_may_lie(self, tile: Tile) -> Result<(), Reason> {
        match self.piece_in(tile, Layer::Standing) {
            Some(piece) if piece.kind.surface => Ok(()),
            Some(piece) => Err(Reason::NoSurface(piece.kind.name.clone())),
            None => self.check_walkable(tile),
        }
    }

    /// The part of the check that only other furniture can change.
    pub fn check_space_for(self, piece: Piece) -> Result<(), Reason> {
        piece.tiles().try_for_each(|tile| match self.grid().flags(tile).stairs() {
            Some(_) => Err(Reason::OnTheStairs),
            None if !piece.kind.walkable && self.marker(tile).is_some() => Err(Reason::Marked),
            None => self.check_free(tile, Layer::of(piece)),
        })
    }

    fn check_free(self, tile: Tile, layer: Layer) -> Result<(), Reason> {
        if !self.grid().contains(tile) {
            Err(Reason::OffTheMap)
        } else if self.grid().flags(tile).contains(Flags::WALL) {
            Err(Reason::WallInTheWay)
        } else if let Some(piece) = self.piece_in(tile, layer) {
            Err(Reason::InTheWay(piece.kind.name.clone()))
        } else {
            Ok(())
        }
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

    /// Whether there is floor, whatever stands on it.
    pub(super) fn check_floor(self, tile: Tile) -> Result<(), Reason> {
        match self.check_walkable(tile) {
            Err(Reason::InTheWay(_)) => Ok(()),
            checked => checked,
        }
    }

    fn removable(self, tile: Tile) -> Result<Piece, Reason> {
        self.top_piece(tile).ok_or(match self.check_walkable(tile) {
            Err(Reason::WallInTheWay) => Reason::WallStays,
            Err(Reason::OffTheMap) => Reason::OffTheMap,
            _ => Reason::NothingToRemove,
        })
    }

    fn item_as_thing(self, name: &str) -> Result<(ItemId, Thing), Reason> {
        let id = self.find_item(name)?;
        let tile = self.item_tile(id).ok_or_else(|| Reason::ItemAbsent(name.into()))?;
        Ok((id, Thing::Item(id, tile)))
    }

    /// Adding what was removed earlier brings it back, so that its name is free to use again.
    fn approve_new_item(self, item: &Item, tile: Tile) -> Result<Change, Reason> {
        self.check_item_may_lie(tile)?;
        let roster = self.resource::<Roster>();
        match roster.item_named(&item.name) {
            Some(id) if self.place(id) == Place::Gone && self.item(id) == item => {
                Ok(Change::Edits(vec![Edit::Add(Thing::Item(id, tile))]))
            }
            Some(_) => Err(Reason::NameTaken(item.name.clone())),
            None if roster.items().len() >= limits::ITEMS => Err(Reason::TooManyItems),
            None => Ok(Change::NewItem(item.clone(), tile)),
        }
    }

    fn approve_new_character(self, character: &Character, tile: Tile) -> Result<Change, Reason> {
        self.check_walkable(tile)?;
        let roster = self.resource::<Roster>();
        match roster.character_named(&character.name) {
            Some(id) if self.resident(id).is_none() && self.character(id) == character => {
                Ok(Change::Edits(vec![Edit::Add(Thing::Character(id, tile))]))
            }
            Some(_) => Err(Reason::NameTaken(character.name.clone())),
            None if folded(&character.name) == ANYONE => Err(Reason::NameReserved),
            None if roster.characters().len() >= limits::CHARACTERS => {
                Err(Reason::TooManyCharacters)
            }
            None => Ok(Change::NewCharacter(character.clone(), tile)),
        }
    }
}
