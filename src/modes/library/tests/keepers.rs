//! Scripted keepers play the career. `docs/guide/library.md` has their figures, and how to run them.

use std::{collections::VecDeque, env, fs, path::PathBuf};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::{
    assets,
    formats::level,
    modes::{
        library::{
            commands::{LibraryCommand, price_of_crate},
            content::{
                calendar::{HOUR, OPEN_TICKS, day_of, is_open},
                career::Career,
                terms::Terms,
            },
            layout::{appraisal::Appraisal, floorplan::Floorplan},
            recovery::Recovery,
            state::{
                collection::SHELF_ROOM, ledger::Account, standing::Standing, visitor::Complaint,
            },
        },
        rescue::Puzzle,
    },
    sim::{
        Command, DAY_TICKS, Order, Place, SECOND, SimView, Simulation,
        tests::{give, shipped, submit},
    },
};

const MOST_DAYS: u64 = 35;
/// In seconds, between two of the good keeper's orders.
const LONGEST_WAIT: f64 = 180.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Keeper {
    Idle,
    /// Twice a day, buys whatever the commonest complaint asks for, and puts it anywhere.
    Naive,
    /// Follows the level's plan, each line as soon as it can be paid for.
    Good,
}

fn fixture(level: &str, ending: &str) -> PathBuf {
    format!("{}/tests/fixtures/career/{level}.{ending}", env!("CARGO_MANIFEST_DIR")).into()
}

struct Game {
    library: Simulation,
    plan: VecDeque<String>,
    rng: Xoshiro256PlusPlus,
    /// As order lines.
    given: Vec<String>,
    /// The day of each.
    stars: Vec<u64>,
    /// In seconds at normal speed, with nights and raids as fast as the window plays them.
    seconds: f64,
    last_decision: f64,
    longest_wait: f64,
}

impl Game {
    fn play(id: &str, seed: u32, keeper: Keeper, is_traced: bool) -> Self {
        let mut level = level::read(&level::shipped(id)).unwrap();
        level.parts.get_mut::<Terms>().unwrap().seed = seed;
        let plan = fs::read_to_string(fixture(id, "plan")).unwrap();
        let plan = plan
            .lines()
            .filter(|it| !it.starts_with('#'))
            .flat_map(|it| it.split('|'))
            .map(str::trim);
        let mut game = Self {
            library: Simulation::new(level),
            plan: plan.filter(|it| !it.is_empty()).map(String::from).collect(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed.into()),
            given: Vec::new(),
            stars: Vec::new(),
            seconds: 0.0,
            last_decision: 0.0,
            longest_wait: 0.0,
        };
        while game.stars.len() < 3
            && game.sim().age() < MOST_DAYS * DAY_TICKS
            && !game.standing().library.ledger.is_closed_down()
        {
            match keeper {
                _ if !is_open(game.sim().age()) => {}
                Keeper::Idle => {}
                Keeper::Naive => game.keep_naively(),
                Keeper::Good => game.keep_well(),
            }
            game.pass_a_second();
            if is_traced && game.sim().age().is_multiple_of(DAY_TICKS) {
                game.trace();
            }
        }
        game.note_decision();
        game
    }

