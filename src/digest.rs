//! A short name for some bytes, which changes if they do.

use std::hash::Hasher;

/// Files hold these, so the function can never change.
pub fn digest(bytes: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}
