//! Queues of orders, and routes.

use serde::{Deserialize, Serialize};

use super::things::StoredPiece;
use crate::sim::Queue;
use crate::{
    catalogue::FurnitureKind,
    grid::Tile,
    sim::{
        CharacterId, Facing, Goal, ItemId, LineId, Orders, Plan, Queued, Reason, Request, SetAside,
        Task, Wait,
    },
};

#[derive(Serialize, Deserialize)]
pub struct StoredOrders {
    queue: StoredQueue,
    wait: Option<StoredWait>,
    spent: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    aside: Option<(StoredQueue, StoredWait)>,
}

/// Each task with its line, unless it is the resident's own.
type StoredQueue = Vec<(StoredTask, Option<u64>)>;
/// The reason, and the revision on which there was no way.
type StoredWait = (String, u64);

#[derive(Serialize, Deserialize)]
enum StoredTask {
    Go(Tile),
    Hurry(Tile),
    PickUp(u32),
    Drop(u32),
    Give { item: u32, to: u32 },
    Fetch { item: u32, to: Tile, onto_furniture: bool },
    Shelve { item: u32, to: Tile },
    Use { kind: FurnitureKind, at: Tile },
    Enjoy { item: u32, seat: Option<Tile> },
    Chat(u32),
    Doze,
    Unlock(Tile),
    Push(Tile, Facing),
    Free(u32),
    Serve(Tile),
    ServeTo(u32),
}

#[derive(Serialize, Deserialize)]
pub struct StoredPlan {
    made_for: Option<(StoredGoal, u64)>,
    ahead: Vec<Tile>,
    #[serde(default)]
    steps: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    request: Option<StoredRequest>,
}

#[derive(Serialize, Deserialize)]
struct StoredRequest {
    since: u64,
    renewed: u64,
}

#[derive(Serialize, Deserialize)]
pub enum StoredGoal {
    StandOn(Tile),
    HurryTo(Tile),
    Reach(Tile),
    Beside(StoredPiece),
}

impl From<&Orders> for StoredOrders {
    fn from(Orders { queue, wait, spent, aside }: &Orders) -> Self {
        let queue_of = |queue: &Queue<Queued>| {
            queue.iter().map(|it| (it.task.into(), it.line.map(|line| line.0))).collect()
        };
        let wait_of = |wait: &Wait| (wait.reason.to_string(), wait.revision);
        Self {
            queue: queue_of(queue),
            wait: wait.as_ref().map(wait_of),
            spent: *spent,
            aside: aside.as_ref().map(|aside| (queue_of(&aside.queue), wait_of(&aside.wait))),
        }
    }
}

impl From<StoredOrders> for Orders {
    fn from(StoredOrders { queue, wait, spent, aside }: StoredOrders) -> Self {
        let queued = |(task, line): (StoredTask, Option<u64>)| Queued {
            task: task.into(),
            line: line.map(LineId),
        };
        let queue_of = |queue: StoredQueue| queue.into_iter().map(queued).collect();
        let wait_of = |(reason, revision)| Wait { reason: Reason::Other(reason), revision };
        let aside =
            aside.map(|(queue, wait)| SetAside { queue: queue_of(queue), wait: wait_of(wait) });
        Self { queue: queue_of(queue), wait: wait.map(wait_of), spent, aside: aside.map(Box::new) }
    }
}

impl From<Task> for StoredTask {
    fn from(task: Task) -> Self {
        match task {
            Task::Go(tile) => Self::Go(tile),
            Task::Hurry(tile) => Self::Hurry(tile),
            Task::PickUp(item) => Self::PickUp(item.0),
            Task::Drop(item) => Self::Drop(item.0),
            Task::Give { item, to: who } => Self::Give { item: item.0, to: who.0 },
            Task::Fetch { item, to, onto_furniture } => {
                Self::Fetch { item: item.0, to, onto_furniture }
            }
            Task::Use { kind, at } => Self::Use { kind, at },
            Task::Enjoy { item, seat } => Self::Enjoy { item: item.0, seat },
            Task::Shelve { item, to } => Self::Shelve { item: item.0, to },
            Task::Doze => Self::Doze,
            Task::Chat(who) => Self::Chat(who.0),
            Task::Unlock(tile) => Self::Unlock(tile),
            Task::Push(tile, way) => Self::Push(tile, way),
            Task::Free(who) => Self::Free(who.0),
            Task::Serve(tile) => Self::Serve(tile),
            Task::ServeTo(who) => Self::ServeTo(who.0),
        }
    }
}

impl From<StoredTask> for Task {
    fn from(task: StoredTask) -> Self {
        match task {
            StoredTask::Go(tile) => Self::Go(tile),
            StoredTask::Hurry(tile) => Self::Hurry(tile),
            StoredTask::PickUp(item) => Self::PickUp(ItemId(item)),
            StoredTask::Drop(item) => Self::Drop(ItemId(item)),
            StoredTask::Give { item, to: who } => {
                Self::Give { item: ItemId(item), to: CharacterId(who) }
            }
            StoredTask::Fetch { item, to, onto_furniture } => {
                Self::Fetch { item: ItemId(item), to, onto_furniture }
            }
            StoredTask::Use { kind, at } => Self::Use { kind, at },
            StoredTask::Enjoy { item, seat } => Self::Enjoy { item: ItemId(item), seat },
            StoredTask::Shelve { item, to } => Self::Shelve { item: ItemId(item), to },
            StoredTask::Doze => Self::Doze,
            StoredTask::Chat(who) => Self::Chat(CharacterId(who)),
            StoredTask::Unlock(tile) => Self::Unlock(tile),
            StoredTask::Push(tile, way) => Self::Push(tile, way),
            StoredTask::Free(who) => Self::Free(CharacterId(who)),
            StoredTask::Serve(tile) => Self::Serve(tile),
            StoredTask::ServeTo(who) => Self::ServeTo(CharacterId(who)),
        }
    }
}

impl From<Goal> for StoredGoal {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::StandOn(tile) => Self::StandOn(tile),
            Goal::HurryTo(tile) => Self::HurryTo(tile),
            Goal::Reach(tile) => Self::Reach(tile),
            Goal::Beside(piece) => Self::Beside(piece.into()),
        }
    }
}

impl From<StoredGoal> for Goal {
    fn from(goal: StoredGoal) -> Self {
        match goal {
            StoredGoal::StandOn(tile) => Self::StandOn(tile),
            StoredGoal::HurryTo(tile) => Self::HurryTo(tile),
            StoredGoal::Reach(tile) => Self::Reach(tile),
            StoredGoal::Beside(piece) => Self::Beside(piece.into()),
        }
    }
}

impl From<Plan> for StoredPlan {
    fn from(Plan { made_for, ahead, steps, request }: Plan) -> Self {
        Self {
            made_for: made_for.map(|(goal, revision)| (goal.into(), revision)),
            ahead: ahead.to_vec(),
            steps,
            request: request.map(|it| StoredRequest { since: it.since, renewed: it.renewed }),
        }
    }
}

impl From<StoredPlan> for Plan {
    fn from(StoredPlan { made_for, ahead, steps, request }: StoredPlan) -> Self {
        Self {
            made_for: made_for.map(|(goal, revision)| (goal.into(), revision)),
            ahead: ahead.into(),
            steps,
            request: request.map(|it| Request { since: it.since, renewed: it.renewed }),
        }
    }
}
