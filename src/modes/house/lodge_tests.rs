//! Hearts as money, and wishes where moods count.

use super::{
    HouseEvent, Want, Wish, goal, hearts, open_wishes, past_days, purse,
    tests::{grant, next_goal_before_an_unlock, work_on},
};
use crate::{
    catalogue::Need,
    sim::{
        BEAT, DAY_TICKS, Reason, SECOND, Simulation,
        tests::{life::*, *},
    },
};

fn too_dear(cost: &str, funds: i64) -> Result<(), Reason> {
    Err(Reason::TooDear { cost: cost.into(), funds })
}

#[test]
fn furniture_land_and_residents_cost_hearts_and_undoing_or_selling_gives_them_back() {
    let mut lodge = shipped("lodge");
    let no_bed = Err(Reason::Other("A newcomer needs a spare bed".into()));
    for (line, outcome, left) in [
        ("walls 16,6 20,6", Ok(()), 20),
        ("place piano 17,1", Ok(()), 6),
        ("copy 17,1 to 17,4", too_dear("14 hearts", 6), 6),
        ("extend east 5", too_dear("10 hearts", 6), 6),
        ("remove 17,1", Ok(()), 20),
        ("extend east 5", Ok(()), 10),
        ("undo", Ok(()), 20),
        ("undo", Ok(()), 6),
        ("undo", Ok(()), 20),
        ("add-character Cleo 17,3", no_bed, 20),
        ("place bed 20,1", Ok(()), 14),
        ("add-character Cleo 17,3", too_dear("16 hearts", 14), 14),
        ("clear 9,1 14,5", Ok(()), 34),
        ("add-character Cleo 17,3", Ok(()), 18),
        (
            "remove-character Ada",
            Err(Reason::Other("Residents leave only of their own accord".into())),
            18,
        ),
        ("undo", Ok(()), 34),
        ("redo", Ok(()), 18),
        ("sandbox on", Ok(()), 18),
        ("stairs 17,8", Ok(()), 18),
    ] {
        expect(&mut lodge, &[(line, outcome)]);
        assert_eq!(purse(lodge.view()), Some(left), "{line}");
    }
    assert_eq!(purse(common_room().view()), None);
}

fn wishing_for_a_piece(mut house: Simulation) -> (Simulation, Wish, String) {
    let is_for_piece = |wish: &&Wish| matches!(wish.want, Want::Piece { had: 1.., .. });
    while !open_wishes(house.view()).iter().any(|wish| is_for_piece(&wish)) {
        assert!(house.view().age() < 20 * DAY_TICKS);
        house.run_for(SECOND);
    }
    let wish = *open_wishes(house.view()).iter().find(is_for_piece).unwrap();
    let Want::Piece { kind, .. } = wish.want else { unreachable!() };
    let old = house.view().furniture().find(|piece| piece.kind == kind).unwrap();
    let lines = format!("remove {}|place {kind} {} {}", old.at, old.at, old.facing);
    (house, wish, lines)
}

#[test]
fn a_replaced_piece_grants_a_wish_and_an_undone_one_pays_nothing() {
    let (mut house, wish, replace) = wishing_for_a_piece(common_room());
    give(&mut house, "free-will off");
    house.run_for(SECOND);
    let (before, (remove, _)) = (hearts(house.view()), replace.split_once('|').unwrap());
    for (lines, earned) in [
        (remove, 0),
        ("undo", 0),
        (&replace, 1),
        ("undo", 0),
        ("undo", 0),
        ("redo|redo", 1),
        ("undo|undo", 0),
    ] {
        give(&mut house, lines);
        house = reloaded(&house);
        house.run_for(SECOND);
        assert!(!house.view().report().has_trouble());
        assert_eq!(hearts(house.view()), before + earned * wish.hearts(), "{lines}");
    }
}

#[test]
fn wishes_are_for_what_is_lacking() {
    for (sale, need) in [("remove 6,7", Need::Rest), ("remove 5,1", Need::Drink)] {
        let mut lodge = shipped("lodge");
        give(&mut lodge, sale);
        let pieces =
            watch(&mut lodge, 3 * MINUTE).into_iter().filter_map(|it| match it.of_mode() {
                Some(&HouseEvent::WishMade(Wish { want: Want::Piece { kind, .. }, .. })) => {
                    Some(kind.meets())
                }
                _ => None,
            });
        assert_eq!(Vec::from_iter(pieces).first(), Some(&Some(need)), "{sale}");
    }
}

#[test]
fn left_alone_the_lodge_keeps_its_residents_and_no_wish_grants_itself() {
    let mut lodge = shipped("lodge");
    lodge.run_for(6 * DAY_TICKS);
    let (sim, days) = (lodge.view(), past_days(lodge.view()));
    assert!(sim.residents().len() == 2 && days.iter().all(|day| day.wishes_met == 0), "{days:?}");
}

#[test]
fn a_player_who_grants_wishes_and_follows_the_rooms_advice_climbs_the_ladder() {
    let mut lodge = shipped("lodge");
    give(&mut lodge, "add-item key key 9,9");

    while let Some(goal) = next_goal_before_an_unlock(lodge.view()) {
        let minutes = lodge.view().ticks() / MINUTE;
        assert!(minutes < 120, "stuck at {goal}: {:?}", past_days(lodge.view()).last());
        work_on(&mut lodge, goal);
        Vec::from(open_wishes(lodge.view())).into_iter().for_each(|wish| grant(&mut lodge, wish));

        for event in watch(&mut lodge, 10 * SECOND) {
            if let Some(HouseEvent::GoalReached(goal)) = event.of_mode() {
                println!(
                    "minute {minutes}: {goal}, {:?} hearts, happiness {}",
                    purse(lodge.view()),
                    lodge.view().happiness()
                );
            }
        }
    }
    assert!(lodge.view().ticks() > 20 * MINUTE && lodge.view().residents().len() == 2);

    // The last rungs are for growing, which the sandbox makes quick.
    give(&mut lodge, "sandbox on|remove 11,6|stairs 11,6");
    let invitations = (0..8).map(|guest| format!("add-character Guest{guest} 4,6"));
    give(&mut lodge, &Vec::from_iter(invitations).join("|"));
    lodge.run_for(3 * BEAT);
    assert_eq!(goal(lodge.view()).map(|it| it.goal.id.clone()).as_deref(), Some("full-and-happy"));
}
