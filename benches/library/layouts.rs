//! The libraries that are compared. `D` is the doormat, `I` the issue desk, `S` a seat, `T` a trolley,
//! `C` a display case and `A` a member of staff.

pub const ROWS: &str = "
#####################
#S.S.S.......S.S.S..#
#...................#
#.BBBBBBB...BBBBBBB.#
#...................#
#.BBBBBBB...BBBBBBB.#
#.........I.........#
#.BBBBBBB...BBBBBBB.#
#...................#
#.BBBBBBB...BBBBBBB.#
#...................#
#........A.A........#
#.........D.........#
#####################";

/// The same pieces as `ROWS`, with the desk by the door and the books behind a long wall of them.
pub const BAD_ROWS: &str = "
#####################
#S.S.S.......S.S.S..#
#...................#
#BBBBBBBBBBBBBBBBBB.#
#...................#
#.BBBBBBBBBBBBBBBBBB#
#...................#
#BBBBBBBBBBBBBBBBBB.#
#...................#
#BB.................#
#...................#
#........A.A........#
#I........D.........#
#####################";

pub const GALLERY: &str = "
#####################
#...................#
#...................#
#..BBBBBBBBBBBBBBBBB#
#...................#
#...................#
#BBBBBBBBBBBBBBBBB..#
#...................#
#...................#
#..BBBBBBBBBBBBBBBBB#
#...................#
#.S.S.S.....S.S.S.A.#
#.........I......A.D#
#####################";

pub const NOOKS: &str = "
#####################
#S.B..SB.S.S.BS..B.S#
#..B...B.....B...B..#
#..B.BBBBB.BBBBB.B..#
#..B.............B..#
#..BBBB.BBBBB.BBBB..#
#...................#
#BBBBBBB.....BBBBBBB#
#...................#
#.BBBB.........BBBB.#
#...................#
#........A.A........#
#........ID.........#
#####################";

pub const SPIRAL: &str = "
#####################
#S..................#
#..BBBBBBBBBBBBBBBB.#
#S.B..............B.#
#..B.BBBBBBBBBBBB.B.#
#S.B.B..........B.B.#
#..B.B.BBBBBBBBBB.B.#
#..B.B............B.#
#..B.BBBBBBBBBBBBBB.#
#..B................#
#..BBBBBBBBBBBBBBBBB#
#.S.S.S..A.A..I.....#
#.........D.........#
#####################";

pub const LONG_AISLES: &str = "
###############################
#.............................#
#.BBBBBBBBBBBBBBBBBBBBBBBBBB..#
#.............................#
#.BBBBBBBBBBBBBBBBBBBBBBBBBB..#
#.............................#
#.BBBBBBBBBBBBBBBBBBBBBBBBBB..#
#.............................#
#.BBBBBBBBBBBBBBBBBBBBBBBBBB..#
#.............................#
#TT.........A.IA..............#
#.............D...............#
###############################";

pub const CROSS_AISLE: &str = "
###############################
#.............................#
#.BBBBBBBBBBBBB.BBBBBBBBBBBBB.#
#.............................#
#.BBBBBBBBBBBBB.BBBBBBBBBBBBB.#
#.............................#
#.BBBBBBBBBBBBB.BBBBBBBBBBBBB.#
#.............................#
#.BBBBBBBBBBBBB.BBBBBBBBBBBBB.#
#.............................#
#TT.........A.IA..............#
#.............D...............#
###############################";

/// Blocks of stacks with streets between, each street with doors, desks and staff at its foot.
pub fn great_library(width: usize, desks: usize) -> String {
    let spacing = (width - 2) / desks.min(width / 3);
    let symbol = |x: usize, y: usize| match (x, y) {
        _ if x == 0 || y == 0 || x == width - 1 || y == 127 => '#',
        (_, 60 | 68)
            if x % spacing == 1 && x / spacing < desks / 2 * 2 && x / spacing % 2 == y / 68 =>
        {
            'I'
        }
        (_, 62 | 66) if x % spacing == 1 && x / spacing < desks => {
            if y == 62 {
                'A'
            } else {
                'T'
            }
        }
        (_, 63) if x % spacing == 1 && x / spacing < desks => 'A',
        (_, 65) if x % spacing == 1 && x / spacing < desks / 2 => 'A',
        (_, 64) if x % spacing == 1 => 'D',
        (_, 56..=72) => '.',
        _ if y.is_multiple_of(2) && x % 8 != 1 => 'B',
        _ => '.',
    };
    (0..128).map(|y| (0..width).map(|x| symbol(x, y)).chain(['\n']).collect::<String>()).collect()
}

/// A level file, with `table` as its `[library]`.
pub fn level(layout: &str, table: &str) -> String {
    let mut rest = String::new();
    for (y, row) in layout.trim().lines().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            let (list, what) = match symbol {
                'D' => ("furniture", "kind = \"doormat\"".into()),
                'I' => ("furniture", "kind = \"issue-desk\"".into()),
                'S' => ("furniture", "kind = \"reading-desk\"".into()),
                'C' => ("furniture", "kind = \"display-case\"".into()),
                'T' => ("furniture", "kind = \"book-trolley\"".into()),
                'A' => ("characters", format!("name = \"Clerk {x} {y}\"\nlook = \"edith\"")),
                _ => continue,
            };
            rest += &format!("[[{list}]]\n{what}\nat = [{x}, {y}]\n");
        }
    }
    let map = layout.trim().replace(['D', 'I', 'S', 'T', 'C', 'A'], ".");
    format!(
        "format = 1\nname = \"Bench\"\nmode = \"library\"\nmap = \"\"\"\n{map}\n\"\"\"\n[library]\n{table}\n{rest}"
    )
}
