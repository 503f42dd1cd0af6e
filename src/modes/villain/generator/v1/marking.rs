//! The doors, princesses and special tiles of a generated puzzle.

use super::room::Room;
use crate::{
    grid::{Size, Tile},
    modes::villain::{
        Cell,
        marker::{Marker, Side},
    },
};

/// A lone marker takes whichever of this many sites is farthest from the other markers.
const SITES_COMPARED: usize = 3;

/// Something that a puzzle may have besides princesses.
enum Twist {
    Reserved,
    Trapdoors,
    Wax,
    Rival,
}

impl Room<'_> {
    /// Gives nothing if the room has no space left.
    pub fn mark(&mut self, princesses: u8, twists: usize) -> Option<()> {
        self.door(Marker::Start(Side::Hero), 0)?;
        self.door(Marker::Finish, self.board.size().width - 1)?;
        let mut unused = vec![Twist::Reserved, Twist::Trapdoors, Twist::Wax];
        // A second walker is too much for a room with one idea.
        unused.extend((twists > 1).then_some(Twist::Rival));
        for _ in 0..twists {
            let twist = self.rng.take(&mut unused)?;
            self.twist(twist)?;
        }
        (1..=princesses).try_for_each(|number| self.lone(Marker::Princess(number)))
    }

    fn twist(&mut self, twist: Twist) -> Option<()> {
        match twist {
            Twist::Reserved => self.patches([Marker::Reserved; 2]),
            Twist::Wax => self.patches([Marker::Wax; 2]),
            Twist::Trapdoors => (1..=self.rng.roll(1..=self.board.size().width / 9) as u8)
                .flat_map(|number| [Marker::Trapdoor(number), Marker::Landing(number)])
                .try_for_each(|marker| self.lone(marker)),
            Twist::Rival => {
                self.door(Marker::Start(Side::Rival), 0)?;
                self.patches([Side::Hero, Side::Rival].map(Marker::Barrier))
            }
        }
    }

    /// A gap in the west or the east wall, with floor before it.
    fn door(&mut self, marker: Marker, x: i32) -> Option<()> {
        let cell = |tile: Tile, dx, dy| self.board.cell(tile.shifted(dx, dy));
        let suits = |&tile: &Tile| {
            (-1..=1).all(|dy| cell(tile, 0, dy) == Cell::Rock)
                && [-1, 1].iter().any(|&dx| cell(tile, dx, 0) == Cell::Floor)
        };
        let wall = (0..self.board.size().height).map(|y| Tile::new(x, y));
        let tile = self.rng.pick(&Vec::from_iter(wall.filter(suits)))?;
        self.board.set(tile, Cell::Marked(marker));
        Some(())
    }

    fn lone(&mut self, marker: Marker) -> Option<()> {
        let sites = [(); SITES_COMPARED].map(|()| self.site(Size::new(1, 1)));
        let tile = sites.into_iter().flatten().max_by_key(|site| {
            let others = self.board.cells().filter(|(_, cell)| matches!(cell, Cell::Marked(_)));
            others.map(|(other, _)| other.x.abs_diff(site.x) + other.y.abs_diff(site.y)).min()
        })?;
        self.board.set(tile, Cell::Marked(marker));
        Some(())
    }

    /// Two of one shape, across the room from each other.
    fn patches(&mut self, markers: [Marker; 2]) -> Option<()> {
        let length = self.rng.roll(2..=self.board.size().height / 3);
        let shapes = [Size::new(1, length), Size::new(length, 1), Size::new(2, 2)];
        let shape = self.rng.pick(&shapes)?;
        for (site, marker) in self.twin_sites(shape)?.into_iter().zip(markers) {
            self.fill(site, shape, Cell::Marked(marker));
        }
        Some(())
    }
}
