//! What a game is built with: the panel of what is in stock, and the choice at each bell.

use bevy::prelude::*;

use crate::{
    art::Icon,
    catalogue::FurnitureKind,
    modes::rush_hour::{
        layout::{SIGN, SPARE_DESK},
        mode::MODE,
        reward::Reward,
        round::{BELL, Round},
        stock::TakeReward,
    },
    sim::{Facing, SECOND, Surface},
    window::{
        action::Back,
        audio::{Cue, PlaySound},
        dialogs::{DialogStyle, in_menu},
        game::{CommandSender, Game},
        hud::BuildPanel,
        input::{Brush, OfferedTabs, Pointer, Tab, Toolbox},
        mode_config::ModeConfig,
        pace::Pace,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        tool::Tool,
        ui::{
            AddDialog, Slot, Widget, button, column, fill, frame, heading, label, labelled_button,
            note, picture, row,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<BellsHeard>(InMode(MODE))
        .add_styled_dialog(DialogStyle::SeeThrough, bell)
        .add_observer(choose)
        .add_systems(OnEnter(InMode(MODE)), take_up_tools.run_if(is_game))
        .add_systems(OnExit(InMode(MODE)), |mut toolbox: ResMut<Toolbox>| *toolbox = default())
        .add_systems(
            Update,
            (
                fill(Slot::BottomLeft, panel),
                ring.run_if(not(in_menu).and_then(is_between_strokes)).in_set(GameSystems::Control),
            )
                .run_if(in_mode(MODE).and_then(is_game)),
        );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct BellMenu;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ChooseReward(pub Reward);

#[derive(Resource, Default)]
struct BellsHeard(usize);

pub fn is_game(game: Res<Game>) -> bool {
    Round::of(game.view()).is_some()
}

fn take_up_tools(
    mut config: ResMut<ModeConfig>,
    mut tool: ResMut<Tool>,
    mut tabs: ResMut<OfferedTabs>,
    mut toolbox: ResMut<Toolbox>,
) {
    (*tool, config.tool, config.about_piece) = (Tool::BUILD, Tool::BUILD, about_piece);
    tabs.0.clear();
    *toolbox = Toolbox { tab: Tab::Custom("Stock"), facing: Facing::East, ..default() };
}

fn brush_of(reward: Reward) -> Brush {
    let piece = |id: &str| Brush::Piece(id.parse().expect(crate::assets::CHECKED));
    match reward {
        Reward::Bookcases => Brush::Piece(FurnitureKind::bookcase()),
        Reward::Desk => piece(SPARE_DESK),
        Reward::Signs => piece(SIGN),
        Reward::Polish => Brush::Floor(Surface::Polished),
    }
}

/// Its name, and what it is good for.
fn words_for(reward: Reward) -> (String, &'static str) {
    let amount = reward.amount();
    match reward {
        Reward::Bookcases => (
            format!("{amount} more bookcases"),
            "Next to a book, each holds copies of it. Each is also a wall",
        ),
        Reward::Desk => {
            ("Another desk".into(), "Serves two students a second. Each goes to the nearest desk")
        }
        Reward::Signs => (
            format!("{amount} one-way signs"),
            "Nobody crosses one against its arrow. Place it again to turn it",
        ),
        Reward::Polish => (format!("{amount} tiles of polish"), "Students cross it twice as fast"),
    }
}

fn about_piece(kind: FurnitureKind) -> Option<String> {
    Reward::ALL
        .into_iter()
        .find(|&it| brush_of(it) == Brush::Piece(kind))
        .map(|it| words_for(it).1.into())
}

fn panel(game: Res<Game>, panel: BuildPanel) -> Option<Widget> {
    let (sim, round) = (game.view(), Round::of(game.view()).filter(|it| !it.is_over)?);
    let cards = Reward::ALL.into_iter().map(|stock| {
        let (brush, left) = (brush_of(stock), stock.left(sim));
        (brush, panel.card(brush).and([label(format!("{left} left")).faded(left == 0)]).wide(116.0))
    });
    let top = match Reward::on_offer(sim) {
        Some(_) => labelled_button(
            BellMenu,
            Icon::Star,
            &format!("Choose a reward ({} waiting)", round.bells() - round.rewards.len()),
        )
        .suggested(true),
        None => {
            label(format!("The next bell is in {} s", (BELL - round.age % BELL).div_ceil(SECOND)))
                .padded(6.0, 0.0)
        }
    };
    Some(panel.with(row([top]), cards))
}

fn is_between_strokes(pointer: Res<Pointer>) -> bool {
    pointer.press.is_none()
}

fn ring(
    game: Res<Game>,
    mut heard: ResMut<BellsHeard>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let sim = game.view();
    // Counted by the rewards too, so that a bell that was put off comes up after the one before it.
    let due = Round::of(sim).map_or(0, |round| round.bells() + round.rewards.len());
    if std::mem::replace(&mut heard.0, due) != due && Reward::on_offer(sim).is_some() {
        // So that it stays still for whoever closes the dialog to look first.
        pace.paused = true;
        commands.trigger(BellMenu);
        commands.trigger(PlaySound(Cue::Doorbell));
    }
}

fn bell(_: In<BellMenu>, game: Res<Game>) -> Widget {
    let offers = Reward::on_offer(game.view()).into_iter().flatten().map(|reward| {
        let (name, about) = words_for(reward);
        let words = column([heading(name), note(about).shrinking()]).gap(0.0).shrinking().growing();
        button(
            ChooseReward(reward),
            row([picture(brush_of(reward).drawing(), 52.0), words]).gap(10.0).shrinking().growing(),
        )
        .padded(10.0, 6.0)
    });
    frame("The bell! Choose one", offers)
        .and(
            [
                note("Most students now come by the door with the crowd sign."),
                note("Close this to look first. You can build while the game waits."),
            ]
            .map(|it| it.within(440.0)),
        )
        .wide(480.0)
}

fn choose(
    choice: On<ChooseReward>,
    mut pace: ResMut<Pace>,
    mut toolbox: ResMut<Toolbox>,
    mut sender: CommandSender,
) {
    if sender.issue(TakeReward(choice.0).into()) {
        (toolbox.brush, toolbox.erasing) = (brush_of(choice.0), false);
        // Slowly, or there would be no time to place it.
        *pace = default();
        sender.commands.trigger(Back);
    }
}
