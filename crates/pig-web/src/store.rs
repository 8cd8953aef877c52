//! The browser's storage, behind pig-play's [`Store`].

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Object;
use pig_play::page::{Storage, Store};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::notice;

const FULL: &str = "This browser's storage is full or turned off. You can play on, but new moves \
                    last only until you close the page. To keep a game, save it to a file.";

thread_local! {
    static STORE: Rc<Store> = Rc::new(Store::new(Local::default()));
}

#[wasm_bindgen]
extern "C" {
    /// Asks the browser not to clear the storage by itself. A page on plain HTTP can't ask.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<JsValue, JsValue>;
}

pub(crate) fn store() -> Rc<Store> {
    STORE.with(Rc::clone)
}

/// Calls `then` whenever another tab has stored something, until the listener is dropped.
pub(crate) fn on_change(then: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |_| then())
}

/// Draws a component again at such a change, and gives it the means to do so after its own.
#[hook]
pub(crate) fn use_redraw() -> UseForceUpdateHandle {
    let redraw = use_force_update();
    let own = redraw.clone();
    use_memo((), move |()| on_change(move || own.force_update()));
    redraw
}

#[derive(Default)]
struct Local {
    has_warned: Cell<bool>,
    has_asked: Cell<bool>,
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let is_saved = local().is_some_and(|local| local.set_item(key, text).is_ok());
        if !is_saved && !self.has_warned.replace(true) {
            notice::warn(FULL);
        }
        // Firefox asks the person, so this waits until there is a game to lose.
        if key.starts_with("pig.game.") && !self.has_asked.replace(true) {
            _ = persist();
        }
        is_saved
    }

    fn remove(&self, key: &str) {
        _ = local().map(|local| local.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let keys = local()
            .map(|local| Object::keys(&local))
            .unwrap_or_default();
        keys.iter().filter_map(|key| key.as_string()).collect()
    }
}
