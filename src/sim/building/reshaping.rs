//! The edits that change the map's shape, and so spoil every route.

use bevy::ecs::prelude::*;

use crate::{
    grid::{Direction, Extent, Flags, Grid, Tile},
    sim::{
        commands::cancel_orders,
        world::{Orders, Plan, SimView, Task, TileMap},
    },
};

/// Triggered when the map has changed size, so that a mode can forget tiles that have gone.
#[derive(Event)]
pub struct Resized(pub Extent);

pub fn set_stairs(world: &mut World, foot: Tile, stand: bool) {
    let mut grid = SimView::of(world).grid().clone();
    for (end, stairs) in
        [(foot, Flags::STAIRS_UP), (foot.towards(Direction::Up), Flags::STAIRS_DOWN)]
    {
        grid.set(end, if stand { stairs } else { Flags::empty() });
    }
    reshape(world, grid);
}

pub fn resize(world: &mut World, extent: Extent) {
    let is_lost = |task: &Task| task.tile().is_some_and(|tile| !extent.contains(tile));
    for (who, entity) in Vec::from_iter(SimView::of(world).residents().map(|it| (it.id, it.entity)))
    {
        let Some(mut orders) = world.get_mut::<Orders>(entity) else {
            continue;
        };
        orders.resume();
        let lost = orders.queue.iter().enumerate().filter(|(_, it)| is_lost(&it.task));
        for entry in Vec::from_iter(lost.map(|(entry, _)| entry).rev()) {
            cancel_orders(world, who, Some(entry));
        }
    }
    reshape(world, SimView::of(world).grid().resized(extent));
    world.trigger(Resized(extent));
}

fn reshape(world: &mut World, grid: Grid) {
    world.resource_mut::<TileMap>().reshape(grid);
    world.query::<&mut Plan>().iter_mut(world).for_each(|mut plan| *plan = Plan::default());
}
