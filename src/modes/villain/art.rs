//! How the special tiles of a Villain level stand on the map.

use bevy::math::Vec2;

use super::{
    marker::{Marker, Side},
    markings::Markings,
};
use crate::{
    art::{
        Drawing, Mark, ModeArt, Pose, Stance,
        far::{self, Colour},
        stage::{self, Depth, HEADROOM, Staged},
    },
    grid::Tile,
    modes::rescue::campaign::Campaign,
    sim::Facing,
};

pub const ART: ModeArt = ModeArt {
    staged: |sim| Markings::of(sim).iter().flat_map(|(tile, it)| stage_marker(it, tile)).collect(),
    dots: |sim| Markings::of(sim).iter().map(|(tile, it)| (tile, colour_of_marker(it))).collect(),
    sprites: &[
        "icons/villain",
        "markers/start-hero",
        "markers/start-rival",
        "markers/finish",
        "markers/dais",
        "markers/trapdoor",
        "markers/landing",
        "markers/wax",
        "markers/reserved",
        "markers/barrier-hero",
        "markers/barrier-rival",
    ],
};

/// From a tile's middle to its badge, which is clear of a face and of a route through the middle.
const BADGE_OFFSET: Vec2 = Vec2::new(15.0, 14.0);
/// Puts a princess's feet in the middle of her dais.
const DAIS_HEIGHT: f32 = 8.0;

/// The flat tile, then any princess on it, then any number. A start has nobody on it.
pub fn stage_marker(marker: Marker, tile: Tile) -> Vec<Staged> {
    let centre = stage::centre_of(tile);
    let mut parts = vec![Staged::new(marker_drawing(marker), centre, Depth::Rug)];
    let (badge, number) = match marker {
        Marker::Princess(number) => {
            let pose = Pose { facing: Facing::South, stance: Stance::Stand };
            parts.push(Staged::new(
                Drawing::Figure(Campaign::get().princess(number).into(), pose),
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

/// The flat tile alone, without its number.
pub fn marker_drawing(marker: Marker) -> Drawing {
    Drawing::File(match marker {
        Marker::Start(Side::Hero) => "markers/start-hero",
        Marker::Start(Side::Rival) => "markers/start-rival",
        Marker::Finish => "markers/finish",
        Marker::Princess(_) => "markers/dais",
        Marker::Trapdoor(_) => "markers/trapdoor",
        Marker::Landing(_) => "markers/landing",
        Marker::Wax => "markers/wax",
        Marker::Reserved => "markers/reserved",
        Marker::Barrier(Side::Hero) => "markers/barrier-hero",
        Marker::Barrier(Side::Rival) => "markers/barrier-rival",
    })
}

const TRAPDOOR: Colour = [0x14, 0x10, 0x18];

fn colour_of_marker(marker: Marker) -> Colour {
    match marker {
        Marker::Start(_) => far::CHARACTER,
        Marker::Princess(_) => far::ITEM,
        Marker::Finish | Marker::Landing(_) => far::STAIRS,
        Marker::Trapdoor(_) => TRAPDOOR,
        Marker::Wax => far::POLISHED,
        Marker::Reserved => far::CLUTTER,
        Marker::Barrier(_) => far::HATCH[0],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawings(of: Marker) -> Vec<Drawing> {
        stage_marker(of, Tile::new(3, 2)).iter().map(|staged| staged.drawing).collect()
    }

    #[test]
    fn a_numbered_marker_shows_its_number_over_everything_else() {
        let (tag, digits) = (Drawing::Mark(Mark::Tag), [1, 2].map(Drawing::Digit));
        assert_eq!(drawings(Marker::Landing(12))[1..], [tag, digits[0], digits[1]]);
        assert_eq!(drawings(Marker::Wax), [marker_drawing(Marker::Wax)]);
        let parts = stage_marker(Marker::Princess(u8::MAX), Tile::new(3, 2));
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
