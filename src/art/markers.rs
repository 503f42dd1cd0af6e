//! How the special tiles of a Villain level stand on the map.

use bevy::math::Vec2;

use super::{
    Drawing, Mark, Pose, Stance,
    stage::{
        Depth, HEADROOM, Staged, {self},
    },
};
use crate::{
    grid::Tile,
    modes::rescue::campaign::Campaign,
    sim::{Facing, Marker},
};

/// From a tile's middle to its badge, which is clear of a face and of a route through the middle.
const BADGE_OFFSET: Vec2 = Vec2::new(15.0, 14.0);
/// Puts a princess's feet in the middle of her dais.
const DAIS_HEIGHT: f32 = 8.0;

/// The flat tile, then any princess on it, then any number. A start has nobody on it.
pub fn marker(marker: Marker, tile: Tile) -> Vec<Staged> {
    let centre = stage::centre_of(tile);
    let mut parts = vec![Staged::new(Drawing::Marker(marker), centre, Depth::Rug)];
    let (badge, number) = match marker {
        Marker::Princess(number) => {
            let pose = Pose { facing: Facing::South, stance: Stance::Stand };
            parts.push(Staged::new(
                Drawing::Figure(Campaign::get().princess(number), pose),
                centre - Vec2::Y * (HEADROOM + DAIS_HEIGHT),
                Depth::Upright(tile.y as f32),
            ));
            (Mark::Badge, number)
        }
        Marker::Trapdoor(number) | Marker::Landing(number) => (Mark::Tag, number),
        _ => return parts,
    };
    let corner = centre + BADGE_OFFSET;
    let scale = if number < 10 { 1.2 } else { 1.0 };
    parts.push(Staged::new(Drawing::Mark(badge), corner, Depth::Overhead));
    parts.extend(stage::number(number.into(), corner, scale, Depth::Topmost));
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawings(of: Marker) -> Vec<Drawing> {
        marker(of, Tile::new(3, 2)).iter().map(|staged| staged.drawing).collect()
    }

    #[test]
    fn a_numbered_marker_shows_its_number_over_everything_else() {
        let (tag, digits) = (Drawing::Mark(Mark::Tag), [1, 2].map(Drawing::Digit));
        assert_eq!(drawings(Marker::Landing(12))[1..], [tag, digits[0], digits[1]]);
        assert_eq!(drawings(Marker::Wax), [Drawing::Marker(Marker::Wax)]);
        let parts = marker(Marker::Princess(u8::MAX), Tile::new(3, 2));
        assert!(parts.is_sorted_by(|under, over| under.depth <= over.depth));
    }

    #[test]
    fn princesses_with_neighbouring_numbers_look_different() {
        assert!(
            (1..20)
                .all(|number| Campaign::get().princess(number)
                    != Campaign::get().princess(number + 1))
        );
    }
}
