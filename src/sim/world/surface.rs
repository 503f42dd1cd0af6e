//! What the floor of a tile is like underfoot.

use std::{fmt, str::FromStr};

use crate::grid::Flags;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Plain,
    Polished,
    Clutter,
}

impl Surface {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Polished, Self::Clutter];

    pub fn of(flags: Flags) -> Self {
        let laid = Self::ALL.into_iter().find(|surface| flags.intersects(surface.flags()));
        laid.unwrap_or(Self::Plain)
    }

    pub fn flags(self) -> Flags {
        match self {
            Self::Plain => Flags::empty(),
            Self::Polished => Flags::POLISHED,
            Self::Clutter => Flags::CLUTTER,
        }
    }

    /// The tile with this surface in place of the one that it has.
    pub fn laid_on(self, flags: Flags) -> Flags {
        (flags - Self::of(flags).flags()) | self.flags()
    }
}

impl fmt::Display for Surface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["plain", "polished", "clutter"][*self as usize])
    }
}

impl FromStr for Surface {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|surface| surface.to_string().eq_ignore_ascii_case(text))
            .ok_or_else(|| format!("a floor is plain, polished or clutter, not {text:?}"))
    }
}
