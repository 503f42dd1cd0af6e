//! Checks the designed levels, and the furniture that generated ones are built of.

use super::{designed::shipped_ids, generator};
use crate::{
    assets::Asset,
    bad_input::BadInput,
    formats::{Source, level},
};

pub fn check_assets() -> Result<(), BadInput> {
    generator::check_shapes()?;
    for id in shipped_ids() {
        let file = Asset::open(&format!("levels/{id}.toml"))?;
        if level::read(&Source::new(&file.name, file.text))?.info.mode
            != crate::modes::villain::MODE
        {
            return Err(file.error_at_key("mode", r#"a level of this name needs mode = "villain""#));
        }
    }
    Ok(())
}
