//! Following a run to its end, and recording a win.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    result::RescueResult,
    run::{RescueRun, Retry, Run, Win},
    scenes::play_scene,
};
use crate::{
    modes::rescue::{BestPlan, CampaignLevel, RescueRecord, campaign::Campaign},
    sim::{Medal, Resident},
    window::{
        audio::{Cue, PlaySound},
        camera::MapCamera,
        game::Game,
        notice::Notice,
        progress::ProgressWriter,
        saving::drop_autosaves,
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        watch_run.run_if(resource_exists::<RescueRun>).in_set(GameSystems::Control),
    );
}

/// Time to see the last cage open before the result covers it.
const RESULT_DELAY: Duration = Duration::from_millis(900);
const ENDING: &str = "ending";

fn watch_run(
    mut rescue: ResMut<RescueRun>,
    game: Res<Game>,
    time: Res<Time<Real>>,
    mut camera: ResMut<MapCamera>,
    mut writer: ProgressWriter,
) {
    let sim = game.view();
    let is_won = !sim.residents().any(Resident::is_captive);
    match rescue.run {
        Run::Going if is_won || sim.is_at_rest() => {
            let ticks = rescue.preview.freed_in.unwrap_or(sim.ticks());
            let win = is_won.then(|| record_win(&rescue, ticks, &mut writer));
            rescue.run = Run::Stopped { at: time.elapsed(), win };
        }
        Run::Going => camera.floor = sim.residents().next().map_or(0, |hero| hero.tile.floor),
        Run::Stopped { at, win } if time.elapsed() > at + RESULT_DELAY => {
            rescue.run = Run::Judged;
            if let Some(win) = win {
                show_result(&rescue, win, &mut writer);
            } else {
                let left: Vec<&str> =
                    sim.residents().filter(|who| who.is_captive()).map(Resident::name).collect();
                writer.commands.trigger(Retry);
                writer.commands.trigger(PlaySound(Cue::Loss));
                writer.commands.trigger(Notice::trouble(format!(
                    "Still shut away: {}. Change the plan and go again",
                    left.join(", ")
                )));
            }
        }
        _ => {}
    }
}

fn record_win(rescue: &RescueRun, ticks: u64, writer: &mut ProgressWriter) -> Win {
    let win = BestPlan { ticks, plan: rescue.plan.lines(rescue.puzzle.hero()) };
    let is_best = rescue.number.is_some_and(|number| {
        writer.record(|record: &mut RescueRecord| {
            record.record_win(&CampaignLevel::all()[number].episode.level, win)
        })
    });
    let medal = rescue.level.info.medals.and_then(|medals| medals.medal_for_ticks(ticks));
    Win { ticks, medal, is_best }
}

fn show_result(rescue: &RescueRun, win: Win, writer: &mut ProgressWriter) {
    writer.commands.trigger(RescueResult(win));
    let is_gold = win.medal == Some(Medal::Gold);
    writer.commands.trigger(PlaySound(if is_gold { Cue::Fanfare } else { Cue::Win }));
    if rescue.number.is_some() {
        writer.commands.run_system_cached(drop_autosaves);
    }
    if rescue.number == Some(CampaignLevel::all().len() - 1)
        && writer.record(|record: &mut RescueRecord| record.scenes_seen.insert(ENDING.into()))
    {
        play_scene(&mut writer.commands, &Campaign::get().ending);
    }
}
