//! The game's rules, as an ECS world of its own with no window.
//!
//! Only a [`Command`] or a tick changes it. Everything else reads it through [`SimView`]. A mode
//! plugs in through a [`SimPlugin`].

mod building;
mod commands;
mod counting;
mod crowd;
mod forecast;
mod level;
mod level_builder;
mod life;
mod movement;
mod obey;
mod orders;
mod plugin;
mod rooms;
mod routing;
mod simulation;
#[cfg(test)]
pub mod tests;
mod tick;
mod world;

pub use self::{
    building::{Blueprint, Built, Change, History, PiecePlaced, Resized, apply_edit},
    commands::{
        ANYONE, Arrangement, Build, Command, CommandAccepted, Detail, Edit, Line, Lockable,
        LogEntry, MazeFill, ModeCommand, ModeEdit, Movable, Order, OrderLog, Outcome, Purchase,
        Quoted, Side, Stamp, Tariff, Thing, UNDYED,
    },
    crowd::Scented,
    forecast::{Forecast, Leg},
    level::Level,
    level_builder::LevelBuilder,
    life::{
        CHEERED, CLOSE_FRIEND, CONTENT, DAY_TICKS, DELIGHTED, FRIEND, MISERABLE, Options, URGENT,
        assign, best_of, is_supply_name, prepare_choices, remember,
    },
    orders::{HANDLING_TICKS, roll},
    plugin::{SimBuilder, SimPlugin},
    rooms::MOST_STARS,
    routing::Routing,
    simulation::{LevelOpened, Simulation},
    tick::TickSet,
    world::{
        BEAT, CLOSEST, Captive, Character, CharacterAdded, CharacterId, CharacterRef, Clock,
        Design, Drafting, Facing, Feelings, Finish, FloorPlans, FlooredArea, Goal, HAND_SLOTS,
        Hands, Item, ItemId, ItemRef, Lack, Layer, LevelInfo, Life, LineId, Medal, Medals, Member,
        Memory, Mind, Mode, ModeInfo, ModeParts, Needs, Orders, POINT, Pastime, Person, Piece,
        Place, Plan, Position, Queue, Queued, Reason, Register, Request, Resident, Roster, SECOND,
        Scoring, SetAside, SimEvent, SimRng, SimView, Spot, Step, Surface, TICKS_PER_SECOND, Task,
        Tastes, Temper, TileMap, Wait, Walker, add_item, check_name, despawn_item, folded,
        is_alive, is_on_the_beat, lift_piece, move_item, put_piece, seconds, spawn_character,
        spawn_item, unless, with_rng,
    },
};
