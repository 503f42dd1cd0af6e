//! Which of a menu's buttons has the keyboard.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
        tab_navigation::{NavAction, TabGroup, TabNavigation},
    },
    math::CompassOctant,
    prelude::*,
    text::EditableText,
};

use crate::window::{
    action::{Action, Back},
    dialogs::Dialogs,
    input::Solid,
    sets::GameSystems,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<DrawnDialog>()
        .add_systems(Update, reset_for_new_dialog.in_set(GameSystems::Rasterise));
}

/// The dialog that the nodes show, and so the one that the focus belongs to.
#[derive(Resource, Default)]
struct DrawnDialog(Option<Action>);

#[derive(SystemParam)]
pub struct MenuFocus<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    tabs: TabNavigation<'w, 's>,
    dialogs: Res<'w, Dialogs>,
    drawn: ResMut<'w, DrawnDialog>,
    menu: Single<'w, 's, Entity, With<TabGroup>>,
    children: Query<'w, 's, &'static Children>,
    parents: Query<'w, 's, &'static ChildOf>,
    nodes: Query<'w, 's, &'static ComputedNode>,
    solids: Query<'w, 's, (&'static Solid, &'static ComputedNode, &'static UiGlobalTransform)>,
    text_boxes: Query<'w, 's, Entity, With<EditableText>>,
}

impl MenuFocus<'_, '_> {
    pub fn is_on_button(&self) -> bool {
        self.focused().is_some()
    }

    /// What Enter asks for: the button that has the focus, or else the one that is lit as suggested.
    pub fn action(&self) -> Option<Action> {
        let suggested =
            || self.buttons().find(|(_, it)| it.is_suggested).map(|(area, _)| area.entity);
        let (solid, ..) = self.solids.get(self.focused().or_else(suggested)?).ok()?;
        solid.action.clone()
    }

    /// Takes the focus off the buttons, and gives it to the text box if there is one.
    pub fn reset(&mut self) {
        self.set(self.text_boxes.iter().next());
    }

    pub fn tab(&mut self, way: NavAction) {
        self.set(match self.focused() {
            Some(_) => self.tabs.navigate(&self.focus, way).ok(),
            None => self.first(),
        });
    }

    pub fn can_step(&self, way: CompassOctant) -> bool {
        self.focused().is_none_or(|from| self.beside(from, way).is_some())
    }

    pub fn step(&mut self, way: CompassOctant) {
        self.set(match self.focused() {
            Some(from) => self.beside(from, way).or(Some(from)),
            None => self.first(),
        });
    }

    fn set(&mut self, to: Option<Entity>) {
        match to {
            _ if to == self.focus.get() => {}
            Some(node) => self.focus.set(node, FocusCause::Navigated),
            None => self.focus.clear(),
        }
    }

    fn top_dialog(&self) -> Option<&Action> {
        self.dialogs.top().map(|top| &top.opener)
    }

    fn is_stale(&self) -> bool {
        self.drawn.0.as_ref() != self.top_dialog()
    }

    /// In reading order, and placed as if nothing had scrolled.
    fn buttons(&self) -> impl Iterator<Item = (FocusableArea, &Solid)> {
        self.children.iter_descendants_depth_first(*self.menu).filter_map(|entity| {
            let (solid, node, place) = self.solids.get(entity).ok()?;
            let above = self.nodes.iter_many(self.parents.iter_ancestors(entity));
            let scrolled: Vec2 = above.map(|node| node.scroll_position).sum();
            let area =
                FocusableArea { entity, position: place.translation + scrolled, size: node.size };
            solid.action.is_some().then_some((area, solid))
        })
    }

    fn focused(&self) -> Option<Entity> {
        let node = self.focus.get().filter(|_| !self.is_stale())?;
        self.buttons().any(|(area, _)| area.entity == node).then_some(node)
    }

    /// The suggested button, or else the first that leads somewhere.
    fn first(&self) -> Option<Entity> {
        let is_back = |solid: &Solid| solid.action.as_ref().is_some_and(Action::is::<Back>);
        let best = self
            .buttons()
            .min_by_key(|(_, solid)| (!solid.is_suggested, !solid.is_suggested && is_back(solid)));
        best.map(|(area, _)| area.entity)
    }

    /// `AutoDirectionalNavigator` makes the same search, but breaks ties in no fixed order.
    fn beside(&self, from: Entity, way: CompassOctant) -> Option<Entity> {
        // Left and right keep to the row. Up and down may have to step sideways to find the next.
        let is_along_row = matches!(way, CompassOctant::East | CompassOctant::West);
        let config = AutoNavigationConfig {
            min_alignment_factor: if is_along_row { 0.5 } else { 0.0 },
            ..default()
        };
        let areas: Vec<_> = self.buttons().map(|(area, _)| area).collect();
        find_best_candidate(areas.iter().find(|area| area.entity == from)?, way, &areas, &config)
    }
}

/// One dialog reuses the nodes of another, so the focus would land on some unrelated button.
pub fn reset_for_new_dialog(mut focus: MenuFocus) {
    if focus.is_stale() {
        focus.drawn.0 = focus.top_dialog().cloned();
        focus.reset();
    }
}
