//! A mode's command or edit, behind a pointer.

use std::{fmt, sync::Arc};

/// Two are equal if they have the same order line.
#[derive(Debug)]
pub struct Boxed<T: ?Sized>(pub Arc<T>);

impl<T: ?Sized> Clone for Boxed<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized + fmt::Display> PartialEq for Boxed<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_string() == other.0.to_string()
    }
}
