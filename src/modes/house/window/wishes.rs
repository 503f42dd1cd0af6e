//! The open wishes: down the left side, and over their owners' heads.

use bevy::prelude::*;

use crate::{
    art::Drawing,
    modes::house::{self, Want, Wish},
    sim::{CharacterId, SimView},
    window::{
        contributions::contribute,
        game::Game,
        notice::Notice,
        pointing::Pointing,
        ui::{Slot, Widget, button, column, fill, meter, picture, row},
        view::Thought,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(explain_wish)
        .add_systems(Update, (fill(Slot::Side, wish_list), contribute(0, thoughts)));
}

const MOST_LISTED: usize = 6;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct ExplainWish(CharacterId);

fn thoughts(game: Res<Game>) -> Vec<Thought> {
    let sim = game.view();
    let thought = |&wish: &Wish| Thought {
        who: wish.who,
        drawing: wish.drawing(sim),
        text: wish.describe(sim),
    };
    house::open_wishes(sim).iter().map(thought).collect()
}

fn wish_list(game: Res<Game>, pointing: Res<Pointing>) -> Option<Widget> {
    let sim = game.view();
    let chips = house::open_wishes(sim).iter().take(MOST_LISTED).map(|&wish| {
        let pictures = row([
            picture(Drawing::Portrait(sim.character(wish.who).look), 32.0),
            picture(wish.drawing(sim), 28.0),
        ]);
        let time_left = meter(wish.ticks_left(sim) as f32 / Wish::TICKS as f32, 62.0);
        let tip = format!(
            "{}\n{}",
            words::clipped(&wish.describe(sim), 80),
            how_to_grant(sim, wish, *pointing)
        );
        button(ExplainWish(wish.who), column([pictures.gap(2.0), time_left]))
            .padded(7.0, 6.0)
            .tip(tip)
    });
    Some(column(chips).scrolling_after(0))
}

fn how_to_grant(sim: SimView, wish: Wish, pointing: Pointing) -> String {
    let who = words::clipped(&sim.character(wish.who).name, 20);
    let how = match wish.want {
        Want::Item(item) => {
            let (first, then) =
                pointing.choose(("Left-click", "then"), ("Hold a finger on", "then tap"));
            format!("{first} the {}, {then} {who}", words::clipped(&sim.item(item).name, 24))
        }
        Want::Refreshment(_) => {
            let order = pointing.choose("right-click", "tap twice on");
            format!("Have someone take it from the kitchen, then {order} {who}")
        }
        Want::Piece { kind, .. } => format!("Place {} in Build", words::one(&kind.name)),
    };
    format!("{how}. Worth {}", words::count(wish.hearts(), "heart"))
}

fn explain_wish(
    asked: On<ExplainWish>,
    game: Res<Game>,
    pointing: Res<Pointing>,
    mut commands: Commands,
) {
    let sim = game.view();
    if let Some(wish) = sim.resident(asked.0).and_then(|resident| house::wish_of(resident)) {
        commands.trigger(Notice::advice(format!(
            "{}. {}",
            wish.describe(sim),
            how_to_grant(sim, wish, *pointing)
        )));
    }
}
