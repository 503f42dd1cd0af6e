//! The buttons at the side, for the coming raid, the event under way and the van.

use bevy::prelude::*;

use super::{
    event::EventMenu,
    letter::{NightMenu, colour_of, when},
    van::{VanMenu, hours_left},
};
use crate::{
    art::Icon,
    modes::library::{
        art::{EVENT, THIEF, VAN},
        content::balance::Balance,
        mode::MODE,
        state::library::Library,
        work::shift::Scratch,
    },
    window::{
        action::Action,
        game::Game,
        layout::Layout,
        screen::in_mode,
        tool::Tool,
        ui::{Slot, Widget, button, column, fill, icon, label, note, slim_card},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::OtherSide, board).run_if(in_mode(MODE)));
}

fn board(game: Res<Game>, layout: Res<Layout>, tool: Res<Tool>) -> Option<Widget> {
    (!layout.is_compact || *tool == Tool::LIVE).then_some(())?;
    let (sim, Library { nights, happening, collection, van, .. }) =
        (game.view(), Library::of(game.view())?);
    let pin = |action: Action, picture: Icon, lines: Vec<Widget>, tip: &str| {
        let face = column([icon(picture, layout.pick(32.0, 22.0))])
            .and(lines.into_iter().take(layout.pick(2, 1)));
        button(action, face)
            .gap(0.0)
            .padded(2.0, layout.pick(4.0, 0.0))
            .wide(layout.pick(84.0, 62.0))
            .at_least_tall(44.0)
            .tip(tip)
    };
    let steps = sim.resource::<Scratch>().heist.as_ref().map(|it| {
        label(format!("{}/{}", it.steps().min(999), Balance::get().night))
            .coloured(colour_of(it.ending()))
    });
    let lines =
        steps.into_iter().chain([note(nights.letter.map_or("Nights".into(), |it| when(it, sim)))]);
    let has_news =
        nights.letter.is_some() || nights.raids() > 0 || collection.rare_books().next().is_some();
    let night = has_news.then(|| {
        pin(
            NightMenu.into(),
            THIEF,
            lines.collect(),
            "The thief's steps, out of those that the night allows him",
        )
    });
    let event = happening.as_ref().map(|it| {
        pin(EventMenu.into(), EVENT, vec![label("Event")], &it.incident.name)
            .lit(it.takes_first.is_none())
    });
    let van = van.as_ref().map(|it| {
        let state = it.taken.map_or("Van".into(), |list| {
            format!("{}/{}", list.books.saturating_sub(it.awaited.len()), list.books)
        });
        pin(
            VanMenu.into(),
            VAN,
            vec![label(state), note(hours_left(it, sim))],
            "The college van, and its reading lists",
        )
        .lit(it.taken.is_none())
    });
    let pins = Vec::from_iter([night, event, van].into_iter().flatten());
    (!pins.is_empty())
        .then(|| slim_card(column(pins)).gap(3.0).styled(|node| node.align_self = AlignSelf::Start))
}
