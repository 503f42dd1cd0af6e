//! A date's terms in a level file and in a save.

use bevy::ecs::prelude::*;
use serde_json::Value;
use toml::Spanned;

use super::{mode::MODE, terms::DateTerms};
use crate::{
    bad_input::BadInput,
    formats::{
        level::{LevelFile, LevelKeys, value},
        save::{SavePart, from_json, to_json},
    },
    sim::{LevelBuilder, ModeParts, SimView},
};

pub const LEVEL_KEYS: LevelKeys = LevelKeys {
    keys: &["date"],
    read,
    write: |level| {
        let line = level.parts.get::<DateTerms>().map(|terms| format!("date = {}\n", value(terms)));
        [line.unwrap_or_default(), String::new()]
    },
};

pub const SAVE_PART: SavePart = SavePart {
    save: |sim| sim.mode_part::<DateTerms>().map(to_json),
    load: |part, world| install(from_json(part)?, world),
    from_format_1: |old| old.pointer_mut("/scenery/date").map(Value::take).filter(Value::is_object),
    ..SavePart::new(MODE)
};

fn read(file: &LevelFile, builder: &mut LevelBuilder) -> Result<(), BadInput> {
    let Some(terms) = file.get::<Spanned<DateTerms>>("date")? else {
        return Ok(());
    };
    file.checked(&terms, |terms| install(terms.clone(), builder.world_mut()))
}

fn install(terms: DateTerms, world: &mut World) -> Result<(), String> {
    let sim = SimView::of(world);
    terms.check_fits(sim.info().mode, sim.grid())?;
    world.resource_mut::<ModeParts>().insert(terms);
    Ok(())
}
