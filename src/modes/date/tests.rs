//! Every date is played, from the order lines in `tests/fixtures/dates`.

use std::path::Path;

use super::*;
use crate::{
    formats::{Source, order_lines},
    modes::rescue::campaign::{Campaign, tests::check_line},
    sim::{
        Simulation,
        tests::{Status, give},
    },
};

fn begin(date: &Date) -> Simulation {
    Simulation::new(read_room(date, Campaign::get().heroes[1]).unwrap())
}

fn wait_for_her(date: &Date, simulation: &mut Simulation) -> Verdict {
    simulation.run_for(date.ticks_left(simulation.view()));
    date.verdict(simulation.view())
}

fn prepared(date: &Date) -> Simulation {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/dates");
    let orders = Source::read(&folder.join(format!("{}.orders", date.id))).unwrap();
    let mut simulation = begin(date);
    simulation.schedule(order_lines::read(&[orders], simulation.view()).unwrap());
    simulation
}

/// The wishes that are met after the lines, which are separated by `|`.
fn met_after(id: &str, lines: &str) -> Vec<bool> {
    let date = Date::find(id).unwrap();
    let mut simulation = begin(date);
    give(&mut simulation, lines);
    wait_for_her(date, &mut simulation);
    date.checklist(simulation.view()).into_iter().map(|(_, met)| met).collect()
}

#[test]
fn every_date_can_earn_full_hearts_in_time_and_ends_with_both_seated() {
    for date in Date::all() {
        let mut simulation = prepared(date);
        let hearts = wait_for_her(date, &mut simulation).hearts;
        let sim = simulation.view();
        assert_eq!(hearts, MOST_HEARTS, "{}: {:?}", date.id, date.checklist(sim));
        assert!(sim.report().orders.iter().all(|line| line.status == Status::Done), "{}", date.id);

        let promised = date.her_walk(sim).unwrap().steps();
        for command in date.arrive(sim) {
            simulation.submit(command).unwrap();
        }
        simulation.run_to_rest();
        let report = simulation.view().report();
        assert!(!report.has_trouble(), "{}", date.id);
        let guest = report.characters.last().unwrap();
        assert_eq!((&guest.name, guest.steps as usize), (&date.princess.name, promised));
        assert_eq!(date.arrive(simulation.view()), []);
    }
}

#[test]
fn no_wish_is_met_from_the_start_and_doing_nothing_earns_nothing() {
    for date in Date::all() {
        let mut simulation = begin(date);
        let checklist = date.checklist(simulation.view());
        assert!(checklist.iter().all(|(_, met)| !met), "{}: {checklist:?}", date.id);
        assert_eq!(wait_for_her(date, &mut simulation).hearts, 0);
        for command in date.arrive(simulation.view()) {
            simulation.submit(command).unwrap();
        }
        assert!(has_guest_arrived(simulation.view()));
    }
}

#[test]
fn the_closing_scene_follows_what_was_done() {
    let date = &Date::all()[0];
    let mut simulation = begin(date);
    give(&mut simulation, "tidy");
    let Verdict { hearts, scene } = wait_for_her(date, &mut simulation);
    let [seats, tea, books] = &date.wishes[..] else { panic!("three wishes") };
    let said: Vec<&String> = scene.iter().map(|speech| &speech.text).collect();
    assert_eq!(
        (hearts, said),
        (1, vec![&seats.missed, &tea.missed, &books.met, &date.farewells[1]])
    );
}

#[test]
fn a_seat_must_be_turned_and_a_hated_thing_put_down() {
    let turned = "place sofa 6,3 north";
    assert_eq!(met_after("date-02", "place sofa 6,3"), [false, false, false]);
    assert_eq!(
        met_after("date-02", &format!("{turned}|Hero pick-up award|Hero go 15,6")),
        [true, false, false]
    );
    assert_eq!(
        met_after("date-02", &format!("{turned}|Hero fetch award 15,6")),
        [true, false, true]
    );
}

#[test]
fn each_script_fits_its_room_its_episode_and_the_panels() {
    for (date, episode) in
        Date::all().iter().zip(Campaign::get().episodes().filter(|episode| episode.date.is_some()))
    {
        let simulation = begin(date);
        let sim = simulation.view();
        let guest = sim.mode_part::<DateTerms>().unwrap().guest;
        assert_eq!(
            (Some(&date.id), date.princess, guest),
            (episode.date.as_ref(), episode.princess, episode.princess)
        );
        assert_eq!(Date::of(sim).map(|found| &found.id), Some(&date.id));
        let (size, hero) = (sim.grid().size(), sim.residents().next().unwrap());
        assert!(size.width <= 22 && size.height <= 11 && !sim.is_alive(), "{}", date.id);
        assert_eq!((hero.name(), hero.character().look), ("Hero", Campaign::get().heroes[1]));

        assert!((3..=4).contains(&date.wishes.len()));
        let remarks = date.wishes.iter().flat_map(|wish| [&wish.text, &wish.met, &wish.missed]);
        for line in remarks.chain(&date.farewells).chain([&date.invitation, &date.reply]) {
            check_line(line);
        }
    }
}
