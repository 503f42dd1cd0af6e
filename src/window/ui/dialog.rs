//! Drawing dialogs.

use bevy::prelude::*;

use super::{
    buttons::icon_button,
    elements::{card, spacer, title},
    notices::LatestNotice,
    panel::fill,
    slots::Slot,
    widget::{Widget, column, row},
};
use crate::{
    art::Icon,
    window::{
        action::{ActionEvent, Back},
        audio::{Cue, PlaySound},
        dialogs::{Dialog, DialogStyle, Dialogs, dialog_on_top},
        input::EndDrag,
        palette,
        screen::Screen,
    },
};

/// A dialog is an event, which opens it, and a system that takes that event as its input and
/// describes it for as long as it is on top.
pub trait AddDialog {
    fn add_dialog<D: ActionEvent, W: Into<Option<Widget>> + 'static, M>(
        &mut self,
        body: impl IntoSystem<In<D>, W, M>,
    ) -> &mut Self {
        self.add_styled_dialog(DialogStyle::Plain, body)
    }

    fn add_styled_dialog<D: ActionEvent, W: Into<Option<Widget>> + 'static, M>(
        &mut self,
        style: DialogStyle,
        body: impl IntoSystem<In<D>, W, M>,
    ) -> &mut Self;
}

impl AddDialog for App {
    fn add_styled_dialog<D: ActionEvent, W: Into<Option<Widget>> + 'static, M>(
        &mut self,
        style: DialogStyle,
        body: impl IntoSystem<In<D>, W, M>,
    ) -> &mut Self {
        let open = move |opener: On<D>,
                         mut dialogs: ResMut<Dialogs>,
                         mut notice: ResMut<LatestNotice>,
                         mut commands: Commands| {
            dialogs.toggle(Dialog { opener: opener.event().clone().into(), style });
            *notice = default();
            commands.trigger(PlaySound(Cue::Click));
            commands.trigger(EndDrag);
        };
        let opener = |dialogs: Res<Dialogs>| -> D {
            dialogs.on_top().cloned().expect("it runs only while on top")
        };
        let over_scrim = move |In(body): In<W>, screen: Res<State<Screen>>| -> Option<Widget> {
            let is_thin = style == DialogStyle::SeeThrough || *screen == Screen::Title;
            Some(scrim(body.into()?, if is_thin { palette::THIN_SCRIM } else { palette::SCRIM }))
        };
        let show = fill(Slot::Dialog, opener.pipe(body).pipe(over_scrim));
        self.add_observer(open).add_systems(Update, show.run_if(dialog_on_top::<D>))
    }
}

/// Covers the window, with `body` in the middle.
pub fn scrim(body: Widget, shade: Color) -> Widget {
    column([body]).centred().filled(shade, 0.0).solid().styled(|node| {
        (node.position_type, node.width, node.height) =
            (PositionType::Absolute, percent(100), percent(100))
    })
}

/// A dialog's card, with its title and a way out.
pub fn frame(name: &str, body: impl IntoIterator<Item = Widget>) -> Widget {
    let top = row([title(name), spacer(), icon_button(Back, Icon::Close, "Close")]).gap(16.0);
    card(column([top]).and(body)).gap(8.0).padded(20.0, 16.0)
}
