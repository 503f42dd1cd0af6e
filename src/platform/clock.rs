//! The only place that asks what time it is in the real world.

use std::{fmt, time::SystemTime};

use jiff::{Timestamp, Zoned, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

/// By the player's own calendar.
pub fn today() -> Date {
    Zoned::now().date()
}

/// Microseconds since 1970. It prints as a local date and time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

impl Moment {
    pub fn now() -> Self {
        SystemTime::now().into()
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
