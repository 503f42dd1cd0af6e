//! `goals = true` in a level file.

use super::ladder::{HasGoals, enable_goals};
use crate::formats::level::LevelKeys;

pub const KEYS: LevelKeys = LevelKeys {
    keys: &["goals"],
    read: |file, builder| {
        if file.get("goals")? == Some(true) {
            enable_goals(builder.world_mut());
        }
        Ok(())
    },
    write: |level| {
        [level.parts.get::<HasGoals>().map_or("", |_| "goals = true\n").into(), String::new()]
    },
};
