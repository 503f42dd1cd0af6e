//! An inventory that is always empty.
//!
//! Bevy submits every type that it can reflect to the `inventory` crate, and no feature turns that
//! off. The game never reads the list, but the list keeps all that reflection code in the download.

#![no_std]

use core::{convert::Infallible, marker::PhantomData};

pub use Submitted::Nothing as iter;

/// An enum, because only a variant can be a value with a type parameter, as `iter::<T>` must be.
pub enum Submitted<T> {
    Nothing,
    Never(Infallible, PhantomData<T>),
}

impl<T: 'static> Iterator for Submitted<T> {
    type Item = &'static T;

    fn next(&mut self) -> Option<Self::Item> {
        None
    }
}

#[macro_export]
macro_rules! collect {
    ($kind:ty) => {};
}

#[macro_export]
macro_rules! submit {
    ($($entry:tt)*) => {};
}
