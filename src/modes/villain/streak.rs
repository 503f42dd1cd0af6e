//! The daily puzzles as a habit: the run of days, and a line to show for one of them.

use jiff::civil::Date;

use super::{Daily, Scale, VillainRecord};
use crate::{plural::count, sim::Medal};

impl VillainRecord {
    /// The days in a row on which a medal was won that same day. Today may still be to come.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |&date: &Date| {
            Scale::ALL.iter().any(|&scale| {
                self.on_the_day(Daily { date, scale }).is_some_and(|it| it.medal.is_some())
            })
        };
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip((!counts(&today)).into()).take_while(counts).count()
    }

    /// It tells of scores and medals, and nothing of any layout. Nothing until a puzzle has been played.
    pub fn result_line(&self, date: Date, today: Date) -> Option<String> {
        let results = Vec::from_iter(Scale::ALL.into_iter().filter_map(|scale| {
            let best = self.best_daily(Daily { date, scale })?;
            let medal = match best.medal {
                Some(Medal::Gold) => "🥇",
                Some(Medal::Silver) => "🥈",
                Some(Medal::Bronze) => "🥉",
                None => "📚",
            };
            Some(format!("{medal} {scale} {}", best.score))
        }));
        let streak = Some(self.streak(today))
            .filter(|&days| days > 1 && date == today)
            .map(|days| format!(" · 🔥 {}", count(days, "day")));
        (!results.is_empty()).then(|| {
            format!(
                "Shelf Life, {}: {}{}",
                date.strftime("%-d %b %Y"),
                results.join(" · "),
                streak.unwrap_or_default()
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::modes::villain::Standing;

    #[test]
    fn a_streak_counts_medals_won_on_their_own_day_and_lasts_until_today_is_missed() {
        let mut record = VillainRecord::default();
        let mut play = |day, on, medal| {
            record.record_daily(
                Daily { date: date(2027, 3, day), scale: Scale::Small },
                Standing { score: 44, medal },
                date(2027, 3, on),
            )
        };
        [(1, 1), (2, 4), (3, 3), (4, 4), (6, 5)]
            .into_iter()
            .for_each(|(day, on)| play(day, on, Some(Medal::Gold)));
        play(5, 5, None);
        assert_eq!(
            [1, 2, 3, 4, 5, 6].map(|day| record.streak(date(2027, 3, day))),
            [1, 1, 1, 2, 2, 0]
        );
        let line = |day| record.result_line(date(2027, 3, day), date(2027, 3, 4));
        assert_eq!(line(4).unwrap(), "Shelf Life, 4 Mar 2027: 🥇 Small 44 · 🔥 2 days");
        assert_eq!(
            (line(2).unwrap().as_str(), line(6)),
            ("Shelf Life, 2 Mar 2027: 🥇 Small 44", None)
        );
    }
}
