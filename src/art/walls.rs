//! Which drawings make up a tile of wall: a slate top inside a stone coping, and a face to the south.

use super::joins::{Joins, Part};
use crate::{
    catalogue::Wallpaper,
    grid::{Size, Tile},
    sim::{Layer, SimView},
};

const FOLDER: &str = "ground";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wall {
    pub joins: Joins,
    /// Its face is the front of the building.
    pub is_outside: bool,
    pub ornament: Option<Ornament>,
    /// In place of plaster.
    pub paper: Option<Wallpaper>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ornament {
    /// A window in the north wall.
    Window,
    /// A window in the west or east wall.
    Casement,
    /// A window in the front.
    Lancet,
    Picture,
    Sconce,
    Clock,
}

impl Ornament {
    const ALL: [Self; 6] =
        [Self::Window, Self::Casement, Self::Lancet, Self::Picture, Self::Sconce, Self::Clock];
    const INDOOR: [Self; 3] = [Self::Picture, Self::Sconce, Self::Clock];

    fn name(self) -> &'static str {
        match self {
            Self::Window => "wall-window",
            Self::Casement => "wall-casement",
            Self::Lancet => "wall-lancet",
            Self::Picture => "wall-picture",
            Self::Sconce => "wall-sconce",
            Self::Clock => "wall-clock",
        }
    }
}

impl Wall {
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for joins in Joins::all() {
            for is_outside in [false, true].into_iter().filter(|&it| !(it && joins.south)) {
                let bare = Self { joins, is_outside, ..Self::default() };
                let ornaments = Ornament::ALL.into_iter().filter(|&it| bare.has_room_for(it));
                all.push(bare);
                all.extend(ornaments.map(|it| Self { ornament: Some(it), ..bare }));
            }
        }
        all
    }

    /// The one that stands for all walls in a palette.
    pub fn sample() -> Self {
        Self {
            joins: Joins::of(|_, dy| dy == 0),
            ornament: Some(Ornament::Window),
            ..Self::default()
        }
    }

    /// The same for a wallpaper.
    pub fn papered(paper: Wallpaper) -> Self {
        Self {
            ornament: None,
            paper: Some(paper).filter(|&it| it != Wallpaper::nth(0)),
            ..Self::sample()
        }
    }

    /// One column of the front of a building that is as wide as the map.
    pub fn of_front(size: Size, x: i32) -> Self {
        let joins = Joins::of(|dx, dy| dy == 0 && (0..size.width).contains(&(x + dx)));
        let bare = Self { joins, is_outside: true, ..Self::default() };
        let has_window = has_lancet(size, x) && bare.has_room_for(Ornament::Lancet);
        Self { ornament: has_window.then_some(Ornament::Lancet), ..bare }
    }

    pub fn at(sim: SimView, tile: Tile) -> Option<Self> {
        if !sim.is_wall(tile) {
            return None;
        }
        let joins = Joins::of(|dx, dy| sim.is_wall(tile.shifted(dx, dy)));
        let is_outside = tile.y == sim.grid().size().height - 1;
        let bare = Self { joins, is_outside, ..Self::default() };
        Some(Self {
            ornament: bare.ornament_at(sim, tile).filter(|&it| bare.has_room_for(it)),
            paper: sim.info().finish_at(tile).paper,
            ..bare
        })
    }

    /// Every other indoor face has one, unless furniture would hide it.
    fn ornament_at(self, sim: SimView, tile: Tile) -> Option<Ornament> {
        let is_hidden = || sim.piece_in(tile.shifted(0, 1), Layer::Standing).is_some();
        if sim.has_window(tile) {
            match () {
                () if self.is_outside => Some(Ornament::Lancet),
                () if self.joins.south => Some(Ornament::Casement),
                () => (sim.info().finish_at(tile).window.is_some() || !is_hidden())
                    .then_some(Ornament::Window),
            }
        } else if self.is_outside
            || self.joins.south
            || tile.y == 0
            || tile.x % 2 == 1
            || is_hidden()
        {
            None
        } else {
            Some(Ornament::INDOOR[(tile.x / 2 + tile.y) as usize % Ornament::INDOOR.len()])
        }
    }

    /// A window needs wall on both sides of it, and a pier stays bare.
    fn has_room_for(self, ornament: Ornament) -> bool {
        let Joins { north, south, west, east } = self.joins;
        let sides = usize::from(west.beside) + usize::from(east.beside);
        match ornament {
            Ornament::Casement => north && south && sides == 0,
            Ornament::Lancet => !south && self.is_outside && sides == 2,
            Ornament::Window => !south && !self.is_outside && sides == 2,
            _ => !south && !self.is_outside && sides > 0,
        }
    }

    /// Lowest first.
    pub(super) fn parts(self) -> Vec<Part> {
        let Self { joins, is_outside, ornament, paper } = self;
        let face = paper.map_or("wall-face".into(), |paper| format!("paper-{paper}"));
        let own = |name: &str| Part::new(format!("{FOLDER}/{name}"));
        let (has_face, is_pier) = (!joins.south, !joins.west.beside && !joins.east.beside);
        let (base, end) = match () {
            () if !has_face => ("wall-top", None),
            () if is_pier => ("wall-pier", None),
            () if is_outside => ("wall-outside", Some("wall-quoins")),
            () => (face.as_str(), Some("wall-end")),
        };
        let mut parts = vec![own(base)];
        parts.extend((has_face || !joins.north).then(|| own("coping")));
        parts.extend(joins.side_parts(FOLDER, |side| match has_face {
            true => end.filter(|_| !side.beside),
            // The top stands proud of a face beside it, so it needs a coping there too.
            false if !side.below => Some("coping-side"),
            false => (joins.north && !side.above).then_some("coping-corner"),
        }));
        parts.extend(ornament.map(|it| own(it.name())));
        parts.extend(has_face.then(|| own("edge-south")));
        parts.extend((!joins.north).then(|| own("edge-north")));
        parts.extend(joins.side_parts(FOLDER, |side| match side.beside {
            true => (joins.north && !side.above).then_some("edge-nook"),
            false => Some("edge-west"),
        }));
        parts
    }
}

