//! Raids, events and favours.

use super::days::{appraised, state};
use crate::{
    formats::{level, save},
    modes::{
        editor,
        library::{
            MODE,
            commands::LibraryCommand,
            content::{
                calendar::{HOUR, MIDNIGHT},
                career::Career,
                favours::Favour,
                incidents::Incident,
                terms::Terms,
                thief::{Ending, Heist, How},
            },
            layout::troubles::troubles,
            recovery::Recovery,
            report::Census,
            save::audit,
            scenario::SetTerms,
            state::{library::Library, standing::Standing},
            work::shift::{Scratch, on_shift},
        },
        rescue::Puzzle,
    },
    sim::{
        Change, Command, DAY_TICKS, Simulation,
        tests::{give, reloaded, shipped, submit, written},
    },
};

/// A door on the left, and a case at the end of a corridor of 40 steps.
fn corridor(table: &str) -> Simulation {
    let [wall, floor] = ["#", "."].map(|it| it.repeat(36));
    written(&format!(
        r#"mode = "library"
map = """
#######{wall}#
#B....#{wall}#
#......{floor}#
#.....#{wall}#
#######{wall}#
"""
furniture = [{{ kind = "doormat", at = [1, 2] }}, {{ kind = "display-case", at = [42, 2] }}]
characters = [{{ name = "Ada", at = [3, 3] }}]
[library]
money = 9000
visitors = {{}}
raids = "nightly"
{table}"#
    ))
}

fn forecast(library: &Simulation) -> Heist {
    library.view().resource::<Scratch>().heist.clone().unwrap()
}

fn steps_after(table: &str, lines: &str) -> (u32, Ending) {
    let mut library = corridor(table);
    lines
        .split('|')
        .filter(|it| !it.is_empty())
        .for_each(|line| submit(&mut library, line).unwrap());
    let heist = forecast(&library);
    library.run_for(DAY_TICKS);
    assert_eq!(state(&library).ledger.past[0].raid, Some(heist.ending()), "{lines}");
    assert_eq!(audit(library.view(), state(&library)), Ok(()));
    (heist.steps(), heist.ending())
}

#[test]
fn each_obstacle_costs_what_it_says_and_the_night_goes_as_forecast() {
    let strong = "place strong-door 10,2|place strong-door 11,2|place strong-door 12,2|place strong-door 13,2";
    for (table, lines, outcome) in [
        ("", "", (82, Ending::Stolen)),
        ("", "place door 10,2", (94, Ending::Stolen)),
        ("", "place bookcase 10,2", (150, Ending::Stolen)),
        ("", "place bookcase 10,2|place plant 11,2|place bookcase 12,2", (286, Ending::Dawn)),
        ("", strong, (262, Ending::Dawn)),
        ("thieves = ['locksmith']", strong, (82, Ending::Stolen)),
        ("thieves = ['skater']", "", (52, Ending::Stolen)),
    ] {
        assert_eq!(steps_after(table, lines), outcome, "{table} {lines}");
    }
}

#[test]
fn a_warden_catches_one_thief_if_his_way_out_is_long_enough() {
    let (chair, slow) = ("place wardens-chair 2,1", "place wardens-chair 2,1|place bookcase 30,2");
    assert_eq!(steps_after("", chair).1, Ending::Stolen);
    assert_eq!(steps_after("", slow).1, Ending::Caught);
    assert_eq!(steps_after("thieves = ['pair']", slow).1, Ending::Stolen);
    assert_eq!(
        steps_after("thieves = ['pair']", &format!("{slow}|place wardens-chair 3,1")).1,
        Ending::Caught
    );
}

#[test]
fn a_rolling_bookcase_shuts_the_way_only_at_night_and_only_if_someone_pushes() {
    let roller = "place rolling-bookcase 5,1 south";
    assert_eq!(steps_after("", roller).0, 150);
    assert_eq!(steps_after("", &format!("{roller}|priority Ada push 0")).0, 82);
    let mut library = corridor("");
    give(&mut library, roller);
    library.run_for(MIDNIGHT - 1);
    assert_eq!(state(&library).nights.pushed.len(), 1);
    library.run_for(DAY_TICKS - MIDNIGHT);
    assert!(state(&library).nights.pushed.is_empty());
}

