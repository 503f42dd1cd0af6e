//! The work that is waiting, and who claims it.

use fnv::FnvHashSet;

use super::shift::Shift;
use crate::{
    catalogue::Need,
    grid::{Flags, Tile},
    modes::library::{
        content::{
            calendar::{MIDNIGHT, OPEN_TICKS, is_open},
            fittings::Purpose,
        },
        state::{
            staff::{Job, LOWEST_PRIORITY, Round, Trait},
            visitor::Stage,
        },
    },
    sim::{
        CharacterId, DAY_TICKS, Goal, HAND_SLOTS, ItemId, Mind, Place, Resident, SECOND, TileMap,
        best_of,
    },
};

/// A need under this sends them on a break while the doors are open, and under the next when not.
pub const BREAK_BY_DAY: u32 = 20;
const BREAK_BY_NIGHT: u32 = 40;
/// After the player's order, they wait this long for another.
const PAUSE_AFTER_PLAYER: u64 = 3 * SECOND;
/// A round goes no further out of its way than this for one more copy, in tiles.
const ONE_MORE_WITHIN: u32 = 12;
/// Of each job, so many of the oldest are looked at.
const POSTS_READ: usize = 400;

/// One piece of work: a copy to move, or else something to be done on the spot.
#[derive(Clone, Copy)]
pub struct Post {
    copy: Option<ItemId>,
    at: Tile,
}

