//! A board as a level that can be played, and back.

use std::collections::BTreeMap;

use super::{Board, Cell, Layout, markings::Markings, mode::MODE};
use crate::{
    grid::{Direction, Flags, Grid, Moves, Tile},
    limits,
    sim::{Level, Piece, SimView, check_name},
};

/// The player's bookcases.
pub fn layout_of(sim: SimView) -> Layout {
    sim.grid().bookcases().collect()
}

impl Board {
    /// Whatever is solid is rock, but for the bookcases, which are the player's layout.
    pub fn of(level: &Level) -> Self {
        let mut board = Self::of_grid(&level.grid, Markings::of_level(level));
        let standing = level.furniture.iter().filter(|piece| !piece.kind.walkable);
        standing.flat_map(|piece| piece.tiles()).for_each(|tile| board.set(tile, Cell::Rock));
        board
    }

    pub fn in_play(sim: SimView) -> Self {
        Self::of_grid(sim.grid(), Markings::of(sim))
    }

    fn of_grid(grid: &Grid, markings: &Markings) -> Self {
        let mut board = Self::new(grid.size(), markings.budget);
        let is_rock = |&tile: &Tile| !(grid.flags(tile) - Flags::BOOKCASE).is_walkable();
        grid.size().tiles().filter(is_rock).for_each(|tile| board.set(tile, Cell::Rock));
        markings.iter().for_each(|(tile, marker)| board.set(tile, Cell::Marked(marker)));
        board
    }

    /// Rock that is joined to the edge becomes wall, and the rest pillars, as far as the limit on
    /// furniture allows. The layout must fit.
    pub fn into_level(self, name: impl Into<String>, layout: &Layout) -> Level {
        let name = check_name(&name.into().replace(char::is_control, " "));
        let mut level = Level::bare(name.unwrap_or_else(|_| "Untitled".into()), self.walls());
        level.info.mode = MODE;
        level.grid.adjacency.moves = Moves::Four;
        let mut markers = BTreeMap::new();
        for tile in self.size().tiles() {
            match self.cell(tile) {
                Cell::Floor if layout.contains(&tile) => level.grid.set(tile, Flags::BOOKCASE),
                Cell::Rock if level.furniture.len() == limits::FURNITURE => {
                    level.grid.set(tile, Flags::WALL);
                }
                Cell::Rock if level.grid.is_walkable(tile) => {
                    level.furniture.push(Piece::pillar(tile));
                }
                Cell::Marked(marker) => _ = markers.insert(tile, marker),
                Cell::Floor | Cell::Rock => {}
            }
        }
        level.parts.insert(Markings { markers, budget: self.budget });
        level
    }

    fn walls(&self) -> Grid {
        let sides = |tile: Tile| Direction::STRAIGHT.map(|way| tile.towards(way));
        let mut grid = Grid::new(self.size());
        let is_on_edge = |&tile: &Tile| self.size().is_on_border(tile);
        let mut frontier: Vec<Tile> = self.size().tiles().filter(is_on_edge).collect();
        while let Some(tile) = frontier.pop() {
            if self.cell(tile) == Cell::Rock && grid.is_walkable(tile) {
                grid.set(tile, Flags::WALL);
                frontier.extend(sides(tile));
            }
        }
        grid
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        formats::{Source, level},
        sim::Simulation,
    };

    const HALL: &str = "mode = 'villain'
        budget = 2
        map = '''
        .#.....
        .##.O..
        ....B..
        .......'''
        furniture = [{ kind = 'sofa', at = [1, 3] }, { kind = 'doormat', at = [5, 2] }]
        markers = { start = [[0, 0]], finish = [[6, 3]], princess-1 = [[3, 0]] }";

    fn hall() -> Level {
        level::read(&Source::new("hall", HALL)).unwrap()
    }

    #[test]
    fn a_level_and_its_game_give_the_same_board_and_it_survives_being_a_level() {
        let (board, game) = (Board::of(&hall()), Simulation::new(hall()));
        let layout = layout_of(game.view());
        assert_eq!(Board::in_play(game.view()), board);
        assert_eq!(layout, [Tile::new(4, 2)].into());

        let plain = board.clone().into_level(" a\tb ", &layout);
        let text = level::write(&plain);
        assert!(text.contains(".#.....\n.##.O..\n....B..\n.##....\n"), "{text}");
        assert_eq!(Board::of(&plain), board);
        assert_eq!(level::read(&Source::new("hall", &text)), Ok(plain));
    }

    #[test]
    fn the_digest_is_the_same_for_good_and_tells_budgets_apart() {
        let mut board = Board::of(&hall());
        assert_eq!(board.digest(), "3f36b7107247c9c3");
        board.budget += 1;
        assert_ne!(board.digest(), Board::of(&hall()).digest());
    }
}
