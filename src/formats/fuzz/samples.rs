//! Good input of every kind, small but with every feature of its format.

use image::{ImageFormat, Rgb, RgbImage};

use crate::{
    assets,
    formats::{
        Source, level, pasted,
        share::{self, Shared, Solution},
    },
    sim::{Level, Simulation, tests::give},
};

pub const PROGRESS: &str = include_str!("../../../tests/fixtures/progress-1.toml");
pub const PROGRESS_2: [&str; 3] = [
    include_str!("../../../tests/fixtures/progress-2.toml"),
    include_str!("../../../tests/fixtures/progress-2-puzzles.toml"),
    include_str!("../../../tests/fixtures/progress-2-libraries.toml"),
];
pub const BLUEPRINT: &str = include_str!("../../../tests/fixtures/blueprint-1.toml");
pub const SETTINGS: &str = include_str!("../../../tests/fixtures/settings-1.toml");
pub const BACKUP: &str = include_str!("../../../tests/fixtures/format-1.backup");
pub const SCENARIO: &str =
    "version 1\n0\ta.map\t4\t3\t0\t1\t3\t2\t3.41\n1 my a.map 4 3 2 2 0 0 2\n";
pub const PATHERY: [&str; 3] = [
    "6.4.3.Nook...:,s1.4,f1.1,r1.1,c1.3,r3.2,z5.,t1.4,u1..0,2.3,0.:",
    "7.3.999.Two: of them...:,s1.1,x1.3,f1.,s2.1,c2.,p1.,c1.4,x2.\n.2,0.:",
    ".0,2.3,0.:",
];

const HOUSE: &str = "name = 'House'
free_will = true
goals = true
corners = 'cut'
map = '''
.......>
..B.=~..
.O......
......#.'''
upstairs = ['.......<']
floorings = [{ kind = 'tiles', from = [0, 0], to = [2, 1] }]
furniture = [
  { kind = 'sofa', at = [2, 3] },
  { kind = 'doormat', at = [0, 2] },
  { kind = 'fridge', at = [7, 3] },
]
characters = [{ name = 'Ada', at = [0, 0] }, { name = 'Bo', at = [1, 0, 1], look = 'finn' }]
items = [{ kind = 'book', at = [2, 1], colour = 'red' }, { name = 'tea', kind = 'tea', at = [5, 0] }]
";
const HOUSE_LINES: &str = "Ada pick-up book
Ada give book Bo
anyone fetch tea 1,1
Bo use 7,3
at 20 place chair 4,2 west
at 20 and lay polished 3,0
at 30 add-item 'my diary' book 2,2 green
at 40 move-item 'my diary' 3,2
at 50 undo
at 60 add-character Eve 5,2
at 70 Eve enjoy 'my diary'
at 80 move-character Eve 1,1
at 120 remove 2,3
at 130 walls 5,3 6,3
at 130 place arch 6,3
at 135 move 0,2 1,2 to 3,2 mirrored turned 1
at 135 copy 2,1 to 6,0
at 140 floor carpet 0,0 3,1
at 140 flood-floor parquet 5,2
at 145 maze prim 2,0 6,3 of hedge seed 3
at 145 stamp 3,0 a/4
at 145 clear 4,0 6,1
at 145 knock-down 1,1 6,2
at 146 paint teal 0,0 7,3
at 146 paper stars 5,3 6,3
at 146 flood-paper stars 3,3
at 147 window 6,3
at 147 brick-up 6,3
at 148 stairs 4,0
at 148 remove-stairs 4,0
at 149 extend east 2
at 149 warp Eve 3,2
at 149 set Bo keen-on food
at 149 set Bo bedtime 22
at 149 Bo drop book
at 149 Bo serve 3,2
at 149 Bo serve-to Ada
at 150 cancel Ada 2
at 190 remove-item 'my diary'
at 200 remove-character Eve
at 210 tidy
at 220 moves 4
at 230 sandbox on
at 240 free-will off
";
const RESCUE: &str = "mode = 'rescue'
tip = 'Push first.'
medals = { gold = 100, silver = 200, bronze = 300 }
map = '''
....#..
.=~....
....#..'''
furniture = [{ kind = 'door-gold', at = [4, 1] }, { kind = 'wheeled-bookcase', at = [1, 2] }]
characters = [{ name = 'Ada', at = [0, 0] }, { name = 'Bo', at = [6, 2] }]
items = [{ kind = 'key', at = [2, 0] }, { kind = 'soda', at = [1, 0] }, { kind = 'skates', at = [0, 1] }]
";
const RESCUE_LINES: &str = "Ada hurry 0,2
Ada push 1,2 east
Ada pick-up key
Ada unlock 4,1
Ada free Bo
at 200 Bo go 5,0
";
const VILLAIN: &str = "mode = 'villain'
budget = 3
medals = { gold = 30, silver = 20, bronze = 10 }
map = '''
..O....
.......
#...B..'''
[markers]
start = [[0, 0]]
rival-start = [[0, 1]]
finish = [[6, 0], [6, 1]]
princess-1 = [[2, 2]]
trapdoor-1 = [[5, 1]]
landing-1 = [[1, 0]]
wax = [[3, 1]]
hero-barrier = [[4, 0]]
";
const VILLAIN_LINES: &str =
    "place bookcase 5,0\nremove 4,2\nand place bookcase 3,0\nundo\nat 99 redo\n";
