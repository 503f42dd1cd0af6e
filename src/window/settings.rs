//! The player's settings while the game runs, and keeping their file up to date.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use crate::{
    art::Ramp,
    formats::settings::{self, Settings},
    platform::{IS_BROWSER, storage},
    window::{home::Home, notice::Notice, sets::GameSystems},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .add_observer(adjust)
        .add_observer(reload)
        .add_systems(Startup, load)
        .add_systems(
            Update,
            (store, fill_screen.run_if(|| !IS_BROWSER))
                .run_if(resource_changed::<Preferences>)
                .in_set(GameSystems::Rasterise),
        );
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Preferences {
    #[deref]
    settings: Settings,
    /// What the file holds, so that it is written only when there is news.
    stored: Settings,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Adjustment {
    InterfaceScale(i8),
    Effects(i8),
    Music(i8),
    FullScreen,
    ReducedMotion,
    Ramp(Ramp),
    ResetKeys,
    ResetHints,
}

fn load(home: Res<Home>, mut preferences: ResMut<Preferences>, mut commands: Commands) {
    match settings::load(&home.settings_file()) {
        Ok(settings) => *preferences = Preferences { stored: settings.clone(), settings },
        Err(error) => {
            commands.trigger(Notice::trouble(format!("{error}. The usual settings are in use")))
        }
    }
}

/// Takes up what another copy of the game has stored, so as not to write over it.
#[derive(Event)]
pub struct ReloadSettings;

fn reload(_: On<ReloadSettings>, home: Res<Home>, mut preferences: ResMut<Preferences>) {
    if preferences.settings == preferences.stored
        && storage::exists(&home.settings_file())
        && let Ok(mut settings) = settings::load(&home.settings_file())
    {
        settings.full_screen = preferences.full_screen;
        if settings != preferences.settings {
            *preferences = Preferences { stored: settings.clone(), settings };
        }
    }
}

fn adjust(
    adjustment: On<Adjustment>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let settings = &mut preferences.settings;
    let (value, change, range) = match *adjustment {
        Adjustment::InterfaceScale(change) => {
            (&mut settings.interface_scale, change, settings::INTERFACE_SCALES)
        }
        Adjustment::Effects(change) => (&mut settings.effects_volume, change, settings::VOLUMES),
        Adjustment::Music(change) => (&mut settings.music_volume, change, settings::VOLUMES),
        Adjustment::FullScreen => return settings.full_screen ^= true,
        Adjustment::ReducedMotion => return settings.reduced_motion ^= true,
        Adjustment::Ramp(ramp) => return settings.ramp = ramp,
        Adjustment::ResetKeys => return settings.keys.clear(),
        Adjustment::ResetHints => {
            commands.trigger(Notice::advice("The hints will show again"));
            return settings.hints_seen.clear();
        }
    };
    let wanted = value.saturating_add_signed(change).clamp(*range.start(), *range.end());
    if std::mem::replace(value, wanted) == wanted {
        commands.trigger(Notice::advice(format!(
            "That setting goes from {}% to {}%",
            range.start(),
            range.end()
        )));
    }
}

fn store(home: Res<Home>, mut preferences: ResMut<Preferences>, mut commands: Commands) {
    if preferences.settings != preferences.stored {
        let preferences = preferences.bypass_change_detection();
        preferences.stored = preferences.settings.clone();
        if let Err(error) = settings::store(&home.settings_file(), &preferences.settings) {
            commands.trigger(Notice::trouble(format!("The settings were not saved. {error}")));
        }
    }
}

fn fill_screen(
    preferences: Res<Preferences>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    window.mode = match preferences.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
}
