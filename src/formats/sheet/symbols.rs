//! The rectangle, and the symbols in it.

use std::{borrow::Cow, collections::HashMap};

use super::gaps;
use crate::{
    bad_input::BadInput,
    grid::{Size, Tile},
    limits,
    maze::Maze,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Goal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    /// A whole character as people see it, or a cell of a table.
    pub text: String,
    /// What its format makes of it, if anything.
    pub usual: Option<Role>,
    pub count: usize,
    pub first: Tile,
    pub line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub file: String,
    pub size: Size,
    /// In the order in which they first come.
    pub symbols: Vec<Symbol>,
    /// The names of all the grids in its file, if that is of a kind which may hold several.
    pub layers: Vec<String>,
    /// Whether gaps in its border are the ways in and out.
    pub has_doors: bool,
    cells: Vec<u16>,
}

impl Role {
    pub fn is_end(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }
}

impl Sheet {
    /// The place in [`Self::symbols`] of the one on a tile.
    pub fn symbol_at(&self, tile: Tile) -> usize {
        self.cells[(tile.y * self.size.width + tile.x) as usize].into()
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> BadInput {
        BadInput::new(&self.file, cause)
    }

    /// With a role for each symbol. Of several starts it takes none, so that the player is asked.
    pub fn maze(&self, roles: &[Role]) -> Result<Maze, BadInput> {
        let marked =
            |role: Role| self.size.tiles().filter(move |&it| roles[self.symbol_at(it)] == role);
        let mut maze = Maze::unmarked(self.size, |tile| roles[self.symbol_at(tile)] == Role::Wall);
        // The start pad is an item too.
        maze.goals = marked(Role::Goal).take(limits::ITEMS).collect();
        if maze.goals.len() == limits::ITEMS {
            return Err(
                self.error(format!("the limit is {} starts and goals together", limits::ITEMS))
            );
        }
        let mut starts = marked(Role::Start);
        if let (start, None) = (starts.next(), starts.next()) {
            maze.start = start;
            if self.has_doors {
                gaps::supply_missing_ends(&mut maze);
            }
        }
        Ok(maze)
    }
}

/// One spelling for what looks the same: `1.0` is `1`, and an emoji needs no selector.
pub fn plain_symbol(text: &str) -> Cow<'_, str> {
    let is_decimal = text.len() > 2 && text.contains(['.', 'e', 'E']);
    match is_decimal.then(|| text.parse::<f64>()) {
        Some(Ok(number)) if number.fract() == 0.0 && number.abs() < 1e9 => {
            (number as i64).to_string().into()
        }
        _ if text.is_empty() || text == "\u{a0}" => " ".into(),
        _ if text.is_ascii() => text.into(),
        _ => text.chars().filter(|it| !matches!(it, '\u{fe0e}' | '\u{fe0f}')).map(narrow).collect(),
    }
}

/// East Asian keyboards type ASCII at full width.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (character as u32 - '！' as u32) as u8),
        '\u{3000}' => ' ',
        _ => character,
    }
}

/// Takes the cells in reading order.
pub struct SheetBuilder {
    sheet: Sheet,
    /// By each spelling that has been met.
    places: HashMap<String, u16>,
    /// The same for those of one byte, which are nearly all of a large map.
    byte_places: [Option<u16>; 256],
}

impl SheetBuilder {
    pub fn new(file: &str, width: usize, height: usize) -> Result<Self, BadInput> {
        let size = limits::map_size(width, height).map_err(|cause| BadInput::new(file, cause))?;
        let (symbols, layers, cells) = Default::default();
        let sheet = Sheet { file: file.into(), size, symbols, layers, has_doors: true, cells };
        Ok(Self { sheet, places: HashMap::new(), byte_places: [None; 256] })
    }

    pub fn push(
        &mut self,
        text: &str,
        line: Option<usize>,
        usual: impl FnOnce(&str) -> Option<Role>,
    ) -> Result<(), BadInput> {
        let known = match text.as_bytes() {
            &[byte] => self.byte_places[usize::from(byte)],
            _ => self.places.get(text).copied(),
        };
        let place = known.map_or_else(|| self.add(text, line, usual), Ok)?;
        self.sheet.symbols[usize::from(place)].count += 1;
        self.sheet.cells.push(place);
        Ok(())
    }

    fn add(
        &mut self,
        spelling: &str,
        line: Option<usize>,
        usual: impl FnOnce(&str) -> Option<Role>,
    ) -> Result<u16, BadInput> {
        if self.places.len() >= limits::SYMBOLS {
            let cause = format!("the limit is {} different symbols", limits::SYMBOLS);
            return Err(BadInput { line, ..self.sheet.error(cause) });
        }
        let Sheet { symbols, cells, size, .. } = &mut self.sheet;
        let text = plain_symbol(spelling);
        let place = *self.places.entry(text.to_string()).or_insert_with_key(|text| {
            let first = Tile::new(cells.len() as i32 % size.width, cells.len() as i32 / size.width);
            symbols.push(Symbol { text: text.clone(), usual: usual(text), count: 0, first, line });
            symbols.len() as u16 - 1
        });
        self.places.insert(spelling.into(), place);
        if let &[byte] = spelling.as_bytes() {
            self.byte_places[usize::from(byte)] = Some(place);
        }
        Ok(place)
    }

    /// Every cell must have been given.
    pub fn finish(mut self) -> Sheet {
        // In a drawing with no known wall, a letter such as B that is everywhere is no goal.
        let has_wall = self.sheet.symbols.iter().any(|it| it.usual == Some(Role::Wall));
        for symbol in self.sheet.symbols.iter_mut().filter(|_| !has_wall) {
            let is_everywhere = symbol.count > 4.max(self.sheet.cells.len() / 4);
            symbol.usual.take_if(|role| role.is_end() && is_everywhere);
        }
        self.sheet
    }
}
