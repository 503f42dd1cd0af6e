//! All that a library keeps, apart from the room and the people and items in it.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    collection::Collection, goals::GoalProgress, ledger::Ledger, nights::Nights, staff::Worker,
    van::Van, visitor::Visitor,
};
use crate::{
    any_value::AnyValue,
    grid::Tile,
    modes::library::content::{
        favours::Favour,
        incidents::{Happening, Incident},
        reading_lists::ReadingList,
        thief::Ending,
    },
    sim::{CharacterId, SimEvent, SimView},
};

/// It is saved as it stands, so a change here needs a new format.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Library {
    pub collection: Collection,
    /// In the order in which they came.
    pub visitors: Vec<Visitor>,
    pub staff: BTreeMap<CharacterId, Worker>,
    pub ledger: Ledger,
    pub litter: BTreeSet<Tile>,
    /// Where the school parties were when they were last heard.
    pub din: Vec<Tile>,
    /// The pieces that would sell for their whole price, by their tile and whether they lie flat.
    pub bought_today: BTreeSet<(Tile, bool)>,
    pub goals: GoalProgress,
    pub favours: Vec<Favour>,
    pub nights: Nights,
    pub happening: Option<Happening>,
    pub events_had: usize,
    pub last_event_day: u64,
    pub recent_events: Vec<Incident>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub van: Option<Van>,
}

impl Library {
    /// Nothing in any other mode.
    pub fn of(sim: SimView<'_>) -> Option<&Self> {
        sim.world().get_resource()
    }
}

/// What the library tells the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LibraryEvent {
    /// Someone has paid, standing there.
    Paid(Tile),
    GaveUp(Tile),
    CrateCame(Tile),
    Promoted(CharacterId),
    /// By its place in the level's list.
    GoalMet(usize),
    StarEarned,
    WagerWon(u32),
    /// With the reputation that a lost wager has cost.
    EventEnded(Incident, u8),
    VanCame,
    /// With whether its list was filled.
    VanLeft(ReadingList, bool),
    LetterCame,
    RaidBegan(Tile),
    /// Nothing if he found no way in.
    RaidEnded(Option<Ending>),
    DayEnded,
}

impl From<LibraryEvent> for SimEvent {
    fn from(event: LibraryEvent) -> Self {
        Self::Mode(AnyValue::new(event))
    }
}
