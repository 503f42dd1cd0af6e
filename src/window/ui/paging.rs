//! Lists that are too long for their place.

use bevy::prelude::*;

use super::{buttons::square_button, widget::Widget};
use crate::{
    art::{Drawing, Icon},
    window::{action::Action, session::RoomOpened},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<QueuePage>()
        .add_observer(|_: On<RoomOpened>, mut page: ResMut<QueuePage>| page.0 = 0)
        .add_observer(turn_page);
}

/// Of the orders, stops or legs in the bottom panel.
#[derive(Resource, Default)]
pub struct QueuePage(pub usize);

fn turn_page(action: On<Action>, mut page: ResMut<QueuePage>) {
    if let Action::QueuePage(wanted) = *action {
        page.0 = wanted;
    }
}

/// The items on one page of a list, and the buttons that turn to the others if there are any.
pub fn paged(
    mut items: Vec<Widget>,
    each: usize,
    page: usize,
    turn_to: fn(usize) -> Action,
) -> (Vec<Widget>, Option<[Widget; 2]>) {
    let pages = items.len().div_ceil(each).max(1);
    let page = page.min(pages - 1);
    let turner = |to: usize, picture: Icon| {
        square_button(turn_to(to % pages), Drawing::Icon(picture), 25.0)
            .tip(format!("Page {} of {pages}", to % pages + 1))
    };
    let turners =
        (pages > 1).then(|| [turner(page + pages - 1, Icon::Left), turner(page + 1, Icon::Right)]);
    (items.drain(page * each..).take(each).collect(), turners)
}
