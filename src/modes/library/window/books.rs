//! The collection by subject, with crates to buy, and finding a title.

use bevy::prelude::*;

use super::{setup::Issue, watching::Watched};
use crate::{
    art::Icon,
    modes::library::{
        art::{COIN, CRATE, label_drawing},
        commands::{LibraryCommand, price_of_crate},
        content::{calendar::day_of, labels::Label, titles::Subject},
        layout::floorplan::Floorplan,
        report::Census,
        state::{collection::SHELF_ROOM, library::Library, standing::Standing},
    },
    sim::Place,
    window::{
        action::Action,
        dialogs::Dialogs,
        game::Game,
        hud::ShowPlace,
        layout::Layout,
        notice::Notice,
        palette,
        ui::{
            AddDialog, Question, Widget, Wording, column, frame, grid, icon, label,
            labelled_button, note, picture, row, spacer,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(books).add_observer(find_title);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct BookMenu;

#[derive(Debug, PartialEq, Eq)]
pub struct WhichTitle;

impl Question for WhichTitle {
    fn wording(&self) -> Wording {
        let about = "Type part of a title, or a subject. The most popular match is shown, with the way to it.";
        Wording { title: "Find a book", about, most_letters: 60 }
    }

    fn action(&self, answer: String) -> Action {
        FindTitle(answer).into()
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
struct FindTitle(String);

fn find_title(
    find: On<FindTitle>,
    game: Res<Game>,
    mut watched: ResMut<Watched>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let (sim, wanted) = (game.view(), find.0.trim().to_lowercase());
    let Some(Library { collection, .. }) = Library::of(sim) else {
        return;
    };
    let titles = collection.titles.iter().enumerate();
    let matches = titles.filter(|(_, it)| {
        it.name.to_lowercase().contains(&wanted) || it.subject.to_string() == wanted
    });
    let copies = matches
        .max_by_key(|(_, it)| it.popularity)
        .map_or(&[][..], |(number, _)| collection.copies_of(number));
    let Some(&copy) = copies.iter().min_by_key(|&&it| !matches!(sim.place(it), Place::On(_)))
    else {
        return commands
            .trigger(Notice::trouble(format!("The library has no title with \"{wanted}\" in it")));
    };
    *watched = Watched::Copy(copy);
    dialogs.close_all();
    sim.item_tile(copy).into_iter().for_each(|tile| commands.trigger(ShowPlace(tile)));
}

fn books(_: In<BookMenu>, game: Res<Game>, layout: Res<Layout>) -> Option<Widget> {
    let sim = game.view();
    let standing @ Standing { library: library @ Library { collection, ledger, .. }, .. } =
        Standing::of(sim)?;
    let (fashion, census) = (standing.fashion_on(day_of(sim.age())), Census::of(sim, library));
    let offer = |subject: Option<Subject>, picture: Widget, name: String, about: Widget| {
        let (price, coming) = (
            price_of_crate(subject),
            collection.crates.iter().filter(|it| it.1 == subject).count(),
        );
        let name = if coming > 0 { format!("{name} ({coming} ordered)") } else { name };
        let buy =
            labelled_button(Issue(LibraryCommand::Crate(subject).into()), COIN, &price.to_string());
        row([
            picture,
            column([label(name), about]).gap(0.0),
            spacer(),
            buy.faded(price > ledger.money).tip("Buy"),
        ])
        .gap(8.0)
    };
    let of_subject = |subject: Subject| {
        let titles = collection.titles.iter().filter(|it| it.subject == subject && !it.is_rare);
        let (copies, misses) =
            (titles.map(|it| u64::from(it.printed)).sum::<u64>(), collection.misses_of(subject));
        let name = words::capitalised(&subject.to_string())
            + if subject == fashion { ", in fashion" } else { "" };
        let about = note(format!(
            "{}, missed {}",
            words::count(copies, "book"),
            words::count(misses, "time")
        ));
        let about =
            if misses >= SHELF_ROOM as u64 { about.coloured(palette::TROUBLE) } else { about };
        offer(Some(subject), picture(label_drawing(Label::Subject(subject)), 24.0), name, about)
    };
    let rare = offer(
        None,
        icon(Icon::Star, 24.0),
        "A rare book".into(),
        note("It draws scholars, and the CoC"),
    );
    let offers = grid(
        layout.columns(330.0, 2),
        standing.subjects().into_iter().map(of_subject).chain([rare]),
    )
    .gap(10.0);
    let room = sim.resource::<Floorplan>().shelves.len() * SHELF_ROOM;
    let is_full = collection.copies.len() + (collection.crates.len() + 1) * SHELF_ROOM > room;
    let summary = format!(
        "{}, with room for {room}. {} lent, {} to be shelved. You have {}.",
        words::count(collection.copies.len(), "book"),
        census.lent,
        census.elsewhere + census.carried,
        words::count(ledger.money, "coin")
    );
    let summary = if is_full { summary + " Another crate would not fit." } else { summary };
    let how = format!(
        "A crate comes to the door in an hour, with {SHELF_ROOM} books. Most are more copies of what was asked for and missed since the last one. A larger collection draws more visitors."
    );
    Some(
        frame(
            "Buy books",
            [
                label(summary)
                    .coloured(if is_full { palette::TROUBLE } else { palette::INK })
                    .shrinking(),
                offers,
                row([icon(CRATE, 28.0), note(how).shrinking()]),
            ],
        )
        .wide(740.0),
    )
}
