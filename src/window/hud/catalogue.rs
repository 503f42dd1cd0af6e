//! The Build tool's panel.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    blueprints::{BlueprintMenu, BlueprintName},
    brush_words::about,
    catalogue_search::WhatToFind,
    edit_buttons::stroke_buttons,
};
use crate::{
    art::{Drawing, Icon, stage},
    catalogue::{Dye, FurnitureKind, Shelf},
    sim::{Arrangement, Lockable, Piece, Purchase, Reason},
    window::{
        game::Game,
        input::{Brush, ExtraBrushes, OfferedTabs, Tab, Toolbox, ToolboxAction, USUAL_WING},
        layout::FINGER,
        mode_config::ModeConfig,
        notice::Notice,
        palette,
        pointing::Pointing,
        sets::GameSystems,
        tool::Tool,
        ui::{
            Fold, Folding, Prompt, Slot, Widget, button, card, column, fill, icon, icon_button,
            label, labelled_button, note, paged, picture, row, spacer, strip, text_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill(Slot::BottomLeft, panel), introduce_brush.in_set(GameSystems::Control))
            .run_if(resource_equals(Tool::BUILD)),
    );
}

/// Two lines of it, with those that the name beside them takes.
const CAPTION_LETTERS: usize = 116;
const CARDS_A_PAGE: usize = 12;
const CARD_HEIGHT: f32 = 52.0;

fn panel(panel: BuildPanel, extra: Res<ExtraBrushes>) -> Option<Widget> {
    let (offered, open) = (&panel.offered.0, panel.toolbox.tab);
    let padding = if offered.len() > 9 && !panel.folding.is_compact { 3.0 } else { 8.0 };
    let tab_button = |&tab| {
        text_button(ToolboxAction::OpenTab(tab), tab.name()).padded(padding, 0.0).lit(tab == open)
    };
    let search =
        icon_button(Prompt::new(WhatToFind), Icon::Search, "Search").lit(open == Tab::Found);
    let tabs = row(offered.iter().map(tab_button))
        .and(offered.iter().any(|tab| !tab.is_custom()).then_some(search));
    let cards = open.brushes(&extra).into_iter().map(|brush| (brush, panel.card(brush)));
    (!offered.is_empty()).then(|| panel.with(tabs, cards))
}

/// The compact panel has no room for a caption, so what is taken in hand is told of as news.
fn introduce_brush(
    panel: BuildPanel,
    mut last: Local<Option<(Brush, bool)>>,
    mut commands: Commands,
) {
    let (brush, is_held) = (panel.toolbox.brush, panel.toolbox.held.is_some());
    let is_new = last
        .replace((brush, is_held))
        .is_some_and(|(old, was_held)| old != brush || is_held && !was_held);
    if is_new && panel.folding.is_compact {
        let about = if is_held { "Click where it should go".into() } else { panel.about(brush) };
        let about = panel.pointing.reword(&about);
        commands.trigger(Notice::new(Icon::Build, format!("{}: {about}", brush.name())));
    }
}

/// What a mode builds its own Build panel from.
#[derive(SystemParam)]
pub struct BuildPanel<'w> {
    game: Res<'w, Game>,
    toolbox: Res<'w, Toolbox>,
    offered: Res<'w, OfferedTabs>,
    config: Res<'w, ModeConfig>,
    pointing: Res<'w, Pointing>,
    folding: Folding<'w>,
}

