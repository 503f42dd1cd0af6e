//! Which drawings make up each tile of floor or wall.

use super::{joins::Part, scatter::scatter, walls::Wall};
use crate::{
    catalogue::Flooring,
    grid::{Flags, Tile},
    sim::SimView,
};

const FLOOR_VARIANTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Floor { flooring: Flooring, variant: usize, cluttered: bool },
    Polished,
    Stairs { flooring: Flooring, up: bool },
    Wall(Wall),
}

impl Ground {
    pub fn all() -> Vec<Self> {
        let both = [false, true];
        let mut all = vec![Self::Polished];
        for (flooring, cluttered) in Flooring::all().flat_map(|kind| both.map(|mess| (kind, mess)))
        {
            all.extend((0..FLOOR_VARIANTS).map(|variant| Self::Floor {
                flooring,
                variant,
                cluttered,
            }));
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
        let flags = sim.grid().flags(tile);
        if flags.contains(Flags::POLISHED) {
            return Self::Polished;
        }
        let flooring = sim.info().flooring_at(tile);
        if flags.stairs().is_some() {
            return Self::Stairs { flooring, up: flags.contains(Flags::STAIRS_UP) };
        }
        Self::Floor {
            flooring,
            variant: scatter(tile) % FLOOR_VARIANTS,
            cluttered: flags.contains(Flags::CLUTTER),
        }
    }

    /// A tilemap could not hold every wall in every wallpaper.
    pub fn unpapered(self) -> Self {
        match self {
            Self::Wall(wall) => Self::Wall(Wall { paper: None, ..wall }),
            floor => floor,
        }
    }

    /// Lowest first.
    pub(super) fn parts(self) -> Vec<Part> {
        let names = match self {
            Self::Floor { flooring, variant, cluttered } => {
                [Some(format!("{flooring}-{}", variant + 1)), cluttered.then(|| "clutter".into())]
            }
            Self::Polished => [Some("polished".into()), None],
            Self::Stairs { flooring, up } => {
                let stairs = if up { "stairs-up" } else { "stairs-down" };
                [Some(format!("{flooring}-1")), Some(stairs.into())]
            }
            Self::Wall(wall) => return wall.parts(),
        };
        names.into_iter().flatten().map(|name| Part::new(format!("ground/{name}"))).collect()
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