    fn sim(&self) -> SimView<'_> {
        self.library.view()
    }

    fn standing(&self) -> Standing<'_> {
        Standing::of(self.sim()).unwrap()
    }

    fn pass_a_second(&mut self) {
        self.library.run_for(SECOND);
        let (library, age) = (self.standing().library, self.sim().age());
        self.seconds += match library.nights.raid {
            Some(_) => 1.0 / 3.0,
            None if is_open(age) || library.visitors.iter().any(|it| !it.is_stuck) => 1.0,
            None => 1.0 / 30.0,
        };
        self.stars.resize(self.standing().stars(), day_of(age));
    }

    fn note_decision(&mut self) {
        self.longest_wait = self.longest_wait.max(self.seconds - self.last_decision);
        self.last_decision = self.seconds;
    }

    fn order(&mut self, line: &str) -> bool {
        let is_taken = submit(&mut self.library, line).is_ok();
        if is_taken {
            self.given.push(format!("at {} {line}", self.sim().ticks()));
            self.note_decision();
        }
        is_taken
    }

    fn fetch_by_hand(&mut self) -> Option<bool> {
        let (sim, standing) = (self.sim(), self.standing());
        (standing.is_teaching_fetches()
            && sim.residents().all(|it| it.player_orders().next().is_none()))
        .then_some(())?;
        let who = standing.library.visitors.first()?;
        let (copy, to) = (who.request?, who.stage.place()?);
        (sim.place(copy) != Place::On(to)).then_some(())?;
        let line = sim.line_for(&Command::Anyone(Order::Fetch { item: copy.into(), to }));
        Some(self.order(&line))
    }

    fn crate_most_missed(&self) -> String {
        let misses = |&subject: &_| self.standing().library.collection.misses_of(subject);
        format!("crate {}", self.standing().subjects().into_iter().max_by_key(misses).unwrap())
    }

    /// Of the van's lists, the best paid for the walk. With no hands to spare, the shortest walk.
    fn best_list(&self) -> Option<usize> {
        let (sim, standing) = (self.sim(), self.standing());
        let van = standing.library.van.as_ref().filter(|it| it.taken.is_none())?;
        let time = standing.library.ledger.past.back().map_or([1; 8], |it| it.staff_time);
        let is_busy = 5 * time[7] < time.iter().sum();
        let worths = van.lists.iter().zip(1..).filter_map(|(&list, number)| {
            let steps = i64::from(sim.resource::<Floorplan>().parcel(sim, standing, list)?.steps);
            let pay = i64::from(list.fee) + 15 * i64::from(list.reputation);
            let effort = steps + 10 * (list.books as i64) * list.days as i64;
            Some((if is_busy { -effort } else { 1000 * pay / effort }, number))
        });
        worths.max().map(|(_, number)| number)
    }

    fn keep_well(&mut self) {
        self.fetch_by_hand();
        let library = self.standing().library;
        if let Some(asked) = library.happening.as_ref().filter(|it| it.takes_first.is_none()) {
            let [first, second] = &asked.incident.choices;
            let is_cheap = i64::from(second.coins - first.coins) <= library.ledger.money / 2;
            let _ = (is_cheap && first.wager.is_none() && self.order("answer 1"))
                || self.order("answer 2");
        }
        if let Some(number) = self.best_list() {
            assert!(self.order(&format!("van {number}")));
        }
        if let Some(Recovery { level, .. }) = Recovery::of(self.standing()) {
            let puzzle = Puzzle::new(&level).unwrap();
            let lines = puzzle.solve(|| true).best.unwrap().0.lines(puzzle.hero());
            assert!(self.order(&LibraryCommand::Recover(lines).to_string()));
        }
        while let Some(line) = self.plan.front().cloned() {
            let is_done = match line.split_once(' ') {
                Some(("met", goals)) => {
                    self.standing().library.goals.met.len() >= goals.parse().unwrap()
                }
                Some(("crate", "missed")) => self.can_take(&self.crate_most_missed()),
                _ => self.can_take(&line),
            };
            if self.plan.pop_front_if(|_| is_done).is_none() {
                break;
            }
        }
    }

    /// It gives the line only if it would be taken, so that the game's log is not all refusals.
    fn can_take(&mut self, line: &str) -> bool {
        self.refusal_of(line).is_none() && self.order(line)
    }

    fn refusal_of(&self, line: &str) -> Option<String> {
        let parsed = crate::formats::order_lines::parse(line)
            .unwrap_or_else(|cause| panic!("{line}: {cause}"))?;
        let (sim, ledger) = (self.sim(), &self.standing().library.ledger);
        let cost = match (&parsed.command, parsed.command.of_mode()) {
            (Command::Build { build, .. }, _) => sim.quote(build).map_or(0, |it| sim.cost_of(&it)),
            (_, Some(&LibraryCommand::Crate(subject))) => price_of_crate(subject),
            _ => 0,
        };
        // As the day goes on it puts by what the morning's wages and upkeep will come to.
        let bills = ledger
            .past
            .back()
            .map_or(250, |it| -it.accounts[&Account::Wages] - it.accounts[&Account::Upkeep]);
        let put_by = bills * (sim.age() % DAY_TICKS) as i64 / OPEN_TICKS as i64;
        let refusal = sim.check(&parsed.command).err().map(|it| it.to_string());
        refusal.or((cost > 0 && ledger.money - cost < put_by).then(|| "Saving up".into()))
    }

    fn keep_naively(&mut self) {
        self.fetch_by_hand();
        let (sim, library) =
            (self.library.view(), Standing::of(self.library.view()).unwrap().library);
        let today = if library.ledger.today.complaints.is_empty() {
            library.ledger.past.back()
        } else {
            Some(&library.ledger.today)
        };
        let Some(day) =
            today.filter(|_| sim.age().is_multiple_of(6 * HOUR) && library.ledger.money > 300)
        else {
            return;
        };
        let (plan, mut lines) = (sim.resource::<Floorplan>(), Vec::new());
        let is_roomy = |tile: &_| {
            plan.steps_from_door(*tile).is_some() && plan.grid.tiles_reaching(*tile).count() >= 7
        };
        let mut anywhere =
            || plan.grid.tiles().filter(is_roomy).choose(&mut self.rng).unwrap_or_default();
        let is_full =
            library.collection.copies.len() + SHELF_ROOM > plan.shelves.len() * SHELF_ROOM;
        for (complaint, ..) in day.ranked_complaints().into_iter().take(2) {
            let at = anywhere();
            lines.push(match complaint {
                Complaint::Queue | Complaint::SlowFetch | Complaint::Crush
                    if library.staff.len() < 6 =>
                {
                    format!("add-character Clerk{} {at} ada", sim.ticks())
                }
                Complaint::Queue | Complaint::NoDesk => format!("place issue-desk {at}"),
                Complaint::NoSeat => format!("place reading-desk {at}"),
                Complaint::Noise => format!("place quiet-sign {at}"),
                Complaint::Litter => format!("place litter-bin {at}"),
                _ => format!("place bookcase {at}"),
            });
        }
        lines.push(if is_full {
            format!("place bookcase {}", anywhere())
        } else {
            self.crate_most_missed()
        });
        lines.extend(plan.shelves.first().map(|it| format!("label front {it}")));
        lines.iter().for_each(|line| _ = self.can_take(line));
    }

    fn trace(&self) {
        let standing @ Standing { library, .. } = self.standing();
        let (day, layout) =
            (library.ledger.past.back().unwrap(), Appraisal::of(self.sim(), standing, &[]));
        let complaints = Vec::from_iter(
            day.ranked_complaints().into_iter().take(3).map(|(it, count, _)| (it, count)),
        );
        println!(
            "day {} money {} profit {} rep {} books {} served {:?} gave up {:?} loans {} satisfaction {:?} quiet {:.2} idle {}%",
            day.day,
            library.ledger.money,
            day.profit(),
            library.ledger.reputation,
            library.collection.copies.len(),
            day.counts.served,
            day.counts.gave_up,
            day.counts.loans,
            day.counts.mean_satisfaction().unwrap_or(0),
            day.counts.quiet_share(),
            100 * day.staff_time[7] / day.staff_time.iter().sum::<u64>().max(1),
        );
        println!(
            "  steps {:.1} browsed {:.1} quiet seats {} maze {} thief {:?} raid {:?} event {:?} {complaints:?}",
            layout.mean_fetch.unwrap_or(0.0),
            layout.shelves_passed,
            layout.quiet_seats,
            layout.maze,
            layout.thief,
            day.raid,
            library.happening.as_ref().map(|it| it.incident),
        );
        let next = self.plan.front().map(|line| {
            (
                line,
                (!line.starts_with("met") && !line.ends_with("missed"))
                    .then(|| self.refusal_of(line)),
            )
        });
        let open = Vec::from_iter(
            standing.open_goals().into_iter().map(|(_, it)| (it.measure, it.target)),
        );
        println!(
            "  stars {} open {open:?} longest wait {:.0} s, {} lines left, next {next:?}",
            standing.stars(),
            self.longest_wait,
            self.plan.len()
        );
    }
}

