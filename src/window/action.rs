//! What a key or a button asks for. Both hold the same event, so they cannot drift apart.

use std::{
    any::Any,
    fmt::{self, Debug},
    sync::Arc,
};

use bevy::prelude::*;

/// Any event, with its type erased so that buttons and shortcuts can hold and compare it.
#[derive(Clone)]
pub struct Action(Arc<dyn ErasedEvent>);

/// An event that can be made an [`Action`].
pub trait ActionEvent: for<'a> Event<Trigger<'a>: Default> + Clone + Debug + PartialEq {}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone + Debug + PartialEq> ActionEvent for E {}

trait ErasedEvent: Any + Debug + Send + Sync {
    fn equals(&self, other: &Action) -> bool;

    fn trigger(&self, commands: &mut Commands);
}

impl<E: ActionEvent> ErasedEvent for E {
    fn equals(&self, other: &Action) -> bool {
        other.get() == Some(self)
    }

    fn trigger(&self, commands: &mut Commands) {
        commands.trigger(self.clone());
    }
}

impl Action {
    pub fn get<E: ActionEvent>(&self) -> Option<&E> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub fn is<E: ActionEvent>(&self) -> bool {
        self.get::<E>().is_some()
    }

    pub fn trigger(&self, commands: &mut Commands) {
        self.0.trigger(commands);
    }
}

impl<E: ActionEvent> From<E> for Action {
    fn from(event: E) -> Self {
        Self(Arc::new(event))
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Debug for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The player has pressed a key or a button. The mode in play may refuse it.
#[derive(Event)]
pub struct Requested(pub Action);

/// Backs out of one level: a dialog, a half-given order, a tool, the selection.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Back;

/// Opens whatever level the clipboard holds.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Paste;
