//! Reading and writing a level's `[library]` table.

use toml::{Spanned, Table};

use super::{
    content::terms::{Terms, check_extent},
    mode::MODE,
    state::collection::SHELF_ROOM,
};
use crate::{
    bad_input::BadInput,
    formats::level::{LevelFile, LevelKeys, value},
    sim::{Level, LevelBuilder, ModeParts, TileMap},
};

pub const LEVEL_KEYS: LevelKeys = LevelKeys { keys: &["library"], read, write };

fn read(file: &LevelFile, builder: &mut LevelBuilder) -> Result<(), BadInput> {
    let table = file.get::<Spanned<Terms>>("library")?;
    let kind = file.common.draft_of.as_ref().or(file.common.mode.as_ref());
    let Some(mode) = kind.filter(|mode| *mode.get_ref() == MODE) else {
        return file.forbid(table.as_ref(), "a [library] table needs mode = \"library\"");
    };
    file.checked(mode, |_| check_extent(builder.view().grid().extent()))?;
    let terms = table.map(Spanned::into_inner).unwrap_or_default();
    let room = builder.view().resource::<TileMap>().bookcases * SHELF_ROOM;
    let too_many = terms.books.filter(|&books| books > room).map(|books| {
        ("books", format!("{books} books are too many for the shelves, which hold {room}, at {SHELF_ROOM} a bookcase"))
    });
    if let Some(fault) = too_many.or(terms.check().err()) {
        return Err(file.fault_in("library", fault, mode));
    }
    builder.world_mut().resource_mut::<ModeParts>().insert(terms);
    Ok(())
}

/// Bookcases may have been sold since the library opened.
fn write(level: &Level) -> [String; 2] {
    let room = level.grid.bookcases().count() * SHELF_ROOM;
    let table = level.parts.get().map(|terms: &Terms| {
        let terms = Terms { books: terms.books.map(|it| it.min(room)), ..terms.clone() };
        let lines = stated(&terms).into_iter().map(|(key, value)| format!("{key} = {value}\n"));
        format!("\n[library]\n{}", String::from_iter(lines))
    });
    [String::new(), table.unwrap_or_default()]
}

/// Those that are not at their defaults.
pub fn stated(terms: &Terms) -> Table {
    let usual = value(Terms::default());
    let mut table = value(terms).as_table().cloned().unwrap_or_default();
    table.retain(|key, value| usual.get(key) != Some(value));
    table
}
