//! The Build tool's panel.

use bevy::prelude::*;

use super::edit_buttons::stroke_buttons;
use crate::{
    art::Icon,
    sim::{Lockable, SimView},
    window::{
        game::Game,
        input::{Brush, ExtraBrushes, OfferedTabs, Toolbox, ToolboxAction},
        layout::FINGER,
        tool::Tool,
        ui::{
            Fold, Folding, Slot, Widget, button, card, column, fill, icon, icon_button, paged,
            picture, row, spacer, strip, text_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::BottomLeft, panel).run_if(resource_equals(Tool::BUILD)));
}

const CARDS_A_PAGE: usize = 12;

fn panel(
    game: Res<Game>,
    toolbox: Res<Toolbox>,
    offered: Res<OfferedTabs>,
    extra: Res<ExtraBrushes>,
    folding: Folding,
) -> Option<Widget> {
    let (sim, open) = (game.view(), toolbox.tab);
    let tabs = offered
        .0
        .iter()
        .map(|&tab| text_button(ToolboxAction::OpenTab(tab), tab.name()).lit(tab == open));
    let cards = open.brushes(&extra).into_iter().map(|brush| (brush, brush_card(sim, brush)));
    (!offered.0.is_empty()).then(|| build_panel(sim, &toolbox, &folding, row(tabs), cards))
}

pub fn build_panel(
    sim: SimView,
    toolbox: &Toolbox,
    folding: &Folding,
    top: Widget,
    cards: impl Iterator<Item = (Brush, Widget)>,
) -> Widget {
    let turns = matches!(toolbox.brush, Brush::Piece(kind) if kind.turns > 1);
    let turn = icon_button(ToolboxAction::Turn, Icon::Turn, "Turn the piece").faded(!turns);
    let cards = cards.map(|(brush, card)| card.lit(brush == toolbox.brush && !toolbox.erasing));
    let [straight, eraser, undo, redo] = stroke_buttons(sim, toolbox);
    if folding.is_compact {
        // With tabs to choose from, the row that holds them starts open.
        let fold = if top.children.len() > 1 { Fold::open("tabs") } else { Fold::rows("build") };
        let cards = strip(&toolbox.tab.name(), cards.map(|card| card.tall(FINGER)));
        let more = row([strip("", top.children), straight, redo]);
        return folding.dock(fold, row([cards, turn, eraser, undo]), [more]);
    }
    let top = top.and([spacer(), turn, straight, eraser, undo, redo]);
    let (cards, turners) =
        paged(cards.collect(), CARDS_A_PAGE, toolbox.page, ToolboxAction::TurnPage);
    let bottom = row(cards).and([spacer()]).and(turners.map(|turners| column(turners).gap(2.0)));
    card(column([top, bottom])).wide(698.0)
}

pub fn brush_card(sim: SimView, brush: Brush) -> Widget {
    let lock = match brush {
        Brush::Piece(kind) => sim.lock_on(Lockable::Piece(kind)),
        Brush::Person(look) => sim.lock_on(Lockable::Look(look)),
        _ => None,
    };
    let about = lock
        .as_ref()
        .map_or_else(|| about(brush), |goal| format!("Locked until this goal: {goal}"));
    let padlock = lock.as_ref().map(|_| {
        icon(Icon::Lock, 22.0).styled(|node| {
            (node.position_type, node.right, node.bottom) = (PositionType::Absolute, px(0), px(0))
        })
    });
    let face = row([picture(brush.drawing(), 44.0).faded(lock.is_some())]).and(padlock);
    button(ToolboxAction::Choose(brush), face)
        .wide(50.0)
        .tall(52.0)
        .tip(format!("{}\n{about}", brush.name()))
}

fn about(brush: Brush) -> String {
    match brush {
        Brush::Wall => "Nobody passes, and no player can move it".into(),
        Brush::Custom(brush) => brush.about().into(),
        Brush::Floor(surface) => {
            format!("A step onto it takes {}", words::duration(surface.flags().step_ticks().into()))
        }
        Brush::Item(design) if let Some(boost) = design.kind.boost => words::effect_of(boost),
        Brush::Piece(kind) if kind.wheeled => "Right-click it to have it pushed".into(),
        Brush::Piece(kind) if kind.lock.is_some() => "Right-click it while carrying its key".into(),
        Brush::Item(_) => "Goes on the floor, a table or a bookcase".into(),
        Brush::Person(look) => look.about.clone(),
        Brush::Piece(kind) => {
            let traits = [
                (kind.walkable, " · can be walked on"),
                (kind.surface, " · holds items"),
                (kind.turns > 1, " · turns"),
            ];
            let traits: String =
                traits.into_iter().filter(|&(has, _)| has).map(|(_, words)| words).collect();
            let meets = kind
                .offer
                .map(|offer| offer.activity.need())
                .or(kind.supplies.first().and_then(|supply| supply.meets()));
            let meets = meets
                .map(|need| format!("\nGood for: {}", need.name().to_lowercase()))
                .unwrap_or_default();
            let charm = if kind.charm > 0 { "\nMakes the seats near it cosier" } else { "" };
            format!("{} × {}{traits}{meets}{charm}", kind.size[0], kind.size[1])
        }
    }
}
