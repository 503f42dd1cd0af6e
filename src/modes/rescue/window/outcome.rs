//! Following a run to its end, and recording a win.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    hinting::HintSearch,
    result::RescueResult,
    run::{RescueRun, Retry, Run, Win},
    scenes::play_scene,
};
use crate::{
    modes::rescue::{
        BestPlan, RescueRecord,
        campaign::{Campaign, Episode},
    },
    sim::{Medal, Resident},
    window::{
        audio::{Cue, PlaySound},
        camera::MapCamera,
        celebration::Celebrate,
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

/// Time to see the last cage open before anyone speaks.
const RESULT_DELAY: Duration = Duration::from_millis(900);
const ENDING: &str = "ending";

fn watch_run(
    mut rescue: ResMut<RescueRun>,
    game: Res<Game>,
    (time, hints): (Res<Time<Real>>, Res<HintSearch>),
    mut camera: ResMut<MapCamera>,
    mut writer: ProgressWriter,
) {
    let sim = game.view();
    let is_won = !sim.residents().any(Resident::is_captive);
    match rescue.run {
        Run::Going if is_won || sim.is_at_rest() => {
            let ticks = rescue.preview.freed_in.unwrap_or(sim.ticks());
            let win = is_won.then(|| {
                record_win(
                    &rescue,
                    ticks,
                    !hints.was_asked && game.their_solution.is_none(),
                    &mut writer,
                )
            });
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

/// Only in the campaign is help remembered from one visit to the next.
fn record_win(
    rescue: &RescueRun,
    ticks: u64,
    is_unaided: bool,
    writer: &mut ProgressWriter,
) -> Win {
    let medal = rescue.level.info.medals.and_then(|medals| medals.medal_for_ticks(ticks));
    let win = Win { ticks, medal, is_best: false, is_borrowed: false, is_unaided };
    let Some(Episode { level, .. }) = rescue.episode() else {
        return win;
    };
    let plan = BestPlan { ticks, plan: rescue.plan.lines(rescue.puzzle.hero()) };
    writer.record(|record: &mut RescueRecord| {
        if record.is_borrowed(level, &plan) {
            return Win { is_borrowed: true, is_unaided: false, ..win };
        }
        let is_best = record.record_win(level, plan);
        // Only a new best counts, since a stored gold may have had hints that were not recorded.
        if medal == Some(Medal::Gold) && is_best {
            record.help.note_gold(level);
        }
        Win { is_best, is_unaided: record.help.is_unaided_gold(level), ..win }
    })
}

fn show_result(rescue: &RescueRun, win: Win, writer: &mut ProgressWriter) {
    writer.commands.trigger(RescueResult(win));
    writer.commands.trigger(Celebrate(win.medal));
    if rescue.number.is_some() {
        writer.commands.run_system_cached(drop_autosaves);
    }
    // The story ends with its last date. The levels after it are an encore.
    if rescue.number == Campaign::get().dates().last().map(|(number, ..)| number)
        && !win.is_borrowed
        && writer.record(|record: &mut RescueRecord| record.scenes_seen.insert(ENDING.into()))
    {
        play_scene(&mut writer.commands, &Campaign::get().ending);
    }
}
