//! A rescue in play. The game always holds the level with the plan's orders given, and waits at
//! its first tick until Go, so a save keeps the plan and a retry is one rewind.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    episodes::hero_look,
    go::{AnswersGo, Go},
    scenes::play_scene,
};
use crate::{
    modes::rescue::{CampaignLevel, MODE, Plan, Preview, Puzzle, RescueRecord, campaign::Episode},
    sim::{Level, Medal, Simulation},
    window::{
        audio::{Cue, PlaySound},
        camera::MapCamera,
        dialogs::Dialogs,
        game::Game,
        hud::Attempts,
        notice::Notice,
        pace::{Pace, hold_time},
        progress::ProgressWriter,
        scoped::ScopedResources,
        screen::InMode,
    },
};

pub fn plugin(app: &mut App) {
    let has_rescue = resource_exists::<RescueRun>;
    app.add_systems(OnEnter(InMode(MODE)), begin_rescue)
        .remove_on_exit::<RescueRun>(InMode(MODE))
        .remove_on_exit::<AnswersGo>(InMode(MODE))
        .add_observer(go.run_if(has_rescue))
        .add_observer(retry.run_if(has_rescue))
        .add_systems(Update, hold_time().run_if(is_planning));
}

/// Present only while the room is a rescue that can be played.
#[derive(Resource)]
pub struct RescueRun {
    pub level: Level,
    pub puzzle: Puzzle,
    /// Its place in the campaign, if it has one.
    pub number: Option<usize>,
    pub plan: Plan,
    pub preview: Preview,
    pub run: Run,
    /// Go was refused for want of a stop, and none has been added since.
    pub is_asking_for_stop: bool,
    /// The plans before each change, and after each that was undone.
    pub undone_to: Vec<Plan>,
    pub redone_to: Vec<Plan>,
    /// The stop before which new ones go, with what can be done by then.
    pub gap: Option<(usize, Preview)>,
}

impl RescueRun {
    pub fn is_planning(&self) -> bool {
        self.run == Run::Planning
    }

    pub fn episode(&self) -> Option<&'static Episode> {
        Some(CampaignLevel::all()[self.number?].episode)
    }

    /// Of the stops that come before the next new one.
    pub fn so_far(&self) -> &Preview {
        self.gap.as_ref().map_or(&self.preview, |(_, preview)| preview)
    }

    /// With no place, new stops go last.
    pub fn open_gap(&mut self, before: Option<usize>) {
        let before = before.filter(|&it| it < self.plan.0.len());
        self.gap = before.map(|it| (it, self.puzzle.preview(&Plan(self.plan.0[..it].to_vec()))));
    }

    /// The level at its first tick, with the plan's orders given.
    pub fn at_start(&self) -> Simulation {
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
        self.gap = None;
        game.rewind(self.at_start());
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Run {
    Planning,
    Going,
    /// A win is recorded at once, and shown after a moment.
    Stopped {
        at: Duration,
        win: Option<Win>,
    },
    Judged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub ticks: u64,
    pub medal: Option<Medal>,
    pub is_best: bool,
    /// It was someone else's plan, and so was not kept.
    pub is_borrowed: bool,
    pub is_unaided: bool,
}

fn begin_rescue(game: Res<Game>, mut writer: ProgressWriter) {
    let sim = game.view();

    // A save from the middle of a run no longer shows the level as it began.
    let (mut level, has_begun) = (sim.as_level(), sim.ticks() > 0);
    let number = CampaignLevel::number_of(sim);
    if let (Some(number), true) = (number, has_begun) {
        level = CampaignLevel::all()[number].level.clone();
        level.characters[0].0.look = hero_look(&writer.progress);
    }
    let puzzle = match Puzzle::new(&level) {
        Ok(puzzle) => puzzle,
        Err(fault) => {
            return writer
                .commands
                .trigger(Notice::trouble(format!("This rescue cannot be played: {fault}")));
        }
    };
    let lines: Vec<String> = sim.report().orders.into_iter().map(|line| line.text).collect();
    let plan =
        Plan::from_lines(&lines).filter(|_| !has_begun || number.is_some()).unwrap_or_default();
    let (preview, run) =
        (puzzle.preview(&plan), if has_begun { Run::Going } else { Run::Planning });
    writer.commands.insert_resource(AnswersGo);
    writer.commands.insert_resource(RescueRun {
        level,
        puzzle,
        number,
        plan,
        preview,
        run,
        is_asking_for_stop: false,
        undone_to: Vec::new(),
        redone_to: Vec::new(),
        gap: None,
    });

    if let Some(episode) = number.map(|number| CampaignLevel::all()[number].episode)
        && writer
            .record(|record: &mut RescueRecord| record.scenes_seen.insert(episode.level.clone()))
    {
        play_scene(&mut writer.commands, &episode.scene);
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Retry;

fn is_planning(rescue: Option<Res<RescueRun>>) -> bool {
    rescue.is_some_and(|rescue| rescue.is_planning())
}

fn go(
    _: On<Go>,
    mut rescue: ResMut<RescueRun>,
    mut pace: ResMut<Pace>,
    mut attempts: ResMut<Attempts>,
    mut commands: Commands,
) {
    if !rescue.is_planning() {
        commands.trigger(Retry);
    } else if rescue.plan.0.is_empty() {
        let advice = "Choose a princess first, to give the hero somewhere to go";
        commands.trigger(Notice::trouble(advice));
        rescue.is_asking_for_stop = true;
    } else {
        (rescue.run, rescue.gap, pace.paused) = (Run::Going, None, false);
        attempts.make(|| rescue.puzzle.attempts_work());
        commands.trigger(PlaySound(Cue::Go));
    }
}

fn retry(
    _: On<Retry>,
    mut rescue: ResMut<RescueRun>,
    mut game: ResMut<Game>,
    mut dialogs: ResMut<Dialogs>,
    mut camera: ResMut<MapCamera>,
    mut commands: Commands,
) {
    commands.trigger(PlaySound(Cue::Rewind));
    let plan = rescue.plan.clone();
    rescue.adopt(plan, &mut game);
    dialogs.close_all();
    camera.floor = rescue.level.characters[0].1.floor;
}
