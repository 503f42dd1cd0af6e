//! A plan from the order lines that it was kept as.

use super::plan::Plan;
use crate::formats::order_lines;

impl Plan {
    /// The plan that [`Plan::lines`] wrote, or nothing if a line is not a stop.
    pub fn from_lines(lines: &[String]) -> Option<Self> {
        let commands = lines.iter().map(|text| Some(order_lines::parse(text).ok()??.command));
        Self::of(commands.collect::<Option<Vec<_>>>()?)
    }
}
