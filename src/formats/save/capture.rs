//! From a game in play to its stored form.

use super::{
    part::SavePart,
    stored::{
        SavedGame, StoredGame, StoredInfo, StoredPlace, StoredRegister, StoredResident,
        StoredRouting,
    },
};
use crate::{
    digest::digest,
    registry::Registered,
    sim::{
        Edit, FloorPlans, Hands, History, LevelInfo, Life, Member, OrderLog, Person, Place, Plan,
        Register, Resident, Roster, Routing, Scented, SimRng, SimView, TileMap,
    },
};

/// Covers everything that decides how the game goes on.
pub fn checksum(sim: SimView) -> String {
    digest(&serde_json::to_vec(&game(sim)).expect("stored maps have text for keys"))
}

impl SimView<'_> {
    pub fn saved_game(self) -> SavedGame {
        let LevelInfo { name, mode, floorings, tip, medals, draft_of, finishes: _ } =
            self.info().clone();
        SavedGame {
            info: StoredInfo { name, mode, floorings, tip, medals, draft_of },
            log: self.resource::<OrderLog>().into(),
            game: game(self),
        }
    }
}

fn game(sim: SimView) -> StoredGame {
    let FloorPlans { map, upstairs, bookcases } = FloorPlans::of(sim.grid());
    let (roster, history, scented) =
        (sim.resource::<Roster>(), sim.resource::<History>(), sim.resource::<Scented>());
    let Life { is_alive, free_will, has_moods, age } = *sim.resource();
    let stroke = |edits: &Vec<Edit>| edits.iter().map(Into::into).collect();
    let characters = sim.residents().map(|who| (who.id, who.character(), resident(who)));
    let items = sim.items().filter_map(|id| {
        let place = match sim.place(id) {
            Place::On(tile) => StoredPlace::On(tile),
            Place::HeldBy(holder) => StoredPlace::HeldBy(holder.0),
            Place::Gone => return None,
        };
        Some((id, sim.item(id), (sim.item(id).into(), place)))
    });
    StoredGame {
        ticks: sim.ticks(),
        revision: sim.revision(),
        adjacency: sim.grid().adjacency,
        map,
        upstairs,
        finishes: sim.info().finishes.clone().into_iter().collect(),
        furniture: sim.furniture().chain(bookcases).map(Into::into).collect(),
        characters: register(&roster.characters, characters),
        items: register(&roster.items, items),
        done: history.done.iter().map(stroke).collect(),
        undone: history.undone.iter().map(stroke).collect(),
        is_alive,
        free_will,
        has_moods,
        age,
        rng: sim.resource::<SimRng>().0.clone(),
        routing: StoredRouting {
            changed: sim.resource::<TileMap>().changed.iter().copied().collect(),
            trusted_from: sim.resource::<Routing>().trusted_from,
            scented_revision: scented.revision,
            // A scent may outlast the land that it was on.
            scented: scented
                .goals
                .iter()
                .filter(|goal| sim.grid().contains(goal.tile()))
                .map(|&goal| goal.into())
                .collect(),
        },
        modes: SavePart::all()
            .filter_map(|part| Some((part.mode.to_string(), (part.save)(sim)?)))
            .collect(),
    }
}

fn resident(who: Resident) -> StoredResident {
    StoredResident {
        person: (&Person::of(who)).into(),
        at: who.tile,
        holding: who.carrying().iter().map(|item| item.0).collect(),
        busy: who.get::<Hands>().busy,
        orders: who.orders().into(),
        plan: who.get::<Plan>().clone().into(),
    }
}

fn register<'a, M: Member, Present, Absent: From<&'a M>>(
    register: &'a Register<M>,
    present: impl Iterator<Item = (M::Id, &'a M, Present)>,
) -> StoredRegister<Present, Absent> {
    let mut namesakes = Vec::new();
    let mut number = |id: M::Id, member: &M| {
        let first = register.first_bearer(member.name()).filter(|&first| first != id);
        namesakes.extend(first.map(|first| (M::number(id), M::number(first))));
        M::number(id)
    };
    StoredRegister {
        next_id: register.next_number,
        present: present.map(|(id, member, stored)| (number(id, member), stored)).collect(),
        gone: register
            .gone()
            .map(|(id, gone)| (number(id, &gone.member), (&gone.member).into(), gone.is_used_up))
            .collect(),
        replaced: register
            .replaced
            .iter()
            .map(|(id, member)| (M::number(*id), member.into()))
            .collect(),
        namesakes,
    }
}
