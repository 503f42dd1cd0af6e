//! The only code that touches storage, the clock, the clipboard, threads and the page.

#[cfg(feature = "window")]
pub mod arrivals;
#[cfg(feature = "window")]
pub mod clipboard;
pub mod clock;
#[cfg(feature = "window")]
pub mod exports;
pub mod folders;
pub mod jobs;
pub mod packing;
#[cfg(all(feature = "window", target_family = "wasm"))]
pub mod page;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod picker;
#[cfg(all(feature = "window", unix))]
pub mod signals;
#[cfg(feature = "window")]
pub mod speaker;
pub mod storage;
mod target;
pub mod threads;
pub mod work;

#[cfg(all(feature = "window", target_family = "wasm"))]
pub use self::page::{pick_file, takes_drops};
#[cfg(all(feature = "window", not(target_family = "wasm")))]
pub use self::picker::{pick_file, plugin as picker_plugin, takes_drops};
pub use self::target::IS_BROWSER;

/// A share code as it is best handed on: from a browser, as a link.
#[cfg(feature = "window")]
pub fn link_to(code: String) -> String {
    #[cfg(target_family = "wasm")]
    let code = format!("{}#{code}", page::address());
    code
}
