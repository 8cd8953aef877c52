//! The browser's storage. What it refuses is kept until the page closes, so that play goes on.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Texts by key, which other tabs may change at any time.
pub trait Storage {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether there was room.
    fn set(&self, key: &str, text: &str) -> bool;
    /// Forgets a key.
    fn remove(&self, key: &str);
    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;
}

/// One tab's view of the storage.
pub struct Store {
    storage: Box<dyn Storage>,
    unsaved: RefCell<BTreeMap<String, Unsaved>>,
}

struct Unsaved {
    text: String,
    /// What the storage had when it refused. If that changes, another tab has gone on from there.
    replaces: Option<String>,
}

impl Store {
    /// A view with nothing unsaved.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            storage: Box::new(storage),
            unsaved: RefCell::default(),
        }
    }

    /// The latest text under `key`.
    pub fn get(&self, key: &str) -> Option<String> {
        let stored = self.storage.get(key);
        match self.unsaved.borrow().get(key) {
            Some(unsaved) if unsaved.replaces == stored => Some(unsaved.text.clone()),
            _ => stored,
        }
    }

    /// Keeps `text`, for good if there is room.
    pub fn set(&self, key: &str, text: &str) {
        if self.storage.set(key, text) {
            self.unsaved.borrow_mut().remove(key);
        } else {
            let (text, replaces) = (text.into(), self.storage.get(key));
            (self.unsaved.borrow_mut()).insert(key.into(), Unsaved { text, replaces });
        }
    }

    /// Forgets a key.
    pub fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().remove(key);
        self.storage.remove(key);
    }

    /// The keys that start with `prefix`, in order and without it.
    pub fn names(&self, prefix: &str) -> BTreeSet<String> {
        let unsaved = Vec::from_iter(self.unsaved.borrow().keys().cloned());
        let unsaved = unsaved.into_iter().filter(|key| self.get(key).is_some());
        let keys = self.storage.keys().into_iter().chain(unsaved);
        keys.filter_map(|key| Some(key.strip_prefix(prefix)?.into()))
            .collect()
    }

    /// A value that was stored as JSON, unless it is missing or damaged.
    pub fn recall<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.get(key)?).ok()
    }

    /// Stores a value as JSON.
    pub fn remember(&self, key: &str, value: &impl Serialize) {
        self.set(key, &json(value));
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the page stores only plain data")
}
