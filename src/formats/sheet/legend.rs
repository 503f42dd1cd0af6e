//! What the player says that the symbols stand for.

use unicode_segmentation::UnicodeSegmentation;

use super::symbols::{Role, Sheet, Symbol, plain_symbol};
use crate::{bad_input::BadInput, maze::Maze};

/// Each is as it was typed, after the flag of the same name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legend {
    /// All else is then floor, but for the start and the goals.
    pub wall: Option<String>,
    /// All else is then wall.
    pub open: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
    pub layer: Option<String>,
}

/// Under `--open`, a letter that would mark an end is wall if it comes more often than this.
const MOST_ENDS: usize = 4;

impl Legend {
    #[cfg(test)]
    pub fn of_wall(symbols: &str) -> Self {
        Self { wall: Some(symbols.into()), ..Self::default() }
    }

    /// Whether it says what every symbol is.
    pub fn settles_all(&self) -> bool {
        self.wall.is_some() != self.open.is_some()
    }

    /// `--wall 0` and `--wall 1` are allowed with any map, and mean nothing to one without digits.
    pub fn without_wall_digit(&self) -> Self {
        Self { wall: self.wall.clone().filter(|it| !is_digit(it)), ..self.clone() }
    }

    /// Everything that it could mean as one symbol.
    pub fn mentions(&self) -> impl Iterator<Item = String> {
        let typed = [&self.wall, &self.open, &self.from, &self.to].into_iter().flatten();
        typed
            .flat_map(|text| text.split([',', ' ']).chain(text.graphemes(true)))
            .map(|it| plain_symbol(it).into())
    }

    pub fn maze_of(&self, sheet: &Sheet) -> Result<Maze, BadInput> {
        if self.layer.is_none() && sheet.layers.len() > 1 {
            return Err(sheet.error(format!(
                "the file has several layers; choose the walls with --layer, from {}",
                sheet.list_of_layers()
            )));
        } else if self.layer.is_some() && sheet.layers.is_empty() {
            return Err(sheet.error("the file has no layers, so leave out --layer"));
        }
        let has_digits = sheet.symbols.iter().any(|it| is_digit(&it.text));
        let roles =
            if has_digits { self.roles(sheet) } else { self.without_wall_digit().roles(sheet) }?;
        sheet.maze(&roles)
    }

    fn roles(&self, sheet: &Sheet) -> Result<Vec<Role>, BadInput> {
        let named = |flag: &str, typed: &Option<String>| {
            let Some(typed) = typed else {
                return Ok(Vec::new());
            };
            let found = named_by(typed, &sheet.symbols);
            let or_tile = if matches!(flag, "--from" | "--to") {
                ", and is not a tile such as 5,1"
            } else {
                ""
            };
            match found.is_empty() && !(flag == "--wall" && is_digit(typed)) {
                true => Err(sheet.error(format!(
                    "{flag} {typed:?} is not in the maze{or_tile}. {}",
                    sheet.list_of_symbols()
                ))),
                false => Ok(found),
            }
        };
        let (walls, open) = (named("--wall", &self.wall)?, named("--open", &self.open)?);
        let (starts, goals) = (named("--from", &self.from)?, named("--to", &self.to)?);
        let start_count: usize = starts.iter().map(|&it| sheet.symbols[it].count).sum();
        if start_count > 1 {
            return Err(
                sheet.error(format!("--from names {start_count} tiles; give one of them as X,Y"))
            );
        }
        let role = |(place, symbol): (usize, &Symbol)| {
            let is_end = symbol.usual.is_some_and(Role::is_end)
                && (open.is_empty() || open.contains(&place) || symbol.count <= MOST_ENDS);
            Ok(match symbol.usual {
                _ if starts.contains(&place) => Role::Start,
                _ if goals.contains(&place) => Role::Goal,
                _ if walls.contains(&place) => Role::Wall,
                Some(Role::Start) if is_end && self.from.is_some() => Role::Floor,
                Some(Role::Goal) if is_end && self.to.is_some() => Role::Floor,
                Some(end) if is_end => end,
                _ if open.contains(&place) => Role::Floor,
                _ if self.settles_all() && self.wall.is_some() => Role::Floor,
                _ if self.settles_all() => Role::Wall,
                usual => usual.ok_or_else(|| sheet.doubt_about(symbol))?,
            })
        };
        sheet.symbols.iter().enumerate().map(role).collect()
    }
}

fn is_digit(text: &str) -> bool {
    matches!(text, "0" | "1")
}

/// The text is one symbol, or a list of them, or several run together.
fn named_by(typed: &str, symbols: &[Symbol]) -> Vec<usize> {
    let find = |text: &str| {
        let text = plain_symbol(text);
        let exact = symbols.iter().position(|it| it.text == text);
        exact.or_else(|| symbols.iter().position(|it| it.text.eq_ignore_ascii_case(&text)))
    };
    if let Some(whole) = find(typed) {
        vec![whole]
    } else if symbols.iter().any(|it| it.text.graphemes(true).nth(1).is_some()) {
        typed.split([',', ' ']).filter(|it| !it.is_empty()).filter_map(find).collect()
    } else {
        typed.graphemes(true).filter_map(find).collect()
    }
}
