//! The draft in hand. It is written to the player's levels after every stroke.

use bevy::prelude::*;

use crate::{
    modes::{
        editor::{self, Answer, Appraisal, Fault, MODE},
        rescue::window::{AnswersGo, Go},
    },
    platform::jobs::Job,
    sim::Simulation,
    window::{
        audio::{Cue, PlaySound},
        game::{CommandSender, Game, RoomVersion},
        home::Home,
        input::Pointer,
        notice::Notice,
        room::swap_room,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        sharing::CopyCode,
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<DraftStatus>(InMode(MODE))
        .init_scoped::<AnswersGo>(InMode(MODE))
        .add_observer(try_out.run_if(in_mode(MODE)))
        .add_observer(appraise.run_if(in_mode(MODE)))
        .add_observer(
            (|_: On<CopyCode>, mut status: ResMut<DraftStatus>| status.was_copied = true)
                .run_if(in_mode(MODE)),
        )
        .init_resource::<DraftOnTrial>()
        .add_systems(
            Update,
            (check_draft, poll_verdict, save_draft)
                .chain()
                .run_if(in_mode(MODE))
                .in_set(GameSystems::Control),
        );
}

/// Has the solver play the draft and set its medals.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Appraise;

#[derive(Resource, Default)]
pub struct DraftStatus {
    /// Why the draft cannot be played yet.
    pub fault: Option<String>,
    /// What the solver made of the draft as it stands.
    pub verdict: Option<String>,
    /// What is drawn on the floor, in words.
    pub outlook: Option<String>,
    pub answer: Answer,
    /// The solver's quick look after each change.
    glance: Option<Job<Result<Appraisal, Fault>>>,
    appraisal: Option<Job<Result<Appraisal, Fault>>>,
    was_copied: bool,
    looked_at: RoomVersion,
}

impl DraftStatus {
    pub fn is_glancing(&self) -> bool {
        self.glance.is_some()
    }

    /// From 0 to 1, while the solver is at work.
    pub fn appraisal_progress(&self) -> Option<f32> {
        self.appraisal.as_ref().map(Job::progress)
    }
}

fn check_draft(game: Res<Game>, pointer: Res<Pointer>, mut status: ResMut<DraftStatus>) {
    if status.looked_at != game.version() && pointer.press.is_none() {
        let fault = editor::finished(&game.view().as_level()).err();
        let fault = fault.map(|fault| fault.to_string());
        let glance =
            fault.is_none().then(|| Job::start(editor::outlook_work(game.view().as_level())));
        // The last route stays for the moment that the next takes, so that it does not flicker.
        let answer = if fault.is_none() { std::mem::take(&mut status.answer) } else { default() };
        *status = DraftStatus { fault, glance, answer, looked_at: game.version(), ..default() };
    }
}

/// The draft that was last tried out, which is kept for its undo history.
#[derive(Resource, Default)]
pub struct DraftOnTrial(pub Option<Game>);

fn try_out(_: On<Go>, mut game: ResMut<Game>, home: Res<Home>, mut commands: Commands) {
    let level = editor::finished(&game.view().as_level()).map_err(Notice::trouble);
    match level.and_then(|level| save_level(&mut game, &home).map(|()| level)) {
        Ok(level) => {
            let trial = Game::own(Simulation::new(level), game.own_level.clone());
            commands.queue(|world: &mut World| {
                let draft = swap_room(world, trial);
                world.insert_resource(DraftOnTrial(Some(draft)));
            });
        }
        Err(trouble) => commands.trigger(trouble),
    }
}

fn appraise(
    _: On<Appraise>,
    game: Res<Game>,
    mut status: ResMut<DraftStatus>,
    mut commands: Commands,
) {
    match editor::finished(&game.view().as_level()) {
        Ok(level) => status.appraisal = Some(Job::start(editor::appraisal_work(level))),
        Err(fault) => commands.trigger(Notice::trouble(fault)),
    }
}

fn poll_verdict(mut status: ResMut<DraftStatus>, pointer: Res<Pointer>, mut sender: CommandSender) {
    // A stroke under way may be changing the level that was judged.
    if pointer.press.is_some() {
        return;
    }
    match Job::poll(&mut status.glance) {
        Some(Ok(Appraisal { verdict, answer, .. })) => {
            (status.outlook, status.answer) = (Some(verdict).filter(|it| !it.is_empty()), answer)
        }
        Some(Err(fault)) => (status.fault, status.answer) = (Some(fault.to_string()), default()),
        None => {}
    }
    // It comes a frame after the news of the copy, and so takes its place.
    if std::mem::take(&mut status.was_copied)
        && let Some(fault) = &status.fault
    {
        sender
            .commands
            .trigger(Notice::trouble(format!("Copied, but nobody can win it yet. {fault}")));
    }
    match Job::poll(&mut status.appraisal) {
        Some(Ok(Appraisal { medals, verdict, answer })) => {
            (status.answer, status.glance) = (answer, None);
            sender.issue(editor::SetMedals(medals).into());
            sender.commands.trigger(PlaySound(Cue::Medal));
            status.verdict = Some(verdict);
        }
        Some(Err(fault)) => {
            sender.commands.trigger(PlaySound(Cue::Refusal));
            status.fault = Some(fault.to_string());
        }
        None => {}
    }
}

/// After a failure it waits for the next change, and meanwhile the autosave looks after the draft.
fn save_draft(
    mut game: ResMut<Game>,
    home: Res<Home>,
    pointer: Res<Pointer>,
    mut tried_for: Local<(RoomVersion, u64)>,
    mut commands: Commands,
) {
    let version = (game.version(), game.commands_given());
    if game.commands_given() > 0
        && pointer.press.is_none()
        && std::mem::replace(&mut *tried_for, version) != version
        && let Err(failure) = save_level(&mut game, &home)
    {
        commands.trigger(failure);
    }
}

/// A level that is ready is written as it is played, so that its file can be handed round.
fn save_level(game: &mut Game, home: &Home) -> Result<(), Notice> {
    let draft = game.view().as_level();
    let level = editor::finished(&draft).unwrap_or(draft);
    let levels = home.my_levels();
    // If another copy of the game has changed the file meanwhile, both versions are kept.
    let id = game.own_level.as_deref().filter(|id| levels.digest(id) == game.own_level_digest);
    let id = levels.save(id, &level);
    let id = id.map_err(|error| Notice::trouble(format!("The level was not kept. {error}")))?;
    game.own_level_digest = levels.digest(&id);
    game.own_level = Some(id);
    game.mark_saved();
    Ok(())
}
