//! The system's clipboard, or in tests a stand-in for it.

#[cfg(not(test))]
pub use bevy::clipboard::Clipboard as Backend;
use bevy::{clipboard::ClipboardError, ecs::system::SystemParam, prelude::*};
#[cfg(test)]
pub use stand_in::Backend;

#[cfg(not(target_family = "wasm"))]
use super::arrivals::Pasted;
#[cfg(target_family = "wasm")]
use super::page;

#[derive(SystemParam)]
pub struct Clipboard<'w, 's> {
    backend: ResMut<'w, Backend>,
    commands: Commands<'w, 's>,
}

#[cfg(not(target_family = "wasm"))]
impl Clipboard<'_, '_> {
    /// Nothing if the clipboard holds no text, or cannot be read.
    pub fn text(&mut self) -> Option<String> {
        self.backend.fetch_text().poll_result()?.ok()
    }

    /// Leads to [`Pasted`]. Unlike [`Self::text`], it is also to be had in a browser.
    pub fn request_text(&mut self) {
        let text = self.text();
        self.commands.trigger(Pasted(text.unwrap_or_default()));
    }

    pub fn set_text(&mut self, text: String) -> Result<(), ClipboardError> {
        self.backend.set_text(text)
    }
}

/// Bevy's own would ask leave to read at every Ctrl+V, and fail in silence without it.
#[cfg(target_family = "wasm")]
impl Clipboard<'_, '_> {
    pub fn request_text(&mut self) {
        page::paste();
    }

    pub fn set_text(&mut self, text: String) -> Result<(), ClipboardError> {
        page::copy(&text);
        Ok(())
    }
}

#[cfg(test)]
mod stand_in {
    use bevy::{
        clipboard::{ClipboardError, ClipboardRead},
        ecs::resource::Resource,
    };

    /// A test must leave the system's clipboard alone.
    #[derive(Resource, Default)]
    pub struct Backend(pub String);

    impl Backend {
        pub fn fetch_text(&mut self) -> ClipboardRead {
            ClipboardRead::Ready(Ok(self.0.clone()))
        }

        pub fn set_text(&mut self, text: String) -> Result<(), ClipboardError> {
            self.0 = text;
            Ok(())
        }
    }
}
