//! Orders to nobody in particular, and who takes them.

use std::collections::{HashMap, HashSet};

use super::{situation::Situation, verdict::Verdict};
use crate::{
    grid::{Flags, Tile},
    path::BreadthFirst,
    sim::{
        commands::Order,
        world::{
            CharacterId, Goal, HAND_SLOTS, ItemId, Reason, Resident, SimView, Task, TileMap, nearby,
        },
    },
};

/// One `tidy` costs a search for each helper, and a look at each bookcase for each book.
const TIDY_HELPERS: usize = 16;
const TIDY_BOOKS: usize = 100;
/// How many tiles further a book is carried to avoid each one already on a bookcase.
const CROWDING: usize = 4;

impl<'w> SimView<'w> {
    /// The nearest resident by route who has no order from the player.
    pub fn taker_of(self, order: &Order) -> Result<CharacterId, Reason> {
        let task = self.task_for(order)?;
        let mut trouble = Reason::NobodyFree;
        let mut walk = None;
        let mut walkers = HashMap::new();
        for resident in self.idle_residents() {
            let mut situation = Situation::new(self, resident);
            situation.here = resident.next_tile();
            match situation.verdict(task) {
                Verdict::End(Err(reason)) | Verdict::Wait(reason) => trouble = reason,
                Verdict::Walk { goal, if_no_way } => {
                    walk = Some((goal, if_no_way));
                    walkers.entry(situation.here).or_insert(resident.id);
                }
                _ => return Ok(resident.id),
            }
        }
        // Everyone who has to walk has the same goal.
        let (goal, if_no_way) = walk.ok_or(trouble)?;
        let nearest =
            self.resource::<TileMap>().nearest_to(goal, walkers.keys().copied().collect());
        nearest.map(|tile| walkers[&tile]).ok_or(if_no_way)
    }

    /// The helpers take turns, each choosing the nearest book that is left.
    pub fn share_tidying(self) -> Result<Vec<(CharacterId, Task)>, Reason> {
        let mut loose = self.loose_books();
        if loose.is_empty() {
            return Err(Reason::NothingToTidy);
        }
        let mut search = BreadthFirst::default();
        let helpers = self.idle_residents().take(TIDY_HELPERS);
        let mut helpers: Vec<_> = helpers.map(|who| Helper::new(who, &mut search)).collect();
        if helpers.is_empty() {
            return Err(Reason::NobodyFree);
        }

        let mut shares = Vec::new();
        let mut promised = HashMap::<Tile, usize>::new();
        while !helpers.is_empty() {
            helpers.retain_mut(|helper| {
                let book = helper.items.find(|(item, _)| loose.contains(item));
                let Some((item, from)) = book.filter(|_| shares.len() < TIDY_BOOKS) else {
                    return false;
                };
                let shelf = helper.bookcases.iter().min_by_key(|&&shelf| {
                    let load = self.items_on(shelf).len() + promised.get(&shelf).unwrap_or(&0);
                    let across = shelf.x.abs_diff(from.x) + shelf.y.abs_diff(from.y);
                    // A bookcase straight overhead may be a long walk away.
                    (shelf.floor.abs_diff(from.floor), across as usize + load * CROWDING)
                });
                let Some(&to) = shelf else {
                    return false;
                };
                loose.remove(&item);
                *promised.entry(to).or_default() += 1;
                shares.push((helper.id, Task::Shelve { item, to }));
                true
            });
        }
        if shares.is_empty() { Err(Reason::NoWayToTidy) } else { Ok(shares) }
    }

    fn idle_residents(self) -> impl Iterator<Item = Resident<'w>> {
        self.residents()
            .filter(|resident| resident.player_orders().next().is_none())
            .filter(|resident| !resident.is_captive() && !resident.is_refusing())
    }

    /// Those that the player has already given an order about are left out.
    fn loose_books(self) -> HashSet<ItemId> {
        let spoken_for: HashSet<ItemId> =
            self.residents().flat_map(Resident::player_orders).filter_map(Task::item).collect();
        self.piles()
            .filter(|&(tile, _)| !self.grid().flags(tile).contains(Flags::BOOKCASE))
            .flat_map(|(_, pile)| pile.iter().copied())
            .filter(|item| self.item(*item).design.kind.shelved && !spoken_for.contains(item))
            .collect()
    }
}

impl Situation<'_> {
    /// The nearest bookcase, for a book in hand whose `own` has gone or is cut off.
    pub(super) fn other_bookcase(&self, book: ItemId, own: Tile) -> Option<Tile> {
        let map = self.sim.resource::<TileMap>();
        let is_bookcase = |tile: &Tile| map.grid.flags(*tile).contains(Flags::BOOKCASE);
        // The search is spared in the ticks when nothing would come of it.
        let may_act =
            !self.resident.is_occupied() && !self.resident.orders().waits_on(map.revision);
        let is_lost = || !is_bookcase(&own) || !map.has_way(self.here, Goal::Reach(own));
        (may_act && self.holds(book) && is_lost()).then_some(())?;
        let mut search = BreadthFirst::default();
        search.flood(&map.grid, [self.here]);
        nearby(&map.grid, &search).map(|(tile, _)| tile).find(is_bookcase)
    }
}

/// What one resident can get to, nearest first.
struct Helper {
    id: CharacterId,
    items: std::vec::IntoIter<(ItemId, Tile)>,
    bookcases: Vec<Tile>,
}

impl Helper {
    fn new(resident: Resident, search: &mut BreadthFirst) -> Self {
        let (sim, grid) = (resident.sim, resident.sim.grid());
        search.flood(grid, [resident.next_tile()]);
        let (mut items, mut bookcases) = (Vec::new(), Vec::new());
        for (tile, _) in nearby(grid, search) {
            if grid.flags(tile).contains(Flags::BOOKCASE) {
                bookcases.push(tile);
            } else if resident.carrying().len() < HAND_SLOTS {
                items.extend(sim.items_on(tile).iter().map(|&item| (item, tile)));
            }
        }
        Self { id: resident.id, items: items.into_iter(), bookcases }
    }
}