/// `ONLY`, `KEEPER` and `SEEDS` narrow it. `TRACE` prints each day, and `RECORD` stores the good keeper's game.
#[test]
#[ignore = "takes minutes"]
fn thought_is_rewarded() {
    assets::use_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/assets").as_ref()).unwrap();
    let is_wanted = |key: &str, name: &str| {
        env::var(key).ok().is_none_or(|it| it.to_lowercase().contains(&name.to_lowercase()))
    };
    let mut holds = true;
    for post in Career::get().libraries.iter().filter(|it| is_wanted("ONLY", &it.level)) {
        for keeper in [Keeper::Idle, Keeper::Naive, Keeper::Good]
            .into_iter()
            .filter(|it| is_wanted("KEEPER", &format!("{it:?}")))
        {
            for seed in (1..=5).filter(|it| is_wanted("SEEDS", &it.to_string())) {
                let game = Game::play(&post.level, seed, keeper, env::var("TRACE").is_ok());
                let Game { stars, seconds, longest_wait, given, .. } = &game;
                println!(
                    "{} {keeper:?} seed {seed}: stars on days {stars:?}, {:.0} minutes, {} orders, longest wait {longest_wait:.0} s",
                    post.level,
                    seconds / 60.0,
                    given.len()
                );
                holds &= [0..=0, 0..=2, 3..=3][keeper as usize].contains(&stars.len());
                holds &= keeper != Keeper::Good || *longest_wait < LONGEST_WAIT;
                if (keeper, seed) == (Keeper::Good, 1) && env::var("RECORD").is_ok() {
                    let text = format!(
                        "# Three stars by tick {}\n{}\n",
                        game.sim().ticks(),
                        given.join("\n")
                    );
                    fs::write(fixture(&post.level, "orders"), text).unwrap();
                }
            }
        }
    }
    assert!(holds);
}

fn replay(id: &str) {
    let (orders, mut library) = (fs::read_to_string(fixture(id, "orders")).unwrap(), shipped(id));
    give(&mut library, &orders);
    library.run_for(orders.lines().next().unwrap().rsplit(' ').next().unwrap().parse().unwrap());
    assert_eq!(Standing::of(library.view()).unwrap().stars(), 3, "{id}");
}

#[test]
fn the_stored_games_of_the_first_four_libraries_earn_three_stars() {
    Career::get().libraries[..4].iter().for_each(|it| replay(&it.level));
}

#[test]
fn so_do_those_of_the_rest() {
    Career::get().libraries[4..].iter().for_each(|it| replay(&it.level));
}
