//! How shared code finds what the modes provide, without importing any of them.

/// A kind of hook. Shared code defines the type, and `modes` implements this for it.
pub trait Registered: Sized + 'static {
    fn all() -> impl Iterator<Item = &'static Self> + Clone;
}
