//! The parts of a level that modes add to it.

use std::{
    any::{Any, TypeId},
    collections::BTreeMap,
    fmt::Debug,
};

use bevy::ecs::prelude::*;

use crate::any_value::AnyValue;

/// At most one value of each type. They pass from a level into play, and back.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct ModeParts(BTreeMap<TypeId, AnyValue>);

impl ModeParts {
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.get(&TypeId::of::<T>())?.get()
    }

    pub fn get_mut<T: Any>(&mut self) -> Option<&mut T> {
        self.0.get_mut(&TypeId::of::<T>())?.get_mut()
    }

    pub fn insert<T: Any + Clone + Debug + PartialEq + Send + Sync>(&mut self, part: T) {
        self.0.insert(TypeId::of::<T>(), AnyValue::new(part));
    }
}
