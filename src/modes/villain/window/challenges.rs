//! Setting out on a Villain level: a designed one, today's, or one from a seed.

use bevy::prelude::*;

use crate::{
    modes::villain::{Daily, DesignedLevel, Scale, daily_work, endless_work},
    platform::{clock, jobs::Job},
    sim::Level,
    window::{
        action::Back,
        notice::Notice,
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
    Daily(Scale),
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

fn start(action: On<Challenge>, mut job: ResMut<PuzzleJob>, mut commands: Commands) {
    let (scale, seed) = match *action {
        Challenge::Designed(number) => {
            return go_to(
                &mut commands,
                Destination::level(DesignedLevel::all()[number].level.clone()),
            );
        }
        Challenge::Daily(scale) => (scale, None),
        Challenge::Rolled(scale) => (scale, Some(seed::rolled())),
        Challenge::Typed(scale, ref text) => match seed::typed(text) {
            Ok(seed) => (scale, Some(seed)),
            Err(fault) => return commands.trigger(Notice::trouble(fault)),
        },
    };

    job.0 = Some(Job::start(match seed {
        Some(seed) => endless_work(seed, scale),
        None => daily_work(Daily { date: clock::today(), scale }),
    }));
}

fn open_when_made(mut job: ResMut<PuzzleJob>, mut commands: Commands) {
    if let Some(level) = Job::poll(&mut job.0) {
        go_to(&mut commands, Destination::level(level));
    }
}

fn busy(job: Res<PuzzleJob>) -> Option<Busy> {
    Busy::with(&job.0, "The CoC is drawing up the puzzle")
}
