//! In a rescue, everyone but the hero is a captive until they are freed.

use bevy::ecs::prelude::*;
use serde_json::Value;

use super::mode::MODE;
use crate::{
    formats::save::SavePart,
    sim::{Captive, CharacterAdded, Roster, SimPlugin},
};

pub const PLUGIN: SimPlugin = SimPlugin(|sim| {
    if sim.view().info().mode == MODE {
        sim.world.add_observer(take_captive);
    }
});

pub const SAVE_PART: SavePart = SavePart { from_format_1, ..SavePart::new(MODE) };

/// The hero is the one who comes first.
fn take_captive(added: On<CharacterAdded>, roster: Res<Roster>, mut commands: Commands) {
    if roster.characters.len() > 1 {
        commands.entity(added.0).insert(Captive);
    }
}

/// Format 1 stored no roles.
fn from_format_1(old: &mut Value) -> Option<Value> {
    if old["scenery"]["mode"] == MODE.0 {
        old["snapshot"]["first_captive"] = 1.into();
    }
    None
}
