//! The college's van, while it stands at the door.

use serde::{Deserialize, Serialize};

use crate::{
    modes::library::content::reading_lists::{ON_OFFER, ReadingList},
    sim::ItemId,
};

/// The reputation that it costs to take on a list and not fill it.
pub const LET_DOWN: u64 = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Van {
    /// The age of the library at which it goes.
    pub leaves: u64,
    pub lists: [ReadingList; ON_OFFER],
    /// The list that the keeper has taken on.
    pub taken: Option<ReadingList>,
    /// The copies for it that the staff have still to bring.
    pub awaited: Vec<ItemId>,
}
