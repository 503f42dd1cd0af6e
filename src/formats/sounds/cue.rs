//! The names of the sound effects.

use serde::Deserialize;

/// One action often calls for several, as when an undo lifts a bookcase. The first in this list
/// is the one that is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    Fanfare,
    Medal,
    Win,
    Loss,
    Doorbell,
    Heart,
    NewDay,
    Wish,
    Stuck,
    Refusal,
    Enter,
    Saved,
    Hint,
    Go,
    Rewind,
    Undo,
    Redo,
    Unlock,
    Roll,
    Boost,
    Trapdoor,
    Place,
    Remove,
    Paint,
    Order,
    Cancel,
    Select,
    Page,
    Back,
    Click,
    Key,
    PickUp,
    PutDown,
    Eat,
    Drink,
    Sit,
    Sleep,
    Read,
    Chat,
    Play,
    Music,
    Admire,
    Done,
    /// Of very many small things, such as deliveries.
    Patter,
    Step,
}

impl Cue {
    /// The life of the room, which goes on behind the answers to the player and gives way to them.
    pub fn is_background(self) -> bool {
        self > Self::Key
    }

    /// It comes when it will, and is no answer to what the player has just done.
    pub fn is_news(self) -> bool {
        self < Self::Refusal
    }
}
