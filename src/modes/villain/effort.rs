//! What a search for a layout is given, and what it gives back.

use std::num::NonZeroUsize;

use super::Layout;
use crate::platform::threads;

#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub seed: u64,
    /// How many layouts to try. With none, the search goes on until it is stopped.
    pub iterations: Option<u64>,
    /// All that can be spared, if not given. It makes no difference to the answer.
    pub threads: Option<NonZeroUsize>,
}

impl Effort {
    pub fn threads(self) -> usize {
        self.threads.map_or_else(threads::available_in_background, usize::from)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    pub layout: Layout,
    pub score: u32,
    pub iterations: u64,
}
