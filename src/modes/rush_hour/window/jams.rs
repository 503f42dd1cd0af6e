//! Where jams begin, and the queues at the doors.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::stock::is_game;
use crate::{
    art::{
        Drawing, Icon, Mark, Pose, Stance,
        stage::{self, Depth, Staged},
    },
    catalogue::Look,
    grid::{Direction, Flags, Tile},
    modes::rush_hour::{
        layout::Layout,
        mode::MODE,
        round::{LONG_QUEUE, PATIENCE, Round},
        students::{count_stuck, students},
    },
    sim::{SECOND, SimView},
    window::{
        audio::{Cue, PlaySound},
        contributions::contribute,
        game::{Game, RoomVersion},
        hud::HintLine,
        palette,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        ui::{icon, label},
        view::{MapSprite, OVERHEAD, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    let systems = (
        watch.in_set(GameSystems::Prepare),
        (show_jams, show_queues).in_set(GameSystems::Draw),
        contribute(8, warning),
    );
    app.init_scoped::<Jams>(InMode(MODE))
        .add_systems(Update, systems.run_if(in_mode(MODE).and_then(is_game)));
}

/// The ticks over which the hold-ups on a tile are averaged, so that a mark does not flicker.
const MEMORY: f32 = 3.0 * SECOND as f32;
/// In students held up on one tile.
const LEAST_JAM: f32 = 1.6;
/// In tiles. A jam is thickest at its head, and what lies this near is taken for its tail.
const JAM_REACH: u32 = 4;
/// The ring is drawn for feet, and so lies this far below its middle.
const RING_DROP: Vec2 = Vec2::new(0.0, 16.0);
const RING_SCALE: f32 = 2.2;
/// Clear of a desk's own sign.
const BESIDE: Vec2 = Vec2::new(36.0, -24.0);
const MOST_MARKED: usize = 3;
const MOST_DRAWN_WAITING: u32 = 24;

#[derive(Resource, Default)]
struct Jams {
    held_up: BTreeMap<Tile, f32>,
    /// The worst first.
    heads: Vec<Tile>,
    age: u64,
    layout: (RoomVersion, Layout),
    is_backed_up: bool,
}

fn watch(game: Res<Game>, mut jams: ResMut<Jams>, mut commands: Commands) {
    let (sim, Some(round)) = (game.view(), Round::of(game.view())) else {
        return;
    };
    if jams.layout.0 != game.version() || jams.layout.1.doors.is_empty() {
        jams.layout = (game.version(), Layout::of(sim));
    }
    let weight = (round.age.saturating_sub(std::mem::replace(&mut jams.age, round.age)) as f32
        / MEMORY)
        .min(1.0);
    jams.held_up.values_mut().for_each(|it| *it *= 1.0 - weight);
    let is_slow = |ticks: u32| ticks >= 2 * Flags::empty().step_ticks();
    for who in students(sim)
        .filter(|it| !it.student.is_stuck && it.walker.step.is_none_or(|step| is_slow(step.ticks)))
    {
        *jams.held_up.entry(who.next_tile()).or_default() += weight;
    }
    let mut worst = Vec::from_iter(
        jams.held_up.iter().map(|(&tile, &count)| (tile, count)).filter(|it| it.1 >= LEAST_JAM),
    );
    worst.sort_by(|a, b| b.1.total_cmp(&a.1));
    jams.heads.clear();
    for (tile, _) in worst {
        if jams.heads.len() < MOST_MARKED
            && jams.heads.iter().all(|head| head.apart(tile) > JAM_REACH)
        {
            jams.heads.push(tile);
        }
    }
    let is_backed_up =
        round.queues.iter().any(|it| it.waiting >= LONG_QUEUE && it.overdue >= SECOND);
    if !std::mem::replace(&mut jams.is_backed_up, is_backed_up) && is_backed_up {
        commands.trigger(PlaySound(Cue::Stuck));
    }
}

impl Jams {
    fn desk_at(&self, head: Tile) -> Option<Tile> {
        self.layout.1.desks.iter().copied().find(|desk| desk.apart(head) <= 1)
    }

    fn cause(&self, sim: SimView, head: Tile) -> &'static str {
        if self.desk_at(head).is_some() {
            "A jam begins at the marked desk. Send some of them to another"
        } else if self.layout.1.doors.iter().any(|door| door.apart(head) <= 1) {
            "A jam begins at the marked door. Polish the floor there, or make another door the way out"
        } else if sim.grid().flags(head).contains(Flags::CLUTTER) {
            "A jam begins in the clutter. Steer them round it"
        } else {
            "A jam begins at the mark, where streams meet. Keep them apart"
        }
    }
}

fn warning(game: Res<Game>, jams: Res<Jams>) -> Option<HintLine> {
    let (sim, round) = (game.view(), Round::of(game.view()).filter(|it| !it.is_over)?);
    let left = (PATIENCE - round.queues.iter().map(|it| it.overdue).max()?).div_ceil(SECOND);
    let words = match jams.heads.first() {
        _ if jams.is_backed_up => {
            label(format!("A door is backed up! It closes in {left} s")).coloured(palette::TROUBLE)
        }
        _ if count_stuck(sim) > 0 => {
            label("Some students have no way to go, and they take up room")
        }
        head => label(jams.cause(sim, *head?)),
    };
    Some(HintLine::passive([icon(Icon::Warning, 22.0), words]))
}

fn show_jams(jams: Res<Jams>, mut pool: SpritePool<usize>) {
    let marks =
        jams.heads.iter().map(|&it| stage::centre_of(jams.desk_at(it).unwrap_or(it))).flat_map(
            |centre| {
                let ring = Staged {
                    scale: RING_SCALE,
                    ..Staged::new(
                        Drawing::Mark(Mark::Ring),
                        centre - RING_DROP * RING_SCALE,
                        Depth::Overhead,
                    )
                };
                let sign = Staged {
                    scale: 0.8,
                    ..Staged::new(Drawing::Icon(Icon::Warning), centre + BESIDE, Depth::Topmost)
                };
                [MapSprite::from(ring).tinted(palette::TROUBLE), sign.into()]
            },
        );
    pool.show(marks.enumerate());
}

/// They stand three abreast, outside the nearer end of the building.
fn show_queues(game: Res<Game>, jams: Res<Jams>, mut pool: SpritePool<usize>) {
    let (sim, looks) = (game.view(), Vec::from_iter(Look::everyday()));
    let queues =
        Round::of(sim).into_iter().flat_map(|round| round.queues.iter().zip(&jams.layout.1.doors));
    let mut sprites = Vec::<MapSprite>::new();
    for (queue, &door) in queues.filter(|(queue, _)| queue.waiting > 0) {
        let (out, facing) = if 2 * door.x < sim.grid().size().width {
            (-1.0, Direction::East)
        } else {
            (1.0, Direction::West)
        };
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
        let tint = if queue.waiting >= LONG_QUEUE { palette::TROUBLE } else { palette::NIGHT };
        sprites.push(MapSprite::mark(Mark::Bubble, above, Depth::Overhead).tinted(tint));
        sprites.extend(
            stage::number(queue.waiting as usize, above - Vec2::Y * 4.0, 1.0, Depth::Topmost)
                .into_iter()
                .map(MapSprite::from),
        );
    }
    pool.show(sprites.into_iter().enumerate());
}
