//! What the CoC says of a walk, and what it came to.

use bevy::prelude::*;

use super::{
    calendar::CopyResult, challenges::Challenge, puzzle_menu::PuzzleMenu, scoring::ScoredLayout,
};
use crate::{
    art::{Appearance, Face, Icon},
    catalogue::Look,
    modes::villain::{Daily, DesignedLevel, VillainRecord},
    sim::{Medal, Scoring},
    window::{
        action::Back,
        contributions::Contributions,
        dialogs::DialogStyle,
        game::Game,
        hud::{Attempts, ResultCard, ReturnButton, result_button},
        layout::Layout,
        menus::ShareMenu,
        progress::PlayerProgress,
        ui::{AddDialog, Widget},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_styled_dialog(DialogStyle::Low, walk_result);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct WalkResult;

fn gloat(medal: Option<Medal>) -> (Face, [&'static str; 3]) {
    match medal {
        None => (
            Face::Cross,
            [
                "They were not even out of breath.",
                "That was a stroll. I do not do STROLLS.",
                "They whistled. I heard them.",
            ],
        ),
        Some(Medal::Bronze) => (
            Face::Glum,
            [
                "A mild inconvenience. We can do worse.",
                "They looked at their watch. Only once.",
                "Tiresome, I grant you. Not yet wicked.",
            ],
        ),
        Some(Medal::Silver) => (
            Face::Awake,
            [
                "I heard a sigh. A real one!",
                "They asked the way. Of a bookcase.",
                "There is a stone in that shoe, and I put it there.",
            ],
        ),
        Some(Medal::Gold) => (
            Face::Happy,
            [
                "Blisters! Oh, I could frame this floor plan.",
                "They have lain down. On MY floor. Nobody move them.",
                "So this is joy. I shall file it under J.",
            ],
        ),
    }
}

fn walk_result(
    _: In<WalkResult>,
    game: Res<Game>,
    scored: Res<ScoredLayout>,
    (progress, attempts): (Res<PlayerProgress>, Res<Attempts>),
    returns: Res<Contributions<ReturnButton>>,
    layout: Res<Layout>,
) -> Widget {
    let (score, info) = (scored.score(), game.view().info());
    let (medal, is_borrowed) =
        (info.medals.and_then(|it| it.medal_for_steps(score)), scored.is_borrowed(&progress));
    let is_unaided = !is_borrowed && progress.get::<VillainRecord>().is_unaided_gold(&scored.key);
    let meaning = match (info.medals, Medal::after(medal)) {
        _ if is_borrowed => "Someone else's layout, so it is not kept as your best".into(),
        (Some(medals), Some(next)) => {
            format!("{next:?} needs {} more", medals.steps(next).saturating_sub(score))
        }
        (Some(medals), None) if score > medals.gold => "Gold, and past the best known".into(),
        (Some(_), None) if is_unaided => "Gold, with no hint! No better is known".into(),
        (Some(_), None) => "Gold. No better is known".into(),
        (None, _) => "This puzzle has no medals".into(),
    };
    let (face, lines) = if info.medals.is_some() {
        gloat(medal)
    } else {
        (Face::Awake, ["Was that far? It looked far."; 3])
    };
    let result_card = ResultCard {
        speaker: Appearance::feeling(Look::villain(), face),
        speech: lines[(score / 2) as usize % lines.len()].into(),
        badge: medal.map_or(Icon::Go, |it| Icon::of_win(it, is_unaided)),
        score: words::count(score, "step"),
        meaning,
        is_gold: medal == Some(Medal::Gold),
        chart: attempts.chart(score.into(), Scoring::MostSteps),
    };
    let next = DesignedLevel::number_of(&info.name, &scored.key)
        .map(|it| it + 1)
        .filter(|&it| it < DesignedLevel::all().len());
    let next = next.map(|it| {
        result_button(Challenge::Designed(it), Icon::Next, "Next level").suggested(medal.is_some())
    });
    let result = Daily::from_level_name(&info.name)
        .map(|it| result_button(CopyResult(it.date), Icon::Copy, "Copy result"));
    let others = [
        result_button(Back, Icon::Build, "Keep building"),
        result_button(ShareMenu, Icon::Share, "Share"),
        returns
            .iter()
            .next()
            .map_or(result_button(PuzzleMenu, Icon::Menu, "Levels"), ReturnButton::on_result_card),
    ];
    result_card.card(next.into_iter().chain(result).chain(others), &layout)
}
