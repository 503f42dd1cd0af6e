//! The hero's stops, and the buttons that run them.

use bevy::prelude::*;

use super::{
    go::go_button,
    hinting::{HintSearch, SuggestStop},
    planning::{PlanEdit, StopPreview, why_no_stop},
    run::RescueRun,
    stops::{OpenStop, stop_cards},
};
use crate::{
    art::Icon,
    modes::rescue::{Stage, Subject},
    window::{
        input::{Pointer, ToolboxAction},
        palette,
        pointing::Pointing,
        ui::{
            Fold, Folding, Slot, Widget, beside_pointer, card, column, dock_words, fill,
            icon_button, label, labelled_button, note, row, spacer, strip,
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

fn panel(
    rescue: Res<RescueRun>,
    hints: Res<HintSearch>,
    open: Res<OpenStop>,
    folding: Folding,
    (pointer, pointing): (Res<Pointer>, Res<Pointing>),
) -> Widget {
    let cards = stop_cards(&rescue, &open, pointer.press.is_some());
    let none = cards.is_empty().then(|| {
        note(pointing.choose(
            "Click what the hero should go to, in order. Click a stop again to take it out.",
            "Tap what the hero should go to, then tap again to make it the next stop.",
        ))
    });
    let undo =
        icon_button(ToolboxAction::Undo, Icon::Undo, "Undo").faded(rescue.undone_to.is_empty());
    let redo =
        icon_button(ToolboxAction::Redo, Icon::Redo, "Redo").faded(rescue.redone_to.is_empty());
    let clear = icon_button(PlanEdit::Clear, Icon::Trash, "Clear the plan").faded(cards.is_empty());
    let best = icon_button(PlanEdit::MyBest, Icon::Best, "Back to my best plan");
    let hint = labelled_button(SuggestStop, Icon::Hint, "Hint")
        .lit(hints.is_busy())
        .tip("The level's idea, and then a stop at a time\nGold without any hint earns laurels");
    let go = match rescue.is_planning() {
        true => go_button(Icon::Play, "Go", &folding),
        false => go_button(Icon::Retry, "Retry", &folding),
    };
    let go = go.lit(rescue.preview.freed_in.is_some());
    if folding.is_compact {
        let stops = none.map_or_else(|| strip("", cards), |none| dock_words([none]));
        return folding.dock(
            Fold::rows("plan"),
            row([stops, undo, hint, go]),
            [row([spacer(), redo, clear, best])],
        );
    }
    let stops = match none {
        Some(none) => row([none]).padded(8.0, 0.0),
        None => column([row(cards).wrapping().gap(3.0).padded(4.0, 2.0)])
            .styled(|node| node.max_height = px(84))
            .scrolling_after(0),
    };
    card(row([stops.wide(670.0), column([row([undo, redo, clear, best]), hint]), go]))
        .gap(8.0)
        .padded(7.0, 7.0)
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
            let time = words::stopwatch(stage.ticks.saturating_sub(rescue.so_far().ticks));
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
