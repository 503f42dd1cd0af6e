//! Where the platform wants a game's files kept.

use std::{
    env,
    path::{Path, PathBuf},
};

#[cfg(not(target_family = "wasm"))]
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

use crate::bad_input::BadInput;

/// For saves and exports, and for the settings. They may not exist yet.
#[cfg(not(target_family = "wasm"))]
pub fn data_and_config() -> Result<[PathBuf; 2], BadInput> {
    let platform = choose_native_strategy().map_err(|error| BadInput::new("home folder", error))?;
    Ok([platform.data_dir(), platform.config_dir()].map(|it| it.join(env!("CARGO_PKG_NAME"))))
}

/// Other pages of the same site share the browser's storage.
#[cfg(target_family = "wasm")]
pub fn data_and_config() -> Result<[PathBuf; 2], BadInput> {
    Ok([env!("CARGO_PKG_NAME"); 2].map(PathBuf::from))
}

/// A path as it is typed or copied from a file manager: in quotes, perhaps, or from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_path_may_be_quoted_and_may_begin_at_home() {
        let home = env::home_dir().unwrap();
        assert_eq!(typed_path(" \"~/my maze.txt\" "), home.join("my maze.txt"));
        assert_eq!(typed_path("'a/~/b'"), Path::new("a/~/b"));
        assert_eq!(typed_path("~maze.txt"), Path::new("~maze.txt"));
    }
}
