//! People and things leaving for good.

use super::*;
use crate::{
    grid::Tile,
    limits,
    sim::{Build, Design, Item, Resident, Roster, Simulation},
};

fn saved_bytes(simulation: &Simulation) -> usize {
    serde_json::to_vec(&simulation.view().saved_game()).unwrap().len()
}

fn item_names(simulation: &Simulation) -> Vec<String> {
    let sim = simulation.view();
    sim.items().map(|item| sim.item(item).name.clone()).collect()
}

fn finish(simulation: &mut Simulation, lines: &str) {
    give(simulation, lines);
    simulation.run_to_rest();
}

#[test]
fn limits_memory_and_saves_follow_who_is_present() {
    let mut simulation = house("A..");
    let mut churn = |numbers: std::ops::Range<usize>| {
        let lines = numbers.map(|n| format!("add-character v{n} 1,0|remove-character v{n}|"));
        give(&mut simulation, &String::from_iter(lines));
        simulation.take_events();
        (simulation.view().world().entities().count_spawned(), saved_bytes(&simulation))
    };
    let (entities, bytes) = churn(0..limits::CHARACTERS);
    let (entities_later, bytes_later) = churn(limits::CHARACTERS..2 * limits::CHARACTERS);
    assert_eq!(entities_later, entities);
    assert!(
        entities < 100 && bytes < 3 << 20 && bytes_later < bytes + bytes / 20,
        "{entities} {bytes} {bytes_later}"
    );
    assert!(!simulation.view().resource::<Roster>().is_crowd());
    assert_eq!(submit(&mut simulation, "add-character Last 2,0"), Ok(()));
}

#[test]
fn the_fridge_outlasts_the_limit_on_items() {
    let mut simulation = house("A..");
    for number in 0..=limits::ITEMS {
        let item = Item { name: format!("b{number}"), design: Design::all().next().unwrap() };
        let remove = Build::RemoveItem(item.name.as_str().into());
        for build in [Build::AddItem(item, Tile::new(1, 0)), remove] {
            simulation.submit(build.into()).unwrap();
        }
        simulation.take_events();
    }
    finish(&mut simulation, "place fridge 2,0|Ada use 2,0");
    let report = simulation.view().report();
    assert_eq!(report.characters[0].carrying.len(), 1);
    assert_eq!((report.items.len(), report.items[0].name.as_str()), (limits::GONE_ITEMS + 1, "b1"));
}

#[test]
fn undo_leaves_alone_a_new_item_that_has_an_old_name() {
    let mut simulation = house("AO..");
    finish(&mut simulation, "place coffee-machine 3,0|add-item coffee coffee 0,0|Ada enjoy coffee");
    let report = simulation.view().report();
    let [drunk] = &report.items[..] else { panic!("{report:?}") };
    assert_eq!((drunk.name.as_str(), drunk.at, &drunk.held_by), ("coffee", None, &None));

    finish(&mut simulation, "Bo use 3,0");
    for line in ["undo", "redo", "undo"] {
        expect(&mut simulation, &[(line, Ok(()))]);
        let report = simulation.view().report();
        assert_eq!(report.items.len(), 1);
        assert_eq!(report.characters[1].carrying, ["coffee"], "{line}");
    }
}

#[test]
fn undo_and_redo_never_bring_back_what_was_used_up() {
    for (edits, use_up) in [
        ("add-item thing cake 2,0", "Ada enjoy thing"),
        ("add-item thing cake 2,0|move-item thing 1,0", "Ada enjoy thing"),
        ("add-item thing cake 2,0|remove-item thing|undo", "Ada enjoy thing"),
        ("add-item thing soda 2,0|move-item thing 1,0", "Ada go 2,0"),
    ] {
        let mut simulation = house("A..");
        finish(&mut simulation, &format!("{edits}|{use_up}"));
        for line in ["undo", "undo", "redo", "redo", "redo", "undo", "undo"] {
            let _may_have_nothing_left = submit(&mut simulation, line);
            simulation = reloaded(&simulation);
            assert_eq!(item_names(&simulation), [""; 0], "{edits}, {line}");
        }
    }
}

#[test]
fn a_name_is_free_once_its_bearer_has_gone_and_undo_brings_the_first_back() {
    let mut simulation = house("AO.k");
    finish(&mut simulation, "Bo go 2,0");
    let bo = |simulation: &Simulation| {
        let bo = simulation.view().find_resident("Bo").unwrap();
        (bo.id, bo.walker().steps)
    };
    let first = bo(&simulation);
    let lines = [
        "remove-character Bo",
        "add-character Bo 1,0 finn",
        "remove-item book",
        "and add-item book cake 1,0",
    ];
    expect(&mut simulation, &lines.map(|line| (line, Ok(()))));
    assert!(bo(&simulation).0 > first.0);
    expect(&mut simulation, &[("undo", Ok(())), ("undo", Ok(())), ("undo", Ok(()))]);
    assert_eq!((bo(&simulation), first.1), (first, 1));
    assert_eq!(simulation.view().report().items[0].at, Some(Tile::new(3, 0)));
}

#[test]
fn an_order_names_whoever_has_left_since_it_was_given() {
    let report = play("A.k....O", "Ada pick-up book|Ada give book Bo|at 5 remove-character Bo");
    assert_eq!(outcomes(&report), ["Done", "Bo is not here", "Done"]);
}

#[test]
fn a_role_outlasts_a_move_a_removal_and_a_save() {
    let people = "characters = [{ name = 'Ada', at = [0, 0] }, { name = 'Bo', at = [3, 0] }]";
    let mut simulation = written(&format!("mode = 'rescue'\nmap = '....'\n{people}"));
    let lines = [
        "move-character Bo 2,0",
        "remove-character Bo",
        "remove-character Ada",
        "undo",
        "undo",
        "add-character Cleo 1,0",
    ];
    expect(&mut simulation, &lines.map(|line| (line, Ok(()))));
    let roles: Vec<_> = simulation.view().residents().map(Resident::is_captive).collect();
    assert_eq!(roles, [false, true, true]);
}
