//! Moods, friendships, sleep and neglect.

use super::*;
use crate::{
    catalogue::Need,
    sim::{
        DAY_TICKS, Reason, Temper,
        tests::{expect, reloaded, shipped, submit},
    },
};

fn reasons(simulation: &Simulation, name: &str) -> Vec<String> {
    who(simulation.view(), name).reasons().into_iter().map(|(reason, _)| reason).collect()
}

fn mean_happiness(mut simulation: Simulation) -> u32 {
    simulation.run_for(DAY_TICKS);
    let samples = (0..72).map(|_| {
        simulation.run_for(DAY_TICKS / 72);
        simulation.view().happiness()
    });
    samples.sum::<u32>() / 72
}

/// Bo is shut in a corner of the lodge with nothing.
fn neglected() -> Simulation {
    let mut lodge = shipped("lodge");
    give(&mut lodge, "warp Bo 20,1|place pillar 20,2|place pillar 19,1");
    lodge
}

#[test]
fn a_bare_cell_is_far_worse_than_a_house_and_pot_plants_alone_do_little() {
    let needs = "place fridge 1,1|place coffee-machine 4,1|place chair 1,4|place globe 4,4|add-item diary book 2,2";
    let cell = mean_happiness(living("###### #....# #.A..# #..O.# #....# ######", needs));
    let house = mean_happiness(common_room());
    let mut jungle = common_room();
    for at in ["1,6", "7,6", "9,2", "18,5", "10,7", "15,7", "5,8", "9,11", "11,9", "17,11"] {
        submit(&mut jungle, &format!("place plant {at}")).unwrap();
    }
    let jungle = mean_happiness(jungle);
    assert!(cell + 20 < house && jungle < 78, "{cell}, {house} and {jungle}");
}

#[test]
fn they_sleep_through_the_night_in_a_bed_or_else_on_the_floor() {
    let mut lodge = shipped("lodge");
    give(&mut lodge, "remove 6,7");
    run_until(&mut lodge, |sim| sim.time_of_day().hour == 1);
    while lodge.view().time_of_day().hour < 6 {
        assert!(lodge.view().is_dead_of_night());
        lodge = reloaded(&lodge);
        lodge.run_for(5 * SECOND);
    }
    assert!(reasons(&lodge, "Bo").contains(&"Slept in a bed".into()));
    assert_eq!(reasons(&lodge, "Ada")[..2], ["Slept on the floor", "Not enough beds"]);
    give(&mut lodge, "Ada go 12,4");
    assert!(reasons(&lodge, "Ada").contains(&"Woken in the night".into()));
    run_until(&mut lodge, |sim| sim.time_of_day().hour == 9);
    assert!(lodge.view().residents().all(|it| !it.is_asleep() && it.need(Need::Food) > 0));
}

#[test]
fn the_neglected_sulk_refuse_and_pack_before_they_move_out() {
    let mut lodge = neglected();
    let bo = who(lodge.view(), "Bo").id;
    let mut story = Vec::new();
    while lodge.view().resident(bo).is_some() {
        assert!(lodge.view().age() < 3 * DAY_TICKS);
        for event in watch(&mut lodge, SECOND) {
            match event {
                SimEvent::TemperChanged { who, temper } if who == bo => {
                    story.push(format!("{temper:?}"))
                }
                SimEvent::MovedOut { .. } => story.push("gone".into()),
                _ => {}
            }
        }
        if lodge.view().resident(bo).is_some_and(|it| it.temper() == Temper::Refusing) {
            assert_eq!(
                lodge.view().check(
                    &crate::formats::order_lines::parse("Bo go 20,1").unwrap().unwrap().command
                ),
                Err(Reason::Refuses("Bo".into()))
            );
        }
    }
    assert_eq!(story, ["Sulking", "Refusing", "Packing", "gone"]);
    expect(&mut lodge, &[("undo", Ok(()))]);
    assert_eq!(lodge.view().residents().len(), 1);
}

#[test]
fn someone_who_is_let_out_as_they_start_to_pack_cheers_up_and_stays() {
    let mut lodge = neglected();
    run_until(&mut lodge, |sim| who(sim, "Bo").temper() == Temper::Packing);
    give(&mut lodge, "remove 19,1");
    run_until(&mut lodge, |sim| who(sim, "Bo").temper() == Temper::Settled);
}

#[test]
fn without_moods_the_neglected_are_miserable_but_stay_and_obey() {
    let mut cell = living("A.", "moves 8");
    cell.run_for(3 * DAY_TICKS);
    assert_eq!((cell.view().happiness(), submit(&mut cell, "Ada go 1,0")), (0, Ok(())));
}

#[test]
fn friendship_grows_by_talk_and_by_gifts_but_not_by_passing_one_to_and_fro() {
    let mut pair = living("AkO", "moves 8");
    let level =
        |pair: &Simulation| who(pair.view(), "Ada").friends().map(|(_, it)| it).sum::<u32>();
    give(&mut pair, "free-will off|Ada pick-up book|Ada give book Bo");
    pair.run_for(2 * SECOND);
    assert_eq!(level(&pair), 12);
    for _ in 0..4 {
        for line in ["Bo give book Ada", "Ada give book Bo"] {
            give(&mut pair, line);
            pair.run_for(SECOND);
        }
    }
    assert_eq!(level(&pair), 12 + 15, "Ada loves books");
    give(&mut pair, "free-will on");
    run_until(&mut pair, |sim| {
        who(sim, "Ada").reasons().iter().any(|(it, _)| it == "Friends with Bo")
    });
}

#[test]
fn a_renamed_resident_answers_to_the_new_name_and_their_tastes_tell() {
    let mut pair = living("A#O", "moves 8");
    expect(
        &mut pair,
        &[
            ("set Ada name bo", Err(Reason::NameTaken("bo".into()))),
            ("set Ada name Anyone", Err(Reason::NameReserved)),
            (
                "set Ada bedtime 24",
                Err(Reason::Unsuitable("bedtime is an hour from 0 to 23, not 24".into())),
            ),
            ("set Ada name Ines", Ok(())),
            ("set ines keen-on drink", Ok(())),
        ],
    );
    pair.run_for(2 * MINUTE);
    assert!(!pair.view().knows_character("Ada"));
    assert_eq!(["Ines", "Bo"].map(|name| who(pair.view(), name).need(Need::Drink)), [27, 42]);
}
