//! The day's report: who came, what they complained of, the money, and the days ahead.

use bevy::prelude::*;

use super::{
    letter::{self, raid_news},
    setup::Issue,
};
use crate::{
    art::Icon,
    modes::library::{
        art::{COIN, COMPLAINT, THIEF},
        commands::LibraryCommand,
        content::calendar::HOUR,
        state::{
            ledger::{Account, DayReport, LOAN, LOAN_OWED, Ledger, REPAYMENT},
            standing::Standing,
            visitor::{Complaint, Kind},
        },
    },
    sim::DAY_TICKS,
    window::{
        dialogs::{Dialogs, TurnDialogPage},
        game::Game,
        hud::ShowPlace,
        layout::Layout,
        palette,
        ui::{
            AddDialog, Widget, button, column, frame, grid, heading, icon, label, labelled_button,
            meter, note, row, spacer, text_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(report);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ReportMenu;

const COMPLAINTS_LISTED: usize = 3;
const DAYS_CHARTED: usize = 14;
const CHART_HEIGHT: f32 = 44.0;
const STAFF_TIME_WIDTH: f32 = 330.0;

fn report(
    _: In<ReportMenu>,
    game: Res<Game>,
    dialogs: Res<Dialogs>,
    layout: Res<Layout>,
) -> Option<Widget> {
    let standing = Standing::of(game.view())?;
    let ledger = &standing.library.ledger;
    let has_begun = game.view().age() % DAY_TICKS >= 2 * HOUR || ledger.past.is_empty();
    let days = Vec::from_iter(
        has_begun.then_some(&ledger.today).into_iter().chain(ledger.past.iter().rev()).take(3),
    );
    let day = *days.get(dialogs.page).or(days.first())?;
    let tabs = days.iter().enumerate().map(|(page, it)| {
        let name =
            if it.day == ledger.today.day { "Today".into() } else { format!("Day {}", it.day) };
        text_button(TurnDialogPage(page), name).lit(it.day == day.day)
    });
    let left = column([row(tabs)])
        .and(visitors(day))
        .and(complaints(day))
        .and(other_complaints(day))
        .and(shortage(day))
        .and(night(day));
    let right = column(accounts(day))
        .and([charts(ledger)])
        .and(staff_time(day))
        .and(outlook(standing))
        .and([bursar(ledger)]);
    Some(frame("Report", [grid(layout.columns(380.0, 2), [left, right]).gap(20.0)]).wide(880.0))
}

fn visitors(day: &DayReport) -> Vec<Widget> {
    let line = |cells: [Widget; 4]| {
        row(cells
            .into_iter()
            .zip([110.0, 60.0, 66.0, 100.0])
            .map(|(cell, width)| row([cell]).wide(width)))
    };
    let counts = day.counts;
    let of_kind = Kind::ALL.map(|kind| {
        let (served, gave_up) = (counts.served[kind as usize], counts.gave_up[kind as usize]);
        let satisfaction = counts.satisfaction[kind as usize].checked_div(served + gave_up);
        let bar = satisfaction
            .map_or(row([]), |it| row([meter(it as f32 / 100.0, 56.0), note(format!("{it}%"))]));
        let lost = note(gave_up.to_string()).coloured(if gave_up > 0 {
            palette::TROUBLE
        } else {
            palette::FAINT_INK
        });
        line([label(kind.name()), note(served.to_string()), lost, bar])
    });
    let fetch = (counts.fetches > 0)
        .then(|| format!("A book was {:.1} steps away.", counts.mean_fetch_steps()));
    let quiet = (counts.reading > 0)
        .then(|| format!("Readers had quiet {:.0}% of the time.", 100.0 * counts.quiet_share()));
    let table =
        column([line(["", "Served", "Gave up", "Satisfaction"].map(note))]).and(of_kind).gap(0.0);
    vec![table, note(Vec::from_iter(fetch.into_iter().chain(quiet)).join(" ")).shrinking()]
}

fn complaints(day: &DayReport) -> impl Iterator<Item = Widget> {
    day.ranked_complaints().into_iter().take(COMPLAINTS_LISTED).map(|(complaint, count, place)| {
        let (said, remedy) = complaint.words();
        let words = column([
            label(format!("{count} said “{said}”")).within(330.0),
            note(remedy).within(330.0),
        ])
        .gap(0.0);
        button(ShowPlace(place), row([icon(COMPLAINT, 24.0), words.shrinking().growing()]))
            .padded(6.0, 2.0)
            .tip("See where")
    })
}

fn other_complaints(day: &DayReport) -> Option<Widget> {
    let others =
        day.ranked_complaints().into_iter().skip(COMPLAINTS_LISTED).take(COMPLAINTS_LISTED);
    let others =
        Vec::from_iter(others.map(|(it, count, _)| format!("{count} said “{}”", it.words().0)));
    (!others.is_empty()).then(|| note(others.join(". ")).shrinking())
}

/// Most who miss one title take another, so it is news only when some have left with nothing.
fn shortage(day: &DayReport) -> Option<Widget> {
    day.complaints.get(&Complaint::AllOut).filter(|&&(count, _)| count > 1)?;
    let (subject, &misses) = day.misses.iter().max_by_key(|(_, misses)| **misses)?;
    let words = format!(
        "{} was all out {misses} times. A crate would help.",
        words::capitalised(&subject.to_string())
    );
    (misses > 1).then(|| note(words).coloured(palette::TROUBLE).shrinking())
}

fn night(day: &DayReport) -> Option<Widget> {
    day.raid.map(|ending| {
        row([
            icon(THIEF, 22.0),
            note(raid_news(Some(ending))).coloured(letter::colour_of(ending)).shrinking(),
        ])
    })
}

fn outlook(standing: Standing) -> [Widget; 1] {
    let ledger = &standing.library.ledger;
    let days =
        [("Today", ledger.today.day), ("Tomorrow", ledger.today.day + 1)].map(|(name, day)| {
            let expected =
                if day == ledger.today.day { ledger.expected } else { standing.expected_on(day) };
            let kinds = ["borrower", "browser", "scholar"]
                .into_iter()
                .zip(expected)
                .map(|(kind, count)| words::count(count, kind));
            let who = format!(
                "{}, {} {}",
                Vec::from_iter(kinds).join(", "),
                expected[3],
                if expected[3] == 1 { "party" } else { "parties" }
            );
            let top = format!(
                "{name}: {}, with {} in fashion",
                standing.season_on(day).name().to_lowercase(),
                standing.fashion_on(day)
            );
            column([label(top).shrinking(), note(who).shrinking()]).gap(0.0)
        });
    [column(days).filled(palette::PARCHMENT, 9.0).padded(8.0, 4.0)]
}

fn accounts(day: &DayReport) -> Vec<Widget> {
    let line = |name: Widget, sum: i64| {
        row([name, spacer(), label(format!("{sum:+}")).coloured(colour_of(sum))])
    };
    let name = |account| match account {
        Account::Loans => "Lending".into(),
        Account::Parties => "School parties".into(),
        Account::Sales => "Café and gifts".into(),
        Account::Bursar => "The bursar".into(),
        _ => format!("{account:?}"),
    };
    let table = |accounts: Vec<(&Account, &i64)>| {
        let lines = accounts.into_iter().map(|(&account, &sum)| line(note(name(account)), sum));
        grid(2, lines).styled(|node| (node.column_gap, node.row_gap) = (px(18), px(0)))
    };
    let (running, other): (Vec<_>, Vec<_>) = day
        .accounts
        .iter()
        .filter(|&(_, &sum)| sum != 0)
        .partition(|&(&it, _)| it < Account::Books);
    let is_over = day.accounts.contains_key(&Account::Wages);
    let total = line(
        heading(if is_over { "Profit on the day's work" } else { "Takings, before wages" }),
        day.profit(),
    );
    let other = (!other.is_empty()).then(|| [label("Not counted in that"), table(other)]);
    [total, table(running)].into_iter().chain(other.into_iter().flatten()).collect()
}

fn colour_of(sum: i64) -> Color {
    if sum < 0 { palette::TROUBLE } else { palette::CONTENT.darker(0.16) }
}

fn charts(ledger: &Ledger) -> Widget {
    let days = || ledger.past.iter().skip(ledger.past.len().saturating_sub(DAYS_CHARTED));
    let chart = |name: &str, figure: fn(&DayReport) -> i64| {
        let most = days().map(|day| figure(day).abs()).max().unwrap_or(0).max(1);
        let bars = days().map(|day| {
            let height = (CHART_HEIGHT * figure(day).abs() as f32 / most as f32).round().max(2.0);
            row([]).wide(9.0).tall(height).filled(colour_of(figure(day)), 2.0).tip(format!(
                "Day {}: {}",
                day.day,
                figure(day)
            ))
        });
        let bars =
            row(bars).gap(2.0).tall(CHART_HEIGHT).styled(|node| node.align_items = AlignItems::End);
        column([note(format!("{name}: {}", ledger.past.back().map_or(0, figure))), bars])
            .gap(2.0)
            .filled(palette::PARCHMENT, 9.0)
            .padded(8.0, 4.0)
    };
    let charts = [
        chart("Served by day. Last", |day| day.counts.all_served() as i64),
        chart("Profit by day. Last", DayReport::profit),
    ];
    grid(2, charts.into_iter().filter(|_| !ledger.past.is_empty()))
}

fn staff_time(day: &DayReport) -> Option<Widget> {
    let names = [
        "fetching",
        "serving scholars",
        "shelving",
        "cleaning",
        "pushing",
        "on breaks",
        "on your orders",
        "idle",
    ];
    let colours = [
        palette::CONTENT,
        palette::QUICKEST_ROUTE,
        palette::AMBER,
        palette::PINK,
        palette::FAINT_INK,
        palette::TROUBLE,
        palette::INK,
        palette::SKY,
    ];
    let total = Some(day.staff_time.iter().sum::<u64>()).filter(|&total| total > 0)?;
    let shares = (0..names.len())
        .map(|it| (names[it], colours[it], (day.staff_time[it] * 100 + total / 2) / total))
        .filter(|&(.., share)| share > 0);
    let bar = row(shares.clone().map(|(_, colour, share)| {
        row([]).wide(STAFF_TIME_WIDTH * share as f32 / 100.0).tall(12.0).filled(colour, 0.0)
    }));
    let key = shares.map(|(name, colour, share)| {
        row([row([]).wide(10.0).tall(10.0).filled(colour, 2.0), note(format!("{share}% {name}"))])
    });
    let [.., breaks, _, idle] = day.staff_time.map(|it| it * 100 / total);
    let advice = match (breaks, idle) {
        (22.., _) => Some("Long breaks. Put food, drink, a seat and some fun near their work."),
        (_, ..8) => Some("No time to spare. Hire, or shorten their walks."),
        _ => None,
    };
    let parts =
        column([label("The staff's time, while open"), bar.gap(0.0), grid(2, key).gap(0.0)]);
    Some(parts.and(advice.map(|it| note(it).coloured(palette::TROUBLE).shrinking())))
}

fn bursar(ledger: &Ledger) -> Widget {
    if ledger.owed > 0 {
        return row([
            icon(Icon::Clock, 22.0),
            note(format!("You owe the bursar {}, at {REPAYMENT} a day", ledger.owed)).shrinking(),
        ]);
    }
    let borrow =
        labelled_button(Issue(LibraryCommand::Borrow.into()), COIN, &format!("Borrow {LOAN}"));
    row([
        borrow.faded(ledger.money >= 0),
        note(format!("Repay {LOAN_OWED}, at {REPAYMENT} a day")).shrinking(),
    ])
}
