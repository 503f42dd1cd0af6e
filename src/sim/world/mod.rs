//! What exists: the components and resources, and [`SimView`], which reads them.

mod character;
mod clock;
mod event;
mod feelings;
mod finish;
mod floor_plans;
mod furniture;
mod goal;
mod ids;
mod intent;
mod item;
mod item_mover;
mod level_info;
mod life;
mod medals;
mod mind;
mod mode;
mod mode_parts;
mod names;
mod nearby;
mod needs;
mod occupancy;
mod order_queue;
mod pastime;
mod plan;
mod queue;
mod reason;
mod register;
mod rng;
mod roster;
mod spawning;
mod surface;
mod task;
mod tastes;
mod tile_map;
mod view;
mod walker;

pub use self::{
    character::{Captive, Character, Freed, HAND_SLOTS, Hands, Position},
    clock::{Clock, SECOND, TICKS_PER_SECOND, advance_clock, seconds},
    event::SimEvent,
    feelings::{CLOSEST, Feelings, Memory, Temper},
    finish::Finish,
    floor_plans::FloorPlans,
    furniture::{Facing, Piece},
    goal::Goal,
    ids::{CharacterId, CharacterRef, ItemId, ItemRef},
    intent::{Active, Handling, Intent, LastReview},
    item::{Design, Item, Piles, Place},
    item_mover::{ItemMover, add_item, despawn_item, move_item, spawn_item},
    level_info::{FlooredArea, LevelInfo},
    life::{BEAT, Life, has_free_will, has_moods, is_alive, is_on_the_beat},
    medals::{Medal, Medals, Scoring},
    mind::{Lack, Mind},
    mode::{Drafting, Mode, ModeInfo},
    mode_parts::ModeParts,
    names::{check_name, folded},
    nearby::nearby,
    needs::{Needs, POINT},
    occupancy::Occupancy,
    order_queue::{LineId, Orders, Queued, SetAside, Wait},
    pastime::{Pastime, Spot},
    plan::{Plan, Request},
    queue::Queue,
    reason::{Reason, unless},
    register::{Member, Register},
    rng::{SimRng, with_rng},
    roster::{Roster, in_turn},
    spawning::{CharacterAdded, Person, add_character, despawn_character, spawn_character},
    surface::Surface,
    task::Task,
    tastes::Tastes,
    tile_map::{Layer, TileMap, lift_piece, put_piece},
    view::{Resident, SimView},
    walker::{Step, Walker},
};
