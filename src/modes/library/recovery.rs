//! The Rescue level in which a stolen book is won back.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::state::{collection::Away, standing::Standing};
use crate::{
    formats::{
        Source,
        level::{self, value},
    },
    grid::{Size, Tile},
    maze::{Recipe, Style},
    modes::rescue::{Plan, Puzzle, Solution},
    sim::{ItemId, Level, Medals},
};

const SIZE: Size = Size::new(23, 11);
const LOOPS: u8 = 55;
const TRIES: u64 = 200;

/// For the first of the books that the CoC has. It is the same each time that it is asked for.
pub struct Recovery {
    pub book: ItemId,
    pub level: Level,
}

impl Recovery {
    pub fn of(standing: Standing) -> Option<Self> {
        let collection = &standing.library.collection;
        let (&book, _) = collection.copies.iter().find(|(_, it)| it.away == Some(Away::Stolen))?;
        let seed = (u64::from(standing.terms.seed) << 32 | u64::from(book.0)).wrapping_mul(TRIES);
        let title = &collection.title_of(book)?.name;
        let level = (0..TRIES).find_map(|more| proved(sketch(seed.wrapping_add(more), title)?))?;
        Some(Self { book, level })
    }

    pub fn is_won_by(&self, lines: &[String]) -> bool {
        let plan = Plan::from_lines(lines).zip(Puzzle::new(&self.level).ok());
        plan.is_some_and(|(plan, puzzle)| puzzle.preview(&plan).freed_in.is_some())
    }
}

/// Ottoline went after the book, and has been shelved with it behind a locked door.
fn sketch(seed: u64, title: &str) -> Option<Level> {
    let maze = Recipe { style: Style::ALL[0], size: SIZE, seed, loops: LOOPS }.generate();
    let (grid, start) = (&maze.grid, maze.start?);
    let ways_on = |tile: Tile| Vec::from_iter(tile.beside().filter(|&it| grid.is_walkable(it)));
    let cell = grid
        .tiles()
        .filter(|&it| grid.is_walkable(it) && ways_on(it).len() == 1)
        .max_by_key(|it| it.apart(start))?;
    let door = ways_on(cell)[0];
    let mut spots = Vec::from_iter(
        grid.tiles()
            .filter(|&it| grid.is_walkable(it) && it.apart(start) > 2 && it.apart(cell) > 2),
    );
    spots.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let [key, nkechi, marisol, skates, soda, other_soda] = spots.first_chunk()?.map(value);
    let [start, cell, door] = [start, cell, door].map(value);
    let (map, title) = (value(Vec::from_iter(grid.rows()).join("\n")), value(title));
    let text = format!(
        r#"name = "The CoC's Stacks"
mode = "rescue"
tip = "Ottoline and her friends went after your book, and have been shelved with it. Free them all."
map = {map}
floorings = [{{ kind = "parquet", from = [0, 0], to = [{}, {}] }}]
furniture = [{{ kind = "door-gold", at = {door} }}]
characters = [
  {{ name = "Hero", at = {start}, look = "prince" }},
  {{ name = "Ottoline", at = {cell} }},
  {{ name = "Nkechi", at = {nkechi} }},
  {{ name = "Marisol", at = {marisol} }},
]
items = [
  {{ name = {title}, kind = "book", at = {cell} }},
  {{ name = "gold key", kind = "key", at = {key} }},
  {{ kind = "skates", at = {skates} }},
  {{ kind = "soda", at = {soda} }},
  {{ kind = "soda", at = {other_soda} }},
]"#,
        SIZE.width - 1,
        SIZE.height - 1
    );
    level::read(&Source::new("recovery", &text)).ok()
}

/// With its medals, if the solver can win it.
fn proved(mut level: Level) -> Option<Level> {
    let Solution { best, .. } = Puzzle::new(&level).ok()?.solve(|| true);
    level.info.medals = Some(Medals::for_ticks(best?.1));
    Some(level)
}
