//! Spreads costs from tile to tile, a batch at a time.
//!
//! A processor cannot predict how many steps lead on from a tile, or which of them find anything
//! new. So no loop here branches on either: each writes past the end of its list, and then keeps
//! as much as it needs. The loops are kept apart so that their reads from memory overlap.

use std::array;

use super::{
    cost::{self, ARRIVAL, Cost, STEP, UNSEEN},
    pruning::{AFRESH, Onward},
};
use crate::grid::{Direction, Grid, Tile};

/// In cells: few enough that their marks stay in the nearest cache from loop to loop.
const BATCH: usize = 64;
/// Out of one cell, stairs included.
const MOST_STEPS: usize = 9;

/// A cell, above the four bits of the direction in which to leave it.
type Step = u32;

/// For each set of ways, its members in tie order and their count.
static MEMBERS: [([Step; 8], u32); 256] = {
    let mut table = [([0; 8], 0); 256];
    let mut bit = 0;
    while bit < 256 * 8 {
        let (ways, way) = (bit / 8, bit % 8);
        let (members, count) = &mut table[ways as usize];
        members[*count as usize] = way;
        *count += ways >> way & 1;
        bit += 1;
    }
    table
};

/// Keep one and reuse it: a new wave costs only the tiles that it and the last one reach.
#[derive(Default)]
pub struct Wave {
    /// For each cell, its cost and the direction in which the wave arrived.
    marks: Vec<Cost>,
    /// Its first `count` cells are those reached, in order.
    reached: Vec<u32>,
    count: usize,
    /// For each direction, how far it moves among cells and what it adds to a mark's low half.
    moves: [(i32, u32); 16],
    /// Room for one batch.
    steps: Vec<Step>,
    /// Where each of those steps ends, and the mark that it offers there.
    offers: Vec<(u32, Cost)>,
}

impl Wave {
    pub fn begin(&mut self, grid: &Grid, sources: impl IntoIterator<Item = Tile>) {
        // Past a cell in each cache line, it is quicker to wipe them all.
        if self.count > self.marks.len() / 8 {
            self.marks.clear();
        } else {
            self.reached[..self.count].iter().for_each(|&cell| self.marks[cell as usize] = UNSEEN);
        }
        self.marks.resize(grid.cell_count(), UNSEEN);
        self.reached.resize(grid.cell_count(), 0);
        self.steps.resize(BATCH * MOST_STEPS, 0);
        self.count = 0;
        for way in Direction::ALL.into_iter().chain([Direction::Up, Direction::Down]) {
            let price = cost::of_step(way) % STEP + way as Cost;
            self.moves[way as usize] = (grid.cell_offset(way) as i32, price as u32);
        }
        for cell in sources.into_iter().filter_map(|tile| grid.cell(tile)) {
            if self.marks[cell] == UNSEEN {
                (self.marks[cell], self.reached[self.count]) = (AFRESH, cell as u32);
                self.count += 1;
            }
        }
    }

    #[inline]
    pub fn reached(&self) -> &[u32] {
        &self.reached[..self.count]
    }

    #[inline]
    pub fn cost(&self, cell: usize) -> Option<Cost> {
        self.marks.get(cell).filter(|&&mark| mark != UNSEEN).map(|mark| mark & !ARRIVAL)
    }

    /// The cell from which the wave came to one that it has reached, unless it began there.
    pub fn before(&self, cell: usize) -> Option<usize> {
        let arrival = self.marks[cell] & ARRIVAL;
        let (offset, _) = self.moves[arrival as usize];
        (arrival != AFRESH).then(|| cell.wrapping_add_signed(-offset as isize))
    }

    /// Spreads from each of `cells`. What it finds gets `time`, which must rise from call to
    /// call, as the high half of its cost.
    pub fn pass_on(&mut self, grid: &Grid, onward: &Onward, cells: &[u32], time: u32) {
        for batch in cells.chunks(BATCH) {
            let listed = self.list_steps(grid, onward, batch);
            self.take_steps(listed, Cost::from(time) * STEP);
        }
    }

    /// Gives their number.
    #[inline]
    fn list_steps(&mut self, grid: &Grid, onward: &Onward, batch: &[u32]) -> usize {
        let mut choices = [0; BATCH];
        for (choice, &cell) in choices.iter_mut().zip(batch) {
            let (mark, open) = (self.marks[cell as usize], grid.open_around(cell as usize));
            *choice = onward[(mark & ARRIVAL) as usize][usize::from(open.0)].0;
        }
        let (steps, mut listed) = (&mut self.steps[..], 0);
        for (&choice, &cell) in choices.iter().zip(batch) {
            let (ways, count) = &MEMBERS[usize::from(choice)];
            let all: [Step; 8] = array::from_fn(|place| cell << 4 | ways[place]);
            steps[listed..listed + 8].copy_from_slice(&all);
            listed += *count as usize;
            if let Some((way, _)) = grid.stair_step(cell as usize) {
                steps[listed] = cell << 4 | way as Step;
                listed += 1;
            }
        }
        listed
    }

    #[inline]
    fn take_steps(&mut self, listed: usize, time: Cost) {
        let (marks, reached) = (&mut self.marks[..], &mut self.reached[..]);
        self.offers.clear();
        self.offers.extend(self.steps[..listed].iter().map(|&step| {
            let (cell, (offset, price)) = (step >> 4, self.moves[step as usize % 16]);
            let next = cell.wrapping_add_signed(offset);
            let mark = time + Cost::from((marks[cell as usize] & !ARRIVAL) as u32 + price);
            // The loop below compares them again, and by then the mark is in the cache.
            (next, mark.min(marks[next as usize]))
        }));
        let mut count = self.count;
        for &(next, mark) in &self.offers {
            let known = marks[next as usize];
            marks[next as usize] = known.min(mark);
            reached[count] = next;
            count += usize::from(known == UNSEEN);
        }
        self.count = count;
    }
}
