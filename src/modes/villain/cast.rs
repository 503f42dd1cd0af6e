//! The looks that Villain gives its own characters.

use crate::{assets, catalogue::Look};

impl Look {
    pub fn rival() -> Self {
        "rival".parse().expect(assets::CHECKED)
    }

    pub fn villain() -> Self {
        "coc".parse().expect(assets::CHECKED)
    }
}
