//! What can be asked of the simulation, and the rules that modes add.

mod boxed;
mod command;
mod edit;
mod log;
mod order_line;
mod rules;
mod stamp;
mod tariff;

pub use self::{
    boxed::Boxed,
    command::{ANYONE, Arrangement, Build, Command, Detail, MazeFill, ModeCommand, Order, Side},
    edit::{Edit, ModeEdit, Movable, Thing},
    log::{Line, LogEntry, OrderLog, Outcome, cancel_orders},
    order_line::{Quoted, UNDYED},
    rules::{CommandAccepted, Lockable, Rules},
    stamp::Stamp,
    tariff::{Purchase, Tariff},
};
