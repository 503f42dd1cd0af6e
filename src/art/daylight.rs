//! Light and shadow on the floor. The sun is in the north-west.

use bevy::math::Vec2;

use super::{
    Drawing, Light, TILE,
    stage::{Depth, Staged, centre_of},
    walls::{Ornament, Wall},
};
use crate::{
    grid::{Flags, Tile},
    sim::SimView,
};

/// Other furniture has a shadow in its own drawing.
fn is_tall(sim: SimView, tile: Tile) -> bool {
    sim.grid().contains(tile) && sim.grid().flags(tile).intersects(Flags::WALL | Flags::BOOKCASE)
}

/// What walls and bookcases cast on this tile.
pub fn shadow(sim: SimView, tile: Tile) -> Option<Staged> {
    let casters = [(0, -1), (-1, 0), (-1, -1)].map(|(dx, dy)| is_tall(sim, tile.shifted(dx, dy)));
    (casters.contains(&true) && !is_tall(sim, tile))
        .then(|| Staged::new(Drawing::Shadow(casters), centre_of(tile), Depth::Light))
}

/// What falls through a window in this tile. It stops short of anything tall.
pub fn sunbeam(sim: SimView, tile: Tile) -> Option<Staged> {
    if tile.x != 0 && tile.y != 0 {
        return None;
    }
    let ((dx, dy), beams) = match Wall::at(sim, tile)?.ornament? {
        Ornament::Window => ((0, 1), [Light::SunSouthShort, Light::SunSouthLong]),
        Ornament::Casement => ((1, 0), [Light::SunEastShort, Light::SunEastLong]),
        _ => return None,
    };
    let ahead = [1, 2].map(|steps| tile.shifted(dx * steps, dy * steps));
    let is_open = |&&tile: &&Tile| sim.grid().contains(tile) && !is_tall(sim, tile);
    let length = ahead.iter().take_while(is_open).count();
    let beam = beams[length.checked_sub(1)?];
    let reach = Vec2::new(dx as f32, dy as f32) * TILE * (length + 1) as f32 / 2.0;
    Some(Staged::new(Drawing::Light(beam), centre_of(tile) + reach, Depth::Light))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        grid::Grid,
        sim::{Level, Simulation},
    };

    fn drawn(map: &str, light: fn(SimView, Tile) -> Option<Staged>) -> Vec<(i32, i32, Drawing)> {
        let simulation = Simulation::new(Level::bare("room", Grid::drawn(map)));
        let sim = simulation.view();
        let lit = |tile: Tile| Some((tile.x, tile.y, light(sim, tile)?.drawing));
        sim.grid().tiles().filter_map(lit).collect()
    }

    #[test]
    fn a_bookcase_shades_the_floor_to_its_south_and_east_and_the_edge_of_the_map_shades_none() {
        let expected = [
            (2, 1, Drawing::Shadow([false, true, false])),
            (1, 2, Drawing::Shadow([true, false, false])),
            (2, 2, Drawing::Shadow([false, false, true])),
        ];
        assert_eq!(drawn("... .B. ...", shadow), expected);
    }

    #[test]
    fn sunlight_comes_through_windows_and_stops_at_what_is_tall() {
        let expected = [
            (2, 0, Drawing::Light(Light::SunSouthLong)),
            (4, 0, Drawing::Light(Light::SunSouthShort)),
        ];
        assert_eq!(drawn("####### #.....# #B..#.# #######", sunbeam), expected);
    }
}
