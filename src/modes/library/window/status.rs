//! The Library's status card and its bar.

use bevy::prelude::*;

use super::{
    labels::LABELS,
    maps::{self, FETCH_MAP},
    report::ReportMenu,
    setup::is_lull,
    staff::StaffMenu,
};
use crate::{
    art::Icon,
    modes::library::{
        art::{CHART, COIN, COMPLAINT, MAPS, STAFF},
        content::calendar::{HOUR, Season, day_of},
        layout::troubles::troubles,
        mode::MODE,
        state::{library::Library, standing::Standing},
        work::shift::Scratch,
    },
    sim::{DAY_TICKS, SECOND, SimView},
    window::{
        game::{Game, RoomVersion},
        hud::{
            ModeBar, STATUS_WIDTH, ShowPlace, Status, bar_button, clock_gauge, show_mode_bar,
            show_status, status_gauge,
        },
        layout::Layout,
        palette,
        screen::in_mode,
        ui::{Widget, button, icon, label, note, row},
        view::{Overlay, ToggleOverlay},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_status(status), show_mode_bar(buttons)).run_if(in_mode(MODE)));
}

/// From then on the player is warned of a bill that they cannot pay.
const EVENING: u64 = 9 * HOUR;
/// One person's complaint is no pattern.
const WORTH_TELLING: u64 = 2;

fn buttons(bar: ModeBar, overlay: Res<Overlay>) -> Vec<Widget> {
    let shown = Some(*overlay).filter(|&it| maps::is_one(it));
    let maps = ToggleOverlay(shown.unwrap_or(FETCH_MAP));
    vec![
        bar.live(),
        bar.build(),
        bar.tool(LABELS, Icon::Reading, "Books", "Label bookcases, buy crates, and find a title"),
        bar_button(StaffMenu, STAFF, "Staff", "Hire, dismiss, and set who does what"),
        bar_button(maps, MAPS, "Maps", "Colour the floor by distance, noise, smell or traffic")
            .lit(shown.is_some()),
        bar_button(ReportMenu, CHART, "Report", "Visitors, money, complaints, and the days ahead"),
    ]
}

/// The worst trouble, looked for only when the room has changed or a second has passed.
#[derive(Default)]
struct Trouble {
    seen_at: Option<(RoomVersion, u64)>,
    words: Option<&'static str>,
}

fn status(game: Res<Game>, layout: Res<Layout>, mut trouble: Local<Trouble>) -> Status {
    let seen_at = Some((game.version(), game.view().age() / SECOND));
    if trouble.seen_at != seen_at {
        *trouble = Trouble { seen_at, words: troubles(game.view()).first().copied() };
    }
    let sim = game.view();
    let Some(library) = Library::of(sim) else {
        return Status::new(row([]));
    };
    let ledger = &library.ledger;
    let money = label(ledger.money.to_string()).coloured(if ledger.money < 0 {
        palette::TROUBLE
    } else {
        palette::INK
    });
    Status::new(line(sim, library, trouble.words, &layout)).beside_name([
        clock_gauge(sim,  "The doors are open from 08:00 to 22:00"),
        status_gauge(COIN, money, &format!("Coins\nEach morning you pay about {} in wages, and upkeep of the floor and the furniture", sim.resource::<Scratch>().bill)),
        status_gauge(Icon::Company, label(ledger.reputation.to_string()), "Reputation, out of 100\nIt follows satisfaction, and brings more visitors, with less patience"),
    ])
}

/// What most needs the player's attention.
fn line(sim: SimView, library: &Library, trouble: Option<&str>, layout: &Layout) -> Widget {
    let (today, bill) = (&library.ledger.today, sim.resource::<Scratch>().bill);
    let words = |text: String| note(text).within(STATUS_WIDTH - 70.0).shrinking();
    let tally =
        format!("{} served, {} gave up", today.counts.all_served(), today.counts.all_gave_up());
    if let Some(trouble) = trouble {
        return row([icon(Icon::Warning, 18.0), words(trouble.into()).coloured(palette::TROUBLE)]);
    } else if sim.age() % DAY_TICKS >= EVENING && library.ledger.money < bill as i64 {
        return row([
            icon(COIN, 18.0),
            words(format!("About {bill} is due in the morning. {tally}"))
                .coloured(palette::TROUBLE),
        ]);
    } else if is_lull(sim) {
        return row([icon(Icon::Faster, 18.0), words(format!("Closed for the night. {tally}"))]);
    }
    match today.ranked_complaints().first().filter(|&&(_, count, _)| count >= WORTH_TELLING) {
        Some(&(complaint, count, place)) => {
            let (said, remedy) = complaint.words();
            let line = row([
                icon(COMPLAINT, 18.0),
                words(format!(
                    "{}{count} say “{said}”",
                    layout.pick(format!("{tally}. "), String::new())
                )),
            ]);
            button(ShowPlace(place), line).tip(format!("{remedy}\nPress to see where")).shrinking()
        }
        None if layout.is_compact => words(tally),
        None => {
            let season =
                Standing::of(sim).map_or(Season::Term, |it| it.season_on(day_of(sim.age())));
            row([
                icon(Icon::Calendar, 18.0),
                words(format!("{}: {}. {tally}", season.name(), season.outlook())),
            ])
        }
    }
}
