//! The special tiles of a Villain level.

use std::{fmt, mem::discriminant, str::FromStr};

/// One of the two who walk a Villain level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    Hero,
    Rival,
}

/// No bookcase can stand on any of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Marker {
    Start(Side),
    Finish,
    /// The hero visits them from 1 upwards, and the rival downwards.
    Princess(u8),
    /// Drops each walker, once, to a landing of the same number.
    Trapdoor(u8),
    Landing(u8),
    /// Is left in the direction in which it was entered.
    Wax,
    /// Plain floor for walking.
    Reserved,
    /// Solid for this side alone.
    Barrier(Side),
}

impl Marker {
    /// One of each kind, with this number if it takes one.
    pub fn kinds(number: u8) -> [Self; 10] {
        [
            Self::Start(Side::Hero),
            Self::Start(Side::Rival),
            Self::Finish,
            Self::Princess(number),
            Self::Trapdoor(number),
            Self::Landing(number),
            Self::Wax,
            Self::Reserved,
            Self::Barrier(Side::Hero),
            Self::Barrier(Side::Rival),
        ]
    }

    pub fn number(self) -> Option<u8> {
        match self {
            Self::Princess(number) | Self::Trapdoor(number) | Self::Landing(number) => Some(number),
            _ => None,
        }
    }

    /// The same kind with another number, if it takes one.
    pub fn numbered(self, number: u8) -> Self {
        let is_same_kind = |other: &Self| discriminant(other) == discriminant(&self);
        self.number().and(Self::kinds(number).into_iter().find(is_same_kind)).unwrap_or(self)
    }

    /// Numbers begin at 1.
    pub(super) fn is_well_numbered(self) -> bool {
        self.number() != Some(0)
    }
}

/// As level files and order lines name it.
impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(Side::Hero) => f.write_str("start"),
            Self::Start(Side::Rival) => f.write_str("rival-start"),
            Self::Finish => f.write_str("finish"),
            Self::Princess(number) => write!(f, "princess-{number}"),
            Self::Trapdoor(number) => write!(f, "trapdoor-{number}"),
            Self::Landing(number) => write!(f, "landing-{number}"),
            Self::Wax => f.write_str("wax"),
            Self::Reserved => f.write_str("reserved"),
            Self::Barrier(Side::Hero) => f.write_str("hero-barrier"),
            Self::Barrier(Side::Rival) => f.write_str("rival-barrier"),
        }
    }
}

impl FromStr for Marker {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bare = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
        let name = bare(text);
        let number = name.trim_start_matches(char::is_alphabetic).parse().unwrap_or(0);
        let mut kinds = Self::kinds(number).into_iter().filter(|kind| kind.is_well_numbered());
        kinds.find(|kind| bare(&kind.to_string()) == name).ok_or_else(|| {
            let known = Self::kinds(1).map(|kind| kind.to_string()).join(", ");
            format!("unknown marker {text:?}; choose from {known}, with numbers from 1 to 255")
        })
    }
}
