//! Ends the game in good order when the system asks it to. Bevy does the same for Ctrl+C.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;
use signal_hook::consts::{SIGHUP, SIGTERM};

pub fn plugin(app: &mut App) {
    let received = Arc::new(AtomicBool::new(false));
    for signal in [SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal)) {
        // If this fails, the signal ends the game at once and the last autosave stands.
        _ = signal_hook::flag::register(signal, received.clone());
    }
    app.add_systems(Update, move |mut exits: MessageWriter<AppExit>| {
        if received.load(Ordering::Relaxed) {
            exits.write(AppExit::error());
        }
    });
}

/// A game started by `nohup` should outlive its terminal. Only Linux says so without `unsafe`.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
