//! Save files. `docs/guide/formats.md` describes them.

mod audit;
mod audit_history;
mod capture;
mod file;
mod format;
mod format_1;
mod header;
mod part;
mod restore;
mod snapshot;
mod store;
pub mod stored;
#[cfg(test)]
mod tests;

pub use self::{
    audit::{counters, require},
    capture::checksum,
    file::{check_replaceable, is_save, load, save_as},
    format::{ENDING, Loaded},
    format_1::{list, upgrade_design},
    header::{Header, Playthrough, Slot},
    part::{SavePart, from_json, to_json},
    snapshot::Snapshot,
    store::{Latest, Listed, Saves, Written},
};
