//! The names by which the progress file knows a board. Neither function can ever change.

use super::{Board, Cell};
use crate::digest::digest;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardKey {
    /// Of every tile and the budget, so it names the puzzle whatever it is called.
    pub(super) digest: String,
    /// The same with rock as floor, so it stays when furniture is added, moved or taken out.
    pub(super) outline: String,
}

impl Board {
    pub fn key(&self) -> BoardKey {
        BoardKey { digest: self.digest(), outline: self.digest_with_rock_as('.') }
    }

    pub fn digest(&self) -> String {
        self.digest_with_rock_as('#')
    }

    fn digest_with_rock_as(&self, rock: char) -> String {
        let size = self.size();
        let mut text = format!("{} {} {} ", size.width, size.height, self.budget);
        for (_, cell) in self.cells() {
            match cell {
                Cell::Floor => text.push('.'),
                Cell::Rock => text.push(rock),
                Cell::Marked(marker) => text += &format!("({marker})"),
            }
        }
        digest(text.as_bytes())
    }
}
