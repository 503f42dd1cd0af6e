use super::rules::{Refusal, kit_left};
use crate::{
    formats::{Source, level},
    sim::{Simulation, tests::submit},
};

const ROOM: &str = r#"mode = "date"
        date = { guest = "nkechi", door = [0, 0], kit = [{ kind = "bookcase", place = 1, remove = 1 }] }
        map = "....BB.."
        furniture = [{ kind = "lamp", at = [6, 0] }]
        characters = [{ name = "Hero", at = [1, 0] }]
        items = [{ kind = "cake", at = [7, 0] }]"#;

fn date() -> Simulation {
    Simulation::new(level::read(&Source::new("test", ROOM)).unwrap())
}

#[test]
fn short_cuts_are_refused() {
    for line in [
        "add-item tea tea 2,0",
        "move-item cake 2,0",
        "remove-item cake",
        "move-character Hero 7,0",
        "add-character Bo 2,0",
        "add-character Nkechi 2,0",
        "remove-character Hero",
        "free-will on",
        "sandbox on",
        "moves 4",
    ] {
        assert_eq!(submit(&mut date(), line), Err(Refusal::NotOnADate.into()), "{line}");
    }
}

#[test]
fn the_kit_runs_out_across_a_save_and_is_given_back() {
    let mut date = date();
    let bookcase = || "bookcase".to_owned();
    for (line, outcome) in [
        ("place lamp 2,0", Err(Refusal::NoneToPlace("lamp".into()).into())),
        ("remove 6,0", Err(Refusal::HasToStay("lamp".into()).into())),
        ("place bookcase 0,0", Err(Refusal::GuestsDoor("Nkechi".into()).into())),
        ("place bookcase 2,0", Ok(())),
        ("place bookcase 3,0", Err(Refusal::NoneToPlace(bookcase()).into())),
        ("remove 4,0", Ok(())),
        ("remove 5,0", Err(Refusal::HasToStay(bookcase()).into())),
        ("place bookcase 4,0", Ok(())),
        ("remove 5,0", Ok(())),
        ("remove 2,0", Ok(())),
        ("place bookcase 3,0", Ok(())),
        ("undo", Ok(())),
        ("place bookcase 2,0", Ok(())),
        ("add-character Nkechi 0,0", Ok(())),
        ("undo", Err(Refusal::GuestHasArrived("Nkechi".into()).into())),
    ] {
        assert_eq!(submit(&mut date, line), outcome, "{line}");
        date = date.view().saved_game().restore().unwrap();
    }
    assert!(kit_left(date.view()).iter().all(|left| left.place + left.remove == 0));
}

#[test]
fn the_terms_are_written_with_the_level_and_checked_on_reading() {
    let level = date().view().as_level();
    assert_eq!(level::read(&Source::new("test", &level::write(&level))), Ok(level));
    let walled_up = Source::new("test", &ROOM.replace("[0, 0]", "[4, 0]"));
    assert_eq!(level::read(&walled_up).unwrap_err().line, Some(2));
}
