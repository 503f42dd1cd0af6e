//! The college grounds round the map. They are scenery, with no end and no part in any rule, and a
//! hedge and a flower bed shut them off from the map so that no gap in its walls seems to lead out.

use bevy::math::{IRect, IVec2, Rect, Vec2};

use super::{
    Drawing, Scenery, TILE,
    scatter::scatter,
    stage::{Depth, Staged},
    walls::{self, Wall},
};
use crate::{
    grid::{Size, Tile},
    sim::SimView,
};

/// In cells, as are the next three.
const LAWN_SIDE: i32 = 4;
/// The side of the square in which one tree may grow.
const PLOT: i32 = 3;
/// From the building to the paths behind and beside it.
const VERGE: i32 = 5;
/// How far a drawing may spread from its own cell.
const SPREAD: i32 = 4;

const LAWNS: [Scenery; 3] = [Scenery::Lawn1, Scenery::Lawn2, Scenery::Lawn3];
const SHRUBS: [Scenery; 2] = [Scenery::Roses, Scenery::Hydrangea];
const ORCHARD: [Scenery; 4] = [Scenery::Cherry, Scenery::Oak, Scenery::Apple, Scenery::Maple];
const WOOD: [Scenery; 12] = {
    use Scenery::*;
    [Oak, Oak, Oak, Oak, Fir, Fir, Fir, Apple, Cherry, Maple, Roses, Hydrangea]
};

/// The grounds as seen from one floor. They are laid out in cells, counted from the map's top left.
#[derive(Clone, Copy)]
pub struct Park {
    map: Size,
    /// Tiles to a cell. From far away it is more than one, so that a screen holds few drawings.
    stride: i32,
    /// The cells that the map and the storeys beneath it cover.
    building: IVec2,
    has_door: bool,
}

impl Park {
    pub fn around(sim: SimView, floor: i32, stride: i32) -> Self {
        let map = sim.grid().size();
        let door = Tile::new(walls::door_column(map), map.height - 1);
        let has_door = stride == 1 && (-1..=1).all(|dx| sim.is_wall(door.shifted(dx, 0)));
        let storeys = if stride == 1 { floor } else { 0 };
        let building = (IVec2::new(map.width, map.height + storeys) + stride - 1) / stride;
        Self { map, stride, building, has_door }
    }

    /// The cells whose drawings may show in a part of the map's plane, both corners included.
    pub fn cells_near(self, area: Rect) -> IRect {
        let cell = |point: Vec2| (point / (TILE * self.stride as f32)).floor().as_ivec2();
        IRect::from_corners(cell(area.min), cell(area.max)).inflate(SPREAD)
    }

    pub fn staged(self, cells: IRect) -> Vec<Staged> {
        let mut all = Vec::new();
        for y in cells.min.y..=cells.max.y {
            for cell in (cells.min.x..=cells.max.x).map(|x| IVec2::new(x, y)) {
                all.extend(self.lawn(cell));
                all.extend(self.door(cell));
                if self.is_built_on(cell) {
                    all.extend(self.storey(cell));
                } else if let Some(flat) = self.edging(cell).or_else(|| self.path(cell)) {
                    all.push(self.stage(Drawing::Scenery(flat), cell, Vec2::ZERO, Depth::Paving));
                } else {
                    all.extend(self.planting(cell));
                }
            }
        }
        all
    }

