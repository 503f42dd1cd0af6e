//! Which characters a drawing is made of, and what they usually stand for.

use std::collections::{BTreeMap, HashMap, HashSet};

use unicode_segmentation::UnicodeSegmentation;

use super::line::{Line, SEPARATORS, is_padding, is_wrapping};
use crate::formats::sheet::{Legend, Role, plain_symbol};

/// A drawing's own symbols are learnt from so many of its rows.
const ROWS_SAMPLED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Walls of `#` and the like.
    Blocks,
    /// Walls of `-` and `|`, which meet at `+` or `o`, or in some micromouse files at `.`.
    Lines { dots_are_posts: bool },
    /// Of numbers or words, none of which is known to be the wall.
    Table,
}

impl Style {
    pub fn role(self, symbol: &str) -> Option<Role> {
        let mut characters = symbol.chars();
        let (character, None) = (characters.next().unwrap_or(' '), characters.next()) else {
            return None;
        };
        Some(match (self, character.to_ascii_uppercase()) {
            (_, 'S' | 'A') => Role::Start,
            (_, 'E' | 'G' | 'F' | 'B') => Role::Goal,
            (Self::Table, _) => return None,
            (Self::Lines { .. }, '+' | '-' | '|' | 'O') => Role::Wall,
            (Self::Lines { dots_are_posts: true }, '.') => Role::Wall,
            _ if is_block(character) => Role::Wall,
            (_, '.' | ' ' | '\u{a0}') => Role::Floor,
            _ => return None,
        })
    }
}

/// With all the box-drawing and block characters.
fn is_block(character: char) -> bool {
    matches!(character, '#' | '*' | '%' | 'X' | 'x' | '─'..='▟')
}

pub struct Alphabet {
    pub style: Style,
    /// Symbols with no usual role, which the player has named or the drawing is full of.
    own: HashSet<String>,
    /// Whether a comma or the like stands between cells, and is not one itself.
    separates: bool,
    /// The commonest, in cells, if the symbols were learnt from the drawing.
    pub width: Option<usize>,
}

impl Alphabet {
    /// The usual symbols, and those that the player has named.
    pub fn usual(lines: &[Line], legend: &Legend) -> Self {
        let mut alphabet =
            Self { style: Style::Blocks, own: HashSet::new(), separates: true, width: None };
        alphabet.own.extend(legend.without_wall_digit().mentions());
        alphabet.choose_style(lines, |it| matches!(it, '0' | '1'));
        alphabet.forget_the_usual();
        alphabet
    }

    /// Those too that come in several lines of the commonest width.
    pub fn learnt(lines: &[Line], legend: &Legend) -> Self {
        let mut alphabet = Self::usual(lines, legend);
        let agree = |count: &dyn Fn(&str) -> usize| {
            let widths = lines.iter().map(|line| count(line.text.trim_matches(is_padding)));
            commonest(widths).is_some_and(|(width, rows)| width > 1 && 2 * rows > lines.len())
        };
        let is_word = |word: &str| word.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
        let is_of_words = |text: &str| {
            text.split_whitespace().all(is_word) && text.split_whitespace().any(|it| it.len() > 1)
        };
        alphabet.separates = agree(&|text| text.split(SEPARATORS).count());
        alphabet.choose_style(lines, |it| it.is_ascii_digit());
        if agree(&|text| if is_of_words(text) { text.split_whitespace().count() } else { 0 }) {
            alphabet.style = Style::Table;
        }
        let width_of = |line: &Line| alphabet.cells(line.text.trim()).count();
        let width = commonest(lines.iter().map(width_of)).map(|(width, _)| width);
        let rows = lines.iter().filter(|line| Some(width_of(line)) == width).take(ROWS_SAMPLED);
        // One row does not make a symbol the drawing's own, since it may be a title.
        let mut rows_with = HashMap::<String, usize>::new();
        for row in rows {
            let cells = Vec::from_iter(alphabet.cells(row.text.trim()));
            for cell in HashSet::<&str>::from_iter(cells.iter().copied()) {
                let fills_it = cells.len() > 2
                    && 2 * cells.iter().filter(|&&it| it == cell).take(1000).count()
                        > cells.len().min(1000);
                *rows_with.entry(plain_symbol(cell).into()).or_default() +=
                    1 + usize::from(fills_it);
            }
        }
        alphabet
            .own
            .extend(rows_with.into_iter().filter(|&(_, rows)| rows > 1).map(|(symbol, _)| symbol));
        alphabet.forget_the_usual();
        Self { width, ..alphabet }
    }

