//! A rescue in play. The game always holds the level with the plan's orders given, and waits at
//! its first tick until Go, so a save keeps the plan and a retry is one rewind.

use std::time::Duration;

use bevy::prelude::*;

use super::{Chapters, scenes::perform};
use crate::{
    formats::{order_lines, progress::Best},
    modes::rescue::{Plan, Preview, Puzzle, campaign::Campaign},
    sim::{Level, Medal, Mode, Resident, Simulation},
    window::{
        Frame,
        action::Action,
        chronicle::Chronicler,
        keeping::drop_autosaves,
        lens::Lens,
        pace::Pace,
        session::{Game, RoomOpened},
        ui::{Dialog, Notice},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(set_out)
        .add_observer(go_or_retry)
        .add_systems(Update, watch_run.in_set(Frame::Direct));
}

/// Time to see the last cage open before the result covers it.
const APPLAUSE: Duration = Duration::from_millis(900);
const ENDING: &str = "ending";

/// Present only while the room is a rescue.
#[derive(Resource)]
pub struct Expedition {
    pub level: Level,
    pub puzzle: Puzzle,
    /// Its place in the campaign, if it has one.
    pub number: Option<usize>,
    pub plan: Plan,
    pub preview: Preview,
    run: Run,
}

#[derive(Clone, Copy, PartialEq)]
enum Run {
    Planning,
    Going,
    /// A win is recorded at once, and shown after the applause.
    Stopped {
        at: Duration,
        triumph: Option<Triumph>,
    },
    Judged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triumph {
    pub ticks: u64,
    pub medal: Option<Medal>,
    pub is_best: bool,
}

impl Expedition {
    pub fn is_planning(&self) -> bool {
        self.run == Run::Planning
    }

    /// The level at its first tick, with the plan's orders given.
    pub fn outset(&self) -> Simulation {
        let mut simulation = Simulation::new(self.level.clone());
        for command in self.plan.commands(self.puzzle.hero()) {
            // The plan's preview has already told of any that is refused.
            _ = simulation.submit(command);
        }
        simulation
    }

    /// Goes back to the start with this plan.
    pub fn adopt(&mut self, plan: Plan, game: &mut Game) {
        (self.preview, self.plan, self.run) = (self.puzzle.preview(&plan), plan, Run::Planning);
        game.rewind(self.outset());
    }
}

fn set_out(
    _: On<RoomOpened>,
    game: Res<Game>,
    chapters: Res<Chapters>,
    mut chronicler: Chronicler,
) {
    let sim = game.view();
    chronicler.commands.remove_resource::<Expedition>();
    if sim.info().mode != Mode::Rescue {
        return;
    }
    // A save from the middle of a run no longer shows the level as it began.
    let (mut level, has_begun) = (sim.as_level(), sim.ticks() > 0);
    let is_it =
        |own: &Level| own.info == level.info && (has_begun || is_same_but_for_looks(own, &level));
    let number = chapters.iter().position(|(_, own)| is_it(own));
    if let (Some(number), true) = (number, has_begun) {
        level = chapters[number].1.clone();
        level.characters[0].0.look = chronicler.chronicle.hero();
    }
    let puzzle = match Puzzle::new(&level) {
        Ok(puzzle) => puzzle,
        Err(fault) => {
            return chronicler
                .commands
                .trigger(Notice::trouble(format!("This rescue cannot be played: {fault}")));
        }
    };
    let lines: Vec<String> = sim.report().orders.into_iter().map(|line| line.text).collect();
    let plan = order_lines::read_plan(&lines)
        .filter(|_| !has_begun || number.is_some())
        .unwrap_or_default();
    let (preview, run) =
        (puzzle.preview(&plan), if has_begun { Run::Going } else { Run::Planning });
    chronicler.commands.insert_resource(Expedition { level, puzzle, number, plan, preview, run });

    if let Some(episode) = number.map(|number| chapters[number].0)
        && chronicler.record(|progress| progress.scenes_seen.insert(episode.level.clone()))
    {
        perform(&mut chronicler.commands, &episode.scene);
    }
}

fn is_same_but_for_looks(shipped: &Level, played: &Level) -> bool {
    let mut shipped = Simulation::new(shipped.clone()).view().as_level();
    for (ours, theirs) in shipped.characters.iter_mut().zip(&played.characters) {
        ours.0.look = theirs.0.look;
    }
    shipped == *played
}

fn go_or_retry(
    action: On<Action>,
    expedition: Option<ResMut<Expedition>>,
    mut game: ResMut<Game>,
    mut pace: ResMut<Pace>,
    mut lens: ResMut<Lens>,
    mut commands: Commands,
) {
    match (&*action, expedition) {
        (Action::Go, None) if !matches!(game.view().info().mode, Mode::Villain | Mode::Editor) => {
            commands.trigger(Notice::advice("Go sets the hero walking in Rescue and Villain"))
        }
        (Action::Go, Some(expedition))
            if expedition.is_planning() && expedition.plan.0.is_empty() =>
        {
            commands.trigger(Notice::trouble(
                "Click a princess first, to give the hero somewhere to go",
            ));
        }
        (Action::Go, Some(mut expedition)) if expedition.is_planning() => {
            (expedition.run, pace.paused) = (Run::Going, false)
        }
        (Action::Go | Action::Retry, Some(mut expedition)) => {
            let plan = expedition.plan.clone();
            expedition.adopt(plan, &mut game);
            lens.floor = expedition.level.characters[0].1.floor;
        }
        _ => {}
    }
}

fn watch_run(
    mut expedition: If<ResMut<Expedition>>,
    mut game: ResMut<Game>,
    chapters: Res<Chapters>,
    time: Res<Time<Real>>,
    mut lens: ResMut<Lens>,
    mut chronicler: Chronicler,
) {
    let sim = game.view();
    let is_won = !sim.residents().any(Resident::is_captive);
    match expedition.run {
        Run::Going if is_won || sim.is_at_rest() => {
            let ticks = expedition.preview.freed_in.unwrap_or(sim.ticks());
            let triumph =
                is_won.then(|| record_win(&expedition, ticks, &chapters, &mut chronicler));
            expedition.run = Run::Stopped { at: time.elapsed(), triumph };
        }
        Run::Going => lens.floor = sim.residents().next().map_or(0, |hero| hero.tile.floor),
        Run::Stopped { at, triumph } if time.elapsed() > at + APPLAUSE => {
            expedition.run = Run::Judged;
            if let Some(triumph) = triumph {
                celebrate(&expedition, triumph, &chapters, &mut chronicler);
                game.mark_saved();
            } else {
                let left: Vec<&str> =
                    sim.residents().filter(|who| who.is_captive()).map(Resident::name).collect();
                chronicler.commands.trigger(Action::Retry);
                chronicler.commands.trigger(Notice::trouble(format!(
                    "Still shut away: {}. Change the plan and go again",
                    left.join(", ")
                )));
            }
        }
        _ => {}
    }
}

fn record_win(
    expedition: &Expedition,
    ticks: u64,
    chapters: &Chapters,
    chronicler: &mut Chronicler,
) -> Triumph {
    let win = Best { ticks, plan: expedition.plan.lines(expedition.puzzle.hero()) };
    let is_best = expedition.number.is_some_and(|number| {
        chronicler.record(|progress| progress.record_win(&chapters[number].0.level, win))
    });
    let medal = expedition.level.info.medals.and_then(|medals| medals.medal_for_ticks(ticks));
    Triumph { ticks, medal, is_best }
}

fn celebrate(
    expedition: &Expedition,
    triumph: Triumph,
    chapters: &Chapters,
    chronicler: &mut Chronicler,
) {
    chronicler.commands.trigger(Action::Show(Dialog::Rescued(triumph)));
    if expedition.number.is_some() {
        chronicler.commands.run_system_cached(drop_autosaves);
    }
    if expedition.number == Some(chapters.len() - 1)
        && chronicler.record(|progress| progress.scenes_seen.insert(ENDING.into()))
    {
        perform(&mut chronicler.commands, &Campaign::get().ending);
    }
}
