//! The search a whole wave at a time, for a board that fits in a few words.
//!
//! Rows are dealt out to the words in turn, with a spare bit after each. A step along a row is then
//! a shift by one, and a step to the next row is the next word, with no shift but at the last.

use super::{Flood, Sources};
use crate::{
    grid::Size,
    modes::villain::search_v1::graph::{Graph, Group, Node},
};

/// The nodes at one distance: those that can be left along a row, and those across the rows. They
/// differ only on wax.
type Wave<const WORDS: usize> = [[u64; WORDS]; 2];

/// A loop that is written out, so that a wave stays in registers. The compiler would not do it.
macro_rules! each_word {
    ($word:ident => $body:block) => {
        each_word!($word => $body, 0 1 2 3 4 5 6 7 8 9)
    };
    ($word:ident => $body:block, $($index:literal)*) => {$(
        let $word: usize = $index;
        if $word < WORDS $body
    )*};
}

/// Where a node is in a wave.
#[derive(Clone, Copy, Default)]
struct Spot {
    word: usize,
    bit: u64,
}

pub struct Bits<'a, const WORDS: usize> {
    graph: &'a Graph,
    /// In bits, from a row to the next in the same word.
    pitch: u32,
    spots: Vec<Spot>,
    groups: Vec<[u64; WORDS]>,
    unwaxed: [u64; WORDS],
    /// For each walker.
    open: Vec<[u64; WORDS]>,
    unseen: Wave<WORDS>,
    waves: Vec<Wave<WORDS>>,
    /// The distance of the last wave so far.
    farthest: usize,
}

pub fn words_needed(size: Size) -> Option<usize> {
    let as_it_lies = words_for_rows(size.width, size.height);
    as_it_lies.into_iter().chain(words_for_rows(size.height, size.width)).min()
}

fn words_for_rows(length: i32, rows: i32) -> Option<usize> {
    let rows_a_word = u64::BITS as usize / (length as usize + 1);
    (length < 63).then(|| (rows as usize).div_ceil(rows_a_word))
}

impl<'a, const WORDS: usize> Bits<'a, WORDS> {
    pub fn new(graph: &'a Graph) -> Self {
        const { assert!(WORDS <= 10, "`each_word` counts no further") };
        let Size { width, height } = graph.size;
        let is_turned = words_for_rows(width, height).is_none_or(|words| words > WORDS);
        let pitch = if is_turned { height } else { width } as u32 + 1;
        let spot = |node: Node| {
            let tile = graph.tile(node);
            if !graph.size.contains(tile) {
                return Spot::default();
            }
            let (along, row) = if is_turned { (tile.y, tile.x) } else { (tile.x, tile.y) };
            let is_across = (node as usize >= graph.cells.len()) != is_turned;
            let is_wax = graph.wax.binary_search(&graph.node(tile)).is_ok();
            Spot {
                word: row as usize % WORDS + if is_wax && is_across { WORDS } else { 0 },
                bit: 1 << (row as u32 / WORDS as u32 * pitch + along as u32),
            }
        };
        let nodes = 0..graph.links.len() as Node;
        let spots: Vec<Spot> = nodes.clone().map(spot).collect();
        let set_of = |nodes: &mut dyn Iterator<Item = Node>| {
            let mut set = [0; WORDS];
            nodes.map(|node| spots[node as usize]).for_each(|it| set[it.word % WORDS] |= it.bit);
            set
        };
        let open_to = |side| set_of(&mut nodes.clone().filter(|&it| graph.is_open(it, side)));
        Self {
            graph,
            pitch,
            groups: graph.groups.iter().map(|it| set_of(&mut it.iter().copied())).collect(),
            unwaxed: set_of(&mut graph.wax.iter().copied()).map(|word| !word),
            open: graph.walkers.iter().map(|walker| open_to(walker.side)).collect(),
            unseen: [[0; WORDS]; 2],
            waves: vec![[[0; WORDS]; 2]; nodes.len() + 2],
            farthest: 0,
            spots,
        }
    }

