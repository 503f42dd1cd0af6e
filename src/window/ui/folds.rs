//! The parts of the compact layout that fold away behind a button.

use std::collections::HashSet;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    buttons::button,
    elements::{card, icon, label},
    scrolling::{STRIP_HEIGHT, strip},
    widget::{Widget, column, row},
};
use crate::{
    art::Icon,
    window::{
        audio::{Cue, PlaySound},
        layout::Layout,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Folds>().add_observer(toggle);
}

/// Something that folds. As an event, it opens or closes it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Fold {
    name: &'static str,
    /// It starts open in a window of at least this size.
    open_from: Vec2,
}

impl Fold {
    pub const fn open(name: &'static str) -> Self {
        Self { name, open_from: Vec2::ZERO }
    }

    pub const fn closed(name: &'static str) -> Self {
        Self { name, open_from: Vec2::INFINITY }
    }

    /// Further rows of a bottom panel, which start open where there is height to spare.
    pub const fn rows(name: &'static str) -> Self {
        Self { name, open_from: Vec2::new(0.0, 560.0) }
    }

    /// A side panel, which starts open where there is width to spare.
    pub const fn side(name: &'static str) -> Self {
        Self { name, open_from: Vec2::new(800.0, 0.0) }
    }
}

/// Those that are not as they started. They outlast a room, since a panel may make a new one.
#[derive(Resource, Default)]
pub struct Folds(HashSet<&'static str>);

impl Folds {
    pub fn reset(&mut self, fold: Fold) {
        self.0.remove(fold.name);
    }
}

fn toggle(fold: On<Fold>, mut folds: ResMut<Folds>, mut commands: Commands) {
    if !folds.0.remove(fold.name) {
        folds.0.insert(fold.name);
    }
    commands.trigger(PlaySound(Cue::Click));
}

/// The layout, and what is folded in it.
#[derive(SystemParam, Deref)]
pub struct Folding<'w> {
    #[deref]
    layout: Res<'w, Layout>,
    folds: Res<'w, Folds>,
}

impl Folding<'_> {
    pub fn is_open(&self, fold: Fold) -> bool {
        self.size.cmpge(fold.open_from).all() != self.folds.0.contains(fold.name)
    }

    /// A bottom panel whose `main` row always shows, under rows that fold.
    pub fn dock(&self, fold: Fold, main: Widget, more: impl IntoIterator<Item = Widget>) -> Widget {
        let is_open = self.is_open(fold);
        let (arrow, word) = if is_open { (Icon::Down, "Less") } else { (Icon::Up, "More") };
        let toggle = button(fold, column([icon(arrow, 18.0), label(word)]).gap(0.0));
        dock(more.into_iter().filter(|_| is_open).chain([main.and([toggle])]))
    }

    /// The button that folds a panel at the left away, or brings it back.
    pub fn side_button(&self, fold: Fold, tip: &str) -> Widget {
        let arrow = if self.is_open(fold) { Icon::Left } else { Icon::Right };
        button(fold, row([icon(arrow, 24.0)])).tip(tip)
    }
}

/// A bottom panel of the compact layout. Each row has a [`strip`] to take up the slack.
pub fn dock(rows: impl IntoIterator<Item = Widget>) -> Widget {
    slim_card(column(rows.into_iter().map(|line| line.gap(3.0))).gap(0.0)).padded(3.0, 0.0)
}

/// A row of a [`dock`] that is all one strip.
pub fn dock_row(items: impl IntoIterator<Item = Widget>) -> Widget {
    row([strip("", items)])
}

/// Words that take up the slack in a row of a [`dock`], in place of a strip.
pub fn dock_words(words: impl IntoIterator<Item = Widget>) -> Widget {
    row(words).flowing().growing().padded(6.0, 0.0).at_least_tall(STRIP_HEIGHT)
}

/// A card that takes as little from the map as it can.
pub fn slim_card(body: Widget) -> Widget {
    card(body).padded(3.0, 3.0)
}
