//! What goes with the pointer: the box that selects, and the card that says what a click will do.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::{
    slots::{Slot, fill},
    widget::*,
};
use crate::{
    sim::{Build, SimView},
    window::{
        input::{Aim, Dispatch, Hover, Pointer, Selection, Shortcut, Tool, Zone},
        lens::Lens,
        palette,
        session::Game,
        settings::Preferences,
        view::EditPreview,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::Pointer, selection_box));
    app.add_systems(Update, fill(Slot::Pointer, button_tip.pipe(beside_pointer)));
    app.add_systems(Update, fill(Slot::Pointer, order_tip.pipe(beside_pointer)));
    app.add_systems(Update, fill(Slot::Pointer, build_tip.pipe(beside_pointer)));
}

const WIDEST: f32 = 300.0;
/// For the card, a notice and the bottom bar.
const ROOM_BELOW: f32 = 240.0;

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    scale: Res<'w, UiScale>,
}

impl Canvas<'_, '_> {
    /// From physical pixels to interface units.
    fn measure(&self, pixels: Vec2) -> Vec2 {
        pixels / (self.scale.0 * self.window.scale_factor())
    }
}

fn selection_box(
    pointer: Res<Pointer>,
    tool: Res<Tool>,
    lens: Res<Lens>,
    canvas: Canvas,
) -> Option<Widget> {
    let press = pointer
        .drag_on_map(MouseButton::Left)
        .filter(|press| press.dragged && *tool == Tool::Live)?;
    let area = Rect::from_corners(
        canvas.measure(lens.on_screen(press.from.at)),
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

/// The card hangs where there is room, and if it can, on the side that the route does not come from.
pub fn beside_pointer(
    In(lines): In<Vec<Widget>>,
    pointer: Res<Pointer>,
    hover: Res<Hover>,
    canvas: Canvas,
) -> Option<Widget> {
    let at = canvas.measure(pointer.at.filter(|_| !lines.is_empty())?);
    let size = canvas.measure(canvas.window.physical_size().as_vec2());
    let route = hover.legs.last().map_or(&[][..], |leg| leg.route.tiles());
    let last_steps = route.iter().rev().take(8).map(|tile| IVec2::new(tile.x, tile.y));
    let end = last_steps.clone().next().unwrap_or_default();
    let comes_from: IVec2 = last_steps.map(|tile| tile - end).sum();
    let card =
        card(column(lines.into_iter().map(|line| line.within(WIDEST)))).gap(0.0).padded(10.0, 5.0);
    Some(card.see_through().styled(|node| {
        node.position_type = PositionType::Absolute;
        match at.x + WIDEST + 50.0 < size.x && !(comes_from.x > 0 && at.x > WIDEST + 50.0) {
            true => node.left = px(at.x + 22.0),
            false => node.right = px(size.x - at.x + 22.0),
        }
        match at.y > 190.0 && !(comes_from.y < 0 && at.y + ROOM_BELOW < size.y) {
            true => node.bottom = px(size.y - at.y + 26.0),
            false => node.top = px(at.y + 26.0),
        }
    }))
}

/// A click puts the tip away, or it would cover the answer.
fn button_tip(pointer: Res<Pointer>, preferences: Res<Preferences>) -> Vec<Widget> {
    let (Zone::Panel(Solid { action, tip: Some(tip), .. }), false) =
        (&pointer.over, pointer.has_clicked)
    else {
        return Vec::new();
    };
    let mut lines = tip.lines();
    let key = action.as_ref().map(|action| Shortcut::suffix(action, &preferences));
    let first = label(format!("{}{}", lines.next().unwrap_or_default(), key.unwrap_or_default()));
    [first].into_iter().chain(lines.map(note)).collect()
}

fn order_tip(
    game: Res<Game>,
    hover: Res<Hover>,
    selection: Res<Selection>,
    dispatch: Res<Dispatch>,
) -> Vec<Widget> {
    let sim = game.view();
    let Some((proposal, taker)) = &hover.proposal else {
        return hover.aim.map(|aim| describe(sim, aim, &selection)).unwrap_or_default();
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
        _ if dispatch.errand.is_some() => None,
        Some(Aim::Item(_)) => Some("Left-click to fetch it somewhere"),
        Some(Aim::Character(who)) if !selection.contains(&who) => Some("Left-click to select"),
        _ => None,
    };
    let click = if dispatch.errand.is_some() { "" } else { "Right-click: " };
    [label(format!("{click}{}", words::clipped(&proposal.label, 80))), outlook]
        .into_iter()
        .chain(quickest)
        .chain(other_click.map(note))
        .collect()
}

fn describe(sim: SimView, aim: Aim, selection: &Selection) -> Vec<Widget> {
    let name = |name: &str| label(words::capitalised(&words::clipped(name, 60)));
    match aim {
        Aim::Character(who) => {
            let wish = sim.resident(who).and_then(|resident| resident.wish());
            let wish = wish.map(|wish| note(words::clipped(&sim.describe_wish(wish), 80)));
            let how = (!selection.contains(&who)).then(|| note("Left-click to select"));
            [name(&sim.character(who).name)].into_iter().chain(wish).chain(how).collect()
        }
        Aim::Item(item) => [name(&sim.item(item).name)]
            .into_iter()
            .chain(sim.boost_of(item).map(|boost| note(words::effect_of(boost))))
            .collect(),
        Aim::Tile(_) => Vec::new(),
    }
}

/// A piece that fits speaks for itself, and a card would only hide the place.
fn build_tip(preview: Res<EditPreview>) -> Vec<Widget> {
    match preview.0.as_ref().map(|trial| (&trial.build, &trial.refusal)) {
        Some((_, Some(refusal))) => {
            vec![label(words::clipped(refusal, 120)).coloured(palette::TROUBLE)]
        }
        Some((Some(Build::RemoveItem(name) | Build::RemoveCharacter(name)), None)) => {
            vec![label(format!("Remove {}", words::clipped(name, 40)))]
        }
        _ => Vec::new(),
    }
}
