//! Drawing dialogs.

use bevy::prelude::*;

use super::{
    buttons::icon_button,
    elements::{card, spacer, title},
    notices::LatestNotice,
    panel::fill,
    slots::Slot,
    widget::{Widget, column, grid, row},
};
use crate::{
    art::Icon,
    window::{
        action::{ActionEvent, Back},
        audio::{Cue, PlaySound},
        dialogs::{Dialog, DialogStyle, Dialogs, dialog_on_top},
        input::EndDrag,
        layout::{Layout, TOP_BAR_HEIGHT},
        palette,
        screen::Screen,
    },
};

/// A low dialog leaves the top bar uncovered, so that its buttons still work.
const UNCOVERED: f32 = TOP_BAR_HEIGHT + 4.0;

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
        let over_scrim = move |In(body): In<W>,
                               screen: Res<State<Screen>>,
                               layout: Res<Layout>|
              -> Option<Widget> {
            let is_thin = style == DialogStyle::SeeThrough || *screen == Screen::Title;
            let mut body = body.into()?;
            if body.face.node.flex_direction == FlexDirection::Column {
                if layout.is_low() {
                    body = body.gap(6.0).padded(12.0, 6.0);
                }
                body = body.scrolling_after(1);
            }
            if style == DialogStyle::Low {
                return Some(scrim(body, Color::NONE, &layout).styled(|node| {
                    node.justify_content = JustifyContent::End;
                    (node.top, node.bottom, node.height) = (px(UNCOVERED), px(0), Val::Auto);
                }));
            }
            Some(scrim(body, if is_thin { palette::THIN_SCRIM } else { palette::SCRIM }, &layout))
        };
        let show = fill(Slot::Dialog, opener.pipe(body).pipe(over_scrim));
        #[cfg(test)]
        self.world_mut()
            .get_resource_or_init::<DialogKinds>()
            .0
            .push((std::any::type_name::<D>(), |action| action.is::<D>()));
        self.add_observer(open).add_systems(Update, show.run_if(dialog_on_top::<D>))
    }
}

/// For each dialog, its name and a test of whether an action opens it.
#[cfg(test)]
#[derive(Resource, Default)]
pub struct DialogKinds(pub Vec<(&'static str, Opens)>);

#[cfg(test)]
type Opens = fn(&crate::window::action::Action) -> bool;

/// Covers the window, with `body` in the middle and no wider than it.
pub fn scrim(body: Widget, shade: Color, layout: &Layout) -> Widget {
    let widest = layout.size.x - 8.0;
    // Under a `max_width`, its words would be given the height that they have at the full width.
    let body = body.styled(|node| match node.width {
        Val::Px(width) => node.width = px(width.min(widest)),
        _ => node.max_width = px(widest),
    });
    column([body]).centred().padded(4.0, 4.0).filled(shade, 0.0).solid().styled(|node| {
        (node.position_type, node.width, node.height) =
            (PositionType::Absolute, percent(100), percent(100))
    })
}

/// A dialog's card, with its title and a way out. Whatever follows them scrolls if it must.
pub fn frame(name: &str, body: impl IntoIterator<Item = Widget>) -> Widget {
    let top =
        row([title(name).shrinking(), spacer(), icon_button(Back, Icon::Close, "Close")]).gap(16.0);
    card(column([top]).and(body)).gap(8.0).padded(20.0, 16.0)
}

/// The buttons at the foot of a dialog, in pairs where height is scarce.
pub fn choices(buttons: impl IntoIterator<Item = Widget>, layout: &Layout) -> Widget {
    grid(layout.pick_by_height(1, 2), buttons)
}
