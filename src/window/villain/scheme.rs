//! The layout in play and what it scores. Each new best is recorded as soon as it stands.

use bevy::prelude::*;

use super::Lairs;
use crate::{
    art::Icon,
    formats::progress::Standing,
    grid::Tile,
    modes::villain::{Board, Layout, Scale, Sealed, Walk, daily_name, layout_of},
    platform::clock,
    sim::{Build, Command, Medal, Mode, Piece, SimView},
    window::{
        Frame,
        action::Action,
        chronicle::{Chronicle, Chronicler},
        session::{Edition, Game, Player, RoomOpened},
        ui::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(begin_scheme)
        .add_observer(rearrange)
        .add_systems(Update, rescore.in_set(Frame::Direct));
}

/// What the Villain panel's buttons ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ploy {
    Reset,
    MyBest,
    Hint,
    /// Shows one leg of the route alone, or all of them again.
    Spotlight(usize),
}

/// Present only while the room is a Villain level.
#[derive(Resource)]
pub struct Scheme {
    pub board: Board,
    pub layout: Layout,
    pub walk: Result<Walk, Sealed>,
    /// The board's name in the progress file.
    pub digest: String,
    scored_for: Edition,
}

impl Scheme {
    pub fn score(&self) -> u32 {
        self.walk.as_ref().map_or(0, Walk::steps)
    }

    pub fn best(&self, chronicle: &Chronicle) -> Option<(u32, Layout)> {
        chronicle.best_layout(&self.digest)
    }
}

fn medal_for(sim: SimView, score: u32) -> Option<Medal> {
    sim.info().medals?.medal_for_steps(score)
}

fn begin_scheme(_: On<RoomOpened>, game: Res<Game>, mut commands: Commands) {
    let sim = game.view();
    if sim.info().mode != Mode::Villain {
        return commands.remove_resource::<Scheme>();
    }
    let (board, layout) = (Board::in_play(sim), layout_of(sim));
    let (walk, digest) = (board.walk(&layout), board.digest());
    commands.insert_resource(Scheme { board, layout, walk, digest, scored_for: game.edition() });
}

fn rescore(
    mut game: ResMut<Game>,
    lairs: Res<Lairs>,
    mut scheme: If<ResMut<Scheme>>,
    mut chronicler: Chronicler,
) {
    if scheme.scored_for == game.edition() {
        return;
    }
    let (sim, layout) = (game.view(), layout_of(game.view()));
    (scheme.walk, scheme.scored_for) = (scheme.board.walk(&layout), game.edition());
    scheme.layout = layout;

    let (score, best) = (scheme.score(), scheme.best(&chronicler.chronicle).map_or(0, |it| it.0));
    if score <= best {
        return;
    }
    let (name, medal) = (&sim.info().name, medal_for(sim, score));
    chronicler.record(|progress| {
        progress.record_layout(&scheme.digest, score, &scheme.layout);
        if Scale::ALL.map(|scale| daily_name(clock::today(), scale)).contains(name) {
            progress.record_daily(name, Standing { score, medal });
        }
    });
    if let Some(medal) = medal.filter(|&won| Some(won) > medal_for(sim, best)) {
        let news = format!("{medal:?}! Press Go to watch the hero suffer, or keep building");
        chronicler.commands.trigger(Notice::new(Icon::of_medal(medal), news));
    }
    // A designed level with its best layout can be had again, and needs no autosave.
    if lairs.number_of(&scheme.digest).is_some() {
        game.mark_saved();
    }
}

/// A whole layout is put up as one stroke, so one undo brings the last one back.
fn rearrange(
    action: On<Action>,
    scheme: If<Res<Scheme>>,
    chronicle: Res<Chronicle>,
    mut player: Player,
) {
    let (wanted, if_same) = match (&*action, scheme.best(&chronicle)) {
        (Action::Ploy(Ploy::Reset), _) => (Layout::new(), "There is no bookcase to lift"),
        (Action::Ploy(Ploy::MyBest), Some((_, best))) => (best, "This is your best layout"),
        (Action::Ploy(Ploy::MyBest), None) => {
            (layout_of(player.view()), "Place a bookcase first, and your best layout is kept")
        }
        _ => return,
    };
    let standing = layout_of(player.view());
    if wanted == standing {
        return player.commands.trigger(Notice::advice(if_same));
    }
    let lifts = standing.difference(&wanted).map(|&tile| Build::Remove(tile));
    let placings = wanted.difference(&standing).map(|&tile| placing(tile));
    for (index, build) in lifts.chain(placings).enumerate() {
        player.issue(Command::Build { build, joined: index > 0 });
    }
}

pub fn placing(tile: Tile) -> Build {
    Build::Place(Piece::bookcase(tile))
}
