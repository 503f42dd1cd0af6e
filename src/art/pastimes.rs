//! How someone is drawn while they sit, sleep, eat, read, chat or play.

use bevy::math::{IVec2, Vec2};

use super::{
    Drawing, Mark, Pose, Stance,
    stage::{self, Depth, HEADROOM, Staged, centre_of},
};
use crate::art::stage::row_of;
use crate::{
    catalogue::Activity,
    grid::Direction,
    sim::{Facing, Pastime, Resident, SimView, Spot},
};

/// Ticks for one bite, one nod or one rise of a mark.
const RHYTHM: u32 = 50;

/// How far from the middle of their tile someone steps up to a piece.
const STEP_UP: f32 = 11.0;

/// Where the user of a piece is drawn, and which way they face: on a seat, in the middle of a bed,
/// at the front of what has one, and otherwise square on to the nearest side.
pub fn place_for(resident: Resident, Spot { piece, tile }: Spot) -> (Vec2, Direction) {
    if piece.kind.is_for(Activity::Sleep) {
        return (stage::piece(piece).centre + Vec2::Y * HEADROOM, piece.facing.direction());
    } else if piece.kind.is_for(Activity::Sit) {
        return (centre_of(tile), piece.facing.direction());
    }
    let stands = |side: Facing| {
        let edge = piece.tiles().map(move |it| it.towards(side.direction()));
        edge.filter(|&it| resident.sim.grid().is_walkable(it))
    };
    let up_to = |from: Vec2, side: Facing| {
        let inwards = side.turned().turned().direction();
        (from + IVec2::from(inwards.offset()).as_vec2() * STEP_UP, inwards)
    };
    let front: Vec<Vec2> = stands(piece.facing).map(centre_of).collect();
    if piece.kind.turns > 1 && !front.is_empty() {
        return up_to(front.iter().sum::<Vec2>() / front.len() as f32, piece.facing);
    }
    let here = resident.tile;
    let sides = Facing::ALL.into_iter().flat_map(|side| stands(side).map(move |it| (it, side)));
    match sides.min_by_key(|(it, _)| it.x.abs_diff(here.x) + it.y.abs_diff(here.y)) {
        Some((stand, side)) => up_to(centre_of(stand), side),
        None => (centre_of(here), resident.walker().facing),
    }
}

pub fn figure(sim: SimView, resident: Resident, pastime: Pastime, footing: Vec2) -> Vec<Staged> {
    let activity = pastime.offer.activity;
    let phase = (resident.pastime_ticks() % RHYTHM) as f32 / RHYTHM as f32;
    let (pose, offset, row) = match pastime.seat() {
        Some(seat) => on_seat(seat),
        None => {
            let stance = match activity {
                Activity::Sleep => Stance::Sit,
                Activity::Play | Activity::Music if phase < 0.7 => Stance::Reach,
                _ => Stance::Stand,
            };
            let facing = match pastime.spot {
                Some(spot) => place_for(resident, spot).1,
                None if activity == Activity::Sleep => Direction::South,
                None => resident.walker().facing,
            };
            (Pose::new(facing, stance), Vec2::ZERO, row_of(footing))
        }
    };
    let base = footing + offset;
    let body = Drawing::Figure(resident.into(), pose);
    let mut parts = vec![
        Staged::new(Drawing::Mark(Mark::Shadow), footing, Depth::Marking),
        Staged::new(body, base - Vec2::Y * HEADROOM, Depth::Upright(row)),
    ];
    if activity != Activity::Sleep {
        let idle = resident.carrying().iter().copied().filter(|&item| Some(item) != pastime.item);
        parts.extend(stage::load(sim, idle, pose.facing, base, row));
    }
    parts.extend(in_use(sim, pastime).map(|drawing| {
        let (hands, nearness) = match pose.facing {
            Facing::South => (Vec2::new(0.0, 1.0), 0.05),
            Facing::East => (Vec2::new(14.0, -2.0), 0.05),
            Facing::West => (Vec2::new(-14.0, -2.0), 0.05),
            Facing::North => (Vec2::new(16.0, -8.0), -0.02),
        };
        let bite = if activity.uses_up_item() && phase < 0.4 { 6.0 } else { 0.0 };
        let centre = base + hands - Vec2::Y * bite;
        Staged { drawing, centre, scale: 0.75, depth: Depth::Upright(row + nearness) }
    }));
    parts.extend(sign(activity).map(|(mark, place)| Staged {
        drawing: Drawing::Mark(mark),
        centre: base + place - Vec2::Y * 4.0 * phase,
        scale: 0.7,
        depth: Depth::Overhead,
    }));
    parts
}

