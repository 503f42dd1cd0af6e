//! Where jams begin, and why.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{places::Places, stock::is_game};
use crate::{
    art::{
        Drawing, Icon, Mark,
        stage::{self, Depth, Staged},
    },
    grid::{Flags, Tile},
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
        game::Game,
        hud::HintLine,
        palette,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        ui::{icon, label},
        view::{MapSprite, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    let systems = (
        watch.in_set(GameSystems::Prepare),
        show_jams.in_set(GameSystems::Draw),
        contribute(6, alarm),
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
/// A desk is blamed only if it serves for this share of the time.
const LEAST_BUSY: f32 = 0.7;
pub const NO_WAY: &str = "Some students have no way to go, and they take up room";

#[derive(Resource, Default)]
pub struct Jams {
    held_up: BTreeMap<Tile, f32>,
    /// For each desk, the share of the time that it serves.
    serving: BTreeMap<Tile, f32>,
    /// The worst first.
    heads: Vec<Tile>,
    age: u64,
    is_backed_up: bool,
}

fn watch(game: Res<Game>, mut jams: ResMut<Jams>, mut commands: Commands) {
    let (sim, Some(round)) = (game.view(), Round::of(game.view())) else {
        return;
    };
    let weight = (round.age.saturating_sub(std::mem::replace(&mut jams.age, round.age)) as f32
        / MEMORY)
        .min(1.0);
    jams.held_up.values_mut().for_each(|it| *it *= 1.0 - weight);
    jams.serving.values_mut().for_each(|it| *it *= 1.0 - weight);
    round.busy_desks.iter().for_each(|&(desk, _)| *jams.serving.entry(desk).or_default() += weight);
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
    /// Where the worst one is, and what to do about it.
    pub fn worst(&self, sim: SimView, layout: &Layout) -> Option<(&'static str, &'static str)> {
        let head = *self.heads.first()?;
        Some(if self.desk_at(head).is_some() {
            ("at the marked desk", "Send some of them to another")
        } else if layout.doors.iter().any(|door| door.apart(head) <= 1) {
            ("at the marked door", "Polish the floor there, or make another door the way out")
        } else if layout.books_beside(head).next().is_some() {
            ("at the marked stack", "Join bookcases to it, so that more can reach its books")
        } else if sim.grid().flags(head).contains(Flags::CLUTTER) {
            ("in the clutter", "Steer them round it")
        } else {
            ("at the mark, where streams meet", "Keep them apart")
        })
    }

    fn desk_at(&self, head: Tile) -> Option<Tile> {
        let mut desks = self.serving.iter();
        desks
            .find(|&(desk, &busy)| busy >= LEAST_BUSY && desk.apart(head) <= 1)
            .map(|(&desk, _)| desk)
    }
}

fn alarm(game: Res<Game>, jams: Res<Jams>) -> Option<HintLine> {
    let round = Round::of(game.view()).filter(|it| !it.is_over && jams.is_backed_up)?;
    let left = (PATIENCE - round.queues.iter().map(|it| it.overdue).max()?).div_ceil(SECOND);
    let words =
        label(format!("A door is backed up! It closes in {left} s")).coloured(palette::TROUBLE);
    Some(HintLine::passive([icon(Icon::Warning, 22.0), words]))
}

fn warning(game: Res<Game>, jams: Res<Jams>, places: Res<Places>) -> Option<HintLine> {
    let sim = game.view();
    let words = match jams.worst(sim, &places) {
        _ if Round::of(sim)?.is_over => return None,
        _ if count_stuck(sim) > 0 => label(NO_WAY),
        jam => jam.map(|(place, advice)| label(format!("A jam begins {place}. {advice}")))?,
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
