//! `goals` and `hearts` in a level file.

use super::{
    ladder::{HasGoals, enable_goals},
    purse::StartingHearts,
};
use crate::{formats::level::LevelKeys, sim::ModeParts};

pub const KEYS: LevelKeys = LevelKeys {
    keys: &["goals", "hearts"],
    read: |file, builder| {
        if file.get("goals")? == Some(true) {
            enable_goals(builder.world_mut());
        }
        if let Some(hearts) = file.get("hearts")? {
            builder.world_mut().resource_mut::<ModeParts>().insert(StartingHearts(hearts));
        }
        Ok(())
    },
    write: |level| {
        let goals = level.parts.get::<HasGoals>().map(|_| "goals = true\n".into());
        let hearts = level.parts.get().map(|StartingHearts(it)| format!("hearts = {it}\n"));
        [goals.into_iter().chain(hearts).collect(), String::new()]
    },
};
