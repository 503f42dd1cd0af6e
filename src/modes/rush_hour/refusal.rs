//! Why a command is turned down in Rush Hour.

use crate::sim::Reason;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("Students come only in Rush Hour")]
    RushHourOnly,
    #[error("The limit is {0} students")]
    TooManyStudents(usize),
    #[error("In Rush Hour you can only place and lift bookcases")]
    NotInRushHour,
    #[error("The students come in there")]
    Doorway,
    #[error("The students fetch their books from that one")]
    StackStays,
    #[error("In this library the students come by themselves")]
    ComeByThemselves,
    #[error("You can place and lift only bookcases, and what the bells bring")]
    NotInStock,
    #[error("None is left. Lift one that you placed, or wait for a bell")]
    NoneLeft,
    #[error("Lift the sign first")]
    OnASign,
    #[error("Clutter takes no polish")]
    Cluttered,
    #[error("The doors have closed")]
    Over,
    #[error("No bell is waiting to be answered")]
    NoBell,
    #[error("This bell offers {} or {}", .0[0], .0[1])]
    NotOnOffer([&'static str; 2]),
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Self {
        Self::Other(refusal.to_string())
    }
}
