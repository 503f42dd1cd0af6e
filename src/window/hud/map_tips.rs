//! What goes with the pointer on the map: the box that selects, and what a click will do.

use bevy::prelude::*;

use crate::{
    sim::{Build, SimView},
    window::{
        camera::MapCamera,
        contributions::Contributions,
        game::Game,
        input::{Aim, Hover, OrderOptions, Pointer, Selection},
        palette,
        tool::Tool,
        ui::{Canvas, Slot, Widget, beside_pointer, fill, label, note, row},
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
    camera: Res<MapCamera>,
    canvas: Canvas,
) -> Option<Widget> {
    let press = pointer
        .drag_on_map(PointerButton::Primary)
        .filter(|press| press.dragged && *tool == Tool::LIVE)?;
    let area = Rect::from_corners(
        canvas.measure(camera.on_screen(press.from.at)),
        canvas.measure(pointer.at?),
    );
    Some(
        row([])
            .wide(area.width())
            .tall(area.height())
            .filled(palette::CREAM.with_alpha(0.2), 4.0)
            .styled(|node| {
                (node.position_type, node.left, node.top) =
                    (PositionType::Absolute, px(area.min.x), px(area.min.y));
                node.border = UiRect::all(px(2));
            }),
    )
}

fn order_tip(
    game: Res<Game>,
    hover: Res<Hover>,
    selection: Res<Selection>,
    options: Res<OrderOptions>,
    thoughts: Res<Contributions<Thought>>,
) -> Vec<Widget> {
    let sim = game.view();
    let Some((proposal, taker)) = &hover.proposal else {
        return hover.aim.map(|aim| describe(sim, aim, &selection, &thoughts)).unwrap_or_default();
    };
    let outlook = match (taker, hover.legs.iter().find_map(|leg| leg.trouble.as_ref())) {
        (Err(reason), _) | (_, Some(reason)) => {
            label(words::clipped(&reason.to_string(), 80)).coloured(palette::TROUBLE)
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
        label(format!("Hurry, with Ctrl · {steps} · {time}{doubt}"))
            .coloured(palette::QUICKEST_ROUTE.darker(0.42))
    });
    let other_click = match hover.aim {
        _ if options.errand.is_some() => None,
        Some(Aim::Item(_)) => Some("Left-click to fetch it somewhere"),
        Some(Aim::Character(who)) if !selection.contains(&who) => Some("Left-click to select"),
        _ => None,
    };
    let click = if options.errand.is_some() { "" } else { "Right-click: " };
    [label(format!("{click}{}", words::clipped(&proposal.label, 80))), outlook]
        .into_iter()
        .chain(quickest)
        .chain(other_click.map(note))
        .collect()
}

fn describe(
    sim: SimView,
    aim: Aim,
    selection: &Selection,
    thoughts: &Contributions<Thought>,
) -> Vec<Widget> {
    let name = |name: &str| label(words::capitalised(&words::clipped(name, 60)));
    match aim {
        Aim::Character(who) => {
            let thought = thoughts.iter().find(|it| it.who == who);
            let thought = thought.map(|it| note(words::clipped(&it.text, 80)));
            let how = (!selection.contains(&who)).then(|| note("Left-click to select"));
            [name(&sim.character(who).name)].into_iter().chain(thought).chain(how).collect()
        }
        Aim::Item(item) => [name(&sim.item(item).name)]
            .into_iter()
            .chain(sim.boost_of(item).map(|boost| note(words::effect_of(boost))))
            .collect(),
        Aim::Tile(_) => Vec::new(),
    }
}

/// A piece that fits speaks for itself, and a card would only hide the place.
fn build_tip(game: Res<Game>, preview: Res<EditPreview>) -> Vec<Widget> {
    let removal = |name: &str| vec![label(format!("Remove {}", words::clipped(name, 40)))];
    match preview.0.as_ref().map(|trial| (&trial.build, &trial.refusal)) {
        Some((_, Some(refusal))) => {
            vec![label(words::clipped(refusal, 120)).coloured(palette::TROUBLE)]
        }
        Some((Some(Build::RemoveItem(item)), None)) => removal(game.view().item_name(item)),
        Some((Some(Build::RemoveCharacter(who)), None)) => removal(game.view().character_name(who)),
        _ => Vec::new(),
    }
}