const DRAFT_LINES: &str = "wall 3,0
mark princess-2 5,2
remove 0,2
budget 5
undo
rename 'My hall'
medals 9 8 7
at 99 mark reserved 1,1
at 99 rename Later
";
const LIBRARY: &str = "mode = 'library'
map = '''
BBB.BB.#
........
......B.
........'''
furniture = [{ kind = 'doormat', at = [0, 3] }, { kind = 'issue-desk', at = [3, 2] }, { kind = 'reading-desk', at = [7, 3] }]
characters = [{ name = 'Ada', at = [2, 1] }]
[library]
seed = 4
books = 40
van = 1
events = 1
raids = 'nightly'
visitors = { borrowers = 300, browsers = 200, scholars = 50 }
levers = { patience = 20 }
goals = [{ measure = 'served', target = 3, reward = 5, star = true }]
";

const LIBRARY_LINES: &str = "label front 0,0 2,0
crate rare
priority Ada clean 1
at 30 crate law
at 60 move 3,2 to 4,2
at 90 answer 1
at 100 raids off
at 110 borrow
at 120 favour trolleys
at 130 skip-raid
at 140 recover 'Hero free Nkechi'
at 150 scenario '{ money = 900 }'
at 900 van 2
";

const RUSH: &str = "mode = 'rush-hour'
map = '''
.....B
.B~...'''
furniture = [{ kind = 'doormat', at = [0, 0] }, { kind = 'counter', at = [3, 0] }]
items = [{ kind = 'book', at = [5, 0] }]
[rush]
seed = 1
students = 20
growth = 10
room = 4
bookcases = 3
medals = { gold = 30, silver = 20, bronze = 10 }
";

const RUSH_LINES: &str = "remove 1,1
students 30
at 30 place bookcase 0,1
at 1800 reward signs
at 1800 place one-way-sign 1,1 west
";

const DATE_LINES: &str = include_str!("../../../tests/fixtures/dates/date-03.orders");

pub struct Game {
    text: String,
    pub level: Level,
    pub lines: String,
}

pub fn games() -> Vec<Game> {
    let draft = VILLAIN.replace("'villain'", "'editor'\ndraft_of = 'villain'");
    let games = [
        (HOUSE, HOUSE_LINES),
        (RESCUE, RESCUE_LINES),
        (VILLAIN, VILLAIN_LINES),
        (&draft, DRAFT_LINES),
        (LIBRARY, LIBRARY_LINES),
        (RUSH, RUSH_LINES),
        (RUSH.split_once("[rush]").unwrap().0, RUSH_LINES),
        (assets::text("dates/date-03.toml").unwrap(), DATE_LINES),
    ];
    Vec::from(games.map(|(text, lines)| Game {
        text: text.into(),
        level: level::read(&Source::new("sample", text)).unwrap(),
        lines: lines.into(),
    }))
}

pub fn levels() -> Vec<String> {
    games().into_iter().map(|game| game.text).collect()
}

