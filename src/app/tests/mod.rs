//! What all modes share, played through the window.

mod autosave;
mod boxes;
mod files;
mod floors;
mod house;
mod idle;
mod keyboards;
mod layout;
mod monkey;
mod pointer;
mod saving;
mod settings;
mod small_screens;
mod sounds;
mod sprites;
mod tools;
mod touch_building;
mod touch_camera;
mod touch_orders;
