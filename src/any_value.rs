//! A value of any type that can still be cloned and compared.

use std::{any::Any, fmt::Debug};

/// Lets shared code hold what a mode defines.
#[derive(Debug)]
pub struct AnyValue(Box<dyn Value>);

impl AnyValue {
    pub fn new<T: Any + Clone + Debug + PartialEq + Send + Sync>(value: T) -> Self {
        Self(Box::new(value))
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        <dyn Any>::downcast_ref(&*self.0)
    }

    pub fn get_mut<T: Any>(&mut self) -> Option<&mut T> {
        <dyn Any>::downcast_mut(&mut *self.0)
    }
}

impl Clone for AnyValue {
    fn clone(&self) -> Self {
        self.0.cloned()
    }
}

impl PartialEq for AnyValue {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

trait Value: Any + Debug + Send + Sync {
    fn cloned(&self) -> AnyValue;
    fn equals(&self, other: &AnyValue) -> bool;
}

impl<T: Any + Clone + Debug + PartialEq + Send + Sync> Value for T {
    fn cloned(&self) -> AnyValue {
        AnyValue::new(self.clone())
    }

    fn equals(&self, other: &AnyValue) -> bool {
        other.get() == Some(self)
    }
}
