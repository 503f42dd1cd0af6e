//! The selected character's panel: activity, load and queue.

use bevy::prelude::*;

use super::{hints::errand_buttons, resident_sheet::ResidentSheet};
use crate::{
    art::{Drawing, Icon},
    catalogue::Need,
    sim::{HAND_SLOTS, Resident, SimView, Task},
    window::{
        camera::Following,
        game::Game,
        input::{CameraAction, OrderAction, OrderOptions, Select, Selection},
        layout::{FINGER, Layout},
        palette,
        pointing::Pointing,
        tool::Tool,
        ui::{
            Fold, Folding, PanelPage, Slot, TurnPanelPage, Widget, button, card, column, dock,
            dock_row, fill, heading, icon, icon_button, label, meter, note, paged, picture, row,
            spacer, square_button, strip,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::BottomLeft, panel).run_if(resource_equals(Tool::LIVE)));
}

const CHIPS_A_PAGE: usize = 6;
const MOST_PORTRAITS: usize = 8;
const MIDDLE: f32 = 432.0;

fn panel(
    game: Res<Game>,
    selection: Res<Selection>,
    options: Res<OrderOptions>,
    following: Res<Following>,
    page: Res<PanelPage>,
    folding: Folding,
    pointing: Res<Pointing>,
) -> Widget {
    let sim = game.view();
    if let Some(item) = options.errand.filter(|_| folding.is_compact) {
        return dock([dock_row(errand_buttons(sim, item, !selection.is_empty()))]);
    }
    let Some(lead) = selection.lead(sim) else {
        return resident_list(sim, &folding);
    };
    let badge = icon(Icon::Wardrobe, 24.0).styled(|node| {
        (node.position_type, node.right, node.bottom) = (PositionType::Absolute, px(0), px(0))
    });
    let portrait =
        button(ResidentSheet(lead.id), row([picture(Drawing::portrait(lead), 68.0), badge]))
            .filled(palette::SKY, 10.0)
            .tip(format!(
                "About {}\nMood, friends, name, clothes and tastes",
                words::clipped(lead.name(), 60)
            ));
    let buttons = [
        icon_button(Select::Next, Icon::Next, "Next person"),
        icon_button(CameraAction::Follow, Icon::Follow, "Follow with the camera").lit(following.0),
        icon_button(
            OrderAction::ToggleQueueing,
            Icon::Queue,
            "Add orders to the queue\nThe same as holding Shift",
        )
        .lit(options.queueing),
        icon_button(OrderAction::Cancel(None), Icon::Close, "Cancel all orders")
            .faded(lead.player_orders().next().is_none()),
    ];
    let hurry = icon_button(
        OrderAction::ToggleHurry,
        Icon::Hurry,
        "Hurry: the quickest way, not the shortest\nThe same as holding Ctrl",
    )
    .lit(options.hurrying);
    let (name, activity) = headline(lead, selection.len());
    let load = load(sim, lead, &options);
    if folding.is_compact {
        let [next, follow, queueing, cancel] = buttons;
        let about = column([row([label(name), activity]).gap(8.0)])
            .and(sim.is_alive().then(|| needs(lead, 24.0).gap(5.0)))
            .padded(3.0, 0.0);
        let held = load.into_iter().take(lead.carrying().len());
        let main = row([
            portrait.with_pictures_at_most(FINGER),
            strip(lead.name(), held.chain([about])),
            queueing,
            hurry,
            cancel,
        ]);
        let chips = chips(sim, lead).into_iter().map(|chip| chip.wide(156.0).tall(FINGER));
        let none = lead
            .player_orders()
            .next()
            .is_none()
            .then(|| row([how_to_order(*pointing)]).padded(6.0, 0.0));
        let more = row([strip("", chips.chain(none)), next, follow]);
        return folding.dock(Fold::rows("orders"), main, [more]);
    }
    let middle = column([row([heading(name), activity.within(MIDDLE)]).gap(8.0).wrapping()])
        .and(sim.is_alive().then(|| needs(lead, 42.0)))
        .and([queue(sim, lead, page.0, *pointing)])
        .wide(MIDDLE);
    card(row([portrait, middle, two_by_two(load), row([two_by_two(buttons), hurry.tall(68.0)])]))
        .gap(10.0)
        .padded(9.0, 7.0)
}

fn resident_list(sim: SimView, layout: &Layout) -> Widget {
    let portraits: Vec<Widget> = sim
        .residents()
        .take(MOST_PORTRAITS)
        .map(|resident| {
            let face = [
                picture(Drawing::portrait(resident), 46.0),
                label(words::clipped(resident.name(), 7)),
            ];
            let face = match layout.is_compact {
                true => row(face).with_pictures_at_most(40.0).padded(6.0, 0.0),
                false => column(face).gap(0.0).wide(70.0).tall(72.0),
            };
            button(Select::Resident(resident.id), face).tip(words::clipped(&resident.doing(), 80))
        })
        .collect();
    let prompt = if portraits.is_empty() {
        "Nobody lives here. Add someone in Build"
    } else {
        "Choose someone"
    };
    if layout.is_compact {
        let prompt = row([label(prompt)]).padded(6.0, 0.0).tall(FINGER);
        return dock([dock_row([prompt].into_iter().chain(portraits))]);
    }
    card(row([label(prompt).within(110.0).padded(6.0, 0.0)]).and(portraits)).padded(7.0, 7.0)
}

