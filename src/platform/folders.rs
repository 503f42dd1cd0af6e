//! Where the platform wants a game's files kept.

use std::path::PathBuf;

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

use crate::bad_input::BadInput;

/// For saves and exports. It may not exist yet.
pub fn data() -> Result<PathBuf, BadInput> {
    Ok(platform()?.data_dir().join(env!("CARGO_PKG_NAME")))
}

/// For the settings. It may not exist yet.
pub fn config() -> Result<PathBuf, BadInput> {
    Ok(platform()?.config_dir().join(env!("CARGO_PKG_NAME")))
}

fn platform() -> Result<impl BaseStrategy, BadInput> {
    choose_native_strategy().map_err(|error| BadInput::new("home folder", error))
}
