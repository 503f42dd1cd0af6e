//! The thief's way on the map by day, and the raid by night.

use std::collections::HashMap;

use bevy::prelude::*;

use super::forecast::SupposedWays;
use crate::{
    art::{
        Appearance, Drawing, Icon, Mark, Pose, Stance, TILE,
        stage::{self, Depth, HEADROOM, Staged, centre_of, row_of},
    },
    catalogue::{Dye, Look},
    grid::{Direction, Tile},
    modes::library::{
        art::{OPEN_WINDOW, RAILS, THIEF, WARDENS_CAP, disguise_of},
        content::{
            calendar::{MIDNIGHT, is_open},
            fittings::Purpose,
            thief::{Capture, Ending, Heist, How, Move, PACE, Prowl},
        },
        layout::{floorplan::Floorplan, supposing::opening_windows},
        mode::MODE,
        state::library::Library,
        work::{rounds::PUSHING, shift::Scratch},
    },
    sim::{DAY_TICKS, Design, SimView},
    window::{
        camera::MapCamera,
        game::Game,
        palette,
        screen::in_mode,
        sets::GameSystems,
        view::{MapSprite, Nudged, OVERHEAD, SpritePool, dots},
    },
};

pub fn plugin(app: &mut App) {
    let systems = (
        roll_bookcases.in_set(GameSystems::Prepare),
        (show_way, show_night).in_set(GameSystems::Draw),
    );
    app.add_systems(Update, systems.run_if(in_mode(MODE)));
}

/// How high a thief stands on what he has climbed.
const ON_TOP: Vec2 = Vec2::new(0.0, -34.0);

/// In ticks from midnight.
pub fn raid_clock(sim: SimView) -> u32 {
    (sim.age() % DAY_TICKS).saturating_sub(MIDNIGHT) as u32
}

fn roll_bookcases(game: Res<Game>, mut nudged: ResMut<Nudged>) {
    let (sim, plan) = (game.view(), game.view().resource::<Floorplan>());
    let nudge = |&[day, night]: &[Tile; 2]| {
        let since = sim.age().saturating_sub(*Library::of(sim)?.nights.pushed.get(&day)?);
        Some((day, (centre_of(night) - centre_of(day)) * (since as f32 / PUSHING as f32).min(1.0)))
    };
    nudged.set_if_neq(Nudged(HashMap::from_iter(plan.rollers.iter().filter_map(nudge))));
}

fn show_way(
    game: Res<Game>,
    supposed: Res<SupposedWays>,
    camera: Res<MapCamera>,
    mut pool: SpritePool<usize>,
) {
    let (sim, visible) = (game.view(), camera.visible(game.view().grid().size()));
    let mut sprites = Vec::new();
    let flat = |drawing, tile, depth| MapSprite::from(Staged::new(drawing, centre_of(tile), depth));
    let rails = sim
        .resource::<Floorplan>()
        .rollers
        .iter()
        .map(|it| it[1])
        .filter(|&it| visible.contains(it));
    sprites.extend(rails.map(|it| flat(RAILS, it, Depth::Light)));
    let are_on = Library::of(sim).is_some_and(|it| !it.nights.is_off);
    let windows = opening_windows(sim).filter(|&it| are_on && visible.contains(it));
    sprites.extend(windows.map(|it| flat(OPEN_WINDOW, it, Depth::Marking)));
    let heist = supposed.0.as_ref().map_or(&sim.resource::<Scratch>().heist, |it| &it.heist);
    for Prowl { moves, .. } in heist.iter().flat_map(|it| &it.prowls) {
        let tiles = Vec::from_iter(moves.iter().map(|it| it.to));
        let dot =
            |at| Staged { scale: 0.7, ..Staged::new(Drawing::Mark(Mark::Dot), at, Depth::Marking) };
        sprites.extend(
            dots(&tiles, visible).map(|at| MapSprite::from(dot(at)).tinted(palette::TROUBLE)),
        );
        let signs = moves.iter().enumerate().filter(|(_, it)| visible.contains(it.to)).filter_map(
            |(nth, it)| {
                let sign = match it.how {
                    How::Slip if nth == 0 => THIEF,
                    How::Climb => Icon::Stairs,
                    How::Pick => Icon::Lock,
                    _ => return None,
                };
                Some(Staged {
                    scale: 0.65,
                    ..Staged::new(
                        Drawing::Icon(sign),
                        centre_of(it.to) - TILE / 4.0,
                        Depth::Overhead,
                    )
                })
            },
        );
        sprites.extend(signs.map(MapSprite::from));
    }
    pool.show(sprites.into_iter().enumerate());
}

fn show_night(
    game: Res<Game>,
    camera: Res<MapCamera>,
    time: Res<Time<Fixed>>,
    mut pool: SpritePool<usize>,
) {
    let sim = game.view();
    let (library, now) = (Library::of(sim), raid_clock(sim) as f32 + time.overstep_fraction());
    let heist = library.and_then(|it| Some(&it.nights.raid.as_ref()?.heist));
    let mut parts = Vec::new();
    for chair in sim.resource::<Floorplan>().fitted(Purpose::Warden).filter(|_| !is_open(sim.age()))
    {
        let mut captures = heist.into_iter().flat_map(|it| &it.prowls).flat_map(|it| &it.capture);
        parts.push(warden(chair.at, captures.find(|it| it.chair == chair.at), now));
    }
    if let Some((library, heist)) = library.zip(heist) {
        let book = library
            .collection
            .copies
            .get(&heist.book)
            .map(|it| library.collection.item_for(it).design);
        let lead = heist.lead();
        if lead.is_some_and(|it| now.min(it.ending().1 as f32) < it.takes_at() as f32) {
            let at = centre_of(heist.case) - Vec2::Y * HEADROOM;
            parts.extend(book.map(|it| {
                (
                    heist.case,
                    vec![Staged::new(
                        Drawing::Item(it),
                        at,
                        Depth::Upright(heist.case.y as f32 + 0.2),
                    )],
                )
            }));
        }
        for (nth, prowl) in heist.prowls.iter().enumerate() {
            let is_lead = lead.is_some_and(|it| std::ptr::eq(it, prowl));
            parts.extend(thief(sim, heist, nth, book.filter(|_| is_lead), now));
        }
    }
    let on_this_floor = parts.into_iter().filter(|(tile, _)| tile.floor == camera.floor);
    pool.show(on_this_floor.flat_map(|(_, staged)| staged).map(MapSprite::from).enumerate());
}

