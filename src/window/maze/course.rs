//! The way from the start to the prize, and keeping the runner on it by ordinary orders.

use bevy::prelude::*;

use crate::{
    art::Icon,
    grid::Tile,
    maze::Maze,
    path::{Route, Scent},
    sim::{Command, Mode, Order, SimEvent, SimView, Task},
    window::{
        Frame,
        action::Action,
        input::{Selection, Tool},
        session::{Edition, Game, Player},
        ui::Notice,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Course>().add_observer(run_again).add_systems(
        Update,
        (survey_course, send_runner, greet_runner).chain().in_set(Frame::Direct),
    );
}

/// Empty unless the room is a maze.
#[derive(Resource, Default)]
pub struct Course {
    pub start: Option<Tile>,
    pub prizes: Vec<Tile>,
    /// From the start to the nearest prize.
    pub route: Option<Route>,
    scent: Scent,
    edition: Edition,
}

impl Course {
    pub fn steps_to_go(&self, sim: SimView) -> Option<u32> {
        self.scent.steps(sim.grid(), sim.residents().next()?.tile)
    }

    pub fn is_prize(&self, task: Task) -> bool {
        matches!(task, Task::Go(tile) if self.prizes.contains(&tile))
    }
}

fn survey_course(game: Res<Game>, mut course: ResMut<Course>) {
    let sim = game.view();
    let (start, prizes) = match sim.info().mode {
        Mode::Maze => (
            Maze::start_pad(sim).map(|(_, tile)| tile),
            Maze::prizes(sim).map(|(_, tile)| tile).collect(),
        ),
        _ => (None, Vec::new()),
    };
    if (game.edition(), start, &prizes) != (course.edition, course.start, &course.prizes) {
        course.scent.spread(sim.grid(), prizes.iter().copied());
        course.route = start.and_then(|start| course.scent.downhill(sim.grid(), start));
        (course.edition, course.start, course.prizes) = (game.edition(), start, prizes);
    }
}

/// The simulation re-routes by itself. A new order is needed only when the nearest prize changes.
fn send_runner(
    course: Res<Course>,
    tool: Res<Tool>,
    mut selection: ResMut<Selection>,
    mut sent_for: Local<Edition>,
    mut player: Player,
) {
    let sim = player.view();
    let Some(runner) =
        sim.residents().next().filter(|_| *tool == Tool::Maze && *sent_for != course.edition)
    else {
        return;
    };
    *sent_for = course.edition;
    selection.pick(runner.id, false);
    let nearest = course.scent.downhill(sim.grid(), runner.next_tile()).map(|route| route.end());
    let Some(prize) = nearest.or(course.prizes.first().copied()) else {
        return;
    };
    let (who, current) = (runner.name().to_owned(), runner.queue().next());
    if current == Some(Task::Go(prize)) || (current.is_none() && runner.next_tile() == prize) {
        return;
    }
    if current.is_some() {
        player.issue(Command::Cancel { who: who.clone(), entry: None });
    }
    player.issue(Command::Order { who, order: Order::Go(prize) });
}

fn greet_runner(
    game: Res<Game>,
    course: Res<Course>,
    mut events: MessageReader<SimEvent>,
    mut commands: Commands,
) {
    for event in events.read() {
        if let &SimEvent::Finished { who, task } = event
            && course.is_prize(task)
        {
            let name = words::clipped(&game.view().character(who).name, 30);
            commands.trigger(Notice::new(
                Icon::Star,
                format!("{name} has reached the prize! Change the maze, and Run again"),
            ));
        }
    }
}

fn run_again(action: On<Action>, course: Res<Course>, mut player: Player) {
    if *action != Action::RunAgain {
        return;
    }
    let runner = player.view().residents().next().map(|runner| runner.name().to_owned());
    match (runner, course.start) {
        (Some(who), Some(to)) => _ = player.issue(Command::Warp { who, to }),
        (None, Some(_)) => {
            player.commands.trigger(Notice::trouble("There is nobody to run. Add someone in Build"))
        }
        (_, None) => {
            player.commands.trigger(Notice::trouble("Click the floor to place the start first"))
        }
    }
}
