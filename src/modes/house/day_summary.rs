//! How one day went.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DaySummary {
    /// Counted from 1.
    pub day: u64,
    pub wishes_met: u64,
    pub wishes_missed: u64,
    /// Both summed over the residents.
    pub walking_ticks: u64,
    pub resident_ticks: u64,
    pub happiness_total: u64,
    pub happiness_samples: u64,
}

impl DaySummary {
    /// The share of their time, which stays comparable as the household grows.
    pub fn walking_percent(self) -> u64 {
        self.walking_ticks.saturating_mul(100).checked_div(self.resident_ticks).unwrap_or(0)
    }

    /// The day's mean, from 0 to 100.
    pub fn happiness(self) -> u64 {
        self.happiness_total.checked_div(self.happiness_samples).unwrap_or(0)
    }

    pub fn counters(self) -> [u64; 7] {
        [
            self.day,
            self.wishes_met,
            self.wishes_missed,
            self.walking_ticks,
            self.resident_ticks,
            self.happiness_total,
            self.happiness_samples,
        ]
    }
}
