//! How someone is drawn while they sit, sleep, eat, read, chat or play.

use bevy::math::Vec2;

use super::{
    Drawing, Mark, Pose, Stance, TILE,
    stage::{self, Depth, HEADROOM, Staged, centre_of},
};
use crate::{
    catalogue::Activity,
    sim::{Facing, Pastime, Resident, SimView, Spot},
};

/// Ticks for one bite, one nod or one rise of a mark.
const RHYTHM: u32 = 50;

/// A seat's tile, or the middle of a bed.
pub fn seat_centre(seat: Spot) -> Vec2 {
    match seat.piece.kind.is_for(Activity::Sleep) {
        true => stage::piece(seat.piece).centre + Vec2::Y * HEADROOM,
        false => centre_of(seat.tile),
    }
}

pub fn figure(sim: SimView, resident: Resident, pastime: Pastime, footing: Vec2) -> Vec<Staged> {
    let activity = pastime.offer.activity;
    let phase = (resident.pastime_ticks() % RHYTHM) as f32 / RHYTHM as f32;
    let (pose, offset, row) = match pastime.seat() {
        Some(seat) => on_seat(seat),
        None => {
            let is_busy = matches!(activity, Activity::Play | Activity::Music) && phase < 0.5;
            let stance = if is_busy { Stance::Reach } else { Stance::Stand };
            (Pose::new(resident.walker().facing, stance), Vec2::ZERO, footing.y / TILE - 0.3)
        }
    };
    let base = footing + offset;
    let body = Drawing::Figure(resident.character().look, pose);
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
        assert_eq!(body, Drawing::Figure(ada.character().look, pose));
    }
}
