//! What levels and assets set, and the words for it. None of it changes in play.

pub mod balance;
pub mod calendar;
pub mod career;
pub mod favours;
pub mod fittings;
pub mod goal;
pub mod incidents;
pub mod labels;
pub mod levers;
pub mod reading_lists;
pub mod terms;
pub mod thief;
pub mod titles;
