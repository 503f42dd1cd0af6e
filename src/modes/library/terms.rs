//! A level's `[library]` table.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{
    collection::SHELF_ROOM,
    goal::{Goal, MOST_GOALS},
    mode::MODE,
};
use crate::{
    bad_input::BadInput,
    catalogue::within,
    formats::level::{LevelFile, LevelKeys, value},
    grid::Extent,
    sim::{Level, LevelBuilder, ModeParts, TileMap},
};

pub const MOST_BOOKS: usize = 80_000;
const MOST_A_DAY: u64 = 100_000;
const MOST_MONEY: i64 = 1_000_000_000;
const MOST_TILES: usize = 256 * 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub seed: u64,
    pub money: i64,
    pub books: usize,
    pub shelving: Shelving,
    /// Each day. Without them, reputation decides.
    pub visitors: Option<Visitors>,
    pub raids: Option<Raids>,
    pub goals: Vec<Goal>,
    /// How many are open together.
    pub goals_at_once: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shelving {
    #[default]
    PopularFirst,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Raids {
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Visitors {
    borrowers: u64,
    browsers: u64,
    scholars: u64,
    parties: u64,
}

impl Visitors {
    /// In the order of the kinds of visitor.
    pub fn counts(self) -> [u64; 4] {
        [self.borrowers, self.browsers, self.scholars, self.parties]
    }

    pub fn check(self) -> Result<Self, String> {
        self.counts()
            .into_iter()
            .try_for_each(|count| within("the number of visitors", count, 0..=MOST_A_DAY))?;
        Ok(self)
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    seed: Option<u32>,
    money: Option<Spanned<i64>>,
    books: Option<Spanned<usize>>,
    #[serde(default)]
    shelving: Shelving,
    visitors: Option<Spanned<Visitors>>,
    raids: Option<Raids>,
    goals: Option<Spanned<Vec<Spanned<Goal>>>>,
    goals_at_once: Option<Spanned<usize>>,
}

pub const LEVEL_KEYS: LevelKeys = LevelKeys { keys: &["library"], read, write };

fn read(file: &LevelFile, builder: &mut LevelBuilder) -> Result<(), BadInput> {
    let table = file.get::<Spanned<Table>>("library")?;
    let Some(mode) = file.common.mode.as_ref().filter(|mode| *mode.get_ref() == MODE) else {
        return file.forbid(table.as_ref(), "a [library] table needs mode = \"library\"");
    };
    file.checked(mode, |_| check_extent(builder.view().grid().extent()))?;
    let (table, bookcases) = (
        table.map(Spanned::into_inner).unwrap_or_default(),
        builder.view().resource::<TileMap>().bookcases,
    );
    let room = bookcases * SHELF_ROOM;
    let fit = |&books: &usize| match books <= room {
        true => within("books", books, 0..=MOST_BOOKS).map(|()| books),
        false => Err(format!(
            "{books} books are too many for the shelves, which hold {room}, at {SHELF_ROOM} a bookcase"
        )),
    };
    let money = table.money.map(|it| {
        file.checked(&it, |&money| within("money", money, 0..=MOST_MONEY).map(|()| money))
    });
    let goals = table.goals.map(|list| {
        file.checked(&list, |it| within("the number of goals", it.len(), 0..=MOST_GOALS))?;
        list.get_ref()
            .iter()
            .map(|it| file.checked(it, |goal| goal.check().map(|()| goal.clone())))
            .collect()
    });
    let at_once = table.goals_at_once.map(|it| {
        file.checked(&it, |&count| within("goals_at_once", count, 1..=5).map(|()| count))
    });
    let terms = Terms {
        seed: table.seed.unwrap_or(1).into(),
        money: money.transpose()?.unwrap_or(1500),
        books: table
            .books
            .map(|it| file.checked(&it, fit))
            .transpose()?
            .unwrap_or((room * 2 / 3).min(MOST_BOOKS)),
        shelving: table.shelving,
        visitors: table
            .visitors
            .map(|it| file.checked(&it, |visitors| visitors.check()))
            .transpose()?,
        raids: table.raids,
        goals: goals.transpose()?.unwrap_or_default(),
        goals_at_once: at_once.transpose()?.unwrap_or(3),
    };
    builder.world_mut().resource_mut::<ModeParts>().insert(terms);
    Ok(())
}

/// Bookcases may have been sold since the library opened.
fn write(level: &Level) -> [String; 2] {
    let room = level.grid.bookcases().count() * SHELF_ROOM;
    let line = |terms: &Terms| {
        format!("library = {}\n", value(Terms { books: terms.books.min(room), ..terms.clone() }))
    };
    [level.parts.get().map(line).unwrap_or_default(), String::new()]
}

pub fn check_extent(extent: Extent) -> Result<(), String> {
    let fits = extent.area() <= MOST_TILES;
    fits.then_some(()).ok_or_else(|| {
        format!("the limit for a library is {MOST_TILES} tiles in all, as in 256 x 256")
    })
}
