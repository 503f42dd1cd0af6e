//! The order of the Rescue levels and the story between them.
//! `docs/guide/assets.md` describes them.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use crate::{
    art::Face,
    assets::{self, Asset},
    bad_input::BadInput,
    catalogue::Look,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    /// The looks that the player chooses between.
    pub heroes: Vec<Look>,
    pub chapters: Vec<Chapter>,
    pub ending: Vec<Speech>,
    /// By each princess's id, what she may say for bronze or less, for silver and for gold.
    #[serde(default)]
    pub thanks: BTreeMap<String, [Vec<String>; 3]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    pub episodes: Vec<Episode>,
}

/// A scene, the level that follows it, and any date that winning it opens.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Episode {
    pub level: String,
    pub princess: Look,
    pub date: Option<String>,
    /// The level's idea, which the first press of Hint gives.
    pub nudge: Option<String>,
    pub scene: Vec<Speech>,
}

/// One line of a scene.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Speech {
    pub speaker: Speaker,
    pub text: String,
    #[serde(default)]
    pub face: Face,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speaker {
    Hero,
    #[serde(untagged)]
    Cast(Look),
}

impl Speaker {
    pub fn look(self, hero: Look) -> Look {
        match self {
            Self::Hero => hero,
            Self::Cast(look) => look,
        }
    }
}

impl Campaign {
    pub fn get() -> &'static Self {
        static STORY: LazyLock<Campaign> = LazyLock::new(|| {
            Campaign::file().and_then(|file| file.parse()).expect(assets::CHECKED)
        });
        &STORY
    }

    pub fn file() -> Result<Asset, BadInput> {
        Asset::open("campaign/story.toml")
    }

    /// In the order in which they take turns in each chapter.
    pub fn princesses(&self) -> impl Iterator<Item = Look> + Clone {
        self.chapters[0].episodes.iter().map(|episode| episode.princess)
    }

    /// The one who stands on a Villain level's marker of this number.
    pub fn princess(&self, number: u8) -> Look {
        let mut turns = self.princesses().cycle();
        turns.nth(number.saturating_sub(1).into()).expect("the first chapter has episodes")
    }

    /// Those that have a date, each with its place in the campaign and the date's id.
    pub fn dates(&self) -> impl Iterator<Item = (usize, &Episode, &str)> {
        self.episodes()
            .enumerate()
            .filter_map(|(number, it)| Some((number, it, it.date.as_deref()?)))
    }

    /// In the order of play.
    pub fn episodes(&self) -> impl Iterator<Item = &Episode> {
        self.chapters.iter().flat_map(|chapter| &chapter.episodes)
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::sim::{
        Reason,
        tests::{common_room, submit},
    };

    /// It must fit the speech panel, and suit either hero.
    #[track_caller]
    pub fn check_line(text: &str) {
        assert!((1..=140).contains(&text.chars().count()), "{text}");
        let gendered = ["prince", "he", "him", "his", "sir", "madam", "man", "woman", "lady"];
        let mut words = text.split(|c: char| !c.is_alphabetic());
        assert!(!words.any(|word| gendered.contains(&word.to_lowercase().as_str())), "{text}");
    }

    #[test]
    fn every_scene_is_short_and_spoken_by_the_cast() {
        let campaign = Campaign::get();
        for scene in campaign.episodes().map(|episode| &episode.scene).chain([&campaign.ending]) {
            assert!((2..=5).contains(&scene.len()), "{scene:?}");
            for Speech { speaker, text, .. } in scene {
                assert!(speaker.look(campaign.heroes[0]).cast, "{text}");
                check_line(text);
            }
        }
    }

    #[test]
    fn a_princess_moves_into_the_common_room_and_lives_by_her_own_tastes() -> Result<(), Reason> {
        let mut house = common_room();
        let princesses = || Campaign::get().princesses();
        for princess in princesses() {
            submit(&mut house, &format!("add-character {} 13,6 {princess}", princess.name))?;
        }
        let mut waiting: Vec<Look> = princesses().collect();
        for _ in 0..180 {
            house.run_for(60);
            for resident in house.view().residents() {
                let need = resident.pastime().map(|pastime| pastime.offer.activity.need());
                waiting.retain(|&look| {
                    look != resident.character().look || need != Some(look.keen_on)
                });
            }
        }
        assert_eq!(waiting, [], "they never did what they are keenest on");
        Ok(())
    }
}
