//! Keeping a slot's nodes in step with the system that describes them.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use super::{
    compact::make_compact,
    nodes::{Fonts, SpawnedWidget},
    slots::Slot,
    widget::Widget,
};
use crate::window::{layout::Layout, screen::Screen, sets::GameSystems};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        despawn_stale_panels.after(GameSystems::Draw).before(GameSystems::Rasterise),
    );
}

/// The root of what one system shows.
#[derive(Component)]
struct Panel {
    /// Its system has run in this frame.
    is_fresh: bool,
}

/// The system that keeps a slot showing whatever `panel` describes, changing only the nodes that
/// differ. Give it run conditions freely: the panel goes in any frame that it does not run.
pub fn fill<W: Into<Option<Widget>> + 'static, M>(
    slot: Slot,
    panel: impl IntoSystem<(), W, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    let show = move |In(widget): In<W>,
                     slots: Query<(Entity, &Slot)>,
                     mut panels: Query<&mut Panel>,
                     (fonts, layout): (Res<Fonts>, Res<Layout>),
                     mut built: Local<Vec<SpawnedWidget>>,
                     mut commands: Commands| {
        let Some((parent, _)) = slots.iter().find(|&(_, &other)| other == slot) else {
            return;
        };
        let mut widget = widget.into();
        if let Some(widget) = widget.as_mut().filter(|_| layout.is_compact) {
            make_compact(widget);
        }
        built.retain(|root| panels.contains(root.entity()));
        SpawnedWidget::update(&mut built, widget.as_slice(), parent, &fonts, &mut commands);
        for root in built.iter().map(SpawnedWidget::entity) {
            match panels.get_mut(root) {
                Ok(mut panel) => panel.is_fresh = true,
                Err(_) => _ = commands.entity(root).insert(Panel { is_fresh: true }),
            }
        }
    };
    let system = panel.pipe(show).in_set(GameSystems::Draw);
    match slot {
        Slot::Dialog | Slot::OverDialog | Slot::Pointer => system,
        _ => system.run_if(not(in_state(Screen::Title))),
    }
}

fn despawn_stale_panels(mut panels: Query<(Entity, &mut Panel)>, mut commands: Commands) {
    for (entity, mut panel) in &mut panels {
        if !std::mem::take(&mut panel.is_fresh) {
            commands.entity(entity).despawn();
        }
    }
}
