//! A board as a graph of numbered nodes, made once and shared by every thread.

use std::collections::BTreeMap;

use crate::{
    grid::{Size, Tile},
    modes::villain::{
        Board, Cell,
        marker::{Marker, Side},
    },
};

/// First come the tiles, in reading order inside a border of rock. Wax is like a bridge: its own
/// node is the way across, and one more, after all the tiles, is the way up and down.
pub type Node = u32;

/// Stands for the copies of one marker. Plain tiles have [`NO_GROUP`].
pub type Group = u16;

const NO_GROUP: Group = 0;
/// In the border.
const NOWHERE: Node = 0;

pub struct Graph {
    pub size: Size,
    /// Of each tile's node.
    pub cells: Vec<Cell>,
    /// The tile of each node after the tiles' own.
    pub wax: Vec<Node>,
    /// Up, right, down and left of each node.
    pub links: Vec<[Node; 4]>,
    pub group_of: Vec<Group>,
    /// The nodes of each group, in reading order.
    pub groups: Vec<Vec<Node>>,
    /// For a group of trapdoors, their landings.
    pub landings: Vec<Option<Group>>,
    pub walkers: Vec<Walker>,
    pub floor: Vec<Node>,
    /// No more than there is floor for.
    pub budget: usize,
}

pub struct Walker {
    pub side: Side,
    pub start: Group,
    pub targets: Vec<Group>,
}

impl Graph {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let bordered = Size::new(size.width + 2, size.height + 2);
        let cells: Vec<_> = bordered.tiles().map(|tile| board.cell(tile.shifted(-1, -1))).collect();
        let all = |kind| (0..).zip(&cells).filter(move |it| *it.1 == kind).map(|it| it.0);
        let floor: Vec<_> = all(Cell::Floor).collect();
        let wax: Vec<_> = all(Cell::Marked(Marker::Wax)).collect();
        let mut graph = Self {
            size,
            budget: board.budget.min(floor.len()),
            links: Vec::new(),
            group_of: vec![NO_GROUP; cells.len() + wax.len()],
            groups: vec![Vec::new()],
            landings: vec![None],
            walkers: Vec::new(),
            cells,
            wax,
            floor,
        };
        graph.link();
        graph.group(board);
        graph
    }

    #[inline]
    pub fn stride(&self) -> Node {
        self.size.width as Node + 2
    }

    pub fn node(&self, tile: Tile) -> Node {
        (tile.y + 1) as Node * self.stride() + (tile.x + 1) as Node
    }

    pub fn tile(&self, node: Node) -> Tile {
        let node = (node as usize).checked_sub(self.cells.len()).map_or(node, |nth| self.wax[nth]);
        Tile::new((node % self.stride()) as i32 - 1, (node / self.stride()) as i32 - 1)
    }

    pub fn has_trapdoors(&self) -> bool {
        self.landings.iter().any(Option::is_some)
    }

    /// As much of the budget as a maze has room for.
    #[inline]
    pub fn useful_budget(&self) -> usize {
        self.budget.min(self.floor.len() * 2 / 5).max(1)
    }

    /// The most nodes that scoring one layout can search.
    pub fn most_searched(&self) -> usize {
        self.links.len() * self.walkers.iter().map(|walker| walker.targets.len()).sum::<usize>()
    }

    /// Before any bookcase is placed.
    pub fn is_open(&self, node: Node, side: Side) -> bool {
        match self.cells.get(node as usize) {
            Some(Cell::Rock) => false,
            Some(&Cell::Marked(Marker::Barrier(barred))) => barred != side,
            _ => true,
        }
    }

    fn link(&mut self) {
        let stride = self.stride();
        let around = |(node, cell): (Node, &Cell)| match cell {
            Cell::Rock => [NOWHERE; 4],
            _ => [node - stride, node + 1, node + stride, node - 1],
        };
        self.links = Vec::with_capacity(self.group_of.len());
        self.links.extend((0..).zip(&self.cells).map(around));
        for &node in &self.wax {
            let [up, right, down, left] = self.links[node as usize];
            let bridge = self.links.len() as Node;
            self.links[node as usize] = [NOWHERE, right, NOWHERE, left];
            self.links[up as usize][2] = bridge;
            self.links[down as usize][0] = bridge;
            self.links.push([up, NOWHERE, down, NOWHERE]);
        }
    }

    fn group(&mut self, board: &Board) {
        let places = board.places();
        let mut numbered = BTreeMap::new();
        let mut group = |graph: &mut Self, marker| {
            *numbered.entry(marker).or_insert_with(|| graph.add_group(places.of(marker)))
        };
        for side in places.sides() {
            let start = group(self, Marker::Start(side));
            let targets = places.targets(side).into_iter().map(|it| group(self, it)).collect();
            self.walkers.push(Walker { side, start, targets });
        }
        for number in (0..=u8::MAX).filter(|&it| !places.of(Marker::Trapdoor(it)).is_empty()) {
            let trapdoors = group(self, Marker::Trapdoor(number));
            let landings = group(self, Marker::Landing(number));
            self.landings[usize::from(trapdoors)] = Some(landings);
        }
    }

    fn add_group(&mut self, tiles: &[Tile]) -> Group {
        let group = self.groups.len() as Group;
        let nodes: Vec<_> = tiles.iter().map(|&tile| self.node(tile)).collect();
        nodes.iter().for_each(|&node| self.group_of[node as usize] = group);
        self.groups.push(nodes);
        self.landings.push(None);
        group
    }
}
