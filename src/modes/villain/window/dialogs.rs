//! Villain's dialogs: its puzzles, and how far the hero had to walk.

use bevy::prelude::*;

use super::{
    challenges::{Challenge, PuzzleJob},
    scoring::ScoredLayout,
};
use crate::{
    art::Icon,
    catalogue::Look,
    modes::villain::{Daily, DesignedLevel, Scale, VillainRecord},
    platform::clock,
    sim::Medal,
    window::{
        action::{Action, Back, Paste},
        game::Game,
        layout::Layout,
        menus::ShareMenu,
        progress::{OfferRecovery, PlayerProgress},
        ui::{
            AddDialog, Prompt, Question, Widget, Wording, button, choices, column, frame, grid,
            heading, icon, label, labelled_button, menu_button, note, portrait, row, text_button,
            title,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(puzzles)
        .add_dialog(walk_result)
        .add_observer(|_: On<PuzzleMenu>, mut commands: Commands| commands.trigger(OfferRecovery));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PuzzleMenu;

/// How far the hero had to walk.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct WalkResult;

#[derive(Debug, PartialEq, Eq)]
struct SeedQuestion(Scale);

impl Question for SeedQuestion {
    fn wording(&self) -> Wording {
        let about = "A whole number. The same number always gives the same puzzle.";
        Wording { title: "Puzzle number", about, most_letters: 20 }
    }

    fn action(&self, answer: String) -> Action {
        Challenge::Typed(self.0, answer).into()
    }
}

const WIDTH: f32 = 1004.0;

fn puzzles(
    _: In<PuzzleMenu>,
    progress: Res<PlayerProgress>,
    job: Res<PuzzleJob>,
    layout: Res<Layout>,
) -> Widget {
    let mut is_next = true;
    let cards = DesignedLevel::all().iter().enumerate().map(
        |(number, DesignedLevel { level, board, key })| {
            let best =
                progress.get::<VillainRecord>().best_layout(key, board).map(|(score, _)| score);
            let medal = best.and_then(|score| level.info.medals?.medal_for_steps(score));
            let name = label(format!("{}. {}", number + 1, level.info.name)).within(200.0);
            let best = best.map(|score| note(words::count(score, "step")));
            let face = row([
                icon(medal.map_or(Icon::File("icons/villain"), Icon::of_medal), 34.0),
                column([name]).and(best).gap(0.0).shrinking().growing(),
            ]);
            button(Challenge::Designed(number), face)
                .padded(8.0, 2.0)
                .at_least_tall(layout.pick_by_height(70.0, 56.0))
                .suggested(medal.is_none() && std::mem::take(&mut is_next))
        },
    );
    let designed = grid(layout.columns(190.0, 5), cards).gap(layout.pick(10.0, 6.0));

    let sized = |picture: Icon, name: &str, about: &str, buttons: &dyn Fn(Scale) -> Widget| {
        let about =
            column([heading(name), note(about)]).gap(0.0).wide(layout.pick(326.0, 170.0)).growing();
        let buttons = grid(3, Scale::ALL.map(buttons))
            .gap(10.0)
            .wide(570.0)
            .styled(|node| node.flex_grow = 9.0);
        row([row([icon(picture, 42.0), about]).gap(10.0).growing(), buttons]).gap(10.0).wrapping()
    };
    let size_button = |challenge: Challenge, scale: Scale| {
        text_button(challenge, scale.to_string()).tall(42.0).faded(job.is_busy())
    };
    let daily =
        sized(Icon::Calendar, "Daily", "Today's puzzles, the same for everyone", &|scale| {
            let best =
                progress.get::<VillainRecord>().best_daily(Daily { date: clock::today(), scale });
            size_button(Challenge::Daily(scale), scale)
                .and(best.and_then(|best| best.medal).map(|it| icon(Icon::of_medal(it), 26.0)))
                .and(best.map(|best| note(words::count(best.score, "step"))))
        });
    let endless =
        sized(Icon::Endless, "Endless", "A new puzzle each time, or by its number", &|scale| {
            let seed = text_button(Prompt::new(SeedQuestion(scale)), "Number…").padded(0.0, 0.0);
            row([
                size_button(Challenge::Rolled(scale), scale).growing(),
                seed.wide(82.0).tall(42.0),
            ])
        });
    let about = note(
        "You are the CoC, the villain who shelves princesses. Place a few bookcases, and make the hero walk as far as possible.",
    );
    let paste = labelled_button(Paste, Icon::Paste, "Paste a level code, or a Pathery code");
    frame("Villain", [about.within(WIDTH), designed, daily, endless, paste.tall(40.0)])
        .gap(12.0)
        .wide(WIDTH)
}

fn walk_result(
    _: In<WalkResult>,
    game: Res<Game>,
    scored: Res<ScoredLayout>,
    layout: Res<Layout>,
) -> Widget {
    let (score, medals) = (scored.score(), game.view().info().medals);
    let medal = medals.and_then(|medals| medals.medal_for_steps(score));
    let next_medal = Medal::ALL.into_iter().find(|&next| Some(next) > medal);
    let verdict = match (medals, next_medal) {
        (Some(medals), Some(next)) => {
            format!("{next:?} needs {} more", medals.steps(next).saturating_sub(score))
        }
        (Some(medals), None) if score > medals.gold => "Gold, and past the best known".into(),
        (Some(_), None) => "Gold. No better is known".into(),
        (None, _) => "This puzzle has no medals".into(),
    };
    let gloat = match medal {
        _ if medals.is_none() => "“Was that far? It looked far.”",
        None => "“They were not even out of breath.”",
        Some(Medal::Bronze) => "“A mild inconvenience. We can do worse.”",
        Some(Medal::Silver) => "“I heard a sigh. A real one!”",
        Some(Medal::Gold) => "“Blisters! Oh, I could frame this floor plan.”",
    };
    let words =
        column([title(words::count(score, "step")), label(verdict), note(gloat).within(210.0)]);
    let result = row([portrait(Look::villain(), 96.0), words.gap(0.0).wide(210.0)])
        .and(medal.map(|medal| icon(Icon::of_medal(medal), 80.0)))
        .gap(12.0);
    let number = DesignedLevel::number_of(&game.view().info().name, &scored.key);
    let next = number
        .map(|number| number + 1)
        .filter(|&next| next < DesignedLevel::all().len())
        .map(|next| {
            menu_button(Challenge::Designed(next), Icon::File("icons/villain"), "Next level")
                .suggested(medal.is_some())
        });
    let others = [
        menu_button(Back, Icon::Build, "Keep building"),
        menu_button(ShareMenu, Icon::Share, "Share it"),
        menu_button(PuzzleMenu, Icon::Menu, "All puzzles"),
    ];
    frame("The hero gets out at last", [result, choices(next.into_iter().chain(others), &layout)])
        .wide(460.0)
}
