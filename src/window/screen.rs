//! Which screen is showing, as Bevy states. Opening any room leaves them and enters them anew.

use std::hash::Hash;

use bevy::{
    prelude::*,
    state::state::{EnterSchedules, ExitSchedules},
};

use crate::sim::Mode;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_computed_state::<AnyRoom>().add_computed_state::<InMode>();
    // A mode sets itself up after what all modes share, and clears itself away before.
    app.configure_sets(
        StateTransition,
        (
            EnterSchedules::<InMode>::default().after(EnterSchedules::<AnyRoom>::default()),
            ExitSchedules::<InMode>::default().before(ExitSchedules::<AnyRoom>::default()),
        ),
    );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Playing(Mode),
}

/// Some room is open, if only the one behind the title. Ids from one room mean nothing in the
/// next, so whoever holds any lets them go on leaving this state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyRoom;

impl ComputedStates for AnyRoom {
    type SourceStates = Screen;

    fn compute(_: Screen) -> Option<Self> {
        Some(Self)
    }
}

/// The mode that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InMode(pub Mode);

impl ComputedStates for InMode {
    // Not `(Screen, AnyRoom)`: a state computed from a tuple is never re-entered with the same
    // value, so one room would inherit the resources of the last of its mode.
    type SourceStates = Screen;

    fn compute(screen: Screen) -> Option<Self> {
        match screen {
            Screen::Title => None,
            Screen::Playing(mode) => Some(Self(mode)),
        }
    }
}

/// A run condition.
pub fn in_mode(mode: Mode) -> impl FnMut(Option<Res<State<InMode>>>) -> bool + Clone {
    in_state(InMode(mode))
}
