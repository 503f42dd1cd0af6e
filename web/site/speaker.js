// The game's sound, for `src/platform/speaker/browser.rs`. The browser mixes on a thread of its
// own, by its own clock, so a slow frame cannot make it crackle.

/** With the 20 ms or so that a browser would choose, a busy machine crackles. */
const LATENCY_SECONDS = 0.06;
const LIMIT_DECIBELS = -3;
const LIMIT_RATIO = 20;
/** A compressor node makes everything louder by a fixed rule, which this undoes. */
const MASTER_GAIN = 10 ** ((0.6 * LIMIT_DECIBELS * (1 - 1 / LIMIT_RATIO)) / 20);
const REVERB_SECONDS = 1.6;
const REVERB_GAIN = 0.35;
/** The time constant of a change of volume. */
const FADE_SECONDS = 0.02;

/**
 * @typedef {object} Mixer
 * @property {AudioContext} context
 * @property {GainNode[]} buses The effects, and then the music.
 * @property {GainNode} master
 */

/** @type {Mixer | undefined} */
let mixer;
/** @type {AudioBuffer[]} */
const clips = [];

/** Sound starts at the first press, since a browser allows none before it. */
export function openSpeaker() {
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
    window.addEventListener(type, wake, { capture: true, passive: true });
  }
  document.addEventListener("visibilitychange", followVisibility);
}

/** @returns {number | undefined} Seconds, or nothing while no sound can be heard. */
export function speakerTime() {
  const isHeard = mixer?.context.state === "running" && !document.hidden;
  return isHeard ? mixer?.context.currentTime : undefined;
}

/**
 * @param {Float32Array} samples A view of the game's memory, which is copied.
 * @param {number} sampleRate
 * @returns {number} The clip's number.
 */
export function loadClip(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: Math.max(samples.length, 1), sampleRate });
  buffer.getChannelData(0).set(samples);
  return clips.push(buffer) - 1;
}

/**
 * @param {number} clip
 * @param {number} bus
 * @param {number} at By the clock of `speakerTime`.
 * @param {number} gain
 * @param {number} pan
 */
export function playClip(clip, bus, at, gain, pan) {
  const destination = mixer?.buses[bus];
  if (!destination) return;
  const { context } = destination;
  const source = new AudioBufferSourceNode(context, { buffer: clips[clip] ?? null });
  const panner = new StereoPannerNode(context, { pan });
  source.connect(new GainNode(context, { gain })).connect(panner).connect(destination);
  source.addEventListener("ended", () => panner.disconnect());
  source.start(at);
}

/**
 * @param {number} bus
 * @param {number} gain
 */
export function setBusGain(bus, gain) {
  const node = mixer?.buses[bus];
  if (node) fade(node, gain);
}

/**
 * @param {GainNode} node
 * @param {number} gain
 */
function fade(node, gain) {
  node.gain.setTargetAtTime(gain, node.context.currentTime, FADE_SECONDS);
}

/** Any press will do, since a phone call can stop the sound again. */
function wake() {
  // Escape, and a finger that has not lifted yet, are presses that a browser does not count.
  if (navigator.userActivation?.isActive === false) return;
  try {
    mixer ??= createMixer();
  } catch {
    return; // No Web Audio means silence.
  }
  if (mixer.context.state !== "running") followVisibility();
}

/** The clock stops with the sound, so the music goes on from where it was. */
function followVisibility() {
  if (!mixer) return;
  const { context, master } = mixer;
  const follow = () => (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  fade(master, document.hidden ? 0 : MASTER_GAIN);
  if (document.hidden) setTimeout(follow, 8 * FADE_SECONDS * 1000);
  else follow();
}

/** @returns {Mixer} The same as `src/platform/speaker/mixer.rs` builds for a desktop. */
function createMixer() {
  const context = new AudioContext({ latencyHint: LATENCY_SECONDS });
  const master = new GainNode(context, { gain: MASTER_GAIN });
  const limiter = new DynamicsCompressorNode(context, {
    threshold: LIMIT_DECIBELS,
    ratio: LIMIT_RATIO,
    knee: 0,
    attack: 0,
    release: 0.2,
  });
  limiter.connect(master).connect(context.destination);

  // Silent until the settings' volumes arrive.
  const effects = new GainNode(context, { gain: 0 });
  const music = new GainNode(context, { gain: 0 });
  effects.connect(limiter);
  music.connect(limiter);
  const reverb = new ConvolverNode(context, { disableNormalization: true, buffer: echo(context) });
  music.connect(reverb).connect(limiter);
  return { context, buses: [effects, music], master };
}

/**
 * @param {AudioContext} context
 * @returns {AudioBuffer} A room's answer to a clap: noise that dies away by 60 dB.
 */
function echo({ sampleRate }) {
  const length = Math.round(REVERB_SECONDS * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  const decay = 0.001 ** (1 / length);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    // Noise has a power of a third, so this gives the whole echo the gain that is asked for.
    let level = REVERB_GAIN * Math.sqrt(3 * (1 - decay ** 2));
    for (let index = 0; index < length; index++, level *= decay) {
      samples[index] = level * (2 * Math.random() - 1);
    }
  }
  return buffer;
}
