//! Edits to the room, and undoing them.

mod apply;
mod approve;
mod arrange;
mod flooring;
mod history;
mod maze_fill;
mod space;
mod walls;

pub use self::{
    apply::{PiecePlaced, apply_edit},
    approve::Change,
    history::{History, redo_stroke, undo_stroke},
};
