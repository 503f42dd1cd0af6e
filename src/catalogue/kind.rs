//! A row of a catalogue, as the rest of the game holds it.

use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::Deref,
    str::FromStr,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Entry;

/// A cheap handle to a catalogue's row. Files hold the row's id, so rows may be reordered.
pub struct Kind<E: 'static>(&'static E);

impl<E: Entry> Kind<E> {
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        E::all().iter().map(Self)
    }

    /// Counts round and round the catalogue.
    pub fn nth(index: usize) -> Self {
        Self(&E::all()[index % E::all().len()])
    }
}

impl<E> Clone for Kind<E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E> Copy for Kind<E> {}

impl<E> PartialEq for Kind<E> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<E> Eq for Kind<E> {}

impl<E> Hash for Kind<E> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        std::ptr::hash(self.0, hasher);
    }
}

impl<E> Deref for Kind<E> {
    type Target = E;

    fn deref(&self) -> &E {
        self.0
    }
}

impl<E: Entry> fmt::Display for Kind<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl<E: Entry> fmt::Debug for Kind<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl<E: Entry> FromStr for Kind<E> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let id = text.trim().replace([' ', '_'], "-");
        Self::all().find(|kind| kind.id().eq_ignore_ascii_case(&id)).ok_or_else(|| {
            let known: Vec<&str> = E::all().iter().map(E::id).collect();
            format!("unknown {} {text:?}; choose from {}", E::NOUN, known.join(", "))
        })
    }
}

impl<E: Entry> Serialize for Kind<E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de, E: Entry> Deserialize<'de> for Kind<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
