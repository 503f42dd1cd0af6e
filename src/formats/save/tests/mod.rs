//! Saves, tested through real files in a temporary folder.

mod damage;
mod resuming;
mod store;

use std::{fs, path::Path};

use super::*;
use crate::sim::{
    Simulation,
    tests::{common_room, give, house},
};

fn bytes_of(simulation: &Simulation) -> Vec<u8> {
    let header = Header::now(Slot::Quick, Playthrough::begin(), simulation.view());
    format::encode(&header, &simulation.view().saved_game(), None).unwrap()
}

fn complaint(bytes: &[u8]) -> String {
    format::decode(bytes).err().unwrap_or_default()
}
