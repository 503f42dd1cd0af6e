//! Hints. The solver works in the background, and one bookcase of its layout is shown at a time.

use bevy::prelude::*;

use super::scoring::ScoredLayout;
use crate::{
    art::{
        Drawing, Icon, Mark,
        stage::{self, Depth, Staged},
    },
    grid::Tile,
    modes::villain::{Found, Layout, MODE, hint_work},
    platform::jobs::Job,
    sim::Piece,
    window::{
        game::Game,
        notice::Notice,
        palette,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        ui::{Busy, progress_bar},
        view::{MapSprite, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<LayoutHint>(InMode(MODE))
        .add_observer(ask.run_if(in_mode(MODE)))
        .add_systems(
            Update,
            (
                poll_search.in_set(GameSystems::Prepare),
                show_hint.in_set(GameSystems::Draw),
                progress_bar(busy),
            )
                .run_if(in_mode(MODE)),
        );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct SuggestBookcase;

/// Weighing each bookcase costs a search, and a huge board may have thousands.
const MOST_WEIGHED: usize = 32;

#[derive(Resource, Default)]
pub struct LayoutHint {
    /// Kept, so that one hint after another leads to the same layout.
    better: Option<Found>,
    search: Option<Job<Found>>,
    searches: u64,
    pub place: Option<Tile>,
    pub lift: Option<Tile>,
}

impl LayoutHint {
    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Says nothing if no better layout is known.
    fn give(&mut self, scored: &ScoredLayout) -> Option<String> {
        let better = self.better.as_ref().filter(|found| found.score > scored.score())?;
        let (mine, theirs) = (&scored.layout, &better.layout);
        let best_change = |from: &Layout, not_in: &Layout| {
            from.difference(not_in)
                .take(MOST_WEIGHED)
                .copied()
                .max_by_key(|&tile| scored.board.score(&(mine ^ &Layout::from([tile]))))
        };
        self.place = best_change(theirs, mine);
        let fits = self.place.is_some_and(|tile| {
            mine.len() < scored.board.budget
                && scored.board.score(&(mine | &Layout::from([tile]))) > 0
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
    _: On<SuggestBookcase>,
    game: Res<Game>,
    scored: Res<ScoredLayout>,
    mut advice: ResMut<LayoutHint>,
    mut commands: Commands,
) {
    if let Some(hint) = advice.give(&scored) {
        return commands.trigger(Notice::advice(hint));
    }

    if advice.is_thinking() {
        return;
    }
    advice.searches += 1;

    let gold = game.view().info().medals.map(|medals| medals.gold);
    let enough = gold.filter(|&gold| gold > scored.score()).unwrap_or(u32::MAX);
    advice.search = Some(Job::start(hint_work(scored.board.clone(), advice.searches, enough)));
}

fn busy(advice: Res<LayoutHint>) -> Option<Busy> {
    Busy::with(&advice.search, "The CoC is thinking. You can go on building")
}

fn poll_search(scored: Res<ScoredLayout>, mut advice: ResMut<LayoutHint>, mut commands: Commands) {
    if let Some(found) = Job::poll(&mut advice.search) {
        advice.better = Some(found);
        let none = || "The CoC has found nothing better than your layout".into();
        commands.trigger(Notice::advice(advice.give(&scored).unwrap_or_else(none)));
    }
    advice.place.take_if(|tile| scored.layout.contains(tile));
    advice.lift.take_if(|tile| !scored.layout.contains(tile));
}

fn show_hint(advice: Res<LayoutHint>, mut pool: SpritePool<usize>) {
    let place = advice.place.into_iter().flat_map(|tile| {
        let above = stage::centre_of(tile) - Vec2::Y * 20.0;
        let bulb = Staged::new(Drawing::Icon(Icon::Hint), above, Depth::Overhead);
        [MapSprite::from(stage::piece(Piece::bookcase(tile))).tinted(palette::GHOST), bulb.into()]
    });
    let lift = advice.lift.map(|tile| {
        MapSprite::mark(Mark::Refused, stage::centre_of(tile) - Vec2::Y * 12.0, Depth::Overhead)
    });
    pool.show(place.chain(lift).enumerate());
}
