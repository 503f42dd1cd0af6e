//! Spending a career's stars.

use bevy::prelude::*;

use super::setup::Issue;
use crate::{
    art::{Drawing, Icon},
    modes::library::{
        art::{FAVOUR, label_drawing},
        commands::LibraryCommand,
        content::{favours::Favour, labels::Label},
        state::standing::Standing,
    },
    window::{
        dialogs::{Dialogs, TurnDialogPage},
        game::Game,
        layout::Layout,
        ui::{
            AddDialog, Widget, column, frame, grid, icon, label, labelled_button, note, paged,
            picture, row, spacer,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(favours);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct FavourMenu;

const A_PAGE: usize = 10;
/// Of a full page, so that the buttons stay where they are on the last.
const PAGE_HEIGHT: f32 = 320.0;

fn drawing_of(favour: Favour) -> Drawing {
    let piece = favour.pieces.first().map(|&it| Drawing::of_kind(it));
    let person = favour.staff.first().map(|&it| Drawing::portrait(it));
    let subject = favour.subjects.first().map(|&it| label_drawing(Label::Subject(it)));
    piece.or(person).or(subject).unwrap_or(Drawing::Icon(FAVOUR))
}

fn favours(
    _: In<FavourMenu>,
    game: Res<Game>,
    dialogs: Res<Dialogs>,
    layout: Res<Layout>,
) -> Option<Widget> {
    let standing = Standing::of(game.view())?;
    let spare = standing.stars_to_spend();
    let offer = |favour: Favour| {
        let take = match standing.library.favours.contains(&favour) {
            true => icon(Icon::Check, 28.0),
            false => labelled_button(
                Issue(LibraryCommand::Favour(favour).into()),
                Icon::Star,
                &favour.stars.to_string(),
            )
            .faded(favour.stars > spare)
            .tip("Ask for it"),
        };
        let words =
            column([label(&favour.name), note(&favour.about).within(270.0)]).gap(0.0).shrinking();
        row([picture(drawing_of(favour), 44.0), words, spacer(), take]).gap(8.0)
    };
    let (offers, turners) =
        paged(Favour::all().map(offer).collect(), A_PAGE, dialogs.page, TurnDialogPage);
    let about = format!(
        "{} to spend. A favour is for this library alone, and in the next you choose afresh.",
        words::count(spare, "star")
    );
    let top = row([label(about).shrinking(), spacer()]).and(turners.into_iter().flatten());
    Some(
        frame(
            "Favours",
            [
                top,
                grid(layout.columns(400.0, 2), offers)
                    .gap(10.0)
                    .at_least_tall(PAGE_HEIGHT)
                    .styled(|node| node.align_content = AlignContent::Start),
            ],
        )
        .wide(880.0),
    )
}
