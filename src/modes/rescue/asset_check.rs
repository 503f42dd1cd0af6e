//! Checks the story, and the levels that it names.

use std::collections::HashSet;

use super::{Puzzle, campaign::Campaign};
use crate::{
    bad_input::BadInput,
    formats::{Source, level},
};

pub fn check_assets() -> Result<(), BadInput> {
    let story = Campaign::file()?;
    let campaign: Campaign = story.parse()?;
    if campaign.thanks.values().flatten().any(Vec::is_empty) {
        return Err(story.error_at_key("thanks", "each medal needs a line"));
    } else if campaign.heroes.is_empty() {
        return Err(story.error_at_key("heroes", "the story needs a hero"));
    } else if campaign.chapters.is_empty() {
        return Err(story.error_at_key("chapters", "the story needs a chapter"));
    } else if campaign.ending.is_empty() {
        return Err(story.error_at_key("ending", "the ending needs a line"));
    } else if let Some(empty) = campaign.chapters.iter().find(|it| it.episodes.is_empty()) {
        return Err(story.error_at_value(&empty.title, "a chapter needs an episode"));
    }
    let mut seen = HashSet::new();
    for episode in campaign.episodes() {
        let id = &episode.level;
        if !seen.insert(id) {
            return Err(story.error_at_value(id, format!("two episodes have the level {id}")));
        } else if episode.scene.is_empty() {
            return Err(story.error_at_value(id, "the episode's scene needs a line"));
        }
        let file = story.referring_to(id, &format!("levels/{id}.toml"))?;
        let level = level::read(&Source::new(&file.name, file.text))?;
        if level.info.mode != crate::modes::rescue::MODE {
            return Err(file.error_at_key("mode", r#"a campaign level needs mode = "rescue""#));
        }
        Puzzle::new(&level).map_err(|cause| file.error_at_key("characters", cause))?;
    }
    Ok(())
}
