//! The rooms of the dates, which are level files that ship with the game.

use super::script::Date;
use crate::{
    assets,
    bad_input::BadInput,
    catalogue::Look,
    formats::{Source, level},
    sim::Level,
};

pub fn read_room(date: &Date, hero: Look) -> Result<Level, BadInput> {
    let path = format!("dates/{}.toml", date.id);
    let mut level = level::read(&Source::new(&path, assets::text(&path).unwrap_or_default()))?;
    if let Some((character, _)) = level.characters.first_mut() {
        character.look = hero;
    }
    Ok(level)
}
