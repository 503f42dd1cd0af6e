//! A line of news for the player.

use std::fmt;

use bevy::prelude::*;

use crate::{art::Icon, grid::Tile, window::words};

#[derive(Event, Clone)]
pub struct Notice {
    pub text: String,
    pub icon: Icon,
    /// It tells of something that happened in the room, and so goes in the log.
    pub is_news: bool,
    pub place: Option<Tile>,
}

impl Notice {
    pub fn new(icon: Icon, text: impl fmt::Display) -> Self {
        Self { text: words::clipped(&text.to_string(), 300), icon, is_news: false, place: None }
    }

    pub fn news_from(self, place: Option<Tile>) -> Self {
        Self { is_news: true, place, ..self }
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
