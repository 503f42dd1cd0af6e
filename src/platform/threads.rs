//! Sharing work out among threads.

use std::{sync::LazyLock, thread};

/// Asked once, since on Linux the answer is read from files.
pub fn available() -> usize {
    static COUNT: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    *COUNT
}

/// Runs `work` on each worker at once, the first on this thread. They must draw on one pile of
/// work, so that if the system has no thread to give, the others do its share.
pub fn work_together<W: Send>(workers: &mut [W], work: impl Fn(&mut W) + Sync) {
    if let [own, others @ ..] = workers {
        thread::scope(|scope| {
            for worker in others {
                _ = thread::Builder::new().spawn_scoped(scope, || work(worker));
            }
            work(own);
        });
    }
}
