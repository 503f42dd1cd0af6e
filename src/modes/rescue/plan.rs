//! The player's list of stops.

use crate::{
    grid::Tile,
    sim::{Command, Facing, Order},
};

/// There is no stop on a bare tile, so the solver can try every plan that a player can make.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Stop {
    /// A boost or a key, by name.
    Take(String),
    Unlock(Tile),
    /// The bookcase on wheels that stands on the tile by then.
    Push(Tile, Facing),
    Free(String),
}

impl From<Stop> for Order {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Take(item) => Self::PickUp(item.into()),
            Stop::Unlock(at) => Self::Unlock(at),
            Stop::Push(at, way) => Self::Push(at, way),
            Stop::Free(who) => Self::Free(who.into()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan(pub Vec<Stop>);

impl Plan {
    /// Nothing if one of them is not a stop.
    pub fn of(commands: impl IntoIterator<Item = Command>) -> Option<Self> {
        let stops = commands.into_iter().map(|command| match command {
            Command::Order { order: Order::PickUp(item), .. } => {
                Some(Stop::Take(item.name()?.into()))
            }
            Command::Order { order: Order::Unlock(at), .. } => Some(Stop::Unlock(at)),
            Command::Order { order: Order::Push(at, way), .. } => Some(Stop::Push(at, way)),
            Command::Order { order: Order::Free(who), .. } => Some(Stop::Free(who.name()?.into())),
            _ => None,
        });
        stops.collect::<Option<_>>().map(Self)
    }

    /// Each prints as its order line.
    pub fn commands(&self, hero: &str) -> impl Iterator<Item = Command> {
        let command = |stop: &Stop| Command::Order { who: hero.into(), order: stop.clone().into() };
        self.0.iter().map(command)
    }

    pub fn lines(&self, hero: &str) -> Vec<String> {
        self.commands(hero).map(|command| command.to_string()).collect()
    }
}
