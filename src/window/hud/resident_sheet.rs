//! All about one resident: their mood and its reasons, their friends, their looks and their tastes.

use bevy::prelude::*;

use super::event_notices::warning_for;
use crate::{
    art::{Drawing, Icon},
    catalogue::{Dye, FurnitureKind, ItemKind, Look, Need},
    sim::{
        CLOSE_FRIEND, CLOSEST, CONTENT, CharacterId, Command, DELIGHTED, Detail, FRIEND, Lockable,
        MISERABLE, Resident, SimView,
    },
    window::{
        action::Action,
        dialogs::Dialogs,
        game::{CommandSender, Game},
        layout::Layout,
        palette,
        ui::{
            AddDialog, Prompt, Question, Widget, Wording, column, frame, gauge, grid, heading,
            icon, label, labelled_button, note, picture, row, spacer, square_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(sheet).add_observer(set_detail);
}

const MOST_FRIENDS: usize = 4;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ResidentSheet(pub CharacterId);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct SetDetail(pub CharacterId, pub Detail);

#[derive(Debug, PartialEq, Eq)]
struct NewName(CharacterId);

impl Question for NewName {
    fn wording(&self) -> Wording {
        Wording { title: "Rename", about: "What should this resident be called?", most_letters: 24 }
    }

    fn suggestion(&self, sim: SimView) -> String {
        sim.character(self.0).name.clone()
    }

    fn action(&self, answer: String) -> Action {
        SetDetail(self.0, Detail::Name(answer)).into()
    }
}

fn set_detail(set: On<SetDetail>, mut dialogs: ResMut<Dialogs>, mut sender: CommandSender) {
    let SetDetail(who, detail) = set.event().clone();
    if sender.issue(Command::Set { who: who.into(), detail })
        && dialogs.on_top::<Prompt>().is_some()
    {
        dialogs.close_top();
    }
}

fn sheet(
    In(ResidentSheet(who)): In<ResidentSheet>,
    game: Res<Game>,
    layout: Res<Layout>,
) -> Option<Widget> {
    let resident = game.view().resident(who)?;
    let halves = [feelings(resident), details(resident)];
    let halves = grid(layout.columns(350.0, 2), halves).gap(16.0);
    Some(frame(&words::clipped(resident.name(), 30), [halves]).wide(760.0))
}

pub fn mood_of(resident: Resident) -> &'static str {
    match resident.happiness() {
        ..MISERABLE => "Miserable",
        MISERABLE..CONTENT => "Glum",
        CONTENT..DELIGHTED => "Content",
        DELIGHTED.. => "Delighted",
    }
}

pub fn mood_meter(resident: Resident, width: f32) -> Widget {
    let colour = match resident.happiness() {
        ..MISERABLE => palette::TROUBLE,
        MISERABLE..CONTENT => palette::AMBER,
        CONTENT.. => palette::CONTENT,
    };
    gauge(resident.happiness() as f32 / 100.0, width, colour)
}

fn feelings(resident: Resident) -> Widget {
    let (sim, happiness) = (resident.sim, resident.happiness());
    let portrait = row([picture(Drawing::portrait(resident), 84.0)]).filled(palette::SKY, 12.0);
    let mood =
        [heading(format!("{}, {happiness}%", mood_of(resident))), mood_meter(resident, 180.0)];
    let rename = labelled_button(Prompt::new(NewName(resident.id)), Icon::Edit, "Rename");
    let top =
        row([portrait, column(mood.into_iter().filter(|_| sim.is_alive())).and([row([rename])])])
            .gap(12.0);
    let warning = warning_for(resident).map(|(picture, words)| {
        let words = label(format!("{} {words}", words::clipped(resident.name(), 20))).shrinking();
        row([icon(picture, 24.0), words]).filled(palette::PALE_TROUBLE, 9.0).padded(8.0, 4.0)
    });
    let reasons =
        resident.reasons().into_iter().filter(|_| sim.is_alive()).map(|(reason, points)| {
            let colour = if points < 0 { palette::TROUBLE } else { palette::CONTENT.darker(0.16) };
            row([
                row([label(format!("{points:+}")).coloured(colour)]).wide(32.0),
                note(words::clipped(&reason, 36)),
            ])
        });
    column([top]).and(warning).and([column(reasons).gap(0.0)]).and(friends(resident))
}

fn friends(resident: Resident) -> impl Iterator<Item = Widget> {
    let mut friends = Vec::from_iter(resident.friends());
    friends.sort_by_key(|&(_, level)| CLOSEST - level);
    friends.into_iter().take(MOST_FRIENDS).map(move |(who, level)| {
        let standing = match level {
            CLOSE_FRIEND.. => "close friend",
            FRIEND.. => "friend",
            _ => "getting acquainted",
        };
        let other = resident.sim.character(who);
        let words = [label(words::clipped(&other.name, 10)), note(standing), spacer()];
        let bar = gauge(level as f32 / CLOSEST as f32, 60.0, palette::PINK);
        row([picture(Drawing::portrait(other), 26.0)])
            .and(words)
            .and([bar])
            .tip("Friendship grows with chats and gifts")
    })
}

fn details(resident: Resident) -> Widget {
    let (sim, who, character) = (resident.sim, resident.id, resident.character());
    let looks = Look::everyday().filter(|&look| sim.lock_on(Lockable::Look(look)).is_none());
    let colours = [None].into_iter().chain(Dye::all().map(Some));
    let needs_but = |other: Need| Need::ALL.into_iter().filter(move |&need| need != other);
    let pieces = FurnitureKind::all().filter(|kind| kind.offer.is_some());
    let items = ItemKind::all().filter(|kind| kind.offer.is_some());
    let (piece, item) = (
        character.favourite_furniture().first().copied(),
        character.favourite_items().first().copied(),
    );
    let style = Look::everyday()
        .position(|it| it == character.look)
        .map_or("Their own".into(), |it| format!("Style {}", it + 1));
    let choosers = [
        ("Looks", style, around(looks, Some(character.look), Detail::Look)),
        (
            "Clothes",
            character.colour.map_or("as usual".into(), |dye| dye.to_string()),
            around(colours, Some(character.colour), Detail::Colour),
        ),
        (
            "Craves",
            character.keen_on().name().into(),
            around(needs_but(character.easy_on()), Some(character.keen_on()), Detail::KeenOn),
        ),
        (
            "Can do without",
            character.easy_on().name().into(),
            around(needs_but(character.keen_on()), Some(character.easy_on()), Detail::EasyOn),
        ),
        (
            "Favourite spot",
            piece.map_or("none".into(), |it| it.name.clone()),
            around(pieces, piece, Detail::FavouritePiece),
        ),
        (
            "Favourite gift",
            item.map_or("none".into(), |it| it.to_string()),
            around(items, item, Detail::FavouriteItem),
        ),
        (
            "Bedtime",
            format!("{:02}:00", character.bedtime()),
            around([20, 21, 22, 23, 0, 1, 2, 3], Some(character.bedtime()), Detail::Bedtime),
        ),
    ];
    let rows = choosers.into_iter().filter_map(|(name, value, choices)| {
        let [previous, next] = choices?;
        let step = |detail, picture, tip| {
            square_button(SetDetail(who, detail), Drawing::Icon(picture), 32.0).tip(tip)
        };
        let value = row([label(words::capitalised(&value))]).centred().wide(130.0);
        Some(row([
            note(name),
            spacer(),
            step(previous, Icon::Left, "Previous"),
            value,
            step(next, Icon::Right, "Next"),
        ]))
    });
    column(rows)
        .and([note("What they crave runs down faster. Their favourites please them more.")
            .shrinking()])
}

/// The choices before and after the current one, going round.
fn around<T: Copy + PartialEq>(
    choices: impl IntoIterator<Item = T>,
    current: Option<T>,
    detail: fn(T) -> Detail,
) -> Option<[Detail; 2]> {
    let choices = Vec::from_iter(choices);
    let last = choices.len().checked_sub(1)?;
    let place = choices.iter().position(|&it| Some(it) == current).unwrap_or(last);
    Some([place + last, place + 1].map(|place| detail(choices[place % choices.len()])))
}
