//! The game: its pressure, its stock, and whether thought is rewarded.

use std::fs;

use jiff::{ToSpan, civil::date};

use super::{
    layout::Layout,
    libraries::{daily, libraries},
    refusal::Refusal,
    reward::Reward,
    round::{BELL, PATIENCE, Round},
    students::{MINUTE, count_stuck},
    terms::Terms,
};
use crate::{
    formats::{Source, level, order_lines},
    grid::{Direction, Tile},
    sim::{
        Level, Medal, Reason, Simulation,
        tests::{give, reloaded, submit},
    },
};

/// A door on the left, and a stack and a desk beyond two gaps.
fn read(table: &str) -> Result<Simulation, String> {
    let text = format!(
        "mode = 'rush-hour'\nmap = '''.........\n...###..B\n.........'''\nitems = [{{ kind = 'book', at = [8, 1] }}]
        furniture = [{{ kind = 'doormat', at = [0, 0] }}, {{ kind = 'counter', at = [8, 0] }}]\n[rush]\n{table}"
    );
    level::read(&Source::new("test", &text)).map(Simulation::new).map_err(|it| it.to_string())
}

fn round(game: &Simulation) -> &Round {
    Round::of(game.view()).unwrap()
}

fn played(level: &Level, lines: &str) -> Simulation {
    let mut game = Simulation::new(level.clone());
    game.schedule(order_lines::read(&[Source::new("layout", lines)], game.view()).unwrap());
    game.run_for(60 * MINUTE);
    assert!(round(&game).is_over, "{}", level.info.name);
    game
}

fn stored_layout(number: u32) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/rush");
    fs::read_to_string(format!("{folder}/rush-{number:02}.orders")).unwrap()
}

#[test]
fn the_crowd_grows_and_one_desk_serves_two_a_second_until_a_door_backs_up() {
    let mut game = read("students = 120\ngrowth = 120\nroom = 200").unwrap();
    game.run_for(MINUTE);
    let before = round(&game).books;
    game.run_for(MINUTE / 6);
    assert_eq!((round(&game).arrivals, round(&game).books - before), (221, 20));
    game.run_for(60 * MINUTE);
    assert!(round(&game).is_over && round(&game).queues[0].overdue == PATIENCE);
    assert_eq!(submit(&mut game, "place bookcase 1,1"), Err(Refusal::Over.into()));
    let ended = round(&game).age;
    game.run_for(2 * MINUTE);
    assert_eq!(round(&reloaded(&game)).age, ended);
}

#[test]
fn only_what_is_in_stock_is_built_and_each_bell_is_answered_once() {
    let mut game = read("students = 0\ngrowth = 10\nbookcases = 1").unwrap();
    let none_left = || Err::<(), Reason>(Refusal::NoneLeft.into());
    for (ticks, line, outcome) in [
        (0, "place bookcase 1,1", Ok(())),
        (0, "place bookcase 2,1", none_left()),
        (0, "remove 1,1", Ok(())),
        (0, "place bookcase 2,1", Ok(())),
        (0, "place issue-desk 1,1", none_left()),
        (0, "lay polished 1,0", none_left()),
        (0, "remove 8,0", Err(Refusal::NotInStock.into())),
        (0, "students 5", Err(Refusal::ComeByThemselves.into())),
        (0, "reward desk", Err(Refusal::NoBell.into())),
        (2 * BELL, "reward polish", Err(Refusal::NotOnOffer(["desk", "bookcases"]).into())),
        (0, "reward desk", Ok(())),
        (0, "reward polish", Ok(())),
        (0, "reward desk", Err(Refusal::NoBell.into())),
        (0, "place issue-desk 1,1", Ok(())),
        (0, "place issue-desk 6,1", none_left()),
        (0, "lay polished 1,0", Ok(())),
    ] {
        game.run_for(ticks);
        assert_eq!(submit(&mut game, line), outcome, "{line}");
    }
    assert_eq!(Reward::ALL.map(|it| it.left(reloaded(&game).view())), [0, 0, 0, 9]);
}

