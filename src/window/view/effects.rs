//! Puffs, sparkles and bounces, so that nothing happens unseen. They run on real time, and so
//! also while the game is paused.

use std::{collections::HashMap, f32::consts::TAU};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{people::OVERHEAD, shown::Shown, things::show_furniture};
use crate::{
    art::{
        Drawing, Mark,
        stage::{
            Depth, Staged, {self},
        },
    },
    grid::Tile,
    sim::{Piece, Place, SimEvent},
    window::{
        Frame,
        lens::{Lens, Sight},
        maze::Course,
        session::{Game, RefusedAt},
        settings::Preferences,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(mark_refusal).add_systems(
        Update,
        (react.after(show_furniture), drift, land).chain().in_set(Frame::Stage),
    );
}

/// Undoing a long stroke should not fill the screen with dust.
const MOST_A_FRAME: usize = 40;
const LANDING_SECONDS: f32 = 0.28;

#[derive(Component)]
struct Particle {
    from: Vec2,
    travel: Vec2,
    life: Timer,
}

/// A piece that has just been built grows into place. One that was pushed slides there.
#[derive(Component)]
struct Landing {
    to: Vec2,
    slide_from: Option<Vec2>,
    timer: Timer,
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
            Shown::from(Staged::new(drawing, from, Depth::Overhead)),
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

    fn cross(&mut self, point: Vec2) {
        self.float(Drawing::Mark(Mark::Refused), point, Vec2::NEG_Y * 14.0, 0.9);
    }
}

fn mark_refusal(refused: On<RefusedAt>, mut effects: Effects) {
    effects.cross(stage::centre_of(refused.0));
}

fn react(
    game: Res<Game>,
    lens: Res<Lens>,
    course: Res<Course>,
    mut events: MessageReader<SimEvent>,
    sprites: Query<(Entity, &Shown)>,
    mut effects: Effects,
) {
    let sim = game.view();
    let sight = lens.sight(sim.grid().size());
    let seen = |tile: Tile| sight.contains(tile).then(|| stage::centre_of(tile));
    let cheer = |effects: &mut Effects, mark: Mark, who| {
        if let Some(centre) = sim.resident(who).and_then(|who| seen(who.tile)) {
            effects.burst(mark, centre + OVERHEAD / 3.0, 9, 90.0);
        }
    };
    let key_of = |staged: Staged| (staged.drawing, staged.centre.as_ivec2());
    let mut landed = HashMap::new();
    for event in events.read().take(MOST_A_FRAME) {
        match *event {
            SimEvent::Placed(piece) | SimEvent::Lifted(piece) => {
                piece
                    .tiles()
                    .filter_map(seen)
                    .for_each(|centre| effects.burst(Mark::Puff, centre + Vec2::Y * 10.0, 4, 32.0));
                landed.insert(key_of(stage::piece(piece)), None);
            }
            SimEvent::Swapped(tile) => {
                seen(tile).into_iter().for_each(|centre| effects.burst(Mark::Puff, centre, 5, 28.0))
            }
            SimEvent::Handled { item, from, to } => {
                let tile =
                    if let Place::On(tile) = from { Some(tile) } else { sim.item_tile(item) };
                if let Some(centre) = tile.and_then(seen) {
                    effects.burst(Mark::Sparkle, centre, 5, 30.0);
                }
                if let (Place::HeldBy(_), Some(holder)) = (to, sim.item_tile(item).and_then(seen)) {
                    effects.float(
                        Drawing::Item(sim.item(item).design),
                        holder + OVERHEAD * 0.8,
                        Vec2::NEG_Y * 20.0,
                        0.7,
                    );
                }
            }
            SimEvent::Failed { who, .. } => {
                sim.resident(who)
                    .and_then(|who| seen(who.tile))
                    .into_iter()
                    .for_each(|at| effects.cross(at + OVERHEAD));
            }
            SimEvent::WishGranted(wish) => cheer(&mut effects, Mark::Heart, wish.who),
            SimEvent::Freed(who) => cheer(&mut effects, Mark::Heart, who),
            SimEvent::Rolled { piece, to } => {
                landed.insert(
                    key_of(stage::piece(Piece { at: to, ..piece })),
                    Some(stage::piece(piece).centre),
                );
                let track = Sight::between(piece.at, to).tiles().filter_map(seen);
                track.for_each(|centre| effects.burst(Mark::Puff, centre, 2, 20.0));
            }
            SimEvent::Unlocked(door) => seen(door.at)
                .into_iter()
                .for_each(|centre| effects.burst(Mark::Sparkle, centre, 6, 44.0)),
            SimEvent::MovedIn(who) | SimEvent::Boosted(who) => {
                cheer(&mut effects, Mark::Sparkle, who)
            }
            SimEvent::Finished { who, task } if course.is_prize(task) => {
                cheer(&mut effects, Mark::Sparkle, who)
            }
            _ => {}
        }
    }
    events.clear();
    let bounces = !landed.is_empty() && !effects.preferences.reduced_motion;
    for (entity, shown) in sprites.iter().take_while(|_| bounces) {
        if let Some(&slide_from) = landed.get(&key_of(shown.staged)) {
            let timer = Timer::from_seconds(LANDING_SECONDS, TimerMode::Once);
            effects.commands.entity(entity).try_insert(Landing {
                to: shown.staged.centre,
                slide_from,
                timer,
            });
        }
    }
}

fn drift(
    time: Res<Time<Real>>,
    mut particles: Query<(Entity, &mut Particle, &mut Shown)>,
    mut commands: Commands,
) {
    for (entity, mut particle, mut shown) in &mut particles {
        let age = particle.life.tick(time.delta()).fraction();
        shown.staged.centre =
            particle.from + particle.travel * EaseFunction::CubicOut.sample_clamped(age);
        shown.tint.set_alpha(1.0 - age.powi(3));
        if particle.life.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

fn land(
    time: Res<Time<Real>>,
    mut sprites: Query<(Entity, &mut Landing, &mut Shown, &mut Transform)>,
    mut commands: Commands,
) {
    for (entity, mut landing, mut shown, mut transform) in &mut sprites {
        let progress =
            EaseFunction::BackOut.sample_clamped(landing.timer.tick(time.delta()).fraction());
        match landing.slide_from {
            Some(from) => shown.staged.centre = from.lerp(landing.to, progress.min(1.0)),
            None => transform.scale = Vec2::splat(0.6 + 0.4 * progress).extend(1.0),
        }
        if landing.timer.is_finished() {
            commands.entity(entity).try_remove::<Landing>();
        }
    }
}
