//! The maze's own tools.

use crate::window::tool::Tool;

/// Paints bookcases, and drags the start and the prize.
pub const MAZE_TOOL: Tool =
    Tool { paints_bookcases: true, has_own_lessons: true, ..Tool::new("maze") };

/// Does nothing to the map: the search is being watched.
pub const WATCH_TOOL: Tool = Tool { tints_floor: true, ..Tool::new("watch") };

/// Steers the runner through the dark.
pub const RACE_TOOL: Tool = Tool { uses_drags: true, has_own_lessons: true, ..Tool::new("race") };
