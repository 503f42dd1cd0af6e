//! The eight libraries of the game, and the one of each day.

use std::sync::LazyLock;

use jiff::civil::Date;

use super::terms::Terms;
use crate::{
    formats::{level, locate::NamedLevels},
    platform::clock,
    sim::Level,
};

const DAILY_NAME: &str = "Daily rush, %-d %b %Y";

pub const NAMED_LEVELS: NamedLevels = NamedLevels {
    examples: &["rush-daily", "rush-daily-2027-01-31"],
    make: |id| match id.strip_prefix("rush-daily")? {
        "" => Some(daily(clock::today())),
        date => Some(daily(date.strip_prefix('-')?.parse().ok()?)),
    },
};

pub fn libraries() -> &'static [Level; 8] {
    static LEVELS: LazyLock<[Level; 8]> =
        LazyLock::new(|| std::array::from_fn(|number| shipped(&format!("rush-{:02}", number + 1))));
    &LEVELS
}

pub fn shipped(id: &str) -> Level {
    level::read(&level::shipped(id)).expect("the shipped levels are tested")
}

/// The libraries take turns, and each time round the bells and the doors go in another order.
pub fn daily(date: Date) -> Level {
    let day = (date.duration_since(Date::MIN).as_hours() / 24) as usize;
    let mut level = libraries()[day % libraries().len()].clone();
    level.info.name = date.strftime(DAILY_NAME).to_string();
    if let Some(terms) = level.parts.get_mut::<Terms>() {
        // With an even seed the first bell offers a desk, which some libraries cannot wait for.
        terms.seed = 2 * (day / libraries().len() + day % libraries().len()) as u32;
    }
    level
}

pub fn date_of_daily(name: &str) -> Option<Date> {
    Date::strptime(DAILY_NAME, name).ok()
}
