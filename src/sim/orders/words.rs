//! Orders and pastimes in the few words that the player reads.

use crate::{
    catalogue::Activity,
    grid::Tile,
    sim::world::{ItemId, Layer, Reason, Resident, SimView, Task},
};

/// As an order, and as something under way.
fn verbs(activity: Activity) -> [&'static str; 2] {
    match activity {
        Activity::Eat => ["Eat", "Eating"],
        Activity::Drink => ["Drink", "Drinking"],
        Activity::Sit => ["Sit on", "Sitting on"],
        Activity::Sleep => ["Sleep in", "Sleeping in"],
        Activity::Read => ["Read", "Reading"],
        Activity::Chat => ["Chat with", "Chatting with"],
        Activity::Play => ["Play with", "Playing with"],
        Activity::Music => ["Play", "Playing"],
        Activity::Admire => ["Admire", "Admiring"],
    }
}

impl SimView<'_> {
    /// "Sit on the sofa".
    pub fn describe(self, task: Task) -> String {
        let ([verb, _], object) = self.phrase(task);
        format!("{verb} {object}")
    }

    fn phrase(self, task: Task) -> ([&'static str; 2], String) {
        match task {
            Task::Go(tile) => (["Go to", "Going to"], self.whereto(tile)),
            Task::Hurry(tile) => (["Hurry to", "Hurrying to"], self.whereto(tile)),
            Task::PickUp(item) => (["Pick up", "Picking up"], self.the(item)),
            Task::Drop(item) => (["Put down", "Putting down"], self.the(item)),
            Task::Give { item, to } => {
                (["Give", "Giving"], format!("{} to {}", self.the(item), self.character(to).name))
            }
            Task::Fetch { item, to, .. } | Task::Shelve { item, to } => {
                (["Take", "Taking"], format!("{} to {}", self.the(item), self.whereto(to)))
            }
            Task::Serve(to) => (["Take", "Taking"], format!("it to {}", self.whereto(to))),
            Task::ServeTo(to) => (["Give", "Giving"], format!("it to {}", self.character(to).name)),
            Task::Use { kind, .. } => {
                let verbs = match kind.offer.map(|offer| offer.activity) {
                    Some(Activity::Read) => ["Browse", "Browsing"],
                    Some(activity) => verbs(activity),
                    None => ["Get something from", "Getting something from"],
                };
                (verbs, format!("the {}", kind.name))
            }
            Task::Enjoy { item, .. } => {
                let offer = self.item(item).design.kind.offer;
                (verbs(offer.map_or(Activity::Admire, |offer| offer.activity)), self.the(item))
            }
            Task::Unlock(at) => (["Unlock", "Unlocking"], self.whereto(at)),
            Task::Push(_, way) => (["Push", "Pushing"], format!("the bookcase {way}")),
            Task::Free(who) => (["Free", "Freeing"], self.character(who).name.clone()),
            Task::Doze => (["Doze", "Dozing"], "on the floor".into()),
            Task::Chat(with) => (verbs(Activity::Chat), self.character(with).name.clone()),
        }
    }

    /// A tile, by what is on it or beside it.
    fn whereto(self, tile: Tile) -> String {
        let standing =
            |tile| Some(format!("the {}", self.piece_in(tile, Layer::Standing)?.kind.name));
        let beside = || Some(format!("a spot by {}", tile.beside().find_map(standing)?));
        standing(tile).or_else(beside).unwrap_or_else(|| "a spot on the floor".into())
    }

    pub fn the(self, item: ItemId) -> String {
        let item = self.item(item);
        // Stock goes by a title, which has its own article.
        if item.design.kind.stock {
            item.name.clone()
        } else {
            format!("the {}", item.plain_name())
        }
    }

    /// A script wants the tile that cannot be reached, and a player wants to know what is there.
    /// This goes by the text, which is all that a save keeps of a reason.
    pub fn explain(self, reason: &Reason) -> String {
        let text = reason.to_string();
        match text.strip_prefix("No way to ").and_then(|rest| rest.parse::<Tile>().ok()) {
            Some(tile) => {
                let item = self.items_on(tile).first().map(|&item| self.the(item));
                format!("No way to {}", item.unwrap_or_else(|| self.whereto(tile)))
            }
            None => text,
        }
    }
}

impl Resident<'_> {
    /// "Reading the red book", "Off to sit on the sofa" or "Idle".
    pub fn doing(self) -> String {
        let Some(task) = self.orders().current() else {
            return match self.speaker() {
                Some(speaker) => format!("Chatting with {}", speaker.name()),
                None if self.is_captive() => "Waiting to be freed".into(),
                None if self.is_sulking() => "Sulking".into(),
                None => "Idle".into(),
            };
        };
        let ([order, under_way], object) = self.sim.phrase(task);
        let is_pastime = matches!(task, Task::Use { .. } | Task::Enjoy { .. } | Task::Chat(_));
        match self.waiting_because() {
            Some(reason) => format!("Waiting. {}", self.sim.explain(reason)),
            None if is_pastime && self.orders().spent == 0 => {
                format!("Off to {} {object}", order.to_lowercase())
            }
            None => format!("{under_way} {object}"),
        }
    }
}