pub fn mazes() -> Vec<String> {
    let mazes = [
        "Maze 3\n7 5\n#######\n#S..#.#\n#.#...#\n#...#E#\n#######\n",
        "+--+--+\n   |  |\n+  +  +\n|      \n+--+--+\n",
        "┌───┬─┐\n│S  │ │\n│ │   │\n│   │E│\n└───┴─┘\n",
        "a,b,c,d\n1,1,1,1\n1,S,0,1\n1,0,E,1\n1,1,1,1\n",
        "[[1, 0, 1],\n [1, 0, 1],\n [1, 0, 1]]\nstart: 1,0\n",
        "```\n  X X X X\n  X a   X\n  X   b X\n  X X X X\n```\n",
        "⬛⬜⬛\n⬛👩‍🚀⬛\n⬛⬜⬛\n",
        r#"{"maze": [[1,0,1],[1,0,1]], "rows": ["X.X", "X.X"]}"#,
        "[[1,0,1],[1,0,1]]",
        "type octile\nheight 3\nwidth 4\nmap\n@OTW\n.GT.\nS...\n",
    ];
    mazes.map(String::from).into()
}

pub fn share_codes() -> Vec<String> {
    let solved = games()
        .into_iter()
        .map(|Game { level, lines, .. }| Shared { level, solution: Some(Solution::Orders(lines)) });
    solved.chain(pasted::read(PATHERY[0])).map(|shared| share::write(&shared)).collect()
}

/// Each without its first line.
pub fn saves() -> Vec<String> {
    const HEADER: &str = r#"{"saved_at":1,"slot":{"named":"Mine"},"playthrough":2,"room":"House","mode":"house","ticks":3,"summary":"day 1"}"#;
    let moments = games().into_iter().flat_map(|game| {
        let mut simulation = Simulation::new(game.level);
        give(&mut simulation, &game.lines);
        [45, 130, 900].map(|ticks| {
            simulation.run_for(ticks);
            serde_json::to_string(&simulation.view().saved_game()).unwrap()
        })
    });
    moments.map(|game| format!("{HEADER}\n{game}\n")).collect()
}

/// The released fixtures that are small enough to try many times.
pub fn saves_of_format_1() -> Vec<String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/1644e92/saves");
    let mut paths = crate::platform::storage::files_in(folder.as_ref()).unwrap();
    paths.sort();
    let saves = paths.iter().filter(|path| path.extension().is_some_and(|it| it == "save"));
    let texts = saves.map(|path| std::fs::read_to_string(path).unwrap());
    texts
        .filter(|text| text.len() < 12_000)
        .map(|text| text.split_once('\n').unwrap().1.into())
        .collect()
}

pub const LAYERED: [&str; 4] = [
    "<map infinite='1' tilewidth='8' tileheight='8'>\n<layer name='a'>\n<data encoding='csv'>\n<chunk x='-2' y='0' width='3' height='2'>\n1,0,1,\n1,0,1\n</chunk>\n</data>\n</layer>\n<object name='exit' x='4' y='4'/>\n</map>",
    "<map>\n<layer name='a' width='2' height='1'>\n<data encoding='base64' compression='zlib'>\neJxjZIAAAAAQAAI=\n</data>\n</layer>\n</map>",
    r#"{"layers": [{"name": "a", "width": 3, "height": 2, "data": [1, 0, 1, 1, 0, 1]}]}"#,
    r#"{"identifier": "L", "layerInstances": [{"__identifier": "a", "__cWid": 3, "__cHei": 2, "intGridCsv": [1, 0, 1, 1, 0, 1],
    "entityInstances": [{"__identifier": "Player", "__grid": [1, 0]}]}]}"#,
];

pub fn pictures() -> Vec<String> {
    let picture = RgbImage::from_fn(10, 10, |x, y| {
        Rgb([if x < 2 || y % 4 < 2 && x != 5 { 0 } else { 255 }; 3])
    });
    let encoded =
        [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::Jpeg].map(|format| {
            let mut bytes = std::io::Cursor::new(Vec::new());
            picture.write_to(&mut bytes, format).unwrap();
            bytes.get_ref().iter().map(|it| format!("{it:02x} ")).collect()
        });
    encoded.into()
}
