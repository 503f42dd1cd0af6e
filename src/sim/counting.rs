//! Counts that are kept only while they are above zero.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::{BuildHasher, Hash},
};

/// Changes a count, and says whether that brought in the first or took out the last.
pub fn comes_or_goes<K: Eq + Hash>(
    counts: &mut HashMap<K, usize, impl BuildHasher>,
    key: K,
    change: isize,
) -> bool {
    match counts.entry(key) {
        Entry::Vacant(count) => _ = count.insert(1),
        Entry::Occupied(count) if *count.get() == 1 && change < 0 => _ = count.remove(),
        Entry::Occupied(mut count) => {
            *count.get_mut() = count.get().saturating_add_signed(change);
            return false;
        }
    }
    true
}
