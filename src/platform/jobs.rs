//! Work that is too long for a frame, carried on while frames are drawn.

use std::{
    ops::{ControlFlow, RangeInclusive},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use bevy::tasks::{Task, block_on, futures::check_ready, futures_lite::future::yield_now};

use super::{
    clock::{Deadline, Instant},
    target::IS_BROWSER,
    threads,
    work::{Meter, Work},
};

/// A job in frames takes as long as the rest of the last frame did, within these bounds, so that a
/// device which draws slowly does not also think slowly.
const FRAME_BUDGET: RangeInclusive<Duration> = Duration::from_millis(8)..=Duration::from_millis(50);

static WAS_POLLED: AtomicBool = AtomicBool::new(false);

/// Whether any job has been polled since the last call, and so needs the frames to keep coming.
pub fn any_job_polled() -> bool {
    WAS_POLLED.swap(false, Ordering::Relaxed)
}

/// Dropping a job stops its work at the end of the slice.
pub struct Job<T> {
    runner: Runner<T>,
    meter: Meter,
}

enum Runner<T> {
    Background(Task<T>),
    InFrames { work: Work<'static, T>, budget: RangeInclusive<Duration>, paused_at: Instant },
}

impl<T: Send + 'static> Job<T> {
    /// On another thread, where the platform has threads.
    pub fn start(work: Work<'static, T>) -> Self {
        if IS_BROWSER { Self::in_frames(work, FRAME_BUDGET) } else { Self::in_background(work) }
    }

    fn in_background(mut work: Work<'static, T>) -> Self {
        let meter = work.meter().clone();
        let task = threads::background_pool().spawn(async move {
            loop {
                match work.advance() {
                    ControlFlow::Break(answer) => return answer,
                    ControlFlow::Continue(()) => yield_now().await,
                }
            }
        });
        Self { runner: Runner::Background(task), meter }
    }

    /// Each poll does one slice, and then more until the budget is spent.
    fn in_frames(work: Work<'static, T>, budget: RangeInclusive<Duration>) -> Self {
        let meter = work.meter().clone();
        Self { meter, runner: Runner::InFrames { work, budget, paused_at: Instant::now() } }
    }

    /// Call it once a frame. It takes the job away once it has its answer.
    pub fn poll(job: &mut Option<Self>) -> Option<T> {
        let runner = &mut job.as_mut()?.runner;
        WAS_POLLED.store(true, Ordering::Relaxed);
        let answer = match runner {
            Runner::Background(task) => check_ready(task),
            Runner::InFrames { work, budget, paused_at } => {
                let allowed = paused_at.elapsed().clamp(*budget.start(), *budget.end());
                let answer = advance_until(work, Deadline::after(allowed));
                *paused_at = Instant::now();
                answer
            }
        }?;
        *job = None;
        Some(answer)
    }

    /// Waits for the answer, however many frames that takes the place of.
    pub fn finish(self) -> T {
        match self.runner {
            Runner::Background(task) => block_on(task),
            Runner::InFrames { work, .. } => work.finish(),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.meter.progress()
    }
}

fn advance_until<T>(work: &mut Work<T>, deadline: Deadline) -> Option<T> {
    loop {
        let answer = work.advance().break_value();
        if answer.is_some() || deadline.has_passed() {
            return answer;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{
        iter,
        sync::mpsc::{self, RecvTimeoutError},
    };

    use super::*;
    use crate::platform::work::end_slice;

    fn count_to(last: u8) -> Work<'static, u8> {
        Work::new(|meter| async move {
            for count in 1..=last {
                meter.raise_to(f32::from(count) / f32::from(last));
                end_slice().await;
            }
            last
        })
    }

    #[test]
    fn a_job_gives_its_answer_once_wherever_it_runs() {
        for job in [Job::in_background(count_to(9)), Job::in_frames(count_to(9), FRAME_BUDGET)] {
            let mut job = Some(job);
            assert_eq!(iter::repeat_with(|| Job::poll(&mut job)).flatten().next(), Some(9));
            assert!(job.is_none());
        }
    }

    #[test]
    fn a_frame_with_no_time_to_spare_does_one_slice() {
        let mut job = Some(Job::in_frames(count_to(4), Duration::ZERO..=Duration::ZERO));
        for progress in [0.25, 0.5, 0.75, 1.0] {
            assert_eq!(Job::poll(&mut job), None);
            assert_eq!(job.as_ref().map(Job::progress), Some(progress));
        }
        assert_eq!(Job::poll(&mut job), Some(4));
    }

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, receiver) = mpsc::channel();
        let job = Job::in_background(Work::new(|_| async move {
            sender.send(()).unwrap();
            loop {
                end_slice().await;
            }
        }));
        receiver.recv().unwrap();
        drop::<Job<()>>(job);
        let ending = receiver.recv_timeout(Duration::from_secs(60));
        assert_eq!(ending, Err(RecvTimeoutError::Disconnected));
    }
}
