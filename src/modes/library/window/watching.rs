//! One visitor or one copy that the player has picked out: a card about it, and its way on the map.

use bevy::prelude::*;

use super::setup::Issue;
use crate::{
    art::{
        Appearance, Drawing, Icon, Mark,
        stage::{self, Depth},
    },
    grid::Tile,
    modes::library::{
        art::footing,
        layout::floorplan::{Floorplan, nearest_stand},
        mode::MODE,
        state::{
            collection::Away,
            library::Library,
            standing::Standing,
            visitor::{Stage, Visitor},
        },
    },
    path::MendedScent,
    sim::{Command, ItemId, Order, Place, SimView},
    window::{
        camera::MapCamera,
        game::Game,
        geometry::Point,
        input::{Gesture, Phase, Pointer, Selection},
        palette,
        scoped::ScopedResources,
        screen::{AnyRoom, in_mode},
        sets::GameSystems,
        tool::Tool,
        ui::{
            Slot, Widget, card, column, fill, icon_button, label, labelled_button, meter, note,
            picture, row,
        },
        view::{MapSprite, Overlay, SpritePool, dots},
        words,
    },
};

pub fn plugin(app: &mut App) {
    let systems = (
        (pick_by_finger.run_if(resource_equals(Tool::LIVE)), pick_for_lesson)
            .chain()
            .in_set(GameSystems::Prepare),
        show_way.in_set(GameSystems::Draw),
        fill(Slot::Legend, watch_card)
            .run_if(resource_equals(Overlay::NONE).and_then(not(resource_equals(Tool::BUILD)))),
    );
    app.reset_on_exit::<Watched>(AnyRoom)
        .add_observer(pick_by_mouse.run_if(resource_equals(Tool::LIVE)))
        .add_observer(|_: On<StopWatching>, mut watched: ResMut<Watched>| *watched = default())
        .add_systems(Update, systems.run_if(in_mode(MODE)));
}

