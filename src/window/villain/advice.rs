//! Hints. The solver works in the background, and one bookcase of its layout is shown at a time.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{Ploy, Scheme};
use crate::{
    art::{
        Drawing, Icon, Mark,
        stage::{
            Depth, Staged, {self},
        },
    },
    grid::Tile,
    modes::villain::{Effort, Found, Layout, solve},
    sim::Piece,
    window::{
        Frame,
        action::Action,
        job::{Job, spare_threads},
        palette,
        session::{Game, RoomOpened},
        ui::Notice,
        view::{Shown, Troupe},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_observer(|_: On<RoomOpened>, mut advice: ResMut<Advice>| *advice = default())
        .add_observer(ask)
        .add_systems(Update, (hear_back.in_set(Frame::Consider), show_hint.in_set(Frame::Stage)));
}

const THINKING_TIME: Duration = Duration::from_secs(3);
/// Weighing each bookcase costs a search, and a huge board may have thousands.
const MOST_WEIGHED: usize = 32;

#[derive(Resource, Default)]
pub struct Advice {
    /// Kept, so that one hint after another leads to the same layout.
    better: Option<Found>,
    search: Option<Job<Found>>,
    searches: u64,
    pub place: Option<Tile>,
    pub lift: Option<Tile>,
}

impl Advice {
    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Says nothing if no better layout is known.
    fn give(&mut self, scheme: &Scheme) -> Option<String> {
        let better = self.better.as_ref().filter(|found| found.score > scheme.score())?;
        let (mine, theirs) = (&scheme.layout, &better.layout);
        let best_change = |from: &Layout, not_in: &Layout| {
            from.difference(not_in)
                .take(MOST_WEIGHED)
                .copied()
                .max_by_key(|&tile| scheme.board.score(&(mine ^ &Layout::from([tile]))))
        };
        self.place = best_change(theirs, mine);
        let fits = self.place.is_some_and(|tile| {
            mine.len() < scheme.board.budget
                && scheme.board.score(&(mine | &Layout::from([tile]))) > 0
        });
        self.lift = best_change(mine, theirs).filter(|_| !fits);
        let what = match (self.place, self.lift) {
            (Some(_), None) => "has a bookcase under the light bulb",
            (Some(_), Some(_)) => "has a bookcase under the light bulb, and not the crossed one",
            (None, _) => "does without the crossed bookcase",
        };
        Some(format!("A layout of {} steps {what}", better.score))
    }
}

fn ask(
    action: On<Action>,
    game: Res<Game>,
    scheme: If<Res<Scheme>>,
    mut advice: ResMut<Advice>,
    mut commands: Commands,
) {
    if *action != Action::Ploy(Ploy::Hint) {
        return;
    }
    if let Some(hint) = advice.give(&scheme) {
        return commands.trigger(Notice::advice(hint));
    }
    commands.trigger(Notice::advice("The CoC is thinking. You can go on building"));
    if advice.is_thinking() {
        return;
    }
    advice.searches += 1;
    let (board, effort) = (
        scheme.board.clone(),
        Effort { seed: advice.searches, threads: Some(spare_threads()), ..default() },
    );
    let gold = game.view().info().medals.map(|medals| medals.gold);
    let enough = gold.filter(|&gold| gold > scheme.score()).unwrap_or(u32::MAX);
    advice.search = Some(Job::start(move |is_wanted| {
        let began = Instant::now();
        solve(&board, effort, |found| {
            match found.score < enough && began.elapsed() < THINKING_TIME && is_wanted() {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        })
    }));
}

fn hear_back(scheme: If<Res<Scheme>>, mut advice: ResMut<Advice>, mut commands: Commands) {
    if let Some(found) = Job::finish(&mut advice.search) {
        advice.better = Some(found);
        let none = || "The CoC has found nothing better than your layout".into();
        commands.trigger(Notice::advice(advice.give(&scheme).unwrap_or_else(none)));
    }
    advice.place.take_if(|tile| scheme.layout.contains(tile));
    advice.lift.take_if(|tile| !scheme.layout.contains(tile));
}

fn show_hint(advice: Res<Advice>, mut troupe: Troupe<usize>) {
    let place = advice.place.into_iter().flat_map(|tile| {
        let above = stage::centre_of(tile) - Vec2::Y * 20.0;
        let bulb = Staged::new(Drawing::Icon(Icon::Hint), above, Depth::Overhead);
        [Shown::from(stage::piece(Piece::bookcase(tile))).tinted(palette::GHOST), bulb.into()]
    });
    let lift = advice.lift.map(|tile| {
        Shown::mark(Mark::Refused, stage::centre_of(tile) - Vec2::Y * 12.0, Depth::Overhead)
    });
    troupe.show(place.chain(lift).enumerate());
}
