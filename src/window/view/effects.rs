//! Puffs and sparkles. They run on real time, and so also while the game is paused.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{people::OVERHEAD, sprites::MapSprite};
use crate::{
    art::{
        Drawing, Mark,
        stage::{self, Depth, Staged},
    },
    sim::CharacterId,
    window::{
        camera::MapCamera,
        game::{Game, RefusedAt},
        sets::GameSystems,
        settings::Preferences,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(mark_refusal)
        .add_observer(cheer)
        .add_observer(throw_confetti)
        .add_systems(Update, drift.in_set(GameSystems::Draw));
}

/// Of confetti.
const PINCHES: usize = 90;

#[derive(Component)]
pub struct Particle {
    from: Vec2,
    travel: Vec2,
    life: Timer,
}

#[derive(SystemParam)]
pub struct Effects<'w, 's> {
    commands: Commands<'w, 's>,
    preferences: Res<'w, Preferences>,
}

impl Effects<'_, '_> {
    pub fn float(&mut self, drawing: Drawing, from: Vec2, travel: Vec2, seconds: f32) {
        let travel = if self.preferences.reduced_motion { Vec2::ZERO } else { travel };
        let life = Timer::from_seconds(seconds, TimerMode::Once);
        self.commands.spawn((
            MapSprite::from(Staged::new(drawing, from, Depth::Overhead)),
            Particle { from, travel, life },
        ));
    }

    pub fn burst(&mut self, mark: Mark, centre: Vec2, count: u8, radius: f32) {
        for index in 0..count {
            let way = Vec2::from_angle(TAU * (f32::from(index) + 0.3) / f32::from(count))
                * Vec2::new(1.0, 0.7);
            self.float(
                Drawing::Mark(mark),
                centre + way * radius * 0.4,
                way * radius * 0.6,
                0.25 + radius / 160.0,
            );
        }
    }

    pub fn cross(&mut self, point: Vec2) {
        self.float(Drawing::Mark(Mark::Refused), point, Vec2::NEG_Y * 14.0, 0.9);
    }
}

fn mark_refusal(refused: On<RefusedAt>, mut effects: Effects) {
    effects.cross(stage::centre_of(refused.0));
}

/// A burst of marks round someone, if they are in sight.
#[derive(Event)]
pub struct Cheer(pub Mark, pub CharacterId);

fn cheer(cheer: On<Cheer>, game: Res<Game>, camera: Res<MapCamera>, mut effects: Effects) {
    let (&Cheer(mark, who), sim) = (&*cheer, game.view());
    if let Some(who) = sim.resident(who)
        && camera.visible(sim.grid().size()).contains(who.tile)
    {
        effects.burst(mark, stage::centre_of(who.tile) + OVERHEAD / 3.0, 9, 90.0);
    }
}

/// It falls over all of the room that is in sight.
#[derive(Event)]
pub struct Confetti;

fn throw_confetti(_: On<Confetti>, game: Res<Game>, camera: Res<MapCamera>, mut effects: Effects) {
    let [first, last] = camera.visible(game.view().grid().size()).corners().map(stage::centre_of);
    for _ in 0..PINCHES {
        let from =
            first + (last - first) * Vec2::new(rand::random(), rand::random_range(-0.2..0.6));
        let fall = Vec2::new(rand::random_range(-60.0..60.0), rand::random_range(120.0..300.0));
        effects.float(Drawing::Mark(Mark::Confetti), from, fall, rand::random_range(2.0..4.5));
    }
}

pub fn drift(
    time: Res<Time<Real>>,
    mut particles: Query<(Entity, &mut Particle, &mut MapSprite)>,
    mut commands: Commands,
) {
    for (entity, mut particle, mut map_sprite) in &mut particles {
        let age = particle.life.tick(time.delta()).fraction();
        map_sprite.staged.centre =
            particle.from + particle.travel * EaseFunction::CubicOut.sample_clamped(age);
        map_sprite.tint.set_alpha(1.0 - age.powi(3));
        if particle.life.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
