//! The only place that asks what time it is in the real world.

use std::{
    fmt,
    time::{Duration, SystemTime},
};

/// Unlike the standard library's, it works in a browser.
pub use bevy::platform::time::Instant;
use jiff::{Timestamp, Zoned, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

/// By the player's own calendar.
pub fn today() -> Date {
    Zoned::now().date()
}

/// The end of the time that something may take.
#[derive(Clone, Copy)]
pub struct Deadline {
    began: Instant,
    allowed: Duration,
}

impl Deadline {
    pub fn after(allowed: Duration) -> Self {
        Self { began: Instant::now(), allowed }
    }

    pub fn has_passed(self) -> bool {
        self.began.elapsed() >= self.allowed
    }

    /// The share of the time that has gone.
    pub fn share(self) -> f32 {
        self.began.elapsed().div_duration_f32(self.allowed)
    }
}

/// Microseconds since 1970. It prints as a local date and time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

impl Moment {
    pub fn now() -> Self {
        Self(Timestamp::now().as_microsecond())
    }
}

impl From<SystemTime> for Moment {
    fn from(time: SystemTime) -> Self {
        Self(Timestamp::try_from(time).unwrap_or_default().as_microsecond())
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = Timestamp::from_microsecond(self.0).unwrap_or_default();
        time.to_zoned(TimeZone::system()).strftime("%-d %b %Y, %H:%M").fmt(f)
    }
}
