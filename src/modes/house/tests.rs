use super::{
    HouseEvent,
    milestones::{Measure, Milestone},
};
use crate::{
    catalogue::{Activity, FurnitureKind, Look},
    grid::{Flags, Tile},
    modes::house::{
        self,
        wish::{Want, Wish},
    },
    path::BreadthFirst,
    sim::{
        Build, Facing, Lockable, Piece, Purchase, Reason, SECOND, SimView, Simulation,
        tests::{life::*, *},
    },
};

/// Builds near where people are, with floor all round so that nothing is shut in.
pub fn build(simulation: &mut Simulation, kind: FurnitureKind) {
    build_where(simulation, kind, |_, _| true);
}

fn build_where(
    simulation: &mut Simulation,
    kind: FurnitureKind,
    suits: impl Fn(SimView, Tile) -> bool,
) -> bool {
    let sim = simulation.view();
    let traffic: Vec<_> = house::traffic(sim).collect();
    let bustle = |tile: Tile| -> u32 {
        let is_near = |other: Tile| other.apart(tile) <= 2;
        traffic.iter().filter(|(other, _)| is_near(*other)).map(|(_, count)| count).sum()
    };
    let pieces = sim.grid().size().tiles().map(|tile| Piece::new(kind, tile, Facing::South));
    let mut sites =
        Vec::from_iter(pieces.filter(|piece| {
            suits(sim, piece.at) && sim.check(&Build::Place(*piece).into()).is_ok()
        }));
    sites.sort_by_cached_key(|piece| bustle(piece.at) * u32::from(!kind.is_for(Activity::Sleep)));
    let site = sites.into_iter().rfind(|&piece| kind.walkable || shuts_nothing_in(sim, piece));
    site.is_some_and(|piece| simulation.submit(Build::Place(piece).into()).is_ok())
}

/// Does what the card of a room advises, the busiest room first.
fn follow_advice(simulation: &mut Simulation) {
    let rating = |sim: SimView, tile| sim.room_at(tile).map(|room| room.rating());
    let mut traffic = Vec::from_iter(house::traffic(simulation.view()));
    traffic.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let mut tried = Vec::new();
    for (tile, _) in traffic {
        let sim = simulation.view();
        let Some(room) = sim.room_at(tile).filter(|room| !tried.contains(&room.rating())) else {
            continue;
        };
        let before = room.rating();
        let advice = before.advice.clone().unwrap_or_default();
        let is_affordable = |kind: &FurnitureKind| {
            sim.check_funds(sim.price_of(Purchase::Piece(*kind))).is_ok()
                && sim.lock_on(Lockable::Piece(*kind)).is_none()
        };
        let helps = |kind: &FurnitureKind| match advice.ends_with("decor") {
            true => kind.charm > 0 && room.kinds().all(|(other, _)| other != *kind),
            false => {
                advice.ends_with(&format!("a {}", kind.name))
                    || advice.ends_with(&format!("an {}", kind.name))
            }
        };
        let best = FurnitureKind::all()
            .filter(is_affordable)
            .filter(helps)
            .max_by_key(|it| it.charm / (it.size[0] * it.size[1]) as u32);
        if best.is_some_and(|kind| {
            build_where(simulation, kind, |sim, at| rating(sim, at).as_ref() == Some(&before))
        }) {
            return;
        }
        tried.push(before);
    }
}

fn shuts_nothing_in(sim: SimView, piece: Piece) -> bool {
    let mut after = sim.grid().clone();
    piece.tiles().for_each(|tile| after.set(tile, Flags::FURNITURE));
    let within_reach = |grid| {
        let mut search = BreadthFirst::default();
        search.flood(grid, [who(sim, "Ada").tile]);
        nearby(grid, &search).count()
    };
    within_reach(&after) + piece.size().area() > within_reach(sim.grid())
}

/// The quickest way: the wisher is sent for it.
pub fn grant(simulation: &mut Simulation, wish: Wish) {
    let sim = simulation.view();
    let wisher = sim.character(wish.who).name.clone();
    let line = match wish.want {
        Want::Piece { kind, .. } => return build(simulation, kind),
        Want::Item(item) => format!("{wisher} pick-up '{}'", sim.item(item).name),
        Want::Refreshment(kind) => {
            let supplies =
                |piece: &Piece| piece.kind.supplies.iter().any(|it| it.meets() == kind.meets());
            format!("{wisher} use {}", sim.furniture().find(supplies).unwrap().at)
        }
    };
    if who(sim, &wisher).player_orders().count() == 0 {
        submit(simulation, &line).unwrap();
    }
}

