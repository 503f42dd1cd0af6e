//! The desktop's ways to bring a file in: its picker, a drop, and a typed path.

use std::{env, path::PathBuf, time::Duration};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use rfd::AsyncFileDialog;

use super::{
    arrivals::{FileChosen, NoPicker},
    clock::Deadline,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, poll_picker.run_if(resource_exists::<OpenPicker>));
}

/// `rfd` gives the same answer for a picker that is missing as for one that was cancelled, but
/// nobody cancels this quickly.
const TOO_SOON_TO_CANCEL: Duration = Duration::from_millis(400);

/// Its answer is `Err` if there is no picker.
#[derive(Resource)]
struct OpenPicker(Task<Result<Option<PathBuf>, NoPicker>>);

/// Leads to [`FileChosen`], to [`NoPicker`], or to nothing if the player cancels.
pub fn pick_file(world: &mut World) {
    if cfg!(test) {
        // A test must open nothing on the desktop.
        return world.trigger(NoPicker);
    }
    if world.contains_resource::<OpenPicker>() {
        return;
    }
    let too_soon = Deadline::after(TOO_SOON_TO_CANCEL);
    let picking = AsyncFileDialog::new().set_title("Open in Shelf Life").pick_file();
    world.insert_resource(OpenPicker(IoTaskPool::get().spawn(async move {
        match picking.await {
            None if !too_soon.has_passed() => Err(NoPicker),
            file => Ok(file.map(PathBuf::from)),
        }
    })));
}

fn poll_picker(mut picker: ResMut<OpenPicker>, mut commands: Commands) {
    let Some(answer) = check_ready(&mut picker.0) else {
        return;
    };
    commands.remove_resource::<OpenPicker>();
    match answer {
        Ok(Some(path)) => commands.trigger(FileChosen(path)),
        Ok(None) => {}
        Err(none) => commands.trigger(none),
    }
}

/// Winit hears of no drops on Wayland, which it uses if either variable is set.
pub fn takes_drops() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    !(cfg!(target_os = "linux") && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set))
}
