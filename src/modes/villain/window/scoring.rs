//! The layout in play and what it scores. Each new best is recorded as soon as it stands.

use bevy::prelude::*;

use crate::{
    art::Icon,
    grid::Tile,
    modes::villain::{
        Board, BoardKey, Daily, Layout, MODE, Sealed, Standing, VillainRecord, Walk, layout_of,
    },
    platform::clock,
    sim::{Build, Command, Medal, Piece, SimView},
    window::{
        audio::{Cue, PlaySound},
        game::{CommandSender, Game, RoomVersion},
        notice::Notice,
        progress::{PlayerProgress, ProgressWriter},
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InMode(MODE)), score_opening_layout)
        .remove_on_exit::<ScoredLayout>(InMode(MODE))
        .add_observer(rearrange.run_if(in_mode(MODE)))
        .add_systems(Update, rescore.run_if(in_mode(MODE)).in_set(GameSystems::Control));
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum LayoutAction {
    Reset,
    MyBest,
}

/// Present only while the room is a Villain level.
#[derive(Resource)]
pub struct ScoredLayout {
    pub board: Board,
    pub layout: Layout,
    pub walk: Result<Walk, Sealed>,
    /// The board's name in the progress file.
    pub key: BoardKey,
    scored_for: RoomVersion,
}

impl ScoredLayout {
    pub fn score(&self) -> u32 {
        self.walk.as_ref().map_or(0, Walk::steps)
    }

    pub fn best(&self, progress: &PlayerProgress) -> Option<(u32, Layout)> {
        progress.get::<VillainRecord>().best_layout(&self.key, &self.board)
    }
}

fn medal_for(sim: SimView, score: u32) -> Option<Medal> {
    sim.info().medals?.medal_for_steps(score)
}

fn score_opening_layout(game: Res<Game>, mut commands: Commands) {
    let sim = game.view();

    let (board, layout) = (Board::in_play(sim), layout_of(sim));
    let (walk, key) = (board.walk(&layout), board.key());
    commands.insert_resource(ScoredLayout { board, layout, walk, key, scored_for: game.version() });
}

fn rescore(game: Res<Game>, mut scored: ResMut<ScoredLayout>, mut writer: ProgressWriter) {
    if scored.scored_for == game.version() {
        return;
    }
    let (sim, layout) = (game.view(), layout_of(game.view()));
    (scored.walk, scored.scored_for) = (scored.board.walk(&layout), game.version());
    scored.layout = layout;

    let (score, best) = (scored.score(), scored.best(&writer.progress).map_or(0, |it| it.0));
    if score <= best {
        return;
    }
    let (name, medal) = (&sim.info().name, medal_for(sim, score));
    let daily = Daily::from_level_name(name).filter(|daily| daily.date == clock::today());
    writer.record(|record: &mut VillainRecord| {
        record.record_layout(&scored.key, score, &scored.layout);
        if let Some(daily) = daily {
            record.record_daily(daily, Standing { score, medal });
        }
    });
    if let Some(medal) = medal.filter(|&won| Some(won) > medal_for(sim, best)) {
        let text = format!("{medal:?}! Press Go to watch the hero suffer, or keep building");
        writer.commands.trigger(Notice::new(Icon::of_medal(medal), text));
        writer.commands.trigger(PlaySound(Cue::Medal));
    }
}

/// A whole layout is put up as one stroke, so one undo brings the last one back.
fn rearrange(
    action: On<LayoutAction>,
    scored: Res<ScoredLayout>,
    progress: Res<PlayerProgress>,
    mut sender: CommandSender,
) {
    let (wanted, if_same) = match (&*action, scored.best(&progress)) {
        (LayoutAction::Reset, _) => (Layout::new(), "There is no bookcase to lift"),
        (LayoutAction::MyBest, Some((_, best))) => (best, "This is your best layout"),
        (LayoutAction::MyBest, None) => {
            (layout_of(sender.view()), "Place a bookcase first, and your best layout is kept")
        }
    };
    let standing = layout_of(sender.view());
    if wanted == standing {
        return sender.commands.trigger(Notice::advice(if_same));
    }
    let lifts = standing.difference(&wanted).map(|&tile| Build::Remove(tile));
    let placings = wanted.difference(&standing).map(|&tile| placing(tile));
    for (index, build) in lifts.chain(placings).enumerate() {
        sender.issue(Command::Build { build, joined: index > 0 });
    }
}

pub fn placing(tile: Tile) -> Build {
    Build::Place(Piece::bookcase(tile))
}
