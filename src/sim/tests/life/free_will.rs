use super::*;
use crate::{
    catalogue::Need,
    grid::Tile,
    modes::house,
    sim::{
        CharacterId, ItemId, Place, Resident, SECOND, SimEvent, SimView, Task,
        life::{Claim, Claims},
    },
};

fn heads_for_seat(resident: Resident) -> bool {
    resident.acts_freely() && resident.queue().any(|task| matches!(task, Task::Use { .. }))
}

#[test]
fn left_alone_for_a_day_the_common_room_does_everything_and_wants_for_nothing() {
    let mut simulation = common_room();
    let mut activities = Vec::new();
    for _ in 0..6 * MINUTE {
        simulation.tick();
        activities.extend(simulation.view().residents().filter_map(activity));
    }
    let events = simulation.take_events();
    for wanted in [
        Activity::Eat,
        Activity::Drink,
        Activity::Sit,
        Activity::Sleep,
        Activity::Read,
        Activity::Chat,
        Activity::Music,
    ] {
        assert!(activities.contains(&wanted), "{wanted:?}");
    }
    let sim = simulation.view();
    assert!(
        !events
            .iter()
            .any(|it| matches!(it, SimEvent::NeedUnreachable { .. } | SimEvent::Finished { .. }))
    );
    assert_eq!(events.last(), Some(&house::HouseEvent::DayEnded(house::past_days(sim)[0]).into()));
    assert!(
        house::past_days(sim)[0].walking_percent() > 0
            && house::past_days(sim)[0].wishes_missed > 0
    );
    assert!(house::traffic(sim).all(|(tile, _)| sim.grid().is_walkable(tile)));
    assert!(house::traffic(sim).count() > 20 && sim.report().orders.is_empty());
}

#[test]
fn a_players_order_comes_first_and_is_followed_by_a_pause() {
    let mut simulation = living("A....", "place bed 3,0 west");
    run_until(&mut simulation, |sim| activity(who(sim, "Ada")) == Some(Activity::Sleep));
    give(&mut simulation, "Ada go 0,0");
    let ada = who(simulation.view(), "Ada");
    assert_eq!(ada.queue().collect::<Vec<_>>(), [Task::Go(Tile::new(0, 0))]);
    assert!(ada.pastime().is_none() && !ada.acts_freely());
    simulation.run_to_rest();
    simulation.run_for(3 * SECOND);
    assert_eq!(who(simulation.view(), "Ada").doing(), "Idle");
}

#[test]
fn what_the_player_had_picked_up_is_not_eaten_at_once() {
    let mut simulation = living("A.", "add-item cake cake 1,0|Ada pick-up cake");
    simulation.run_for(25 * SECOND);
    assert_eq!(who(simulation.view(), "Ada").carrying().len(), 1);
    run_until(&mut simulation, |sim| sim.place(ItemId(0)) == Place::Gone);
}

#[test]
fn someone_being_brought_a_gift_stands_still() {
    let mut simulation =
        living(&format!("Ak.O{}", ".".repeat(60)), "place fridge 63,0|Ada pick-up book");
    run_until(&mut simulation, |sim| who(sim, "Bo").tile.x > 10);
    give(&mut simulation, "Ada give book Bo");
    simulation.run_to_rest();
    let bo = who(simulation.view(), "Bo");
    assert!(bo.carrying().len() == 1 && bo.tile.x <= 12);
}

#[test]
fn with_free_will_off_they_stay_put_while_needs_run_down() {
    let mut simulation = common_room();
    give(&mut simulation, "free-will off");
    simulation.run_for(3 * MINUTE);
    for resident in simulation.view().residents() {
        assert!(resident.walker().steps == 0 && resident.need(Need::Drink) < 50);
    }
}

#[test]
fn only_one_sets_out_for_the_last_snack() {
    let mut simulation = living("A.......O", "add-item cake cake 4,0");
    for _ in 0..MINUTE {
        simulation.tick();
        let after_cake = |resident: &Resident| resident.queue().any(|task| task.item().is_some());
        assert!(simulation.view().residents().filter(after_cake).count() <= 1);
    }
    assert_eq!(simulation.view().place(ItemId(0)), Place::Gone);
}

