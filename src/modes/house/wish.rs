//! One wish.

use crate::{
    art::Drawing,
    catalogue::{FurnitureKind, ItemKind, Need},
    sim::{CharacterId, Design, ItemId, Resident, SECOND, SimView, TileMap},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wish {
    pub who: CharacterId,
    pub want: Want,
    /// The age of the house when it was made.
    pub made_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Want {
    /// Granted when they hold it.
    Item(ItemId),
    /// Granted when they hold anything that meets the same need.
    Refreshment(ItemKind),
    /// Granted when the house has more of them than it `had`. One that has been replaced is not counted in that.
    Piece { kind: FurnitureKind, had: usize },
}

impl Wish {
    /// How long every wish stays open.
    pub const TICKS: u64 = 120 * SECOND;

    pub fn hearts(self) -> u32 {
        match self.want {
            Want::Item(_) | Want::Refreshment(_) => 2,
            Want::Piece { .. } => 1,
        }
    }

    pub fn ticks_left(self, sim: SimView) -> u64 {
        Self::TICKS.saturating_sub(sim.age().saturating_sub(self.made_at))
    }

    pub fn is_granted(self, resident: Resident) -> bool {
        let sim = resident.sim;
        match self.want {
            Want::Item(item) => resident.carrying().contains(&item),
            Want::Refreshment(kind) => {
                let mut held = resident.carrying().iter().map(|&item| sim.item(item).design.kind);
                held.any(|held| held.meets() == kind.meets())
            }
            Want::Piece { kind, had } => count_of(sim, kind) > had,
        }
    }

    /// "Bo would like the red book".
    pub fn describe(self, sim: SimView) -> String {
        format!("{} would like {}", sim.character(self.who).name, self.wanted(sim))
    }

    pub fn wanted(self, sim: SimView) -> String {
        match self.want {
            Want::Item(item) => sim.the(item),
            Want::Refreshment(kind) => kind.meets().unwrap_or(Need::Food).remedy().into(),
            Want::Piece { kind, .. } => format!("a new {}", kind.name),
        }
    }

    /// What goes in its bubble.
    pub fn drawing(self, sim: SimView) -> Drawing {
        match self.want {
            Want::Item(item) => Drawing::Item(sim.item(item).design),
            Want::Refreshment(kind) => Drawing::Item(Design::plain(kind)),
            Want::Piece { kind, .. } => Drawing::of_kind(kind),
        }
    }
}

pub fn count_of(sim: SimView, kind: FurnitureKind) -> usize {
    sim.resource::<TileMap>().count_of(kind)
}