/// The column of the front door.
pub fn door_column(size: Size) -> i32 {
    size.width / 2
}

/// The front's windows are in every other column, counting from the door.
fn has_lancet(size: Size, x: i32) -> bool {
    (x - door_column(size)) % 2 == 0
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::{
        grid::{Flags, Grid},
        sim::{Level, Simulation},
    };

    fn parts(drawing: &str, x: i32, y: i32) -> String {
        let simulation = Simulation::new(Level::bare("walls", Grid::drawn(drawing)));
        let parts = Wall::at(simulation.view(), Tile::new(x, y)).unwrap().parts();
        let names = parts.iter().map(|part| {
            format!("{}{}", &part.file[FOLDER.len() + 1..], if part.mirrored { "'" } else { "" })
        });
        names.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_lone_pillar_is_closed_on_every_side() {
        let pillar = "wall-pier coping edge-south edge-north edge-west edge-west'";
        assert_eq!(parts("... .#. ...", 1, 1), pillar);
    }

    #[test]
    fn a_thick_wall_has_coping_only_round_its_edge_and_in_its_inner_corners() {
        assert_eq!(parts("### ### ###", 1, 1), "wall-top");
        assert_eq!(parts("##. ### ###", 1, 1), "wall-top coping-corner' edge-nook'");
        assert_eq!(parts("### ### .##", 1, 1), "wall-top coping-side");
    }

    #[test]
    fn the_last_row_shows_the_outside_of_the_building() {
        let room = "##### #...# #####";
        assert!(parts(room, 2, 0).starts_with("wall-face coping wall-window"));
        assert!(parts(room, 2, 2).starts_with("wall-outside coping wall-lancet"));
        assert!(parts(room, 4, 2).starts_with("wall-outside coping wall-quoins'"));
    }

    #[test]
    fn every_wall_of_any_map_is_among_those_listed() {
        let (all, mut rng) = (Wall::all(), Xoshiro256PlusPlus::seed_from_u64(1));
        for side in (1..12).cycle().take(60) {
            let flags = |_| if rng.random_bool(0.6) { Flags::WALL } else { Flags::empty() };
            let grid = Grid::from_fn(Size::new(side, 12 - side), flags);
            let simulation = Simulation::new(Level::bare("walls", grid.clone()));
            let mut walls = grid.tiles().filter_map(|tile| Wall::at(simulation.view(), tile));
            assert!(walls.all(|wall| all.contains(&wall)));
        }
    }
}