impl BuildPanel<'_> {
    pub fn with(&self, top: Widget, cards: impl Iterator<Item = (Brush, Widget)>) -> Widget {
        let toolbox = *self.toolbox;
        let (brushes, cards): (Vec<Brush>, Vec<Widget>) =
            cards.map(|(it, card)| (it, card.lit(it == toolbox.brush && !toolbox.erasing))).unzip();
        let cards = match toolbox.held {
            Some(held) => held_buttons(Some(held)),
            None if toolbox.brush == Brush::Blueprint => held_buttons(None),
            None => cards.into_iter().chain(self.maze_walls()).collect(),
        };
        let turns = matches!(toolbox.brush, Brush::Piece(kind) if kind.turns > 1);
        let turn = icon_button(ToolboxAction::Turn, Icon::Turn, "Turn the piece")
            .faded(!turns && !toolbox.is_holding());
        let [straight, eraser, undo, redo] = stroke_buttons(&self.game, &toolbox);
        let has_tabs = !self.offered.0.is_empty();
        let pickers = self.colour_button().into_iter().chain(self.pickers()).filter(|_| has_tabs);
        if self.folding.is_compact {
            let fold = if has_tabs { Fold::open("tabs") } else { Fold::rows("build") };
            let subject = if toolbox.is_holding() { "held".into() } else { toolbox.tab.name() };
            let cards = strip(&subject, cards.into_iter().map(|card| card.tall(FINGER)));
            let more = row([strip("", pickers.chain(top.children)), straight, redo]);
            return self.folding.dock(fold, row([cards, turn, eraser, undo]), [more]);
        }
        let place = brushes.iter().position(|&brush| brush == toolbox.brush).unwrap_or(0);
        let page = toolbox.page.unwrap_or(place / CARDS_A_PAGE);
        let (cards, turners) = paged(cards, CARDS_A_PAGE, page, ToolboxAction::TurnPage);
        let cards = row(cards).and([spacer()]).and(turners.map(|turners| column(turners).gap(2.0)));
        let tools =
            row(self.caption()).and(pickers).and([turn, straight, eraser]).at_least_tall(36.0);
        let rows = [top.and([spacer(), undo, redo]), cards.at_least_tall(CARD_HEIGHT), tools];
        card(column(rows)).wide(744.0)
    }

    pub fn card(&self, brush: Brush) -> Widget {
        let lock = self.lock_on(brush);
        let padlock = lock.as_ref().map(|_| {
            icon(Icon::Lock, 22.0).styled(|node| {
                (node.position_type, node.right, node.bottom) =
                    (PositionType::Absolute, px(0), px(0))
            })
        });
        let (sim, price) = (self.game.view(), self.price_of(brush));
        let is_too_dear = sim.check_funds(price).is_err();
        let tag = (price > 0 && lock.is_none()).then(|| {
            let fill = if is_too_dear { palette::PARCHMENT } else { self.config.price_tag };
            row([label(price.to_string())]).filled(fill, 7.0).padded(4.0, 0.0).styled(|node| {
                (node.position_type, node.right, node.bottom) =
                    (PositionType::Absolute, px(0), px(0))
            })
        });
        let drawing = match brush {
            Brush::Piece(kind) if kind.turns > 1 && brush == self.toolbox.brush => {
                stage::placed(sim.grid(), Piece::new(kind, default(), self.toolbox.facing)).drawing
            }
            _ => brush.drawing(),
        };
        let face = row([picture(drawing, 44.0).faded(lock.is_some() || is_too_dear)])
            .and(padlock)
            .and(tag);
        let tip = format!("{}\n{}", brush.name(), self.about(brush));
        button(ToolboxAction::Choose(brush), face).wide(50.0).tall(CARD_HEIGHT).tip(tip)
    }

    fn lock_on(&self, brush: Brush) -> Option<Reason> {
        match brush {
            Brush::Piece(kind) => self.game.view().lock_on(Lockable::Piece(kind)),
            Brush::Person(look) => self.game.view().lock_on(Lockable::Look(look)),
            _ => None,
        }
    }

    fn price_of(&self, brush: Brush) -> i64 {
        let sim = self.game.view();
        match brush {
            Brush::Piece(kind) => sim.price_of(Purchase::Piece(kind)),
            Brush::Person(_) => sim.price_of(Purchase::Resident { others: sim.residents().len() }),
            Brush::Stairs if sim.grid().floors() == 1 => {
                sim.price_of(Purchase::Land { tiles: sim.grid().extent().area() })
            }
            Brush::Wing => {
                let size = sim.grid().extent().size;
                sim.price_of(Purchase::Land {
                    tiles: (size.width.min(size.height) * USUAL_WING) as usize,
                })
            }
            _ => 0,
        }
    }

    fn about(&self, brush: Brush) -> String {
        let locked = self.lock_on(brush).map(|lock| lock.to_string());
        let cost =
            words::cost(self.game.view(), self.price_of(brush)).map(|cost| format!("{cost} · "));
        let words = about(brush, *self.pointing, &self.config);
        // A mode's own words are longer, and the price is on the card.
        let is_modes =
            matches!(brush, Brush::Piece(kind) if (self.config.about_piece)(kind).is_some());
        locked.unwrap_or_else(|| cost.filter(|_| !is_modes).unwrap_or_default() + &words)
    }

    fn colour_button(&self) -> Option<Widget> {
        let Toolbox { brush, colour, .. } = *self.toolbox;
        let tip = format!(
            "Colour: {}\nPress for the next",
            colour.as_ref().map_or("original", |dye| &dye.id)
        );
        let pot =
            picture(Drawing::Paint(colour.or(Some(Dye::nth(0)))), 24.0).faded(colour.is_none());
        let button = button(ToolboxAction::NextColour, row([pot])).wide(32.0).tall(32.0).tip(tip);
        matches!(brush, Brush::Piece(kind) if kind.dyeable).then_some(button)
    }

    /// What is in hand, and how it is used.
    fn caption(&self) -> [Widget; 2] {
        let Toolbox { brush, held, erasing, .. } = *self.toolbox;
        let (name, about) = match held {
            Some(_) => (brush.name(), "Click to put it down, or right-click to let go".into()),
            None if erasing => ("Eraser".into(), "Click or drag over what should go".into()),
            None => (brush.name(), self.about(brush)),
        };
        // A third line would push the tabs out from under the pointer.
        let short =
            words::clipped(&about, CAPTION_LETTERS.saturating_sub(2 * name.chars().count()));
        let words = note(&short).shrinking().growing();
        [label(name).padded(6.0, 0.0), if short == about { words } else { words.tip(about) }]
    }

    fn pickers(&self) -> impl Iterator<Item = Widget> {
        let [arrange, eyedropper] = [Brush::Arrange, Brush::Eyedropper];
        let buttons = [
            (arrange, labelled_button(ToolboxAction::Choose(arrange), Icon::Move, "Move")),
            (eyedropper, icon_button(ToolboxAction::Choose(eyedropper), Icon::Eyedropper, "")),
        ];
        let blueprints = icon_button(
            BlueprintMenu,
            Icon::Blueprint,
            "Blueprints\nArrangements that you have kept",
        );
        let buttons = buttons.map(|(brush, button)| {
            let tip = format!("{}\n{}", brush.name(), self.about(brush));
            button.tip(tip).lit(self.toolbox.brush == brush && !self.toolbox.erasing)
        });
        buttons.into_iter().chain([blueprints])
    }

    /// What a maze may be made of, after the styles.
    fn maze_walls(&self) -> Vec<Widget> {
        let suits = |kind: &FurnitureKind| kind.shelf == Shelf::Walls && kind.is_one_solid_tile();
        let kinds =
            [FurnitureKind::bookcase()].into_iter().chain(FurnitureKind::all().filter(suits));
        let choices = kinds.map(|kind| {
            button(
                ToolboxAction::BuildMazesOf(kind),
                row([picture(Brush::Piece(kind).drawing(), 44.0)]),
            )
            .wide(50.0)
            .tall(CARD_HEIGHT)
            .tip(Brush::Piece(kind).name())
            .lit(kind == self.toolbox.maze_wall)
        });
        let widgets = [row([note("made of")]).padded(10.0, 0.0)].into_iter().chain(choices);
        widgets.filter(|_| self.toolbox.tab == Tab::Mazes).collect()
    }
}

/// For furniture that has been picked up, or else a blueprint.
fn held_buttons(held: Option<Arrangement>) -> Vec<Widget> {
    let turning = [
        labelled_button(ToolboxAction::Turn, Icon::Turn, "Turn"),
        labelled_button(ToolboxAction::Mirror, Icon::Mirror, "Mirror"),
    ];
    let of_furniture = held.into_iter().flat_map(|held| {
        [
            labelled_button(ToolboxAction::ToggleCopy, Icon::Copy, "Copy").lit(held.is_copy),
            labelled_button(Prompt::new(BlueprintName), Icon::Blueprint, "Keep as a blueprint"),
            labelled_button(ToolboxAction::RemoveHeld, Icon::Trash, "Remove"),
        ]
    });
    let buttons = turning.into_iter().chain(of_furniture).chain([labelled_button(
        ToolboxAction::LetGo,
        Icon::Close,
        "Let go",
    )]);
    buttons.map(|button| button.tall(CARD_HEIGHT)).collect()
}