#[test]
fn he_comes_by_a_window_that_opens_and_bricking_it_up_costs() {
    let mut library = shipped("library");
    let (entry, money) = (forecast(&library).prowls[0].moves[0], state(&library).ledger.money);
    assert!(entry.how == How::Slip && library.view().has_window(entry.to));
    submit(&mut library, &format!("brick-up {}", entry.to)).unwrap();
    assert_ne!(forecast(&library).prowls[0].moves[0].to, entry.to);
    assert_eq!(state(&library).ledger.money, money - 150);
}

#[test]
fn the_hover_gives_the_thief_that_the_edit_then_does() {
    let mut library = written(
        &crate::assets::text("levels/library.toml").unwrap().replace("money = 900", "money = 9000"),
    );
    for line in [
        "move 14,1 to 2,9",
        "place bookcase 3,9",
        "place wardens-chair 13,10",
        "place rolling-bookcase 3,7 west",
        "window 0,9",
        "brick-up 0,9",
    ] {
        let Command::Build { build, .. } =
            crate::formats::order_lines::parse(line).unwrap().unwrap().command
        else {
            panic!()
        };
        let Ok(Change::Edits(edits)) = library.view().quote(&build) else { panic!("{line}") };
        let foretold = appraised(&library, &edits).thief;

        library.submit(build.into()).unwrap();
        assert_eq!(
            foretold,
            Some((forecast(&library).steps(), forecast(&library).ending())),
            "{line}"
        );
    }
}

#[test]
fn a_save_in_mid_raid_goes_on_identically_and_nothing_is_built_meanwhile() {
    let mut library = corridor("");
    library.run_for(MIDNIGHT + HOUR);
    assert!(submit(&mut library, "place bookcase 3,1").unwrap_err().to_string().contains("thief"));
    let mut twin = reloaded(&library);
    [&mut library, &mut twin].into_iter().for_each(|it| it.run_for(10 * HOUR));
    let [one, other] =
        [&library, &twin].map(|it| serde_json::to_value(it.view().saved_game()).unwrap());
    assert!(one == other && state(&library).nights.stolen == 1);
}

#[test]
fn a_stolen_book_is_counted_and_comes_back_for_a_plan_that_wins_its_rescue() {
    for seed in 1..=4 {
        let mut library = corridor(&format!("seed = {seed}"));
        library.run_for(DAY_TICKS);
        assert_eq!(Census::of(library.view(), state(&library)).elsewhere, 1);
        let puzzle =
            Puzzle::new(&Recovery::of(Standing::of(library.view()).unwrap()).unwrap().level)
                .unwrap();
        let lines = puzzle.solve(|| true).best.unwrap().0.lines(puzzle.hero());
        assert!(
            submit(
                &mut library,
                &LibraryCommand::Recover(lines[..lines.len() - 1].into()).to_string()
            )
            .is_err()
        );
        submit(&mut library, &LibraryCommand::Recover(lines).to_string()).unwrap();
        library.run_for(3 * HOUR);
        assert_eq!(library.view().items_on("42,2".parse().unwrap()).len(), 1);
    }
}

#[test]
fn the_letter_comes_days_ahead_and_raids_can_be_switched_off() {
    let mut library = shipped("library");
    assert_eq!(state(&library).nights.letter.map(|it| it.day), Some(4));
    give(&mut library, "raids off");
    assert!(state(&library).nights.letter.is_none() && appraised(&library, &[]).thief.is_none());
}

#[test]
fn both_answers_to_every_event_can_be_saved_and_leave_the_room_as_it_was() {
    assert!(Incident::all().len() >= 30);
    let mut library = shipped("library");
    give(&mut library, "raids off|place bookcase 9,9");
    for (incident, answer) in Incident::all().flat_map(|it| [(it, 1), (it, 2)]) {
        let mut twin = reloaded(&library);
        twin.with_world(|world| {
            on_shift(world, |shift| shift.begin_incident(incident));
        });
        submit(&mut twin, &format!("answer {answer}")).unwrap();
        let mut twin = reloaded(&twin);
        let happening = state(&twin).happening.clone().unwrap();
        assert_eq!(
            happening.nuisance.is_some(),
            happening.choice().unwrap().nuisance.is_some(),
            "{incident}"
        );
        twin.with_world(|world| on_shift(world, |shift| shift.clear_up(&happening)));
        assert_eq!(
            twin.view().as_level().furniture,
            library.view().as_level().furniture,
            "{incident}"
        );
    }
}

