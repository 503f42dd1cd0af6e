//! Leaving the library to win a stolen book back, and bringing it home.

use bevy::prelude::*;

use super::setup::Issue;
use crate::{
    formats::save::Playthrough,
    modes::{
        library::{
            art::LIBRARY, commands::LibraryCommand, recovery::Recovery, state::standing::Standing,
        },
        rescue::window::{RescueResult, RescueRun, ResultButton, hero_look},
    },
    sim::Simulation,
    window::{
        contributions::contribute,
        dialogs::dialog_on_top,
        game::Game,
        hud::{ReturnButton, result_button},
        notice::Notice,
        progress::PlayerProgress,
        saving::{Destination, go_to},
    },
};

pub fn plugin(app: &mut App) {
    let buttons = (
        contribute(0, way_back),
        contribute(0, take_it_home).run_if(dialog_on_top::<RescueResult>),
    );
    app.init_resource::<Errand>()
        .add_observer(set_out)
        .add_observer(come_home)
        .add_systems(Update, buttons);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct WinBack;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ComeHome {
    pub has_book: bool,
}

/// The library as it was left. It is autosaved too, so nothing is lost if the player never comes back this way.
#[derive(Resource, Default)]
struct Errand(Option<Left>);

struct Left {
    library: Simulation,
    playthrough: Playthrough,
    /// Of the rescue.
    away_in: Playthrough,
}

impl Errand {
    fn is_under_way(&self, game: &Game) -> bool {
        self.0.as_ref().is_some_and(|it| it.away_in == game.playthrough)
    }
}

fn set_out(
    _: On<WinBack>,
    game: Res<Game>,
    progress: Res<PlayerProgress>,
    mut errand: ResMut<Errand>,
    mut commands: Commands,
) {
    let recovery = Standing::of(game.view()).and_then(Recovery::of);
    let Some((Recovery { mut level, .. }, library)) =
        recovery.zip(game.view().saved_game().restore().ok())
    else {
        return commands.trigger(Notice::trouble("The trail has gone cold"));
    };
    level.characters[0].0.look = hero_look(&progress);
    let rescue = Game::new(Simulation::new(level));
    errand.0 = Some(Left { library, playthrough: game.playthrough, away_in: rescue.playthrough });
    go_to(&mut commands, Destination::Room(Box::new(rescue)));
}

fn come_home(
    home: On<ComeHome>,
    rescue: Res<RescueRun>,
    mut errand: ResMut<Errand>,
    mut commands: Commands,
) {
    if let Some(Left { library, playthrough, .. }) = errand.0.take() {
        let mut game = Game::new(library);
        game.playthrough = playthrough;
        game.mark_unsaved();
        go_to(&mut commands, Destination::Room(Box::new(game)));
        if home.has_book {
            commands.trigger(Issue(
                LibraryCommand::Recover(rescue.plan.lines(rescue.puzzle.hero())).into(),
            ));
            commands
                .trigger(Notice::new(LIBRARY, "The book is back, and the staff will put it away"));
        }
    }
}

fn way_back(game: Res<Game>, errand: Res<Errand>) -> Option<ReturnButton> {
    errand.is_under_way(&game).then(|| ReturnButton {
        action: ComeHome { has_book: false }.into(),
        picture: LIBRARY,
        name: "Library",
        tip: "Go back without the book",
    })
}

fn take_it_home(game: Res<Game>, errand: Res<Errand>) -> Option<ResultButton> {
    let button = || {
        result_button(ComeHome { has_book: true }, LIBRARY, "Take the book home").suggested(true)
    };
    errand.is_under_way(&game).then(|| ResultButton(button()))
}
