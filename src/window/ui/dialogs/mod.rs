//! The stack of dialogs. Each file here describes one, or a few that belong together.

mod campaign;
mod confirm;
mod files;
mod help;
mod house;
mod keys;
mod load;
mod menu;
mod my_levels;
mod prompt;
mod settings;
mod share;
mod title;
mod villain;

use bevy::prelude::*;

pub use self::{confirm::Confirmation, keys::DialogKey, prompt::Question};
use super::{
    buttons::*,
    slots::{Slot, fill},
    widget::*,
};
use crate::{
    art::Icon,
    window::{
        action::Action,
        campaign::Triumph,
        input::EndDrag,
        palette,
        session::{Game, RoomOpened},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_observer(|_: On<RoomOpened>, mut dialogs: ResMut<Dialogs>| *dialogs = default())
        .add_observer(show_dialog)
        .add_plugins((
            campaign::plugin,
            confirm::plugin,
            files::plugin,
            help::plugin,
            house::plugin,
            keys::plugin,
            load::plugin,
            menu::plugin,
            my_levels::plugin,
            prompt::plugin,
            settings::plugin,
            share::plugin,
            title::plugin,
            villain::plugin,
        ));
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Title,
    Menu,
    Help,
    House,
    Load,
    Open,
    Export,
    WhichWall,
    Settings,
    Keys,
    /// For the shortcut with this id.
    NewKey(&'static str),
    Prompt(Question),
    Confirm(Confirmation),
    Campaign,
    Scene,
    Rescued(Triumph),
    Invitation,
    /// With the hearts earned.
    DateOver(u8),
    Villain,
    /// How far the hero had to walk.
    Delayed,
    MyLevels,
    Share,
}

/// The game is paused while any is open. Only the top one shows.
#[derive(Resource, Default)]
pub struct Dialogs {
    stack: Vec<Dialog>,
    /// The button that Enter presses.
    pub focus: Option<Entity>,
    pub page: usize,
}

impl Dialogs {
    pub fn top(&self) -> Option<&Dialog> {
        self.stack.last()
    }

    /// Says whether any was open. The title screen stays, since there is no game behind it.
    pub fn close_top(&mut self) -> bool {
        self.focus = None;
        self.stack.pop_if(|top| *top != Dialog::Title).is_some() || !self.stack.is_empty()
    }
}

/// Shows what `body` describes, which should be nothing unless its dialog is on top.
fn add_dialog<M>(app: &mut App, body: impl IntoSystem<(), Option<Widget>, M>) {
    let over_scrim = |In(body): In<Option<Widget>>, game: Res<Game>, dialogs: Res<Dialogs>| {
        let shade = if game.is_backdrop() || dialogs.top() == Some(&Dialog::Scene) {
            palette::TITLE_SCRIM
        } else {
            palette::SCRIM
        };
        let scrim = column([body?]).centred().filled(shade, 0.0).solid();
        Some(scrim.styled(|node| {
            (node.position_type, node.width, node.height) =
                (PositionType::Absolute, percent(100), percent(100))
        }))
    };
    app.add_systems(Update, fill(Slot::Dialog, body.pipe(over_scrim)));
}

/// A dialog's card, with its title and a way out.
fn frame(name: &str, body: impl IntoIterator<Item = Widget>) -> Widget {
    let top =
        row([title(name), spring(), icon_button(Action::Back, Icon::Close, "Close")]).gap(16.0);
    card(column([top]).and(body)).gap(8.0).padded(20.0, 16.0)
}

/// Asking again for the dialog on top closes it.
fn show_dialog(action: On<Action>, mut dialogs: ResMut<Dialogs>, mut commands: Commands) {
    if let Action::DialogPage(page) = *action {
        dialogs.page = page;
    } else if *action == Action::Retry {
        *dialogs = default();
    } else if let Action::Show(dialog) = &*action {
        if dialogs.top() == Some(dialog) {
            dialogs.close_top();
        } else {
            dialogs.stack.push(dialog.clone());
            (dialogs.focus, dialogs.page) = (None, 0);
        }
        commands.trigger(EndDrag);
    }
}
