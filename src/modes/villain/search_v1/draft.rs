//! A layout being worked on, whose last changes can be taken back.

use super::graph::{Graph, Node};
use crate::modes::villain::Cell;

/// For each way to fill the ring of eight tiles round one, clockwise from above, how many runs of
/// solid tiles a bookcase in the middle would join.
const RUNS_JOINED: [i8; 256] = {
    let (mut table, mut ring) = ([0; 256], 0);
    while ring < 256 {
        let solid = ring as u8;
        let run_begins = !solid & (solid.rotate_right(1) | solid.rotate_right(2));
        table[ring] = (run_begins & 0b0101_0101).count_ones() as i8;
        ring += 1;
    }
    table
};

/// What is on a tile. The lowest bit says whether it is solid, and the highest whether it has
/// changed, which no move does twice.
type TileState = u8;

const SOLID: TileState = 0b001;
const MARKED: TileState = 0b000;
const ROCK: TileState = 0b001;
const FREE: TileState = 0b010;
const WALL: TileState = 0b011;
const CHANGED: TileState = 0b100;

pub struct Draft<'a> {
    pub graph: &'a Graph,
    /// As they stood before the changes.
    pub walls: Vec<Node>,
    states: Vec<TileState>,
    /// From a node to its neighbours, clockwise from above.
    ring: [i32; 8],
    /// Each tile that has gained or lost a bookcase since the last `keep` or `undo`.
    pub changes: Vec<Node>,
    /// Of bookcases, changes included.
    pub count: usize,
    /// How many more chains of solid tiles the changes have broken or begun than they have joined.
    pub breaks: i32,
}

impl<'a> Draft<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let state = |cell: &Cell| match cell {
            Cell::Floor => FREE,
            Cell::Rock => ROCK,
            Cell::Marked(_) => MARKED,
        };
        let row = graph.stride() as i32;
        Self {
            graph,
            walls: Vec::new(),
            states: graph.cells.iter().map(state).collect(),
            ring: [-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1],
            changes: Vec::new(),
            count: 0,
            breaks: 0,
        }
    }

    /// `way` counts eighths of a turn. The answer may be no node at all.
    #[inline]
    pub fn beside(&self, node: Node, way: usize) -> Node {
        node.wrapping_add_signed(self.ring[way % 8])
    }

    /// Whether there is a bookcase that may be lifted.
    #[inline]
    pub fn is_wall(&self, node: Node) -> bool {
        matches!(self.states.get(node as usize), Some(&WALL))
    }

    /// Whether a bookcase may be placed.
    #[inline]
    pub fn is_free(&self, node: Node) -> bool {
        matches!(self.states.get(node as usize), Some(&FREE))
    }

    /// That way from a tile of floor, or an eighth of a turn to either side.
    #[inline]
    pub fn is_solid_ahead(&self, node: Node, way: usize) -> bool {
        let state = |way| self.states[self.beside(node, way) as usize];
        (state(way + 7) | state(way) | state(way + 1)) & SOLID != 0
    }

    /// How many fewer chains there are with a bookcase on this tile of floor than without. A
    /// chain that it would close into a ring counts as two.
    #[inline]
    pub fn joins(&self, node: Node) -> i32 {
        let (at, row) = (node as usize, self.graph.stride() as usize);
        let three = |middle: usize| &self.states[middle - 1..middle + 2];
        let (above, level, below) = (three(at - row), three(at), three(at + row));
        let ring = (above[1] & SOLID)
            | (above[2] & SOLID) << 1
            | (level[2] & SOLID) << 2
            | (below[2] & SOLID) << 3
            | (below[1] & SOLID) << 4
            | (below[0] & SOLID) << 5
            | (level[0] & SOLID) << 6
            | (above[0] & SOLID) << 7;
        i32::from(RUNS_JOINED[ring as usize]) - 1
    }

    /// Places a bookcase on an unchanged tile of floor, or lifts the one that is there.
    pub fn toggle(&mut self, node: Node) {
        let joins = self.joins(node);
        if self.is_wall(node) {
            (self.count, self.breaks) = (self.count - 1, self.breaks + joins);
        } else {
            (self.count, self.breaks) = (self.count + 1, self.breaks - joins);
        }
        self.states[node as usize] ^= SOLID | CHANGED;
        self.changes.push(node);
    }

    pub fn keep(&mut self) {
        while let Some(node) = self.changes.pop() {
            self.states[node as usize] ^= CHANGED;
            if self.is_wall(node) {
                self.walls.push(node);
            } else if let Some(index) = self.walls.iter().rposition(|&wall| wall == node) {
                self.walls.swap_remove(index);
            }
        }
        self.breaks = 0;
    }

    #[inline]
    pub fn undo(&mut self) {
        while let Some(node) = self.changes.pop() {
            self.states[node as usize] ^= SOLID | CHANGED;
        }
        (self.count, self.breaks) = (self.walls.len(), 0);
    }
}
