//! The eight libraries in the order of play, their story, and the player's stars.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::terms::{Post, Terms};
use crate::{
    assets::{self, Asset},
    bad_input::BadInput,
    formats::{level, progress::Record},
    modes::rescue::campaign::Speech,
    sim::Level,
};

pub const MOST_STARS: u8 = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Career {
    pub libraries: Vec<Appointment>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Appointment {
    pub level: String,
    /// The same as the level's.
    pub name: String,
    pub about: String,
    /// The middle of its plot on the map of the college.
    pub at: [f32; 2],
    /// It opens when so many have been earned in all.
    pub stars: u8,
    /// On arriving, and then one for each star.
    pub scenes: [Vec<Speech>; 1 + MOST_STARS as usize],
}

impl Career {
    pub fn get() -> &'static Self {
        static CAREER: LazyLock<Career> = LazyLock::new(|| Career::read().expect(assets::CHECKED));
        &CAREER
    }

    pub fn read() -> Result<Self, BadInput> {
        let file = Asset::open("library/career.toml")?;
        let career: Self = file.parse()?;
        career.libraries.iter().try_for_each(|it| {
            file.referring_to(&it.level, &format!("levels/{}.toml", it.level)).map(drop)
        })?;
        Ok(career)
    }

    pub fn appointment(post: Post) -> Option<&'static Appointment> {
        Self::get().libraries.get(usize::from(post.number).checked_sub(1)?)
    }
}

impl Appointment {
    /// With the stars that the player has earned in the others.
    pub fn level_for(&self, record: &CareerRecord) -> Result<Level, BadInput> {
        let mut level = level::read(&level::shipped(&self.level))?;
        if let Some(post) = level.parts.get_mut::<Terms>().and_then(|terms| terms.career.as_mut()) {
            post.stars = record.all_stars() - record.stars_at(self);
        }
        level.parts.insert(Appointed);
        Ok(level)
    }
}

/// Marks a game that was begun from the map. No level file holds it, so a copy earns no stars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appointed;

/// By each level's id, so that those which this version lacks are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CareerRecord {
    stars: BTreeMap<String, u8>,
}

impl CareerRecord {
    pub fn stars_at(&self, appointment: &Appointment) -> u8 {
        self.stars.get(&appointment.level).copied().unwrap_or(0)
    }

    pub fn all_stars(&self) -> u8 {
        Career::get().libraries.iter().map(|it| self.stars_at(it)).fold(0, u8::saturating_add)
    }

    pub fn earn(&mut self, level: &str, stars: u8) {
        let best = self.stars.entry(level.into()).or_default();
        *best = stars.clamp(*best, MOST_STARS);
    }
}

impl Record for CareerRecord {
    const KEY: &str = "library";

    fn merge(&mut self, other: Self) {
        other.stars.iter().for_each(|(level, &stars)| self.earn(level, stars));
    }

    fn check(&self) -> Result<(), String> {
        let fits = self.stars.values().all(|&stars| stars <= MOST_STARS);
        fits.then_some(()).ok_or_else(|| format!("a library has {MOST_STARS} stars at the most"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::progress::ProgressFile;

    #[test]
    fn the_stars_of_format_2_open_whole() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("progress.toml"),
            include_str!("../../../../tests/fixtures/progress-2-libraries.toml"),
        )
        .unwrap();
        let progress = ProgressFile::in_folder(folder.path()).load().unwrap();
        let record = progress.get::<CareerRecord>();
        assert_eq!((record.stars_at(&Career::get().libraries[0]), record.all_stars()), (3, 4));
    }
}
