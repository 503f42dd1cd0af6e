use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::sim::{Command, Simulation};

fn busy_house() -> Simulation {
    let mut simulation = house("A....k O....K C.....");
    give(&mut simulation, "free-will on|place sofa 2,2|remove 5,1|move-item book 4,0|undo");
    give(&mut simulation, "add-item key key 3,0|Ada pick-up book|Ada go 2,2|Ada give book Bo");
    give(&mut simulation, "at 700 Cleo use 2,2");
    give(&mut simulation, "at 770 Bo go 4,1|at 900 place chair 1,1|at 900 add-item pen quill 0,0");
    simulation.run_for(790);
    simulation
}

/// What follows the first line, which an editor would have to seal again.
fn body_of(simulation: &Simulation) -> String {
    String::from_utf8(bytes_of(simulation)).unwrap().split_once('\n').unwrap().1.into()
}

#[test]
fn a_save_cut_short_or_changed_anywhere_is_called_damaged() {
    let bytes = bytes_of(&house("Ak"));
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= 0x40;
        for broken in [&bytes[..at], &changed] {
            assert!(complaint(broken).starts_with("this save is damaged"), "{at}");
        }
    }
}

#[test]
fn a_save_that_was_copied_as_windows_text_is_not_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let (path, simulation) = (folder.path().join("game.save"), house("Ak"));
    let text = String::from_utf8(bytes_of(&simulation)).unwrap();
    fs::write(&path, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    assert!(is_save(&path));
    assert_eq!(body_of(&load(&path).unwrap().simulation).lines().nth(1), text.lines().nth(2));
}

#[test]
fn a_newer_save_is_called_newer() {
    assert!(complaint(b"shelf-life save 3 who knows\n").contains("format 3, which is newer"));
}

#[test]
fn an_edited_save_that_makes_no_sense_says_what_is_wrong() {
    let body = body_of(&busy_house());
    for (from, to, fault) in [
        (r#""to":1"#, r#""to":9"#, "unknown character"),
        (r#"{"HeldBy":0}"#, r#"{"HeldBy":1}"#, "not in exactly one place"),
        (r#"{"On":[3,0]}"#, r#"{"On":[50,0]}"#, "off the map"),
        (r#""map":["......""#, r#""map":["BBBBBB""#, "somewhere impossible"),
        (r#""map":["......""#, r#""map":[".""#, "ragged"),
        (r#""name":"Bo""#, r#""name":"ada""#, "repeated"),
        (r#""colour":"blue""#, r#""colour":"tartan""#, "unknown colour"),
        (r#""kind":"sofa""#, r#""kind":"throne""#, "unknown kind of furniture"),
    ] {
        let complaint = complaint(&format::SEAL.put_on(body.replace(from, to).as_bytes()));
        assert!(complaint.contains(fault), "{to}: {complaint}");
    }
}

#[test]
fn no_edit_to_any_number_causes_a_panic_later() {
    let body = body_of(&busy_house());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let is_digit = |at: usize| body.as_bytes()[at].is_ascii_digit();
    let numbers = ["0", "1", "3", "-1", "99", "2147483647", "4294967295", "18446744073709551615"];
    let (mut opened, mut refused) = (0, 0);
    for start in (1..body.len()).filter(|&at| is_digit(at) && !is_digit(at - 1)) {
        let end = (start..).find(|&at| !is_digit(at)).unwrap();
        for number in numbers.sample(&mut rng, 4) {
            let edited = format!("{}{number}{}", &body[..start], &body[end..]);
            let Ok(Loaded { mut simulation, .. }) =
                format::decode(&format::SEAL.put_on(edited.as_bytes()))
            else {
                refused += 1;
                continue;
            };
            opened += 1;
            for command in [Command::Redo, Command::Undo, Command::Undo, Command::Tidy] {
                simulation.run_for(rng.random_range(1..80));
                let _ = simulation.submit(command);
            }
            simulation.view().report();
        }
    }
    assert!(opened > 100 && refused > 100, "{opened} opened, {refused} refused");
}

#[test]
fn only_a_save_that_opens_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (path, simulation) = (folder.path().join("game.save"), house("Ak"));
    let save = || save_as(&path, simulation.view(), Playthrough::begin());
    let good = bytes_of(&simulation);
    for precious in [&good[..200], b"shelf-life save 3\n", b"map = '.'"] {
        fs::write(&path, precious).unwrap();
        assert!(save().unwrap_err().cause.contains("left as it is"));
        assert_eq!(fs::read(&path).unwrap(), precious);
    }
    fs::write(&path, good).unwrap();
    assert_eq!(save(), Ok(()));
}

#[test]
fn a_save_too_big_to_read_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let (saves, simulation) = (Saves::in_folder(folder.path()), house("A"));
    let snapshot = Snapshot::take(Slot::Quick, Playthrough::begin(), simulation.view());
    let save = |picture| saves.save(&snapshot, picture);
    let path = save(None).unwrap().path;
    let picture = vec![0; 64 << 20];
    assert!(save(Some(&picture)).unwrap_err().cause.contains("the limit is 64 MB"));
    assert!(load(&path).is_ok());
}

#[test]
fn a_save_is_told_from_a_level_by_what_is_in_it() {
    let folder = tempfile::tempdir().unwrap();
    let good = bytes_of(&house("A"));
    for (name, bytes, expected) in [
        ("a.toml", &good[..], true),
        ("b.toml", &good[..7], true),
        ("c.toml", &good[9..], true),
        ("d.save", b"", true),
        ("e.save", b"map = '.'", false),
        ("f.toml", b"", false),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
        assert_eq!(is_save(&folder.path().join(name)), expected, "{name}");
    }
}
