//! Those who wait outside each door, and which door is the busiest.

use bevy::prelude::*;

use super::{places::Places, stock::is_game, tally::tally};
use crate::{
    art::{
        Drawing, Icon, Mark, Pose, Stance, TILE,
        stage::{self, Depth, Staged},
    },
    catalogue::Look,
    grid::{Direction, Tile},
    modes::rush_hour::{
        mode::MODE,
        round::{LONG_QUEUE, Round},
        terms::Terms,
    },
    sim::SimView,
    window::{
        game::Game,
        screen::in_mode,
        sets::GameSystems,
        view::{MapSprite, OVERHEAD, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_queues, mark_busiest_door)
            .run_if(in_mode(MODE).and_then(is_game))
            .in_set(GameSystems::Draw),
    );
}

const MOST_DRAWN_WAITING: u32 = 24;
const FAINT: Color = Color::srgba(1.0, 1.0, 1.0, 0.4);

/// They stand three abreast.
fn show_queues(game: Res<Game>, places: Res<Places>, mut pool: SpritePool<usize>) {
    let (sim, looks) = (game.view(), Vec::from_iter(Look::everyday()));
    let queues =
        Round::of(sim).into_iter().flat_map(|round| round.queues.iter().zip(&places.doors));
    let mut sprites = Vec::<MapSprite>::new();
    for (queue, &door) in queues.filter(|(queue, _)| queue.waiting > 0) {
        let out = outwards(sim, door);
        let facing = if out < 0.0 { Direction::East } else { Direction::West };
        for place in 0..queue.waiting.min(MOST_DRAWN_WAITING) {
            let footing = stage::centre_of(door)
                + Vec2::new(
                    out * (44.0 + 16.0 * (place / 3) as f32),
                    [0.0, 20.0, -20.0][place as usize % 3],
                );
            sprites.extend(
                stage::body(
                    looks[place as usize * 5 % looks.len()],
                    Pose::new(facing, Stance::Stand),
                    footing,
                )
                .map(MapSprite::from),
            );
        }
        let above = stage::centre_of(door) + OVERHEAD * 1.3;
        sprites.extend(tally(queue.waiting as usize, LONG_QUEUE as usize, above));
    }
    pool.show(sprites.into_iter().enumerate());
}

/// The one that it will be after the bell is marked faintly.
fn mark_busiest_door(game: Res<Game>, places: Res<Places>, mut pool: SpritePool<usize>) {
    let sim = game.view();
    let game = Terms::of(sim).zip(Round::of(sim)).filter(|(_, round)| !round.is_over);
    let marks = game.into_iter().flat_map(|(terms, round)| {
        let (doors, now) = (&places.doors, round.busiest_door(terms));
        let marks = doors.iter().cycle().skip(now).zip([Color::WHITE, FAINT]).take(doors.len());
        marks.flat_map(|(&door, tint)| {
            let centre = stage::centre_of(door) + Vec2::X * outwards(sim, door) * TILE + OVERHEAD;
            let bubble = Staged::new(Drawing::Mark(Mark::Bubble), centre, Depth::Overhead);
            let crowd =
                Staged::new(Drawing::Icon(Icon::Crowd), centre - Vec2::Y * 6.0, Depth::Topmost);
            [Staged { scale: 1.5, ..bubble }, crowd].map(|it| MapSprite::from(it).tinted(tint))
        })
    });
    pool.show(marks.enumerate());
}

/// Towards the nearer end of the building.
fn outwards(sim: SimView, door: Tile) -> f32 {
    if 2 * door.x < sim.grid().size().width { -1.0 } else { 1.0 }
}