#[test]
fn the_librarys_own_bookcases_go_back_where_they_stood_and_nowhere_else() {
    let mut game = Simulation::new(libraries()[0].clone());
    let stock = Reward::Bookcases.left(game.view());
    give(&mut game, "remove 4,1");
    assert_eq!(Reward::Bookcases.left(game.view()), stock);
    (0..stock).for_each(|x| give(&mut game, &format!("place bookcase {},5", x + 2)));
    let mut game = reloaded(&game);
    assert_eq!(submit(&mut game, "place bookcase 4,2"), Err(Refusal::NoneLeft.into()));
    assert_eq!(submit(&mut game, "place bookcase 4,1"), Ok(()));
}

#[test]
fn a_stack_runs_on_through_the_bookcases_that_touch_it_by_a_side() {
    let mut game = Simulation::new(libraries()[0].clone());
    let red = |game: &Simulation| {
        let mut stacks = Layout::of(game.view()).stacks.into_iter().map(|(_, tiles)| tiles);
        stacks.find(|it| it.contains(&Tile::new(7, 1))).unwrap().len()
    };
    give(&mut game, "place bookcase 7,2|place bookcase 7,3|place bookcase 6,4");
    assert_eq!(red(&game), 3);
    give(&mut game, "place bookcase 6,3");
    assert_eq!(red(&reloaded(&game)), 5);
    give(&mut game, "remove 7,2");
    assert_eq!(red(&game), 1);
}

#[test]
fn a_sign_can_be_turned_where_it_lies_and_nothing_can_be_moved() {
    let mut game = read("seed = 1").unwrap();
    game.run_for(BELL);
    give(&mut game, "reward signs|place one-way-sign 4,0 east|move 4,0 to 4,0 turned 1");
    assert_eq!(Layout::of(game.view()).signs[&Tile::new(4, 0)], Direction::South);
    assert_eq!(submit(&mut game, "place bookcase 4,0"), Err(Refusal::OnASign.into()));
    for line in ["copy 4,0 to 5,0", "move 4,0 8,0 to 4,0 mirrored", "move 8,0 to 7,0"] {
        assert_eq!(submit(&mut game, line), Err(Refusal::NotInStock.into()), "{line}");
    }
}

#[test]
fn signs_that_part_the_streams_help_and_signs_that_leave_no_way_out_do_not() {
    let with = |signs: &str| {
        let mut game = read("seed = 1\nstudents = 60\nroom = 12").unwrap();
        game.run_for(BELL);
        give(&mut game, &format!("reward signs{signs}"));
        game.run_for(MINUTE / 2);
        let mut loaded = reloaded(&game);
        [&mut game, &mut loaded].into_iter().for_each(|it| it.run_for(60 * MINUTE));
        assert_eq!(game.view().report(), loaded.view().report());
        (round(&game).books, count_stuck(game.view()))
    };
    let (bare, parted) = (with(""), with("|place one-way-sign 4,0 east"));
    assert!(parted.0 > bare.0 && parted.1 == 0, "{bare:?} {parted:?}");
    let trapped = with("|place one-way-sign 4,0 east|place one-way-sign 4,2 east");
    assert!(trapped.0 < bare.0 && trapped.1 > 0, "{trapped:?}");
}