/// The pose, its offset from the seat's centre, and its row.
fn on_seat(seat: Spot) -> (Pose, Vec2, f32) {
    let piece = seat.piece;
    let front_row = (piece.at.y + piece.size().height - 1) as f32;
    if piece.kind.is_for(Activity::Sleep) {
        let to_pillow = match piece.facing {
            Facing::South => Vec2::new(0.0, -8.0),
            Facing::North => Vec2::new(0.0, 8.0),
            Facing::East => Vec2::new(-18.0, -8.0),
            Facing::West => Vec2::new(18.0, -8.0),
        };
        return (Pose { facing: piece.facing, stance: Stance::Doze }, to_pillow, front_row + 0.2);
    }
    // The back of a seat that faces away hides the lower half of whoever is in it.
    let (offset, nearness) = match piece.facing {
        Facing::South => (Vec2::new(0.0, -6.0), 0.2),
        Facing::East => (Vec2::new(3.0, -8.0), 0.2),
        Facing::West => (Vec2::new(-3.0, -8.0), 0.2),
        Facing::North => (Vec2::new(0.0, -10.0), -0.1),
    };
    let nearness = nearness + (seat.tile.y - piece.at.y) as f32 * 0.1;
    (Pose { facing: piece.facing, stance: Stance::Sit }, offset, front_row + nearness)
}

fn in_use(sim: SimView, pastime: Pastime) -> Option<Drawing> {
    match pastime.item.map(|item| sim.item(item).design) {
        Some(design) if !design.kind.shelved => Some(Drawing::Item(design)),
        _ => (pastime.offer.activity == Activity::Read).then_some(Drawing::OpenBook),
    }
}

fn sign(activity: Activity) -> Option<(Mark, Vec2)> {
    let overhead = Vec2::new(22.0, -46.0);
    match activity {
        Activity::Eat => Some((Mark::Crumbs, Vec2::new(0.0, 10.0))),
        Activity::Sleep => Some((Mark::Zzz, overhead)),
        Activity::Chat => Some((Mark::Chat, overhead)),
        Activity::Music => Some((Mark::Note, overhead)),
        Activity::Play | Activity::Admire => Some((Mark::Sparkle, overhead)),
        Activity::Drink | Activity::Sit | Activity::Read => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::TILE;
    use crate::{
        art::figures,
        grid::Tile,
        sim::tests::{give, house},
    };

    #[test]
    fn a_sitter_is_drawn_on_the_seat_and_stays_beside_it() {
        let mut simulation = house("A.");
        give(&mut simulation, "place chair 1,0 west|Ada use 1,0");
        simulation.run_for(60);
        let ada = simulation.view().find_resident("Ada").unwrap();
        let footing = figures::footing(ada, 0.0);
        assert_eq!((ada.tile, footing), (Tile::new(0, 0), centre_of(Tile::new(1, 0))));
        let pose = Pose { facing: Facing::West, stance: Stance::Sit };
        let body = figures::figure(simulation.view(), ada, footing)[1].drawing;
        assert_eq!(body, Drawing::Figure(ada.into(), pose));
    }

    #[test]
    fn a_piano_is_played_from_the_front_whichever_side_it_is_reached_from() {
        let mut simulation = house("A.. ...");
        give(&mut simulation, "place piano 1,0|Ada use 1,0");
        simulation.run_for(60);
        let ada = simulation.view().find_resident("Ada").unwrap();
        let footing = figures::footing(ada, 0.0);
        assert_eq!(
            (ada.tile, footing),
            (Tile::new(0, 0), Vec2::new(2.0, 1.5) * TILE - Vec2::Y * STEP_UP)
        );
        let pose = Pose { facing: Facing::North, stance: Stance::Reach };
        assert_eq!(
            figures::figure(simulation.view(), ada, footing)[1].drawing,
            Drawing::Figure(ada.into(), pose)
        );
    }
}
