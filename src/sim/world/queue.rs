//! A queue whose first entry is kept inline.

use std::collections::VecDeque;

/// Every tick looks at the first order of everyone in a crowd, and would miss the cache for each.
#[derive(Clone)]
pub struct Queue<T> {
    first: Option<T>,
    /// Empty while there is no first.
    rest: VecDeque<T>,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { first: None, rest: VecDeque::new() }
    }
}

impl<T> Queue<T> {
    pub fn len(&self) -> usize {
        usize::from(self.first.is_some()) + self.rest.len()
    }

    pub fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    pub fn front(&self) -> Option<&T> {
        self.first.as_ref()
    }

    pub fn get_mut(&mut self, place: usize) -> Option<&mut T> {
        place.checked_sub(1).map_or(self.first.as_mut(), |place| self.rest.get_mut(place))
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        (0..self.len()).map(|place| match (place, &self.first) {
            (0, Some(first)) => first,
            _ => &self.rest[place - 1],
        })
    }

    pub fn push_back(&mut self, entry: T) {
        match self.first {
            Some(_) => self.rest.push_back(entry),
            None => self.first = Some(entry),
        }
    }

    pub fn pop_front(&mut self) -> Option<T> {
        std::mem::replace(&mut self.first, self.rest.pop_front())
    }

    pub fn remove(&mut self, place: usize) -> Option<T> {
        match place {
            0 => self.pop_front(),
            _ => self.rest.remove(place - 1),
        }
    }
}

impl<T> FromIterator<T> for Queue<T> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        let mut entries = entries.into_iter().fuse();
        Self { first: entries.next(), rest: entries.collect() }
    }
}
