//! What the player hears, in every mode.

use bevy::prelude::{KeyCode::*, PointerButton::*};

use crate::{
    formats::sounds::{Cue, Mood},
    modes::house::window::NewHouse,
    platform::speaker::tape::peak,
    screens::SettingsMenu,
    sim::{Command, TICKS_PER_SECOND, tests::house},
    window::{audio::mood, input::ToolboxAction, settings::Adjustment, testing::Rig},
};

const ROOM: &str = "map = '''\n.......\n.......\n.......\n'''
characters = [{ name = 'Ada', at = [0, 1] }]
items = [{ kind = 'book', at = [4, 1] }]";
const RESCUE: &str = "mode = 'rescue'\nmap = '..........'
characters = [{ name = 'Hero', at = [3, 0] }, { name = 'Nkechi', at = [0, 0] }]";
const VILLAIN: &str = "5.3.3.Nook...:,s1.3,f1.";
const MAZE: &str = "#######\n#S...E#\n#.###.#\n#.....#\n#######\n";

fn opened(name: &str, text: &str) -> Rig {
    let mut rig = Rig::at_title();
    assert_eq!(rig.hear(|rig| rig.drop_file(name, text)), [Cue::Enter]);
    rig
}

fn mood_of(rig: &Rig) -> Mood {
    mood(rig.resource(), rig.resource())
}

#[test]
fn menus_answer_the_mouse_and_the_keys() {
    let mut rig = Rig::at_title();
    assert_eq!(rig.hear(|rig| rig.click_button(SettingsMenu)), [Cue::Click]);
    assert_eq!(rig.hear(|rig| rig.tap(ArrowDown)), [Cue::Key]);
    assert_eq!(rig.hear(|rig| rig.tap(Escape)), [Cue::Back]);
    assert_eq!(rig.hear(|rig| rig.drop_file("bad.toml", "map = 3")), [Cue::Refusal]);
    assert_eq!(rig.hear_all(|rig| rig.frames(60)), [], "the room behind the title is silent");
}

#[test]
fn an_order_is_heard_from_the_click_to_the_book() {
    let mut rig = opened("room.toml", ROOM);
    assert_eq!(rig.hear(|rig| rig.tap(Space)), [Cue::Click]);
    assert_eq!(rig.hear(|rig| rig.point_at(0, 1).click(Primary)), [Cue::Select]);
    assert_eq!(rig.hear(|rig| rig.point_at(4, 1).click(Secondary)), [Cue::Order]);
    let errand = rig.hear_all(|rig| rig.tap(Space).frames(50));
    assert!(errand.contains(&Cue::Step) && errand.contains(&Cue::PickUp), "{errand:?}");
}

#[test]
fn each_edit_is_one_sound() {
    let mut rig = opened("room.toml", ROOM);
    rig.tap(Space).tap(KeyB);
    assert_eq!(rig.hear(|rig| rig.point_at(2, 0).click(Primary)), [Cue::Place]);
    assert_eq!(rig.hear(|rig| rig.click(Secondary)), [Cue::Remove]);
    assert_eq!(rig.hear(|rig| rig.click_button(ToolboxAction::Undo)), [Cue::Undo]);
    assert_eq!(rig.hear(|rig| rig.click_button(ToolboxAction::Redo)), [Cue::Redo]);
    assert_eq!(rig.hear(|rig| rig.point_at(0, 1).click(Primary)), [Cue::Refusal]);
    assert_eq!(rig.hear(|rig| rig.tap_pixel(rig.pixel_of(5, 0))), [Cue::Key]);
    assert_eq!(rig.hear(|rig| rig.tap_pixel(rig.pixel_of(5, 0))), [Cue::Place]);
}

#[test]
fn a_rescue_is_heard_from_the_plan_to_the_win() {
    let mut rig = opened("rescue.toml", RESCUE);
    assert_eq!(rig.hear(|rig| rig.tap(KeyG)), [Cue::Refusal]);
    assert_eq!(rig.hear(|rig| rig.point_at(0, 0).click(Primary)), [Cue::Order]);
    assert_eq!(rig.hear(|rig| rig.click(Secondary)), [Cue::Cancel]);
    rig.click(Primary);
    assert_eq!(rig.hear(|rig| rig.tap(KeyG).frames(2).tap(KeyG)), [Cue::Go, Cue::Rewind]);
    assert_eq!(rig.hear(|rig| rig.tap(KeyG).frames(60)), [Cue::Go, Cue::Heart, Cue::Win]);
}

#[test]
fn a_villain_s_walk_and_a_maze_s_run_end_in_a_win() {
    let mut rig = Rig::at_title();
    rig.paste(VILLAIN).frames(2);
    assert_eq!(rig.hear(|rig| rig.point_at(2, 0).click(Primary)), [Cue::Place]);
    let walk = rig.hear_all(|rig| rig.tap(KeyG).frames(40));
    assert_eq!((walk[0], walk[1], walk.last()), (Cue::Go, Cue::Step, Some(&Cue::Win)));
    assert_eq!(opened("maze.txt", MAZE).hear(|rig| rig.frames(50)), [Cue::Win]);
}

#[test]
fn the_music_follows_the_room_and_its_clock() {
    let mut rig = opened("maze.txt", MAZE);
    assert_eq!(mood_of(&rig), Mood::Puzzle);
    let mut evening = house("A..");
    evening.submit(Command::SetFreeWill(true)).unwrap();
    // From eight in the morning to ten at night.
    (0..210 * TICKS_PER_SECOND).for_each(|_| evening.tick());
    assert_eq!(mood_of(&Rig::playing(evening)), Mood::Night);
    rig = Rig::at_title();
    assert_eq!([mood_of(&rig), mood_of(rig.click_button(NewHouse))], [Mood::Day; 2]);
}

#[test]
fn each_volume_goes_down_to_silence() {
    let mut rig = Rig::at_title();
    let tape = rig.tape();
    let loudness = |rig: &mut Rig, effects, music| {
        rig.request(Adjustment::Effects(-100)).request(Adjustment::Effects(effects));
        rig.request(Adjustment::Music(-100)).request(Adjustment::Music(music));
        rig.frames(30);
        tape.recording().samples.clear();
        rig.request(Adjustment::ReducedMotion).frames(10);
        peak(&tape.recording().samples)
    };
    let [full, half, none] = [100, 50, 0].map(|effects| loudness(&mut rig, effects, 0));
    assert!(full > 0.2 && (0.3..0.4).contains(&(half / full)) && none < 1e-6, "{full} {half}");
    assert!(loudness(&mut rig, 0, 100) > 0.02 && loudness(&mut rig, 0, 0) < 1e-6);
}

#[test]
fn nothing_is_made_or_kept_for_later_while_the_device_is_away() {
    let mut rig = Rig::at_title();
    let tape = rig.tape();
    tape.recording().is_unplugged = true;
    let before = tape.recording().played.len();
    rig.click_button(SettingsMenu).frames(30);
    assert_eq!(tape.recording().played.len(), before);
    tape.recording().is_unplugged = false;
    assert_eq!(rig.hear(|rig| rig.tap(Escape)), [Cue::Back]);
}
