//! The stack of dialogs, and working the top one from the keyboard.

use bevy::prelude::*;

use super::{
    Confirmation,
    buttons::*,
    prompt::Question,
    slots::{Slot, fill},
    widget::*,
};
use crate::{
    art::Icon,
    game::{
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
        .add_observer(work_by_keys);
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
pub fn add_dialog<M>(app: &mut App, body: impl IntoSystem<(), Option<Widget>, M>) {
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
pub fn frame(name: &str, body: impl IntoIterator<Item = Widget>) -> Widget {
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

/// A key pressed while a dialog is open, with what it would otherwise have done.
#[derive(Event)]
pub struct DialogKey {
    /// The one that was on top, whatever another observer of this key has since done.
    pub dialog: Dialog,
    pub chord: String,
    pub text: Option<String>,
    pub action: Option<Action>,
    pub shift: bool,
    pub repeat: bool,
}

fn work_by_keys(
    key: On<DialogKey>,
    slots: Query<(Entity, &Slot)>,
    children: Query<&Children>,
    solids: Query<(&Solid, &UiGlobalTransform)>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let nodes = slots
        .iter()
        .filter(|&(_, &slot)| slot == Slot::Dialog)
        .flat_map(|(slot, _)| children.iter_descendants_depth_first(slot));
    let buttons: Vec<(Entity, &Action, Vec2)> = nodes
        .filter_map(|node| {
            solids
                .get(node)
                .ok()
                .and_then(|(solid, place)| Some((node, solid.action.as_ref()?, place.translation)))
        })
        .collect();
    let focused = buttons.iter().position(|&(button, ..)| Some(button) == dialogs.focus);
    // A stray Enter must not delete or discard anything.
    let is_grave = matches!(key.dialog, Dialog::Confirm(_));
    let first =
        buttons.iter().position(|(_, action, _)| is_grave || **action != Action::Back).unwrap_or(0);
    let places: Vec<Vec2> = buttons.iter().map(|&(.., place)| place).collect();

    let is_typing = matches!(key.dialog, Dialog::Prompt(_));
    let next = match (key.chord.as_str(), focused) {
        _ if matches!(key.dialog, Dialog::NewKey(_)) => return,
        _ if is_typing
            && key.text.as_ref().is_some_and(|text| !text.contains(char::is_control)) =>
        {
            return;
        }
        ("Tab" | "Up" | "Down" | "Left" | "Right", None) => first,
        ("Tab", Some(index)) => {
            (index + if key.shift { buttons.len() - 1 } else { 1 }) % buttons.len()
        }
        ("Up", Some(index)) => nearest(&places, index, Vec2::NEG_Y),
        ("Down", Some(index)) => nearest(&places, index, Vec2::Y),
        ("Left", Some(index)) => nearest(&places, index, Vec2::NEG_X),
        ("Right", Some(index)) => nearest(&places, index, Vec2::X),
        _ if key.repeat => return,
        ("Enter" | "NumpadEnter" | "Space", _) => {
            return buttons
                .get(focused.unwrap_or(first))
                .map_or((), |(_, action, _)| commands.trigger((*action).clone()));
        }
        ("Esc", _) => return commands.trigger(Action::Back),
        _ => {
            return key
                .action
                .clone()
                .filter(|action| match action {
                    Action::Paste => !is_typing,
                    action => matches!(action, Action::Show(_) | Action::Back | Action::Quit),
                })
                .map_or((), |action| commands.trigger(action));
        }
    };
    dialogs.focus = buttons.get(next).map(|&(button, ..)| button);
}

/// The button that lies most directly `way` from the one at `from`, or that one if none does.
fn nearest(places: &[Vec2], from: usize, way: Vec2) -> usize {
    let offsets = places.iter().map(|&place| place - places[from]).enumerate();
    let ahead = offsets.filter(|(_, offset)| offset.dot(way) > 4.0);
    ahead
        .min_by_key(|(_, offset)| {
            (offset.dot(way) * 3.0 + offset.perp_dot(way).abs() * (1.0 + way.x.abs() * 20.0)) as u32
        })
        .map_or(from, |(index, _)| index)
}
