//! A plan that came in someone else's code, in the open or as a challenge.

use bevy::prelude::*;

use super::{planning::PlanEdit, run::RescueRun};
use crate::{
    formats::share::Solution,
    modes::rescue::{BestPlan, Plan, RescueRecord},
    window::{
        contributions::contribute,
        game::Game,
        hud::{CHALLENGE_RANK, HintLine, challenge_line},
        progress::ProgressWriter,
        sets::GameSystems,
        sharing::RevealSolution,
        words,
    },
};

pub fn plugin(app: &mut App) {
    let has_rescue = resource_exists::<RescueRun>;
    app.init_resource::<TheirPlan>().add_observer(reveal.run_if(has_rescue)).add_systems(
        Update,
        (
            read_their_plan.run_if(resource_added::<RescueRun>).in_set(GameSystems::Control),
            contribute(CHALLENGE_RANK, challenge).run_if(has_rescue),
        ),
    );
}

/// With the ticks by which it frees everyone, while it is still kept back.
#[derive(Resource, Default)]
struct TheirPlan(Option<(Plan, u64)>);

fn read_their_plan(
    game: Res<Game>,
    rescue: Res<RescueRun>,
    mut theirs: ResMut<TheirPlan>,
    mut writer: ProgressWriter,
) {
    let plan = game.their_solution.as_ref().and_then(|solution| match solution.revealed() {
        Solution::Orders(lines) => {
            Plan::from_lines(&Vec::from_iter(lines.lines().map(String::from)))
        }
        _ => None,
    });
    theirs.0 =
        plan.and_then(|plan| rescue.puzzle.preview(&plan).freed_in.map(|ticks| (plan, ticks)));
    if let Some(seen) =
        theirs.0.take_if(|_| !matches!(game.their_solution, Some(Solution::Challenge(_))))
    {
        note_seen(&seen, &rescue, &mut writer);
    }
}

fn note_seen((plan, ticks): &(Plan, u64), rescue: &RescueRun, writer: &mut ProgressWriter) {
    if let Some(episode) = rescue.episode() {
        let theirs = BestPlan { ticks: *ticks, plan: plan.lines(rescue.puzzle.hero()) };
        writer.record(|record: &mut RescueRecord| record.note_seen(&episode.level, theirs));
    }
}

fn reveal(
    _: On<RevealSolution>,
    rescue: Res<RescueRun>,
    mut theirs: ResMut<TheirPlan>,
    mut writer: ProgressWriter,
) {
    if let Some(seen) = theirs.0.take() {
        note_seen(&seen, &rescue, &mut writer);
        writer.commands.trigger(PlanEdit::Replace(seen.0));
    }
}

fn challenge(rescue: Res<RescueRun>, theirs: Res<TheirPlan>) -> Option<HintLine> {
    let &(_, ticks) = theirs.0.as_ref()?;
    Some(challenge_line(
        &words::stopwatch(ticks),
        rescue.preview.freed_in.is_some_and(|mine| mine < ticks),
    ))
}
