//! Which cue goes with what. With no audio device, Bevy plays nothing and goes on.

use std::{
    collections::{HashMap, HashSet},
    num::NonZero,
    sync::Arc,
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source, Volume},
    prelude::*,
};

use super::{Cue, cue::PlaySound, score};
use crate::{
    sim::{Command, Place, SimEvent},
    window::{
        action::Requested, game::PlayerCommanded, notice::Notice, sets::GameSystems,
        settings::Preferences,
    },
};

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>()
        .init_resource::<Clips>()
        .init_resource::<PendingCues>()
        .add_observer(|_: On<Requested>, mut due: ResMut<PendingCues>| due.extend([Cue::Click]))
        .add_observer(|sound: On<PlaySound>, mut due: ResMut<PendingCues>| due.extend([sound.0]))
        .add_observer(|notice: On<Notice>, mut due: ResMut<PendingCues>| {
            due.extend(notice.is_trouble().then_some(Cue::Refusal))
        })
        .add_observer(|accepted: On<PlayerCommanded>, mut due: ResMut<PendingCues>| {
            due.extend(
                matches!(accepted.0, Command::Order { .. } | Command::Anyone(_))
                    .then_some(Cue::Order),
            );
        })
        .add_systems(Startup, start_music)
        .add_systems(
            Update,
            (cue_events, play_due, despawn_finished, set_music_volume)
                .chain()
                .in_set(GameSystems::Rasterise),
        );
}

#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[f32]>,
    played: usize,
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(score::SAMPLES_A_SECOND).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

#[derive(Resource)]
struct Clips(HashMap<Cue, Handle<Clip>>);

impl FromWorld for Clips {
    fn from_world(world: &mut World) -> Self {
        let mut clips = world.resource_mut::<Assets<Clip>>();
        Self(
            score::synthesise()
                .into_iter()
                .map(|(cue, samples)| (cue, clips.add(Clip { samples: samples.into(), played: 0 })))
                .collect(),
        )
    }
}

/// A set, so that a stroke of many bookcases is one knock and not a crash.
#[derive(Resource, Default, Deref, DerefMut)]
struct PendingCues(HashSet<Cue>);

#[derive(Component)]
struct Music;

/// Without an audio device an effect never ends by itself, so each has a time to go.
#[derive(Component)]
struct Effect(Duration);

fn loudness(percent: u8) -> Volume {
    Volume::Linear((f32::from(percent) / 100.0).powi(2))
}

fn start_music(clips: Res<Clips>, mut commands: Commands) {
    commands.spawn((
        Music,
        AudioPlayer(clips.0[&Cue::Music].clone()),
        PlaybackSettings::LOOP.with_volume(Volume::SILENT),
    ));
}

fn cue_events(mut events: MessageReader<SimEvent>, mut due: ResMut<PendingCues>) {
    due.extend(events.read().filter_map(|event| match event {
        SimEvent::Placed(_) | SimEvent::Swapped(_) => Some(Cue::Place),
        SimEvent::Lifted(_) => Some(Cue::Remove),
        SimEvent::Handled { to: Place::HeldBy(_), .. } => Some(Cue::PickUp),
        SimEvent::Handled { to: Place::On(_), .. } => Some(Cue::PutDown),

        SimEvent::Boosted(_) | SimEvent::Unlocked(_) => Some(Cue::PickUp),
        SimEvent::Freed(_) => Some(Cue::Heart),

        _ => None,
    }));
}

fn play_due(
    clips: Res<Clips>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut due: ResMut<PendingCues>,
    mut commands: Commands,
) {
    for cue in due.drain() {
        let once = PlaybackSettings::ONCE.with_volume(loudness(preferences.effects_volume));
        commands.spawn((
            Effect(time.elapsed() + Duration::from_secs(3)),
            AudioPlayer(clips.0[&cue].clone()),
            once,
        ));
    }
}

fn despawn_finished(
    time: Res<Time<Real>>,
    effects: Query<(Entity, &Effect)>,
    mut commands: Commands,
) {
    for (entity, _) in effects.iter().filter(|(_, effect)| effect.0 < time.elapsed()) {
        commands.entity(entity).despawn();
    }
}

fn set_music_volume(preferences: Res<Preferences>, mut music: Single<&mut AudioSink, With<Music>>) {
    music.set_volume(loudness(preferences.music_volume));
}
