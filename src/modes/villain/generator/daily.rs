//! Which daily puzzle a level is.

use jiff::civil::Date;

use super::Scale;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub scale: Scale,
}

impl Daily {
    /// The name of its level. Saves and share codes know a daily by this alone, so the wording
    /// is part of their format.
    pub fn level_name(self) -> String {
        format!("{} daily, {}", self.scale, self.date.strftime("%-d %b %Y"))
    }

    pub fn from_level_name(name: &str) -> Option<Self> {
        let date = Date::strptime("%d %b %Y", name.split_once(", ")?.1).ok()?;
        Scale::ALL.map(|scale| Self { date, scale }).into_iter().find(|it| it.level_name() == name)
    }
}

#[cfg(test)]
mod tests {
    use jiff::{ToSpan, civil::date};

    use super::*;

    #[test]
    fn a_daily_is_known_by_its_level_name_on_any_day() {
        for (date, scale) in date(2028, 1, 1).series(1.day()).zip(Scale::ALL.repeat(122)) {
            let daily = Daily { date, scale };
            assert_eq!(Daily::from_level_name(&daily.level_name()), Some(daily));
        }
        for name in ["Small puzzle 20270131", "Huge daily, 1 Jan 2027", "Small daily, today"] {
            assert_eq!(Daily::from_level_name(name), None);
        }
    }
}
