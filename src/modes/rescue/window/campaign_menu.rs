//! The list of the campaign's levels.

use bevy::prelude::*;

use super::episodes::{ChooseHero, StartRescue, hero_look};
use crate::{
    art::{Drawing, Icon},
    modes::rescue::{CampaignLevel, RescueRecord, campaign::Campaign},
    window::{
        contributions::{Contributions, InitContributions},
        hud::{Thumbnails, bar_button},
        layout::Layout,
        progress::{OfferRecovery, PlayerProgress},
        ui::{
            AddDialog, Widget, button, column, frame, grid, heading, icon, label, note, picture,
            row,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_contributions::<EpisodeButton>().add_dialog(levels).add_observer(
        |_: On<CampaignMenu>, mut commands: Commands| commands.trigger(OfferRecovery),
    );
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CampaignMenu;

/// Goes beside the card of the episode with this number.
pub struct EpisodeButton(pub usize, pub Widget);

/// For a mode bar.
pub fn campaign_button() -> Widget {
    bar_button(
        CampaignMenu,
        Icon::File("icons/rescue"),
        "Levels",
        "The campaign's rescues and dates",
    )
}

fn levels(
    _: In<CampaignMenu>,
    layout: Res<Layout>,
    progress: Res<PlayerProgress>,
    extras: Res<Contributions<EpisodeButton>>,
    mut thumbnails: ResMut<Thumbnails>,
) -> Widget {
    let mut cards = (0..CampaignLevel::all().len()).map(|number| {
        let extras = extras.iter().filter(|it| it.0 == number).map(|it| it.1.clone());
        row([level_card(number, &progress, &mut thumbnails, &layout)])
            .and(extras)
            .gap(2.0)
            .top_aligned()
    });
    // A chapter has four episodes.
    let columns = if layout.columns(240.0, 4) == 4 { 4 } else { 2 };
    let rows: Vec<Widget> = Campaign::get()
        .chapters
        .iter()
        .map(|chapter| {
            column([
                heading(&chapter.title),
                grid(columns, cards.by_ref().take(chapter.episodes.len())).gap(10.0),
            ])
            .gap(2.0)
        })
        .collect();
    let heroes = Campaign::get().heroes.iter().map(|&look| {
        let face =
            row([picture(Drawing::portrait(look), 40.0), label(words::capitalised(&look.id))]);
        button(ChooseHero(look), face).padded(10.0, 2.0).lit(hero_look(&progress) == look)
    });
    frame("Rescue", rows)
        .and([row([label("Your hero")]).and(heroes).gap(8.0).wrapping()])
        .wide(if columns == 4 { 1018.0 } else { 680.0 })
}

fn level_card(
    number: usize,
    progress: &PlayerProgress,
    thumbnails: &mut Thumbnails,
    layout: &Layout,
) -> Widget {
    let CampaignLevel { episode, level } = &CampaignLevel::all()[number];
    let (is_open, best) = (
        progress.get::<RescueRecord>().is_level_open(&episode.level),
        progress.get::<RescueRecord>().best(&episode.level),
    );
    let medal = best.and_then(|best| level.info.medals?.medal_for_ticks(best.ticks));
    let badge = match (medal, best) {
        (Some(medal), _) => {
            Icon::of_win(medal, progress.get::<RescueRecord>().help.is_unaided_gold(&episode.level))
        }
        (None, Some(_)) => Icon::Check,
        (None, None) if is_open => Icon::File("icons/rescue"),
        (None, None) => Icon::Lock,
    };
    let name = label(format!("{}. {}", number + 1, level.info.name)).within(220.0);
    let words = column([name])
        .and(best.map(|best| note(words::stopwatch(best.ticks))))
        .gap(0.0)
        .shrinking()
        .growing();
    let picture = thumbnails.of(
        &episode.level,
        layout.pick_by_height(Vec2::new(156.0, 72.0), Vec2::new(117.0, 54.0)),
        || Some(level.clone()),
    );
    let face = column([
        picture,
        row([icon(badge, 30.0), words.faded(!is_open)]).styled(|node| node.width = percent(100)),
    ]);
    let rescue =
        button(StartRescue(number), face).padded(6.0, 5.0).shrinking().growing().styled(|node| {
            (node.align_self, node.justify_content) = (AlignSelf::Stretch, JustifyContent::Start)
        });
    rescue.suggested(is_open && best.is_none())
}
