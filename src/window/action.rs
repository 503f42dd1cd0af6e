//! What a key or a button asks for. Both send the same event, so they cannot drift apart.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    campaign::Revision,
    editor::Chore,
    input::{Brush, Tab, Tool},
    keeping::Format,
    maze::Tweak,
    overlay::Overlay,
    pace::Speed,
    settings::Adjustment,
    sharing::Clip,
    ui::Dialog,
    villain::{Challenge, Ploy},
};
use crate::{
    catalogue::Look,
    formats::map::WallDigit,
    grid::{Direction, Moves},
    path::Algorithm,
    sim::{CharacterId, ItemId},
};

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Action {
    /// Backs out of one level: a dialog, a half-given order, a tool, the selection.
    Back,
    Show(Dialog),
    DialogPage(usize),
    /// Accepts what has been typed.
    Submit,
    DismissHints,
    Adjust(Adjustment),

    NewHouse,
    Continue,
    OpenFile(PathBuf),
    ReadWallAs(WallDigit),
    SaveAs {
        name: String,
        replace: bool,
    },
    QuickSave,
    QuickLoad,
    DeleteSave(PathBuf),
    Export(Format),
    ToTitle,
    Quit,
    /// Goes on to wherever the player was going when saving failed.
    LeaveUnsaved,

    Pause,
    Speed(Speed),

    Pan(Direction),
    ZoomIn,
    ZoomOut,
    FitRoom,
    Follow,
    ShowFloor(i32),
    /// One floor up, or down.
    Climb(i32),

    Select(CharacterId),
    SelectNext,
    ToggleQueueing,
    ToggleHurry,
    /// One entry of the selected character's queue, counted from 1, or all of it.
    Cancel(Option<usize>),
    /// Asks where a carried item should go.
    Deliver(ItemId),
    Drop(ItemId),
    Enjoy(ItemId),
    QueuePage(usize),

    Use(Tool),
    OpenTab(Tab),
    CataloguePage(usize),
    Choose(Brush),
    ToggleEraser,
    ToggleStraight,
    Turn,
    Undo,
    Redo,

    Tidy,
    ExplainWish(CharacterId),
    SetFreeWill(bool),
    SetSandbox(bool),

    Overlay(Overlay),
    SetMoves(Moves),
    MakeMaze(Tweak),
    /// The same, once the player has agreed to leave what they drew.
    ReplaceMaze(Tweak),
    RunAgain,
    WatchSearch(Algorithm),
    StepSearch,

    ChooseHero(Look),
    RecoverProgress,
    /// By its place in the campaign, counted from 0.
    StartRescue(usize),
    StartDate(usize),
    NextLine,
    Revise(Revision),
    HintAtStop,
    /// Sets the hero walking or, if they are, sends them back to the start.
    Go,
    Retry,
    /// Lets the date's guest in.
    Welcome,

    Challenge(Challenge),
    Ploy(Ploy),

    RushHour,
    /// How many students are to be inside.
    Admit(usize),
    /// The same, by where the pointer is along the slider.
    Slide,

    Edit(Chore),
    Copy(Clip),
    /// Opens whatever level the clipboard holds.
    Paste,
}
