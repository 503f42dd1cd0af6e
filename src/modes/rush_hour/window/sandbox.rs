//! Opening a sandbox, sending students in, and keeping the best score.

use std::{sync::LazyLock, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use crate::{
    modes::rush_hour::{
        libraries::shipped,
        mode::MODE,
        record::RushHourRecord,
        rules::SetStudents,
        students::{MINUTE, RushHour, most_students},
    },
    sim::{Level, LevelInfo, SimView, Simulation},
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
    let is_the_sandbox =
        |game: Res<Game>, sandbox: Res<SandboxLevel>| sandbox.is_played(game.view());
    let is_due = on_real_timer(RECORD_EVERY).and_then(is_the_sandbox);
    app.init_resource::<SandboxLevel>()
        .init_scoped::<Baseline>(InMode(MODE))
        .add_observer(mark_baseline.run_if(in_mode(MODE)))
        .add_observer(start_sandbox)
        .add_observer(start_campus)
        .add_observer(set_students)
        .add_systems(Update, sound_deliveries.run_if(in_mode(MODE)).in_set(GameSystems::Draw))
        .add_systems(Update, record_best.run_if(is_due).in_set(GameSystems::Control));
}

/// The share of its limit that a sandbox opens with: enough to show the streams.
const FIRST_SHARE: usize = 10;
/// A rising score would otherwise write the progress file every frame.
const RECORD_EVERY: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub struct SandboxLevel(Level);

impl Default for SandboxLevel {
    fn default() -> Self {
        Self(shipped("rush-hour"))
    }
}

impl SandboxLevel {
    /// A score on a map of the player's own is no record.
    pub fn is_played(&self, sim: SimView) -> bool {
        *sim.info() == self.0.info
    }
}

/// The books a minute at the last edit, which tell the player whether it helped.
#[derive(Resource, Default)]
pub struct Baseline {
    pub books: Option<u32>,
    /// The tick on which the number of students was last set.
    crowd_set_at: u64,
}

/// For a minute after the number of students changes, a difference is not the edit's doing.
fn mark_baseline(accepted: On<PlayerCommanded>, game: Res<Game>, mut baseline: ResMut<Baseline>) {
    let sim = game.view();
    if accepted.0.of_mode::<SetStudents>().is_some() {
        baseline.crowd_set_at = sim.ticks();
    }
    let is_steady = sim.ticks() >= baseline.crowd_set_at + MINUTE;
    baseline.books = is_steady.then(|| RushHour::of(sim).books_a_minute());
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartSandbox;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartCampus;

/// How many students are to be inside.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AdmitStudents(pub usize);

fn start_sandbox(_: On<StartSandbox>, sandbox: Res<SandboxLevel>, mut commands: Commands) {
    open_sandbox(sandbox.0.clone(), &mut commands);
}

/// Whether this is the University as it ships.
pub fn is_campus(sim: SimView) -> bool {
    static INFO: LazyLock<LevelInfo> = LazyLock::new(|| shipped("rush-campus").info);
    sim.grid().is_large() && *sim.info() == *INFO
}

fn start_campus(_: On<StartCampus>, mut commands: Commands) {
    open_sandbox(shipped("rush-campus"), &mut commands);
}

fn open_sandbox(level: Level, commands: &mut Commands) {
    let (students, mut simulation) =
        (most_students(&level.grid) / FIRST_SHARE, Simulation::new(level));
    _ = simulation.submit(SetStudents(students).into());
    go_to(commands, Destination::Room(Box::new(Game::new(simulation))));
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
