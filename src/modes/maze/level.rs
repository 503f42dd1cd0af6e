//! A maze as a level that can be played, and back.

use super::mode::MODE;
use crate::{
    catalogue::{ItemKind, Look},
    grid::Tile,
    maze::Maze,
    sim::{Character, Design, Item, ItemId, Level, Place, SimView},
};

const START: &str = "start";
const GOAL: &str = "trophy";

/// Ada stands on a start pad and each goal has a prize. What the maze lacks is left out.
pub fn level_of(maze: Maze, name: impl Into<String>) -> Level {
    let mut level = Level::bare(name, maze.grid);
    level.info.mode = MODE;
    if let Some(start) = maze.start {
        let look = Look::nth(0);
        level.characters.push((Character::new(look.name.clone(), look), start));
        level.items.push((item(START, START.into()), start));
    }
    level.items.extend(maze.goals.into_iter().zip(1..).map(|(goal, number)| {
        let name = if number == 1 { "prize".into() } else { format!("prize {number}") };
        (item(GOAL, name), goal)
    }));
    level
}

/// The start is the start pad or else the first character, and the goals are the prizes.
pub fn maze_of(sim: SimView) -> Maze {
    let first_character = || sim.residents().next().map(|resident| resident.tile);
    Maze {
        grid: sim.grid().clone(),
        start: start_pad(sim).map(|(_, tile)| tile).or_else(first_character),
        goals: prizes(sim).map(|(_, tile)| tile).collect(),
    }
}

pub fn start_pad(sim: SimView) -> Option<(ItemId, Tile)> {
    lying(sim, START).next()
}

pub fn is_start_pad(sim: SimView, item: ItemId) -> bool {
    sim.item(item).design.kind.id == START
}

pub fn is_prize(item: &Item) -> bool {
    item.design.kind.id == GOAL
}

pub fn prizes(sim: SimView) -> impl Iterator<Item = (ItemId, Tile)> {
    lying(sim, GOAL)
}

fn item(kind: &str, name: String) -> Item {
    let kind: ItemKind = kind.parse().expect("the catalogue has what a maze needs");
    Item { design: Design::suiting(kind, &name), name }
}

fn lying(sim: SimView, kind: &str) -> impl Iterator<Item = (ItemId, Tile)> {
    sim.items().filter_map(move |item| match sim.place(item) {
        Place::On(tile) if sim.item(item).design.kind.id == kind => Some((item, tile)),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        formats::{Source, level},
        grid::Size,
        sim::Simulation,
    };

    #[test]
    fn a_maze_survives_being_a_level_file() {
        let mut maze = Maze::empty(Size::new(7, 4));
        maze.goals.push(Tile::new(3, 1));
        let text = level::write(&level_of(maze.clone(), "Two prizes"));
        let simulation = Simulation::new(level::read(&Source::new("maze", &text)).unwrap());
        let sim = simulation.view();
        assert_eq!(maze_of(sim), maze);
        assert_eq!(sim.info().mode, MODE);
        assert_eq!(sim.find_resident("Ada").unwrap().tile, Tile::new(1, 1));
        assert_eq!(sim.item_tile(sim.find_item("prize 2").unwrap()), Some(Tile::new(3, 1)));
    }
}
