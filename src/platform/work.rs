//! Long computations that are done a slice at a time, so that one thread can draw frames too.
//!
//! A search is a plain `async fn` that awaits [`end_slice`] every so many nodes or iterations.
//! The compiler keeps its place, and where the slices end has no say in its answer.

use std::{
    ops::ControlFlow,
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    task::{Context, Poll, Waker},
};

use bevy::platform::cell::SyncCell;
pub use bevy::tasks::futures_lite::future::yield_now as end_slice;

/// Does nothing until it is advanced, or given to a [`Job`](super::jobs::Job).
#[must_use]
pub struct Work<'a, T> {
    future: SyncCell<Pin<Box<dyn Future<Output = T> + Send + 'a>>>,
    meter: Meter,
}

impl<'a, T> Work<'a, T> {
    /// The future may wait for nothing but [`end_slice`].
    pub fn new<F: Future<Output = T> + Send + 'a>(begin: impl FnOnce(Meter) -> F) -> Self {
        let meter = Meter::default();
        Self { future: SyncCell::new(Box::pin(begin(meter.clone()))), meter }
    }

    /// Does one slice. It must not be called again once it has given the answer.
    pub fn advance(&mut self) -> ControlFlow<T> {
        match self.future.get().as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answer) => ControlFlow::Break(answer),
            Poll::Pending => ControlFlow::Continue(()),
        }
    }

    pub fn meter(&self) -> &Meter {
        &self.meter
    }

    /// Does all the slices that are left, on this thread.
    pub fn finish(mut self) -> T {
        loop {
            if let ControlFlow::Break(answer) = self.advance() {
                return answer;
            }
        }
    }
}

/// How far some work has come, which any thread may read.
#[derive(Clone, Default)]
pub struct Meter(Arc<AtomicU32>);

impl Meter {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.0.load(Ordering::Relaxed))
    }

    /// It never goes back.
    pub fn raise_to(&self, share: f32) {
        if share > 0.0 {
            // The bits of positive floats are in the same order as the floats.
            self.0.fetch_max(share.min(1.0).to_bits(), Ordering::Relaxed);
        }
    }
}
