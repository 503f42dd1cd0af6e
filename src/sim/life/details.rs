//! Naming and dressing a resident, and choosing their tastes.

use bevy::ecs::prelude::*;

use crate::sim::{
    commands::{ANYONE, Detail, Lockable},
    world::{Character, CharacterId, Reason, Resident, Roster, check_name, folded},
};

impl Resident<'_> {
    /// As they would be with this detail, if they may have it.
    pub fn with_detail(self, detail: &Detail) -> Result<Character, Reason> {
        let mut character = self.character().clone();
        let tastes = &mut character.tastes;
        match *detail {
            Detail::Name(ref name) => character.name = self.check_new_name(name)?,
            Detail::Look(look) => match self.sim.lock_on(Lockable::Look(look)) {
                Some(lock) => return Err(lock),
                None => {
                    // Tastes go with a look until they are chosen, and new clothes should not change them.
                    tastes.like =
                        Some(tastes.like.unwrap_or(character.look)).filter(|&it| it != look);
                    character.look = look;
                }
            },
            Detail::Colour(colour) => character.colour = colour,
            Detail::KeenOn(need) => tastes.keen_on = Some(need),
            Detail::EasyOn(need) => tastes.easy_on = Some(need),
            Detail::FavouritePiece(kind) => tastes.piece = Some(kind),
            Detail::FavouriteItem(kind) => tastes.item = Some(kind),
            Detail::Bedtime(hour) => tastes.bedtime = Some(hour),
        }
        character.tastes.check().map_err(Reason::Unsuitable)?;
        Ok(character)
    }

    fn check_new_name(self, name: &str) -> Result<String, Reason> {
        let name = check_name(name).map_err(Reason::Unsuitable)?;
        match self.sim.resource::<Roster>().characters.present_named(&name) {
            Some(bearer) if bearer != self.id => Err(Reason::NameTaken(name)),
            _ if folded(&name) == ANYONE => Err(Reason::NameReserved),
            _ => Ok(name),
        }
    }
}

pub fn replace_character(world: &mut World, who: CharacterId, character: Character) {
    let (entity, name) = (world.resource::<Roster>().character(who), character.name.clone());
    if let Some(mut current) = world.get_mut::<Character>(entity) {
        let old = std::mem::replace(&mut *current, character);
        world.resource_mut::<Roster>().characters.rename(who, &old.name, &name);
    }
}
