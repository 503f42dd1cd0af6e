//! Something that a level asks of its keeper.

use serde::{Deserialize, Serialize};

use crate::{catalogue::within, plural::count};

pub const MOST_GOALS: usize = 100;
const MOST_LETTERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub measure: Measure,
    pub target: u32,
    /// In coins.
    #[serde(default)]
    pub reward: u32,
    /// Meeting this and all before it earns a star. Those after it are shown only then.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub star: bool,
    /// In place of the measure's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    // So far today.
    Served,
    Loans,
    Borrowers,
    Browsers,
    Scholars,
    Parties,
    // Of the last whole day.
    Profit,
    Satisfaction,
    QuietShare,
    // As things stand.
    Fetches,
    Staff,
    RareBooks,
    RaidsFoiled,
    Money,
    Reputation,
    Books,
    FrontShelves,
    // Of the layout.
    StepsToABook,
    ShelvesBrowsed,
    QuietSeats,
    MazeFee,
    ThiefSteps,
}

impl Measure {
    pub const ALL: [Self; 22] = [
        Self::Served,
        Self::Loans,
        Self::Borrowers,
        Self::Browsers,
        Self::Scholars,
        Self::Parties,
        Self::Profit,
        Self::Satisfaction,
        Self::QuietShare,
        Self::Fetches,
        Self::Staff,
        Self::RareBooks,
        Self::RaidsFoiled,
        Self::Money,
        Self::Reputation,
        Self::Books,
        Self::FrontShelves,
        Self::StepsToABook,
        Self::ShelvesBrowsed,
        Self::QuietSeats,
        Self::MazeFee,
        Self::ThiefSteps,
    ];

    pub fn is_lower_better(self) -> bool {
        self == Self::StepsToABook
    }

    /// Such a goal is judged only as a day ends, so that none is met by a day from before it was set.
    pub fn is_of_a_whole_day(self) -> bool {
        matches!(self, Self::Profit | Self::Satisfaction | Self::QuietShare)
    }

    pub fn is_percentage(self) -> bool {
        matches!(self, Self::Satisfaction | Self::QuietShare | Self::Reputation)
    }
}

impl Goal {
    pub fn new(measure: Measure, target: u32) -> Self {
        Self { measure, target, reward: 0, star: false, hint: None }
    }

    pub fn check(&self) -> Result<(), String> {
        within("a goal's target", self.target, 1..=1_000_000)?;
        within("a goal's reward", self.reward, 0..=1_000_000)?;
        within(
            "the length of a hint",
            self.hint.as_ref().map_or(0, |it| it.chars().count()),
            0..=MOST_LETTERS,
        )
    }

    pub fn is_met_by(&self, figure: i64) -> bool {
        if self.measure.is_lower_better() {
            figure <= self.target.into()
        } else {
            figure >= self.target.into()
        }
    }

    pub fn words(&self) -> String {
        let target = self.target;
        let serve = |who: &str| format!("Serve {} in a day", count(target, who));
        match self.measure {
            Measure::Served => serve("visitor"),
            Measure::Loans => format!("Lend {} in a day", count(target, "book")),
            Measure::Borrowers => serve("borrower"),
            Measure::Browsers => serve("browser"),
            Measure::Scholars => serve("scholar"),
            Measure::Parties if target == 1 => "Have a school party run the maze".into(),
            Measure::Parties => format!("Have {target} school parties run the maze in a day"),
            Measure::Profit => format!("Make a profit of {target} on a day's work"),
            Measure::Satisfaction => format!("End a day with {target}% satisfaction"),
            Measure::QuietShare => format!("End a day with {target}% of the reading quiet"),
            Measure::Fetches => format!("Have {} fetched", count(target, "book")),
            Measure::Staff => format!("Have a staff of {target}"),
            Measure::RareBooks => format!("Own {}", count(target, "rare book")),
            Measure::RaidsFoiled => format!("Foil {}", count(target, "raid")),
            Measure::ThiefSteps => format!("Make the thief's night {} long", count(target, "step")),
            Measure::Money => format!("Save {}, clear of debt", count(target, "coin")),
            Measure::Reputation => format!("Reach a reputation of {target}"),
            Measure::Books => format!("Own {}", count(target, "book")),
            Measure::FrontShelves => format!("Label {} as Front", count(target, "bookcase")),
            Measure::StepsToABook => {
                format!("Bring the books within {} of a desk", count(target, "step"))
            }
            Measure::ShelvesBrowsed => format!("Lead browsers past {}", count(target, "bookcase")),
            Measure::QuietSeats => format!("Have {}", count(target, "quiet seat")),
            Measure::MazeFee => format!("Build a maze worth a fee of {target}"),
        }
    }

    pub fn hint(&self) -> &str {
        self.hint.as_deref().unwrap_or(match self.measure {
            Measure::Served | Measure::Satisfaction | Measure::Reputation => {
                "Report lists the complaints, and what would mend each."
            }
            Measure::Borrowers => "Short fetches count most. After that, a trolley, another desk or more staff.",
            Measure::Loans => "A browser takes up to four books, if the way passes enough full shelves.",
            Measure::Browsers => "They give up if their subject is too far off, or all out.",
            Measure::Scholars => "Each keeps a seat for two hours. Pleased scholars bring more, and so does each rare book.",
            Measure::Parties | Measure::MazeFee => {
                "In Build, take Mazes and drag a small box, at 30 a bookcase. The flag marks its heart, and each turn and fork on the way there pays."
            }
            Measure::Profit | Measure::Money => {
                "Rare books, a good maze and a café all pay. Idle staff and idle furniture cost."
            }
            Measure::QuietShare | Measure::QuietSeats => {
                "Maps shows noise. It fades with each step, so a turn in the shelves makes a quiet nook."
            }
            Measure::Fetches => "Choose the reader at the desk, and press Fetch it.",
            Measure::Staff => "Hire under Staff.",
            Measure::RareBooks => "Buy them under Books. Each would like a display case, and tempts the CoC.",
            Measure::RaidsFoiled | Measure::ThiefSteps => {
                "The red dots are his way. Put turns and doors in it, or move the case. It counts only if scholars can still get to the book."
            }
            Measure::Books => "Buy crates under Books, and build bookcases to hold them.",
            Measure::FrontShelves => "Open Books, and drag over the bookcases nearest the desk.",
            Measure::StepsToABook => "In Build, take Move, and try the desk nearer to the bookcases.",
            Measure::ShelvesBrowsed => {
                "They walk to the label of their subject. Under Books, label the far end of a long aisle."
            }
        })
    }
}