    fn forget_the_usual(&mut self) {
        self.own.retain(|symbol| symbol != " " && self.style.role(symbol).is_none());
    }

    /// That whose characters are commonest, leaving aside titles and their underlines.
    fn choose_style(&mut self, lines: &[Line], is_digit: impl Fn(char) -> bool) {
        let drawn =
            Vec::from_iter(lines.iter().map(|line| line.text).filter(|text| !self.has_word(text)));
        let (mut blocks, mut strokes, mut digits) = (0, 0, 0);
        for character in drawn.iter().flat_map(|text| text.chars()) {
            match character {
                '|' | '+' => strokes += 1,
                _ if is_digit(character) => digits += 1,
                _ if character == '.' || is_block(character) => blocks += 1,
                _ => {}
            }
        }
        self.style = if digits > blocks.max(strokes) {
            Style::Table
        } else if drawn.iter().any(|line| line.contains('|') || line.contains("-+")) {
            Style::Lines {
                dots_are_posts: drawn.iter().any(|line| line.trim_start().starts_with(".-")),
            }
        } else {
            Style::Blocks
        };
    }

    pub fn has_own_symbols(&self) -> bool {
        !self.own.is_empty()
    }

    pub fn is_drawn(&self, cell: &str) -> bool {
        let symbol = plain_symbol(cell);
        self.style.role(&symbol).is_some()
            || (self.style == Style::Table && matches!(&*symbol, "0" | "1"))
            || self.own.contains(&*symbol)
    }

    /// Whether it could be the wall.
    pub fn is_solid(&self, cell: &str) -> bool {
        self.style.role(cell) == Some(Role::Wall) || self.own.contains(&*plain_symbol(cell))
    }

    /// Whether letters stand together that no drawing has together. The `e` of `1.0e+00` is alone.
    pub fn has_word(&self, line: &str) -> bool {
        let is_foreign = |letter: char| {
            !"SAEGFBX".contains(letter.to_ascii_uppercase())
                && !self.own.contains(&*letter.encode_utf8(&mut [0; 4]))
        };
        let mut runs = line.split(|character: char| !character.is_alphabetic());
        runs.any(|run| {
            run.chars().nth(1).is_some() && !self.own.contains(run) && run.chars().any(is_foreign)
        })
    }

    /// Splits at separators if there are any, and otherwise into characters.
    pub fn cells<'a>(&self, text: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let text = if self.style == Style::Table { text.trim_matches(is_padding) } else { text };
        if self.separates && text.trim().contains(SEPARATORS) {
            let separator = SEPARATORS.into_iter().find(|&separator| text.contains(separator));
            Box::new(
                text.split(move |it| Some(it) == separator)
                    .map(|cell| cell.trim_matches(is_wrapping)),
            )
        } else if self.style == Style::Table && text.contains(' ') {
            Box::new(text.split_whitespace().map(|cell| cell.trim_matches(is_wrapping)))
        } else {
            characters(text)
        }
    }
}

/// As people see them.
pub fn characters(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    if text.is_ascii() {
        Box::new(text.split_inclusive(|_| true))
    } else {
        Box::new(text.graphemes(true))
    }
}

/// With how often it comes. Of equals, the largest.
fn commonest(widths: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut counts = BTreeMap::new();
    widths.for_each(|width| *counts.entry(width).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count)
}
