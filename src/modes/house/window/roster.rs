//! Everyone's face and mood, down the left side, with any warning or wish.

use bevy::prelude::*;

use super::wishes::how_to_grant;
use crate::{
    art::{Drawing, Icon},
    catalogue::Need,
    modes::house::{self, Wish},
    sim::{CharacterId, Resident, URGENT},
    window::{
        game::Game,
        hud::{Messages, ResidentSheet, mood_meter, mood_of, warning_for},
        input::{OrderAction, OrderOptions, Select, Selection},
        layout::Layout,
        notice::Notice,
        palette,
        pointing::Pointing,
        ui::{Slot, Widget, button, column, fill, gauge, icon, label, picture, row},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(attend_to).add_systems(Update, fill(Slot::Side, roster));
}

/// Of more than this, those who most need seeing to are listed.
const MOST_LISTED: usize = 12;
const WIDTH: f32 = 76.0;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AttendTo(pub CharacterId);

fn roster(
    game: Res<Game>,
    selection: Res<Selection>,
    pointing: Res<Pointing>,
    layout: Res<Layout>,
) -> Option<Widget> {
    let sim = Some(game.view()).filter(|sim| sim.is_alive())?;
    let mut residents = Vec::from_iter(sim.residents());
    if residents.len() > MOST_LISTED {
        residents.sort_by_cached_key(|&it| (house::wish_of(it).is_none(), it.happiness()));
        residents.truncate(MOST_LISTED);
        residents.sort_by_key(|it| it.id);
    }
    let chips = residents
        .into_iter()
        .map(|it| chip(it, *pointing, &layout).lit(selection.contains(&it.id)));
    let log =
        button(Messages, row([icon(Icon::Messages, 22.0), label("Log")])).wide(WIDTH).tall(30.0);
    Some(column([log.tip("What has happened, and where")]).and(chips).gap(3.0).scrolling_after(0))
}

/// The worst thing that is the matter with them, in words that follow their name.
fn trouble(resident: Resident) -> Option<(Icon, String)> {
    let lowest = Need::ALL.into_iter().min_by_key(|&need| resident.need(need));
    let urgent = lowest.filter(|&need| resident.need(need) < URGENT && !resident.is_asleep());
    let waiting =
        resident.waiting_because().map(|it| format!("is waiting. {}", resident.sim.explain(it)));
    warning_for(resident)
        .or(urgent.map(|need| (Icon::of_need(need), format!("badly needs {}", need.remedy()))))
        .or(waiting.map(|words| (Icon::Warning, words)))
}

fn chip(resident: Resident, pointing: Pointing, layout: &Layout) -> Widget {
    let (sim, name) = (resident.sim, words::clipped(resident.name(), 20));
    let (trouble, wish) = (trouble(resident), house::wish_of(resident));
    let badge = match (&trouble, wish) {
        (Some((picture, _)), _) => {
            Some(row([icon(*picture, 22.0)]).filled(palette::TROUBLE, 7.0).padded(2.0, 2.0))
        }
        (None, Some(wish)) => {
            let time_left =
                gauge(wish.ticks_left(sim) as f32 / Wish::TICKS as f32, 26.0, palette::PINK);
            Some(column([picture(wish.drawing(sim), 26.0), time_left]).gap(0.0))
        }
        (None, None) => None,
    };
    let face =
        row([picture(Drawing::portrait(resident), layout.pick(38.0, 32.0))]).and(badge).gap(2.0);
    let caption = (!layout.is_compact).then(|| label(words::clipped(resident.name(), 6)));
    let body = column([face]).and(caption).and([mood_meter(resident, 62.0)]).gap(1.0);
    let lines =
        [format!("{name}: {}, {}%", mood_of(resident).to_lowercase(), resident.happiness())]
            .into_iter()
            .chain(trouble.as_ref().map(|(_, words)| format!("{name} {words}")))
            .chain(wish.map(|wish| how_to_grant(sim, wish, pointing)));
    let fill = if trouble.is_some() { palette::PALE_TROUBLE } else { palette::CREAM };
    button(AttendTo(resident.id), body)
        .filled(fill, 9.0)
        .padded(0.0, 4.0)
        .wide(WIDTH)
        .tip(Vec::from_iter(lines).join("\n"))
}

/// A first press selects them and says what they want. A second opens their sheet.
fn attend_to(
    asked: On<AttendTo>,
    game: Res<Game>,
    selection: Res<Selection>,
    options: Res<OrderOptions>,
    pointing: Res<Pointing>,
    mut commands: Commands,
) {
    let Some(resident) = game.view().resident(asked.0) else {
        return;
    };
    if options.errand.is_some() {
        return commands.trigger(OrderAction::HandTo(resident.id));
    } else if **selection == [resident.id] {
        return commands.trigger(ResidentSheet(resident.id));
    }
    commands.trigger(Select::Resident(resident.id));
    if let Some((picture, words)) = trouble(resident) {
        commands.trigger(Notice::new(picture, format!("{} {words}", resident.name())));
    } else if let Some(wish) = house::wish_of(resident) {
        commands.trigger(Notice::advice(how_to_grant(resident.sim, wish, *pointing)));
    }
}
