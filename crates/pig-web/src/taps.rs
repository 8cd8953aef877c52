//! Puts every tap on the page before pig-play's [`Thumb`], and stops those that it doesn't take.
//! A key such as R counts as a tap on its button.
//!
//! A control on which quick taps all count has `data-repeat`, which says what it means for now.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Interval;
use gloo::utils::document;
use pig_play::page::{Control, Thumb};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent};

use crate::browser;

const CONTROLS: &str = "a, button, summary, label:has([type=radio], [type=checkbox], [type=file])";
const LOOK_MS: u32 = 60;
/// A finger is taken to hover for this long after a tap, which outlasts a throw and a rest.
const HOVER_MS: u64 = 2500;

thread_local! {
    static THUMB: RefCell<Thumb> = RefCell::default();
    static WATCH: RefCell<Option<Interval>> = RefCell::default();
}

pub(crate) fn guard() {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    let listener = EventListener::new_with_options(&document(), "click", options, |event| {
        if event.dyn_ref().and_then(is_taken) == Some(false) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    listener.forget();
    let keys = EventListener::new(&document(), "keydown", |event| {
        let selector = event.dyn_ref().and_then(shortcut);
        if let Some(Ok(Some(control))) = selector.map(|it| document().query_selector(it)) {
            control.unchecked_into::<HtmlElement>().click();
        }
    });
    keys.forget();
}

/// The button that a key stands for. No screen with such a button has a field to type in.
fn shortcut(event: &KeyboardEvent) -> Option<&'static str> {
    if event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    match event.key().to_lowercase().as_str() {
        "r" | "y" => Some(".controls .roll"),
        "h" | "n" => Some(".controls .hold"),
        "f" => Some(".hurry"),
        _ => None,
    }
}

fn is_taken(event: &MouseEvent) -> Option<bool> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let control = target.closest(CONTROLS).ok()??;
    // A click on a label comes again for its input, and counts then.
    if control.tag_name() == "LABEL" && target.tag_name() != "INPUT" {
        return None;
    }
    let (frame, now) = (control.get_bounding_client_rect(), browser::now());
    let place = match [event.client_x(), event.client_y()] {
        // It is from a keyboard or a screen reader.
        [0, 0] => [
            frame.x() + frame.width() / 2.0,
            frame.y() + frame.height() / 2.0,
        ],
        place => place.map(f64::from),
    };
    if WATCH.with_borrow(Option::is_some) {
        look();
    } else {
        THUMB.take();
    }
    WATCH.set(Some(Interval::new(LOOK_MS, move || {
        look();
        if browser::now().abs_diff(now) > HOVER_MS {
            WATCH.take();
        }
    })));
    Some(THUMB.with_borrow_mut(|thumb| thumb.taps(place, describe(&control), now)))
}

fn look() {
    let under = THUMB.with_borrow(Thumb::place).and_then(|[x, y]| {
        let element = document().element_from_point(x as f32, y as f32)?;
        element.closest(CONTROLS).ok()?
    });
    let under = under.as_ref().map(describe).unwrap_or_default();
    THUMB.with_borrow_mut(|thumb| thumb.sees(under, browser::now()));
}

fn describe(control: &Element) -> Control {
    let repeat = control.get_attribute("data-repeat");
    let label = || {
        control
            .get_attribute("aria-label")
            .or(control.text_content())
    };
    Control {
        repeats: repeat.is_some(),
        meaning: repeat.or_else(label).unwrap_or_default(),
    }
}
