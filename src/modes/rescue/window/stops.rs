//! The plan's stops as a row of cards, which are opened by a press and reordered by a drag.

use bevy::{picking::events::Pointer as Picked, prelude::*};

use super::{planning::PlanEdit, run::RescueRun};
use crate::{
    art::{Drawing, Icon},
    modes::rescue::Stage,
    window::{
        audio::{Cue, PlaySound},
        input::Solid,
        layout::Layout,
        palette,
        scoped::ScopedResources,
        screen::AnyRoom,
        ui::{Widget, button, column, heading, picture, row, square_button},
        view::Trail,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<OpenStop>(AnyRoom)
        .add_observer(toggle_stop)
        .add_observer(follow_stop)
        .add_observer(hold_stop)
        .add_observer(drop_stop);
}

/// The one whose buttons show.
#[derive(Resource, Default)]
pub struct OpenStop {
    pub stop: Option<usize>,
    dragged: Option<usize>,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ToggleStop(pub usize);

fn toggle_stop(stop: On<ToggleStop>, mut open: ResMut<OpenStop>, mut commands: Commands) {
    *open = OpenStop { stop: (open.stop != Some(stop.0)).then_some(stop.0), dragged: None };
    commands.trigger(PlaySound(Cue::Click));
}

fn follow_stop(edit: On<PlanEdit>, mut open: ResMut<OpenStop>) {
    let stop = match *edit {
        PlanEdit::Move { from, to } if open.stop == Some(from) => Some(to),
        _ => None,
    };
    *open = OpenStop { stop, dragged: None };
}

fn stop_of(node: Entity, solids: &Query<&Solid>) -> Option<usize> {
    solids.get(node).ok()?.action.as_ref()?.get().map(|&ToggleStop(stop)| stop)
}

/// In the compact layout a drag scrolls the row, unless the card is open.
fn hold_stop(
    mut drag: On<Picked<Drag>>,
    solids: Query<&Solid>,
    layout: Res<Layout>,
    mut open: ResMut<OpenStop>,
) {
    if let Some(stop) =
        stop_of(drag.entity, &solids).filter(|&it| !layout.is_compact || open.stop == Some(it))
    {
        open.dragged = Some(stop);
        drag.propagate(false);
    }
}

fn drop_stop(
    drop: On<Picked<DragDrop>>,
    solids: Query<&Solid>,
    mut open: ResMut<OpenStop>,
    mut commands: Commands,
) {
    open.dragged = None;
    if let (Some(from), Some(to)) = (stop_of(drop.dropped, &solids), stop_of(drop.entity, &solids))
    {
        commands.trigger(PlanEdit::Move { from, to });
    }
}

pub fn stop_cards(rescue: &RescueRun, open: &OpenStop, is_pressed: bool) -> Vec<Widget> {
    let (stages, gap) = (&rescue.preview.stages, rescue.gap.as_ref().map(|&(before, _)| before));
    let small = |edit: PlanEdit, icon: Icon, tip: &str| {
        square_button(edit, Drawing::Icon(icon), 30.0).tip(tip)
    };
    let cards = stages.iter().enumerate().map(|(index, stage)| {
        let (is_open, shift) = (open.stop == Some(index), |to| PlanEdit::Move { from: index, to });
        let buttons = [
            Some(small(PlanEdit::InsertBefore(index), Icon::Plus, "Insert stops before this one")),
            index.checked_sub(1).map(|before| small(shift(before), Icon::Left, "Earlier")),
            (index + 1 < stages.len()).then(|| small(shift(index + 1), Icon::Right, "Later")),
            Some(small(PlanEdit::Remove(index), Icon::Close, "Take this stop out")),
        ];
        let gap_card = (gap == Some(index)).then(|| {
            small(
                PlanEdit::InsertBefore(index),
                Icon::Plus,
                "New stops go here\nPress to add them last again",
            )
            .lit(true)
        });
        let card = card(index, stage).lit(is_open || (is_pressed && open.dragged == Some(index)));
        let all = row(gap_card).and([card]).and(buttons.into_iter().flatten().filter(|_| is_open));
        all.gap(2.0).revealed(index == open.stop.or(gap).unwrap_or(stages.len() - 1))
    });
    cards.collect()
}

/// Its stripe is the colour of its leg on the floor.
fn card(index: usize, stage: &Stage) -> Widget {
    let drawing =
        stage.offer.as_ref().map_or(Drawing::Icon(Icon::Warning), |it| it.subject.drawing());
    let stripe = row([])
        .wide(16.0)
        .tall(5.0)
        .filled(Trail::look_of(index).1, 2.0)
        .styled(|node| node.border = UiRect::all(px(1)));
    let face = row([
        column([heading((index + 1).to_string()), stripe]).gap(0.0).centred(),
        picture(drawing, 30.0),
    ])
    .gap(2.0);
    let name = stage.offer.as_ref().map_or("A stop that is gone by then", |offer| &offer.label);
    let outlook = stage.trouble.clone().unwrap_or_else(|| {
        format!("Done at {}. Drag it to reorder", words::stopwatch(stage.ticks))
    });
    let fill = if stage.trouble.is_some() { palette::PALE_TROUBLE } else { palette::SKY };
    button(ToggleStop(index), face)
        .padded(4.0, 1.0)
        .filled(fill, 9.0)
        .tip(format!("{name}\n{outlook}"))
}