fn headline(lead: Resident, selected: usize) -> (String, Widget) {
    let mut name = words::clipped(lead.name(), 14);
    if selected > 1 {
        name += &format!(" +{}", selected - 1);
    }
    let activity = note(words::clipped(&lead.doing(), 90));
    let activity = if lead.waiting_because().is_some() {
        activity.coloured(palette::TROUBLE)
    } else {
        activity
    };
    (name, activity)
}

fn needs(lead: Resident, width: f32) -> Widget {
    let gauge = |need: Need| {
        let is_unreachable = lead.unreachable_needs().any(|other| other == need);
        let lack = if is_unreachable {
            format!("\nCannot get to {}", need.remedy())
        } else {
            String::new()
        };
        let bar = meter(lead.need(need) as f32 / 100.0, width);
        row([icon(Icon::of_need(need), 18.0), bar]).tip(format!(
            "{}: {}%{lack}",
            need.name(),
            lead.need(need)
        ))
    };
    row(Need::ALL.map(gauge)).gap(8.0)
}

fn chips(sim: SimView, lead: Resident) -> Vec<Widget> {
    (1..).zip(lead.player_orders()).map(|(entry, task)| chip(sim, entry, task)).collect()
}

fn how_to_order(pointing: Pointing) -> Widget {
    note(pointing.choose(
        "Right-click the floor, an item or someone to give an order",
        "Tap the floor or an item, then again to give the order",
    ))
}

fn queue(sim: SimView, lead: Resident, page: usize, pointing: Pointing) -> Widget {
    let chips = chips(sim, lead);
    if chips.is_empty() {
        return row([how_to_order(pointing)]).tall(32.0);
    }
    let (chips, turners) = paged(chips, CHIPS_A_PAGE, page, TurnPanelPage);
    row([row(chips).wrapping().wide(MIDDLE - 30.0)]).and(turners.map(column))
}

fn chip(sim: SimView, entry: usize, task: Task) -> Widget {
    let item = |item| Drawing::Item(sim.item(item).design);
    let (drawing, verb) = match task {
        Task::Go(_) => (Drawing::Icon(Icon::Go), "Walk"),
        Task::Hurry(_) => (Drawing::Icon(Icon::Hurry), "Hurry"),
        Task::Unlock(_) => (Drawing::Icon(Icon::Lock), "Unlock"),
        Task::Push(..) => (Drawing::Icon(Icon::Right), "Push"),
        Task::Free(who) => (Drawing::portrait(sim.character(who)), "Free"),
        Task::PickUp(thing) => (item(thing), "Pick up"),
        Task::Drop(thing) => (item(thing), "Drop"),
        Task::Fetch { item: thing, .. } => (item(thing), "Fetch"),
        Task::Shelve { item: thing, .. } => (item(thing), "Shelve"),
        Task::Use { kind, .. } => (Drawing::of_kind(kind), "Use"),
        Task::Enjoy { item: thing, .. } => (item(thing), "Enjoy"),
        Task::Serve(_) => (Drawing::Icon(Icon::Drop), "Serve"),
        Task::ServeTo(to) => (Drawing::portrait(sim.character(to)), "Serve"),
        Task::Doze => (Drawing::Icon(Icon::Rest), "Doze"),
        Task::Chat(with) => (Drawing::portrait(sim.character(with)), "Chat"),
        Task::Give { to, .. } => (Drawing::portrait(sim.character(to)), "Give"),
    };
    let cancel = square_button(OrderAction::Cancel(Some(entry)), Drawing::Icon(Icon::Close), 22.0)
        .tip("Cancel this order");
    let chip =
        row([picture(drawing, 22.0), label(format!("{entry}. {verb}")), spacer(), cancel]).gap(2.0);
    let chip = chip.filled(palette::PARCHMENT, 9.0).padded(4.0, 0.0).wide(131.0).tall(32.0);
    chip.lit(entry == 1).tip(words::clipped(&sim.describe(task), 80))
}

fn load(sim: SimView, lead: Resident, options: &OrderOptions) -> [Widget; HAND_SLOTS] {
    std::array::from_fn(|slot| match lead.carrying().get(slot) {
        Some(&item) => {
            let name = words::capitalised(&words::clipped(sim.item(item).plain_name(), 40));
            let button = square_button(
                OrderAction::Deliver(item),
                Drawing::Item(sim.item(item).design),
                32.0,
            );
            button
                .filled(palette::SKY, 9.0)
                .lit(options.errand == Some(item))
                .tip(format!("{name}\nPress to drop, give or take it somewhere"))
        }
        None => row([])
            .wide(32.0)
            .tall(32.0)
            .filled(palette::SKY.with_alpha(0.6), 9.0)
            .tip("Room to carry something"),
    })
}

fn two_by_two(four: [Widget; 4]) -> Widget {
    let [a, b, c, d] = four;
    column([row([a, b]), row([c, d])])
}
