//! Bookcases that join. Their tops make one unbroken line, which is what lets a maze be read.

use super::joins::{Joins, Part};
use crate::{
    catalogue::FurnitureKind,
    grid::{Flags, Grid, Tile},
};

const FOLDER: &str = "bookcases";
const FLANKS: [&str; 3] = ["flank-1", "flank-2", "flank-3"];
/// By variant. Most tops are bare, to keep the line clear.
const ON_TOP: [Option<&str>; 4] = [None, Some("owl"), Some("fern"), Some("cat")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bookcase {
    pub joins: Joins,
    pub variant: usize,
    /// Every other plain front is, so that a run does not repeat itself.
    pub mirrored: bool,
}

impl Bookcase {
    pub fn at(grid: &Grid, tile: Tile, variant: usize) -> Self {
        let joins = Joins::of(|dx, dy| grid.flags(tile.shifted(dx, dy)).contains(Flags::BOOKCASE));
        Self { joins, variant, mirrored: variant == 0 && !joins.south && tile.x % 2 == 1 }
    }

    /// Lowest first. The front shows unless another bookcase stands before it.
    pub(super) fn parts(self) -> Vec<Part> {
        let Self { joins, variant, mirrored } = self;
        let own = |name: &str| Part::new(format!("{FOLDER}/{name}"));
        let mut parts = vec![match joins.south {
            true => own("top"),
            false => Part { mirrored, ..Part::new(self.front()) },
        }];
        parts.extend(joins.side_parts(FOLDER, |side| {
            Some(match (joins.north, side.beside) {
                (false, false) => "corner",
                (false, true) => "back",
                (true, false) => "side",
                (true, true) if side.above => "middle",
                (true, true) => "nook",
            })
        }));
        if joins.south {
            let flank = FLANKS[variant % FLANKS.len()];
            parts.extend(joins.side_parts(FOLDER, |side| (!side.below).then_some(flank)));
            parts.extend(ON_TOP.get(variant).copied().flatten().map(own));
        } else {
            parts.push(own("cornice"));
            parts.extend(
                joins.side_parts(FOLDER, |side| Some(if side.beside { "upright" } else { "end" })),
            );
        }
        parts
    }

    fn front(self) -> String {
        match FurnitureKind::bookcase() {
            kind if kind.variants > 1 => format!("furniture/{kind}-{}", self.variant + 1),
            kind => format!("furniture/{kind}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The parts of the bookcase in the middle, with a `'` on those that are mirrored.
    fn parts(drawing: &str) -> String {
        let parts = Bookcase::at(&Grid::drawn(drawing), Tile::new(1, 1), 4).parts();
        let names = parts.iter().map(|part| {
            let name = part.file.rsplit('/').next().unwrap();
            format!("{name}{}", if part.mirrored { "'" } else { "" })
        });
        names.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_run_from_west_to_east_shows_its_front_and_is_closed_only_at_its_end() {
        assert_eq!(parts("... BBB ..."), "bookcase-5 back back' cornice upright upright'");
        assert_eq!(parts("... BB. ..."), "bookcase-5 back corner' cornice upright end'");
    }

    #[test]
    fn a_run_from_north_to_south_is_seen_from_above_until_its_south_end() {
        assert_eq!(parts(".B. .B. .B."), "top side side' flank-2 flank-2'");
        assert_eq!(parts(".B. .B. ..."), "bookcase-5 side side' cornice end end'");
    }

    #[test]
    fn a_junction_has_nooks_and_a_block_has_no_shelves_inside_it() {
        assert_eq!(parts(".B. BBB .B."), "top nook nook' flank-2 flank-2'");
        assert_eq!(parts("BB. BB. BB."), "top middle side' flank-2'");
    }

    #[test]
    fn walls_and_diagonal_neighbours_are_not_joined() {
        assert_eq!(parts("B#B #B# B#B"), parts("... .B. ..."));
    }
}
