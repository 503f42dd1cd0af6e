//! A sound for each thing that happens in any mode, so that nothing happens unheard.

use std::collections::HashMap;

use bevy::prelude::*;

use super::cue::PlaySound;
use crate::{
    art::Icon,
    catalogue::Activity,
    formats::sounds::Cue,
    sim::{CharacterId, Command, Place, SimEvent, Temper},
    window::{
        action::{Back, Requested},
        camera::MapCamera,
        dialogs::TurnDialogPage,
        game::{Game, PlayerCommanded},
        input::{Gesture, MenuKey, Phase, Selection, Tap},
        notice::Notice,
        scoped::ScopedResources,
        screen::{AnyRoom, Screen},
        sets::GameSystems,
        tool::Tool,
    },
};

pub fn plugin(app: &mut App) {
    let is_playing = || not(in_state(Screen::Title));
    app.reset_on_exit::<Heard>(AnyRoom)
        .add_observer(answer_request)
        .add_observer(answer_menu_key)
        .add_observer(answer_tap)
        .add_observer(answer_gesture)
        .add_observer(note_answer)
        .add_observer(answer_command)
        .add_observer(answer_notice)
        .add_systems(OnEnter(AnyRoom), enter_room.run_if(is_playing()))
        .add_systems(
            Update,
            (sound_events, sound_selection, sound_residents)
                .run_if(is_playing())
                .in_set(GameSystems::Draw),
        );
}

/// Only so many of those in sight are listened to, however large the crowd.
const MOST_LISTENED_TO: usize = 32;

/// How things stood in the last frame.
#[derive(Resource, Default)]
struct Heard {
    selection: (Option<CharacterId>, usize),
    activities: HashMap<CharacterId, Option<Activity>>,
    ticks: u64,
    is_press_answered: bool,
}

fn answer_request(request: On<Requested>, mut commands: Commands) {
    commands.trigger(PlaySound(match &request.0 {
        action if action.is::<Back>() => Cue::Back,
        action if action.is::<TurnDialogPage>() => Cue::Page,
        _ => Cue::Click,
    }));
}

/// A first tap only previews.
fn answer_tap(_: On<Tap>, mut commands: Commands) {
    commands.trigger(PlaySound(Cue::Key));
}

fn answer_menu_key(_: On<MenuKey>, mut commands: Commands) {
    commands.trigger(PlaySound(Cue::Key));
}

/// A click on the map may do nothing that has a sound of its own.
fn answer_gesture(
    gesture: On<Gesture>,
    tool: Res<Tool>,
    mut heard: ResMut<Heard>,
    mut commands: Commands,
) {
    match gesture.phase {
        Phase::Begin => heard.is_press_answered = false,
        Phase::Release
            if (!gesture.dragged || *tool == Tool::BUILD) && !heard.is_press_answered =>
        {
            commands.trigger(PlaySound(Cue::Click))
        }
        _ => {}
    }
}

fn note_answer(sound: On<PlaySound>, mut heard: ResMut<Heard>) {
    heard.is_press_answered |= !sound.0.is_background();
}

fn answer_command(accepted: On<PlayerCommanded>, mut commands: Commands) {
    commands.trigger(PlaySound(match accepted.0 {
        Command::Order { .. } | Command::Anyone(_) | Command::Tidy => Cue::Order,
        Command::Cancel { .. } => Cue::Cancel,
        Command::Undo => Cue::Undo,
        Command::Redo => Cue::Redo,
        // Most edits go on to report an event, whose sound comes first.
        Command::Build { .. } => Cue::Paint,
        _ => Cue::Click,
    }));
}

fn answer_notice(notice: On<Notice>, mut commands: Commands) {
    commands.trigger(PlaySound(match notice.icon {
        Icon::Warning => Cue::Refusal,
        Icon::Hint => Cue::Hint,
        Icon::Save | Icon::Export | Icon::Copy | Icon::Paste => Cue::Saved,
        _ => return,
    }));
}

fn enter_room(mut commands: Commands) {
    commands.trigger(PlaySound(Cue::Enter));
}

fn sound_events(mut events: MessageReader<SimEvent>, mut commands: Commands) {
    let mut cues: Vec<Cue> = events.read().filter_map(cue_of_event).collect();
    cues.sort_unstable();
    cues.dedup();
    cues.into_iter().for_each(|cue| commands.trigger(PlaySound(cue)));
}

fn cue_of_event(event: &SimEvent) -> Option<Cue> {
    Some(match event {
        SimEvent::Placed(_) => Cue::Place,
        SimEvent::Lifted(_) => Cue::Remove,
        SimEvent::Swapped(_) => Cue::Paint,
        SimEvent::Handled { to: Place::HeldBy(_), .. } => Cue::PickUp,
        SimEvent::Handled { to: Place::On(_), .. } => Cue::PutDown,
        SimEvent::Boosted(_) => Cue::Boost,
        SimEvent::Unlocked(_) => Cue::Unlock,
        SimEvent::Rolled { .. } => Cue::Roll,
        SimEvent::Resized => Cue::Place,
        SimEvent::Freed(_)
        | SimEvent::BecameFriends(_)
        | SimEvent::TemperChanged { temper: Temper::Settled, .. } => Cue::Heart,
        SimEvent::TemperChanged { .. } | SimEvent::DozedOff(_) => Cue::Stuck,
        SimEvent::MovedOut { .. } => Cue::Doorbell,
        SimEvent::Finished { .. } => Cue::Done,
        SimEvent::Failed { .. } | SimEvent::Stuck { .. } | SimEvent::NeedUnreachable { .. } => {
            Cue::Stuck
        }
        SimEvent::Handled { .. } | SimEvent::Mode(_) => return None,
    })
}

fn sound_selection(selection: Res<Selection>, mut heard: ResMut<Heard>, mut commands: Commands) {
    let now = (selection.first().copied(), selection.len());
    if std::mem::replace(&mut heard.selection, now) != now && !selection.is_empty() {
        commands.trigger(PlaySound(Cue::Select));
    }
}

/// Those in sight are heard as they take up a pastime, and those who are selected as they walk.
fn sound_residents(
    game: Res<Game>,
    camera: Res<MapCamera>,
    selection: Res<Selection>,
    mut heard: ResMut<Heard>,
    mut commands: Commands,
) {
    let sim = game.view();
    if std::mem::replace(&mut heard.ticks, sim.ticks()) == sim.ticks() {
        return;
    }
    let visible = camera.visible(sim.grid().size());
    let seen = sim.residents().filter(|resident| visible.contains(resident.tile));
    let before = std::mem::take(&mut heard.activities);
    for resident in seen.take(MOST_LISTENED_TO) {
        let activity = resident.pastime().map(|pastime| pastime.offer.activity);
        heard.activities.insert(resident.id, activity);
        let has_changed = before.get(&resident.id).is_some_and(|&was| was != activity);
        if let Some(activity) = activity.filter(|_| has_changed) {
            commands.trigger(PlaySound(cue_of_activity(activity)));
        }
    }
    if selection.lead(sim).is_some_and(|lead| lead.next_tile() != lead.tile) {
        commands.trigger(PlaySound(Cue::Step));
    }
}

fn cue_of_activity(activity: Activity) -> Cue {
    match activity {
        Activity::Eat => Cue::Eat,
        Activity::Drink => Cue::Drink,
        Activity::Sit => Cue::Sit,
        Activity::Sleep => Cue::Sleep,
        Activity::Read => Cue::Read,
        Activity::Chat => Cue::Chat,
        Activity::Play => Cue::Play,
        Activity::Music => Cue::Music,
        Activity::Admire => Cue::Admire,
    }
}
