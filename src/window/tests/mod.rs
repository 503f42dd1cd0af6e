//! The real input systems and the real layout, driven by made-up window events with no GPU.

mod campaign;
mod clipboard;
mod editor;
mod floors;
mod keeping;
mod layout;
mod maze;
mod monkey;
mod pointer;
mod rig;
mod rush_hour;
mod settings;
mod tools;
mod villain;

pub use clipboard::Clipboard;
