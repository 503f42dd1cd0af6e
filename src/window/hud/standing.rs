//! Where a score stands among the solver's attempts at the same level.

use bevy::prelude::*;

use crate::{
    platform::{jobs::Job, work::Work},
    sim::Scoring,
    window::{
        palette,
        scoped::ScopedResources,
        screen::AnyRoom,
        sets::GameSystems,
        ui::{Widget, column, note, row},
    },
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<Attempts>(AnyRoom)
        .add_systems(Update, collect.in_set(GameSystems::Prepare));
}

const BARS: usize = 14;
const HEIGHT: f32 = 40.0;
const WIDTH: f32 = 196.0;

/// At the level in play.
#[derive(Resource, Default)]
pub struct Attempts {
    job: Option<Job<Vec<u64>>>,
    scores: Option<Vec<u64>>,
}

fn collect(mut attempts: ResMut<Attempts>) {
    if let Some(scores) = Job::poll(&mut attempts.job) {
        attempts.scores = Some(scores);
    }
}

impl Attempts {
    /// Does nothing if they have been made, or begun.
    pub fn make(&mut self, work: impl FnOnce() -> Work<'static, Vec<u64>>) {
        if self.scores.is_none() {
            self.job.get_or_insert_with(|| Job::start(work()));
        }
    }

    /// A histogram with the better scores to the right, and the player's bar lit.
    pub fn chart(&self, mine: u64, scoring: Scoring) -> Widget {
        let merit =
            |score: u64| if scoring == Scoring::MostSteps { score as f64 } else { -(score as f64) };
        let merits = Vec::from_iter(self.scores.iter().flatten().map(|&it| merit(it)));
        let (least, most) = merits
            .iter()
            .fold((merit(mine), merit(mine)), |(least, most), &it| (it.min(least), it.max(most)));
        let bar_of = |merit: f64| {
            BARS - 1
                - (((most - merit) / (most - least).max(1.0) * BARS as f64) as usize).min(BARS - 1)
        };
        let mut counts = [0; BARS];
        merits.iter().for_each(|&it| counts[bar_of(it)] += 1);
        let tallest = counts.into_iter().max().unwrap_or(0).max(1) as f32;
        let bars = counts.into_iter().enumerate().map(|(bar, count)| {
            let is_mine = bar == bar_of(merit(mine)) && !merits.is_empty();
            let level = row([])
                .wide(WIDTH / BARS as f32 - 2.0)
                .tall((2.0 + (HEIGHT - 2.0) * count as f32 / tallest).round());
            let lane = row([level.filled(palette::FAINT_INK.with_alpha(0.6), 1.0)])
                .tall(HEIGHT)
                .styled(|node| node.align_items = AlignItems::End);
            if is_mine { lane.filled(palette::AMBER, 2.0) } else { lane }
        });
        let words = match (&self.scores, merits.iter().filter(|&&it| it <= merit(mine)).count()) {
            (None, _) => "The computer is trying it too".into(),
            (_, _) if merits.is_empty() => "The computer made no attempt in time".into(),
            (_, matched) => {
                format!("As good as {matched} of the computer's {} quick tries", merits.len())
            }
        };
        let tip = "The solver's attempts, from worst to best\nThey are not other players'. Yours is the lit bar";
        column([row(bars).gap(2.0), note(words).within(WIDTH)]).gap(2.0).wide(WIDTH).tip(tip)
    }
}
