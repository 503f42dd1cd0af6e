//! Names for whoever and whatever is built.

use crate::{
    catalogue::{Dye, Look},
    sim::{Character, Design, Item, Roster, SimView},
};

const GIVEN_NAMES: &str = "Arlo Bea Cass Dara Emre Faye Gus Hugo Ines Juno Kit Lior Mina Nell Otis Pia Quinn Remy Sol Tam Uma Vic Wren Xan Yara Zed";
const SURNAMES: &str = "Ash Birch Cole Dunn Ellis Frost Gale Hart Innes Joyce Kerr Lowe Marsh Nash Oakes Pike Reed Shaw Thorn Vale West Yates";

/// "cake", then "cake 2" and so on. The player is not shown the number.
pub fn new_item(sim: SimView, design: Design) -> Item {
    let items = &sim.resource::<Roster>().items;
    let mut names =
        [design.name()].into_iter().chain((2..).map(|n: u32| format!("{} {n}", design.name())));
    Item {
        name: names.find(|name| items.present_named(name).is_none()).unwrap_or_default(),
        design,
    }
}

/// A second person with one look has another name and other clothes.
pub fn new_character(sim: SimView, look: Look) -> Character {
    let given = || GIVEN_NAMES.split(' ');
    let full =
        || SURNAMES.split(' ').flat_map(|last| given().map(move |first| format!("{first} {last}")));
    let double =
        SURNAMES.split(' ').flat_map(|last| full().map(move |name| format!("{name}-{last}")));
    // Each look starts elsewhere in the list, so that those offered side by side differ.
    let first = 3 * Look::all().position(|it| it == look).unwrap_or(0);
    let mut names = [look.name.clone()]
        .into_iter()
        .chain(given().skip(first).chain(given()).map(String::from))
        .chain(full())
        .chain(double);
    let name = names.find(|name| sim.find_resident(name.as_str()).is_err());
    let twins = sim.residents().filter(|other| other.character().look == look).count();
    let colour = twins.checked_sub(1).map(Dye::nth);
    Character { colour, ..Character::new(name.unwrap_or_else(|| look.name.clone()), look) }
}
