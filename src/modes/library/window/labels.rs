//! The Books tool, which paints labels onto bookcases.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::books::{BookMenu, WhichTitle};
use crate::{
    art::{
        Drawing, Icon, Mark,
        stage::{self, Depth},
    },
    grid::{Flags, Tile},
    modes::library::{
        art::{CRATE, label_drawing},
        content::labels::Label,
        labelling::Labelling,
        state::{collection::SHELF_ROOM, library::Library, standing::Standing},
    },
    sim::Build,
    window::{
        camera::MapCamera,
        game::{CommandSender, Game},
        input::{Gesture, Phase, Pointer, dragged_area},
        layout::FINGER,
        pointing::Pointing,
        sets::GameSystems,
        tool::Tool,
        ui::{
            Folding, Prompt, Slot, Widget, beside_pointer, button, card, column, dock, fill, label,
            labelled_button, note, picture, row, strip,
        },
        view::{MapSprite, SpritePool},
        words,
    },
};

pub fn plugin(app: &mut App) {
    let in_hand = || resource_equals(LABELS);
    app.insert_resource(TakeLabel(Some(Label::Front)))
        .add_observer(|taken: On<TakeLabel>, mut held: ResMut<TakeLabel>| *held = *taken)
        .add_observer(paint.run_if(in_hand()))
        .add_systems(Update, mark_box.in_set(GameSystems::Draw))
        .add_systems(
            Update,
            (fill(Slot::BottomLeft, panel), fill(Slot::Pointer, contents.pipe(beside_pointer)))
                .run_if(in_hand()),
        );
}

pub const LABELS: Tool = Tool { uses_drags: true, has_own_lessons: true, ..Tool::new("labels") };
const TITLES_LISTED: usize = 4;

/// As a resource, the one in hand. With none, labels are taken off.
#[derive(Event, Resource, Clone, Copy, Debug, PartialEq)]
pub struct TakeLabel(pub Option<Label>);

fn paint(gesture: On<Gesture>, held: Res<TakeLabel>, mut sender: CommandSender) {
    if gesture.phase == Phase::Release && gesture.button != PointerButton::Middle {
        let label = held.0.filter(|_| gesture.button == PointerButton::Primary);
        let area = dragged_area(sender.view(), gesture.from, gesture.to);
        sender.issue_at(gesture.to.tile(), Build::from(Labelling(label, area)).into());
    }
}

/// What the pointer is about to do, while this tool is in hand.
#[derive(SystemParam)]
pub struct LabelAim<'w> {
    game: Res<'w, Game>,
    tool: Res<'w, Tool>,
    held: Res<'w, TakeLabel>,
    pointer: Res<'w, Pointer>,
    camera: Res<'w, MapCamera>,
}

impl LabelAim<'_> {
    pub fn labelling(&self) -> Option<Labelling> {
        let to = self.pointer.on_map(&self.camera).filter(|_| *self.tool == LABELS)?;
        let from = self.pointer.press.as_ref().map_or(to, |press| press.from);
        Some(Labelling(self.held.0, dragged_area(self.game.view(), from, to)))
    }
}

fn mark_box(aim: LabelAim, mut pool: SpritePool<Tile>) {
    let sim = aim.game.view();
    let shelves = aim
        .labelling()
        .into_iter()
        .flat_map(|it| it.1.tiles())
        .filter(|&it| sim.grid().flags(it).contains(Flags::BOOKCASE));
    pool.show(
        shelves
            .map(|it| (it, MapSprite::mark(Mark::Target, stage::centre_of(it), Depth::Overhead))),
    );
}

/// Of the bookcase under the pointer, the most popular first.
fn contents(game: Res<Game>, pointer: Res<Pointer>, camera: Res<MapCamera>) -> Vec<Widget> {
    let (sim, under) = (game.view(), pointer.on_map(&camera).map(|it| it.tile()));
    let shelf = under
        .filter(|&it| pointer.press.is_none() && sim.grid().flags(it).contains(Flags::BOOKCASE));
    let Some((shelf, Library { collection, .. })) = shelf.zip(Library::of(sim)) else {
        return Vec::new();
    };
    let mut titles =
        Vec::from_iter(sim.items_on(shelf).iter().filter_map(|&it| collection.title_of(it)));
    let name = collection
        .labels
        .get(&shelf)
        .map_or("No label".into(), |it| words::capitalised(&it.to_string()));
    let top = label(format!("{name}: {} of {SHELF_ROOM} books in", titles.len()));
    titles.sort_by_key(|it| (std::cmp::Reverse(it.popularity), &it.name));
    titles.dedup_by_key(|it| &it.name);
    let lines = titles.into_iter().take(TITLES_LISTED).map(|it| {
        note(format!(
            "{} ({}{})",
            it.name,
            it.subject,
            if collection.is_popular(it) { ", popular" } else { "" }
        ))
    });
    let how = pointer.spot.map(|spot| label(format!("{} to label it", spot.prompt())));
    [top].into_iter().chain(lines).chain(how).collect()
}

fn panel(
    game: Res<Game>,
    held: Res<TakeLabel>,
    folding: Folding,
    pointing: Res<Pointing>,
) -> Widget {
    let subjects = Standing::of(game.view()).into_iter().flat_map(Standing::subjects);
    let labels =
        [Label::Front].into_iter().chain(subjects.map(Label::Subject)).map(Some).chain([None]);
    let choices = labels.map(|choice| {
        let name = choice.map_or("None".into(), |it| words::capitalised(&it.to_string()));
        let face = column([
            picture(choice.map_or(Drawing::Icon(Icon::Erase), label_drawing), 22.0),
            label(name),
        ]);
        button(TakeLabel(choice), face.gap(0.0)).wide(68.0).tall(FINGER + 2.0).lit(choice == held.0)
    });
    let menus = [
        labelled_button(BookMenu, CRATE, "Buy"),
        labelled_button(Prompt::new(WhichTitle), Icon::Search, "Find"),
    ];
    if folding.is_compact {
        return dock([row([strip("labels", choices)]).and(menus.map(|it| it.tall(FINGER)))]);
    }
    let about = match held.0 {
        Some(Label::Front) => {
            "The staff bring the popular titles here, so choose some near a desk."
        }
        Some(Label::Subject(_)) => {
            "The staff gather the subject here, and its browsers walk to it."
        }
        None => "With no label, they take whatever needs a home.",
    };
    let about = note(format!(
        "{} bookcases. {about}",
        pointing.choose("Click or drag over", "Tap twice or drag over")
    ));
    card(column([row(choices), row([about.shrinking().growing()]).and(menus)])).wide(744.0)
}
