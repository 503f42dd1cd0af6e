//! Drives the game's real window with xdotool, on the display that `.ci/run` provides.

use std::{
    process::{Child, Command},
    thread::sleep,
    time::Duration,
};

use serde_json::Value;

use crate::binary::Folder;

const POLL: Duration = Duration::from_millis(400);
/// Only a bound on waiting, for a machine that is very slow.
const MOST_POLLS: usize = 300;

pub struct Window<'a> {
    game: Child,
    folder: &'a Folder,
}

fn tool(name: &str, arguments: &str) -> Vec<u8> {
    Command::new(name)
        .args(arguments.split(' '))
        .output()
        .unwrap_or_else(|_| panic!("{name} is needed"))
        .stdout
}

fn screen() -> Vec<u8> {
    tool("import", "-window root -depth 8 rgb:-")
}

pub fn pixels_of(colour: [u8; 3]) -> usize {
    screen().chunks(3).filter(|&pixel| pixel == colour).count()
}

pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let poll = |_| {
        sleep(POLL);
        found()
    };
    (0..MOST_POLLS).find_map(poll).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

impl<'a> Window<'a> {
    pub fn open(folder: &'a Folder, map: &str) -> Self {
        let game = folder.command(&format!("play {map} --report report.json")).spawn().unwrap();
        let window = Self { game, folder };
        let id = wait_for("the window", || {
            let ids = String::from_utf8(tool("xdotool", "search --onlyvisible --name Shelf.Life"))
                .unwrap();
            ids.lines().next().map(String::from)
        });
        tool("xdotool", &format!("windowmove {id} 0 0 windowfocus {id}"));
        let cream = [0xfb, 0xf3, 0xe4];
        wait_for("the panels", || (pixels_of(cream) > 0).then_some(()));
        window
    }

    pub fn has_class(&self, class: &str) -> bool {
        let pid = self.game.id();
        !tool("xdotool", &format!("search --all --pid {pid} --class ^{class}$")).is_empty()
    }

    /// Waits until the picture has been the same for a while: nobody walks, and no notice shows.
    pub fn settle(&self) -> &Self {
        let (mut last, mut unchanged) = (Vec::new(), 0);
        wait_for("everything to stop", || {
            let now = screen();
            unchanged = if now == last { unchanged + 1 } else { 0 };
            last = now;
            (unchanged >= 5).then_some(self)
        })
    }

    /// Waits for the screen to answer, so that the next click finds the panels in their new places.
    fn act(&self, actions: &str) -> &Self {
        let before = screen();
        tool("xdotool", actions);
        wait_for(actions, || (screen() != before).then_some(()));
        sleep(POLL);
        self
    }

    pub fn key(&self, key: &str) -> &Self {
        self.act(&format!("key {key}"))
    }

    pub fn click(&self, button: u8, (x, y): (i32, i32)) -> &Self {
        self.act(&format!("mousemove {x} {y} sleep 0.2 click {button}"))
    }

    pub fn drag(&self, from: (i32, i32), to: (i32, i32)) -> &Self {
        self.act(&format!(
            "mousemove {} {} sleep 0.2 mousedown 1 mousemove {} {} sleep 0.2 mouseup 1",
            from.0, from.1, to.0, to.1
        ))
    }

    /// Gives the exit status, unless the signal killed the game outright.
    pub fn signal(mut self, name: &str) -> Option<i32> {
        let kill = format!("kill -{name} {}", self.game.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        wait_for("the game to end", || self.game.try_wait().unwrap()).code()
    }

    /// Gives what `--report` wrote.
    pub fn quit(mut self) -> Value {
        tool("xdotool", "key ctrl+q");
        assert!(wait_for("the game to end", || self.game.try_wait().unwrap()).success());
        serde_json::from_slice(&self.folder.read("report.json")).unwrap()
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        // It has usually ended already.
        _ = self.game.kill();
    }
}

/// Where a tile's middle is when a room of this size is fitted to the 1280 x 720 window.
pub fn tiles_of(width: i32, height: i32, pixels: i32) -> impl Fn(i32, i32) -> (i32, i32) {
    move |x, y| (640 + (2 * x + 1 - width) * pixels / 2, 336 + (2 * y + 1 - height) * pixels / 2)
}