#[test]
fn an_unanswered_event_takes_its_second_choice_for_its_days() {
    let mut library = corridor("events = 1\nfirst_events = ['leak']");
    give(&mut library, "raids off");
    library.run_for(DAY_TICKS + 3 * HOUR);
    let leak = state(&library).happening.as_ref().unwrap().nuisance.unwrap();
    assert!(
        submit(&mut library, &format!("remove {leak}"))
            .unwrap_err()
            .to_string()
            .contains("not yours")
    );
    library.run_for(3 * DAY_TICKS);
    assert!(library.view().top_piece(leak).is_none());
}

#[test]
fn favours_cost_stars_and_open_what_the_career_holds_back() {
    let mut library = corridor("career = { number = 2, stars = 2 }\nfixed = ['walls']");
    for (line, is_taken) in [
        ("place book-trolley 2,3", false),
        ("crate law", false),
        ("favour law", false),
        ("favour trolleys", true),
        ("favour trolleys", false),
        ("place book-trolley 2,3", true),
        ("favour strong-doors", false),
        ("knock-down 6,1", false),
    ] {
        assert_eq!(submit(&mut library, line).is_ok(), is_taken, "{line}");
    }
}

#[test]
fn a_scenario_keeps_its_terms_as_an_order_line_a_save_and_a_file() {
    let mut draft = Simulation::new(editor::blank(MODE, 19, 11).unwrap());
    let line = r#"scenario '{ money = 7, fixed = ["land"], goals = [{ measure = "loans", target = 9, hint = "a \"b\"" }] }'"#;
    assert!(submit(&mut shipped("library"), line).is_err());
    submit(&mut draft, line).unwrap();
    let printed = SetTerms(draft.view().mode_part::<Terms>().unwrap().clone()).to_string();
    submit(&mut draft, &printed).unwrap();
    let library =
        written(&level::write(&editor::finished(&reloaded(&draft).view().as_level()).unwrap()));
    let terms = Standing::of(library.view()).unwrap().terms;
    assert_eq!((state(&library).ledger.money, terms.goals[0].hint()), (7, "a \"b\""));
}

#[test]
fn the_stored_save_of_a_raid_and_an_event_opens_and_goes_on() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saves-2/library.save");
    let mut library = save::load(path.as_ref()).unwrap().simulation;
    let Library { nights, happening, collection, .. } = state(&library);
    assert!(nights.raid.is_some() && happening.is_some() && !collection.labels.is_empty());
    library.run_for(10 * HOUR);
    assert_eq!(
        (state(&library).nights.raids(), audit(library.view(), state(&library))),
        (1, Ok(()))
    );
}

#[test]
fn the_career_is_as_its_levels_and_its_map_say() {
    let libraries = &Career::get().libraries;
    assert!(Favour::all().map(|it| it.stars).sum::<usize>() > 3 * libraries.len());
    for (post, number) in libraries.iter().zip(1..) {
        let library = shipped(&post.level);
        let terms = Standing::of(library.view()).unwrap().terms;
        assert_eq!((&library.view().info().name, terms.all_stars()), (&post.name, 3));
        assert!(terms.career.is_some_and(|it| it.number == number
            && post.stars <= it.stars
            && it.stars == 3 * (number - 1)));
        assert!(
            post.scenes.iter().flatten().all(|it| it.text.chars().count() <= 140),
            "{}",
            post.name
        );
    }
}

#[test]
fn a_book_that_is_sealed_in_is_named_as_a_trouble_and_meets_no_goal() {
    let goals = "goals = [{ measure = 'thief-steps', target = 200 }, { measure = 'raids-foiled', target = 1 }]";
    for (piece, met) in [("chair", 0), ("strong-door", 2)] {
        let mut library = corridor(goals);
        (10..14).for_each(|x| submit(&mut library, &format!("place {piece} {x},2")).unwrap());
        library.run_for(DAY_TICKS);
        let is_named = troubles(library.view()).iter().any(|it| it.contains("rare book"));
        assert_eq!(
            (state(&library).nights.foiled, state(&library).goals.met.len(), is_named),
            (1, met, met == 0)
        );
    }
}
