//! What follows from the map and the furniture, as they are or as an edit would leave them.

pub mod appraisal;
pub mod casing;
pub mod counters;
pub mod floorplan;
pub mod maze_run;
pub mod parcels;
pub mod supposing;
pub mod troubles;
pub mod wafting;
