//! Every screen at every size.

use bevy::prelude::*;

use crate::{
    modes::{
        date::window::{DateResult, StartDate},
        editor::window::OpenLevel,
        house::window::{NewHouse, TRAFFIC},
        maze::{
            self,
            window::{MazeAction, RecipeChange, SearchAction},
        },
        rescue::{
            self,
            window::{ToggleStop, first_level, plan_by_hints, win},
        },
        rush_hour::window::{OpenLibrary, StartSandbox},
        villain::{
            self,
            window::{Challenge, WalkResult},
        },
    },
    sim::ItemId,
    window::{
        action::{Action, Back},
        dialogs::Dialogs,
        input::{OrderAction, Select},
        menus::{PauseMenu, TitleCards},
        pointing::Pointing,
        saving::{Save, Travel},
        settings::Adjustment,
        testing::{PHONE, Rig, assert_tidy, assert_tidy_at_every_size, faults_at_every_size},
        timings::ToggleTimings,
        tool::{Tool, UseTool},
        ui::{DialogKinds, Fold},
        view::{Overlay, ToggleOverlay},
    },
};

/// Gathers the faults of each state, and of every fold and dialog that its buttons lead to.
struct Tour {
    rig: Rig,
    seen: Vec<Action>,
    faults: Vec<String>,
}

impl Tour {
    /// The menus that every mode shares are left to the house's tour.
    fn of(rig: Rig) -> Self {
        Self { rig, seen: vec![PauseMenu.into()], faults: Vec::new() }
    }

    fn visit(&mut self, action: impl Into<Action>) -> &mut Self {
        let action = action.into();
        self.rig.request(action.clone()).frames(2);
        self.look(&format!("{action:?}"))
    }

    fn look(&mut self, state: &str) -> &mut Self {
        self.note_faults(state);
        let mut actions = self.rig.actions();
        self.rig.resize(PHONE);
        let on_phone = self.rig.actions();
        let is_covered = self.rig.resource::<Dialogs>().top().is_some();
        for fold in on_phone.iter().filter(|action| action.is::<Fold>() && !is_covered) {
            self.rig.request(fold.clone());
            self.note_faults(&format!("{state} and {fold:?}"));
            self.rig.request(fold.clone());
        }
        actions.extend(on_phone);
        for action in actions {
            let kinds = &self.rig.resource::<DialogKinds>().0;
            if kinds.iter().any(|(_, opens)| opens(&action)) && self.is_new(&action) {
                self.visit(action).rig.request(Back);
            }
        }
        self.rig.resize(Vec2::new(1280.0, 720.0));
        self
    }

    /// Two of a kind stand for the rest.
    fn is_new(&mut self, action: &Action) -> bool {
        let kinds = &self.rig.resource::<DialogKinds>().0;
        let is_alike =
            |other: &&Action| kinds.iter().any(|(_, opens)| opens(action) && opens(other));
        let top = self.rig.resource::<Dialogs>().top();
        let is_new = !self.seen.contains(action)
            && top.is_none_or(|top| top.opener != *action)
            && self.seen.iter().filter(is_alike).count() < 2;
        self.seen.extend(is_new.then(|| action.clone()));
        is_new
    }

    fn note_faults(&mut self, state: &str) {
        let faults = faults_at_every_size(&mut self.rig);
        self.faults.extend(faults.iter().map(|fault| format!("{state} {fault}")));
    }

