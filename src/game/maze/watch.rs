//! "Watch the search": the search that orders use, replayed a tile at a time.

use bevy::prelude::*;

use super::Course;
use crate::{
    game::{
        Frame,
        action::Action,
        input::Tool,
        session::{Game, Layout, Pace, Speed},
        ui::{Dialogs, Notice},
    },
    grid::Tile,
    path::{BreadthFirst, Route},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Watch>()
        .add_observer(obey_watch_actions)
        .add_systems(Update, play_back.after(Frame::Direct).before(Frame::Consider));
}

/// At normal speed, whatever the size of the maze.
const WAVE_SECONDS: f32 = 10.0;
const TRACE_SECONDS: f32 = 3.0;

#[derive(Resource, Default)]
pub struct Watch {
    /// With their steps from the prize, in the order of the search.
    visited: Vec<(Tile, u32)>,
    route: Option<Route>,
    /// Tiles visited, and then tiles traced.
    played: f32,
    searched: Option<Layout>,
}

impl Watch {
    pub fn wave(&self) -> &[(Tile, u32)] {
        &self.visited[..(self.played as usize).min(self.visited.len())]
    }

    /// The part of the route traced so far.
    pub fn trace(&self) -> &[Tile] {
        let tiles = self.route.as_ref().map_or(&[][..], Route::tiles);
        &tiles[..(self.played as usize).saturating_sub(self.visited.len()).min(tiles.len())]
    }

    pub fn farthest(&self) -> u32 {
        self.visited.last().map_or(0, |&(_, steps)| steps)
    }

    pub fn is_spreading(&self) -> bool {
        self.wave().len() < self.visited.len()
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub fn is_over(&self) -> bool {
        !self.is_spreading() && self.trace().len() == self.route_tiles()
    }

    fn route_tiles(&self) -> usize {
        self.route.as_ref().map_or(0, |route| route.tiles().len())
    }
}

fn obey_watch_actions(
    action: On<Action>,
    course: Res<Course>,
    mut watch: ResMut<Watch>,
    mut pace: ResMut<Pace>,
    mut tool: ResMut<Tool>,
    mut commands: Commands,
) {
    match *action {
        Action::WatchSearch if course.start.is_none() || course.prizes.is_empty() => {
            commands.trigger(Notice::trouble("A search needs a maze with a start and a prize"));
        }
        Action::WatchSearch => {
            (*watch, *tool, *pace) =
                (Watch::default(), Tool::Watch, Pace { paused: false, speed: Speed::Normal });
        }
        Action::StepSearch if watch.is_over() => {
            commands.trigger(Notice::advice("The search is over. Replay starts it again"))
        }
        Action::StepSearch => (pace.paused, watch.played) = (true, watch.played.floor() + 1.0),
        _ => {}
    }
}

fn play_back(
    game: Res<Game>,
    course: Res<Course>,
    tool: Res<Tool>,
    pace: Res<Pace>,
    dialogs: Res<Dialogs>,
    time: Res<Time<Real>>,
    mut watch: ResMut<Watch>,
) {
    if *tool != Tool::Watch {
        return;
    }
    if watch.searched != Some(game.layout()) {
        let (grid, mut search) = (game.state().grid(), BreadthFirst::default());
        let route =
            course.start.and_then(|start| search.route(grid, start, course.prizes.iter().copied()));
        *watch = Watch {
            visited: search.visited(grid).collect(),
            route,
            played: 0.0,
            searched: Some(game.layout()),
        };
    } else if !pace.paused && dialogs.top().is_none() && !watch.is_over() {
        let rate = match watch.is_spreading() {
            true => watch.visited.len() as f32 / WAVE_SECONDS,
            false => watch.route_tiles() as f32 / TRACE_SECONDS,
        };
        watch.played += rate.max(4.0) * f32::from(pace.speed as u8) * time.delta_secs().min(0.25);
    }
}
