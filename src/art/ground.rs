//! Which drawings make up each tile of floor or wall.

use super::scatter::scatter;
use crate::{
    catalogue::Flooring,
    grid::{Flags, Tile},
    sim::{Layer, SimView},
};

const FLOOR_VARIANTS: usize = 4;
const FACES: [&str; 5] = ["wall-face", "wall-window", "wall-picture", "wall-sconce", "wall-clock"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Floor {
        flooring: Flooring,
        variant: usize,
        cluttered: bool,
        shaded: bool,
    },
    Polished {
        shaded: bool,
    },
    Stairs {
        flooring: Flooring,
        up: bool,
    },
    /// A wall shows its face where there is floor to the south. Edges are north, east and west.
    Wall {
        face: Option<usize>,
        edges: [bool; 3],
    },
}

impl Ground {
    pub fn all() -> Vec<Self> {
        let both = [false, true];
        let mut all = Vec::new();
        for shaded in both {
            all.push(Self::Polished { shaded });
            for (flooring, cluttered) in
                Flooring::all().flat_map(|kind| both.map(|mess| (kind, mess)))
            {
                all.extend((0..FLOOR_VARIANTS).map(|variant| Self::Floor {
                    flooring,
                    variant,
                    cluttered,
                    shaded,
                }));
            }
        }
        all.extend(
            Flooring::all().flat_map(|flooring| both.map(|up| Self::Stairs { flooring, up })),
        );
        for face in (0..FACES.len()).map(Some).chain([None]) {
            all.extend(
                (0..8).map(|bits| Self::Wall { face, edges: [1, 2, 4].map(|bit| bits & bit != 0) }),
            );
        }
        all
    }

    pub fn at(sim: SimView, tile: Tile) -> Self {
        let grid = sim.grid();
        let is_wall = |dx: i32, dy: i32| grid.flags(tile.shifted(dx, dy)).contains(Flags::WALL);
        if is_wall(0, 0) {
            let has_face = !is_wall(0, 1);
            // The top of a wall stands proud of a face beside it, so it needs an edge there too.
            let has_edge = |dx: i32| !is_wall(dx, 0) || (!has_face && !is_wall(dx, 1));
            let face = has_face.then(|| face_at(sim, tile));
            return Self::Wall { face, edges: [!is_wall(0, -1), has_edge(1), has_edge(-1)] };
        }
        let (flags, shaded) = (grid.flags(tile), is_wall(0, -1));
        if flags.contains(Flags::POLISHED) {
            return Self::Polished { shaded };
        }
        let area = sim.info().floorings.iter().rfind(|area| area.contains(tile));
        let flooring = area.map_or(Flooring::nth(0), |area| area.kind);
        if flags.stairs().is_some() {
            return Self::Stairs { flooring, up: flags.contains(Flags::STAIRS_UP) };
        }
        Self::Floor {
            flooring,
            variant: scatter(tile) % FLOOR_VARIANTS,
            cluttered: flags.contains(Flags::CLUTTER),
            shaded,
        }
    }

    /// Files under `ground`, lowest first.
    pub(super) fn layers(self) -> Vec<String> {
        let (base, overlays) = match self {
            Self::Floor { flooring, variant, cluttered, shaded } => (
                format!("{flooring}-{}", variant + 1),
                vec![(cluttered, "clutter"), (shaded, "shade")],
            ),
            Self::Polished { shaded } => ("polished".into(), vec![(shaded, "shade")]),
            Self::Stairs { flooring, up } => {
                (format!("{flooring}-1"), vec![(up, "stairs-up"), (!up, "stairs-down")])
            }
            Self::Wall { face, edges } => (
                face.map_or("wall-top", |face| FACES[face]).into(),
                edges.into_iter().zip(["edge-north", "edge-east", "edge-west"]).collect(),
            ),
        };
        let overlays =
            overlays.into_iter().filter(|&(shown, _)| shown).map(|(_, file)| file.into());
        [base].into_iter().chain(overlays).map(|file: String| format!("ground/{file}")).collect()
    }
}

/// Every other tile has an ornament, unless furniture would hide it. Only outer walls have windows.
fn face_at(sim: SimView, tile: Tile) -> usize {
    if tile.x % 2 == 1 || sim.piece_in(tile.shifted(0, 1), Layer::Standing).is_some() {
        0
    } else if tile.y == 0 {
        1
    } else {
        2 + (tile.x / 2 + tile.y) as usize % (FACES.len() - 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        grid::Grid,
        sim::{FlooredArea, Level, Simulation},
    };

    #[test]
    fn stairs_stand_on_the_flooring_of_their_own_floor() {
        let (foot, head) = (Tile::new(0, 0), Tile::new(0, 0).on_floor(1));
        let mut level = Level::bare("tower", Grid::drawn("> / <"));
        level.info.floorings.push(FlooredArea { kind: Flooring::nth(1), from: head, to: head });
        let simulation = Simulation::new(level);
        let [below, above] = [foot, head].map(|tile| Ground::at(simulation.view(), tile));
        assert_eq!(below.layers(), ["ground/wood-1", "ground/stairs-up"]);
        assert_eq!(above.layers(), ["ground/tiles-1", "ground/stairs-down"]);
        assert!(Ground::all().contains(&above) && Ground::all().len() < 256);
    }
}
