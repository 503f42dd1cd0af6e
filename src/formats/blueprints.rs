//! The player's blueprints. Each is a level file with nothing in it but furniture.

use std::path::PathBuf;

use super::my_levels::MyLevels;
use crate::{
    bad_input::BadInput,
    grid::{Grid, Tile},
    sim::{Blueprint, Level, Piece},
};

pub struct Blueprints(MyLevels);

pub struct Kept {
    pub id: String,
    pub name: String,
    pub blueprint: Result<Blueprint, BadInput>,
}

impl Blueprints {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self(MyLevels::in_folder(folder))
    }

    /// Newest first.
    pub fn list(&self) -> Vec<Kept> {
        let kept = self.0.list().into_iter().map(|entry| {
            let blueprint = entry.fault.map_or_else(|| self.load(&entry.id), Err);
            Kept { id: entry.id, name: entry.name, blueprint }
        });
        kept.collect()
    }

    fn load(&self, id: &str) -> Result<Blueprint, BadInput> {
        let mut level = self.0.load(id)?;
        let bookcases = level.lift_bookcases().into_iter().map(Piece::bookcase);
        let pieces = level.furniture.into_iter().chain(bookcases).filter(|it| it.at.floor == 0);
        Blueprint::of(&Vec::from_iter(pieces)).map_err(|reason| BadInput::new(id, reason))
    }

    pub fn keep(&self, name: &str, blueprint: &Blueprint) -> Result<(), BadInput> {
        let bare = Level::bare(name, Grid::new(blueprint.size()));
        self.0.save(None, &Level { furniture: blueprint.at(Tile::default()), ..bare }).map(drop)
    }

    pub fn delete(&self, id: &str) -> Result<(), BadInput> {
        self.0.delete(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_of_format_1_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("nook_1.toml"),
            include_str!("../../tests/fixtures/blueprint-1.toml"),
        )
        .unwrap();
        let Kept { name, blueprint, .. } =
            Blueprints::in_folder(folder.path().into()).list().remove(0);
        let mut pieces = Vec::from_iter(
            blueprint
                .unwrap()
                .at(Tile::default())
                .iter()
                .map(|it| format!("{} {}", it.kind.id, it.at)),
        );
        pieces.sort();
        assert_eq!(name, "Reading nook");
        assert_eq!(
            pieces,
            ["armchair 0,1", "bookcase 0,0", "bookcase 1,0", "bookcase 2,0", "lamp 2,1"]
        );
    }
}
