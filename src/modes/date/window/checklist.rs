//! What she would like, ticked off as the room comes to meet it, and the way that she will walk.

use bevy::prelude::*;

use super::{dialogs::Invitation, visit::Welcome};
use crate::{
    art::{
        Drawing, Icon, Mark,
        stage::{self, Depth},
    },
    modes::date::{self, Date, DateTerms, MODE},
    window::{
        camera::MapCamera,
        game::Game,
        palette,
        screen::in_mode,
        sets::GameSystems,
        ui::{
            Slot, Widget, button, card, column, fill, icon, label, labelled_button, picture, row,
        },
        view::{MapSprite, SpritePool, dots},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill(Slot::Side, checklist), show_her_walk.in_set(GameSystems::Draw))
            .run_if(in_mode(MODE)),
    );
}

pub const CHECKLIST_WIDTH: f32 = 250.0;

fn checklist(game: Res<Game>) -> Option<Widget> {
    let sim = game.view();
    let date = Date::of(sim).filter(|_| !date::has_guest_arrived(sim))?;
    let wishes = date.checklist(sim);
    let is_ready = wishes.iter().all(|&(_, is_met)| is_met);
    let lines = wishes.into_iter().map(|(text, is_met)| {
        row([
            icon(if is_met { Icon::Heart } else { Icon::HeartEmpty }, 22.0),
            label(text).within(CHECKLIST_WIDTH - 52.0).faded(is_met),
        ])
    });
    let her = row([
        picture(Drawing::Portrait(date.princess), 36.0),
        label(format!("{} would like", date.princess.name)),
    ]);
    let her = button(Invitation, her).tip("Read her invitation again");
    let ready = labelled_button(Welcome, Icon::Check, "Ready: let her in").lit(is_ready);
    Some(
        card(column([her]).and(lines).and([ready])).gap(8.0).padded(9.0, 9.0).wide(CHECKLIST_WIDTH),
    )
}

/// Some wishes are about the way from the door, so it is drawn until she comes.
fn show_her_walk(game: Res<Game>, camera: Res<MapCamera>, mut pool: SpritePool<usize>) {
    let sim = game.view();
    let date = Date::of(sim).filter(|_| !date::has_guest_arrived(sim));
    let walk = date.and_then(|date| date.her_walk(sim));
    let steps = walk.iter().flat_map(|walk| dots(walk.tiles(), camera.visible(sim.grid().size())));
    let door = date
        .and(sim.mode_part::<DateTerms>())
        .map(|terms| MapSprite::mark(Mark::Heart, stage::centre_of(terms.door), Depth::Marking));
    pool.show(
        steps
            .map(|point| MapSprite::mark(Mark::Dot, point, Depth::Marking).tinted(palette::PINK))
            .chain(door)
            .enumerate(),
    );
}
