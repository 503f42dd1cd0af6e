//! Bevy's picking, run for each event.
//!
//! Left to itself it runs once a frame, and so puts every press of a slow frame where the pointer
//! came to rest.

use bevy::{
    camera::RenderTarget,
    ecs::{
        schedule::{ScheduleLabel, SingleThreadedExecutor},
        system::SystemParam,
    },
    picking::{
        PickingSettings, PickingSystems,
        hover::{generate_hovermap, update_is_directly_hovered},
        input::PointerInputSettings,
        pointer::{
            Location, PointerAction, PointerId, PointerInput, PointerLocation, update_pointer_map,
        },
    },
    prelude::*,
    ui::picking_backend::ui_picking,
    window::{PrimaryWindow, WindowRef},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(PickingSettings { is_enabled: false, ..default() })
        .insert_resource(PointerInputSettings { is_mouse_enabled: false, is_touch_enabled: false })
        .configure_sets(
            PreUpdate,
            PickingSystems::Backend.run_if(PickingSettings::hover_should_run),
        );
    // Nodes that only arrange others must not hide the map.
    app.insert_resource(UiPickingSettings { require_markers: true })
        .register_required_components::<Camera2d, UiPickingCamera>();

    let mut pick = Schedule::new(Pick);
    pick.set_executor(SingleThreadedExecutor::new()).add_systems(
        (
            update_pointer_map,
            ui_picking,
            generate_hovermap,
            update_is_directly_hovered,
            pointer_events,
        )
            .chain(),
    );
    app.add_schedule(pick);
}

/// Finds the node under the pointer, and tells Bevy's widgets what the pointer has done.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pick;

/// Picking knows of one pointer, whichever device is moving it.
pub const POINTER: PointerId = PointerId::Mouse;

/// Input for the next run of [`Pick`].
#[derive(SystemParam)]
pub struct PickingInput<'w, 's> {
    window: Single<'w, 's, Entity, With<PrimaryWindow>>,
    pointer: Single<'w, 's, &'static mut PointerLocation>,
    inputs: MessageWriter<'w, PointerInput>,
    presses: ResMut<'w, PointerState>,
}

impl PickingInput<'_, '_> {
    pub fn move_to(&mut self, position: Vec2) {
        let delta = position - self.pointer.location().map_or(Vec2::ZERO, |last| last.position);
        let target = RenderTarget::Window(WindowRef::Primary).normalize(Some(*self.window));
        self.pointer.location = target.map(|target| Location { target, position });
        self.send(PointerAction::Move { delta });
    }

    pub fn leave(&mut self) {
        self.pointer.location = None;
    }

    /// Widgets hear of the primary button alone, since a slider would answer to any.
    pub fn press(&mut self, button: PointerButton) {
        if button == PointerButton::Primary {
            self.send(PointerAction::Press(button));
        }
    }

    pub fn release(&mut self, button: PointerButton) {
        match self.pointer.location {
            Some(_) => self.send(PointerAction::Release(button)),
            None => self.presses.clear(POINTER),
        }
    }

    fn send(&mut self, action: PointerAction) {
        if let Some(location) = self.pointer.location() {
            self.inputs.write(PointerInput::new(POINTER, location.clone(), action));
        }
    }
}
