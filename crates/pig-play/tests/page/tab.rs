//! A stand-in for the browser.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use pig_notation::Log;
use pig_play::Adviser;
use pig_play::page::{Advice, Effect, Flow, Id, Message, Restored, Storage, Store, read_log};

pub(crate) const NOW: u64 = 1_800_000_000_000;

/// The storage that a browser's tabs share.
#[derive(Clone, Default)]
pub(crate) struct Disk {
    pub(crate) texts: Rc<RefCell<BTreeMap<String, String>>>,
    pub(crate) is_full: Rc<Cell<bool>>,
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

impl Disk {
    pub(crate) fn store(&self) -> Store {
        Store::new(self.clone())
    }
}

/// The text of a log with these lines of header and moves, which are given with `|` between them.
pub(crate) fn log(lines: &str) -> String {
    format!("pig-log: 2\n{}\n", lines.replace('|', "\n"))
}

pub(crate) fn import(store: &Store, text: &str) -> Id {
    match store.open(text.as_bytes(), NOW) {
        Ok(Restored::Game(id)) => id,
        other => panic!("{other:?}"),
    }
}

pub(crate) struct Tab {
    pub(crate) disk: Disk,
    pub(crate) store: Store,
    pub(crate) flow: Flow,
    /// The tickets of the timers that are set, old ones too.
    pub(crate) timers: Vec<u32>,
    pub(crate) questions: Vec<(u32, String)>,
    adviser: Adviser,
}

impl Tab {
    pub(crate) fn open(disk: &Disk, id: Id) -> Self {
        let store = disk.store();
        let mut tab = Self {
            disk: disk.clone(),
            flow: Flow::open(&store, id).unwrap().unwrap(),
            store,
            timers: Vec::new(),
            questions: Vec::new(),
            adviser: Adviser::default(),
        };
        tab.send(Message::InView(true));
        tab
    }

    /// A new browser, in which this log has been opened from a file.
    pub(crate) fn of(lines: &str) -> Self {
        let disk = Disk::default();
        Self::open(&disk, import(&disk.store(), &log(lines)))
    }

    pub(crate) fn reloaded(&self) -> Self {
        Self::open(&self.disk, self.flow.id)
    }

    /// Carries out the effects, and gives them too.
    pub(crate) fn send(&mut self, message: Message) -> Vec<Effect> {
        let effects = self.flow.update(&self.store, message);
        for effect in effects.clone() {
            match effect {
                Effect::Save(key, text) => self.store.set(&key, &text),
                Effect::Wake(ticket, _) => self.timers.push(ticket),
                Effect::Ask(ticket, log) => self.questions.push((ticket, log)),
                _ => {}
            }
        }
        effects
    }

    /// The solver's answer to one of the questions that wait.
    pub(crate) fn answer(&mut self, place: usize) -> Message {
        let (ticket, text) = self.questions.remove(place);
        let outlook = self.adviser.outlook(&read_log(text.as_bytes()).unwrap());
        Message::Answered(ticket, outlook.map_err(Into::into))
    }

    /// Lets time pass until only a person can do anything.
    pub(crate) fn settle(&mut self) -> &mut Self {
        while !self.questions.is_empty() || !self.timers.is_empty() {
            let message = if self.questions.is_empty() {
                Message::Woken(self.timers.remove(0))
            } else {
                self.answer(0)
            };
            self.send(message);
        }
        self
    }

    pub(crate) fn then(&mut self, message: Message) -> &mut Self {
        self.send(message);
        self.settle()
    }

    pub(crate) fn stored(&self) -> Log {
        self.store.log(self.flow.id).unwrap().unwrap()
    }

    pub(crate) fn note(&self) -> String {
        match self.flow.advice() {
            Advice::Note(text) | Advice::Stuck(text, _) => text,
            Advice::Help { coaching, .. } => coaching.unwrap_or_default(),
        }
    }
}
