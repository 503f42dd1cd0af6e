//! Seeded random clicks, drags, touches and keys across every screen.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
    ui::ComputedStackIndex,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    formats::{progress::ProgressFile, save::Slot},
    modes::{
        date::window::DateResult,
        editor::window::{DeleteLevel, OpenLevel},
        library::{
            self,
            window::{CollegeMenu, NewLibrary, ScenarioMenu, TakeUp, VanMenu},
        },
        maze::window::StartChallenge,
        rescue::window::{first_level, win},
        villain::window::{Challenge, WalkResult},
    },
    screens::DeleteSave,
    window::{
        action::{Action, Back},
        dialogs::Dialogs,
        home::Home,
        input::Solid,
        menus::PauseMenu,
        saving::Travel,
        screen::Screen,
        testing::{LONG_PRESS_FRAMES, PHONE, Rig},
        ui::{DialogKinds, Prompt},
    },
};

#[rustfmt::skip]
const KEYS: [KeyCode; 36] = {
    use KeyCode::*;
    [
        Escape, Tab, Enter, Space, Backspace, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Home, PageUp,
        PageDown, F1, F3, F5, F9, Digit1, Digit2, Digit3, KeyB, KeyC, KeyE, KeyF, KeyG, KeyH, KeyR, KeyT,
        KeyV, KeyY, KeyZ,
        KeyI, KeyL, KeyM, KeyN, KeyP, KeyX,
    ]
};
const BUTTONS: [PointerButton; 4] = [
    PointerButton::Primary,
    PointerButton::Primary,
    PointerButton::Secondary,
    PointerButton::Middle,
];
const PHASES: [TouchPhase; 4] =
    [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
const ANSWERS: [&str; 8] = ["", "7", "0", "9x5", "33x9", "9999x2", "../é \"<b>", "villain-03"];
const SAMPLES: [&str; 16] = [
    "library",
    "rush-game",
    "house",
    "rescue",
    "villain",
    "maze",
    "rush-over",
    "floors",
    "draft-villain",
    "draft-rescue",
    "draft-maze",
    "date-after",
    "rush-hour",
    "rescue-tower",
    "library-star",
    "library-van",
];
const WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
/// The inputs between two looks at the files and at the way out.
const ROUND: usize = 125;

struct Monkey {
    rig: Rig,
    rng: Xoshiro256PlusPlus,
    /// Whether a button that deletes a file has been on the screen in this round.
    may_have_deleted: bool,
    window: Vec2,
    /// The kinds of dialog that it has had in front of it.
    met: BTreeSet<&'static str>,
}

/// The dialog on top, and the screen behind it.
fn whereabouts(rig: &Rig) -> (Option<Action>, Screen) {
    let dialog = rig.resource::<Dialogs>().top().map(|top| top.opener.clone());
    (dialog, **rig.resource::<State<Screen>>())
}

/// Three fingers report in any order, possible or not, and then all lift.
fn fumble<'a>(rig: &'a mut Rig, rng: &mut Xoshiro256PlusPlus, places: [Vec2; 2]) -> &'a mut Rig {
    for _ in 0..8 {
        rig.touch(
            rng.random_range(0..3),
            *PHASES.choose(rng).unwrap(),
            *places.choose(rng).unwrap(),
        );
    }
    (0..3).fold(rig, |rig, id| rig.touch(id, TouchPhase::Ended, places[1]))
}

impl Monkey {
    /// The buttons that nothing covers.
    fn buttons(&mut self) -> Vec<(Action, Vec2)> {
        let world = self.rig.app.world_mut();
        let mut solids =
            world.query::<(&Solid, &ComputedNode, &UiGlobalTransform, &ComputedStackIndex)>();
        let mut solids: Vec<_> = solids.iter(world).collect();
        solids.sort_by_key(|(.., order)| order.0);
        let scrim = solids
            .iter()
            .rposition(|(_, node, ..)| node.size.cmpge(self.window * Vec2::new(0.999, 0.7)).all())
            .unwrap_or(0);
        let buttons = solids[scrim..].iter();
        buttons
            .filter_map(|(it, _, place, _)| Some((it.action.clone()?, place.translation)))
            .collect()
    }

    fn anywhere(&mut self) -> Vec2 {
        Vec2::new(self.rng.random(), self.rng.random()) * (self.window + 20.0) - 10.0
    }

    fn act(&mut self) {
        let buttons = self.buttons();
        assert!(!buttons.is_empty(), "no button in {:?}", whereabouts(&self.rig));
        self.may_have_deleted |= buttons
            .iter()
            .any(|(action, _)| action.is::<DeleteSave>() || action.is::<DeleteLevel>());
        let (from, to) = (self.anywhere(), self.anywhere());
        let (button, key) =
            (*BUTTONS.choose(&mut self.rng).unwrap(), *KEYS.choose(&mut self.rng).unwrap());
        let (rig, rng) = (&mut self.rig, &mut self.rng);
        let (dialog, _) = whereabouts(rig);
        let kinds = rig.resource::<DialogKinds>().0.iter();
        self.met.extend(
            kinds.filter(|(_, opens)| dialog.as_ref().is_some_and(opens)).map(|&(name, _)| name),
        );
        match rng.random_range(0..130) {
            roll if roll < 60 && dialog.as_ref().is_some_and(Action::is::<Prompt>) => {
                rig.type_line(ANSWERS.choose(rng).unwrap())
            }
            0..42 => rig.move_to(buttons.choose(rng).unwrap().1).click(PointerButton::Primary),
            42..60 => rig.move_to(from).click(button),
            60..70 => rig.move_to(from).press(button).move_to(to).release(button),
            70..74 => rig.move_to(from).press(button).tap(key).move_to(to).release(button),
            74 => rig.move_to(from).press(button).lose_focus().release(button),
            75..78 => rig
                .hold(KeyCode::ShiftLeft)
                .move_to(from)
                .click(button)
                .key(KeyCode::ShiftLeft, ButtonState::Released),
            78..84 => rig.ctrl(key),
            84..100 => rig.tap(key),
            100..110 => rig.tap_pixel(buttons.choose(rng).unwrap().1),
            110..116 => rig.tap_pixel(from).tap_pixel(from),
            116..119 => rig.pinch([from, to], [to, self.window - from]),
            119..125 => {
                rig.touch(0, TouchPhase::Started, from)
                    .frames(rng.random_range(0..2) * LONG_PRESS_FRAMES);
                rig.touch(0, TouchPhase::Moved, *[from, to].choose(rng).unwrap());
                if rng.random() {
                    rig.tap(key);
                }
                rig.touch(0, TouchPhase::Ended, *[from, to].choose(rng).unwrap())
            }
            _ => fumble(rig, rng, [from, to]),
        };
    }