#[test]
fn a_seat_is_free_again_however_its_order_ends() {
    for ending in [
        "",
        "cancel Ada",
        "Ada go 0,0",
        "remove-character Ada",
        "move-character Ada 0,0",
        "free-will off",
        "place bookcase 6,0",
        "remove 9,0|undo|remove 9,0|place armchair 9,0",
    ] {
        let mut simulation = living("A.........", "place chair 9,0");
        run_until(&mut simulation, |sim| heads_for_seat(who(sim, "Ada")));
        let chair = Claim::Spot(simulation.view().spot_at(Tile::new(9, 0)).unwrap());
        let mut claims = Claims::default();
        let mut is_claimed = |sim: SimView| {
            claims.note_everyone(sim);
            claims.holds(chair)
        };
        assert!(is_claimed(simulation.view()));
        give(&mut simulation, ending);
        match ending {
            "" => run_until(&mut simulation, |sim| who(sim, "Ada").queue().len() == 0),
            // Long enough to finish a step, and too short to think again.
            _ => simulation.run_for(15),
        }
        assert!(!is_claimed(simulation.view()), "{ending}");
    }
}

#[test]
fn a_seat_is_given_up_to_someone_whom_the_player_sends_there() {
    let mut simulation = living("A..", "place chair 1,0");
    run_until(&mut simulation, |sim| activity(who(sim, "Ada")) == Some(Activity::Sit));
    give(&mut simulation, "add-character Bo 2,0|Bo use 1,0");
    simulation.run_for(SECOND);
    assert_eq!(who(simulation.view(), "Bo").doing(), "Sitting on the chair");
    assert!(!heads_for_seat(who(simulation.view(), "Ada")));
}

#[test]
fn what_cannot_be_reached_is_said_once_and_tried_again_when_the_map_changes() {
    let mut simulation = living("A.B.", "place fridge 3,0");
    let events = watch(&mut simulation, MINUTE);
    let hungry = SimEvent::NeedUnreachable { who: CharacterId(0), need: Need::Food };
    assert_eq!(events.iter().filter(|&event| *event == hungry).count(), 1);
    run_until(&mut simulation, |sim| activity(who(sim, "Ada")) == Some(Activity::Read));
    assert!(who(simulation.view(), "Ada").unreachable_needs().any(|need| need == Need::Food));
    give(&mut simulation, "remove 2,0");
    run_until(&mut simulation, |sim| activity(who(sim, "Ada")) == Some(Activity::Eat));
    assert!(who(simulation.view(), "Ada").unreachable_needs().all(|need| need != Need::Food));
}

#[test]
fn food_passed_over_a_counter_is_noticed() {
    let lines = "place counter 1,0|add-item cake cake 3,0|Bo pick-up cake|at 600 Bo fetch cake 1,0|at 600 Bo go 9,0|at 600 Bo go 0,0";
    let mut simulation = living("A.O.......", lines);
    run_until(&mut simulation, |sim| activity(who(sim, "Ada")) == Some(Activity::Eat));
}

#[test]
fn a_run_ends_with_its_lines_though_life_goes_on() {
    let mut simulation = common_room();
    give(&mut simulation, "at 600 Ada go 2,2|at 600 Bo go 0,0");
    simulation.run_to_rest();
    assert_eq!(outcomes(&simulation.view().report()), ["Done", "A wall is in the way"]);
    assert!(simulation.view().ticks() < MINUTE);
}

#[test]
fn a_good_layout_keeps_the_same_residents_happier_than_a_bad_one() {
    let day = |drawing: &str, places: [&str; 7]| {
        let kinds = ["fridge", "coffee-machine", "armchair", "chair", "globe", "plant", "lamp"];
        let lines = kinds.iter().zip(places).map(|(kind, at)| format!("place {kind} {at}"));
        let mut simulation = living(drawing, &lines.collect::<Vec<_>>().join("|"));
        simulation.run_for(6 * MINUTE);
        house::past_days(simulation.view())[0]
    };
    let floor = ".".repeat(24);
    let room = format!("{floor} AO{} {floor} {}B", &floor[2..], &floor[1..]);
    let good = day(&room, ["18,0", "19,0", "21,0", "22,0", "19,3", "23,0", "21,3"]);
    let bad = day(&room, ["0,0", "23,0", "11,0", "12,0", "0,3", "6,3", "17,3"]);
    assert!(good.happiness() >= bad.happiness() + 8, "{good:?} {bad:?}");
    assert!(good.walking_ticks * 2 < bad.walking_ticks);
}
