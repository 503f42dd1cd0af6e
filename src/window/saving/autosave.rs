//! Autosaves come every few seconds, since some ways of quitting give no warning.
//!
//! A frame only copies the game, and a job does the rest. Each autosave is written over the last,
//! and one is left to stand every so often, so that the older ones still reach back minutes.

use std::{
    io::{self, Write},
    sync::Arc,
    time::Duration,
};

use bevy::{
    prelude::*,
    window::{ExitSystems, WindowEvent},
};

use super::snapshot::{snapshot, thumbnail};
use crate::{
    art::Icon,
    bad_input::BadInput,
    formats::save::{Playthrough, Slot, Written},
    platform::{
        IS_BROWSER,
        clock::Moment,
        jobs::Job,
        work::{Work, end_slice},
    },
    window::{
        game::{Game, PlayStamp},
        home::Home,
        input::Pointer,
        mode_config::ModeConfig,
        notice::Notice,
        progress::PlayerProgress,
        scoped::ScopedResources,
        screen::AnyRoom,
    },
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<Autosaver>(AnyRoom)
        .add_observer(|_: On<SaveNow>, mut commands: Commands| commands.queue(save_now))
        .add_systems(
            Last,
            (
                poll_job,
                count_time,
                keep_if_progress_fails,
                start_job.run_if(is_due),
                save_on_leaving,
            )
                .chain()
                .in_set(Autosaving)
                .after(ExitSystems),
        );
}

const AFTER_A_COMMAND: Duration = Duration::from_millis(1500);
const WHILE_RUNNING: Duration = Duration::from_secs(5);
const AFTER_A_FAILURE: Duration = Duration::from_secs(10);
/// A large game waits longer between autosaves, so that it writes no more than this.
const BYTES_A_SECOND: f32 = 500_000.0;
const NEW_FILE_EVERY: Duration = Duration::from_secs(90);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Autosaving;

/// Writes any unsaved play before the frame goes on, since there may never be another.
#[derive(Event)]
pub struct SaveNow;

/// The autosaves of this visit to the room.
#[derive(Resource, Default)]
struct Autosaver {
    began: Began,
    job: Option<Job<Result<Autosave, BadInput>>>,
    latest: Option<Autosave>,
    /// How long the latest one's file has been in use.
    file_age: Duration,
    /// How long there has been something to save.
    waited: Duration,
    is_failing: bool,
}

struct Began(Moment);

impl Default for Began {
    fn default() -> Self {
        Self(Moment::now())
    }
}

#[derive(Clone)]
struct Autosave {
    file: Written,
    stamp: PlayStamp,
    /// It costs more than the game to make, so it lasts as long as the file.
    thumbnail: Arc<[u8]>,
}

#[derive(PartialEq)]
enum Thumbnail {
    Fresh,
    Reused,
}

impl Autosaver {
    fn wait(&self, game: &Game) -> Duration {
        let least = match (self.is_failing, game.has_unsaved_commands()) {
            (true, _) => AFTER_A_FAILURE,
            (false, true) => AFTER_A_COMMAND,
            (false, false) => WHILE_RUNNING,
        };
        let bytes = self.latest.as_ref().map_or(0, |latest| latest.file.bytes);
        least.max(Duration::from_secs_f32(bytes as f32 / BYTES_A_SECOND))
    }

    /// Once a room has an autosave, that keeps up with the passing of time too.
    fn is_behind(&self, game: &Game, config: &ModeConfig) -> bool {
        (config.has_unsaved_play)(game) || (self.latest.is_some() && game.is_unsaved())
    }
}

/// Whether the room has play that leaving it would lose, or an autosave to bring up to date.
pub fn has_play_to_keep(world: &World) -> bool {
    let saver = world.resource::<Autosaver>();
    (world.resource::<ModeConfig>().has_unsaved_play)(world.resource())
        || saver.latest.is_some()
        || saver.job.is_some()
}

/// The last autosave of a visit, with a picture of the room as it is left.
pub fn autosave_and_wait(world: &mut World) -> Result<(), BadInput> {
    finish_autosave(world);
    autosave_work(world, Thumbnail::Fresh).finish().map(|autosave| record(world, autosave))
}

/// Waits for the autosave that is being written, if there is one.
pub fn finish_autosave(world: &mut World) {
    if let Some(job) = world.resource_mut::<Autosaver>().job.take() {
        report(world, job.finish());
    }
}

/// For a room that is over, and whose result has gone into the progress. If that could not be
/// written, the autosaves are all that the player has.
pub fn drop_autosaves(world: &mut World) {
    if world.resource::<PlayerProgress>().is_written() {
        finish_autosave(world);
        world.insert_resource(Autosaver::default());
        world.resource_mut::<Game>().mark_saved();
        // One that stays does no harm, and the next rotation may take it.
        _ = world.resource::<Home>().saves().drop_autosaves(world.resource::<Game>().playthrough);
    }
}

