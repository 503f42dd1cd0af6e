//! Where the player's files are.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    bad_input::BadInput,
    formats::{blueprints::Blueprints, my_levels::MyLevels, save::Saves},
    platform::folders,
};

/// The folders in which the player's files are kept.
#[derive(Resource, Clone)]
pub struct Home {
    pub data: PathBuf,
    pub config: PathBuf,
}

impl Home {
    pub fn usual() -> Result<Self, BadInput> {
        folders::data_and_config().map(|[data, config]| Self { data, config })
    }

    pub fn saves(&self) -> Saves {
        Saves::in_folder(self.saves_folder())
    }

    pub fn saves_folder(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn my_levels(&self) -> MyLevels {
        MyLevels::in_folder(self.levels_folder())
    }

    pub fn levels_folder(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn blueprints(&self) -> Blueprints {
        Blueprints::in_folder(self.blueprints_folder())
    }

    pub fn blueprints_folder(&self) -> PathBuf {
        self.data.join("blueprints")
    }

    pub fn exports(&self) -> PathBuf {
        self.data.join("exports")
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }
}
