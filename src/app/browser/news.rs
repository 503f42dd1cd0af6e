//! What the game does about the things that happen in its page.

use bevy::prelude::*;

use crate::{
    bad_input::BadInput,
    formats::code,
    platform::page::{self, News},
    window::{
        notice::Notice,
        other_copies::catch_up,
        saving::{Destination, SaveNow, go_to},
        settings::Preferences,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(respond).add_systems(Last, fill_screen);
}

fn respond(news: On<News>, mut preferences: ResMut<Preferences>, mut commands: Commands) {
    match &*news {
        News::Link(text) => match linked_level(text) {
            Ok(destination) => go_to(&mut commands, destination),
            Err(error) => {
                let trouble = format!("That link does not open: {}", error.cause);
                commands.trigger(Notice::trouble(trouble));
            }
        },
        News::FullScreen(is_full) => preferences.full_screen = *is_full,
        News::Leaving => commands.trigger(SaveNow),
        News::StorageChanged => commands.run_system_cached(catch_up),
        News::Trouble(text) => commands.trigger(Notice::trouble(text)),
        _ => {}
    }
}

fn linked_level(text: &str) -> Result<Destination, BadInput> {
    match code::is_code(text) {
        true => Destination::pasted(text),
        false => Err(BadInput::new("link", "what follows the # is not a level's code")),
    }
}

/// The page answers with what the browser has really done.
fn fill_screen(preferences: Res<Preferences>, mut asked: Local<bool>) {
    if std::mem::replace(&mut *asked, preferences.full_screen) != preferences.full_screen {
        page::set_full_screen(preferences.full_screen);
    }
}