fn dressed(look: Look, hat: Drawing, pose: Pose, footing: Vec2, row: f32) -> Vec<Staged> {
    let [shadow, body] =
        stage::body(Appearance { colour: Some(Dye::nth(1)), ..look.into() }, pose, footing);

    vec![
        shadow,
        Staged { depth: Depth::Upright(row), ..body },
        Staged::new(hat, body.centre, Depth::Upright(row + 0.005)),
    ]
}

fn over(footing: Vec2, mark: Mark) -> Staged {
    Staged::new(Drawing::Mark(mark), footing + OVERHEAD, Depth::Overhead)
}

fn walking(now: f32) -> Stance {
    Stance::Walk((now as u32 * 2 / PACE % 4) as u8)
}

/// The move that he is in the middle of, and the one before it.
pub fn move_at(prowl: &Prowl, now: u32) -> Option<[Move; 2]> {
    let pairs = || prowl.moves.array_windows().copied();
    pairs().find(|[_, it]| it.ends >= now).or(pairs().next_back())
}

/// With the tile that he is on. Nothing once he is away.
fn thief(
    sim: SimView,
    heist: &Heist,
    nth: usize,
    book: Option<Design>,
    now: f32,
) -> Option<(Tile, Vec<Staged>)> {
    let prowl = &heist.prowls[nth];
    let (ending, ends) = prowl.ending();
    let (is_over, now) = (now >= ends as f32, now.min(ends as f32));
    (!is_over || ending != Ending::Stolen).then_some(())?;
    let [from, to] = move_at(prowl, now.ceil() as u32)?;
    // He works at a lock from where he stands, and only then steps through.
    let begins = if to.how == How::Pick { to.ends.saturating_sub(PACE) } else { from.ends } as f32;
    let along = ((now - begins) / (to.ends as f32 - begins).max(1.0)).clamp(0.0, 1.0);
    let ground = centre_of(from.to).lerp(centre_of(to.to), along) + Vec2::X * 8.0 * nth as f32;
    let height = |it: Move| {
        f32::from(
            it.how == How::Climb
                || (it.how == How::Take
                    && sim.check_walkable(it.to).is_err()
                    && !sim.is_wall(it.to)),
        )
    };
    let lift = height(from).lerp(height(to), along);
    let stance = match to.how {
        _ if is_over => Stance::Stand,
        How::Take => Stance::Reach,
        How::Pick | How::Climb if along < 0.5 && (now as u32 / 40).is_multiple_of(2) => {
            Stance::Reach
        }
        How::Pick if along == 0.0 => Stance::Stand,
        _ => walking(now),
    };
    let facing = from
        .to
        .direction_to(if to.how == How::Take { heist.case } else { to.to })
        .filter(|_| !is_over);
    let (pose, footing) =
        (Pose::new(facing.unwrap_or(Direction::South), stance), ground + ON_TOP * lift);
    let row = row_of(ground) + lift * 0.6;
    let mut parts = dressed(Look::nth(5 + nth), disguise_of(heist.thief), pose, footing, row);
    let carried = book.filter(|_| now >= prowl.takes_at() as f32);
    parts.extend(stage::held(carried.into_iter(), pose.facing, footing, row));
    parts.extend(is_over.then(|| match ending {
        Ending::Caught => Staged::new(
            Drawing::Mark(Mark::Cage),
            footing - Vec2::Y * HEADROOM,
            Depth::Upright(row + 0.05),
        ),
        _ => over(footing, Mark::Stuck),
    }));
    parts.extend((!is_over).then(|| Staged {
        scale: 0.8,
        ..Staged::new(Drawing::Icon(THIEF), footing + OVERHEAD, Depth::Overhead)
    }));
    Some((to.to, parts))
}

fn warden(chair: Tile, capture: Option<&Capture>, now: f32) -> (Tile, Vec<Staged>) {
    let look = Look::nth(4);
    let Some(Capture { way, sets_off, .. }) = capture.filter(|it| now >= it.sets_off as f32) else {
        let (footing, pose) =
            (centre_of(chair) + Vec2::Y * 4.0, Pose::new(Direction::South, Stance::Sit));
        let mut parts = dressed(look, WARDENS_CAP, pose, footing, chair.y as f32 + 0.3);
        parts.push(over(footing, Mark::Zzz));
        return (chair, parts);
    };
    // She stops a little short, so as to stand beside him, but always clear of her chair.
    let last = (way.len() as f32 - 1.7).max(1.0);
    let steps = ((now - *sets_off as f32) / PACE as f32).min(last);
    let [from, to] =
        [0, 1].map(|more| way.get(steps as usize + more).or(way.last()).copied().unwrap_or(chair));
    let footing = centre_of(from).lerp(centre_of(to), steps.fract());
    let pose = Pose::new(
        from.direction_to(to).unwrap_or(Direction::South),
        if steps < last { walking(now) } else { Stance::Reach },
    );
    (to, dressed(look, WARDENS_CAP, pose, footing, row_of(footing)))
}