    /// Most screens lie too deep in a game for chance to find them from the title.
    fn begin_somewhere(&mut self, round: usize) {
        let place = round % (SAMPLES.len() + 10);
        let sample = SAMPLES.get(place);
        let rig = sample.into_iter().fold(&mut self.rig, |rig, name| rig.open_sample(name));
        match place.checked_sub(SAMPLES.len()) {
            Some(0) => rig.request(TakeUp(0)),
            Some(1) => rig.request(NewLibrary),
            Some(2) => rig.request(Challenge::Designed(0)).frames(2).request(WalkResult),
            Some(3) => rig.open_sample("date-before").request(DateResult(2)),
            Some(4) => rig.request(StartChallenge::Race),
            Some(5) => rig.drop_file("grid.csv", "1,1,1,1\n1,0,0,1\n1,1,1,1"),
            Some(6) => rig.request(CollegeMenu),
            Some(7) => rig.open_sample("library-van").request(VanMenu),
            Some(8) => rig.request(OpenLevel::New(library::MODE)).frames(2).request(ScenarioMenu),
            _ => rig,
        };
        self.window = if self.rng.random_bool(0.3) { PHONE } else { WINDOW };
        self.rig.resize(self.window).frames(3);
    }

    /// By the buttons alone, since the monkey may have changed any key.
    fn find_the_title(&mut self) {
        // The panels change as the mouse takes over from a finger.
        self.window = WINDOW;
        self.rig.resize(WINDOW).move_to(Vec2::ZERO).frames(3);
        for _ in 0..200 {
            let (dialog, screen) = whereabouts(&self.rig);
            let way_out: Action = match &dialog {
                None if screen == Screen::Title => return,
                None => PauseMenu.into(),
                Some(dialog) if dialog.is::<PauseMenu>() => Travel::ToTitle.into(),
                Some(_) => Back.into(),
            };
            let buttons = self.buttons();
            let found = buttons.iter().find(|(action, _)| *action == way_out);
            let (_, place) = found.unwrap_or_else(|| panic!("no way out of {dialog:?}"));
            self.rig.move_to(*place).click(PointerButton::Primary);
        }
        panic!("the ways out go round in a circle");
    }

    /// Checks that every file opens, and lists those that only the player may take away.
    fn files(&self) -> BTreeSet<PathBuf> {
        let home = self.rig.resource::<Home>();
        ProgressFile::in_folder(&home.data).load().unwrap();
        assert!(home.my_levels().list().iter().all(|entry| entry.fault.is_none()));
        let saves = home.saves().list().unwrap().into_iter().filter_map(|listed| {
            let slot = crate::formats::save::load(&listed.path).unwrap().header.slot;
            matches!(slot, Slot::Named(_)).then_some(listed.path)
        });
        let within =
            |folder: &Path| fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path());
        saves.chain(within(&home.data.join("levels"))).chain(within(&home.exports())).collect()
    }
}

/// Gives the kinds of dialog that it met.
fn let_loose(seed: u64, inputs: usize) -> BTreeSet<&'static str> {
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    // A win opens the way to the dates.
    let mut rig = first_level();
    win(&mut rig);
    let mut monkey = Monkey { rig, rng, may_have_deleted: false, window: WINDOW, met: default() };
    let mut files = BTreeSet::new();
    for round in 0..inputs / ROUND {
        if let Some(round) = round.checked_sub(1) {
            monkey.begin_somewhere(round);
        }
        (0..ROUND).for_each(|_| monkey.act());
        monkey.find_the_title();
        let before = std::mem::replace(&mut files, monkey.files());
        assert!(std::mem::take(&mut monkey.may_have_deleted) || files.is_superset(&before));
    }
    eprintln!("seed {seed} met {:?}", monkey.met);
    monkey.met
}

#[test]
fn a_thousand_random_inputs_break_nothing() {
    let met = let_loose(0, 1_000);
    assert!(met.len() >= 8, "{met:?}");
}

#[test]
#[ignore = "takes many minutes"]
fn a_hundred_thousand_random_inputs_break_nothing() {
    let mut unmet =
        BTreeSet::from_iter(Rig::at_title().resource::<DialogKinds>().0.iter().map(|it| it.0));
    // A seed that fails leaves the rest to run.
    let play = |seed| std::panic::catch_unwind(|| let_loose(seed, 5_000)).map_err(|_| seed);
    let halves =
        [1..=10, 11..=20].map(|seeds| std::thread::spawn(move || Vec::from_iter(seeds.map(play))));
    for met in halves.map(|it| it.join().unwrap()).concat() {
        unmet = &unmet - &met.expect("this seed failed");
    }
    assert!(unmet.is_empty(), "{unmet:?}");
}
