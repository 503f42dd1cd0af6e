//! Keyboard layouts, with each key given as winit gives it: a place, and what it means there.

use bevy::{
    input::{ButtonState::*, keyboard::Key},
    prelude::{KeyCode::*, PointerButton::Primary, *},
};

use crate::{
    grid::Direction,
    modes::house::window::NewHouse,
    screens::{KeysMenu, NewKey, SaveNameQuestion},
    window::{
        action::{Action, Back, Requested},
        camera::MapCamera,
        input::{CameraAction, OrderAction, Shortcuts, ToolboxAction},
        menus::PauseMenu,
        pace::{PaceAction, Speed},
        saving::Travel,
        settings::Preferences,
        testing::Rig,
        tool::{Tool, UseTool},
        ui::Prompt,
    },
};

#[derive(Resource, Default)]
struct LastRequest(Option<Action>);

fn typing(text: &str) -> Key {
    Key::Character(text.into())
}

/// A house, in a game that was started with these settings.
fn house_with(settings: &str) -> Rig {
    let rig = Rig::at_title();
    std::fs::write(rig.home.path().join("settings.toml"), settings).unwrap();
    let mut rig = rig.restart();
    rig.app.add_observer(|request: On<Requested>, mut commands: Commands| {
        commands.insert_resource(LastRequest(Some(request.0.clone())));
    });
    rig.request(NewHouse).frames(2).tap(Space);
    rig
}

/// What a key asks for. A held key shows by the way that the camera goes.
fn press(rig: &mut Rig, place: KeyCode, meaning: Key) -> Option<Action> {
    let middle = |rig: &Rig| rig.resource::<MapCamera>().on_map(Vec2::ZERO).at;
    rig.request(CameraAction::FitRoom).frames(1).app.insert_resource(LastRequest(None));
    let before = middle(rig);
    let moved = middle(rig.tap_as(place, meaning)) - before;
    let ways = [Direction::North, Direction::West, Direction::South, Direction::East];
    let way = ways.into_iter().find(|way| IVec2::from(way.offset()).as_vec2().dot(moved) > 20.0);
    rig.resource::<LastRequest>().0.clone().or(way.and_then(pan))
}

fn does(action: impl Into<Action>) -> Option<Action> {
    Some(action.into())
}

fn pan(way: Direction) -> Option<Action> {
    does(CameraAction::Pan(way))
}

fn listed(rig: &Rig, id: &str) -> String {
    let shortcut = rig.resource::<Shortcuts>().iter().find(|it| it.id == id).unwrap();
    shortcut.chords(rig.resource::<Preferences>()).join(", ")
}

#[test]
fn shift_turns_undo_into_redo_with_ctrl_with_cmd_and_with_a_remapped_caps_lock() {
    for (place, modifier) in
        [(ControlLeft, Key::Control), (SuperLeft, Key::Super), (CapsLock, Key::Control)]
    {
        let mut rig = Rig::new("A....");
        rig.tap(Space).tap(KeyB).point_at(2, 0).click(Primary).point_at(3, 0).click(Primary);
        rig.key_as(place, modifier, Pressed);
        assert_eq!(rig.tap_as(KeyZ, typing("z")).map(), "..B..");
        assert_eq!(rig.hold(ShiftLeft).tap_as(KeyZ, typing("Z")).map(), "..BB.");
    }
}

#[test]
fn a_ctrl_that_has_been_made_into_something_else_is_no_modifier() {
    let mut rig = house_with("");
    rig.key_as(ControlLeft, Key::CapsLock, Pressed);
    assert_eq!(press(&mut rig, KeyX, typing("X")), does(OrderAction::Cancel(None)));
}

#[test]
fn azerty_looks_about_by_place_zooms_out_with_its_minus_and_keeps_its_digits() {
    let rig = &mut house_with("keys.build = '6'");
    assert_eq!(listed(rig, "up"), "W, Up");
    assert_eq!(press(rig, KeyW, typing("z")), pan(Direction::North));
    assert_eq!(press(rig, KeyA, typing("q")), pan(Direction::West));
    assert_eq!([listed(rig, "up"), listed(rig, "left")], ["Z, Up", "Q, Left"]);
    assert_eq!([press(rig, KeyZ, typing("w")), press(rig, KeyQ, typing("a"))], [None, None]);

    assert_eq!(press(rig, Digit6, typing("-")), does(CameraAction::ZoomOut));
    assert_eq!(press(rig, Digit2, typing("é")), does(PaceAction::Speed(Speed::Fast)));
    assert_eq!(press(rig, Digit1, typing("&")), does(PaceAction::Speed(Speed::Normal)));
    assert_eq!(press(rig.hold(ShiftLeft), Digit6, typing("6")), does(UseTool(Tool::BUILD)));
    rig.key(ShiftLeft, Released).hold(ControlLeft);
    assert_eq!(press(rig, KeyW, typing("z")), does(ToolboxAction::Undo));
}

