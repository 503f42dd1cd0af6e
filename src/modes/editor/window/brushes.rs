//! The editor's own tab, with what a level of each kind is made of.

use bevy::prelude::*;

use crate::{
    catalogue::{FurnitureKind, Look, Shelf},
    modes::{
        editor::MODE,
        library,
        rescue::{self, campaign::Campaign},
        villain::{self, window::marker_brushes},
    },
    sim::{Design, Mode, Surface},
    window::{
        game::Game,
        input::{Brush, ExtraBrushes, OfferedTabs, Tab, Toolbox},
        screen::InMode,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InMode(MODE)), open_level_tab)
        .add_systems(OnExit(InMode(MODE)), close_level_tab);
}

const LOCKS: Tab = Tab::Shelf(Shelf::Locks);
const DECOR: [Tab; 4] =
    [Tab::Shelf(Shelf::Furniture), Tab::Shelf(Shelf::Decor), Tab::Floors, Tab::Paint];
const LEVEL_TAB: Tab = Tab::Custom("Level");

fn open_level_tab(
    game: Res<Game>,
    mut offered: ResMut<OfferedTabs>,
    mut extra: ResMut<ExtraBrushes>,
    mut toolbox: ResMut<Toolbox>,
) {
    let kind = game.view().info().kind();
    if kind == library::MODE {
        offered.0 = library::window::tabs();
        // Its pieces are on the level's own tab, for want of room.
        offered.0.retain(|&tab| tab != LOCKS);
    }
    if kind == villain::MODE {
        offered.0 = DECOR.into();
    }
    offered.0.retain(|&tab| tab != Tab::People);
    offered.0.insert(0, LEVEL_TAB);
    extra.custom_tab = [Brush::Wall].into_iter().chain(level_brushes(kind)).collect();
    *toolbox = Toolbox { tab: LEVEL_TAB, brush: Brush::Wall, ..default() };
}

fn close_level_tab(mut toolbox: ResMut<Toolbox>) {
    if toolbox.tab == LEVEL_TAB {
        *toolbox = default();
    }
}

fn level_brushes(kind: Mode) -> Vec<Brush> {
    let bookcase = Brush::Piece(FurnitureKind::bookcase());
    let floors = [Surface::Polished, Surface::Clutter].map(Brush::Floor);
    let boosts = Design::all().filter(|design| design.kind.boost.is_some()).map(Brush::Item);
    match kind {
        villain::MODE => {
            [Brush::Piece(FurnitureKind::pillar())].into_iter().chain(marker_brushes()).collect()
        }
        library::MODE => [bookcase]
            .into_iter()
            .chain(LOCKS.brushes(&default()))
            .chain(Look::everyday().map(Brush::Person))
            .collect(),
        rescue::MODE => {
            let princesses = Campaign::get().princesses().map(Brush::Person);
            let wheeled = FurnitureKind::all().filter(|kind| kind.wheeled).map(Brush::Piece);
            let keys = Design::all().filter(|design| design.kind.is_key()).map(Brush::Item);
            let doors = FurnitureKind::all().filter(|kind| kind.lock.is_some()).map(Brush::Piece);
            [bookcase]
                .into_iter()
                .chain(princesses)
                .chain(floors)
                .chain(boosts)
                .chain(wheeled)
                .chain(keys)
                .chain(doors)
                .collect()
        }
        _ => [bookcase].into_iter().chain(floors).chain(boosts).collect(),
    }
}
