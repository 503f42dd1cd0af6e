//! A tick's work. Each file is a set of methods on `Shift`.

mod borrowers;
mod browsers;
mod days;
mod happenings;
pub mod job_board;
mod judging;
mod leaving;
mod parties;
pub mod raiding;
mod refitting;
pub mod rounds;
mod scholars;
mod shelving;
pub mod shift;
mod stocking;
mod van_calls;
pub mod visits;
mod walking;
