//! The menus that every mode has, and what a mode can add to them. `screens` draws them.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{
    art::Icon,
    sim::Mode,
    window::{action::Action, contributions::InitContributions, ui::Widget},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<TitleCards>()
        .init_resource::<HelpSections>()
        .init_contributions::<ExportEntry>()
        .init_contributions::<ShareEntry>();
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PauseMenu;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct HelpMenu;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ExportMenu;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ShareMenu;

pub struct ExportEntry(pub Widget);

pub struct ShareEntry(pub Widget);

/// A mode's button on the title screen.
pub struct TitleCard {
    pub mode: Mode,
    pub about: &'static str,
    pub icon: Icon,
    pub action: Action,
    /// A word for the action, which gives way to resuming once the mode has a save.
    pub afresh: &'static str,
}

/// What the mouse and fingers do somewhere: each control, with its effect.
pub struct HelpSection {
    pub name: &'static str,
    pub mouse: &'static [(&'static str, &'static str)],
    pub touch: &'static [(&'static str, &'static str)],
}

#[derive(Resource, Default, Deref)]
pub struct TitleCards(BTreeMap<u8, TitleCard>);

#[derive(Resource, Default, Deref)]
pub struct HelpSections(BTreeMap<u8, HelpSection>);

/// Entries are listed by rank, lowest first.
pub trait AddToMenus {
    fn add_title_card(&mut self, rank: u8, card: TitleCard) -> &mut Self;

    fn add_help(&mut self, rank: u8, section: HelpSection) -> &mut Self;
}

impl AddToMenus for App {
    fn add_title_card(&mut self, rank: u8, card: TitleCard) -> &mut Self {
        let taken = self.world_mut().resource_mut::<TitleCards>().0.insert(rank, card);
        assert!(taken.is_none(), "two title cards have rank {rank}");
        self
    }

    fn add_help(&mut self, rank: u8, section: HelpSection) -> &mut Self {
        let taken = self.world_mut().resource_mut::<HelpSections>().0.insert(rank, section);
        assert!(taken.is_none(), "two help sections have rank {rank}");
        self
    }
}
