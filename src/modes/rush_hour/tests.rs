use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    record::RushHourRecord,
    refusal::Refusal,
    students::{RushHour, count_stuck, students},
};
use crate::{
    formats::{Source, level, progress::ProgressFile},
    grid::Tile,
    sim::{
        Reason, SimView, Simulation,
        tests::{give, house, reloaded, submit},
    },
};

const DOOR: &str = "{ kind = 'doormat', at = [4, 4] }";
const DESK: &str = "{ kind = 'counter', at = [8, 2] }";
const BOOK: &str = "items = [{ kind = 'book', at = [0, 2] }]";

fn read(furniture: &[&str], rest: &str) -> Result<Simulation, String> {
    let map = ".........\n.........\nB........\n.........\n.........";
    let furniture = furniture.join(",");
    let text = format!("mode = 'rush-hour'\nmap = '''{map}'''\nfurniture = [{furniture}]\n{rest}");
    level::read(&Source::new("test", &text)).map(Simulation::new).map_err(|it| it.to_string())
}

fn after(lines: &str, ticks: u64) -> Simulation {
    let mut simulation = read(&[DOOR, DESK], BOOK).unwrap();
    give(&mut simulation, lines);
    simulation.run_for(ticks);
    simulation
}

fn score_of(sim: SimView) -> u32 {
    RushHour::of(sim).books_a_minute()
}

fn wall_at(x: i32) -> String {
    (0..5).map(|y| format!("|place bookcase {x},{y}")).collect()
}

#[test]
fn a_student_alone_delivers_a_book_on_every_round_trip() {
    // Six steps and a handling each way make 180 ticks.
    assert_eq!(score_of(after("students 1", 5000).view()), 20);
}

#[test]
fn a_crowd_delivers_more_but_each_of_them_less() {
    let score = score_of(after("students 100", 5000).view());
    assert!((400..1200).contains(&score), "{score}");
}

#[test]
fn students_leave_when_fewer_are_wanted_and_the_score_runs_out() {
    let mut simulation = after("students 80|at 600 students 30", 3000);
    assert_eq!(students(simulation.view()).count(), 30);
    give(&mut simulation, "students 0");
    simulation.run_for(1_000_000_000);
    let sim = simulation.view();
    assert_eq!((students(sim).count(), score_of(sim)), (0, 0));
}

#[test]
fn students_with_no_way_are_stuck_until_one_opens() {
    let mut simulation = after(&format!("students 20{}", wall_at(6)), 600);
    // The last few are still queueing for the stack, behind those who have their book.
    assert!(count_stuck(simulation.view()) >= 15);
    assert_eq!(score_of(simulation.view()), 0);
    give(&mut simulation, "undo");
    simulation.run_for(600);
    assert_eq!(count_stuck(simulation.view()), 0);
    assert!(score_of(simulation.view()) >= 20);
}

#[test]
fn only_bookcases_come_and_go_and_not_the_stacks() {
    let mut simulation = after("students 300", 600);
    for (line, outcome) in [
        ("place bookcase 7,2", Ok(())),
        ("remove 7,2", Ok(())),
        ("undo", Ok(())),
        ("place bookcase 4,4", Err(Refusal::Doorway.into())),
        ("remove 0,2", Err(Refusal::StackStays.into())),
        ("remove 8,2", Err(Reason::NoBookcase)),
        ("place counter 1,1", Err(Refusal::NotInRushHour.into())),
        ("move-item book 7,1", Err(Refusal::NotInRushHour.into())),
        ("students 10000", Ok(())),
        ("students 10001", Err(Refusal::TooManyStudents(10_000).into())),
    ] {
        assert_eq!(submit(&mut simulation, line), outcome, "{line}");
    }
    assert_eq!(submit(&mut house("A."), "students 1"), Err(Refusal::RushHourOnly.into()));
}

#[test]
fn a_level_is_told_what_it_lacks() {
    for (furniture, rest, lack) in [
        (&[DESK][..], BOOK, "doormat"),
        (&[DOOR], BOOK, "counter"),
        (&[DOOR, DESK], "", "book"),
        (&[DOOR, DESK], "free_will = true", "free will"),
    ] {
        let error = read(furniture, rest).err().unwrap();
        assert!(error.contains(lack), "{error}");
    }
}

#[test]
fn under_random_building_nobody_is_in_a_bookcase_and_loading_changes_nothing() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut unsaved, mut saved) = (after("students 90", 0), after("students 90", 0));
    for _ in 0..150 {
        let tile = Tile::new(rng.random_range(0..9), rng.random_range(0..5));
        let line = match rng.random_range(0..10) {
            0 => format!("students {}", rng.random_range(0..150)),
            1 => "undo".into(),
            2..5 => format!("place bookcase {tile}"),
            _ => format!("remove {tile}"),
        };
        assert_eq!(submit(&mut unsaved, &line), submit(&mut saved, &line));
        let sim = unsaved.view();
        assert!(
            students(sim)
                .flat_map(|it| [it.tile, it.next_tile()])
                .all(|tile| sim.grid().is_walkable(tile))
        );

        saved = reloaded(&saved);
        let ticks = rng.random_range(0..70);
        unsaved.run_for(ticks);
        saved.run_for(ticks);
    }
    assert_eq!(saved.view().report(), unsaved.view().report());
    assert!(score_of(unsaved.view()) > 100);
}

#[test]
fn a_released_best_score_is_kept_when_opened_and_when_stored_again() {
    let folder = tempfile::tempdir().unwrap();
    let released = include_bytes!("../../../tests/fixtures/1644e92/progress.toml");
    std::fs::write(folder.path().join("progress.toml"), released).unwrap();
    let file = ProgressFile::in_folder(folder.path());
    for _ in ["released", "stored again"] {
        let progress = file.load().unwrap();
        assert_eq!(progress.get::<RushHourRecord>().best(), 4494);
        file.store(&progress).unwrap();
    }
}

#[test]
fn a_large_floor_takes_ten_times_as_many_and_lets_them_in_ten_times_as_fast() {
    let campus = super::libraries::shipped("rush-campus");
    let mut simulation = Simulation::new(campus);
    assert_eq!(
        submit(&mut simulation, "students 100001"),
        Err(Refusal::TooManyStudents(100_000).into())
    );
    give(&mut simulation, "students 100000");
    simulation.run_for(10);
    assert_eq!(students(simulation.view()).count(), 800);
    assert_eq!(reloaded(&simulation).view().report(), simulation.view().report());
}
