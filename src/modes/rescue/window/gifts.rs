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
        sharing::RevealGift,
        words,
    },
};

pub fn plugin(app: &mut App) {
    let has_rescue = resource_exists::<RescueRun>;
    app.init_resource::<Gift>().add_observer(reveal.run_if(has_rescue)).add_systems(
        Update,
        (
            unwrap.run_if(resource_added::<RescueRun>).in_set(GameSystems::Control),
            contribute(CHALLENGE_RANK, challenge).run_if(has_rescue),
        ),
    );
}

/// With the ticks by which it frees everyone, while it is still kept back.
#[derive(Resource, Default)]
struct Gift(Option<(Plan, u64)>);

fn unwrap(
    game: Res<Game>,
    rescue: Res<RescueRun>,
    mut gift: ResMut<Gift>,
    mut writer: ProgressWriter,
) {
    let plan = game.gift.as_ref().and_then(|solution| match solution.revealed() {
        Solution::Orders(lines) => {
            Plan::from_lines(&Vec::from_iter(lines.lines().map(String::from)))
        }
        _ => None,
    });
    gift.0 = plan.and_then(|plan| rescue.puzzle.preview(&plan).freed_in.map(|ticks| (plan, ticks)));
    if let Some(seen) = gift.0.take_if(|_| !matches!(game.gift, Some(Solution::Challenge(_)))) {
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
    _: On<RevealGift>,
    rescue: Res<RescueRun>,
    mut gift: ResMut<Gift>,
    mut writer: ProgressWriter,
) {
    if let Some(seen) = gift.0.take() {
        note_seen(&seen, &rescue, &mut writer);
        writer.commands.trigger(PlanEdit::Replace(seen.0));
    }
}

fn challenge(rescue: Res<RescueRun>, gift: Res<Gift>) -> Option<HintLine> {
    let &(_, ticks) = gift.0.as_ref()?;
    Some(challenge_line(
        &words::stopwatch(ticks),
        rescue.preview.freed_in.is_some_and(|mine| mine < ticks),
    ))
}
