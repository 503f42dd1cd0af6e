//! Which drawings make up each tile of floor or wall.

use super::{
    joins::Part,
    scatter::scatter,
    walls::{Wall, is_wall},
};
use crate::{
    catalogue::Flooring,
    grid::{Flags, Tile},
    sim::SimView,
};

const FLOOR_VARIANTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Floor { flooring: Flooring, variant: usize, cluttered: bool, shaded: bool },
    Polished { shaded: bool },
    Stairs { flooring: Flooring, up: bool },
    Wall(Wall),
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
        all.extend(Wall::all().into_iter().map(Self::Wall));
        all
    }

    pub fn at(sim: SimView, tile: Tile) -> Self {
        if let Some(wall) = Wall::at(sim, tile) {
            return Self::Wall(wall);
        }
        let (flags, shaded) = (sim.grid().flags(tile), is_wall(sim, tile.shifted(0, -1)));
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

    /// Lowest first.
    pub(super) fn parts(self) -> Vec<Part> {
        let (base, overlays) = match self {
            Self::Floor { flooring, variant, cluttered, shaded } => (
                format!("{flooring}-{}", variant + 1),
                vec![(cluttered, "clutter"), (shaded, "shade")],
            ),
            Self::Polished { shaded } => ("polished".into(), vec![(shaded, "shade")]),
            Self::Stairs { flooring, up } => {
                (format!("{flooring}-1"), vec![(up, "stairs-up"), (!up, "stairs-down")])
            }
            Self::Wall(wall) => return wall.parts(),
        };
        let overlays =
            overlays.into_iter().filter(|&(shown, _)| shown).map(|(_, file)| file.into());
        [base]
            .into_iter()
            .chain(overlays)
            .map(|file: String| Part::new(format!("ground/{file}")))
            .collect()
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
        assert_eq!(below.parts(), ["ground/wood-1", "ground/stairs-up"].map(Part::new));
        assert_eq!(above.parts(), ["ground/tiles-1", "ground/stairs-down"].map(Part::new));
        assert!(Ground::all().contains(&above) && Ground::all().len() < 256);
    }
}
