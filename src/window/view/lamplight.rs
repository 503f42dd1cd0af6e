//! How brightly lamps light each part of the map. Their light stops at walls.

use bevy::math::{IRect, IVec2, Vec2};

/// How far down a wall's tile its face begins.
const FACE: f32 = 0.3;

/// Measured in tiles.
#[derive(Clone, Copy)]
pub struct Lamp {
    pub at: Vec2,
    pub reach: f32,
}

/// Brightness from 0 to 1, in reading order.
pub struct LightMap {
    pub size: IVec2,
    pub levels: Vec<f32>,
}

impl LightMap {
    /// `tiles` stops short of its `max`, and has `samples` levels to a tile each way.
    pub fn new(
        tiles: IRect,
        samples: i32,
        lamps: &[Lamp],
        is_wall: impl Fn(IVec2) -> bool,
    ) -> Self {
        let size = tiles.size() * samples;
        let mut levels = vec![0.0; size.element_product() as usize];
        let corner = tiles.min.as_vec2();
        let sample_at =
            |point: Vec2| ((point - corner) * samples as f32).as_ivec2().clamp(IVec2::ZERO, size);
        for lamp in lamps {
            let (first, end) = (sample_at(lamp.at - lamp.reach), sample_at(lamp.at + lamp.reach));
            for y in first.y..end.y {
                for x in first.x..end.x {
                    let level = &mut levels[(y * size.x + x) as usize];
                    // Skipping what is fully lit bounds the cost of a room full of lamps.
                    if *level < 0.98 {
                        let point = corner + (IVec2::new(x, y).as_vec2() + 0.5) / samples as f32;
                        *level += (1.0 - *level) * lamp.light_at(point, &is_wall);
                    }
                }
            }
        }
        Self { size, levels }.blurred(IVec2::X).blurred(IVec2::Y)
    }

    /// Softens the edges of shadows.
    fn blurred(self, along: IVec2) -> Self {
        let Self { size, levels } = self;
        let level = |sample: IVec2| {
            let sample = sample.clamp(IVec2::ZERO, size - 1);
            levels[(sample.y * size.x + sample.x) as usize]
        };
        let samples = (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y)));
        let mean = |it: IVec2| (level(it - along) + level(it) + level(it + along)) / 3.0;
        Self { size, levels: samples.map(mean).collect() }
    }
}

impl Lamp {
    fn light_at(self, point: Vec2, is_wall: &impl Fn(IVec2) -> bool) -> f32 {
        let nearness = 1.0 - point.distance(self.at) / self.reach;
        if nearness <= 0.0 {
            return 0.0;
        }
        // A wall's face is lit if the floor at its foot is.
        let is_face = is_wall(point.floor().as_ivec2()) && point.y - point.y.floor() > FACE;
        let foot = if is_face { point.with_y(point.y.floor() + 1.01) } else { point };
        match is_in_sight(self.at, foot, is_wall) {
            true => nearness * nearness * (2.0 - nearness),
            false => 0.0,
        }
    }
}

/// Goes through every tile on the line by their sides, so a diagonal wall has no chink.
fn is_in_sight(from: Vec2, to: Vec2, is_wall: &impl Fn(IVec2) -> bool) -> bool {
    let (mut tile, last) = (from.floor().as_ivec2(), to.floor().as_ivec2());
    let (step, span) = ((last - tile).signum(), (to - from).abs());
    while tile != last {
        let to_edge = ((tile + step.max(IVec2::ZERO)).as_vec2() - from).abs();
        let crosses_column = to_edge.x * span.y < to_edge.y * span.x;
        if tile.y == last.y || (tile.x != last.x && crosses_column) {
            tile.x += step.x;
        } else {
            tile.y += step.y;
        }
        if is_wall(tile) {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With a lamp at each `L`, a `*` on each tile whose middle is lit, and a `+` on each such wall.
    fn lit(drawing: &str) -> String {
        let rows: Vec<&[u8]> = drawing.split(' ').map(str::as_bytes).collect();
        let symbol = |it: IVec2| rows.get(it.y as usize)?.get(it.x as usize).copied();
        let size = IVec2::new(rows[0].len() as i32, rows.len() as i32);
        let row = |y| (0..size.x).map(move |x| IVec2::new(x, y));
        let lamps = (0..size.y).flat_map(row).filter(|&tile| symbol(tile) == Some(b'L'));
        let lamps: Vec<_> = lamps.map(|it| Lamp { at: it.as_vec2() + 0.5, reach: 9.0 }).collect();
        let is_wall = |tile| symbol(tile) == Some(b'#');
        let light = LightMap::new(IRect::from_corners(IVec2::ZERO, size), 5, &lamps, is_wall);
        let mark = |tile: IVec2| {
            let middle = tile * 5 + 2;
            match (light.levels[(middle.y * light.size.x + middle.x) as usize] > 0.0, is_wall(tile))
            {
                (true, true) => '+',
                (true, false) => '*',
                (false, true) => '#',
                (false, false) => '.',
            }
        };
        (0..size.y).map(|y| row(y).map(mark).collect()).collect::<Vec<String>>().join(" ")
    }

    #[test]
    fn light_stops_at_a_wall_and_lights_only_the_face_that_is_turned_to_it() {
        assert_eq!(lit("... ### .L. ### ..."), "... +++ *** ### ...");
    }

    #[test]
    fn light_spills_through_a_doorway_but_not_round_its_corners() {
        assert_eq!(lit("..... ..... ##.## ..... ..... ..L..")[..11], *"..*.. ..*..");
    }

    #[test]
    fn light_finds_no_chink_in_a_diagonal_wall() {
        assert_eq!(lit("L.# .#. #.."), "**# *#. #..");
    }
}
