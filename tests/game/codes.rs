//! A code serves wherever a level does.

use crate::binary::Folder;

const CODES: &str = include_str!("../fixtures/share-1.txt");

#[test]
fn a_code_opens_typed_or_in_a_file() {
    let cell = CODES.lines().nth(1).unwrap();
    let message = format!("Try mine!\r\n> {}\r\n> {}\r\n", &cell[..70], &cell[70..]);
    let folder = Folder::with(&[("message.txt", &message)]);
    for level in [cell, "message.txt"] {
        let ran = folder.run(&format!("run {level} --do 'Hero go 1,0' --json"));
        assert_eq!(ran.json()["ticks"], 6);
        assert_eq!(folder.run(&format!("route {level} --to 2,0 --json")).json()["steps"], 2);
    }
    let cut = folder.run(&format!("run {}", &cell[..70]));
    assert!(cut.status == Some(2) && cut.stderr.contains("cut short"), "{cut:?}");
}

#[test]
fn the_bookcases_of_a_solution_stand_in_the_level() {
    let route = "route 4.2.1.Nook...:,s1.2,f1..0,1.: --from 0,0 --to 3,0 --json";
    assert_eq!(Folder::with(&[]).run(route).json()["steps"], 5);
}
