//! Rush Hour: thousands of students carry books from the stacks to the desks.
//!
//! `docs/crowds.md` has the rules as a player meets them.

mod bustle;
mod library;
mod signs;
mod student;
mod terms;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::{
    bustle::{bustle, make_way},
    library::Library,
    student::Student,
};
use super::{SimView, TICKS_PER_SECOND};

const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;

/// Empty but in a Rush Hour level.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Rush {
    pub wanted: usize,
    /// They have no names, orders or routes, so they are rows here and not entities.
    students: Vec<Student>,
    /// The ticks of the last minute on which books were delivered, and how many. Oldest first.
    deliveries: VecDeque<(u64, u16)>,
}

impl Rush {
    pub fn is_empty(&self) -> bool {
        self.wanted == 0 && self.students.is_empty() && self.deliveries.is_empty()
    }

    fn count_deliveries(&mut self, now: u64, books: u16) {
        self.deliveries.pop_front_if(|(then, _)| now.saturating_sub(*then) >= MINUTE);
        self.deliveries.extend((books > 0).then_some((now, books)));
    }
}

impl<'w> SimView<'w> {
    pub fn students_wanted(self) -> usize {
        self.resource::<Rush>().wanted
    }

    /// Everyone who is inside, in the order in which they came.
    pub fn students(self) -> &'w [Student] {
        &self.resource::<Rush>().students
    }

    pub fn students_stuck(self) -> usize {
        self.students().iter().filter(|student| student.is_stuck).count()
    }

    /// The score: books delivered in the last minute.
    pub fn books_a_minute(self) -> u32 {
        self.resource::<Rush>().deliveries.iter().map(|&(_, books)| u32::from(books)).sum()
    }
}
