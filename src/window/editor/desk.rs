//! The draft in hand. It is written to the player's levels after every stroke.

use bevy::prelude::*;

use super::Chore;
use crate::{
    modes::editor::{
        Appraisal, Fault, {self},
    },
    sim::{Command, Mode},
    window::{
        Frame,
        action::Action,
        input::Pointer,
        job::Job,
        keeping::{Destination, go_to},
        session::{Edition, Game, Player, RoomOpened},
        settings::Home,
        ui::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Desk>()
        .add_observer(|_: On<RoomOpened>, mut desk: ResMut<Desk>| *desk = default())
        .add_observer(try_or_appraise)
        .add_systems(
            Update,
            (look_over, hear_verdict, keep_draft).chain().run_if(is_drafting).in_set(Frame::Direct),
        );
}

#[derive(Resource, Default)]
pub struct Desk {
    /// Why the draft cannot be played yet.
    pub fault: Option<String>,
    /// What the solver made of the draft as it stands.
    pub verdict: Option<String>,
    appraisal: Option<Job<Result<Appraisal, Fault>>>,
    looked_at: Edition,
}

impl Desk {
    pub fn is_appraising(&self) -> bool {
        self.appraisal.is_some()
    }
}

fn is_drafting(game: Res<Game>) -> bool {
    game.view().info().mode == Mode::Editor
}

fn look_over(game: Res<Game>, pointer: Res<Pointer>, mut desk: ResMut<Desk>) {
    if desk.looked_at != game.edition() && pointer.press.is_none() {
        let fault = editor::finished(&game.view().as_level()).err();
        let fault = fault.map(|fault| fault.to_string());
        *desk = Desk { fault, looked_at: game.edition(), ..default() };
    }
}

fn try_or_appraise(
    action: On<Action>,
    mut game: ResMut<Game>,
    home: Res<Home>,
    mut desk: ResMut<Desk>,
    mut commands: Commands,
) {
    if game.view().info().mode != Mode::Editor
        || !matches!(*action, Action::Go | Action::Edit(Chore::Appraise))
    {
        return;
    }
    let level = match editor::finished(&game.view().as_level()) {
        Ok(level) => level,
        Err(fault) => return commands.trigger(Notice::trouble(fault)),
    };
    if *action != Action::Go {
        desk.appraisal = Some(Job::start(move |is_wanted| editor::appraise(&level, is_wanted)));
    } else if let Err(failure) = keep(&mut game, &home) {
        commands.trigger(failure);
    } else {
        go_to(&mut commands, Destination::own(level, game.own_level.clone()));
    }
}

fn hear_verdict(mut desk: ResMut<Desk>, pointer: Res<Pointer>, mut player: Player) {
    // A stroke under way may be changing the level that was judged.
    if pointer.press.is_some() {
        return;
    }
    match Job::finish(&mut desk.appraisal) {
        Some(Ok(Appraisal { medals, verdict })) => {
            player.issue(Command::SetMedals(medals));
            desk.verdict = Some(verdict);
        }
        Some(Err(fault)) => desk.fault = Some(fault.to_string()),
        None => {}
    }
}

/// After a failure it waits for the next change, and meanwhile the autosave looks after the draft.
fn keep_draft(
    mut game: ResMut<Game>,
    home: Res<Home>,
    pointer: Res<Pointer>,
    mut tried_for: Local<(Edition, u64)>,
    mut commands: Commands,
) {
    let version = (game.edition(), game.commands_given());
    if game.has_unsaved_play()
        && pointer.press.is_none()
        && std::mem::replace(&mut *tried_for, version) != version
        && let Err(failure) = keep(&mut game, &home)
    {
        commands.trigger(failure);
    }
}

/// A level that is ready is written as it is played, so that its file can be handed round.
pub(super) fn keep(game: &mut Game, home: &Home) -> Result<(), Notice> {
    let draft = game.view().as_level();
    let level = editor::finished(&draft).unwrap_or(draft);
    let id = home.my_levels().save(game.own_level.as_deref(), &level);
    let id = id.map_err(|error| Notice::trouble(format!("The level was not kept. {error}")))?;
    game.own_level = Some(id);
    game.mark_saved();
    Ok(())
}
