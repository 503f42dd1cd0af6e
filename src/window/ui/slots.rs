//! Where each panel goes. The slots share one flex layout, so panels cannot overlap at any size.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, window::PrimaryWindow};

use crate::window::{
    input::Pointer, layout::Layout, pointing::Pointing, sets::GameSystems, settings::Preferences,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_overlays).add_systems(
        Update,
        (choose_layout, arrange_slots.run_if(resource_changed::<Layout>))
            .chain()
            .in_set(GameSystems::Prepare),
    );
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Node)]
pub enum Slot {
    TopLeft,
    TopMiddle,
    TopRight,
    /// Under the top right, in the compact layout alone.
    Tray,
    /// At the left end of the line under the top, in the compact layout alone.
    Corner,
    Side,
    OtherSide,
    UnderTop,
    OverBottom,
    Legend,
    BottomLeft,
    /// In the compact layout, it runs up the right edge.
    BottomRight,
    Dialog,
    /// Where news covers none of a dialog's buttons.
    OverDialog,
    Pointer,
}

/// The root of the slots round the map.
#[derive(Component)]
struct Arrangement {
    is_compact: bool,
}

/// The node that takes whatever room the compact layout's panels leave.
#[derive(Component)]
pub struct Clearing;

/// It waits for a press to end, or the first touch would move its button from under the finger.
fn choose_layout(
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    (pointing, pointer): (Res<Pointing>, Res<Pointer>),
    mut layout: ResMut<Layout>,
    mut scale: ResMut<UiScale>,
) {
    if pointer.press.is_none()
        && layout.set_if_neq(Layout::new(window.size(), preferences.interface_scale, *pointing))
    {
        scale.0 = layout.scale;
    }
}

fn arrange_slots(
    layout: Res<Layout>,
    old: Option<Single<(Entity, &Arrangement)>>,
    mut commands: Commands,
) {
    match old.as_deref() {
        Some((_, old)) if old.is_compact == layout.is_compact => return,
        Some(&(old, _)) => commands.entity(old).despawn(),
        None => {}
    }
    let mut root = commands.spawn(Arrangement { is_compact: layout.is_compact });
    match layout.is_compact {
        true => root.insert(compact()),
        false => root.insert(roomy()),
    };
}

fn screen() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    }
}

fn middle() -> Node {
    Node { justify_content: JustifyContent::Center, ..default() }
}

/// Takes the room that its siblings leave, whatever it holds.
fn rest(flex_direction: FlexDirection) -> Node {
    Node {
        flex_direction,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        ..default()
    }
}

fn roomy() -> impl Bundle {
    let bar = |align_items: AlignItems, node: Node| Node {
        justify_content: JustifyContent::SpaceBetween,
        align_items,
        column_gap: px(6),
        ..node
    };
    let side = Node { max_height: percent(100), ..default() };
    (
        Node {
            flex_direction: FlexDirection::Column,
            padding: UiRect::all(px(6)),
            row_gap: px(4),
            ..screen()
        },
        children![
            (
                bar(AlignItems::Start, default()),
                children![Slot::TopLeft, Slot::TopMiddle, Slot::TopRight]
            ),
            (
                Slot::UnderTop,
                Node { min_height: px(40), align_items: AlignItems::Start, ..middle() }
            ),
            (
                bar(AlignItems::Start, rest(FlexDirection::Row)),
                children![(Slot::Side, side.clone()), (Slot::OtherSide, side)]
            ),
            (Slot::OverBottom, middle()),
            (Slot::Legend, middle()),
            (bar(AlignItems::End, default()), children![Slot::BottomLeft, Slot::BottomRight]),
        ],
    )
}

/// Rooms are wider than they are tall, so the mode's bar gives up its height and takes width.
fn compact() -> impl Bundle {
    use FlexDirection::{Column, Row};
    let spaced = |node: Node| Node { row_gap: px(2), column_gap: px(2), ..node };
    let stack = |justify_content| Node { flex_direction: Column, justify_content, ..default() };
    let fixed = |node: Node| Node { flex_shrink: 0.0, ..node };
    let top = children![(Slot::TopLeft, rest(Column)), Slot::TopMiddle, Slot::TopRight];
    let centre = children![
        (Slot::UnderTop, fixed(default())),
        (
            Clearing,
            Node { justify_content: JustifyContent::End, ..rest(Column) },
            children![(Slot::OverBottom, middle())]
        ),
    ];
    let beside_map = children![
        (Slot::Side, fixed(stack(JustifyContent::Start))),
        (Slot::Corner, fixed(stack(JustifyContent::Start))),
        (rest(Column), centre),
        (Slot::OtherSide, fixed(stack(JustifyContent::Start))),
    ];
    let main = children![
        (Slot::Tray, fixed(Node { justify_content: JustifyContent::End, ..default() })),
        (spaced(rest(Row)), beside_map),
        (Slot::Legend, fixed(middle())),
        (Slot::BottomLeft, fixed(stack(JustifyContent::End))),
    ];
    let under_top = children![
        (spaced(rest(Column)), main),
        (Slot::BottomRight, fixed(stack(JustifyContent::End)))
    ];
    (
        spaced(Node { flex_direction: Column, padding: UiRect::all(px(2)), ..screen() }),
        children![
            (fixed(spaced(Node { align_items: AlignItems::Start, ..default() })), top),
            (spaced(rest(Row)), under_top),
        ],
    )
}

fn spawn_overlays(mut commands: Commands) {
    commands.spawn((Slot::Dialog, screen(), GlobalZIndex(1), TabGroup::modal()));
    let edges = Node {
        padding: UiRect::axes(px(64), px(4)),
        justify_content: JustifyContent::Center,
        ..screen()
    };
    commands.spawn((Slot::OverDialog, edges, GlobalZIndex(2)));
    commands.spawn((Slot::Pointer, screen(), GlobalZIndex(3)));
}