#[test]
fn a_bad_table_is_blamed_at_its_key() {
    for (table, cause) in [
        ("growth = 0", "limits are 10 and"),
        ("room = 10001", "and 10000"),
        ("pace = 1", "unknown field"),
    ] {
        let error = read(&format!("seed = 1\n{table}")).err().unwrap();
        assert!(error.contains("line 9") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_date_always_gives_the_same_library_and_the_next_day_another() {
    let [first, again, next] = [30, 30, 31].map(|day| daily(date(2027, 1, day)));
    assert!(first == again && first.grid != next.grid);
    let later = daily(date(2027, 2, 7));
    assert!(first.grid == later.grid && first.parts.get::<Terms>() != later.parts.get::<Terms>());
}

/// With `--nocapture`, it prints the table of `docs/guide/crowds.md`.
#[test]
fn a_good_layout_lasts_twice_as_long_as_doing_nothing_or_erasing_everything() {
    for (level, number) in libraries().iter().zip(1..) {
        let stored = stored_layout(number);
        let loose =
            level.grid.bookcases().filter(|&it| level.items.iter().all(|&(_, at)| at != it));
        let erasing = String::from_iter(loose.map(|it| format!("remove {it}\n")));
        let games = ["", &erasing, &stored].map(|lines| played(level, lines));
        assert!(games.iter().all(|it| !it.view().report().has_trouble()));
        let [idle, erased, good] = games.each_ref().map(round);
        let [idle_seconds, erased_seconds, good_seconds] =
            [idle, erased, good].map(|it| it.age / 60);
        let ratio = good.age as f64 / idle.age.max(erased.age) as f64;
        let unshelved = stored.lines().filter(|it| !it.contains("place bookcase"));
        let fewer = round(&played(level, &Vec::from_iter(unshelved).join("\n"))).books;
        let (name, books) = (&level.info.name, good.books);
        println!(
            "| {name} | {idle_seconds} | {erased_seconds} | {good_seconds} | {ratio:.1} | {books} | {fewer} |"
        );
        let medals = level.parts.get::<Terms>().unwrap().medals.unwrap();
        assert!(ratio >= 2.0 && fewer < books, "{name}");
        assert_eq!(
            [idle, erased, good].map(|it| medals.medal_for_steps(it.books)),
            [None, None, Some(Medal::Gold)]
        );
    }
}

/// Builds what a stored layout does, in whatever order the bells allow.
fn books_with_the_same_pieces(level: Level, stored: &str) -> u32 {
    let builds = stored.lines().filter(|it| !it.contains("reward"));
    let mut left = Vec::from_iter(
        builds.map(|it| it.trim_start_matches("at ").trim_start_matches(char::is_numeric).trim()),
    );
    let mut game = Simulation::new(level);
    while !round(&game).is_over {
        let wanted = ["desk", "polish", "signs"].into_iter();
        _ = wanted.map(|it| submit(&mut game, &format!("reward {it}"))).find(Result::is_ok);
        left.retain(|line| submit(&mut game, line).is_err());
        game.run_for(BELL);
    }
    round(&game).books
}

/// The dailies come round again after 48 days.
#[test]
#[ignore = "plays 48 games"]
fn every_daily_rush_allows_silver() {
    for day in date(2027, 1, 1).series(1.day()).take(48) {
        let level = daily(day);
        let (_, number) =
            libraries().iter().zip(1..).find(|(it, _)| it.grid == level.grid).unwrap();
        let medals = level.parts.get::<Terms>().unwrap().medals.unwrap();
        let books = books_with_the_same_pieces(level, &stored_layout(number));
        assert!(medals.medal_for_steps(books) >= Some(Medal::Silver), "{day}: {books}");
    }
}

#[test]
fn games_saved_in_format_2_go_on_as_if_they_had_never_stopped() {
    for (name, ticks) in [("rush-game", 3500), ("rush-over", 20_000)] {
        let path = format!("{}/tests/fixtures/saves-2/{name}.save", env!("CARGO_MANIFEST_DIR"));
        let mut saved = crate::formats::save::load(path.as_ref()).unwrap().simulation;
        let mut unsaved = Simulation::new(libraries()[0].clone());
        give(&mut unsaved, "at 1800 reward desk|at 1800 place issue-desk 5,4");
        unsaved.run_for(ticks + 600);
        saved.run_for(600);
        assert_eq!(saved.view().report(), unsaved.view().report(), "{name}");
    }
}
