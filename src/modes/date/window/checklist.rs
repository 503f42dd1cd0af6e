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
            Fold, Folding, Slot, Widget, button, card, column, fill, icon, icon_button, label,
            labelled_button, picture, row, slim_card,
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
const CHECKLIST: Fold = Fold::side("checklist");

fn checklist(game: Res<Game>, folding: Folding) -> Option<Widget> {
    let sim = game.view();
    let date = Date::of(sim).filter(|_| !date::has_guest_arrived(sim))?;
    let wishes = date.checklist(sim);
    let (met, all) = (wishes.iter().filter(|&&(_, is_met)| is_met).count(), wishes.len());
    let lines = wishes.into_iter().map(|(text, is_met)| {
        row([
            icon(if is_met { Icon::Heart } else { Icon::HeartEmpty }, 22.0),
            label(text).within(CHECKLIST_WIDTH - 52.0).faded(is_met),
        ])
    });
    let her = button(Invitation, row([picture(Drawing::portrait(date.princess), 36.0)]))
        .tip("Read her invitation again");
    let ready = labelled_button(Welcome, Icon::Check, "Ready: let her in").lit(met == all);
    if !folding.is_compact {
        let her = her.and([label(format!("{} would like", date.princess.name))]);
        let body = card(column([her]).and(lines).and([ready])).gap(8.0).padded(9.0, 9.0);
        return Some(body.wide(CHECKLIST_WIDTH).scrolling_after(0));
    }

    Some(if folding.is_open(CHECKLIST) {
        let top = row([her, ready.growing(), folding.side_button(CHECKLIST, "Fold the list away")])
            .gap(3.0);
        slim_card(column([top]).and(lines)).padded(6.0, 5.0).wide(270.0).scrolling_after(1)
    } else {
        let count = [icon(Icon::Heart, 18.0), label(format!("{met}/{all}"))];
        let fold = button(CHECKLIST, column(count).gap(0.0));
        let ready = icon_button(Welcome, Icon::Check, "Ready: let her in").lit(met == all);
        slim_card(column([fold.tip("What she would like"), ready])).gap(3.0).scrolling_after(0)
    })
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
