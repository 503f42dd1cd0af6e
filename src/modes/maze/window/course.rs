//! The way from the start to the prize, and keeping the runner on it by ordinary orders.

use bevy::prelude::*;

use super::tools::{MAZE_TOOL, RACE_TOOL};
use crate::{
    art::{Icon, Mark},
    grid::Tile,
    modes::maze::{MODE, prizes, start_pad},
    path::{Route, Scent},
    sim::{Command, Order, SimEvent, SimView, Task},
    window::{
        audio::{Cue, PlaySound},
        game::{CommandSender, Game, RoomVersion},
        input::Selection,
        notice::Notice,
        objective::Objective,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        tool::Tool,
        view::Cheer,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<Course>(InMode(MODE))
        .add_observer(run_again.run_if(in_mode(MODE)))
        .add_systems(
            Update,
            (find_course, send_runner, announce_arrival)
                .chain()
                .run_if(in_mode(MODE))
                .in_set(GameSystems::Control),
        );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RunAgain;

#[derive(Resource, Default)]
pub struct Course {
    pub start: Option<Tile>,
    pub prizes: Vec<Tile>,
    /// From the start to the nearest prize.
    pub route: Option<Route>,
    scent: Scent,
    version: RoomVersion,
}

impl Course {
    pub fn steps_to_go(&self, sim: SimView) -> Option<u32> {
        self.scent.steps(sim.grid(), sim.residents().next()?.tile)
    }

    fn is_prize(&self, task: Task) -> bool {
        matches!(task, Task::Go(tile) if self.prizes.contains(&tile))
    }
}

fn find_course(game: Res<Game>, mut course: ResMut<Course>, mut objective: ResMut<Objective>) {
    let sim = game.view();
    let start = start_pad(sim).map(|(_, tile)| tile);
    let prizes: Vec<Tile> = prizes(sim).map(|(_, tile)| tile).collect();
    if (game.version(), start, &prizes) != (course.version, course.start, &course.prizes) {
        course.scent.spread(sim.grid(), prizes.iter().copied());
        course.route = start.and_then(|start| course.scent.downhill(sim.grid(), start));
        let (tiles, route) = (prizes.clone(), course.route.clone());
        *objective = Objective { name: "the prize", tiles, start, route };
        (course.version, course.start, course.prizes) = (game.version(), start, prizes);
    }
}

/// The simulation re-routes by itself. A new order is needed only when the nearest prize changes.
fn send_runner(
    course: Res<Course>,
    tool: Res<Tool>,
    mut selection: ResMut<Selection>,
    mut sent_for: Local<RoomVersion>,
    mut sender: CommandSender,
) {
    let sim = sender.view();
    let Some(runner) =
        sim.residents().next().filter(|_| *tool == MAZE_TOOL && *sent_for != course.version)
    else {
        return;
    };
    *sent_for = course.version;
    selection.pick(runner.id, false);
    let nearest = course.scent.downhill(sim.grid(), runner.next_tile()).map(|route| route.end());
    let Some(prize) = nearest.or(course.prizes.first().copied()) else {
        return;
    };
    let (who, current) = (runner.id, runner.queue().next());
    // A runner who is already past the block would show a route through a maze that has none.
    if course.start.is_some() && course.route.is_none() && nearest.is_some() {
        if current.is_some() {
            sender.issue(Command::Cancel { who: who.into(), entry: None });
        }
        return;
    }
    if current == Some(Task::Go(prize)) || (current.is_none() && runner.next_tile() == prize) {
        return;
    }
    if current.is_some() {
        sender.issue(Command::Cancel { who: who.into(), entry: None });
    }
    sender.issue(Command::Order { who: who.into(), order: Order::Go(prize) });
}

fn announce_arrival(
    game: Res<Game>,
    tool: Res<Tool>,
    course: Res<Course>,
    mut events: MessageReader<SimEvent>,
    mut commands: Commands,
) {
    for event in events.read() {
        if let &SimEvent::Finished { who, task } = event
            && course.is_prize(task)
            && *tool != RACE_TOOL
        {
            commands.trigger(Cheer(Mark::Sparkle, who));
            commands.trigger(PlaySound(Cue::Win));
            let name = words::clipped(&game.view().character(who).name, 30);
            commands.trigger(Notice::new(
                Icon::Star,
                format!("{name} has reached the prize! Change the maze, and Run again"),
            ));
        }
    }
}

fn run_again(_: On<RunAgain>, course: Res<Course>, mut sender: CommandSender) {
    let runner = sender.view().residents().next().map(|runner| runner.id.into());
    match (runner, course.start) {
        (Some(who), Some(to)) => {
            sender.issue(Command::Warp { who, to });
            sender.commands.trigger(PlaySound(Cue::Go));
        }
        (None, Some(_)) => {
            sender.commands.trigger(Notice::trouble("There is nobody to run. Add someone in Build"))
        }
        (_, None) => sender.commands.trigger(Notice::trouble("Put the start on the floor first")),
    }
}
