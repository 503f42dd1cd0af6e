//! The page around the game in a browser, by way of `web/site/page.js`.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::arrivals::{FileChosen, Pasted};
use crate::limits;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start_listening).add_systems(PreUpdate, relay);
}

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn listen(wake: JsValue, most_bytes: usize);
    /// As JSON.
    #[wasm_bindgen(js_name = nextNews)]
    fn next_news() -> Option<String>;
    #[wasm_bindgen(js_name = pickFile)]
    fn show_picker();

    /// Takes the loading screen away.
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();
    #[wasm_bindgen(js_name = hasTouchScreen)]
    pub fn has_touch_screen() -> bool;
    /// The page's own, without what follows `#`.
    pub fn address() -> String;
    pub fn download(name: &str, bytes: &[u8]);
    /// If the browser forbids it, the page shows the text for copying by hand.
    pub fn copy(text: &str);
    /// Leads to [`Pasted`].
    pub fn paste();
    /// Leads to [`News::FullScreen`].
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_wanted: bool);
    /// Shows a text box until [`stop_asking`]. Each answer is a [`News::Answer`].
    pub fn ask(title: &str, about: &str, suggestion: &str, most_letters: usize);
    #[wasm_bindgen(js_name = stopAsking)]
    pub fn stop_asking();
    /// Answers [`News::Inspection`].
    pub fn describe(json: &str);
}

/// What has happened in the page.
#[derive(Event, Deserialize)]
#[serde(tag = "kind", content = "detail", rename_all = "kebab-case")]
pub enum News {
    /// What followed `#` in the address.
    Link(String),
    /// Nothing if the player cancelled.
    Answer(Option<String>),
    FullScreen(bool),
    /// The page is hidden or closing, and this frame may be its last.
    Leaving,
    /// Another tab has changed what is stored.
    StorageChanged,
    /// A sentence for the player.
    Trouble(String),
    /// A script has asked how the game stands.
    Inspection,
    Pasted(String),
    File(PathBuf),
}

/// Leads to [`FileChosen`], unless the player cancels.
pub fn pick_file(_: &mut World) {
    show_picker();
}

pub fn takes_drops() -> bool {
    !has_touch_screen()
}

/// An idle game has few frames, so news asks for one.
fn start_listening(event_loop: Res<EventLoopProxyWrapper>) {
    let proxy = (**event_loop).clone();
    let wake = Closure::<dyn Fn()>::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
    listen(wake.into_js_value(), limits::FILE_BYTES + 1);
}

fn relay(mut commands: Commands) -> Result {
    while let Some(json) = next_news() {
        match serde_json::from_str(&json)? {
            News::Pasted(text) => commands.trigger(Pasted(text)),
            News::File(name) => commands.trigger(FileChosen(name)),
            news => commands.trigger(news),
        }
    }
    Ok(())
}
