//! The big buttons that choose a tool or an overlay.

use bevy::{
    ecs::{
        schedule::ScheduleConfigs,
        system::{ScheduleSystem, SystemParam},
    },
    prelude::*,
};

use super::result_card::result_button;
use crate::{
    art::Icon,
    window::{
        action::Action,
        contributions::{Contributions, InitContributions},
        layout::{FINGER, Layout},
        menus::ShareMenu,
        tool::{Tool, UseTool},
        ui::{Slot, Widget, button, card, column, fill, icon, label, row, slim_card},
        view::{Overlay, ToggleOverlay},
    },
};

pub fn plugin(app: &mut App) {
    app.init_contributions::<ReturnButton>();
}

/// Takes the place of a bar's last button, to lead back to where the room was opened from.
pub struct ReturnButton {
    pub action: Action,
    pub picture: Icon,
    pub name: &'static str,
    pub tip: &'static str,
}

impl ReturnButton {
    /// For a result's card, which covers the bar.
    pub fn on_result_card(&self) -> Widget {
        result_button(self.action.clone(), self.picture, self.name).tip(self.tip)
    }
}

/// What a mode builds its bar from.
#[derive(SystemParam)]
pub struct ModeBar<'w> {
    tool: Res<'w, Tool>,
    overlay: Res<'w, Overlay>,
    returns: Res<'w, Contributions<ReturnButton>>,
}

impl ModeBar<'_> {
    pub fn tool(&self, tool: Tool, picture: Icon, name: &str, tip: &str) -> Widget {
        bar_button(UseTool(tool), picture, name, tip).lit(*self.tool == tool)
    }

    pub fn overlay(&self, overlay: Overlay, picture: Icon, tip: &str) -> Widget {
        bar_button(ToggleOverlay(overlay), picture, overlay.name, tip).lit(*self.overlay == overlay)
    }

    pub fn live(&self) -> Widget {
        self.tool(Tool::LIVE, Icon::Go, "Live", "Select people and give orders")
    }

    pub fn build(&self) -> Widget {
        self.tool(Tool::BUILD, Icon::Build, "Build", "Place and remove things")
    }

    pub fn scent(&self) -> Widget {
        self.overlay(Overlay::SCENT, Icon::Scent, "Colour each tile by its steps from the target")
    }

    pub fn return_or(&self, usual: Widget) -> Widget {
        self.returns
            .iter()
            .next()
            .map_or(usual, |it| bar_button(it.action.clone(), it.picture, it.name, it.tip))
    }
}

pub fn bar_button(action: impl Into<Action>, picture: Icon, name: &str, tip: &str) -> Widget {
    button(action, column([icon(picture, 40.0), label(name)])).wide(60.0).tall(72.0).tip(tip)
}

pub fn share_button() -> Widget {
    bar_button(ShareMenu, Icon::Share, "Share", "Copy this level as a code")
}

/// The system that shows the bar that `buttons` describes.
pub fn show_mode_bar<M>(
    buttons: impl IntoSystem<(), Vec<Widget>, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    fill(Slot::BottomRight, buttons.pipe(bar))
}

/// What the top bar and the edges take from the height of a compact window.
const AROUND_BAR: f32 = 90.0;

fn bar(In(buttons): In<Vec<Widget>>, layout: Res<Layout>) -> Widget {
    if !layout.is_compact {
        return card(row(buttons)).padded(7.0, 7.0);
    }
    let height =
        ((layout.size.y - AROUND_BAR) / buttons.len() as f32 - 3.0).floor().clamp(FINGER, 64.0);
    let buttons = buttons
        .into_iter()
        .map(|button| button.gap(0.0).wide(60.0).tall(height).with_pictures_at_most(height - 22.0));
    slim_card(column(buttons)).gap(3.0).scrolling_after(0)
}
