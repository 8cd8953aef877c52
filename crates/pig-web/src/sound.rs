//! Short sounds, made of plain tones. They are off until somebody turns them on.

use std::cell::OnceCell;

use pig_play::page::Cue;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};
use yew::prelude::*;

use crate::fields;
use crate::store::{store, use_redraw};

const KEY: &str = "pig.sound";
const VOLUME: f32 = 0.25;

thread_local! {
    static SPEAKER: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

fn is_on() -> bool {
    store().recall(KEY).unwrap_or(false)
}

pub(crate) fn play(cue: Cue) {
    if is_on() {
        // A game goes on just as well in silence.
        SPEAKER.with(|speaker| {
            let speaker = speaker.get_or_init(|| AudioContext::new().ok());
            _ = speaker.as_ref().map(|speaker| sound(speaker, cue));
        });
    }
}

fn sound(speaker: &AudioContext, cue: Cue) -> Result<(), JsValue> {
    let (pitches, seconds): (&[f32], f64) = match cue {
        Cue::Throw => (&[520.0, 390.0, 470.0], 0.045),
        Cue::Bank => (&[660.0, 990.0], 0.12),
        Cue::Bust => (&[330.0, 262.0, 196.0], 0.17),
        Cue::Win => (&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0], 0.14),
    };
    // A phone suspends it while the page is hidden.
    _ = speaker.resume()?;
    for (place, &pitch) in pitches.iter().enumerate() {
        let start = speaker.current_time() + seconds * place as f64;
        let (tone, fade) = (speaker.create_oscillator()?, speaker.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(pitch);
        fade.gain().set_value_at_time(VOLUME, start)?;
        fade.gain()
            .exponential_ramp_to_value_at_time(0.001, start + 1.5 * seconds)?;
        tone.connect_with_audio_node(&fade)?
            .connect_with_audio_node(&speaker.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + 1.5 * seconds)?;
    }
    Ok(())
}

#[function_component]
pub(crate) fn SoundSwitch() -> Html {
    let redraw = use_redraw();
    let flip = move |()| {
        store().remember(KEY, &!is_on());
        play(Cue::Bank);
        redraw.force_update();
    };
    fields::switch(
        "Sound",
        "For a throw, a bank, a bust and a win",
        is_on(),
        flip.into(),
    )
}
