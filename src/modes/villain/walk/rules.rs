//! The rules of walking, written plainly. `docs/manual/villain.md` states them.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fmt,
};

use crate::{
    grid::{Direction, Tile},
    modes::villain::{Board, Cell, Layout, Marker, Side},
};

/// The hero's legs, and then the rival's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Walk {
    pub legs: Vec<Leg>,
}

/// Ends on its target, or on a trapdoor. The next leg then has the same target, from a landing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    pub side: Side,
    pub target: Marker,
    /// With both ends.
    pub tiles: Vec<Tile>,
}

/// Who cannot reach what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sealed {
    pub side: Side,
    pub target: Marker,
    /// Where the leg that failed was to begin.
    pub from: Marker,
    /// The end of that leg, if any, that is nowhere on the board.
    pub missing: Option<Marker>,
}

impl Walk {
    pub fn steps(&self) -> u32 {
        self.legs.iter().map(Leg::steps).fold(0, u32::saturating_add)
    }
}

impl Leg {
    pub fn steps(&self) -> u32 {
        self.tiles.len().saturating_sub(1) as u32
    }
}

impl Board {
    pub fn walk(&self, layout: &Layout) -> Result<Walk, Sealed> {
        let mut legs = Vec::new();
        self.each_leg(layout, |leg| legs.push(leg)).map(|()| Walk { legs })
    }

    /// The length of the walk, which on a large board may be too long to keep.
    pub fn steps(&self, layout: &Layout) -> Result<u32, Sealed> {
        let mut steps = 0_u32;
        self.each_leg(layout, |leg| steps = steps.saturating_add(leg.steps())).map(|()| steps)
    }

    /// 0 if the way is sealed.
    pub fn score(&self, layout: &Layout) -> u32 {
        self.steps(layout).unwrap_or(0)
    }

    /// Where each marker is, in reading order.
    pub(in crate::modes::villain) fn places(&self) -> Places {
        let mut places = BTreeMap::<_, Vec<_>>::new();
        for (tile, cell) in self.cells() {
            if let Cell::Marked(marker) = cell {
                places.entry(marker).or_default().push(tile);
            }
        }
        Places(places)
    }

    fn each_leg(&self, layout: &Layout, mut take: impl FnMut(Leg)) -> Result<(), Sealed> {
        let (places, mut built) = (self.places(), self.clone());
        layout.iter().for_each(|&tile| built.set(tile, Cell::Rock));
        for side in places.sides() {
            let mut spent = BTreeSet::new();
            let mut from = Marker::Start(side);
            let mut sources = places.of(from).to_vec();
            for target in places.targets(side) {
                while from != target {
                    let missing = [from, target].into_iter().find(|&it| places.of(it).is_empty());
                    let planned = built.plan(side, &sources, target);
                    let mut tiles = planned.ok_or(Sealed { side, target, from, missing })?;
                    let fall = tiles.iter().enumerate().find_map(|(step, &tile)| {
                        let Cell::Marked(Marker::Trapdoor(number)) = built.cell(tile) else {
                            return None;
                        };
                        spent.insert(number).then_some((step, Marker::Landing(number)))
                    });
                    if let Some((step, landing)) = fall {
                        tiles.truncate(step + 1);
                        (from, sources) = (landing, places.of(landing).to_vec());
                    } else {
                        (from, sources) = (target, tiles[tiles.len() - 1..].to_vec());
                    }
                    take(Leg { side, target, tiles });
                }
            }
        }
        Ok(())
    }

    /// Breadth-first, taking trapdoors for floor.
    fn plan(&self, side: Side, sources: &[Tile], target: Marker) -> Option<Vec<Tile>> {
        const WAX: Cell = Cell::Marked(Marker::Wax);
        const SOURCE: u8 = 1 << Direction::STRAIGHT.len();
        // A bit for each heading in which the tile was entered. Only wax ever has several.
        let mut entered = vec![0_u8; self.size().area()];
        let mut queue = VecDeque::new();
        for &source in sources {
            entered[self.index(source)?] = SOURCE;
            queue.push_back((source, 0));
        }
        let (mut tile, mut heading) = loop {
            let (tile, heading) = queue.pop_front()?;
            let ways = match self.cell(tile) {
                Cell::Marked(marker) if marker == target => break (tile, heading),
                WAX => heading..heading + 1,
                _ => 0..Direction::STRAIGHT.len(),
            };
            for way in ways {
                let next = tile.towards(Direction::STRAIGHT[way]);
                let closed_by = match self.cell(next) {
                    Cell::Rock => continue,
                    Cell::Marked(Marker::Barrier(barred)) if barred == side => continue,
                    WAX => 1 << way,
                    _ => u8::MAX,
                };
                let headings = &mut entered[self.index(next)?];
                if *headings & closed_by == 0 {
                    *headings |= 1 << way;
                    queue.push_back((next, way));
                }
            }
        };
        let mut tiles = vec![tile];
        while entered[self.index(tile)?] != SOURCE {
            if self.cell(tile) != WAX {
                heading = entered[self.index(tile)?].trailing_zeros() as usize;
            }
            let (dx, dy) = Direction::STRAIGHT[heading].offset();
            tile = tile.shifted(-dx, -dy);
            tiles.push(tile);
        }
        tiles.reverse();
        Some(tiles)
    }
}

pub(in crate::modes::villain) struct Places(BTreeMap<Marker, Vec<Tile>>);

impl Places {
    pub fn of(&self, marker: Marker) -> &[Tile] {
        self.0.get(&marker).map_or(&[], Vec::as_slice)
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> {
        let [has_hero, has_rival] =
            [Side::Hero, Side::Rival].map(|side| self.0.contains_key(&Marker::Start(side)));
        // With no start at all, it is the hero who is said to lack one.
        (has_hero || !has_rival)
            .then_some(Side::Hero)
            .into_iter()
            .chain(has_rival.then_some(Side::Rival))
    }

    pub fn targets(&self, side: Side) -> Vec<Marker> {
        let is_there = |&number: &u8| self.0.contains_key(&Marker::Princess(number));
        let highest = (1..=u8::MAX).rfind(is_there).unwrap_or(0);
        let mut targets: Vec<_> = (1..=highest).map(Marker::Princess).collect();
        if side == Side::Rival {
            targets.reverse();
        }
        targets.push(Marker::Finish);
        targets
    }
}

impl fmt::Display for Sealed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let who = match self.side {
            Side::Hero => "hero",
            Side::Rival => "rival",
        };
        match self.target {
            Marker::Princess(number) => write!(f, "the {who} cannot reach princess {number}")?,
            _ => write!(f, "the {who} cannot reach the finish")?,
        }
        if let Marker::Landing(number) = self.from {
            write!(f, " after falling through trapdoor {number}")?;
        }
        match self.missing {
            Some(Marker::Start(_)) => write!(f, ", having no start"),
            Some(Marker::Landing(_)) => write!(f, ", which has no landing"),
            Some(_) => write!(f, ": the map has none"),
            None => Ok(()),
        }
    }
}
