//! Edits to the room, and undoing them.

mod apply;
mod approve;
mod arrange;
mod blueprint;
mod costs;
mod extending;
mod finishes;
mod flooring;
mod history;
mod maze_fill;
mod reshaping;
mod space;
mod walls;

pub use self::{
    apply::{PiecePlaced, apply_edit},
    approve::Change,
    blueprint::Blueprint,
    costs::charge,
    history::{Built, History, redo_stroke, undo_stroke},
    reshaping::Resized,
};
