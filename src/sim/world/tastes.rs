//! What someone likes.

use serde::{Deserialize, Serialize};

use crate::catalogue::{FurnitureKind, ItemKind, Look, Need};

/// What is not given goes with their look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tastes {
    pub keen_on: Option<Need>,
    pub easy_on: Option<Need>,
    pub piece: Option<FurnitureKind>,
    pub item: Option<ItemKind>,
    /// The hour.
    pub bedtime: Option<u32>,
    /// The look that the rest go with, if it is not the one that they wear.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub like: Option<Look>,
}

impl Tastes {
    pub fn check(self) -> Result<Self, String> {
        match self.bedtime {
            Some(hour @ 24..) => Err(format!("bedtime is an hour from 0 to 23, not {hour}")),
            _ => Ok(self),
        }
    }
}