    /// Adds waves until one meets `goal`, and gives its distance.
    fn spread<const WAX: bool>(&mut self, goal: [u64; WORDS]) -> Option<usize> {
        let (pitch, unwaxed, waves) = (self.pitch, self.unwaxed, &mut self.waves[..]);
        let [mut unseen_along, mut unseen_across] = self.unseen;
        let mut distance = self.farthest;
        let [mut along, mut across] = waves[distance];
        loop {
            distance += 1;
            let (rows, wave) = (if WAX { across } else { along }, &mut waves[distance]);
            let (mut any, mut met) = (0, 0);
            each_word!(word => {
                let (before, after) = (rows[(word + WORDS - 1) % WORDS], rows[(word + 1) % WORDS]);
                let before = if word == 0 { before << pitch } else { before };
                let after = if word == WORDS - 1 { after >> pitch } else { after };
                let (beside, over) = (along[word] << 1 | along[word] >> 1, before | after);
                if WAX {
                    along[word] = (beside | over & unwaxed[word]) & unseen_along[word];
                    across[word] = (over | beside & unwaxed[word]) & unseen_across[word];
                    unseen_across[word] ^= across[word];
                    wave[1][word] = across[word];
                    any |= across[word];
                } else {
                    along[word] = (beside | over) & unseen_along[word];
                }
                unseen_along[word] ^= along[word];
                wave[0][word] = along[word];
                any |= along[word];
                met |= along[word] & goal[word];
            });
            if any == 0 {
                return None;
            }
            if met != 0 {
                (self.unseen, self.farthest) = ([unseen_along, unseen_across], distance);
                return Some(distance);
            }
        }
    }
}

impl<const WORDS: usize> Flood for Bits<'_, WORDS> {
    fn toggle(&mut self, nodes: &[Node]) {
        for open in &mut self.open {
            for &node in nodes {
                let Spot { word, bit } = self.spots[node as usize];
                open[word] ^= bit;
            }
        }
    }

    fn begin(&mut self, walker: usize, target: Group) {
        let (targets, mut unseen) = (self.groups[usize::from(target)], self.open[walker]);
        each_word!(word => { unseen[word] ^= targets[word] });
        (self.waves[0], self.unseen, self.farthest) = ([targets; 2], [unseen; 2], 0);
    }

    fn reach(&mut self, sources: Sources) -> Option<(Node, u32)> {
        let goal = match sources {
            Sources::All(group) => self.groups[usize::from(group)],
            Sources::One(node) => {
                let (mut goal, spot) = ([0; WORDS], self.spots[node as usize]);
                each_word!(word => { goal[word] = if word == spot.word { spot.bit } else { 0 } });
                goal
            }
        };
        let mut distance = 1;
        while distance <= self.farthest && !meet(&self.waves[distance][0], &goal) {
            distance += 1;
        }
        if distance > self.farthest {
            distance = match self.graph.wax.is_empty() {
                true => self.spread::<false>(goal)?,
                false => self.spread::<true>(goal)?,
            };
        }
        let source = match sources {
            Sources::One(node) => node,
            Sources::All(group) => {
                let mut nodes = self.graph.groups[usize::from(group)].iter();
                *nodes.find(|&&node| self.is_at(node, distance as u32))?
            }
        };
        Some((source, distance as u32))
    }

    #[inline]
    fn is_at(&self, node: Node, distance: u32) -> bool {
        let Spot { word, bit } = self.spots[node as usize];
        self.waves[distance as usize].as_flattened()[word] & bit != 0
    }
}

#[inline]
fn meet<const WORDS: usize>(one: &[u64; WORDS], other: &[u64; WORDS]) -> bool {
    let mut common = 0;
    each_word!(word => { common |= one[word] & other[word] });
    common != 0
}
