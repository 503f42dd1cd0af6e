//! Maze, played through the window.

use bevy::prelude::{PointerButton::*, *};

use super::{
    aiming::{ChallengeMenu, StartChallenge},
    course::RunAgain,
    export::ExportMaze,
    making::{MazeAction, RecipeChange},
    watch::{SearchAction, Watch},
};
use crate::{
    art::{Drawing, Mark},
    formats::sheet::Role,
    grid::{Moves, Tile},
    maze::Style,
    screens::SymbolAction,
    window::{
        action::Action,
        home::Home,
        hud::SetMoves,
        input::ToolboxAction,
        menus::ExportMenu,
        saving::Export,
        testing::Rig,
        view::{MapSprite, ScentMap},
    },
};

const RING: &str = "#######\n#S...E#\n#.###.#\n#.....#\n#######\n";

fn ring() -> Rig {
    let mut rig = Rig::at_title();
    rig.drop_file("ring.txt", RING);
    rig
}

fn runner(rig: &Rig) -> Tile {
    rig.view().residents().next().unwrap().tile
}

#[test]
fn the_title_leads_to_a_maze_that_its_seed_always_gives() {
    let mut rig = Rig::at_title();
    let first = rig.click_button(MazeAction::Make(RecipeChange::AsItIs)).map();
    assert_ne!(rig.click_button(MazeAction::Make(RecipeChange::Style(Style::Prim))).map(), first);
    assert_eq!(
        rig.click_button(MazeAction::Make(RecipeChange::Style(Style::Backtracker))).map(),
        first
    );
}

#[test]
fn blocking_the_route_changes_the_count_and_the_scent_in_the_same_frame() {
    let mut rig = ring();
    rig.tap(KeyCode::KeyH);
    assert!(rig.shows("4 steps from start"));
    rig.point_at(4, 1).press(Primary);
    assert_eq!(
        rig.resource::<ScentMap>().scent.steps(rig.view().grid(), Tile::new(3, 1)),
        Some(10)
    );
    assert!(rig.shows("8 steps from start"));
    assert_eq!(runner(rig.release(Primary).frames(50)), Tile::new(5, 1));
}

#[test]
fn the_start_and_the_prize_can_be_dragged_and_the_runner_follows() {
    let mut rig = ring();
    assert!(rig.drag(Primary, (5, 1), (5, 3)).shows("6 steps from start"));
    assert_eq!(runner(rig.frames(40)), Tile::new(5, 3));
    assert!(rig.drag(Primary, (1, 1), (3, 3)).shows("2 steps from start"));
    assert_eq!(runner(&rig), Tile::new(3, 3));
    assert!(rig.drag(Primary, (3, 3), (3, 2)).shows("The bookcase is in the way"));
}

#[test]
fn four_neighbours_make_the_way_longer() {
    let mut rig = Rig::at_title();
    assert!(
        rig.drop_file("open.txt", "S..\n...\n..E").tap(KeyCode::KeyH).shows("2 steps from start")
    );
    assert!(rig.click_button(SetMoves(Moves::Four)).shows("4 steps from start"));
}

#[test]
fn the_search_can_be_stepped_and_ends_with_the_route() {
    let mut rig = ring();
    let before = rig
        .click_button(SearchAction::Watch(default()))
        .click_button(SearchAction::Step)
        .resource::<Watch>()
        .wave()
        .len();
    assert_eq!(
        rig.frames(10).click_button(SearchAction::Step).resource::<Watch>().wave().len(),
        before + 1
    );
    assert!(rig.tap(KeyCode::Digit3).frames(20).shows("Found: 4 steps"));
    assert_eq!(rig.resource::<Watch>().trace().last(), Some(&Tile::new(5, 1)));
}

#[test]
fn the_window_asks_what_a_file_leaves_open() {
    let mut rig = Rig::at_title();
    assert!(rig.drop_file("grid.csv", "1,1,1,1\n1,0,0,1\n1,1,1,1\n").shows("What is what"));
    assert!(rig.click_button(SymbolAction::Open).frames(1).shows("Where is this maze's start?"));
    assert!(rig.point_at(1, 1).click(Primary).shows("Where is this maze's prize?"));
    assert_eq!(runner(rig.point_at(2, 1).click(Primary).frames(10)), Tile::new(2, 1));
}

#[test]
fn a_bad_file_is_named_and_the_room_stays() {
    let mut rig = ring();
    let before = rig.map();
    assert!(rig.drop_file("bad.toml", "map = '?'").shows("bad.toml, line 1: unknown tile"));
    assert_eq!(rig.map(), before);
}

#[test]
fn exports_replace_nothing() {
    let mut rig = ring();
    for format in [
        Action::from(ExportMaze::Text),
        ExportMaze::Text.into(),
        Export::Level.into(),
        Export::Picture.into(),
    ] {
        rig.click_button(ExportMenu).click_button(format);
    }
    let read = |name| std::fs::read(rig.home.path().join("exports").join(name)).unwrap();
    assert_eq!([read("ring_1.txt"), read("ring_2.txt")], [RING.as_bytes(); 2]);
    assert!(
        read("ring_1.png").starts_with(b"\x89PNG")
            && read("ring_1.toml").starts_with(b"format = 1")
    );
}

#[test]
fn undo_passes_over_running_again() {
    let mut rig = ring();
    let bare = rig.map();
    rig.point_at(3, 3).click(Primary).frames(40).tap(KeyCode::Space);
    assert_eq!(runner(&rig), Tile::new(5, 1));
    rig.click_button(RunAgain).click_button(ToolboxAction::Undo);
    assert_eq!((rig.map(), runner(&rig)), (bare, Tile::new(1, 1)));
}