pub fn work_on(simulation: &mut Simulation, goal: Milestone) {
    let sim = simulation.view();
    let kind = |id: &str| id.parse::<FurnitureKind>().unwrap();
    let line = match goal.measure {
        Measure::Builds => return build(simulation, kind("armchair")),
        Measure::Beds => return build(simulation, kind("bed")),
        Measure::Happiness => return follow_advice(simulation),
        Measure::Residents | Measure::Floors => {
            unreachable!("the ladder is climbed as far as its last unlock")
        }
        Measure::Walks => format!("Ada go {}", who(sim, "Bo").tile),
        Measure::PickUps => "Ada pick-up key".into(),
        Measure::Uses => format!(
            "Ada use {}",
            sim.furniture().find(|it| it.kind == kind("coffee-machine")).unwrap().at
        ),
        Measure::Gifts => "Ada pick-up key|Ada give key Bo".into(),
        Measure::Tidies => "move-item 'red book' 3,5|tidy".into(),
        Measure::Delegations => format!("anyone go {}", who(sim, "Bo").tile),
        Measure::Wishes | Measure::Days | Measure::Hearts => return,
    };
    give(simulation, &line);
}

pub fn next_goal_before_an_unlock(sim: SimView) -> Option<Milestone> {
    let progress = house::goal(sim)?;
    Milestone::all()
        .skip(progress.rung - 1)
        .any(|it| !it.unlocks.is_empty())
        .then_some(progress.goal)
}

#[test]
fn a_player_who_grants_every_wish_climbs_the_ladder_in_over_half_an_hour() {
    let mut simulation = common_room();
    while let Some(goal) = next_goal_before_an_unlock(simulation.view()) {
        let minutes = simulation.view().ticks() / MINUTE;
        assert!(minutes < 90, "stuck at {goal}, with happiness {}", simulation.view().happiness());
        work_on(&mut simulation, goal);
        for wish in house::open_wishes(simulation.view()).to_vec() {
            grant(&mut simulation, wish);
        }
        for event in watch(&mut simulation, 10 * SECOND) {
            match event.of_mode() {
                Some(HouseEvent::GoalReached(goal)) => println!(
                    "minute {minutes}: {goal}, happiness {}",
                    simulation.view().happiness()
                ),
                Some(HouseEvent::WishMissed(wish)) => {
                    panic!("{}", wish.describe(simulation.view()))
                }
                _ => {}
            }
        }
    }
    let sim = simulation.view();
    assert!(sim.ticks() > 30 * MINUTE);
    assert!(FurnitureKind::all().all(|kind| sim.lock_on(Lockable::Piece(kind)).is_none()));
    assert!(
        Milestone::all()
            .filter_map(|goal| goal.newcomer)
            .all(|look| sim.find_resident(look.name.as_str()).is_ok())
    );
}

#[test]
fn the_first_wish_comes_soon_and_bringing_it_earns_hearts() {
    let mut simulation = common_room();
    simulation.run_for(20 * SECOND);
    let sim = simulation.view();
    let &[wish @ Wish { want: Want::Item(item), .. }] = house::open_wishes(sim) else {
        panic!("{:?}", house::open_wishes(sim));
    };
    let (wisher, item) = (&sim.character(wish.who).name, &sim.item(item).name);
    assert_eq!(wish.describe(sim), format!("{wisher} would like the {item}"));
    let helper = if wisher == "Ada" { "Bo" } else { "Ada" };
    let lines = format!("{helper} pick-up '{item}'|{helper} give '{item}' {wisher}");
    give(&mut simulation, &lines);
    assert!(watch(&mut simulation, 30 * SECOND).contains(&HouseEvent::WishGranted(wish).into()));
    let for_the_first_pick_up = 1;
    assert_eq!(house::hearts(simulation.view()), wish.hearts() + for_the_first_pick_up);
}

#[test]
fn no_wish_grants_itself() {
    let mut simulation = common_room();
    simulation.run_for(18 * MINUTE);
    let days = house::past_days(simulation.view());
    assert!(days.len() == 3 && days.iter().all(|day| day.wishes_met == 0 && day.wishes_missed > 3));
}

#[test]
fn rewards_are_locked_only_where_there_are_goals_and_no_sandbox() {
    let mut simulation = common_room();
    for locked in ["place gramophone 12,6", "add-character Edith 13,6"] {
        assert!(matches!(submit(&mut simulation, locked), Err(Reason::Locked(_))));
    }
    let sim = simulation.view();
    assert!(sim.furniture().all(|piece| sim.lock_on(Lockable::Piece(piece.kind)).is_none()));
    assert_eq!(sim.lock_on(Lockable::Piece(FurnitureKind::bookcase())), None);
    let is_new = |look: Look| !sim.knows_character(&look.name);
    assert!(
        Look::everyday().any(|look| is_new(look) && sim.lock_on(Lockable::Look(look)).is_none())
    );

    give(&mut simulation, "sandbox on");
    assert_eq!(submit(&mut simulation, "place gramophone 12,6"), Ok(()));
    assert_eq!(submit(&mut house("A."), "place gramophone 1,0"), Ok(()));
}
