//! The working day.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    formats::{Source, level},
    grid::Tile,
    modes::library::{
        content::calendar::HOUR,
        layout::{appraisal::Appraisal, troubles::troubles},
        report::Census,
        save::audit,
        state::{collection::SHELF_ROOM, library::Library, standing::Standing, visitor::Stage},
    },
    sim::{
        Build, Change, DAY_TICKS, Edit, Piece, Place, SECOND, Simulation,
        tests::{give, reloaded, shipped, submit, written},
    },
};

/// Two rows of shelves, with the door at the bottom left.
pub fn small(table: &str) -> String {
    format!(
        r#"format = 1
name = "Small"
mode = "library"
map = """
############
#.BBBB.BBB.#
#..........#
#.BBBB.BBB.#
#..........#
#..........#
############
"""
furniture = [
  {{ kind = "doormat", at = [1, 5] }},
  {{ kind = "issue-desk", at = [5, 5] }},
  {{ kind = "reading-desk", at = [10, 1] }},
]
characters = [{{ name = "Ada", at = [7, 5] }}]
[library]
{table}
"#
    )
}

const BORROWERS: &str = "money = 5000\nvisitors = { borrowers = 40 }";

pub fn state(simulation: &Simulation) -> &Library {
    Library::of(simulation.view()).unwrap()
}

pub fn appraised(simulation: &Simulation, edits: &[Edit]) -> Appraisal {
    Appraisal::of(simulation.view(), Standing::of(simulation.view()).unwrap(), edits)
}

fn money(simulation: &Simulation) -> i64 {
    state(simulation).ledger.money
}

fn served(simulation: &Simulation) -> u64 {
    state(simulation).ledger.totals().all_served()
}

#[test]
fn a_bad_table_is_refused_with_its_line_and_cause() {
    for (table, cause) in [
        ("books = 169", "too many for the shelves, which hold 168"),
        ("money = -1", "money"),
        ("shelving = \"by-colour\"", "popular-first"),
        ("visitors = { borrowers = 100001 }", "the number of visitors"),
        ("visitors = { thieves = 1 }", "thieves"),
        ("sede = 1", "sede"),
        ("goals = [{ measure = \"fame\", target = 1 }]", "fame"),
        ("goals = [{ measure = \"served\", target = 0 }]", "target"),
        ("goals_at_once = 0", "goals_at_once"),
    ] {
        let error = level::read(&Source::new("small.toml", &small(table))).unwrap_err().to_string();
        assert!(error.contains("small.toml, line 20") && error.contains(cause), "{error}");
    }
}

#[test]
fn whatever_stops_the_library_is_named_and_it_recovers_when_that_is_mended() {
    for (harm, words, remedy) in [
        ("remove 5,5", "issue desk", "place issue-desk 5,5"),
        ("remove-character Ada", "Nobody works here", "add-character Bo 7,5"),
        ("remove 1,5", "Nobody can come in", "place doormat 1,5"),
        ("place pillar 1,4|place pillar 2,5", "sealed off", "remove 1,4"),
    ] {
        let mut library = written(&small(BORROWERS));
        give(&mut library, harm);
        library.run_for(3 * HOUR);
        assert!(served(&library) == 0 && troubles(library.view())[0].contains(words), "{harm}");
        give(&mut library, remedy);
        library.run_for(3 * HOUR);
        assert!(served(&library) > 0 && troubles(library.view()).is_empty(), "{remedy}");
    }
}

#[test]
fn a_crate_waits_for_a_free_shelf() {
    let mut library = written(&small("books = 168\nvisitors = {}"));
    give(&mut library, "crate law");
    library.run_for(3 * HOUR);
    assert!(troubles(library.view())[0].contains("no free shelf"));
    give(&mut library, "place bookcase 8,5");
    library.run_for(4 * HOUR);
    assert_eq!(library.view().items_on(Tile::new(8, 5)).len(), SHELF_ROOM);
    assert!(troubles(library.view()).is_empty());
}

