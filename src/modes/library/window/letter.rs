//! The CoC's letter with the forecast of its raid, and what is said during one.

use bevy::prelude::*;

use super::{
    errand::WinBack,
    night_scene::{move_at, raid_clock},
    setup::Issue,
};
use crate::catalogue::Look;
use crate::{
    art::Icon,
    assets,
    modes::library::{
        art::THIEF,
        commands::LibraryCommand,
        content::{
            balance::Balance,
            calendar::day_of,
            terms::Terms,
            thief::{Ending, Heist, How, Thief},
        },
        mode::MODE,
        state::{collection::Away, library::Library, nights::Letter},
        work::shift::Scratch,
    },
    sim::SimView,
    window::{
        contributions::contribute,
        game::Game,
        hud::{HintLine, ShowPlace},
        layout::Layout,
        palette,
        screen::in_mode,
        ui::{
            AddDialog, Widget, column, frame, gauge, icon, icon_button, label, labelled_button,
            note, portrait, row, spacer, switch,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(nights).add_systems(Update, contribute(1, mutter).run_if(in_mode(MODE)));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct NightMenu;

/// They take turns, with the title in place of `_`.
const LETTERS: [&str; 5] = [
    "_ is in the WRONG PLACE. The right place is with me. Kindly leave it where it is.",
    "I note that you still have _. This will be corrected. No reply is needed, though one would be nice.",
    "_ is overdue. It has never been borrowed, which only makes it worse.",
    "A space has been cleared for _. It has been dusted. Do not make me dust it twice.",
    "Final notice regarding _. There will be further final notices.",
];

pub fn when(letter: Letter, sim: SimView) -> String {
    match letter.day.saturating_sub(day_of(sim.age())) {
        0 => "Tonight".into(),
        1 => "Tomorrow".into(),
        days => format!("In {days} days"),
    }
}

pub fn colour_of(ending: Ending) -> Color {
    if ending == Ending::Stolen { palette::TROUBLE } else { palette::CONTENT.darker(0.2) }
}

/// No ending means that he found no way in.
pub fn raid_news(ending: Option<Ending>) -> &'static str {
    match ending {
        Some(Ending::Stolen) => {
            "A rare book was stolen in the night. You can win it back, under Nights"
        }
        Some(Ending::Dawn) => "Dawn found the thief still inside. The book is safe",
        Some(Ending::Caught) => "The warden caught the thief. The book is safe",
        None => "The thief found no way in, and left a rude note",
    }
}

fn about(thief: Thief) -> &'static str {
    match thief {
        Thief::Prowler => "A prowler, on tiptoe",
        Thief::Skater => "A thief on skates: half as quick again, but hopeless on clutter",
        Thief::Locksmith => "A locksmith, whom no door holds up",
        Thief::Pair => "A pair, from two sides. A warden can catch only one",
    }
}

fn forecast(heist: &Heist) -> [Widget; 3] {
    let (steps, Balance { night, climb, waking, .. }) = (heist.steps(), Balance::get());
    let verdict = match heist.ending() {
        Ending::Stolen => format!(
            "He gets away with it, with {} to spare",
            words::count(u32::from(*night).saturating_sub(steps), "step")
        ),
        Ending::Dawn => "Dawn comes first. The book is safe".into(),
        Ending::Caught => "The warden heads him off. The book is safe".into(),
    };
    let bar = row([
        gauge((steps as f32 / f32::from(*night)).min(1.0), 160.0, colour_of(heist.ending())),
        note(format!("{} in and out. The night lasts {night}", words::count(steps, "step")))
            .shrinking(),
    ]);
    let how = format!(
        "The red dots are his way. Climbing anything but a wall takes him {climb} steps. A warden wakes {waking} steps after he lifts the book. See Locks, in Build."
    );
    [label(verdict).coloured(colour_of(heist.ending())).shrinking(), bar, note(how).shrinking()]
}

fn nights(_: In<NightMenu>, game: Res<Game>, layout: Res<Layout>) -> Option<Widget> {
    let (sim, Library { nights, collection, .. }) = (game.view(), Library::of(game.view())?);
    let (heist, mut body) = (sim.resource::<Scratch>().heist.as_ref(), Vec::new());
    if let Some(letter) = nights.letter {
        let title = collection.title_of(heist.map_or(letter.book, |it| it.book))?;
        let text = LETTERS[((nights.raids() + sim.mode_part::<Terms>()?.flavour())
            % LETTERS.len() as u64) as usize]
            .replace('_', &format!("“{}”", title.name));
        let from = portrait(
            "coc".parse::<Look>().expect(assets::CHECKED),
            layout.pick_by_height(84.0, 48.0),
        );
        let words = column([
            label(format!("{}, at midnight", when(letter, sim))),
            note(format!("{text} Yours, the CoC.")).shrinking(),
        ]);
        body.push(
            row([from, words.gap(0.0).shrinking()])
                .gap(10.0)
                .filled(palette::PARCHMENT, 9.0)
                .padded(10.0, 6.0),
        );
        let show = heist.map(|it| labelled_button(ShowPlace(it.case), Icon::Follow, "Show me"));
        body.push(
            row([icon(THIEF, 28.0), label(about(letter.thief)).shrinking(), spacer()]).and(show),
        );
        body.extend(heist.map_or_else(
            || {
                vec![
                    note("Walls shut the book in, so neither he nor any scholar can get to it.")
                        .shrinking(),
                ]
            },
            |it| forecast(it).into(),
        ));
    } else {
        body.push(note("No raid is planned. The CoC comes only for rare books.").shrinking());
    }
    let stolen = collection.copies.values().find(|it| it.away == Some(Away::Stolen)).map(|copy| {
        let name = label(format!("The CoC has “{}”", collection.titles[copy.title].name))
            .coloured(palette::TROUBLE);
        row([
            name.shrinking(),
            spacer(),
            labelled_button(WinBack, Icon::File("icons/rescue"), "Win it back").suggested(true),
        ])
    });
    let tally = note(format!(
        "{} foiled, {} lost",
        words::count(nights.foiled, "raid"),
        words::count(nights.stolen, "book")
    ));
    let raids = row([
        tally,
        spacer(),
        label("Raids"),
        switch(Issue(LibraryCommand::Raids(nights.is_off).into()), !nights.is_off),
    ]);
    Some(frame("Nights", body).and(stolen).and([raids]).wide(640.0))
}

fn mutter(game: Res<Game>, layout: Res<Layout>) -> Option<HintLine> {
    let (library, now) = (Library::of(game.view())?, raid_clock(game.view()));
    let heist = &library.nights.raid.as_ref()?.heist;
    let prowl = heist.lead()?;
    let is_chased = prowl.capture.as_ref().is_some_and(|it| now >= it.sets_off);
    let (ending, ends) = prowl.ending();
    // A line lasts some seconds, at the speed of a raid.
    let one_of = |lines: &[&'static str]| {
        lines[((u64::from(now / 700) + library.nights.raids()) % lines.len() as u64) as usize]
    };
    let line = match (move_at(prowl, now)?[1].how, heist.thief) {
        _ if now >= ends => match ending {
            Ending::Stolen => "Do I need to get this stamped? No. Right.",
            Ending::Dawn => "Is that a blackbird? I have a lecture at nine.",
            Ending::Caught => "I was only browsing!",
        },
        _ if is_chased => "Whose slippers are those? Why are they getting louder?",
        (How::Pick, _) => {
            one_of(&["Left a bit. Right a bit. That was my finger.", "Oh. It says PULL."])
        }
        (How::Climb, _) => {
            one_of(&["Nobody has dusted up here since 1911.", "Mind the poetry. Mind the poetry."])
        }
        _ if now >= prowl.takes_at() => one_of(&[
            "Got it! Now, which way did I come in?",
            "It is heavier than it looked in the catalogue.",
            "I'll just read the first page.",
        ]),
        (_, Thief::Skater) => {
            one_of(&["Wheee. I mean: shh.", "Nobody told me there would be corners."])
        }
        (_, Thief::Pair) => {
            one_of(&["Is that you, Kevin? Be quiet, Kevin.", "We said left at History. MY left."])
        }
        _ => one_of(&[
            "Tiptoe. Tiptoe. Ow. Tiptoe.",
            "Go left at the bookcase, the CoC said.",
            "I am doing this for a reference.",
        ]),
    };
    let skip = Issue(LibraryCommand::SkipRaid.into());
    let skip = layout.pick(
        labelled_button(skip.clone(), Icon::Faster, "Skip").tall(26.0),
        icon_button(skip, Icon::Faster, "Skip"),
    );
    Some(HintLine::passive([icon(THIEF, 22.0), label(format!("“{line}”"))]).with(skip))
}
