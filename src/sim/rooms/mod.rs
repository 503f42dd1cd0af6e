//! Rooms: whatever floor is closed off by walls, solid furniture and doorways.

mod doorways;
mod index;
mod rating;
mod room;
mod tally;

#[cfg(test)]
pub use self::index::RoomIndex;
pub use self::{
    index::{Rooms, update_rooms},
    rating::MOST_STARS,
};
