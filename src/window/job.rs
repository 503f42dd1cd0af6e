//! Work that is too long for a frame.

use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

/// Dropping a job tells its work to stop.
pub struct Job<T> {
    task: Task<T>,
    is_wanted: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// The work is given a way to ask whether its answer is still wanted.
    pub fn start(work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send + 'static) -> Self {
        let is_wanted = Arc::new(AtomicBool::new(true));
        let flag = is_wanted.clone();
        let task = AsyncComputeTaskPool::get()
            .spawn(async move { work(&|| flag.load(Ordering::Relaxed)) });
        Self { task, is_wanted }
    }

    /// Takes the job away once it has its answer.
    pub fn finish(job: &mut Option<Self>) -> Option<T> {
        let answer = check_ready(&mut job.as_mut()?.task)?;
        *job = None;
        Some(answer)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.is_wanted.store(false, Ordering::Relaxed);
    }
}

/// As many as work may take and still leave the frames theirs.
pub fn spare_threads() -> NonZeroUsize {
    NonZeroUsize::new(AsyncComputeTaskPool::get().thread_num()).unwrap_or(NonZeroUsize::MIN)
}
