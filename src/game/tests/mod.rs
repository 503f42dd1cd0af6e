//! The real input systems and the real layout, driven by made-up window events with no GPU.

mod layout;
mod pointer;
mod rig;
mod tools;
