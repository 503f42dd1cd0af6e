//! Plays clips of sound at set times: through kira on a desktop, and Web Audio in a browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod mixer;
mod output;
#[cfg(target_os = "linux")]
mod pulse;
#[cfg(test)]
pub mod tape;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod voice;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
use self::browser::Device;
#[cfg(not(target_family = "wasm"))]
use self::desktop::Device;
pub use self::output::{Bus, ClipId, Output, Playback, SAMPLE_RATE};

/// An app without one is silent.
#[derive(Resource, Deref, DerefMut)]
pub struct Speaker(pub Box<dyn Output>);

impl Speaker {
    /// Never waits and never fails. With no device, its clock just never starts.
    pub fn open() -> Self {
        Self(Box::new(Device::open()))
    }
}
