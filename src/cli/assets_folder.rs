//! `--assets`: files from a folder in place of the built-in ones.

use std::path::Path;

use crate::{
    art,
    assets::{self, Asset, AssetCheck},
    bad_input::BadInput,
    catalogue,
    formats::{Source, level, sounds},
    registry::Registered,
};

/// Everything is checked now, so that nothing can fail in play.
pub fn load(folder: &Path) -> Result<(), BadInput> {
    assets::use_folder(folder)?;
    check_all()
}

/// A changed catalogue can break a built-in level, so those are checked too.
fn check_all() -> Result<(), BadInput> {
    catalogue::check_assets()?;
    art::check_assets()?;
    sounds::check_assets()?;
    AssetCheck::all().try_for_each(|AssetCheck(check)| check())?;
    assets::names_in("levels").try_for_each(|id| {
        let file = Asset::open(&format!("levels/{id}.toml"))?;
        level::read(&Source::new(file.name, file.text)).map(drop)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_built_in_assets_pass_every_check() {
        assert_eq!(super::check_all(), Ok(()));
    }
}
