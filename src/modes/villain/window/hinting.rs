//! Hints. The solver works in the background, and one bookcase of its layout is shown at a time.

use bevy::prelude::*;

use super::scoring::ScoredLayout;
use crate::{
    art::{
        Drawing, Icon, Mark,
        stage::{self, Depth, Staged},
    },
    grid::Tile,
    modes::villain::{Found, Hint, Layout, MODE, VillainRecord, hint_work},
    platform::jobs::Job,
    sim::Piece,
    window::{
        game::Game,
        notice::Notice,
        palette,
        progress::ProgressWriter,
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

#[derive(Resource, Default)]
pub struct LayoutHint {
    /// Kept, so that one hint after another leads to the same layout.
    better: Option<Found>,
    search: Option<Job<Option<Hint>>>,
    /// The layout that the last hint was for.
    asked_for: Layout,
    searches: u64,
    pub place: Option<Tile>,
    pub lift: Option<Tile>,
}

impl LayoutHint {
    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    fn search_from(&mut self, scored: &ScoredLayout, enough: u32) {
        self.searches += 1;
        let work = hint_work(
            scored.board.clone(),
            scored.layout.clone(),
            self.better.clone(),
            self.searches,
            enough,
        );
        (self.search, self.asked_for) = (Some(Job::start(work)), scored.layout.clone());
    }
}

fn ask(
    _: On<SuggestBookcase>,
    game: Res<Game>,
    scored: Res<ScoredLayout>,
    mut advice: ResMut<LayoutHint>,
    mut writer: ProgressWriter,
) {
    if !advice.is_busy() {
        writer.record(|record: &mut VillainRecord| record.note_help(&scored.key));
        let gold = game.view().info().medals.map(|medals| medals.gold);
        let enough = gold.filter(|&gold| gold > scored.score()).unwrap_or(u32::MAX);
        advice.search_from(&scored, enough);
    }
}

fn busy(advice: Res<LayoutHint>) -> Option<Busy> {
    Busy::with(&advice.search, "The CoC is thinking. You can go on building")
}

fn poll_search(scored: Res<ScoredLayout>, mut advice: ResMut<LayoutHint>, mut commands: Commands) {
    match Job::poll(&mut advice.search) {
        // The player has built on meanwhile.
        Some(Some(Hint { better, .. }))
            if advice.asked_for != scored.layout && better.score > scored.score() =>
        {
            advice.better = Some(better);
            advice.search_from(&scored, u32::MAX);
        }
        Some(Some(Hint { better, place, lift })) if better.score > scored.score() => {
            let what = match (place, lift) {
                (Some(_), None) => "has a bookcase under the light bulb",
                (Some(_), Some(_)) => {
                    "has a bookcase under the light bulb, and not the crossed one"
                }
                (None, _) => "does without the crossed bookcase",
            };
            commands.trigger(Notice::advice(format!("A layout of {} steps {what}", better.score)));
            (advice.better, advice.place, advice.lift) = (Some(better), place, lift);
        }
        Some(_) => {
            commands.trigger(Notice::advice("The CoC has found nothing better than your layout"))
        }
        None => {}
    }
    // A cross is true only of the layout that it was for.
    let (has_changed, is_matched) = (
        advice.asked_for != scored.layout,
        advice.better.as_ref().is_some_and(|it| it.score <= scored.score()),
    );
    advice.place.take_if(|tile| is_matched || scored.layout.contains(tile));
    advice.lift.take_if(|_| has_changed);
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
