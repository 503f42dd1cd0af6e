//! Setting out on a Villain level: a designed one, a day's, or one from a seed.

use bevy::prelude::*;

use crate::{
    formats::share::{Shared, Solution},
    modes::villain::{Board, Daily, DesignedLevel, Scale, VillainRecord, daily_work, endless_work},
    platform::jobs::Job,
    sim::Level,
    window::{
        action::Back,
        notice::Notice,
        progress::PlayerProgress,
        saving::{Destination, go_to},
        scoped::ScopedResources,
        screen::AnyRoom,
        seed,
        sets::GameSystems,
        ui::{Busy, progress_bar},
    },
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<PuzzleJob>(AnyRoom)
        .add_observer(|_: On<Back>, mut job: ResMut<PuzzleJob>| job.0 = None)
        .add_observer(start)
        .add_systems(Update, (open_when_made.in_set(GameSystems::Input), progress_bar(busy)));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Challenge {
    /// By its place in the list, counted from 0.
    Designed(usize),
    Daily(Daily),
    Rolled(Scale),
    Typed(Scale, String),
}

/// A puzzle is tried out by the solver as it is made, which takes a moment.
#[derive(Resource, Default)]
pub struct PuzzleJob(Option<Job<Level>>);

impl PuzzleJob {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }
}

fn start(
    action: On<Challenge>,
    mut job: ResMut<PuzzleJob>,
    progress: Res<PlayerProgress>,
    mut commands: Commands,
) {
    let work = match *action {
        Challenge::Designed(number) => {
            return go_to(
                &mut commands,
                as_left(DesignedLevel::all()[number].level.clone(), &progress),
            );
        }
        Challenge::Daily(daily) => daily_work(daily),
        Challenge::Rolled(scale) => endless_work(seed::rolled(), scale),
        Challenge::Typed(scale, ref text) => match seed::typed(text) {
            Ok(seed) => endless_work(seed, scale),
            Err(fault) => return commands.trigger(Notice::trouble(fault)),
        },
    };
    job.0 = Some(Job::start(work));
}

fn open_when_made(
    mut job: ResMut<PuzzleJob>,
    progress: Res<PlayerProgress>,
    mut commands: Commands,
) {
    if let Some(level) = Job::poll(&mut job.0) {
        go_to(&mut commands, as_left(level, &progress));
    }
}

fn as_left(level: Level, progress: &PlayerProgress) -> Destination {
    let board = Board::of(&level);
    let left =
        progress.get::<VillainRecord>().as_left(&board.key()).filter(|it| board.check(it).is_ok());
    Destination::level(
        Shared { level, solution: left.cloned().map(Solution::Layout) }.into_built_level(),
    )
}

fn busy(job: Res<PuzzleJob>) -> Option<Busy> {
    Busy::with(&job.0, "The CoC is drawing up the puzzle")
}