#[test]
fn a_moved_bookcase_keeps_its_books_and_label_and_a_sold_ones_are_shelved_again() {
    let mut library = written(&small("books = 84\nvisitors = {}"));
    let books = library.view().items_on(Tile::new(2, 3)).to_vec();
    give(&mut library, "label law 2,3|move 2,3 to 3,5");
    assert_eq!(library.view().items_on(Tile::new(3, 5)), books);
    assert_eq!(Vec::from_iter(state(&library).collection.labels.keys()), [&Tile::new(3, 5)]);
    give(&mut library, "remove 3,5");
    assert_eq!(Census::of(library.view(), state(&library)).elsewhere, 6);
    library.run_for(3 * HOUR);
    assert_eq!(Census::of(library.view(), state(&library)).shelved, 84);
}

#[test]
fn the_staff_bring_popular_titles_to_a_front_shelf() {
    let mut library = written(&small("books = 84\nshelving = \"random\"\nvisitors = {}"));
    give(&mut library, "label front 5,3");
    library.run_for(8 * HOUR);
    let (collection, front) =
        (&state(&library).collection, library.view().items_on(Tile::new(5, 3)));
    let popular =
        front.iter().filter(|&&it| collection.is_popular(collection.title_of(it).unwrap()));
    assert_eq!(popular.count(), SHELF_ROOM);
}

#[test]
fn the_forecast_of_an_edit_is_what_it_then_does() {
    let mut library = shipped("library");
    let mut changes = Vec::new();
    for tile in (6..12).map(|y| Tile::new(9, y)).chain([
        Tile::new(7, 3),
        Tile::new(8, 5),
        Tile::new(7, 5),
        Tile::new(8, 6),
    ]) {
        let build = Build::Place(Piece::bookcase(tile));
        let Ok(Change::Edits(edits)) = library.view().quote(&build) else { panic!("{tile}") };
        let [before, forecast] = [&[][..], &edits].map(|it| appraised(&library, it));
        library.submit(build.into()).unwrap();
        assert_eq!(appraised(&library, &[]), forecast);
        changes.extend(before.changes_to(forecast));
    }
    assert!(changes.contains(&("Desks in use: from 1 to 0".into(), false)), "{changes:?}");
}

#[test]
fn a_game_goes_on_from_a_save_as_it_would_have() {
    let mut library = shipped("library");
    give(&mut library, "label front 11,8 14,8|crate art|place cake-stand 16,10");
    for _ in 0..3 {
        library.run_for(5 * HOUR + 7);
        let mut twin = reloaded(&library);
        [&mut library, &mut twin].into_iter().for_each(|it| it.run_for(HOUR));
        let [one, other] =
            [&library, &twin].map(|it| serde_json::to_value(it.view().saved_game()).unwrap());
        assert!(one == other);
    }
}

fn random_line(library: &Simulation, rng: &mut Xoshiro256PlusPlus) -> String {
    let sim = library.view();
    let [at, to] = [(); 2].map(|()| Tile::new(rng.random_range(1..27), rng.random_range(1..12)));
    let solid = Vec::from_iter(sim.grid().bookcases().chain(sim.furniture().map(|it| it.at)));
    let there = solid.choose(rng).copied().unwrap_or(at);
    let (staff, book) = (Vec::from_iter(sim.residents()), Vec::from_iter(sim.items()));
    let who = staff.choose(rng).map_or("Ada", |it| it.name());
    let book = book.choose(rng).map_or("nothing", |&it| &sim.item(it).name);
    let kinds = [
        "bookcase",
        "bookcase",
        "issue-desk",
        "reading-desk",
        "doormat",
        "cake-stand",
        "book-trolley",
        "returns-box",
        "display-case",
        "rolling-bookcase",
        "wardens-chair",
        "strong-door",
    ];
    match rng.random_range(0..14) {
        0..=2 => format!("place {} {at}", kinds.choose(rng).unwrap()),
        3 | 4 => format!("remove {there}"),
        5 | 6 => format!("move {there} to {to}"),
        7 if staff.len() < 5 => format!("add-character Clerk{} {at}", sim.ticks()),
        8 if staff.len() > 1 => format!("remove-character {who}"),
        9 => format!("{who} fetch '{book}' {to}"),
        10 => format!("label {} {there}", ["front", "law", "none"].choose(rng).unwrap()),
        11 => format!(
            "priority {who} {} {}",
            ["fetch", "shelve"].choose(rng).unwrap(),
            rng.random_range(0..4)
        ),
        12 => ["undo", "redo", "answer 1", "skip-raid", "van 1", "van 3"]
            .choose(rng)
            .unwrap()
            .to_string(),
        _ => format!("{who} go {to}"),
    }
}

