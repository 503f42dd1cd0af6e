//! What goes with the pointer on the map: the box that selects, and what a click or a tap will do.

use bevy::prelude::*;

use super::box_tips::{doorway_warning, marquee};
use crate::{
    sim::{Build, SimView},
    window::{
        camera::MapCamera,
        contributions::Contributions,
        game::Game,
        input::{Aim, Hover, OrderOptions, Pointer, Selection, Spot, TapEffect},
        palette,
        pointing::Pointing,
        tool::Tool,
        ui::{Slot, UiUnits, Widget, beside_pointer, fill, label, note},
        view::{EditPreview, Thought},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::Pointer, selection_box));

    app.add_systems(Update, fill(Slot::Pointer, order_tip.pipe(beside_pointer)));
    app.add_systems(Update, fill(Slot::Pointer, build_tip.pipe(beside_pointer)));
}

fn selection_box(
    pointer: Res<Pointer>,
    tool: Res<Tool>,
    options: Res<OrderOptions>,
    camera: Res<MapCamera>,
    canvas: UiUnits,
) -> Option<Widget> {
    let press = pointer
        .drag_on_map(PointerButton::Primary)
        .filter(|press| press.dragged && *tool == Tool::LIVE && options.errand.is_none())?;
    let area = Rect::from_corners(
        canvas.measure(camera.on_screen(press.from.at)),
        canvas.measure(pointer.at?),
    );
    Some(marquee(area))
}

fn order_tip(
    game: Res<Game>,
    hover: Res<Hover>,
    selection: Res<Selection>,
    options: Res<OrderOptions>,
    thoughts: Res<Contributions<Thought>>,
    (pointer, pointing): (Res<Pointer>, Res<Pointing>),
) -> Vec<Widget> {
    let (sim, spot) = (game.view(), pointer.previewed());
    let Some(aim) = hover.aim else {
        return Vec::new();
    };
    let other_way = match (spot, aim) {
        (Some(spot), _) => long_press_tip(spot, sim, &selection, &options),
        _ if options.errand.is_some() => None,
        (_, Aim::Item(_)) if hover.proposal.is_some() => {
            Some("Left-click to fetch it somewhere".into())
        }
        (_, Aim::Character(who)) if !selection.contains(&who) => {
            Some("Left-click to select".into())
        }
        _ => None,
    };
    let is_held_for_other = other_way.is_some() && spot.is_some_and(|spot| spot.is_held);
    let Some((proposal, taker)) = hover.proposal.as_ref().filter(|_| !is_held_for_other) else {
        return describe(sim, aim, &thoughts).into_iter().chain(other_way.map(note)).collect();
    };
    let outlook = match (taker, hover.legs.iter().find_map(|leg| leg.trouble.as_ref())) {
        (Err(reason), _) | (_, Some(reason)) => {
            label(words::clipped(&sim.explain(reason), 80)).coloured(palette::TROUBLE)
        }
        (&Ok(taker), None) if hover.legs.iter().all(|leg| leg.route.steps() == 0) => {
            note(format!("{} is right here", words::clipped(&sim.character(taker).name, 20)))
        }
        (&Ok(taker), None) => {
            let steps =
                words::count(hover.legs.iter().map(|leg| leg.route.steps()).sum::<usize>(), "step");
            let time = words::duration(hover.legs.iter().map(|leg| leg.ticks).sum());
            note(format!("{} · {steps} · {time}", words::clipped(&sim.character(taker).name, 20)))
        }
    };
    let quickest = hover.quickest.as_ref().map(|leg| {
        let (steps, time) = (words::count(leg.route.steps(), "step"), words::duration(leg.ticks));
        let doubt = if leg.may_not_be_best { " (may not be the best)" } else { "" };
        let control = pointing.choose("Ctrl", "the winged shoe");
        label(format!("Hurry, with {control} · {steps} · {time}{doubt}"))
            .coloured(palette::QUICKEST_ROUTE.darker(0.42))
    });
    let how = spot.map(Spot::prompt).or(options.errand.is_none().then_some("Right-click"));
    let how = how.map(|how| format!("{how}: ")).unwrap_or_default();
    [label(format!("{how}{}", words::clipped(&proposal.label, 80))), outlook]
        .into_iter()
        .chain(quickest)
        .chain(other_way.map(note))
        .collect()
}

/// What a long press does at a spot, if that is not to give the order.
fn long_press_tip(
    spot: Spot,
    sim: SimView,
    selection: &Selection,
    options: &OrderOptions,
) -> Option<String> {
    let effect = match TapEffect::of(Spot { is_held: true, ..spot }, sim, selection, options) {
        TapEffect::Fetch(_) => "fetch it somewhere",
        TapEffect::Toggle(who) if selection.contains(&who) => "leave them out",
        TapEffect::Toggle(_) if !selection.is_empty() => "select them too",
        TapEffect::Toggle(_) | TapEffect::Select(_) => "select them",
        TapEffect::Order(_) | TapEffect::Nothing => return None,
    };
    Some(format!("{} to {effect}", if spot.is_held { spot.prompt() } else { "Hold" }))
}

fn describe(sim: SimView, aim: Aim, thoughts: &Contributions<Thought>) -> Vec<Widget> {
    let name = |name: &str| label(words::capitalised(&words::clipped(name, 60)));
    match aim {
        Aim::Character(who) => {
            let thought = thoughts.iter().find(|it| it.who == who);
            let thought = thought.map(|it| note(words::clipped(&it.text, 80)));
            [name(&sim.character(who).name)].into_iter().chain(thought).collect()
        }
        Aim::Item(item) => [name(sim.item(item).plain_name())]
            .into_iter()
            .chain(sim.boost_of(item).map(|boost| note(words::effect_of(boost))))
            .collect(),
        Aim::Tile(_) => Vec::new(),
    }
}

/// Under a mouse, a piece that fits speaks for itself, and a card would only hide the place.
fn build_tip(game: Res<Game>, preview: Res<EditPreview>, pointer: Res<Pointer>) -> Vec<Widget> {
    let (sim, spot) = (game.view(), pointer.previewed());
    let Some(trial) = &preview.0 else {
        return Vec::new();
    };
    if let Some(refusal) = &trial.refusal {
        let is_removable = !trial.erasing && sim.check(&Build::Remove(trial.tile).into()).is_ok();
        let way_out = spot.filter(|_| is_removable).map(|_| note("Hold to remove what is there"));
        let refusal = label(words::clipped(refusal, 120)).coloured(palette::TROUBLE);
        return [refusal].into_iter().chain(way_out).collect();
    }
    let name = match &trial.build {
        Some(Build::RemoveItem(item)) => Some(words::clipped(sim.item_name(item), 40)),
        Some(Build::RemoveCharacter(who)) => Some(words::clipped(sim.character_name(who), 40)),
        _ => None,
    };
    let verb = if trial.erasing { "remove" } else { "place" };
    let text = match spot {
        Some(spot) => {
            Some(format!("{} to {verb} {}", spot.prompt(), name.as_deref().unwrap_or("it")))
        }
        None => name.map(|name| format!("Remove {name}")),
    };
    text.map(label).into_iter().chain(doorway_warning(sim, trial.piece())).collect()
}
