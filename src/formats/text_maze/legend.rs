//! What the characters of a drawing stand for.

use std::str::FromStr;

use super::line::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallDigit {
    Zero,
    One,
}

impl FromStr for WallDigit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "0" => Ok(Self::Zero),
            "1" => Ok(Self::One),
            _ => Err(format!("the wall is 0 or 1, not {text:?}")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Wall,
    Floor,
    Start,
    Goal,
    Digit(WallDigit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legend {
    /// Walls of `#` and the like.
    Blocks,
    /// Walls of `-` and `|`, which meet at `+` or `o`, or in some micromouse files at `.`.
    Lines {
        dots_are_posts: bool,
    },
    Digits,
}

impl Legend {
    /// The legend whose characters are commonest, leaving aside titles and their underlines.
    pub fn of(file: &[Line]) -> Self {
        let drawn = || file.iter().map(|line| line.text).filter(|text| !has_word(text));
        let (mut blocks, mut lines, mut digits) = (0, 0, 0);
        for character in drawn().flat_map(str::chars) {
            match character {
                '0' | '1' => digits += 1,
                '|' | '+' => lines += 1,
                '.' => blocks += 1,
                _ if Self::is_block(character) => blocks += 1,
                _ => {}
            }
        }
        if digits > blocks.max(lines) {
            Self::Digits
        } else if drawn().any(|line| line.contains('|') || line.contains("-+")) {
            Self::Lines { dots_are_posts: drawn().any(|line| line.trim_start().starts_with(".-")) }
        } else {
            Self::Blocks
        }
    }

    #[inline]
    pub fn symbol(self, character: char) -> Option<Symbol> {
        Some(match (self, character.to_ascii_uppercase()) {
            (_, 'S' | 'A') => Symbol::Start,
            (_, 'E' | 'G' | 'F' | 'B') => Symbol::Goal,
            (Self::Digits, '0') => Symbol::Digit(WallDigit::Zero),
            (Self::Digits, '1') => Symbol::Digit(WallDigit::One),
            (Self::Digits, _) => return None,
            (Self::Lines { .. }, '+' | '-' | '|' | 'O') => Symbol::Wall,
            (Self::Lines { dots_are_posts: true }, '.') => Symbol::Wall,
            _ if Self::is_block(character) => Symbol::Wall,
            (_, '.' | ' ' | '\u{a0}') => Symbol::Floor,
            _ => return None,
        })
    }

    #[inline]
    pub fn is_block(character: char) -> bool {
        matches!(character, '#' | '*' | '%' | 'X' | 'x' | '█' | '─'..='╬')
    }

    /// A cell of a table. Spreadsheets leave floor empty, and some programs write 1 as `1.0`.
    pub fn cell(self, text: &str) -> Option<Symbol> {
        let mut characters = text.chars();
        match (characters.next().unwrap_or(' '), characters.next()) {
            (character, None) => self.symbol(character),
            (digit, Some('.' | 'e' | 'E'))
                if text.parse::<f64>().is_ok_and(|n| n == 0.0 || n == 1.0) =>
            {
                self.symbol(digit)
            }
            _ => None,
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Digits => "a grid of digits has 0 and 1, S for the start and E for the goal",
            _ => "draw walls with #, floor with . or a space, the start with S and the goal with E",
        }
    }
}

/// Whether letters stand together that no drawing has together. The `e` of `1.0e+00` is alone.
pub fn has_word(line: &str) -> bool {
    let is_foreign = |letter: char| !"SAEGFBX".contains(letter.to_ascii_uppercase());
    line.split(|character: char| !character.is_alphabetic())
        .any(|run| run.chars().nth(1).is_some() && run.chars().any(is_foreign))
}
