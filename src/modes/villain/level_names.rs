//! Names for the generated Villain puzzles, which serve wherever a level's name does.

use crate::{
    formats::locate::NamedLevels,
    modes::villain::{self, Scale},
    platform::clock,
    sim::Level,
};

pub const NAMED_LEVELS: NamedLevels = NamedLevels {
    make: named,
    examples: &["daily-small", "daily-medium-2027-01-31", "endless-large-42"],
};

fn named(id: &str) -> Option<Level> {
    let mut parts = id.splitn(3, '-');
    let (series, scale) = (parts.next()?, parts.next()?);
    let scale = Scale::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(scale))?;
    match (series, parts.next()) {
        ("daily", None) => Some(villain::daily(clock::today(), scale)),
        ("daily", Some(date)) => Some(villain::daily(date.parse().ok()?, scale)),
        ("endless", Some(seed)) => Some(villain::endless(seed.parse().ok()?, scale)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::formats::{level::read, locate::locate};

    #[test]
    fn a_name_gives_the_date_or_the_seed() {
        let name = |id| read(&locate(Path::new(id)).unwrap()).unwrap().info.name;
        assert_eq!(name("Daily Small 2028-02-29"), "Small daily, 29 Feb 2028");
        assert_eq!(name("endless-small-7"), "Small puzzle 7");
    }

    #[test]
    fn a_name_that_is_nearly_right_is_shown_some_that_are() {
        for id in ["daily", "daily-huge", "daily-small-2027-02-29", "endless-small"] {
            let error = locate(Path::new(id)).err().unwrap().to_string();
            assert!(error.contains(id) && error.contains("endless-large-42"), "{error}");
        }
    }
}