/// From the middle of a figure, in art units.
const REACH: f32 = 30.0;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Watched {
    #[default]
    Nothing,
    /// By their number.
    Visitor(u64),
    Copy(ItemId),
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct StopWatching;

impl Watched {
    fn visitor(self, library: &Library) -> Option<&Visitor> {
        library.visitors.iter().find(|who| self == Self::Visitor(who.number))
    }
}

fn visitor_at(sim: SimView, point: Point) -> Option<Watched> {
    let apart = |who: &Visitor| (footing(who, 0.0) - Vec2::Y * stage::HEADROOM).distance(point.at);
    let near = Library::of(sim)?
        .visitors
        .iter()
        .filter(|who| who.tile.floor == point.floor && apart(who) <= REACH);
    near.min_by(|a, b| apart(a).total_cmp(&apart(b))).map(|who| Watched::Visitor(who.number))
}

fn pick_by_mouse(gesture: On<Gesture>, game: Res<Game>, mut watched: ResMut<Watched>) {
    if (gesture.button, gesture.phase) == (PointerButton::Primary, Phase::Begin) {
        *watched = visitor_at(game.view(), gesture.from).unwrap_or_default();
    }
}

fn pick_by_finger(
    game: Res<Game>,
    pointer: Res<Pointer>,
    mut watched: ResMut<Watched>,
    mut last: Local<Option<Point>>,
) {
    let tapped = pointer.spot.map(|spot| spot.point);
    if let Some(point) = tapped.filter(|_| std::mem::replace(&mut *last, tapped) != tapped) {
        *watched = visitor_at(game.view(), point).unwrap_or_default();
    }
}

/// So that the button which the first goal speaks of is there to be pressed.
fn pick_for_lesson(game: Res<Game>, mut watched: ResMut<Watched>) {
    let lesson = Standing::of(game.view()).filter(|it| it.is_teaching_fetches());
    if let Some(who) = lesson.and_then(|it| it.library.visitors.first()) {
        *watched = Watched::Visitor(who.number);
    }
}

fn watch_card(game: Res<Game>, watched: Res<Watched>, selection: Res<Selection>) -> Option<Widget> {
    let (sim, library) = (game.view(), Library::of(game.view())?);
    let parts = match *watched {
        Watched::Copy(copy) => about_copy(sim, library, copy)?,
        _ => about_visitor(sim, library, watched.visitor(library)?, &selection),
    };
    Some(
        card(row(parts).and([icon_button(StopWatching, Icon::Close, "Close")]))
            .gap(8.0)
            .padded(8.0, 3.0)
            .shrinking(),
    )
}

fn about_copy(sim: SimView, library: &Library, copy: ItemId) -> Option<Vec<Widget>> {
    let (collection, plan) = (&library.collection, sim.resource::<Floorplan>());
    let (record, title) = (collection.copies.get(&copy)?, collection.title_of(copy)?);
    let place = match sim.place(copy) {
        Place::On(tile) => {
            plan.steps_from_desk(tile).map_or("Out of reach of any desk".into(), |it| {
                format!("{} from a desk", words::count(it, "step"))
            })
        }
        Place::HeldBy(who) => format!("{} has it", words::clipped(&sim.character(who).name, 20)),
        Place::Gone if record.away == Some(Away::Stolen) => "Stolen".into(),
        Place::Gone if record.away == Some(Away::Raided) => "A thief is after it".into(),
        Place::Gone => "Out on loan".into(),
    };
    let standing = if title.is_rare {
        ", rare"
    } else if collection.is_popular(title) {
        ", popular"
    } else {
        ""
    };
    let about = format!("{place} · {}{standing} · {} in all", title.subject, title.printed);
    Some(vec![
        picture(Drawing::Item(collection.item_for(record).design), 32.0),
        column([label(&title.name).shrinking(), note(about).shrinking()]).gap(0.0).shrinking(),
    ])
}

fn about_visitor(
    sim: SimView,
    library: &Library,
    who: &Visitor,
    selection: &Selection,
) -> Vec<Widget> {
    let title =
        who.request.and_then(|it| library.collection.title_of(it)).map(|it| it.name.as_str());
    let doing = match (who.stage, title) {
        (Stage::Reading(_), Some(title)) => format!("reading {title}"),
        (_, Some(title)) => format!("waiting for {title}"),
        (Stage::Arriving, _) => "just arrived".into(),
        (Stage::Queueing(_), _) => "queueing to ask for a book".into(),
        (Stage::Browsing(_), _) => format!("looking for {}", who.subject),
        (Stage::Seating(_) | Stage::Reading(_), _) => "going to the quietest free seat".into(),
        (Stage::Running(_), _) => "running to the heart of the maze".into(),
        (Stage::Snacking(_), _) => "following the smell of the café".into(),
        (Stage::Leaving, _) if who.is_served => "on the way out".into(),
        (Stage::Leaving, _) => "has given up".into(),
    };
    let thought = who.grievance.map_or("No complaints".into(), |it| format!("“{}”", it.words().0));
    let satisfaction = if who.stage == Stage::Leaving && !who.is_served {
        0.0
    } else {
        who.satisfaction as f32 / 100.0
    };
    let words = column([
        label(format!("{}, {doing}", if who.look.cast { &who.look.name } else { who.kind.name() }))
            .shrinking(),
        row([meter(satisfaction, 60.0), note(thought).shrinking()]),
    ]);
    let awaited = who
        .request
        .zip(who.stage.place())
        .filter(|&(copy, to)| matches!(sim.place(copy), Place::On(at) if at != to));
    let hurry = awaited.map(|(copy, to)| {
        let order = Order::Fetch { item: copy.into(), to };
        let command = match selection.lead(sim) {
            Some(lead) => Command::Order { who: lead.id.into(), order },
            None => Command::Anyone(order),
        };
        labelled_button(Issue(command), Icon::Go, "Fetch it")
            .suggested(Standing::of(sim).is_some_and(Standing::is_teaching_fetches))
            .tip("Whoever is selected, or else nearest, goes for it now")
    });
    let face = Drawing::portrait(Appearance { colour: Some(who.colour), ..who.look.into() });
    [picture(face, 36.0), words.gap(0.0).shrinking()].into_iter().chain(hurry).collect()
}

/// A visitor's own way, or the way from a desk to the copy that they want or that was searched for.
fn way(sim: SimView, watched: Watched) -> Option<Vec<Tile>> {
    let (library, plan) = (Library::of(sim)?, sim.resource::<Floorplan>());
    let down = |scent: &MendedScent, from: Tile| {
        let stand = Some(from)
            .filter(|&it| plan.grid.is_walkable(it))
            .or_else(|| nearest_stand(&plan.grid, scent, from))?;
        Some([from].into_iter().chain(scent.downhill(&plan.grid, stand)).collect())
    };
    if let Watched::Copy(copy) = watched {
        return down(&plan.to_desks, sim.item_tile(copy)?);
    }
    let who = watched.visitor(library)?;
    match (who.stage, who.request) {
        (Stage::Queueing(desk), Some(copy)) => {
            down(plan.desk_at(desk)?.way(&plan.grid), sim.item_tile(copy)?)
        }
        (Stage::Queueing(desk), None) => down(plan.desk_at(desk)?.way(&plan.grid), who.tile),
        (Stage::Leaving, _) => down(&plan.way_out, who.tile),
        _ => Some([who.next_tile()].into_iter().chain(who.path.iter().rev().copied()).collect()),
    }
}

fn show_way(
    game: Res<Game>,
    watched: Res<Watched>,
    (camera, time): (Res<MapCamera>, Res<Time<Fixed>>),
    mut pool: SpritePool<usize>,
) {
    let (sim, way) = (game.view(), way(game.view(), *watched).unwrap_or_default());
    let visible = camera.visible(sim.grid().size());
    let dots = dots(&way, visible)
        .map(|at| MapSprite::mark(Mark::Dot, at, Depth::Marking).tinted(palette::PINK));
    let who = Library::of(sim)
        .and_then(|it| watched.visitor(it))
        .filter(|who| visible.contains(who.tile));
    let ring = who.map(|who| {
        MapSprite::mark(Mark::Ring, footing(who, time.overstep_fraction()), Depth::Marking)
            .tinted(palette::PINK)
    });
    let copy =
        if let Watched::Copy(copy) = *watched { Some(copy) } else { who.and_then(|it| it.request) };
    let place = copy.and_then(|it| sim.item_tile(it)).filter(|&tile| visible.contains(tile));
    let target =
        place.map(|tile| MapSprite::mark(Mark::Target, stage::centre_of(tile), Depth::Overhead));
    pool.show(ring.into_iter().chain(target).chain(dots).enumerate());
}
