//! The browser's storage. What it refuses is kept until the page closes, so that play goes on.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use gloo::utils::window;
use js_sys::Object;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

use crate::notice;

thread_local! {
    static UNSAVED: RefCell<BTreeMap<String, String>> = RefCell::default();
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub(crate) fn get(key: &str) -> Option<String> {
    let unsaved = UNSAVED.with_borrow(|unsaved| unsaved.get(key).cloned());
    unsaved.or_else(|| storage()?.get_item(key).ok()?)
}

pub(crate) fn set(key: &str, text: &str) {
    if storage().is_some_and(|storage| storage.set_item(key, text).is_ok()) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(key));
        return;
    }
    UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(key.into(), text.into()));
    if !HAS_WARNED.replace(true) {
        notice::warn(
            "This browser's storage is full or turned off. You can play on, but new moves last only \
             until you close the page. To keep a game, save it to a file.",
        );
    }
}

pub(crate) fn remove(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(key));
    if let Some(storage) = storage() {
        let _ = storage.remove_item(key);
    }
}

/// In no order, and perhaps twice.
pub(crate) fn keys() -> Vec<String> {
    let mut keys = UNSAVED.with_borrow(|unsaved| Vec::from_iter(unsaved.keys().cloned()));
    if let Some(storage) = storage() {
        keys.extend(
            Object::keys(&storage)
                .iter()
                .filter_map(|key| key.as_string()),
        );
    }
    keys
}

/// A setting, unless it is missing or damaged.
pub(crate) fn recall<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&get(key)?).ok()
}

pub(crate) fn remember(key: &str, setting: &impl Serialize) {
    if let Ok(json) = serde_json::to_string(setting) {
        set(key, &json);
    }
}