#[test]
fn a_maze_is_autosaved_only_once_it_has_been_edited() {
    let mut rig = Rig::at_title();
    let saves = |rig: &Rig| rig.resource::<Home>().saves().list().unwrap().len();
    rig.click_button(MazeAction::Make(RecipeChange::AsItIs))
        .click_button(MazeAction::Make(RecipeChange::EmptyRoom));
    assert_eq!(saves(&rig), 0);
    assert_eq!(
        saves(
            rig.point_at(9, 2)
                .click(Primary)
                .click_button(MazeAction::Make(RecipeChange::RollSeed))
                .click_button(MazeAction::Replace(RecipeChange::RollSeed))
        ),
        1
    );
}

#[test]
fn a_maze_that_is_blocked_behind_the_runner_shows_no_route_until_it_is_opened() {
    let has_dots = |rig: &mut Rig| {
        let world = rig.frames(2).app.world_mut();
        let is_dot = |sprite: &MapSprite| sprite.staged.drawing == Drawing::Mark(Mark::Dot);
        world.query::<&MapSprite>().iter(world).any(is_dot)
    };
    let mut rig = Rig::at_title();
    rig.drop_file("hall.txt", "################\n#S............E#\n################\n");
    assert!(has_dots(rig.wait_until(|rig| runner(rig).x > 3)));
    assert!(rig.point_at(2, 1).click(Primary).shows("No way from the start"));
    assert!(!has_dots(&mut rig));
    assert!(has_dots(rig.click(Secondary)));
    assert_eq!(runner(rig.seconds(4)), Tile::new(14, 1));
}

#[test]
fn a_maze_goes_by_its_plain_name_and_its_number() {
    let mut rig = Rig::at_title();
    assert!(rig.click_button(MazeAction::Make(RecipeChange::AsItIs)).shows("Winding maze 1"));
    assert!(!rig.shows("Backtracker") && !rig.shows("Seed"));
}

#[test]
fn a_finger_says_which_symbols_are_the_start_and_the_goal() {
    let mut rig = Rig::at_title().on_phone();
    rig.drop_file("crates.xsb", "######\n#@ $!#\n######\n").frames(2);
    crate::window::testing::assert_tidy_at_every_size(&mut rig);
    rig.tap_button(SymbolAction::Set(1, Role::Start)).tap_button(SymbolAction::Set(4, Role::Goal));
    assert!(rig.shows("3 steps from start to goal"));
    assert!(rig.tap_button(SymbolAction::Open).frames(2).shows("3 steps from start to prize"));
}

#[test]
fn a_maze_of_hundreds_of_bookcases_is_kept_as_a_blueprint() {
    let mut rig = Rig::at_title();
    rig.click_button(MazeAction::Make(RecipeChange::AsItIs))
        .click_button(MazeAction::Make(RecipeChange::Larger));
    let solid = rig.map().matches(['#', 'B']).count();
    rig.click_button(ExportMenu).click_button(super::export::ExportBlueprint);
    let kept = rig.resource::<Home>().blueprints().list().remove(0).blueprint.unwrap();
    assert!(
        solid > crate::limits::BLUEPRINT_PIECES && kept.at(Tile::default()).len() == solid - 2,
        "all but a way in and a way out"
    );
}

#[test]
fn an_aim_scores_each_stroke_and_keeps_the_best() {
    let mut rig = ring();
    assert!(
        rig.click_button(ChallengeMenu)
            .click_button(StartChallenge::Aim(0))
            .frames(2)
            .shows("40 bookcases left")
    );
    assert!(rig.seconds(1).drag(Primary, (2, 2), (2, 9)).frames(2).shows("32 bookcases left"));
    assert!(rig.shows("20 steps"));
    assert!(rig.point_at(2, 1).click(Primary).frames(2).shows("No way"));
    crate::window::testing::assert_tidy_at_every_size(&mut rig);
    assert!(rig.restart().request(ChallengeMenu).frames(2).shows("20 steps"));
}

#[test]
fn a_race_is_run_by_finger_only_over_what_the_lamp_has_shown() {
    use crate::{
        formats::level,
        modes::maze::{race::Race, record::MazeRecord},
        sim::Medal,
        window::progress::PlayerProgress,
    };
    let mut rig = Rig::at_title().on_tablet();
    rig.drop_file("race.toml", &level::write(&Race(1).level())).seconds(1);
    assert_eq!(rig.view().ticks(), 0);
    let route = rig.resource::<super::course::Course>().route.clone().unwrap();
    assert!(
        runner(rig.tap_twice(route.end().x, route.end().y).seconds(2)).apart(route.tiles()[0]) <= 4
    );
    let route = crate::path::BreadthFirst::default()
        .route(rig.view().grid(), runner(&rig), [route.end()])
        .unwrap();
    for stretch in route.tiles()[1..].chunks(4) {
        let &to = stretch.last().unwrap();
        rig.tap_twice(to.x, to.y).wait_until(|rig| runner(rig) == to);
    }
    assert!(rig.frames(2).shows("You are through!"));
    assert_eq!(
        Medal::ALL
            .map(|it| rig.resource::<PlayerProgress>().get::<MazeRecord>().races_won(it))
            .iter()
            .sum::<usize>(),
        1
    );
}
