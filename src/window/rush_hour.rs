//! Rush Hour: opening the library, sending students in, and keeping the best score.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{
    Frame,
    action::Action,
    chronicle::Chronicler,
    keeping::{Destination, go_to},
    session::{Game, Obeyed, Player, RoomOpened},
};
use crate::{
    formats::level,
    sim::{Command, Level, SimView, Simulation},
};

pub fn plugin(app: &mut App) {
    let is_the_library = |game: Res<Game>, library: Res<Library>| library.is_played(game.view());
    let is_due = on_real_timer(RECORD_EVERY).and_then(is_the_library);
    app.init_resource::<Library>()
        .init_resource::<Baseline>()
        .add_observer(|_: On<RoomOpened>, mut baseline: ResMut<Baseline>| baseline.0 = None)
        .add_observer(mark_baseline)
        .add_observer(obey_rush_actions)
        .add_systems(Update, record_best.run_if(is_due).in_set(Frame::Direct));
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
fn mark_baseline(obeyed: On<Obeyed>, game: Res<Game>, mut baseline: ResMut<Baseline>) {
    let is_edit = !matches!(obeyed.0, Command::SetStudents(_));
    baseline.0 = is_edit.then(|| game.view().books_a_minute());
}

fn obey_rush_actions(action: On<Action>, library: Res<Library>, mut player: Player) {
    match *action {
        Action::RushHour => {
            let mut simulation = Simulation::new(library.0.clone());
            _ = simulation.submit(Command::SetStudents(FIRST_STUDENTS));
            go_to(&mut player.commands, Destination::Room(Box::new(Game::new(simulation))));
        }
        Action::Admit(count) if count != player.view().students_wanted() => {
            player.issue(Command::SetStudents(count));
        }
        _ => {}
    }
}

fn record_best(game: Res<Game>, mut chronicler: Chronicler) {
    let score = game.view().books_a_minute();
    if score > chronicler.chronicle.best_rush_hour() {
        chronicler.record(|progress| progress.record_rush_hour(score));
    }
}