/// Gives the size of the library's part of the save at the end of each day.
fn soak(seed: u64, days: u64, seconds_an_edit: u64) -> Vec<usize> {
    let text = crate::assets::text("levels/library.toml")
        .unwrap()
        .replace("money = 900", "money = 900000");
    let (mut library, mut rng) = (written(&text), Xoshiro256PlusPlus::seed_from_u64(seed));
    let (mut sizes, mut yesterdays) = (Vec::new(), 0);
    for _ in 0..days {
        for _ in 0..DAY_TICKS / SECOND / seconds_an_edit {
            let line = random_line(&library, &mut rng);
            _ = submit(&mut library, &line);
            library.run_for(seconds_an_edit * SECOND);
            library.take_events();
            let (sim, state) = (library.view(), state(&library));
            assert_eq!(audit(sim, state), Ok(()), "after {line}");
            let claimed = Vec::from_iter(
                state.staff.values().flat_map(|it| &it.round).flat_map(|it| &it.copies),
            );
            assert_eq!(claimed.len(), HashSet::<_>::from_iter(&claimed).len(), "after {line}");
            let wanted =
                state.collection.copies.iter().filter(|(_, copy)| copy.wanted_at.is_some());
            let requests = state.visitors.iter().filter_map(|it| it.request);
            let asked =
                Vec::from_iter(requests.chain(state.van.iter().flat_map(|it| it.awaited.clone())));
            assert!(
                wanted.clone().all(|(&id, _)| asked.contains(&id) && sim.place(id) != Place::Gone)
            );
        }
        let state = state(&library);
        let lingering = state.visitors.iter().find(|it| {
            it.number < yesterdays
                && !it.is_stuck
                && it.stride.is_none_or(|step| step.to == it.tile)
        });
        assert!(lingering.is_none(), "{lingering:?}");
        yesterdays = state.ledger.totals().arrived.iter().sum();
        sizes.push(serde_json::to_vec(state).unwrap().len());
        library = reloaded(&library);
    }
    assert!(served(&library) > 10);
    sizes
}

