//! The crowd, and what it has delivered.

use std::collections::VecDeque;

use bevy::ecs::prelude::*;

use crate::{
    catalogue::Look,
    grid::{Grid, Tile},
    sim::{Design, Position, SECOND, SimView, Walker},
};

/// On a floor of up to 128 x 128 tiles.
pub const MOST_STUDENTS: usize = 10_000;
const MOST_ON_A_LARGE_FLOOR: usize = 100_000;
pub const MINUTE: u64 = 60 * SECOND;

/// They have no names, orders or routes. They are given steps, and walk them as anyone does.
#[derive(Component, Clone, Copy)]
pub struct Student {
    /// Goes up in the order in which they came.
    pub number: u64,
    pub look: Look,
    /// Any number, from which the view picks where on a tile to draw them.
    pub spot: u8,
    pub errand: Errand,
    /// There is no way to where they want to go.
    pub is_stuck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Fetch(Design),
    Deliver(Design),
    Leave,
}

#[derive(Resource, Default)]
pub struct RushHour {
    pub wanted: usize,
    /// Each with their number, in order.
    pub inside: Vec<(u64, Entity)>,
    pub admitted: u64,
    /// The ticks of the last minute on which books were delivered, and how many. Oldest first.
    pub deliveries: VecDeque<(u64, u16)>,
}

impl RushHour {
    pub fn of(sim: SimView<'_>) -> &Self {
        sim.resource()
    }

    pub fn is_empty(&self) -> bool {
        self.wanted == 0 && self.inside.is_empty() && self.deliveries.is_empty()
    }

    /// The score: books delivered in the last minute.
    pub fn books_a_minute(&self) -> u32 {
        self.deliveries.iter().map(|&(_, books)| u32::from(books)).sum()
    }

    pub fn count_deliveries(&mut self, now: u64, books: u16) {
        self.deliveries.pop_front_if(|(then, _)| now.saturating_sub(*then) >= MINUTE);
        self.deliveries.extend((books > 0).then_some((now, books)));
    }
}

/// Gives them the next number.
pub fn spawn_student(world: &mut World, student: Student, at: Tile, walker: Walker) {
    let number = world.resource::<RushHour>().admitted;
    let entity = world.spawn((Student { number, ..student }, Position(at), walker)).id();
    let mut rush = world.resource_mut::<RushHour>();
    rush.inside.push((number, entity));
    rush.admitted += 1;
}

pub fn despawn_students(world: &mut World, mut leaving: Vec<u64>) {
    if leaving.is_empty() {
        return;
    }
    leaving.sort_unstable();
    let mut leaving = leaving.into_iter().peekable();
    let mut rush = world.resource_mut::<RushHour>();
    let gone = Vec::from_iter(
        rush.inside.extract_if(.., |(number, _)| leaving.next_if_eq(number).is_some()),
    );
    gone.into_iter().for_each(|(_, entity)| _ = world.despawn(entity));
}

pub fn most_students(grid: &Grid) -> usize {
    if grid.is_large() { MOST_ON_A_LARGE_FLOOR } else { MOST_STUDENTS }
}

#[derive(Clone, Copy)]
pub struct StudentView<'w> {
    pub student: &'w Student,
    /// The tile last arrived on.
    pub tile: Tile,
    /// A step that ends where it began is the time taken to handle a book.
    pub walker: &'w Walker,
}

impl StudentView<'_> {
    /// They count towards the crowd on that tile.
    pub fn next_tile(self) -> Tile {
        self.walker.step.map_or(self.tile, |step| step.to)
    }
}

/// In the order in which they came.
pub fn students(sim: SimView<'_>) -> impl Iterator<Item = StudentView<'_>> {
    RushHour::of(sim).inside.iter().filter_map(move |&(_, entity)| {
        let entity = sim.world().entity(entity);
        Some(StudentView {
            student: entity.get()?,
            tile: entity.get::<Position>()?.0,
            walker: entity.get()?,
        })
    })
}

/// Far quicker than [`students`], but in no fixed order.
pub fn each_student<'w>(sim: SimView<'w>, mut see: impl FnMut(StudentView<'w>)) {
    if let Some(mut all) = sim.world().try_query::<(&Student, &Position, &Walker)>() {
        all.iter(sim.world())
            .for_each(|(student, here, walker)| see(StudentView { student, tile: here.0, walker }));
    }
}

pub fn count_stuck(sim: SimView) -> usize {
    let mut stuck = 0;
    each_student(sim, |it| stuck += usize::from(it.student.is_stuck));
    stuck
}
