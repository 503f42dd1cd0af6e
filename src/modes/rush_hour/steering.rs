//! Students come in, choose their steps through the crowd, handle books and leave.

use bevy::{ecs::prelude::*, math::IVec2};
use rand::{
    RngExt,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{
    layout::Layout,
    round::{Round, SERVING},
    scents::ErrandScents,
    students::{Errand, RushHour, Student, despawn_students, most_students, spawn_student},
    terms::Terms,
};
use crate::{
    catalogue::Look,
    grid::{Direction, Grid, Tile},
    sim::{Clock, HANDLING_TICKS, Position, SimRng, SimView, Step, TileMap, Walker},
};

/// A sandbox lets in no more than would fill it in this many ticks.
const TICKS_TO_FILL: usize = 1250;
/// This many others on a tile double the time that anything takes there.
const DOUBLING: u32 = 3;
/// A tile with this many is entered only from one that is as crowded. So a queue spreads out over
/// the floor, and yet whoever is in the thick of it can always move.
const FULL: u32 = 6;
/// A step that brings them no nearer must lead to a tile that is emptier by more than this.
const SIDESTEP: u32 = 1;
/// Nobody comes in by a door with this many on it.
const DOOR_CRUSH: u32 = 16;

/// In a game, each student who comes the other way adds this many times a step's ticks.
const JOSTLE: u32 = 2;

/// Worked out afresh after each edit, which may have changed the ways or moved students aside.
#[derive(Default)]
pub struct MapCache {
    revision: Option<u64>,
    layout: Layout,
    scents: ErrandScents,
    crowd: Vec<u32>,
}

type Students = QueryState<(&'static mut Student, &'static Position, &'static mut Walker)>;

pub fn steer_students(world: &mut World, students: &mut Students, mut cache: Local<MapCache>) {
    let sim = SimView::of(world);
    let (revision, terms) = (Some(sim.revision()), Terms::of(sim).cloned());
    if cache.revision != revision {
        let layout = Layout::of(sim);
        let scents = ErrandScents::of(&layout, sim.grid());
        let crowd = count_crowd(sim, students);
        *cache = MapCache { revision, layout, scents, crowd };
    }
    let MapCache { layout, scents, crowd, .. } = &mut *cache;
    let flow = terms.as_ref().map(|_| count_flow(sim, students)).unwrap_or_default();
    let mut round = terms.as_ref().map(|_| std::mem::take(&mut *world.resource_mut::<Round>()));
    let mut rng = world.resource::<SimRng>().0.clone();
    world.resource_scope(|world, map: Mut<TileMap>| {
        let mut steering = Steering {
            grid: &map.grid,
            layout,
            scents,
            rng: &mut rng,
            crowd,
            surplus: -(world.resource::<RushHour>().wanted as isize),
            flow,
            round: round.as_mut(),
            delivered: 0,
        };
        match &terms {
            Some(terms) => steering.admit_from_queues(world, terms),
            None => steering.admit_as_wanted(world),
        }
        steering.steer(world, students);
        let now = world.resource::<Clock>().0;
        world.resource_mut::<RushHour>().count_deliveries(now, steering.delivered);
    });
    world.resource_mut::<SimRng>().0 = rng;
    round.into_iter().for_each(|it| world.insert_resource(it));
}

fn count_crowd(sim: SimView, students: &mut Students) -> Vec<u32> {
    let mut crowd = vec![0; sim.grid().cell_count()];
    for (_, here, walker) in students.iter(sim.world()) {
        crowd[cell_of(sim.grid(), walker.step.map_or(here.0, |step| step.to))] += 1;
    }
    crowd
}

fn count_flow(sim: SimView, students: &mut Students) -> Vec<IVec2> {
    let mut flow = vec![IVec2::ZERO; sim.grid().cell_count()];
    for (_, here, walker) in students.iter(sim.world()) {
        let to = walker.step.map_or(here.0, |step| step.to);
        flow[cell_of(sim.grid(), to)] += IVec2::new(to.x - here.0.x, to.y - here.0.y);
    }
    flow
}

fn cell_of(grid: &Grid, tile: Tile) -> usize {
    grid.cell(tile).expect("students and doors are on the map")
}

/// The floor and the crowd on it, for one tick.
struct Steering<'a> {
    grid: &'a Grid,
    layout: &'a Layout,
    scents: &'a ErrandScents,
    rng: &'a mut Xoshiro256PlusPlus,
    /// For each cell, those who stand on it or are stepping onto it.
    crowd: &'a mut [u32],
    /// For each cell, the sum of the steps being taken onto it as the tick began. A sandbox has none.
    flow: Vec<IVec2>,
    round: Option<&'a mut Round>,
    /// How many more are staying than are wanted.
    surplus: isize,
    delivered: u16,
}

impl Steering<'_> {
    fn admit_as_wanted(&mut self, world: &mut World) {
        let rush = world.resource::<RushHour>();
        for _ in 0..rush
            .wanted
            .saturating_sub(rush.inside.len())
            .min(most_students(self.grid) / TICKS_TO_FILL)
        {
            let door = self.layout.doors.choose(self.rng).copied();
            if let Some(door) = door.filter(|&door| self.crowd[self.cell(door)] < DOOR_CRUSH) {
                self.admit(world, door);
            }
        }
    }

    /// One a tick while there is room, from the longest queue whose door is not full.
    fn admit_from_queues(&mut self, world: &mut World, terms: &Terms) {
        let Some(round) = &mut self.round else {
            return;
        };
        round.pass_tick(terms, self.layout.doors.len());
        let has_room = world.resource::<RushHour>().inside.len() < terms.room as usize;
        let open = round.queues.iter_mut().zip(&self.layout.doors).filter(|(queue, door)| {
            has_room && queue.waiting > 0 && self.crowd[cell_of(self.grid, **door)] < FULL
        });
        if let Some((queue, &door)) = open.max_by_key(|(queue, _)| queue.waiting) {
            queue.waiting -= 1;
            self.admit(world, door);
        }
    }

    fn admit(&mut self, world: &mut World, door: Tile) {
        if let Some(look) = Look::everyday().choose(self.rng) {
            let (spot, errand) = (self.rng.random(), self.new_errand());
            let student = Student { number: 0, look, spot, errand, is_stuck: false };
            spawn_student(world, student, door, Walker::default());
            self.crowd[cell_of(self.grid, door)] += 1;
        }
    }

    /// It begins with someone else each tick, or the first to have come would win every gap.
    fn steer(&mut self, world: &mut World, students: &mut Students) {
        let inside = &world.resource::<RushHour>().inside;
        let first = inside.get(self.rng.random_range(0..=inside.len())).map_or(0, |it| it.0);
        let mut standing = Vec::new();
        students.iter_mut(world).for_each(|(student, here, walker)| {
            self.surplus += isize::from(student.errand != Errand::Leave);
            if walker.step.is_none() {
                standing.push((student.into_inner(), here.0, walker.into_inner()));
            }
        });
        // Nearly in order as they are, which a stable sort makes the most of.
        standing.sort_by_key(|(student, ..)| student.number.wrapping_sub(first));
        let leaving = standing.into_iter().filter_map(|(student, here, walker)| {
            (!self.decide(student, here, walker)).then_some((student.number, here))
        });
        let (leaving, doors): (Vec<u64>, Vec<Tile>) = leaving.unzip();
        despawn_students(world, leaving);
        for door in doors {
            self.crowd[self.cell(door)] -= 1;
        }
    }

    /// False if they go out by a door.
    fn decide(&mut self, student: &mut Student, here: Tile, walker: &mut Walker) -> bool {
        if self.round.is_none() {
            self.heed_number_wanted(student);
        }
        let cell = self.cell(here);
        let way = self.scents.steps(student.errand).and_then(|steps| Some((steps, steps[cell]?)));
        student.is_stuck = way.is_none();
        match (way, student.errand) {
            (None, _) => {}
            (Some((_, 0)), Errand::Leave) => return false,
            (Some((_, 0)), Errand::Fetch(book)) => {
                student.errand = Errand::Deliver(book);
                self.handle_book(here, walker);
            }
            (Some((_, 0)), Errand::Deliver(_)) if let Some(round) = &mut self.round => {
                let is_in_reach =
                    |&desk: &Tile| self.grid.tiles_reaching(desk).any(|it| it == here);
                if round.serve(self.layout.desks.iter().copied().filter(is_in_reach)) {
                    student.errand = Errand::Leave;
                    walker.step = Some(slowed(here, SERVING as u32, 0));
                    self.delivered = self.delivered.saturating_add(1);
                }
            }
            (Some((_, 0)), Errand::Deliver(_)) => {
                self.delivered = self.delivered.saturating_add(1);
                student.errand = self.new_errand();
                self.handle_book(here, walker);
            }
            (Some((steps, left)), _) => {
                let ways = self.grid.steps_from(cell).filter(|&(way, next)| {
                    steps[next].is_some_and(|it| it <= left)
                        && self.layout.allows_step(here, here.towards(way))
                });
                let press = |&(_, next): &(Direction, usize)| {
                    let is_aside = u32::from(steps[next] == Some(left));
                    (self.crowd[next] + SIDESTEP * is_aside, is_aside)
                };
                if let Some((way, next)) = ways.min_by_key(press) {
                    self.try_step(here, walker, way, [cell, next]);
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

    fn handle_book(&self, here: Tile, walker: &mut Walker) {
        let others = self.crowd[self.cell(here)] - 1;
        walker.step = Some(slowed(here, HANDLING_TICKS, others));
    }

    fn try_step(
        &mut self,
        here: Tile,
        walker: &mut Walker,
        way: Direction,
        [cell, next]: [usize; 2],
    ) {
        walker.facing = way;
        let others = self.crowd[next];
        if others < FULL || others <= self.crowd[cell] {
            let to = here.towards(way);
            let flow = [cell, next].iter().filter_map(|&it| self.flow.get(it)).sum::<IVec2>();
            let heading = IVec2::from(way.offset());
            let oncoming = (-flow.dot(heading) / heading.length_squared()).max(0) as u32;
            walker.step = Some(slowed(
                to,
                self.grid.flags(to).step_ticks() * (1 + JOSTLE * oncoming),
                others,
            ));
            self.crowd[cell] -= 1;
            self.crowd[next] += 1;
        }
    }

    fn new_errand(&mut self) -> Errand {
        let stack = self.layout.stacks.choose(self.rng);
        stack.map_or(Errand::Leave, |&(book, _)| Errand::Fetch(book))
    }

    fn cell(&self, tile: Tile) -> usize {
        cell_of(self.grid, tile)
    }
}

fn slowed(to: Tile, ticks: u32, others: u32) -> Step {
    Step { to, elapsed: 0, ticks: ticks + ticks * others / DOUBLING }
}
