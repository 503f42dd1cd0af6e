//! Plugs the library into the simulation.

use bevy::ecs::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    bylaws::{check_command, check_edits, lock_on},
    content::{calendar::is_open, terms::Raids},
    labelling::labels_sold,
    layout::floorplan::Floorplan,
    mode::MODE,
    prices::{TARIFF, masonry, wear},
    state::library::Library,
    work::{
        job_board::BREAK_BY_DAY,
        shift::{Scratch, Shift, on_shift},
    },
};
use crate::sim::{
    BEAT, Built, DAY_TICKS, LevelOpened, Life, SECOND, SimBuilder, SimPlugin, TickSet,
};

pub const PLUGIN: SimPlugin = SimPlugin(plugin);

const FIRST_REPUTATION: u64 = 50;

/// With which each kind comes in its usual numbers.
const FIRST_WORD_OF_MOUTH: [u64; 4] = [60, 60, 60, 20];
/// Work is shared out once in this many ticks.
const SHARING: u64 = 5;

fn plugin(sim: &mut SimBuilder) {
    if sim.view().info().mode != MODE {
        return;
    }
    let bare = Floorplan::of(sim.view().grid().clone(), [].into_iter(), &[]);
    sim.world.insert_resource(bare);
    sim.world.init_resource::<Library>();
    sim.world.init_resource::<Scratch>();
    sim.world.add_observer(|_: On<LevelOpened>, mut commands: Commands| {
        commands.queue(|world: &mut World| on_shift(world, open))
    });
    sim.world.add_observer(follow_edit);
    let rules = sim.rules();
    rules.commands.push(check_command);
    rules.tariffs.push(TARIFF);
    rules.locks.push(lock_on);
    rules.riders.push(|sim, edits| {
        check_edits(sim, edits)?;
        Ok(labels_sold(sim, edits)
            .into_iter()
            .chain(wear(sim, edits))
            .chain(masonry(sim, edits))
            .collect())
    });
    rules
        .postponed_needs
        .push(|who, need| is_open(who.sim.age()) && who.need(need) >= BREAK_BY_DAY);
    sim.add_systems(TickSet::Route, |world: &mut World| on_shift(world, work));
    sim.add_systems(TickSet::Age, |world: &mut World| on_shift(world, keep_time));
}

fn open(shift: &mut Shift) {
    let mut life = shift.world.resource_mut::<Life>();
    (life.is_alive, life.free_will) = (true, true);
    shift.rng = Xoshiro256PlusPlus::seed_from_u64(shift.terms.seed.into());
    (shift.library.ledger.today.day, shift.library.ledger.word_of_mouth) = (1, FIRST_WORD_OF_MOUTH);
    shift.library.nights.is_off = shift.terms.raids == Some(Raids::Off);
    (shift.library.ledger.money, shift.library.ledger.reputation) =
        (shift.terms.money, FIRST_REPUTATION);
    shift.refit();
    shift.stock_shelves();
    shift.begin_day();
    shift.judge_goals();
}

/// At once, so that the view and a save made in a pause find it done.
fn follow_edit(built: On<Built>, mut commands: Commands) {
    let (moves, bought) =
        (built.moves.clone(), if built.is_undo { Vec::new() } else { built.pieces.clone() });
    commands.queue(move |world: &mut World| {
        on_shift(world, |shift| {
            shift.follow_moves(&moves);
            shift.note_purchases(&bought, &moves);
            shift.refit();
            shift.judge_goals();
        })
    });
}

fn work(shift: &mut Shift) {
    shift.refit();
    shift.admit();
    let mut crowd = shift.count_crowd();
    shift.pace_staff(&crowd);
    shift.attend_to_visitors(&mut crowd);
    if shift.age.is_multiple_of(SHARING) {
        shift.share_out_work();
    }
    shift.direct_staff();
}

fn keep_time(shift: &mut Shift) {
    shift.advance_raid();
    shift.answer_if_overdue();
    shift.admit_van();
    if shift.age.is_multiple_of(BEAT) {
        shift.take_deliveries();
        shift.load_van();
        shift.read_shelves();
        shift.clock_staff();
        shift.send_raid_letter();
        shift.forecast_raid();
    }
    if shift.age.is_multiple_of(SECOND / 2) {
        shift.update_party_noise();
    }
    if shift.age.is_multiple_of(SECOND) {
        shift.judge_goals();
    }
    if shift.age.is_multiple_of(DAY_TICKS) {
        shift.end_day();
    }
}
