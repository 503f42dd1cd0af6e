//! Rush Hour: keep the library moving.

mod record;

pub use record::RushHourRecord;
