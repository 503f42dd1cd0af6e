//! Opening the library, sending students in, and keeping the best score.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use crate::{
    formats::level,
    modes::rush_hour::{
        mode::MODE, record::RushHourRecord, rules::SetStudents, students::RushHour,
    },
    sim::{Level, SimView, Simulation},
    window::{
        audio::{Cue, PlaySound},
        game::{CommandSender, Game, PlayerCommanded},
        progress::ProgressWriter,
        saving::{Destination, go_to},
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    let is_the_library = |game: Res<Game>, library: Res<Library>| library.is_played(game.view());
    let is_due = on_real_timer(RECORD_EVERY).and_then(is_the_library);
    app.init_resource::<Library>()
        .init_scoped::<Baseline>(InMode(MODE))
        .add_observer(mark_baseline.run_if(in_mode(MODE)))
        .add_observer(open_library)
        .add_observer(set_students)
        .add_systems(Update, sound_deliveries.run_if(in_mode(MODE)).in_set(GameSystems::Draw))
        .add_systems(Update, record_best.run_if(is_due).in_set(GameSystems::Control));
}

/// Enough to show the streams, and few enough to follow one student.
const FIRST_STUDENTS: usize = 1000;
/// A rising score would otherwise write the progress file every frame.
const RECORD_EVERY: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub struct Library(Level);

impl Default for Library {
    fn default() -> Self {
        Self(level::read(&level::shipped("rush-hour")).expect("the shipped levels are tested"))
    }
}

impl Library {
    /// A score on a map of the player's own is no record.
    pub fn is_played(&self, sim: SimView) -> bool {
        *sim.info() == self.0.info
    }
}

/// The books a minute at the last edit, which tell the player whether it helped.
#[derive(Resource, Default)]
pub struct Baseline(pub Option<u32>);

/// Once the number of students changes, a difference is no longer the edit's doing.
fn mark_baseline(accepted: On<PlayerCommanded>, game: Res<Game>, mut baseline: ResMut<Baseline>) {
    let is_edit = accepted.0.of_mode::<SetStudents>().is_none();
    baseline.0 = is_edit.then(|| RushHour::of(game.view()).books_a_minute());
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartRushHour;

/// How many students are to be inside.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AdmitStudents(pub usize);

fn open_library(_: On<StartRushHour>, library: Res<Library>, mut commands: Commands) {
    let mut simulation = Simulation::new(library.0.clone());
    _ = simulation.submit(SetStudents(FIRST_STUDENTS).into());
    go_to(&mut commands, Destination::Room(Box::new(Game::new(simulation))));
}

fn set_students(count: On<AdmitStudents>, mut sender: CommandSender) {
    if count.0 != RushHour::of(sender.view()).wanted {
        sender.issue(SetStudents(count.0).into());
    }
}

fn sound_deliveries(game: Res<Game>, mut heard: Local<Option<u64>>, mut commands: Commands) {
    let latest = RushHour::of(game.view()).deliveries.back().map(|&(tick, _)| tick);
    if std::mem::replace(&mut *heard, latest) != latest && latest.is_some() {
        commands.trigger(PlaySound(Cue::Patter));
    }
}

fn record_best(game: Res<Game>, mut writer: ProgressWriter) {
    let score = RushHour::of(game.view()).books_a_minute();
    if score > writer.progress.get::<RushHourRecord>().best() {
        writer.record(|record: &mut RushHourRecord| record.record(score));
    }
}
