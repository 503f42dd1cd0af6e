//! A whole map as a PNG file, drawn with no window and no GPU.

mod illustrated;
mod layout;
mod plain;
mod render;
mod subject;
#[cfg(test)]
mod tests;

pub use subject::Picture;
