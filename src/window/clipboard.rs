//! The system's clipboard or, in tests, a stand-in.

#[cfg(not(test))]
pub use bevy::prelude::Clipboard;
#[cfg(test)]
pub use stand_in::Clipboard;

#[cfg(test)]
mod stand_in {
    use bevy::{
        clipboard::{ClipboardError, ClipboardRead},
        prelude::Resource,
    };

    /// Stands in for the system's, which a test has no business changing.
    #[derive(Resource, Default)]
    pub struct Clipboard(pub String);

    impl Clipboard {
        pub fn fetch_text(&mut self) -> ClipboardRead {
            ClipboardRead::Ready(Ok(self.0.clone()))
        }

        pub fn set_text(&mut self, text: String) -> Result<(), ClipboardError> {
            self.0 = text;
            Ok(())
        }
    }
}