#[test]
fn colemak_looks_down_with_its_r_and_turns_a_piece_with_shift() {
    let rig = &mut house_with("");
    assert_eq!(press(rig, KeyS, typing("r")), pan(Direction::South));
    assert_eq!(press(rig, KeyD, typing("s")), pan(Direction::East));
    assert_eq!([listed(rig, "down"), listed(rig, "turn")], ["R, Down", "Shift+R"]);
    assert_eq!(press(rig.hold(ShiftLeft), KeyS, typing("R")), does(ToolboxAction::Turn));

    rig.key(ShiftLeft, Released).tap_as(KeyS, typing("s"));
    assert_eq!(listed(rig, "turn"), "R", "the layout is QWERTY again");
}

#[test]
fn another_alphabet_goes_by_place() {
    let rig = &mut house_with("");
    assert_eq!(press(rig, KeyW, typing("ц")), pan(Direction::North));
    assert_eq!(press(rig, KeyB, typing("и")), does(UseTool(Tool::BUILD)));
    assert_eq!(listed(rig, "up"), "W, Up");
}

#[test]
fn keys_that_the_release_stored_keep_their_meaning() {
    let rig = &mut house_with(include_str!("../../../tests/fixtures/1644e92/settings.toml"));
    assert_eq!(press(rig, KeyI, typing("i")), pan(Direction::North));
    assert_eq!(press(rig, KeyW, typing("w")), None);
    assert_eq!(press(rig, Digit8, typing("_")), does(PaceAction::Speed(Speed::Fast)));
    assert_eq!(press(rig.hold(ControlLeft), KeyU, typing("u")), does(ToolboxAction::Redo));
    assert_eq!(press(rig.hold(ShiftLeft), KeyZ, typing("Z")), does(ToolboxAction::Redo));
    assert_eq!(press(rig, KeyK, typing("K")), does(UseTool(Tool::BUILD)));

    let keys = "turn = 'Q'\nfollow = 'S'\nbuild = 'Numpad4'\nundo = 'Semicolon'\nredo = 'CapsLock'";
    let rig = &mut house_with(&format!("[keys]\n{keys}"));
    assert_eq!(press(rig, KeyA, typing("q")), does(ToolboxAction::Turn));
    assert_eq!(press(rig, KeyS, typing("s")), pan(Direction::South), "it is listed first");
    assert_eq!(press(rig, Numpad4, Key::ArrowLeft), does(UseTool(Tool::BUILD)));
    assert_eq!(press(rig, ArrowLeft, Key::ArrowLeft), pan(Direction::West));
    assert_eq!(press(rig, Semicolon, typing("ö")), does(ToolboxAction::Undo));
    assert_eq!(press(rig, CapsLock, Key::Backspace), does(ToolboxAction::Redo));
}

#[test]
fn a_swap_hands_over_a_place_by_its_letter_and_ctrl_with_shift_is_a_key_of_its_own() {
    let rig = &mut house_with("");
    rig.request(KeysMenu)
        .frames(2)
        .click_button(NewKey("follow"))
        .tap_as(KeyW, typing("z"))
        .tap(Enter);
    rig.click_button(NewKey("build")).hold(ControlLeft).hold(ShiftLeft).tap_as(KeyC, typing("C"));
    rig.key(ControlLeft, Released).key(ShiftLeft, Released).tap(Escape);
    let keys = ["follow", "up", "build", "copy"].map(|id| listed(rig, id));
    assert_eq!(keys, ["Z", "F", "Ctrl+Shift+C", "Ctrl+C"]);
    assert_eq!(press(rig, KeyW, typing("z")), does(CameraAction::Follow));
    assert_eq!(press(rig, KeyF, typing("f")), pan(Direction::North));
}

fn prompt(rig: &mut Rig) -> &mut Rig {
    rig.request(PauseMenu).request(Prompt::new(SaveNameQuestion)).frames(3)
}

#[test]
fn a_prompt_takes_colemaks_backspace_the_number_pads_enter_and_alt_gr() {
    let mut rig = Rig::new("A....");
    prompt(&mut rig).type_text("teak").tap_as(CapsLock, Key::Backspace);
    rig.hold(ControlLeft).key_as(AltRight, Key::AltGraph, Pressed).tap_as(KeyL, typing("ł"));
    rig.key(ControlLeft, Released).key_as(AltRight, Key::AltGraph, Released);
    rig.tap_as(NumpadEnter, Key::Enter).frames(1);
    assert!(rig.shows("Saved") && rig.shows("teał"));
}

#[test]
fn the_input_method_is_on_only_while_a_prompt_is_open() {
    let is_on = |rig: &mut Rig| {
        let window = rig.window;
        rig.frames(2).app.world().get::<Window>(window).unwrap().ime_enabled
    };
    let ways_out: [fn(&mut Rig) -> &mut Rig; 5] = [
        |rig| rig.tap(Escape),
        |rig| rig.type_line("evening"),
        |rig| rig.click_button(Back),
        |rig| rig.tap(F1),
        |rig| rig.request(Travel::ToTitle),
    ];
    for (index, way_out) in ways_out.into_iter().enumerate() {
        let mut rig = Rig::new("A....");
        assert!(!is_on(&mut rig) && is_on(prompt(&mut rig)));
        assert!(!is_on(way_out(&mut rig)), "way {index}");
    }
}
