//! The words of one line, taken from the front.

use std::{collections::VecDeque, str::FromStr};

use crate::{
    grid::{Tile, TileRect},
    sim::Command,
};

/// Reads the lines that a mode adds. Given a line's first word as a [`keyword`], it takes the rest
/// of the command, or takes nothing and gives nothing if that word is not its own.
pub struct OrderLines(pub fn(&str, &mut Words) -> Result<Option<Command>, String>);

pub fn keyword(word: &str) -> String {
    word.to_lowercase().replace('_', "-").replace("pickup", "pick-up")
}

pub struct Words(pub VecDeque<String>);

impl Words {
    pub fn switch(&mut self) -> Result<bool, String> {
        let word = self.next("on or off")?;
        match keyword(&word).as_str() {
            "on" => Ok(true),
            "off" => Ok(false),
            _ => Err(format!("\"{word}\" is neither on nor off")),
        }
    }

    pub fn number<N: FromStr>(&mut self, wanted: &str) -> Result<N, String> {
        let word = self.next(wanted)?;
        word.parse().map_err(|_| format!("\"{word}\" is not {wanted}"))
    }

    /// `5, 1` is two words, so a tile runs on while the words have no letters.
    pub fn tile(&mut self) -> Result<Tile, String> {
        let mut text = self.next("a tile such as 5,1")?;
        let goes_on = |text: &str, word: &str| {
            let lone_number = !text.contains([',', ';', ' ']);
            let unfinished =
                text.ends_with([',', ';']) || word.starts_with([',', ';']) || lone_number;
            unfinished && !word.contains(char::is_alphabetic)
        };
        for _ in 0..4 {
            if let Some(word) = self.0.pop_front_if(|word| goes_on(&text, word)) {
                text = format!("{text} {word}");
            }
        }
        text.parse()
    }

    /// Two corners, or one tile.
    pub fn area(&mut self) -> Result<TileRect, String> {
        let first = self.tile()?;
        let has_second = self.0.front().is_some_and(|word| !word.contains(char::is_alphabetic));
        let second = if has_second { self.tile()? } else { first };
        if first.floor != second.floor {
            return Err(format!("the corners {first} and {second} are on different floors"));
        }
        Ok(TileRect::between(first, second))
    }

    /// Whether the next word is this one, which is then taken.
    pub fn takes(&mut self, wanted: &str) -> bool {
        self.0.pop_front_if(|word| keyword(word) == wanted).is_some()
    }

    /// The next word, if it is one of these.
    pub fn takes_a<T: FromStr>(&mut self) -> Option<T> {
        let parsed = self.0.front()?.parse().ok()?;
        self.0.pop_front();
        Some(parsed)
    }

    pub fn next(&mut self, wanted: &str) -> Result<String, String> {
        self.0.pop_front().ok_or_else(|| format!("the line ends where it needs {wanted}"))
    }
}
