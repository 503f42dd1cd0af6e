//! Why a map did not open.

use crate::bad_input::BadInput;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    /// The file is sound, and reads once a `WallDigit` is given.
    #[error("{file}: the maze is drawn in 0 and 1, and either could be the wall")]
    AmbiguousWall { file: String },
    #[error(transparent)]
    Bad(#[from] BadInput),
}
