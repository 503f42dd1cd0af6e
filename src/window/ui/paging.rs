//! Lists that are too long for their place.

use bevy::prelude::*;

use super::{buttons::square_button, widget::Widget};
use crate::{
    art::{Drawing, Icon},
    window::{action::ActionEvent, scoped::ScopedResources, screen::AnyRoom},
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<PanelPage>(AnyRoom).add_observer(turn_page);
}

/// Of the list in the bottom panel.
#[derive(Resource, Default)]
pub struct PanelPage(pub usize);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TurnPanelPage(pub usize);

fn turn_page(turn: On<TurnPanelPage>, mut page: ResMut<PanelPage>) {
    page.0 = turn.0;
}

/// The items on one page of a list, and the buttons that turn to the others if there are any.
pub fn paged<E: ActionEvent>(
    mut items: Vec<Widget>,
    each: usize,
    page: usize,
    turn_to: fn(usize) -> E,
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
