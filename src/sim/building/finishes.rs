//! Wallpaper, windows and the colours of furniture.

use std::collections::BTreeSet;

use crate::{
    catalogue::{Dye, Wallpaper},
    grid::{Tile, TileRect},
    sim::{
        commands::Edit,
        world::{Finish, Reason, SimView},
    },
};

impl SimView<'_> {
    /// Only the south side of a wall is ever seen, and the building's front is brick.
    fn has_face(self, tile: Tile) -> bool {
        self.is_wall(tile) && self.check_floor(tile.shifted(0, 1)).is_ok()
    }

    pub(super) fn paper(self, kind: Wallpaper, area: TileRect) -> Result<Vec<Edit>, Reason> {
        self.check_area(area)?;
        self.hang(kind, area.tiles())
    }

    pub(super) fn flood_paper(self, kind: Wallpaper, from: Tile) -> Result<Vec<Edit>, Reason> {
        let from = if self.has_face(from) { from.shifted(0, 1) } else { from };
        self.check_floor(from).map_err(|_| Reason::NothingToPaper)?;
        let floor: BTreeSet<Tile> = self.floor_around(from, |_| true)?;
        self.hang(kind, floor.into_iter().map(|tile| tile.shifted(0, -1)))
    }

    fn hang(self, kind: Wallpaper, tiles: impl Iterator<Item = Tile>) -> Result<Vec<Edit>, Reason> {
        let paper = Some(kind).filter(|&kind| kind != Wallpaper::nth(0));
        let mut faces = tiles.filter(|&tile| self.has_face(tile)).peekable();
        faces.peek().ok_or(Reason::NothingToPaper)?;
        let edits: Vec<_> = (faces.map(|tile| (tile, self.info().finish_at(tile))))
            .filter(|(_, from)| from.paper != paper)
            .map(|(tile, from)| Edit::Refinish { tile, from, to: Finish { paper, ..from } })
            .collect();
        if edits.is_empty() { Err(Reason::AlreadyPapered) } else { Ok(edits) }
    }

    pub(super) fn set_window(self, tile: Tile, is_wanted: bool) -> Result<Vec<Edit>, Reason> {
        let from = self.info().finish_at(tile);
        match (is_wanted, self.has_window(tile)) {
            (false, false) => Err(Reason::NoWindow),
            (true, true) => Err(Reason::GlazedAlready),
            _ if !self.can_have_window(tile) => Err(Reason::NoPlaceForWindow),
            _ => Ok(vec![Edit::Refinish {
                tile,
                from,
                to: Finish { window: Some(is_wanted), ..from },
            }]),
        }
    }

    fn can_have_window(self, tile: Tile) -> bool {
        let is_straight = || {
            let [north, south, west, east] = [(0, -1), (0, 1), (-1, 0), (1, 0)]
                .map(|(dx, dy)| self.is_wall(tile.shifted(dx, dy)));
            (west && east && !south) || (north && south && !west && !east)
        };
        self.grid().size().is_on_border(tile) && self.is_wall(tile) && is_straight()
    }

    /// A building comes with windows at even intervals.
    pub fn has_window(self, tile: Tile) -> bool {
        let size = self.grid().size();
        let is_usual = match tile.y {
            y if y == size.height - 1 => (tile.x - size.width / 2) % 2 == 0,
            0 => tile.x % 2 == 0,
            y => y % 3 == 2,
        };
        self.can_have_window(tile) && self.info().finish_at(tile).window.unwrap_or(is_usual)
    }

    pub(super) fn paint(self, colour: Option<Dye>, area: TileRect) -> Result<Vec<Edit>, Reason> {
        let mut pieces = self.pieces_in(area)?.into_iter().filter(|it| it.kind.dyeable).peekable();
        pieces.peek().ok_or(Reason::NothingToDye)?;
        let changes: Vec<_> =
            pieces.map(|it| [it, it.dyed(colour)]).filter(|[from, to]| from != to).collect();
        if changes.is_empty() {
            Err(Reason::AlreadyDyed)
        } else {
            Ok(vec![Edit::Rearrange(changes)])
        }
    }
}
