//! How shared code finds the hooks of the modes, which it may not import.
//!
//! `modes/mod.rs` implements the trait for each type of hook, and lists every mode's.

pub trait Registered: Sized + 'static {
    fn all() -> impl Iterator<Item = &'static Self> + Clone;
}
