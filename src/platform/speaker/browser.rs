//! Sound in a browser. `web/site/speaker.js` does the work.

use wasm_bindgen::prelude::*;

use super::output::{Bus, ClipId, Output, Playback, SAMPLE_RATE};

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = openSpeaker)]
    fn open_speaker();

    #[wasm_bindgen(js_name = speakerTime)]
    fn speaker_time() -> Option<f64>;

    #[wasm_bindgen(js_name = loadClip)]
    fn load_clip(samples: &[f32], sample_rate: u32) -> usize;

    #[wasm_bindgen(js_name = playClip)]
    fn play_clip(clip: usize, bus: u8, at: f64, gain: f32, pan: f32);

    #[wasm_bindgen(js_name = setBusGain)]
    fn set_bus_gain(bus: u8, gain: f32);
}

pub struct Device;

impl Device {
    pub fn open() -> Self {
        open_speaker();
        Self
    }
}

impl Output for Device {
    fn now(&mut self) -> Option<f64> {
        speaker_time()
    }

    fn load(&mut self, samples: &[f32]) -> ClipId {
        ClipId(load_clip(samples, SAMPLE_RATE))
    }

    fn play(&mut self, Playback { clip, bus, at, gain, pan }: Playback) {
        play_clip(clip.0, bus as u8, at, gain, pan);
    }

    fn set_gain(&mut self, bus: Bus, gain: f32) {
        set_bus_gain(bus as u8, gain);
    }
}
