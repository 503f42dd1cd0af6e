//! What the house tells the view.

use super::{day_summary::DaySummary, milestones::Milestone, wish::Wish};
use crate::{
    any_value::AnyValue,
    sim::{CharacterId, SimEvent},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HouseEvent {
    WishMade(Wish),
    WishGranted(Wish),
    WishMissed(Wish),
    /// The piece that granted it has gone again.
    WishUndone(Wish),
    GoalReached(Milestone),
    MovedIn(CharacterId),
    DayEnded(DaySummary),
}

impl From<HouseEvent> for SimEvent {
    fn from(event: HouseEvent) -> Self {
        Self::Mode(AnyValue::new(event))
    }
}
