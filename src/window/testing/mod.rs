//! What tests use to drive the real input systems and layout, with made-up events and no GPU.

mod ears;
mod fingers;
mod input;
mod layout;
mod rig;

pub use self::{
    fingers::LONG_PRESS_FRAMES,
    layout::{PHONE, assert_tidy, assert_tidy_at_every_size, faults_at_every_size},
    rig::Rig,
};
