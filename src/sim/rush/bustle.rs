//! A tick in the library: students come in, push through the crowd, handle books and leave.

use bevy::ecs::prelude::*;
use rand::{
    RngExt,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{Library, Rush, Student, signs::Signs, student::Errand};
use crate::{
    catalogue::Look,
    grid::{Direction, Grid, Tile},
    sim::{Clock, HANDLING_TICKS, SimView, life::Dice, walking::Step},
};

const ARRIVALS_A_TICK: usize = 8;
/// This many others on a tile double the time that anything takes there.
const DOUBLING: u32 = 3;
/// A tile with this many is entered only from one that is as crowded. So a queue spreads out over
/// the floor, and yet whoever is in the thick of it can always move.
const FULL: u32 = 6;
/// A step that brings them no nearer must lead to a tile that is emptier by more than this.
const SIDESTEP: u32 = 1;
/// Nobody comes in by a door with this many on it.
const DOOR_CRUSH: u32 = 16;

/// What the students know of the map, and the revision that it was read from.
#[derive(Default)]
pub struct Bearings {
    revision: Option<u64>,
    library: Library,
    signs: Signs,
}

pub fn bustle(world: &mut World, mut bearings: Local<Bearings>) {
    let sim = SimView::of(world);
    if sim.resource::<Rush>().is_empty() {
        return;
    }
    if bearings.revision != Some(sim.revision()) {
        let library = sim.library();
        let signs = Signs::of(&library, sim.grid());
        *bearings = Bearings { revision: Some(sim.revision()), library, signs };
    }
    let mut dice = world.resource::<Dice>().0.clone();
    world.resource_scope(|world, mut rush: Mut<Rush>| {
        let mut hall = Hall::new(SimView::of(world).grid(), &bearings, &rush, &mut dice);
        hall.admit(&mut rush);
        hall.stir(&mut rush.students);
        rush.count_deliveries(world.resource::<Clock>().0, hall.delivered);
    });
    world.resource_mut::<Dice>().0 = dice;
}

/// The floor and the crowd on it, for one tick.
struct Hall<'a> {
    grid: &'a Grid,
    library: &'a Library,
    signs: &'a Signs,
    dice: &'a mut Xoshiro256PlusPlus,
    /// For each cell, those who stand on it or are stepping onto it.
    crowd: Vec<u32>,
    /// How many more are staying than are wanted.
    surplus: isize,
    delivered: u16,
}

impl<'a> Hall<'a> {
    fn new(
        grid: &'a Grid,
        Bearings { library, signs, .. }: &'a Bearings,
        rush: &Rush,
        dice: &'a mut Xoshiro256PlusPlus,
    ) -> Self {
        let (crowd, surplus) = (vec![0; grid.cell_count()], -(rush.wanted as isize));
        let mut hall = Self { grid, library, signs, dice, crowd, surplus, delivered: 0 };
        for student in &rush.students {
            let cell = hall.cell(student.next_tile());
            hall.crowd[cell] += 1;
            hall.surplus += isize::from(student.errand != Errand::Leave);
        }
        hall
    }

    fn admit(&mut self, rush: &mut Rush) {
        for _ in 0..rush.wanted.saturating_sub(rush.students.len()).min(ARRIVALS_A_TICK) {
            let door = self.library.doors.choose(self.dice).copied();
            if let Some(door) = door.filter(|&door| self.crowd[self.cell(door)] < DOOR_CRUSH)
                && let Some(look) = Look::everyday().choose(self.dice)
            {
                let (spot, errand) = (self.dice.random(), self.new_errand());
                rush.students.push(Student::entering(look, spot, door, errand));
                let cell = self.cell(door);
                self.crowd[cell] += 1;
                self.surplus += 1;
            }
        }
    }

