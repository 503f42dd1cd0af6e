//! Maze mode: making a maze, sending someone through it, and watching the search.

mod course;
mod making;
mod marks;
mod watch;

use bevy::prelude::*;

pub use self::{
    course::Course,
    making::{Tweak, Workings},
    marks::Landmark,
    watch::{ALGORITHMS, Watch},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((course::plugin, making::plugin, marks::plugin, watch::plugin));
}
