//! The hero's stops, and the buttons that run them.

use bevy::prelude::*;

use super::{
    go::go_button,
    hinting::{HintSearch, SuggestStop},
    planning::{PlanEdit, StopPreview, why_no_stop},
    run::RescueRun,
};
use crate::{
    art::{Drawing, Icon},
    modes::rescue::{Stage, Subject},
    window::{
        audio::{Cue, PlaySound},
        input::Pointer,
        layout::Layout,
        palette,
        pointing::Pointing,
        scoped::ScopedResources,
        screen::AnyRoom,
        ui::{
            PanelPage, Slot, TurnPanelPage, Widget, beside_pointer, button, card, column, dock,
            dock_words, fill, heading, icon_button, label, labelled_button, note, paged, picture,
            row, spacer, square_button, strip,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<OpenStop>(AnyRoom).add_observer(toggle_stop).add_observer(follow_stop);
    app.add_systems(
        Update,
        (fill(Slot::BottomLeft, panel), fill(Slot::Pointer, stop_tip.pipe(beside_pointer)))
            .run_if(resource_exists::<RescueRun>),
    );
}

const STOPS_A_PAGE: usize = 9;

/// The compact layout has room for the buttons of one stop only.
#[derive(Resource, Default)]
struct OpenStop(Option<usize>);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ToggleStop(pub usize);

fn toggle_stop(stop: On<ToggleStop>, mut open: ResMut<OpenStop>, mut commands: Commands) {
    open.0 = (open.0 != Some(stop.0)).then_some(stop.0);
    commands.trigger(PlaySound(Cue::Click));
}

fn follow_stop(edit: On<PlanEdit>, mut open: ResMut<OpenStop>) {
    open.0 = match (&*edit, open.0) {
        (&PlanEdit::Swap(first), Some(stop)) if stop == first => Some(first + 1),
        (&PlanEdit::Swap(first), Some(stop)) if stop == first + 1 => Some(first),
        _ => None,
    };
}

fn panel(
    rescue: Res<RescueRun>,
    hints: Res<HintSearch>,
    (page, open): (Res<PanelPage>, Res<OpenStop>),
    layout: Res<Layout>,
    pointing: Res<Pointing>,
) -> Widget {
    let (stages, count) = (&rescue.preview.stages, rescue.preview.stages.len());
    let none = stages.is_empty().then(|| {
        note(pointing.choose(
            "Click what the hero should go to, in order. Click a stop again to take it out.",
            "Tap what the hero should go to, then tap again to make it the next stop.",
        ))
    });
    let clear =
        icon_button(PlanEdit::Clear, Icon::Trash, "Clear the plan").faded(stages.is_empty());
    let best = icon_button(PlanEdit::MyBest, Icon::Star, "Back to my best plan");
    let hint = labelled_button(SuggestStop, Icon::Hint, "Hint")
        .lit(hints.is_busy())
        .tip("The next stop of a best plan");
    let go = match rescue.is_planning() {
        true => go_button(Icon::Play, "Go", &layout),
        false => go_button(Icon::Retry, "Retry", &layout),
    };
    let go = go.lit(rescue.preview.freed_in.is_some());
    let stages = stages.iter().enumerate();
    if layout.is_compact {
        let chips = stages.map(|(index, stage)| slim_chip(index, stage, count, open.0));
        let stops = none.map_or_else(|| strip("", chips), |none| dock_words([none]));
        return dock([row([stops, clear, best, hint, go])]);
    }
    let chips = stages.map(|(index, stage)| chip(index, stage, count));
    let (chips, turners) = paged(chips.collect(), STOPS_A_PAGE, page.0, TurnPanelPage);
    let none = none.map(|none| none.padded(8.0, 0.0));
    let stops = row(chips).and(none).and([spacer()]).and(turners.map(column));
    card(row([stops.wide(730.0), column([row([clear, best]), hint]), go])).gap(8.0).padded(7.0, 7.0)
}

fn chip(index: usize, stage: &Stage, count: usize) -> Widget {
    let buttons = stop_buttons(index, count, 22.0).map(|it| it.unwrap_or(row([]).wide(22.0)));
    let chip = column([face(index, stage), row(buttons).gap(1.0)]).centred().wide(74.0).tall(72.0);
    described(chip, stage)
}

fn slim_chip(index: usize, stage: &Stage, count: usize, open: Option<usize>) -> Widget {
    let is_open = open == Some(index);
    let chip = described(button(ToggleStop(index), face(index, stage)).padded(5.0, 0.0), stage);
    let buttons = stop_buttons(index, count, 32.0).into_iter().flatten().filter(|_| is_open);
    row([chip.lit(is_open)]).and(buttons).gap(2.0).revealed(index == open.unwrap_or(count - 1))
}

fn face(index: usize, stage: &Stage) -> Widget {
    let drawing =
        stage.offer.as_ref().map_or(Drawing::Icon(Icon::Warning), |offer| offer.subject.drawing());
    row([heading((index + 1).to_string()), picture(drawing, 38.0)])
}

fn stop_buttons(index: usize, count: usize, side: f32) -> [Option<Widget>; 3] {
    let small = |edit: PlanEdit, icon: Icon, tip: &str| {
        square_button(edit, Drawing::Icon(icon), side).tip(tip)
    };
    [
        index.checked_sub(1).map(|before| small(PlanEdit::Swap(before), Icon::Left, "Earlier")),
        Some(small(PlanEdit::Remove(index), Icon::Close, "Take this stop out")),
        (index + 1 < count).then(|| small(PlanEdit::Swap(index), Icon::Right, "Later")),
    ]
}

fn described(chip: Widget, stage: &Stage) -> Widget {
    let name = stage.offer.as_ref().map_or("A stop that is gone by then", |offer| &offer.label);
    let outlook = stage
        .trouble
        .clone()
        .unwrap_or_else(|| format!("Done at {}", words::stopwatch(stage.ticks)));
    chip.filled(if stage.trouble.is_some() { palette::PALE_TROUBLE } else { palette::SKY }, 9.0)
        .tip(format!("{name}\n{outlook}"))
}

fn stop_tip(
    rescue: Res<RescueRun>,
    hovered: Res<StopPreview>,
    pointer: Res<Pointer>,
) -> Vec<Widget> {
    let spot = pointer.previewed();
    let how = spot.map(|spot| format!("{}: ", spot.prompt())).unwrap_or_default();
    match (&hovered.edit, &hovered.stage) {
        (Some(PlanEdit::Remove(index)), _) => {
            vec![label(format!("{how}Take stop {} out", index + 1))]
        }
        (_, Some(stage @ Stage { offer: Some(offer), .. })) => {
            let time = words::stopwatch(stage.ticks - rescue.preview.ticks);
            let outlook = match &stage.trouble {
                Some(trouble) => label(trouble).coloured(palette::TROUBLE),
                None => {
                    note(format!("{} · {time} more", words::count(stage.route.steps(), "step")))
                }
            };
            let effect = match offer.subject {
                Subject::Item(design) => {
                    design.kind.boost.map(|boost| note(words::effect_of(boost)))
                }
                _ => None,
            };
            [label(how + &words::clipped(&offer.label, 60)), outlook]
                .into_iter()
                .chain(effect)
                .collect()
        }
        _ => spot.map(|_| note(why_no_stop(&rescue))).into_iter().collect(),
    }
}