    fn is_built_on(self, cell: IVec2) -> bool {
        cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.building).all()
    }

    fn stage(self, drawing: Drawing, cell: IVec2, offset: Vec2, depth: Depth) -> Staged {
        // The last cell of the building may be only partly filled, so the rest close up to it.
        let tiles = IVec2::new(self.map.width, self.map.height);
        let slack = (-tiles).rem_euclid(IVec2::splat(self.stride));
        let is_past = cell.cmpge((self.building - 1).max(IVec2::ONE));
        let corner = cell * self.stride - IVec2::select(is_past, slack, IVec2::ZERO);
        let scale = self.stride as f32;
        let centre = corner.as_vec2() * TILE + (offset + TILE / 2.0) * scale;
        Staged { drawing, centre, scale, depth }
    }

    fn lawn(self, cell: IVec2) -> Option<Staged> {
        let is_corner = cell.rem_euclid(IVec2::splat(LAWN_SIDE)) == IVec2::ZERO;
        let is_hidden = self.is_built_on(cell) && self.is_built_on(cell + LAWN_SIDE);
        (is_corner && !is_hidden).then(|| {
            let scale = self.stride as f32;
            let centre = (cell + LAWN_SIDE / 2).as_vec2() * TILE * scale;
            let drawing = Drawing::Scenery(LAWNS[roll(cell) % LAWNS.len()]);
            Staged { drawing, centre, scale, depth: Depth::Lawn }
        })
    }

    /// From upstairs, the front of each floor below shows under the map.
    fn storey(self, cell: IVec2) -> Option<Staged> {
        (self.stride == 1 && cell.y >= self.map.height).then(|| {
            let front = Drawing::WallTile(Wall::of_front(self.map, cell.x));
            self.stage(front, cell, Vec2::ZERO, Depth::Paving)
        })
    }

    fn door(self, cell: IVec2) -> Option<Staged> {
        (self.has_door && cell == IVec2::new(self.drive(), self.building.y - 1)).then(|| {
            self.stage(Drawing::Scenery(Scenery::Door), cell, Vec2::Y * TILE / 2.0, Depth::Rug)
        })
    }

    /// The column of the path that leads to the door.
    fn drive(self) -> i32 {
        walls::door_column(self.map) / self.stride
    }

    /// How far outside the building a cell is each way: negative to the west and north.
    fn outside(self, cell: IVec2) -> IVec2 {
        cell - cell.clamp(IVec2::ZERO, self.building - 1)
    }

    fn edging(self, cell: IVec2) -> Option<Scenery> {
        Some(match self.outside(cell).to_array() {
            [-1, -1] => Scenery::HedgeNorthWest,
            [0, -1] => Scenery::HedgeNorth,
            [1, -1] => Scenery::HedgeNorthEast,
            [-1, 0] => Scenery::HedgeWest,
            [1, 0] => Scenery::HedgeEast,
            [-1, 1] => Scenery::HedgeSouthWest,
            [1, 1] => Scenery::HedgeSouthEast,
            [0, 1] if cell.x % 2 == 0 => Scenery::Border1,
            [0, 1] => Scenery::Border2,
            _ => return None,
        })
    }

    fn path(self, cell: IVec2) -> Option<Scenery> {
        let IVec2 { x: beside, y: beyond } = self.outside(cell);
        let is_across = beyond == 3 || beyond == -VERGE;
        let is_down = beside.abs() == VERGE || (cell.x == self.drive() && beyond > 0);
        match (is_across, is_down) {
            (true, true) => Some(Scenery::PathCrossing),
            (true, false) => Some(Scenery::PathAcross),
            (false, true) => Some(Scenery::PathDown),
            (false, false) => None,
        }
    }

    fn planting(self, cell: IVec2) -> Option<Staged> {
        let outside = self.outside(cell);
        let (plant, nudge) = match outside.x.abs() < VERGE && (-VERGE..3).contains(&outside.y) {
            true => self.in_garden(cell)?,
            false => self.in_wood(cell)?,
        };
        // A tree's canvas is taller than a shrub's, and each has its foot in the cell.
        let is_tree = ORCHARD.contains(&plant) || plant == Scenery::Fir;
        let offset = nudge - Vec2::Y * if is_tree { 48.0 } else { 18.0 };
        Some(self.stage(Drawing::Scenery(plant), cell, offset, Depth::Garden(cell.y)))
    }

    /// Between the building and its paths, things stand in rows.
    fn in_garden(self, cell: IVec2) -> Option<(Scenery, Vec2)> {
        let outside = self.outside(cell);
        let shrub = SHRUBS[roll(cell) % SHRUBS.len()];
        let tree = |along: i32| ORCHARD[along.rem_euclid(ORCHARD.len() as i32) as usize];
        let inwards = Vec2::X * -outside.x.signum() as f32;
        let from_drive = (cell.x - self.drive()).abs();
        Some(match (outside.x.abs(), outside.y) {
            (0..=3, 2) => match from_drive % 8 {
                2 => (Scenery::LampPost, Vec2::ZERO),
                4 => (Scenery::Bench, Vec2::ZERO),
                6 | 7 => (shrub, Vec2::NEG_Y * 4.0),
                _ => return None,
            },
            (3, 0) if cell.y % 4 == 2 => (tree(cell.y / 4 + outside.x), inwards * 22.0),
            (2, 0) if cell.y % 8 == 3 => (Scenery::LampPost, inwards * 16.0),
            (2, 0) if cell.y % 8 == 7 => (shrub, inwards * 12.0),
            (0..=3, -2) if from_drive % 4 == 2 => (tree(cell.x.div_euclid(4)), Vec2::ZERO),
            (0..=3, -2) if from_drive % 4 == 0 => (shrub, Vec2::ZERO),
            _ => return None,
        })
    }

    /// Further out they grow anywhere that leaves the paths clear.
    fn in_wood(self, cell: IVec2) -> Option<(Scenery, Vec2)> {
        let stagger = IVec2::X * cell.y.div_euclid(PLOT);
        let roll = roll(cell);
        let is_planted =
            (cell + stagger).rem_euclid(IVec2::splat(PLOT)) == IVec2::ZERO && roll % 5 < 3;
        let is_clear = || {
            let around = [IVec2::X, IVec2::NEG_X, IVec2::NEG_Y, IVec2::NEG_Y * 2];
            around.into_iter().all(|step| self.path(cell + step).is_none())
        };
        let nudge = Vec2::new((roll / 60 % 7) as f32 - 3.0, (roll / 420 % 7) as f32 - 6.0) * 7.0;
        (is_planted && is_clear()).then_some((WOOD[roll / 5 % WOOD.len()], nudge))
    }
}

