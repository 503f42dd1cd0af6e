//! Format 2 as it is written. These types are apart from the simulation's, so that those can
//! change freely. A change here needs a new format, and an upgrade from this one.

mod edits;
mod game;
mod log;
mod orders;
mod people;
mod things;

pub use self::{
    edits::StoredEdit,
    game::{SavedGame, StoredGame, StoredInfo, StoredRegister, StoredRouting},
    people::{StoredResident, StoredStep},
    things::{StoredDesign, StoredItem, StoredPlace},
};
