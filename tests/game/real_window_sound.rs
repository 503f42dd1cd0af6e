//! The real window, recorded through a PulseAudio server of the test's own that has no device.

use std::{
    io::Read,
    process::{Child, Command, Stdio},
};

use crate::{
    binary::{Folder, SOUND_SOCKET},
    window::{Window, wait_for},
};

const RATE: usize = 48_000;
/// Only a bound on waiting, for a machine that is very slow.
const MOST_SILENT_SECONDS: usize = 120;

/// Killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn pulse_tool(name: &str, folder: &Folder) -> Command {
    let mut command = Command::new(name);
    command.env("PULSE_SERVER", format!("unix:{}", folder.path(SOUND_SOCKET).display()));
    command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|key| (key, folder.path(""))));
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

fn start_server(folder: &Folder) -> Process {
    let socket = folder.path(SOUND_SOCKET);
    let listen =
        format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
    let mut server = pulse_tool("pulseaudio", folder);
    server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]);
    let server = server.args(["-L", "module-null-sink", "-L", &listen]).spawn();
    let server = Process(server.expect("pulseaudio is needed"));
    wait_for("the sound server", || {
        pulse_tool("pactl", folder).arg("info").output().unwrap().status.success().then_some(())
    });
    server
}

/// The peak of five seconds, from the first that is not silent.
fn peak_heard(folder: &Folder) -> f32 {
    let mut recorder = pulse_tool("parec", folder);
    recorder.args(["-d", "null.monitor", "--format=float32le", "--channels=1"]);
    let mut recorder = Process(recorder.arg(format!("--rate={RATE}")).spawn().unwrap());
    let seconds = (0..MOST_SILENT_SECONDS).map(|_| {
        let mut bytes = vec![0; RATE * size_of::<f32>()];
        recorder.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
        bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it).abs()).fold(0.0, f32::max)
    });
    seconds.skip_while(|&peak| peak < 0.001).take(5).fold(0.0, f32::max)
}

#[test]
#[ignore = "needs a display"]
fn the_game_plays_on_without_a_sound_server_and_is_heard_whenever_there_is_one() {
    let folder = Folder::with(&[]);
    let window = Window::open(&folder, "common-room");
    for _ in 0..2 {
        window.key("b");
        let _server = start_server(&folder);
        let peak = peak_heard(&folder);
        assert!((0.01..0.7).contains(&peak), "{peak}");
    }
    window.key("b");
    window.quit();
}
