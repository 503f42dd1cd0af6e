//! The residents, with their rings and bubbles.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;

use super::sprites::{MapSprite, SpritePool};
use crate::{
    art::{
        Drawing, Icon, Mark, figures,
        stage::{Depth, Staged},
    },
    path::Boost,
    sim::{CharacterId, Design, Resident, Temper},
    window::{
        camera::MapCamera,
        contributions::{Contributions, InitContributions},
        game::Game,
        input::{Aim, Hover, Selection},
        palette,
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.init_contributions::<Thought>().add_systems(Update, show_people.in_set(GameSystems::Draw));
}

/// From the middle of someone's tile to the middle of a bubble over their head.
pub const OVERHEAD: Vec2 = Vec2::new(0.0, -62.0);

/// What someone has in mind, shown in a bubble and in their tooltip.
pub struct Thought {
    pub who: CharacterId,
    pub drawing: Drawing,
    pub text: String,
}

fn show_people(
    game: Res<Game>,
    camera: Res<MapCamera>,
    time: Res<Time<Fixed>>,
    selection: Res<Selection>,
    hover: Res<Hover>,
    thoughts: Res<Contributions<Thought>>,
    mut pool: SpritePool<(CharacterId, usize)>,
) {
    let sim = game.view();
    let visible = camera.visible(sim.grid().size());
    let selected: HashSet<&CharacterId> = selection.iter().collect();
    let thoughts: HashMap<_, _> = thoughts.iter().map(|it| (it.who, it.drawing)).collect();
    let seen = sim.residents().filter(|resident| visible.contains(resident.tile));
    pool.show(figures::crowd(seen, time.overstep_fraction()).flat_map(|(resident, footing)| {
        let mut parts: Vec<MapSprite> =
            figures::figure(sim, resident, footing).into_iter().map(MapSprite::from).collect();
        let ring = MapSprite::mark(Mark::Ring, footing, Depth::Marking);
        if selected.contains(&resident.id) {
            parts.push(ring);
        } else if hover.aim == Some(Aim::Character(resident.id)) {
            parts.push(ring.tinted(palette::PROPOSED_ROUTE));
        }
        parts.extend(boosts(resident, footing));
        parts.extend(bubble(resident, thoughts.get(&resident.id).copied(), footing + OVERHEAD));
        parts
            .into_iter()
            .enumerate()
            .map(move |(part, map_sprite)| ((resident.id, part), map_sprite))
    }));
}

/// What is most on their mind: a blocked way, a sulk, a thought, or a need that they cannot reach.
fn bubble(resident: Resident, thought: Option<Drawing>, centre: Vec2) -> Vec<MapSprite> {
    let thought = thought.map(|drawing| (Mark::Bubble, drawing));
    let lack = resident
        .unreachable_needs()
        .next()
        .map(|need| (Mark::Thought, Drawing::Icon(Icon::of_need(need))));
    let sulk = match resident.temper() {
        Temper::Settled => None,
        Temper::Sulking | Temper::Refusing => Some(Icon::Cloud),
        Temper::Packing => Some(Icon::Suitcase),
    };
    let sulk = sulk.map(|icon| (Mark::Thought, Drawing::Icon(icon)));
    match (resident.waiting_because(), sulk.or(thought).or(lack).filter(|_| !resident.is_asleep()))
    {
        (Some(_), _) => vec![MapSprite::mark(Mark::Stuck, centre, Depth::Overhead)],
        (None, Some((outline, drawing))) => {
            let is_furniture = matches!(drawing, Drawing::Furniture { .. });
            let scale = if is_furniture { 0.3 } else { 0.75 };
            let inside = Staged {
                drawing,
                centre: centre - Vec2::Y * if is_furniture { 7.0 } else { 4.0 },
                scale,
                depth: Depth::Topmost,
            };
            vec![MapSprite::mark(outline, centre, Depth::Overhead), inside.into()]
        }
        (None, None) => Vec::new(),
    }
}

/// Boosts take no hand, so they are shown at the feet.
fn boosts(resident: Resident, footing: Vec2) -> impl Iterator<Item = MapSprite> {
    let gait = resident.walker().gait;
    let held = [(Boost::Skates, gait.skates, -18.0), (Boost::Soda, gait.soda > 0, 18.0)];
    held.into_iter().filter(|&(_, has, _)| has).filter_map(move |(boost, _, across)| {
        let design = Design::all().find(|design| design.kind.boost == Some(boost))?;
        Some(
            Staged {
                scale: 0.6,
                ..Staged::new(
                    Drawing::Item(design),
                    footing + Vec2::new(across, 16.0),
                    Depth::Overhead,
                )
            }
            .into(),
        )
    })
}