    fn finish(&self) {
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}

#[test]
fn nothing_is_clipped_or_overlapping_even_with_long_names_and_queues() {
    let name = "Wilhelmina Montgomery-Featherstonehaugh";
    let mut room = crate::sim::tests::house("....... ..#.... ##.#..k");
    let queue = format!("|'{name}' go 5,0|'{name}' pick-up book").repeat(6);
    crate::sim::tests::give(&mut room, &format!("add-character '{name}' 2,2{queue}"));
    let mut rig = Rig::playing(room);
    for key in [KeyCode::Digit1, KeyCode::Tab, KeyCode::KeyB, KeyCode::F1] {
        assert_tidy_at_every_size(rig.tap(key));
    }
}

#[test]
fn the_title_screen_the_house_and_their_menus_are_tidy() {
    let mut tour = Tour::of(Rig::at_title());
    tour.visit(NewHouse)
        .visit(Select::Next)
        .visit(ToggleOverlay(TRAFFIC))
        .visit(OrderAction::Deliver(ItemId(0)))
        .visit(UseTool(Tool::BUILD))
        .visit(Save::Quick)
        .visit(PauseMenu)
        .visit(Travel::OpenFile("a very long path/".repeat(15).into()))
        .visit(Travel::ToTitle)
        .finish();

    assert!(tour.seen.len() >= 15, "it found only {:?}", tour.seen);
}

#[test]
fn the_library_is_tidy() {
    use crate::modes::library::window::{LABELS, NOISE_MAP, NewLibrary, TakeUp};
    let mut tour = Tour::of(Rig::at_title());
    tour.visit(TakeUp(0))
        .visit(Back)
        .visit(NewLibrary)
        .visit(UseTool(LABELS))
        .visit(ToggleOverlay(NOISE_MAP))
        .visit(UseTool(Tool::BUILD))
        .finish();
}

#[test]
fn the_maze_and_rush_hour_are_tidy() {
    let mut tour = Tour::of(Rig::at_title());
    assert!(tour.rig.drop_file("grid.csv", "1,1,1,1\n1,0,0,1\n1,1,1,1").shows("What is what"));
    tour.look("a maze of digits")
        .visit(MazeAction::Make(RecipeChange::AsItIs))
        .visit(ToggleOverlay(Overlay::SCENT))
        .visit(SearchAction::Watch(default()))
        .visit(maze::window::StartChallenge::Aim(2))
        .visit(maze::window::StartChallenge::Race)
        .visit(StartSandbox)
        .visit(ToggleTimings)
        .visit(ToggleTimings)
        .visit(OpenLibrary::Number(7))
        .finish();
}

#[test]
fn a_rescue_and_a_date_are_tidy() {
    let mut tour = Tour::of(first_level());
    plan_by_hints(&mut tour.look("no plan").rig);
    win(&mut tour.visit(ToggleStop(0)).rig);
    tour.look("a win").visit(StartDate(0)).visit(Back).visit(UseTool(Tool::BUILD));
    tour.visit(DateResult(2)).finish();
}

#[test]
fn villain_and_the_editor_are_tidy() {
    let mut tour = Tour::of(Rig::at_title());
    tour.visit(Challenge::Designed(0)).visit(WalkResult);
    for kind in [crate::modes::library::MODE, maze::MODE, rescue::MODE, villain::MODE] {
        tour.visit(OpenLevel::New(kind));
    }
    tour.finish();
}

#[test]
fn the_interface_doubles_in_the_usual_window_and_is_tidy_at_each_step() {
    let mut rig = Rig::at_title();
    rig.click_button(NewHouse).request(Select::Next);
    for _ in 0..10 {
        assert_tidy(rig.request(Adjustment::InterfaceScale(10)), Vec2::new(1280.0, 720.0));
    }
    assert_eq!(rig.resource::<UiScale>().0, 2.0);
    assert_tidy_at_every_size(rig.request(PauseMenu));
}

#[test]
fn a_large_touch_screen_has_large_buttons_at_the_smallest_interface_scale() {
    let mut rig = Rig::at_title();
    rig.click_button(NewHouse).request(Adjustment::InterfaceScale(-40));
    rig.app.insert_resource(Pointing::Touch);
    assert_tidy(&mut rig, Vec2::new(1366.0, 1024.0));
}

#[test]
fn every_card_on_the_title_screen_leads_somewhere_tidy() {
    let mut rig = Rig::at_title();
    let cards = rig.resource::<TitleCards>().values();
    for action in cards.map(|card| card.action.clone()).collect::<Vec<_>>() {
        assert!(!rig.click_button(action).frames(1).shows("Open a file"));
        assert_tidy(&mut rig, PHONE);
        rig.request(Travel::ToTitle).frames(2);
    }
}