impl Shift<'_> {
    /// For each job, what nobody has claimed, oldest first.
    pub fn posts(&mut self) -> [Vec<Post>; 5] {
        let (sim, collection) = (self.sim(), &self.library.collection);
        let rounds = || self.library.staff.values().flat_map(|worker| &worker.round);
        let ordered =
            sim.residents().flat_map(Resident::player_orders).filter_map(|task| task.item());
        let claimed = FnvHashSet::from_iter(
            rounds().flat_map(|round| round.copies.iter().copied()).chain(ordered),
        );
        let post = |copy: ItemId| match sim.place(copy) {
            Place::On(at) if !claimed.contains(&copy) && collection.wanted_at(copy) != Some(at) => {
                Some(Post { copy: Some(copy), at })
            }
            _ => None,
        };
        let mut posts: [Vec<Post>; 5] = Default::default();
        for visitor in &self.library.visitors {
            let job =
                if matches!(visitor.stage, Stage::Queueing(_)) { Job::Fetch } else { Job::Serve };
            posts[job as usize].extend(visitor.request.and_then(post));
        }
        let for_van = self.library.van.iter().flat_map(|van| &van.awaited);
        posts[Job::Serve as usize].extend(for_van.copied().filter_map(post));
        let off_shelves =
            sim.piles().filter(|&(tile, _)| !self.plan.grid.flags(tile).contains(Flags::BOOKCASE));
        // A stray whose bookcase has gone is among those off the shelves already.
        let strays = collection
            .strays
            .iter()
            .filter_map(|&copy| post(copy))
            .filter(|it| self.plan.grid.flags(it.at).contains(Flags::BOOKCASE));
        let loose =
            off_shelves.flat_map(|(_, pile)| pile).filter_map(|&copy| post(copy)).chain(strays);
        let has_spare = self.has_spare_shelf();
        let needs_shelving = |post: &Post| {
            let copy = post
                .copy
                .and_then(|it| collection.copies.get(&it))
                .filter(|it| it.wanted_at.is_none());
            copy.is_some_and(|it| {
                it.home != Some(post.at)
                    && (has_spare
                        || it.home.is_some_and(|home| self.plan.steps_from_door(home).is_some()))
            })
        };
        posts[Job::Shelve as usize].extend(loose.filter(needs_shelving).take(POSTS_READ));
        let is_unclaimed = |tile: &Tile| !rounds().any(|it| it.place == Some(*tile));
        let litter = self.library.litter.iter().copied().filter(is_unclaimed);
        posts[Job::Clean as usize]
            .extend(litter.take(POSTS_READ / 10).map(|at| Post { copy: None, at }));
        let is_closing = (OPEN_TICKS..MIDNIGHT).contains(&(self.age % DAY_TICKS));
        let open = self
            .plan
            .rollers
            .iter()
            .map(|it| it[0])
            .filter(|it| is_closing && !self.library.nights.pushed.contains_key(it));
        posts[Job::Push as usize]
            .extend(open.filter(is_unclaimed).map(|at| Post { copy: None, at }));
        if self.standing().is_teaching_fetches() {
            posts[Job::Fetch as usize].clear();
        }
        posts
    }

    /// Whether the player has done with them, and they have nothing of their own to finish.
    pub fn is_at_leisure(&self, who: Resident) -> bool {
        let has_paused = who
            .get::<Mind>()
            .ordered_at
            .is_none_or(|then| who.sim.ticks().saturating_sub(then) >= PAUSE_AFTER_PLAYER);
        who.orders().all().next().is_none() && has_paused
    }

    /// A need that they have just looked into and cannot meet is no reason to stand about.
    fn is_available(&self, who: Resident) -> bool {
        let least = if is_open(self.age) { BREAK_BY_DAY } else { BREAK_BY_NIGHT };
        let is_pressing =
            |need: Need| who.need(need) < least && !who.unreachable_needs().any(|it| it == need);
        let has_just_thought = who.get::<Mind>().thinks_at > who.sim.ticks() + SECOND;
        self.is_at_leisure(who)
            && who.carrying().is_empty()
            && self.library.staff.get(&who.id).is_some_and(|worker| worker.round.is_none())
            && (has_just_thought
                || !who.sim.has_free_will()
                || !Need::ALL.into_iter().any(is_pressing))
    }

    /// By their priorities, and then by who has the shortest way to it.
    pub fn share_out_work(&mut self) {
        let available = self.sim().residents().filter(|&who| self.is_available(who));
        let mut idle = Vec::from_iter(available.map(|who| (who.id, who.next_tile())));
        if idle.is_empty() {
            return;
        }
        let mut posts = self.posts();
        // Jobs of one priority take turns to come first, or the later would never be done on a busy day.
        let mut jobs = Job::ALL;
        jobs.rotate_left((self.age / SECOND % Job::ALL.len() as u64) as usize);
        for (priority, job) in (1..=LOWEST_PRIORITY).flat_map(|it| jobs.map(|job| (it, job))) {
            let posts = &mut posts[job as usize];
            loop {
                let staff = &self.library.staff;
                let willing = Vec::from_iter(
                    idle.iter()
                        .copied()
                        .filter(|(who, _)| staff[who].priorities[job as usize] == priority),
                );
                if willing.is_empty() || posts.is_empty() {
                    break;
                }
                let first = posts.remove(0);
                if let Some(who) = self.nearest(&willing, first) {
                    idle.retain(|&(other, _)| other != who);
                    self.claim(who, job, first, posts);
                }
            }
        }
    }

    fn nearest(&mut self, workers: &[(CharacterId, Tile)], post: Post) -> Option<CharacterId> {
        let (map, grid) = (self.world.resource::<TileMap>(), &self.plan.grid);
        let destination = post.copy.and_then(|copy| self.library.collection.wanted_at(copy));
        let has_way = |from| {
            [post.at].into_iter().chain(destination).all(|to| map.has_way(from, Goal::Reach(to)))
        };
        let able = Vec::from_iter(workers.iter().filter(|&&(_, from)| has_way(from)));
        if let [&(who, _)] = able[..] {
            return Some(who);
        }
        let search = &mut self.scratch.search;
        search.flood(grid, grid.tiles_reaching(post.at).take_while(|_| !able.is_empty()));
        best_of(able.iter().filter_map(|&&(who, from)| Some((who, 0, search.steps(grid, from)?))))
    }

    /// With room for more, they plan a round, each copy the nearest to the last.
    fn claim(&mut self, who: CharacterId, job: Job, first: Post, others: &mut Vec<Post>) {
        let in_use = self
            .library
            .staff
            .values()
            .flat_map(|it| &it.round)
            .filter(|it| it.has_trolley)
            .count();
        let has_trolley = job == Job::Fetch
            && !others.is_empty()
            && in_use < self.plan.places_for(Purpose::Trolley).count();
        let room = match job {
            Job::Shelve => HAND_SLOTS,
            Job::Fetch if has_trolley => HAND_SLOTS,
            Job::Fetch if Trait::of(self.sim().character(who).look) == Trait::Strong => 2,
            Job::Fetch | Job::Serve | Job::Clean | Job::Push => 1,
        };
        let mut taken = vec![first];
        while taken.len() < room
            && let Some(last) = taken.last().map(|it| it.at)
        {
            let near = others.iter().enumerate().map(|(place, it)| (it.at.apart(last), place));
            let Some((_, place)) =
                near.min().filter(|&(apart, _)| has_trolley || apart <= ONE_MORE_WITHIN)
            else {
                break;
            };
            taken.push(others.remove(place));
        }
        let copies = taken.iter().filter_map(|post| post.copy).collect();
        let round = Round {
            place: first.copy.is_none().then_some(first.at),
            has_trolley,
            ..Round::of(job, copies)
        };
        self.library.staff.entry(who).and_modify(|worker| worker.round = Some(round));
    }
}