    /// It begins with someone else each tick, or the first to have come would win every gap.
    fn stir(&mut self, students: &mut Vec<Student>) {
        let first = self.dice.random_range(0..=students.len());
        let mut gone = Vec::new();
        for index in (first..students.len()).chain(0..first) {
            let student = &mut students[index];
            if student.step.is_none() && !self.decide(student) {
                gone.push(index);
            }
            student.advance();
        }
        gone.sort_unstable();
        for index in gone.into_iter().rev() {
            students.remove(index);
        }
    }

    /// False if they go out by a door.
    fn decide(&mut self, student: &mut Student) -> bool {
        self.heed_number_wanted(student);
        let cell = self.cell(student.tile);
        let way = self.signs.steps(student.errand).and_then(|steps| Some((steps, steps[cell]?)));
        student.is_stuck = way.is_none();
        match (way, student.errand) {
            (None, _) => {}
            (Some((_, 0)), Errand::Leave) => return false,
            (Some((_, 0)), Errand::Fetch(book)) => self.handle(student, Errand::Deliver(book)),
            (Some((_, 0)), Errand::Deliver(_)) => {
                self.delivered += 1;
                let errand = self.new_errand();
                self.handle(student, errand);
            }
            (Some((steps, left)), _) => {
                let ways =
                    self.grid.steps_from(cell).filter(|&(_, next)| steps[next] <= Some(left));
                let press = |&(_, next): &(Direction, usize)| {
                    let is_aside = u32::from(steps[next] == Some(left));
                    (self.crowd[next] + SIDESTEP * is_aside, is_aside)
                };
                if let Some((way, next)) = ways.min_by_key(press) {
                    self.try_step(student, way, [cell, next]);
                }
            }
        }
        true
    }

    /// Nobody leaves with a book, and those on their way out turn back if they are wanted again.
    fn heed_number_wanted(&mut self, student: &mut Student) {
        match student.errand {
            Errand::Fetch(_) if self.surplus > 0 => {
                student.errand = Errand::Leave;
                self.surplus -= 1;
            }
            Errand::Leave if self.surplus < 0 => {
                student.errand = self.new_errand();
                self.surplus += 1;
            }
            _ => {}
        }
    }

    fn handle(&self, student: &mut Student, next: Errand) {
        let others = self.crowd[self.cell(student.tile)] - 1;
        student.step = Some(slowed(student.tile, HANDLING_TICKS, others));
        student.errand = next;
    }

    fn try_step(&mut self, student: &mut Student, way: Direction, [cell, next]: [usize; 2]) {
        student.facing = way;
        let others = self.crowd[next];
        if others < FULL || others <= self.crowd[cell] {
            let to = student.tile.towards(way);
            student.step = Some(slowed(to, self.grid.flags(to).step_ticks(), others));
            self.crowd[cell] -= 1;
            self.crowd[next] += 1;
        }
    }

    fn new_errand(&mut self) -> Errand {
        let stack = self.library.stacks.choose(self.dice);
        stack.map_or(Errand::Leave, |&(book, _)| Errand::Fetch(book))
    }

    fn cell(&self, tile: Tile) -> usize {
        self.grid.cell(tile).expect("students and doors are on the map")
    }
}

fn slowed(to: Tile, ticks: u32, others: u32) -> Step {
    Step { to, elapsed: 0, ticks: ticks + ticks * others / DOUBLING }
}

/// Students never stop anyone building. Those under a new piece step aside, or come in again if
/// they have nowhere to step.
pub fn make_way(world: &mut World) {
    if world.resource::<Rush>().students.is_empty() {
        return;
    }
    world.resource_scope(|world, mut rush: Mut<Rush>| {
        let grid = SimView::of(world).grid();
        let mut turn = 0;
        rush.students.retain_mut(|student| {
            let from = student.tile;
            student.step.take_if(|step| step.needs(from, grid).any(|it| !grid.is_walkable(it)));
            if grid.is_walkable(from) {
                return true;
            }
            // They take the sides in turn, so that no one tile gets them all.
            turn += 1;
            let sides: Vec<Tile> = grid.tiles_reaching(from).collect();
            sides.into_iter().cycle().nth(turn).map(|side| student.tile = side).is_some()
        });
    });
}
