//! An effect for each thing that happens, so that nothing happens unseen.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    effects::{Cheer, Effects, drift},
    people::OVERHEAD,
    sprites::MapSprite,
    things::show_furniture,
};
use crate::{
    art::{
        Drawing, Mark,
        stage::{self, Staged},
    },
    grid::{Tile, TileRect},
    sim::{Piece, Place, SimEvent},
    window::{camera::MapCamera, game::Game, sets::GameSystems, settings::Preferences},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (react.after(show_furniture).before(drift), land.after(drift)).in_set(GameSystems::Draw),
    );
}

/// Undoing a long stroke should not fill the screen with dust.
const MOST_A_FRAME: usize = 40;
const LANDING_SECONDS: f32 = 0.28;

/// A piece that has just been built grows into place. One that was pushed slides there.
#[derive(Component)]
struct Landing {
    to: Vec2,
    slide_from: Option<Vec2>,
    timer: Timer,
}

fn react(
    game: Res<Game>,
    camera: Res<MapCamera>,
    preferences: Res<Preferences>,
    mut events: MessageReader<SimEvent>,
    sprites: Query<(Entity, &MapSprite)>,
    mut effects: Effects,
    mut commands: Commands,
) {
    let sim = game.view();
    let visible = camera.visible(sim.grid().size());
    let seen = |tile: Tile| visible.contains(tile).then(|| stage::centre_of(tile));

    let key_of = |staged: Staged| (staged.drawing, staged.centre.as_ivec2());
    let mut landed = HashMap::new();
    for event in events.read().take(MOST_A_FRAME) {
        match *event {
            SimEvent::Placed(piece) | SimEvent::Lifted(piece) => {
                piece
                    .tiles()
                    .filter_map(seen)
                    .for_each(|centre| effects.burst(Mark::Puff, centre + Vec2::Y * 10.0, 4, 32.0));
                landed.insert(key_of(stage::placed(sim.grid(), piece)), None);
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

            SimEvent::Freed(who) => commands.trigger(Cheer(Mark::Heart, who)),
            SimEvent::Rolled { piece, to } => {
                landed.insert(
                    key_of(stage::piece(Piece { at: to, ..piece })),
                    Some(stage::piece(piece).centre),
                );
                let track = TileRect::between(piece.at, to).tiles().filter_map(seen);
                track.for_each(|centre| effects.burst(Mark::Puff, centre, 2, 20.0));
            }
            SimEvent::Unlocked(door) => seen(door.at)
                .into_iter()
                .for_each(|centre| effects.burst(Mark::Sparkle, centre, 6, 44.0)),
            SimEvent::Boosted(who) => commands.trigger(Cheer(Mark::Sparkle, who)),

            _ => {}
        }
    }
    events.clear();
    let bounces = !landed.is_empty() && !preferences.reduced_motion;
    for (entity, map_sprite) in sprites.iter().take_while(|_| bounces) {
        if let Some(&slide_from) = landed.get(&key_of(map_sprite.staged)) {
            let timer = Timer::from_seconds(LANDING_SECONDS, TimerMode::Once);
            commands.entity(entity).try_insert(Landing {
                to: map_sprite.staged.centre,
                slide_from,
                timer,
            });
        }
    }
}

fn land(
    time: Res<Time<Real>>,
    mut sprites: Query<(Entity, &mut Landing, &mut MapSprite, &mut Transform)>,
    mut commands: Commands,
) {
    for (entity, mut landing, mut map_sprite, mut transform) in &mut sprites {
        let progress =
            EaseFunction::BackOut.sample_clamped(landing.timer.tick(time.delta()).fraction());
        match landing.slide_from {
            Some(from) => map_sprite.staged.centre = from.lerp(landing.to, progress.min(1.0)),
            None => transform.scale = Vec2::splat(0.6 + 0.4 * progress).extend(1.0),
        }
        if landing.timer.is_finished() {
            commands.entity(entity).try_remove::<Landing>();
        }
    }
}
