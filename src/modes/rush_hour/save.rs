//! Rush Hour's part of a save.

use std::collections::VecDeque;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    layout::Layout,
    mode::MODE,
    packing::{PackedStudents, StoredErrand},
    round::{PATIENCE, Queue, Round},
    students::{
        Errand, MINUTE, RushHour, Student, StudentView, most_students, spawn_student, students,
    },
    terms::Terms,
};
use crate::{
    catalogue::Look,
    formats::save::{SavePart, from_json, require, stored::StoredStep, to_json, upgrade_design},
    grid::{Direction, Tile},
    sim::{ModeParts, SimView, Walker},
};

pub const PART: SavePart = SavePart { save, load, check, from_format_1, ..SavePart::new(MODE) };

const SENSELESS: &str = "its students make no sense";

#[derive(Serialize, Deserialize)]
struct StoredRushHour {
    wanted: usize,
    #[serde(default)]
    packed: PackedStudents,
    /// As older saves have them.
    #[serde(default, skip_serializing)]
    students: Vec<StoredStudent>,
    deliveries: VecDeque<(u64, u16)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<(Terms, Round)>,
}

#[derive(Deserialize)]
struct StoredStudent {
    look: Look,
    spot: u8,
    tile: Tile,
    step: Option<StoredStep>,
    facing: Direction,
    is_stuck: bool,
    errand: StoredErrand,
}

fn save(sim: SimView) -> Option<Value> {
    let rush = (sim.info().mode == MODE).then(|| RushHour::of(sim))?;

    Some(to_json(StoredRushHour {
        wanted: rush.wanted,
        packed: PackedStudents::of(students(sim)),
        students: Vec::new(),
        deliveries: rush.deliveries.clone(),
        game: Terms::of(sim).cloned().zip(Round::of(sim).cloned()),
    }))
}

fn load(part: Value, world: &mut World) -> Result<(), String> {
    let StoredRushHour { wanted, packed, students, deliveries, game } = from_json(part)?;
    let sim = SimView::of(world);
    let most = most_students(sim.grid());
    let packed = packed.unpack(most).ok_or(SENSELESS)?;
    require(
        sim.info().mode == MODE && wanted.max(packed.len() + students.len()) <= most,
        SENSELESS,
    )?;
    world.insert_resource(RushHour { wanted, deliveries, ..RushHour::default() });
    if let Some((terms, round)) = game {
        world.resource_mut::<ModeParts>().insert(terms);
        world.insert_resource(round);
    }
    for (student, tile, walker) in packed {
        spawn_student(world, student, tile, walker);
    }
    for StoredStudent { look, spot, tile, step, facing, is_stuck, errand } in students {
        let errand = Errand::from(&errand);
        let walker = Walker { step: step.map(Into::into), facing, ..Walker::default() };
        spawn_student(world, Student { number: 0, look, spot, errand, is_stuck }, tile, walker);
    }
    Ok(())
}

fn check(sim: SimView) -> Result<(), String> {
    if sim.info().mode != MODE {
        return Ok(());
    }
    let (grid, layout) = (sim.grid(), Layout::of(sim));
    layout.check(sim)?;
    if let Some((terms, round)) = Terms::of(sim).zip(Round::of(sim)) {
        terms.check().map_err(|(_, cause)| cause)?;
        require(is_possible(round, terms), SENSELESS)?;
    }
    let is_stocked = |book| layout.stacks.iter().any(|&(stocked, _)| stocked == book);
    let is_sound = |who: StudentView| {
        [who.tile, who.next_tile()].into_iter().all(|tile| grid.is_walkable(tile))
            && who.tile.apart(who.next_tile()) <= 1
            && who.walker.step.is_none_or(|step| step.elapsed < step.ticks)
            && match who.student.errand {
                Errand::Fetch(book) | Errand::Deliver(book) => is_stocked(book),
                Errand::Leave => true,
            }
    };
    let ticks = || RushHour::of(sim).deliveries.iter().map(|&(tick, _)| tick);
    let are_recent = ticks().chain([sim.ticks()]).is_sorted_by(|earlier, later| earlier < later)
        && ticks().all(|tick| sim.ticks() - tick <= MINUTE);
    // The clock goes on after a game has ended, and its deliveries are then left as they were.
    let has_ended = Round::of(sim).is_some_and(|it| it.is_over);
    require(students(sim).all(is_sound) && (are_recent || has_ended), SENSELESS)
}

/// No game lasts a day, since only one student comes in each tick.
fn is_possible(round: &Round, terms: &Terms) -> bool {
    let is_sound =
        |queue: &Queue| u64::from(queue.waiting) <= round.arrivals && queue.overdue <= PATIENCE;
    round.age < 24 * 60 * MINUTE
        && round.arrivals == Round::arrivals_by(round.age, terms)
        && u64::from(round.books) <= round.arrivals
        && round.rewards.len() <= round.bells()
        && round.queues.iter().all(is_sound)
        && round.arrivals < u64::from(u32::MAX / 2)
}

fn from_format_1(old: &mut Value) -> Option<Value> {
    let mut rush = old.pointer_mut("/snapshot/rush")?.take();
    let students = rush.get_mut("students").and_then(Value::as_array_mut).into_iter().flatten();
    let errands = students.filter_map(|student| student.get_mut("errand")?.as_object_mut());
    errands.flat_map(|errand| errand.values_mut()).for_each(|book| *book = upgrade_design(book));
    Some(rush)
}
