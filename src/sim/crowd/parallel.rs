//! Searches done ahead of their turn, on several threads.
//!
//! A route and its cost depend on the map alone. So it makes no difference to the game which
//! searches were done ahead, or by how many threads.

use std::sync::{
    Mutex,
    atomic::{AtomicUsize, Ordering},
};

use fnv::FnvHashMap;

use crate::{
    path::{Boosts, Gait},
    platform::threads::{self, work_together},
    sim::{
        routing::{Found, RouteRequest, Router},
        world::{CharacterId, TileMap},
    },
};

/// Each keeps scratch space as large as the map, and a tick has few searches to share out.
const MOST_THREADS: usize = 4;

pub struct ParallelSearch(Vec<Router>);

impl Default for ParallelSearch {
    fn default() -> Self {
        Self::new(threads::available().min(MOST_THREADS))
    }
}

impl ParallelSearch {
    pub fn new(threads: usize) -> Self {
        Self((0..threads).map(|_| Router::default()).collect())
    }

    /// Takes the askers in order until the budget is spent. None of them may be in a hurry.
    pub fn search<'a>(
        &mut self,
        map: &TileMap,
        requests: impl Iterator<Item = &'a RouteRequest> + Clone + Send,
        budget: usize,
    ) -> FnvHashMap<CharacterId, Found> {
        let threads = requests.clone().take(self.0.len()).count();
        let (requests, spent, routes) =
            (Mutex::new(requests), AtomicUsize::new(0), Mutex::default());
        let scout = |router: &mut Router| -> Option<()> {
            while spent.load(Ordering::Relaxed) < budget {
                let &RouteRequest { who, here, goal, .. } = requests.lock().ok()?.next()?;
                let found = router.route(map, (here, Gait::default()), goal, Boosts::default)?;
                spent.fetch_add(found.nodes, Ordering::Relaxed);
                FnvHashMap::insert(&mut *routes.lock().ok()?, who, found);
            }
            None
        };
        work_together(&mut self.0[..threads], |router| _ = scout(router));
        routes.into_inner().unwrap_or_default()
    }
}
