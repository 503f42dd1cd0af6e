//! Edits to the room, and undoing them.

mod apply;
mod approve;
mod history;
mod space;

pub use self::{
    apply::{PiecePlaced, apply_edit},
    approve::Change,
    history::{History, redo_stroke, undo_stroke},
};
