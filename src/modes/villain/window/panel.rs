//! Villain's panel: the bookcases left, the legs of the route, and the buttons.

use bevy::prelude::*;

use super::{
    hinting::{LayoutHint, SuggestBookcase},
    markers::describe_marker,
    placing::PlacementPreview,
    playback::Playback,
    scoring::{LayoutAction, ScoredLayout},
    trail::{HighlightLeg, HighlightedLeg},
};
use crate::{
    art::{Drawing, Icon},
    catalogue::FurnitureKind,
    modes::{
        rescue::window::go_button,
        villain::{self, Board, Leg, MODE, Markings, Side, marker_drawing},
    },
    window::{
        game::Game,
        hud::history_buttons,
        input::Pointer,
        layout::FINGER,
        palette,
        pointing::Pointing,
        screen::in_mode,
        ui::{
            Fold, Folding, PanelPage, Slot, TurnPanelPage, Widget, beside_pointer, button, card,
            column, dock_words, fill, icon_button, label, labelled_button, note, paged, picture,
            row, strip, title,
        },
        view::Trail,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill(Slot::BottomLeft, panel), fill(Slot::Pointer, tile_tip.pipe(beside_pointer)))
            .run_if(in_mode(MODE)),
    );
}

const LEGS_A_PAGE: usize = 8;
const LEGS_WIDTH: f32 = 470.0;

fn panel(
    game: Res<Game>,
    scored: Res<ScoredLayout>,
    (advice, playback, highlighted): (Res<LayoutHint>, Res<Playback>, Res<HighlightedLeg>),
    page: Res<PanelPage>,
    folding: Folding,
    pointing: Res<Pointing>,
) -> Widget {
    let sim = game.view();
    let left = title(villain::bookcases_left(sim).to_string());
    let stock = row([
        picture(Drawing::of_kind(FurnitureKind::bookcase()), 56.0),
        column([left, note(format!("of {} left", scored.board.budget))]).gap(0.0),
    ]);
    let legs = scored.walk.iter().flat_map(|walk| &walk.legs).enumerate();
    let chips =
        legs.map(|(index, leg)| chip(index, leg, &scored.board).lit(highlighted.0 == Some(index)));
    let chips: Vec<Widget> = chips.collect();
    let how = scored.layout.is_empty().then(|| {
        note(pointing.choose(
            "Click a tile to place a bookcase, and again to lift it",
            "Tap a tile to try a bookcase, and again to place it",
        ))
    });

    let [undo, redo] = history_buttons(&game);
    let reset = icon_button(LayoutAction::Reset, Icon::Trash, "Lift every bookcase")
        .faded(scored.layout.is_empty());
    let best = icon_button(LayoutAction::MyBest, Icon::Best, "Back to my best layout");
    let hint = if advice.is_busy() { "Thinking" } else { "Hint" };
    let hint = labelled_button(SuggestBookcase, Icon::Hint, hint)
        .tip("One bookcase of a better layout\nGold without any hint earns laurels")
        .lit(advice.is_busy());
    let go = match playback.is_under_way() {
        true => go_button(Icon::Retry, "Stop", &folding),
        false => go_button(Icon::Play, "Go", &folding).lit(villain::bookcases_left(sim) == 0),
    };
    if folding.is_compact {
        let main = row([stock.with_pictures_at_most(FINGER), dock_words(how), undo, hint, go]);
        let more = row([strip("", chips), redo, reset, best]);
        return folding.dock(Fold::rows("legs"), main, [more]);
    }
    let (chips, turners) = paged(chips, LEGS_A_PAGE, page.0, TurnPanelPage);
    let how = how.filter(|_| chips.len() <= LEGS_A_PAGE / 2);
    let legs = column([row(chips).wrapping().wide(LEGS_WIDTH)]).and(how);
    let legs = row([legs]).and(turners.map(column));
    let tools = column([row([undo, redo, reset, best]), hint]);
    card(row([stock.wide(150.0), legs.wide(LEGS_WIDTH + 30.0), tools, go]))
        .gap(8.0)
        .padded(7.0, 7.0)
}

fn chip(index: usize, leg: &Leg, board: &Board) -> Widget {
    let (bead, tint) = Trail::look_of(index);
    let bead = row([picture(bead, 18.0).tinted(tint)]).filled(palette::NIGHT, 6.0).padded(2.0, 2.0);
    let end = leg.tiles.last().and_then(|&tile| board.marker(tile)).unwrap_or(leg.target);
    let number = end.number().map(|number| label(number.to_string()));
    let steps = leg.steps() as usize;
    let who = if leg.side == Side::Hero { "The hero" } else { "The rival" };
    let face = row([bead, note(format!("{steps} to")), picture(marker_drawing(end), 24.0)]);
    button(HighlightLeg(index), face.and(number))
        .gap(3.0)
        .padded(2.0, 0.0)
        .wide(114.0)
        .tall(34.0)
        .tip(format!(
            "{who}: {} to {}\nPress to keep this leg alone on the floor",
            words::count(steps, "step"),
            end.number().map_or("the finish".into(), |n| format!(
                "{} {n}",
                describe_marker(end).0.to_lowercase()
            ))
        ))
}

fn tile_tip(
    game: Res<Game>,
    scored: Res<ScoredLayout>,
    preview: Res<PlacementPreview>,
    pointer: Res<Pointer>,
) -> Vec<Widget> {
    if let (Some(spot), Some(outcome)) = (pointer.previewed(), &preview.outcome)
        && let Ok(score) = outcome.score
    {
        let verb = if outcome.is_lift() { "lift" } else { "place" };
        let change = i64::from(score) - i64::from(scored.score());
        let price = note(format!("{change:+}, for {}", words::count(score, "step")));
        return vec![label(format!("{} to {verb} it", spot.prompt())), price];
    }
    let refusal = preview.outcome.as_ref().and_then(|outcome| outcome.score.as_ref().err());
    let marker =
        preview.tile.and_then(|tile| Markings::of(game.view()).at(tile)).map(describe_marker);
    match (refusal, marker) {
        (Some(refusal), _) => vec![label(refusal).coloured(palette::TROUBLE)],
        (None, Some((name, rule))) => {
            vec![label(name), note(rule)]
        }
        _ => Vec::new(),
    }
}
