//! The Build tool's panel.

use bevy::prelude::*;

use super::edit_buttons::stroke_buttons;
use crate::{
    art::Icon,
    sim::{Allowance, Mode, SimView},
    window::{
        action::Action,
        chronicle::Chronicle,
        input::{Brush, Tab, Tool, Toolbox},
        session::Game,
        ui::{
            buttons::*,
            paging::paged,
            slots::{Slot, fill},
            widget::*,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::BottomLeft, panel));
}

const CARDS_A_PAGE: usize = 12;

fn panel(
    game: Res<Game>,
    tool: Res<Tool>,
    toolbox: Res<Toolbox>,
    chronicle: Res<Chronicle>,
) -> Option<Widget> {
    (*tool == Tool::Build).then(|| {
        let open = toolbox.tab;
        let tabs = Tab::offered(game.view()).iter();
        let tabs =
            tabs.map(|&(tab, name)| text_button(Action::OpenTab(tab), name).lit(tab == open));
        let turns = matches!(toolbox.brush, Brush::Piece(kind) if kind.turns > 1);
        let turn = icon_button(Action::Turn, Icon::Turn, "Turn the piece").faded(!turns);
        let (sim, kit) = (game.view(), game.view().kit_left());
        let (top, cards): (Widget, Vec<(Brush, Widget)>) = match sim.info().mode {
            Mode::Date => {
                let about = if kit.is_empty() {
                    "Nothing can be built for this date"
                } else {
                    "What this date allows. Right-click removes"
                };
                (
                    row([label(about).padded(6.0, 0.0)]),
                    kit.iter()
                        .map(|&left| (Brush::Piece(left.kind), allowance(sim, left)))
                        .collect(),
                )
            }
            _ => (
                row(tabs),
                open.brushes(sim, &chronicle)
                    .into_iter()
                    .map(|brush| (brush, entry(sim, brush)))
                    .collect(),
            ),
        };
        let top = top.and([spring(), turn]).and(stroke_buttons(sim, &toolbox));
        let cards = cards
            .into_iter()
            .map(|(brush, card)| card.lit(brush == toolbox.brush && !toolbox.erasing));
        let (cards, turners) =
            paged(cards.collect(), CARDS_A_PAGE, toolbox.page, Action::CataloguePage);
        let bottom =
            row(cards).and([spring()]).and(turners.map(|turners| column(turners).gap(2.0)));
        card(column([top, bottom])).wide(698.0)
    })
}

fn allowance(sim: SimView, left: Allowance) -> Widget {
    let counts = column([note(format!("{} to place", left.place))])
        .and((left.remove > 0).then(|| note(format!("{} to remove", left.remove))))
        .gap(0.0);
    entry(sim, Brush::Piece(left.kind)).and([counts]).wide(140.0)
}

fn entry(sim: SimView, brush: Brush) -> Widget {
    let lock = match brush {
        Brush::Piece(kind) => sim.lock_on_kind(kind),
        Brush::Person(look) => sim.lock_on_look(look),
        _ => None,
    };
    let about =
        lock.map_or_else(|| about(brush), |goal| format!("Locked until this goal: {}", goal.text));
    let padlock = lock.map(|_| {
        icon(Icon::Lock, 22.0).styled(|node| {
            (node.position_type, node.right, node.bottom) = (PositionType::Absolute, px(0), px(0))
        })
    });
    let face = row([picture(brush.drawing(), 44.0).faded(lock.is_some())]).and(padlock);
    button(Action::Choose(brush), face)
        .wide(50.0)
        .tall(52.0)
        .tip(format!("{}\n{about}", brush.name()))
}

fn about(brush: Brush) -> String {
    match brush {
        Brush::Wall => "Nobody passes, and no player can move it".into(),
        Brush::Marker(marker) => words::marker(marker).1.into(),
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
