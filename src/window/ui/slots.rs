//! Where each panel goes. The slots share one flex layout, so panels cannot overlap at any size.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, window::PrimaryWindow};

use crate::window::{sets::GameSystems, settings::Preferences};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_slots)
        .add_systems(Update, scale_interface.in_set(GameSystems::Prepare));
}

/// The interface is laid out for a window of this size, and scaled to fit the real one.
const CANVAS: Vec2 = Vec2::new(1280.0, 720.0);

#[derive(Component, Clone, Copy, PartialEq, Eq)]
#[require(Node)]
pub enum Slot {
    TopLeft,
    TopMiddle,
    TopRight,
    Side,
    OtherSide,
    UnderTop,
    OverBottom,
    Legend,
    BottomLeft,
    BottomRight,
    Dialog,
    /// The bottom edge, which dialogs leave clear.
    Foot,
    Pointer,
}

fn spawn_slots(mut commands: Commands) {
    let screen = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let bar = |align_items: AlignItems| Node {
        justify_content: JustifyContent::SpaceBetween,
        align_items,
        column_gap: px(6),
        ..default()
    };
    let middle = Node { justify_content: JustifyContent::Center, ..default() };
    commands.spawn((
        Node {
            flex_direction: FlexDirection::Column,
            padding: UiRect::all(px(6)),
            row_gap: px(4),
            ..screen.clone()
        },
        children![
            (bar(AlignItems::Start), children![Slot::TopLeft, Slot::TopMiddle, Slot::TopRight]),
            (
                Slot::UnderTop,
                Node { height: px(40), align_items: AlignItems::Start, ..middle.clone() }
            ),
            (
                Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    min_height: px(0),
                    ..bar(AlignItems::Start)
                },
                children![Slot::Side, Slot::OtherSide]
            ),
            (Slot::OverBottom, middle.clone()),
            (Slot::Legend, middle.clone()),
            (bar(AlignItems::End), children![Slot::BottomLeft, Slot::BottomRight]),
        ],
    ));
    commands.spawn((Slot::Dialog, screen.clone(), GlobalZIndex(1), TabGroup::modal()));
    let foot = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        bottom: px(4),
        ..middle
    };
    commands.spawn((Slot::Foot, foot, GlobalZIndex(2)));
    commands.spawn((Slot::Pointer, screen, GlobalZIndex(3)));
}

fn scale_interface(
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    mut scale: ResMut<UiScale>,
) {
    let wanted = (window.size() / CANVAS).min_element().max(0.1)
        * f32::from(preferences.interface_scale)
        / 100.0;
    if scale.0 != wanted {
        scale.0 = wanted;
    }
}
