//! The layout in play and what it scores. Each new best is recorded as soon as it stands.

use bevy::prelude::*;

use crate::{
    art::Icon,
    formats::share::Solution,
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
        sharing::RevealSolution,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InMode(MODE)), score_opening_layout)
        .remove_on_exit::<ScoredLayout>(InMode(MODE))
        .add_observer(rearrange.run_if(in_mode(MODE)))
        .add_observer(reveal.run_if(in_mode(MODE)))
        .add_systems(Update, rescore.run_if(in_mode(MODE)).in_set(GameSystems::Control));
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum LayoutAction {
    Reset,
    MyBest,
    /// That of the challenge which the room came as.
    Theirs,
}

/// Present only while the room is a Villain level.
#[derive(Resource)]
pub struct ScoredLayout {
    pub board: Board,
    pub layout: Layout,
    pub walk: Result<Walk, Sealed>,
    /// The board's name in the progress file.
    pub key: BoardKey,
    /// The layout of a challenge, with its score, while it is kept back.
    pub to_beat: Option<(u32, Layout)>,
    scored_for: RoomVersion,
}

impl ScoredLayout {
    pub fn score(&self) -> u32 {
        self.walk.as_ref().map_or(0, Walk::steps)
    }

    pub fn is_borrowed(&self, progress: &PlayerProgress) -> bool {
        progress.get::<VillainRecord>().is_borrowed(&self.key, self.score(), &self.layout)
    }

    pub fn best(&self, progress: &PlayerProgress) -> Option<(u32, Layout)> {
        progress.get::<VillainRecord>().best_layout(&self.key, &self.board)
    }
}

fn medal_for(sim: SimView, score: u32) -> Option<Medal> {
    sim.info().medals?.medal_for_steps(score)
}

fn score_opening_layout(game: Res<Game>, mut writer: ProgressWriter) {
    let sim = game.view();

    let (board, layout) = (Board::in_play(sim), layout_of(sim));
    let (walk, key) = (board.walk(&layout), board.key());
    let mut to_beat = match game.their_solution.as_ref().map(Solution::revealed) {
        Some(Solution::Layout(theirs)) => Some((board.score(theirs), theirs.clone())),
        _ => None,
    };
    if let Some((score, theirs)) =
        to_beat.take_if(|_| !matches!(game.their_solution, Some(Solution::Challenge(_))))
    {
        writer.record(|record: &mut VillainRecord| record.note_seen(&key, score, &theirs));
    }
    writer.commands.insert_resource(ScoredLayout {
        board,
        layout,
        walk,
        key,
        to_beat,
        scored_for: game.version(),
    });
}

fn rescore(game: Res<Game>, mut scored: ResMut<ScoredLayout>, mut writer: ProgressWriter) {
    if scored.scored_for == game.version() {
        return;
    }
    let (sim, layout) = (game.view(), layout_of(game.view()));
    (scored.walk, scored.scored_for) = (scored.board.walk(&layout), game.version());
    scored.layout = layout;

    let (score, best) = (scored.score(), scored.best(&writer.progress).map_or(0, |it| it.0));
    let (medal, is_own) = (medal_for(sim, score), !scored.is_borrowed(&writer.progress));
    let daily = Daily::from_level_name(&sim.info().name);
    writer.record(|record: &mut VillainRecord| {
        // Looking at someone else's layout does not sweep away the player's own.
        if is_own {
            record.leave(&scored.key, &scored.layout);
        }
        if is_own && score > best {
            record.record_layout(&scored.key, score, &scored.layout);
            if medal == Some(Medal::Gold) {
                record.note_gold(&scored.key);
            }
        }
        // The board's best may be from before its day, so a daily need not beat it.
        if let Some(daily) = daily.filter(|_| is_own && score > 0 && !scored.layout.is_empty()) {
            record.record_daily(daily, Standing { score, medal }, clock::today());
        }
    });
    if let Some(medal) = medal.filter(|&won| is_own && Some(won) > medal_for(sim, best)) {
        let text = format!("{medal:?}! Press Go to watch the hero suffer, or keep building");
        writer.commands.trigger(Notice::new(Icon::of_medal(medal), text));
        writer.commands.trigger(PlaySound(Cue::Medal));
    }
}

fn reveal(_: On<RevealSolution>, scored: Res<ScoredLayout>, mut writer: ProgressWriter) {
    if let Some((score, theirs)) = &scored.to_beat {
        writer.record(|record: &mut VillainRecord| record.note_seen(&scored.key, *score, theirs));
        writer.commands.trigger(LayoutAction::Theirs);
    }
}

/// A whole layout is put up as one stroke, so one undo brings the last one back.
fn rearrange(
    action: On<LayoutAction>,
    mut scored: ResMut<ScoredLayout>,
    progress: Res<PlayerProgress>,
    mut sender: CommandSender,
) {
    let theirs = scored
        .to_beat
        .take_if(|_| *action == LayoutAction::Theirs)
        .map(|(_, layout)| layout)
        .unwrap_or_default();
    let (wanted, if_same) = match (&*action, scored.best(&progress)) {
        (LayoutAction::Reset, _) => (Layout::new(), "There is no bookcase to lift"),
        (LayoutAction::Theirs, _) => (theirs, "This is their layout"),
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
