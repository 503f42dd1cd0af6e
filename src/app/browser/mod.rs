//! The game in a browser. `docs/guide/browser.md` describes the page around it.

mod inspection;
mod launch;
mod news;

pub use self::launch::run;