fn roll(cell: IVec2) -> usize {
    scatter(Tile::new(cell.x, cell.y))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        grid::Grid,
        sim::{Level, Simulation},
    };

    fn staged(grid: Grid, floor: i32, stride: i32, area: Rect) -> Vec<Staged> {
        let simulation = Simulation::new(Level::bare("college", grid));
        let park = Park::around(simulation.view(), floor, stride);
        park.staged(park.cells_near(area))
    }

    fn tiles(from: f32, to: f32) -> Rect {
        Rect::from_corners(Vec2::splat(from * TILE), Vec2::splat(to * TILE))
    }

    #[test]
    fn the_door_needs_a_wall_and_stays_on_the_ground_floor() {
        let door_row = |drawing, floor| {
            let all = staged(Grid::drawn(drawing), floor, 1, tiles(0.0, 9.0));
            let door = all.iter().find(|it| it.drawing == Drawing::Scenery(Scenery::Door));
            door.map(|door| door.centre.y / TILE)
        };
        assert_eq!(door_row("... #.#", 0), None);
        assert_eq!(door_row(">.. ### / <.. ...", 0), Some(2.0));
        assert_eq!(door_row(">.. ### / <.. ...", 1), Some(3.0));
    }

    #[test]
    fn a_map_of_any_size_is_hedged_all_round_and_has_nothing_planted_on_it() {
        for (width, height) in [(1, 1), (2, 9), (13, 4)] {
            let size = Size::new(width, height);
            let all = staged(Grid::new(size), 0, 1, tiles(-20.0, 30.0));
            let map = Rect::new(0.0, 0.0, width as f32 * TILE, height as f32 * TILE);
            let within = |area: Rect| {
                all.iter().filter(|it| it.depth != Depth::Lawn && area.contains(it.centre)).count()
            };
            assert_eq!(within(map), 0);
            assert_eq!(within(map.inflate(TILE / 2.0)) as i32, 2 * (width + height) + 4);
        }
    }

    #[test]
    fn the_drawings_are_as_many_as_the_screen_calls_for_whatever_the_map() {
        let count = |stride, area| staged(Grid::new(Size::new(500, 500)), 0, stride, area).len();
        assert_eq!(count(1, tiles(100.0, 140.0)), 0);
        assert!(count(1, tiles(-20.0, 20.0)) < 600);
        assert!(count(8, tiles(-160.0, 160.0)) < 600);
    }
}
