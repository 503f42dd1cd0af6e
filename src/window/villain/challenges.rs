//! Setting out on a Villain level: a designed one, today's, or one from a seed.

use bevy::prelude::*;

use crate::{
    formats::level,
    modes::villain::{Board, Scale, daily, endless, shipped_ids},
    platform::clock,
    sim::Level,
    window::{
        Frame,
        action::Action,
        job::Job,
        keeping::{Destination, go_to},
        seed,
        session::RoomOpened,
        ui::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Lairs>()
        .init_resource::<Plotting>()
        .add_observer(|_: On<RoomOpened>, mut plotting: ResMut<Plotting>| plotting.0 = None)
        .add_observer(take_up)
        .add_systems(Update, open_when_made.in_set(Frame::Listen));
}

#[derive(Clone, Debug, PartialEq)]
pub enum Challenge {
    /// By its place in the list, counted from 0.
    Designed(usize),
    Daily(Scale),
    Rolled(Scale),
    Typed(Scale, String),
}

/// The designed levels in the order of play, each with its board's digest.
#[derive(Resource, Deref)]
pub struct Lairs(Vec<(Level, String)>);

impl Default for Lairs {
    fn default() -> Self {
        let levels = shipped_ids().filter_map(|id| level::read(&level::shipped(id)).ok());
        Self(levels.map(|level| (level.clone(), Board::of(&level).digest())).collect())
    }
}

impl Lairs {
    pub fn number_of(&self, digest: &str) -> Option<usize> {
        self.iter().position(|(_, own)| own == digest)
    }
}

/// A puzzle is tried out by the solver as it is made, which takes a moment.
#[derive(Resource, Default)]
pub struct Plotting(Option<Job<Level>>);

impl Plotting {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }
}

fn take_up(
    action: On<Action>,
    lairs: Res<Lairs>,
    mut plotting: ResMut<Plotting>,
    mut commands: Commands,
) {
    let (scale, seed) = match *action {
        Action::Back => return plotting.0 = None,
        Action::Challenge(Challenge::Designed(number)) => {
            return go_to(&mut commands, Destination::level(lairs[number].0.clone()));
        }
        Action::Challenge(Challenge::Daily(scale)) => (scale, None),
        Action::Challenge(Challenge::Rolled(scale)) => (scale, Some(seed::rolled())),
        Action::Challenge(Challenge::Typed(scale, ref text)) => match seed::typed(text) {
            Ok(seed) => (scale, Some(seed)),
            Err(fault) => return commands.trigger(Notice::trouble(fault)),
        },
        _ => return,
    };
    commands.trigger(Notice::advice("The CoC is drawing up the puzzle…"));
    plotting.0 = Some(Job::start(move |_| match seed {
        Some(seed) => endless(seed, scale),
        None => daily(clock::today(), scale),
    }));
}

fn open_when_made(mut plotting: ResMut<Plotting>, mut commands: Commands) {
    if let Some(level) = Job::finish(&mut plotting.0) {
        go_to(&mut commands, Destination::level(level));
    }
}
