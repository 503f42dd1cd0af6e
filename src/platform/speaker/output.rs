//! What every platform's sound has in common.

/// Of every clip. The instruments are soft, so more would only cost time and memory.
pub const SAMPLE_RATE: u32 = 24_000;

/// Each has a volume of its own. Music has reverb, and both end in one limiter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    Effects,
    Music,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClipId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    pub clip: ClipId,
    pub bus: Bus,
    /// By the output's clock. A time that has passed means at once.
    pub at: f64,
    pub gain: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
}

/// Call the other methods only while [`Output::now`] gives a time.
pub trait Output: Send + Sync {
    /// The seconds of sound that have been played, or nothing while none can be heard.
    fn now(&mut self) -> Option<f64>;

    /// Keeps the mono samples for as long as the game runs.
    fn load(&mut self, samples: &[f32]) -> ClipId;

    fn play(&mut self, playback: Playback);

    /// From 0 to 1. It changes smoothly.
    fn set_gain(&mut self, bus: Bus, gain: f32);
}
