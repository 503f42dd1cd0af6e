//! Asking the player for one line of text.

use std::{fmt::Debug, sync::Arc};

use bevy::{ecs::label::DynEq, prelude::*};

use crate::{sim::SimView, window::action::Action};

/// Something to ask, and what to do with the answer.
pub trait Question: DynEq + Debug + Send + Sync {
    fn wording(&self) -> Wording;

    /// What the box holds at first, selected so that typing replaces it.
    fn suggestion(&self, _: SimView) -> String {
        String::new()
    }

    fn action(&self, answer: String) -> Action;
}

pub struct Wording {
    pub title: &'static str,
    pub about: &'static str,
    pub most_letters: usize,
}

#[derive(Event, Clone, Debug, Deref)]
pub struct Prompt(Arc<dyn Question>);

impl Prompt {
    pub fn new(question: impl Question) -> Self {
        Self(Arc::new(question))
    }
}

impl PartialEq for Prompt {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).dyn_eq(&*other.0)
    }
}
