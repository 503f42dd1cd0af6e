//! Sharing work out among the threads of Bevy's task pools.
//!
//! An `App` sets the pools up. Without one, each is made on first use, with a thread a core.

use std::sync::LazyLock;

use bevy::tasks::{AsyncComputeTaskPool, ComputeTaskPool, TaskPool, available_parallelism};

/// Asked once, since on Linux the answer is read from files.
pub fn available() -> usize {
    static COUNT: LazyLock<usize> = LazyLock::new(available_parallelism);
    *COUNT
}

/// As many as a long search may take and still leave the frames theirs.
pub fn available_in_background() -> usize {
    background_pool().thread_num().max(1)
}

/// Runs `work` on each worker at once, the first on this thread. They must draw on one pile of
/// work, so that if the pool has no thread to give, the others do its share.
pub fn work_together<W: Send>(workers: &mut [W], work: impl Fn(&mut W) + Sync) {
    share_out(|| ComputeTaskPool::get_or_init(TaskPool::default), workers, work);
}

/// As [`work_together`], on the threads that no frame waits for.
pub fn work_together_in_background<W: Send>(workers: &mut [W], work: impl Fn(&mut W) + Sync) {
    share_out(background_pool, workers, work);
}

pub(super) fn background_pool() -> &'static TaskPool {
    AsyncComputeTaskPool::get_or_init(TaskPool::default)
}

fn share_out<W: Send>(
    pool: fn() -> &'static TaskPool,
    workers: &mut [W],
    work: impl Fn(&mut W) + Sync,
) {
    let work = &work;
    match workers {
        [] => {}
        [only] => work(only),
        [own, others @ ..] => {
            pool().scope(|scope| {
                for worker in others {
                    scope.spawn(async move { work(worker) });
                }
                work(own);
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::Barrier, thread};

    use super::*;

    #[test]
    fn workers_run_at_once_with_no_app() {
        let (both_began, mut threads) = (Barrier::new(2), [None; 2]);
        work_together(&mut threads, |thread| {
            both_began.wait();
            *thread = Some(thread::current().id());
        });
        assert_ne!(threads[0], threads[1]);
    }
}
