//! A line of news for the player.

use std::fmt;

use bevy::prelude::*;

use crate::{art::Icon, window::words};

#[derive(Event, Clone)]
pub struct Notice {
    pub text: String,
    pub icon: Icon,
}

impl Notice {
    pub fn new(icon: Icon, text: impl fmt::Display) -> Self {
        Self { text: words::clipped(&text.to_string(), 300), icon }
    }

    pub fn trouble(text: impl fmt::Display) -> Self {
        Self::new(Icon::Warning, text)
    }

    pub fn advice(text: impl fmt::Display) -> Self {
        Self::new(Icon::Hint, text)
    }

    pub fn is_trouble(&self) -> bool {
        self.icon == Icon::Warning
    }
}
