//! The modes of the game, each in a folder of its own.

pub mod date;
pub mod editor;
pub mod house;
pub mod maze;
pub mod rescue;
pub mod rush_hour;
pub mod villain;

#[cfg(feature = "window")]
pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((
        house::window::plugin,
        maze::window::plugin,
        rescue::window::plugin,
        date::window::plugin,
        villain::window::plugin,
        editor::window::plugin,
        rush_hour::window::plugin,
    ));
}