#[test]
fn books_and_people_add_up_whatever_is_built_sold_or_ordered() {
    soak(1, 2, 2);
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_days_add_up_and_the_save_stops_growing() {
    for seed in 1..=3 {
        let sizes = soak(seed, 100, 10);
        assert!(sizes[99] < sizes[40] * 5 / 4, "{sizes:?}");
    }
}

#[test]
fn a_small_maze_from_the_brush_is_worth_a_fee() {
    assert_eq!(appraised(&shipped("library"), &[]).maze, 0);
    for (seed, area) in (1..).zip(["16,6 24,11", "16,6 23,11", "16,6 24,11"]) {
        let mut library = shipped("library");
        give(&mut library, &format!("remove 24,9|maze backtracker {area} seed {seed}"));
        assert!(appraised(&library, &[]).maze > 0, "{area}");
    }
}

#[test]
fn undo_and_a_sale_on_the_same_day_give_the_whole_price_and_a_later_sale_does_not() {
    let mut library = written(&small("money = 5000\nvisitors = {}"));
    give(&mut library, "place issue-desk 3,4");
    library.run_for(DAY_TICKS);
    let morning = money(&library);
    let mut gain = |lines| {
        give(&mut library, lines);
        library = reloaded(&library);
        money(&library) - morning
    };
    assert_eq!(gain("undo"), 200);
    assert_eq!(gain("place issue-desk 8,4|move 8,4 to 9,4|remove 9,4"), 200);
    assert_eq!(gain("remove 5,5"), 350);
    assert_eq!(gain("undo"), 200);
    assert_eq!(gain("move 5,5 to 9,4|remove 9,4"), 350);
}

#[test]
fn labels_are_undone_and_come_back_with_a_bookcase_that_was_sold() {
    let mut library = written(&small("visitors = {}"));
    let mut labels = |lines| {
        give(&mut library, lines);
        library = reloaded(&library);
        Vec::from_iter(state(&library).collection.labels.values().map(ToString::to_string))
            .join(" ")
    };
    assert_eq!(labels("label law 2,3 3,3|label front 3,3"), "law front");
    assert_eq!(labels("undo"), "law law");
    assert_eq!(labels("remove 2,3"), "law");
    assert_eq!(labels("undo"), "law law");
    assert_eq!(labels("undo"), "");
}

#[test]
fn borrowers_wait_in_a_line_two_abreast() {
    let mut library = written(&small("visitors = { borrowers = 150 }"));
    give(&mut library, "priority Ada fetch 0|move 5,5 to 10,4");
    library.run_for(2 * HOUR);
    let standing = state(&library)
        .visitors
        .iter()
        .filter(|it| matches!(it.stage, Stage::Queueing(_)) && it.next_tile() == it.tile);
    let tiles = Vec::from_iter(standing.map(|it| it.tile));
    assert!(tiles.len() >= 8, "{tiles:?}");
    assert!(
        tiles.iter().zip(0..).all(|(&it, place)| it == Tile::new(9 - place / 2, 4)),
        "{tiles:?}"
    );
}

#[test]
fn labels_at_the_far_end_lead_browsers_past_more_books() {
    let passed = ["2,3", "9,1"].map(|shelf| {
        let mut library = written(&small("books = 150\nvisitors = { browsers = 20 }"));
        give(&mut library, &format!("label law {shelf}"));
        appraised(&library, &[]).shelves_passed
    });
    assert!(passed[1] > passed[0] + 0.5, "{passed:?}");
}

#[test]
fn goals_pay_once_and_those_after_a_star_wait_for_it() {
    let goals = r#"visitors = {}
money = 0
goals = [
  { measure = "front-shelves", target = 2, reward = 10 },
  { measure = "books", target = 1, reward = 1, star = true },
  { measure = "books", target = 2, reward = 100 },
]"#;
    let mut library = written(&small(goals));
    let stars = |it: &Simulation| Standing::of(it.view()).unwrap().stars();
    library.run_for(3 * SECOND);
    assert_eq!((money(&library), stars(&library)), (1, 0));
    give(&mut library, "label front 2,3 3,3");
    library.run_for(3 * SECOND);
    assert_eq!((money(&library), stars(&library)), (111, 1));
}

#[test]
fn only_walls_that_the_keeper_raised_are_paid_back_for() {
    let mut library = shipped("library");
    let start = money(&library);
    for (line, gain) in [
        ("walls 9,9 9,11", -45),
        ("knock-down 9,9", -30),
        ("knock-down 1,5 3,5", -30),
        ("undo|undo|undo", 0),
    ] {
        give(&mut library, line);
        assert_eq!(money(&library) - start, gain, "{line}");
    }
}

#[test]
fn books_on_the_floor_never_stop_anyone_building() {
    let mut library = written(&small("books = 168\nvisitors = {}"));
    give(&mut library, "remove 2,3");
    assert_eq!(submit(&mut library, "place plant 2,3"), Ok(()));
    assert_eq!(reloaded(&library).view().items_on(Tile::new(1, 5)).len(), SHELF_ROOM);
}
