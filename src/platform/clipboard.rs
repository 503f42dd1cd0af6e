//! The system's clipboard, or in tests a stand-in for it.

#[cfg(not(test))]
pub use bevy::clipboard::Clipboard as Backend;
use bevy::{
    clipboard::ClipboardError,
    ecs::system::{ResMut, SystemParam},
};
#[cfg(test)]
pub use stand_in::Backend;

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    backend: ResMut<'w, Backend>,
}

impl Clipboard<'_> {
    /// Nothing if the clipboard holds no text, or cannot be read.
    pub fn text(&mut self) -> Option<String> {
        self.backend.fetch_text().poll_result()?.ok()
    }

    pub fn set_text(&mut self, text: String) -> Result<(), ClipboardError> {
        self.backend.set_text(text)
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