fn autosave_work(
    world: &mut World,
    wanted: Thumbnail,
) -> Work<'static, Result<Autosave, BadInput>> {
    part_from_rival(world);
    let mut saver = world.resource_mut::<Autosaver>();
    saver.waited = Duration::ZERO;
    let replaced = saver.latest.clone().filter(|_| saver.file_age < NEW_FILE_EVERY);
    let (saves, stamp) = (world.resource::<Home>().saves(), world.resource::<Game>().stamp());
    let mut snapshot = snapshot(world, Slot::Auto);
    Work::new(|_| async move {
        end_slice().await;
        snapshot.check().await;
        end_slice().await;
        let thumbnail = match &replaced {
            Some(replaced) if wanted == Thumbnail::Reused => replaced.thumbnail.clone(),
            // There it would hold up a frame, so it is drawn only as the room is left.
            None if wanted == Thumbnail::Reused && IS_BROWSER => Arc::default(),
            _ => thumbnail(&snapshot).into(),
        };
        end_slice().await;
        let file = match replaced {
            Some(replaced) => saves.save_over(replaced.file, &snapshot, Some(&thumbnail)),
            None => saves.save(&snapshot, Some(&thumbnail)),
        }?;
        Ok(Autosave { file, stamp, thumbnail })
    })
}

/// Two copies of the game that play on from one save would push out each other's autosaves.
fn part_from_rival(world: &mut World) {
    let (saver, playthrough) =
        (world.resource::<Autosaver>(), world.resource::<Game>().playthrough);
    let own = saver.latest.as_ref().map(|latest| &latest.file);
    if world.resource::<Home>().saves().has_rival(playthrough, own, saver.began.0) {
        world.resource_mut::<Game>().playthrough = Playthrough::begin();
        world.resource_mut::<Autosaver>().latest = None;
    }
}

fn record(world: &mut World, autosave: Autosave) {
    world.resource_mut::<Game>().mark_saved_as_of(autosave.stamp);
    let mut saver = world.resource_mut::<Autosaver>();
    if saver.latest.as_ref().is_none_or(|latest| latest.file.path != autosave.file.path) {
        saver.file_age = Duration::ZERO;
    }
    saver.latest = Some(autosave);
}

/// A run of failures is told of once.
fn report(world: &mut World, result: Result<Autosave, BadInput>) {
    let is_failing = &mut world.resource_mut::<Autosaver>().into_inner().is_failing;
    match (std::mem::replace(is_failing, result.is_err()), result) {
        (false, Ok(autosave)) => record(world, autosave),
        (true, Ok(autosave)) => {
            record(world, autosave);
            world.trigger(Notice::new(Icon::Save, "The game is being saved again"));
        }
        (false, Err(error)) => {
            let text = format!("The autosave failed. {error}");
            // `eprintln!` would panic if the terminal had been closed.
            _ = writeln!(io::stderr(), "{text}");
            world.trigger(Notice::trouble(text));
        }
        (true, Err(_)) => {}
    }
}

fn poll_job(world: &mut World) {
    if let Some(result) = Job::poll(&mut world.resource_mut::<Autosaver>().job) {
        report(world, result);
    }
}

/// The player may need to go back to before the result that was lost, and earn it again.
fn keep_if_progress_fails(
    progress: Res<PlayerProgress>,
    mut had_failed: Local<bool>,
    mut saver: ResMut<Autosaver>,
) {
    if !std::mem::replace(&mut *had_failed, !progress.is_written()) && *had_failed {
        saver.file_age = NEW_FILE_EVERY;
    }
}

fn count_time(
    time: Res<Time<Real>>,
    game: Res<Game>,
    config: Res<ModeConfig>,
    mut saver: ResMut<Autosaver>,
) {
    saver.file_age += time.delta();
    let is_waiting = saver.job.is_none() && saver.is_behind(&game, &config);
    saver.waited = if is_waiting { saver.waited + time.delta() } else { Duration::ZERO };
}

/// A stroke is saved whole, once the button is let go, unless it goes on and on.
fn is_due(saver: Res<Autosaver>, game: Res<Game>, pointer: Res<Pointer>) -> bool {
    saver.waited >= saver.wait(&game) && (pointer.press.is_none() || saver.waited >= WHILE_RUNNING)
}

fn start_job(world: &mut World) {
    let job = Job::start(autosave_work(world, Thumbnail::Reused));
    world.resource_mut::<Autosaver>().job = Some(job);
}

fn save_now(world: &mut World) {
    finish_autosave(world);
    if world.resource::<Autosaver>().is_behind(world.resource(), world.resource()) {
        let result = autosave_work(world, Thumbnail::Reused).finish();
        report(world, result);
    }
}

/// A signal ends the game without going by way of Quit, and a hidden window may never be back.
fn save_on_leaving(
    mut events: MessageReader<WindowEvent>,
    mut exits: MessageReader<AppExit>,
    mut commands: Commands,
) {
    let is_leaving = |event: &&WindowEvent| match event {
        WindowEvent::WindowFocused(event) => !event.focused,
        WindowEvent::WindowOccluded(event) => event.occluded,
        _ => false,
    };
    if events.read().filter(is_leaving).count() + exits.read().count() > 0 {
        commands.trigger(SaveNow);
    }
}
