//! How the panels put things.

use crate::sim::{Resident, State, TICKS_PER_SECOND, Task};

/// A level may give a name of any length, and a panel has only so much room.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn duration(ticks: u64) -> String {
    match ticks / u64::from(TICKS_PER_SECOND) {
        ..60 => format!("{:.1} s", ticks as f32 / TICKS_PER_SECOND as f32),
        seconds => format!("{} min {} s", seconds / 60, seconds % 60),
    }
}

/// An order in full, as in "Pick up the blue book".
pub fn order(state: State, task: Task) -> String {
    let the = |item| format!("the {}", state.item(item).name);
    match task {
        Task::Go(tile) => format!("Walk to {tile}"),
        Task::PickUp(item) => format!("Pick up {}", the(item)),
        Task::Drop(item) => format!("Drop {}", the(item)),
        Task::Give { item, to } => format!("Give {} to {}", the(item), state.character(to).name),
        Task::Fetch { item, to, .. } => format!("Take {} to {to}", the(item)),
    }
}

/// What follows a name, as in "Ada: walking to the blue book".
pub fn activity(state: State, resident: Resident) -> String {
    if let Some(reason) = resident.waiting_because() {
        return format!("waiting. {reason}");
    }
    let the = |item| format!("the {}", state.item(item).name);
    match resident.queue().next() {
        None if resident.is_occupied() => "just finishing".into(),
        None => "has nothing to do".into(),
        Some(Task::Go(tile)) => format!("walking to {tile}"),
        Some(Task::Drop(item)) => format!("putting down {}", the(item)),
        Some(Task::Give { item, to }) => {
            format!("bringing {} {}", state.character(to).name, the(item))
        }
        Some(Task::Fetch { item, to, .. }) if resident.carrying().contains(&item) => {
            format!("carrying {} to {to}", the(item))
        }
        Some(Task::PickUp(item) | Task::Fetch { item, .. }) => format!("going for {}", the(item)),
    }
}
