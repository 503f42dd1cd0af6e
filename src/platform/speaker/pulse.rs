//! A kira backend for PulseAudio and PipeWire. Unlike ALSA, it needs no package to build.

use std::{
    fs,
    io::{self, BufReader, Read},
    os::unix::net::UnixStream,
    thread,
    time::Duration,
};

use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
    stream::{BufferAttr, StreamFlags},
};

use super::output::SAMPLE_RATE;

const CHANNELS: u8 = 2;
const FRAME_BYTES: u32 = CHANNELS as u32 * size_of::<f32>() as u32;
/// Short enough that a click seems to sound at once, and long enough to ride out a busy moment.
const LATENCY_MILLISECONDS: u32 = 80;
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// Its thread lasts as long as the game, and nothing ever waits for it.
pub struct PulseBackend;

impl Backend for PulseBackend {
    type Settings = ();
    type Error = io::Error;

    fn setup((): (), _: usize) -> io::Result<(Self, u32)> {
        Ok((Self, SAMPLE_RATE))
    }

    fn start(&mut self, mut renderer: Renderer) -> io::Result<()> {
        // A server that is missing or has died may come back.
        let keep_playing = move || {
            loop {
                _ = Server::connect().and_then(|server| server.play(&mut renderer));
                thread::sleep(RETRY_AFTER);
            }
        };
        thread::Builder::new().name("speaker".into()).spawn(keep_playing).map(drop)
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, ProtocolError> {
        let path = pulseaudio::socket_path_from_env();
        let socket = UnixStream::connect(path.ok_or(io::Error::from(io::ErrorKind::NotFound))?)?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply: AuthReply = server.ask(Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that knows its users asks for no cookie, but still checks the length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);
        server.ask::<SetClientNameReply>(Command::SetClientName(named(Prop::ApplicationName)))?;
        Ok(server)
    }

    fn ask<R: CommandReply>(&mut self, command: Command) -> Result<R, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Gives the server as much sound as it asks for, until it goes away.
    fn play(mut self, renderer: &mut Renderer) -> Result<(), ProtocolError> {
        let stream: CreatePlaybackStreamReply =
            self.ask(Command::CreatePlaybackStream(stream_params()))?;
        let mut wanted = stream.requested_bytes;
        loop {
            if wanted >= FRAME_BYTES {
                let bytes = render(renderer, wanted / FRAME_BYTES);
                protocol::write_memblock(self.socket.get_mut(), stream.channel, &bytes, 0)?;
                wanted -= bytes.len() as u32;
                continue;
            }
            match self.next_command()? {
                Some(Command::Request(request)) => wanted = wanted.saturating_add(request.length),
                Some(Command::PlaybackStreamKilled(_)) => return Ok(()),
                _ => {}
            }
        }
    }

    /// A message is read whole, so that one that is not understood does not garble the next.
    fn next_command(&mut self) -> Result<Option<Command>, ProtocolError> {
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        let mut message = Vec::new();
        self.socket.by_ref().take(length.into()).read_to_end(&mut message)?;
        Ok(Command::read_tag_prefixed(&mut &*message, self.version).ok().map(|(_, it)| it))
    }
}

fn named(key: Prop) -> Props {
    let mut props = Props::new();
    props.set(key, c"Shelf Life");
    props
}

fn stream_params() -> PlaybackStreamParams {
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: CHANNELS,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: SAMPLE_RATE * LATENCY_MILLISECONDS / 1000 * FRAME_BYTES,
            ..Default::default()
        },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        props: named(Prop::MediaName),
        ..Default::default()
    }
}

/// At most a second's worth.
fn render(renderer: &mut Renderer, frames: u32) -> Vec<u8> {
    let mut samples = vec![0.0; frames.min(SAMPLE_RATE) as usize * usize::from(CHANNELS)];
    renderer.on_start_processing();
    renderer.process(&mut samples, CHANNELS.into());
    samples.into_iter().flat_map(f32::to_le_bytes).collect()
}
