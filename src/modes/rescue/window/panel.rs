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
        input::Pointer,
        palette,
        pointing::Pointing,
        ui::{
            PanelPage, Slot, TurnPanelPage, Widget, beside_pointer, card, column, fill, heading,
            icon_button, label, labelled_button, note, paged, picture, row, spacer, square_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill(Slot::BottomLeft, panel), fill(Slot::Pointer, stop_tip.pipe(beside_pointer)))
            .run_if(resource_exists::<RescueRun>),
    );
}

const STOPS_A_PAGE: usize = 9;

fn panel(
    rescue: Res<RescueRun>,
    hints: Res<HintSearch>,
    page: Res<PanelPage>,
    pointing: Res<Pointing>,
) -> Widget {
    let stages = &rescue.preview.stages;
    let chips = stages.iter().enumerate().map(|(index, stage)| chip(index, stage, stages.len()));
    let (chips, turners) = paged(chips.collect(), STOPS_A_PAGE, page.0, TurnPanelPage);
    let none = stages.is_empty().then(|| {
        note(pointing.choose(
            "Click what the hero should go to, in order. Click a stop again to take it out.",
            "Tap what the hero should go to, then tap again to make it the next stop.",
        ))
        .padded(8.0, 0.0)
    });
    let tools = column([
        row([
            icon_button(PlanEdit::Clear, Icon::Trash, "Clear the plan").faded(stages.is_empty()),
            icon_button(PlanEdit::MyBest, Icon::Star, "Back to my best plan"),
        ]),
        labelled_button(SuggestStop, Icon::Hint, "Hint")
            .lit(hints.is_busy())
            .tip("The next stop of a best plan"),
    ]);
    let go = match rescue.is_planning() {
        true => go_button(Icon::Play, "Go"),
        false => go_button(Icon::Retry, "Retry"),
    };
    let stops = row(chips).and(none).and([spacer()]).and(turners.map(column));
    card(row([stops.wide(730.0), tools, go.lit(rescue.preview.freed_in.is_some())]))
        .gap(8.0)
        .padded(7.0, 7.0)
}

fn chip(index: usize, stage: &Stage, count: usize) -> Widget {
    let small = |edit: PlanEdit, icon: Icon, tip: &str| {
        square_button(edit, Drawing::Icon(icon), 22.0).tip(tip)
    };
    let gap = || row([]).wide(22.0);
    let buttons = row([
        index
            .checked_sub(1)
            .map_or_else(gap, |before| small(PlanEdit::Swap(before), Icon::Left, "Earlier")),
        small(PlanEdit::Remove(index), Icon::Close, "Take this stop out"),
        if index + 1 < count { small(PlanEdit::Swap(index), Icon::Right, "Later") } else { gap() },
    ]);
    let drawing =
        stage.offer.as_ref().map_or(Drawing::Icon(Icon::Warning), |offer| offer.subject.drawing());
    let name = stage.offer.as_ref().map_or("A stop that is gone by then", |offer| &offer.label);
    let outlook = stage
        .trouble
        .clone()
        .unwrap_or_else(|| format!("Done at {}", words::stopwatch(stage.ticks)));
    let chip =
        column([row([heading((index + 1).to_string()), picture(drawing, 38.0)]), buttons.gap(1.0)])
            .centred()
            .wide(74.0)
            .tall(72.0);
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
