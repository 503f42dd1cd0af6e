//! Rooms: whatever floor is closed off by walls, solid furniture and doorways.

mod extent;
mod rating;

pub use self::{
    extent::Room,
    rating::{MOST_STARS, Rating},
};
