//! "Watch the search": a real search, replayed a tile at a time.

use bevy::prelude::*;

use super::{course::Course, tools::WATCH_TOOL};
use crate::{
    grid::Tile,
    modes::maze::MODE,
    path::{Algorithm, Trip, Watched},
    window::{
        audio::{Cue, PlaySound},
        dialogs::Dialogs,
        game::{Game, RoomVersion},
        notice::Notice,
        pace::{Pace, Speed, hold_time},
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        tool::Tool,
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<Watch>(InMode(MODE))
        .add_observer(apply_search_action.run_if(in_mode(MODE)))
        .add_systems(
            Update,
            (play_back.after(GameSystems::Control).before(GameSystems::Prepare), hold_time())
                .run_if(resource_equals(WATCH_TOOL)),
        );
}

/// At normal speed, whatever the size of the maze.
const WAVE_SECONDS: f32 = 10.0;
const TRACE_SECONDS: f32 = 3.0;

pub const ALGORITHMS: [(Algorithm, &str); 3] = [
    (Algorithm::BreadthFirst, "Breadth-first"),
    (Algorithm::Dijkstra, "Dijkstra"),
    (Algorithm::AStar, "A*"),
];

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum SearchAction {
    Watch(Algorithm),
    Step,
}

#[derive(Resource, Default)]
pub struct Watch {
    pub algorithm: Algorithm,
    /// One for each of [`ALGORITHMS`], so that they can be compared.
    pub searches: [Watched; 3],
    /// Tiles visited, and then tiles traced.
    played: f32,
    searched: Option<RoomVersion>,
}

impl Watch {
    pub fn search(&self) -> &Watched {
        &self.searches[self.algorithm as usize]
    }

    /// The tiles visited so far, with their steps or ticks from the start.
    pub fn wave(&self) -> &[(Tile, u32)] {
        let visited = &self.search().visited;
        &visited[..(self.played as usize).min(visited.len())]
    }

    /// The end of the route, as far back as it has been traced.
    pub fn trace(&self) -> &[Tile] {
        let traced = (self.played as usize).saturating_sub(self.search().visited.len());
        &self.route()[self.route().len().saturating_sub(traced)..]
    }

    pub fn farthest(&self) -> u32 {
        self.search().visited.iter().map(|&(_, cost)| cost).max().unwrap_or(0)
    }

    pub fn is_spreading(&self) -> bool {
        self.wave().len() < self.search().visited.len()
    }

    pub fn is_over(&self) -> bool {
        !self.is_spreading() && self.trace().len() == self.route().len()
    }

    fn route(&self) -> &[Tile] {
        self.search().found.as_ref().map_or(&[], |found| found.route.tiles())
    }
}

fn apply_search_action(
    action: On<SearchAction>,
    course: Res<Course>,
    mut watch: ResMut<Watch>,
    mut pace: ResMut<Pace>,
    mut tool: ResMut<Tool>,
    mut commands: Commands,
) {
    match *action {
        SearchAction::Watch(_) if course.start.is_none() || course.prizes.is_empty() => {
            commands.trigger(Notice::trouble("A search needs a maze with a start and a prize"));
        }
        SearchAction::Watch(algorithm) => {
            (*watch, *tool, *pace) = (
                Watch { algorithm, ..default() },
                WATCH_TOOL,
                Pace { paused: false, speed: Speed::Normal },
            );
            commands.trigger(PlaySound(Cue::Go));
        }
        SearchAction::Step if watch.is_over() => {
            commands.trigger(Notice::advice("The search is over. Replay starts it again"))
        }
        SearchAction::Step => (pace.paused, watch.played) = (true, watch.played.floor() + 1.0),
    }
}

fn play_back(
    game: Res<Game>,
    course: Res<Course>,
    pace: Res<Pace>,
    dialogs: Res<Dialogs>,
    time: Res<Time<Real>>,
    mut watch: ResMut<Watch>,
    mut commands: Commands,
) {
    if let Some(start) = course.start.filter(|_| watch.searched != Some(game.version())) {
        let (grid, boosts) = (game.view().grid(), &game.view().boosts());
        let trip = Trip { grid, boosts, start, gait: default(), goals: &course.prizes };
        let searches = ALGORITHMS.map(|(algorithm, _)| trip.watch(algorithm));
        *watch = Watch {
            algorithm: watch.algorithm,
            searches,
            played: 0.0,
            searched: Some(game.version()),
        };
    } else if !pace.paused && dialogs.top().is_none() && !watch.is_over() {
        let rate = match watch.is_spreading() {
            // One rate for all three, so that the one with fewer visits is seen to be done sooner.
            true => watch.searches[0].visited.len() as f32 / WAVE_SECONDS,
            false => watch.route().len() as f32 / TRACE_SECONDS,
        };
        watch.played += rate.max(4.0) * f32::from(pace.speed as u8) * time.delta_secs().min(0.25);
        commands.trigger(PlaySound(match watch.is_over() {
            false => Cue::Patter,
            true if watch.route().is_empty() => Cue::Loss,
            true => Cue::Win,
        }));
    }
}
