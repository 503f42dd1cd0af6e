//! Where the platform wants a game's files kept.

use std::path::PathBuf;

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

use super::BadInput;

/// It may not exist yet.
pub fn data() -> Result<PathBuf, BadInput> {
    let platform = choose_native_strategy().map_err(|error| BadInput::new("home folder", error))?;
    Ok(platform.data_dir().join(env!("CARGO_PKG_NAME")))
}
