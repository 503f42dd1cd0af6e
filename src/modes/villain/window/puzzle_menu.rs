//! The list of Villain's puzzles.

use bevy::prelude::*;

use super::{
    calendar::{CalendarMenu, daily_button, streak_words},
    challenges::{Challenge, PuzzleJob},
};
use crate::{
    art::Icon,
    modes::villain::{Daily, DesignedLevel, Scale, VillainRecord},
    platform::clock,
    window::{
        action::{Action, Paste},
        hud::Thumbnails,
        layout::Layout,
        progress::{OfferRecovery, PlayerProgress},
        ui::{
            AddDialog, Prompt, Question, Widget, Wording, column, frame, grid, heading, icon,
            labelled_button, note, row, text_button,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(puzzles)
        .add_observer(|_: On<PuzzleMenu>, mut commands: Commands| commands.trigger(OfferRecovery));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PuzzleMenu;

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
    mut thumbnails: ResMut<Thumbnails>,
) -> Widget {
    let record = progress.get::<VillainRecord>();
    let mut is_next = true;
    let cards = DesignedLevel::all().iter().enumerate().map(
        |(number, DesignedLevel { level, board, key })| {
            let best = record.best_layout(key, board).map(|(score, _)| score);
            let medal = best.and_then(|score| level.info.medals?.medal_for_steps(score));

            let badge = medal.map_or(Icon::File("icons/villain"), |it| {
                Icon::of_win(it, record.is_unaided_gold(key))
            });
            thumbnails
                .level_card(Challenge::Designed(number), (number, level), badge, best)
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
    let daily = sized(Icon::Flame, "Daily", &streak_words(record), &|scale| {
        daily_button(Daily { date: clock::today(), scale }, record, &job)
    });
    let calendar = labelled_button(CalendarMenu, Icon::Calendar, "Calendar of dailies");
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
    frame(
        "Villain",
        [
            about.within(WIDTH),
            daily,
            row([calendar, paste].map(|it| it.tall(40.0).growing())).gap(10.0),
            designed,
            endless,
        ],
    )
    .gap(8.0)
    .wide(WIDTH)
}
