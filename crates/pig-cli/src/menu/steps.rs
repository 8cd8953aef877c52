//! Questions that chain, so that Esc goes back one step, and that offer the last game's answers.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::{fs, io};

use pig_notation::printable;
use pig_term::{Failure, read_file, replace_file, saves_folder};

use crate::terminal::{select, text};

/// Hidden, so that it is not taken for a game.
const FILE: &str = ".menu";

/// What the rest of the questions came to, or `None` to go back.
pub(super) type Asked<T> = Result<Option<T>, Failure>;
/// The questions that follow an answer.
pub(super) type Then<'a, A, T> = &'a mut dyn FnMut(A) -> Asked<T>;

/// By topic, the answer that last led to a game.
pub(super) struct Answers(RefCell<BTreeMap<String, String>>);

impl Answers {
    /// A damaged file only means that the usual answers are offered.
    pub(super) fn load() -> Self {
        let answers = kept(FILE).and_then(|text| serde_json::from_str(&text).ok());
        Self(RefCell::new(answers.unwrap_or_default()))
    }

    /// A folder that can't be written gets its warning when the game is saved.
    pub(super) fn save(&self) {
        if let Ok(json) = serde_json::to_string_pretty(&*self.0.borrow()) {
            let _ = keep(FILE, &json);
        }
    }

    pub(super) fn choose<T>(
        &self,
        [topic, question]: [&str; 2],
        items: &[impl AsRef<str>],
        usual: usize,
        then: Then<usize, T>,
    ) -> Asked<T> {
        let usual = self.place(topic, items).unwrap_or(usual);
        choose(question, items, usual, &mut |chosen| {
            Ok(then(chosen)?.inspect(|_| self.remember(topic, items[chosen].as_ref())))
        })
    }

    pub(super) fn ask_text<T>(
        &self,
        [topic, question]: [&str; 2],
        usual: &str,
        check: impl Fn(&str) -> Result<(), String>,
        then: Then<String, T>,
    ) -> Asked<T> {
        let last = self.0.borrow().get(topic).map(|last| printable(last));
        ask_text(
            question,
            last.as_deref().unwrap_or(usual),
            check,
            &mut |typed| Ok(then(typed.clone())?.inspect(|_| self.remember(topic, &typed))),
        )
    }

    /// Where the last answer on `topic` stands among `items`.
    pub(super) fn place(&self, topic: &str, items: &[impl AsRef<str>]) -> Option<usize> {
        let answers = self.0.borrow();
        let last = answers.get(topic)?;
        items.iter().position(|item| item.as_ref() == last)
    }

    pub(super) fn remember(&self, topic: &str, answer: &str) {
        self.0.borrow_mut().insert(topic.into(), answer.into());
    }
}

/// The text of a file beside the saved games.
pub(super) fn kept(name: &str) -> Option<String> {
    let source = read_file(&saves_folder().ok()?.join(name)).ok()?;
    Some(source.text().trim().into())
}

pub(super) fn keep(name: &str, text: &str) -> io::Result<()> {
    let folder = saves_folder()?;
    fs::create_dir_all(&folder)?;
    replace_file(&folder.join(name), |out| writeln!(out, "{text}"))
}

pub(super) fn choose<T>(
    question: &str,
    items: &[impl AsRef<str>],
    mut usual: usize,
    then: Then<usize, T>,
) -> Asked<T> {
    while let Some(chosen) = select(question, items, usual)? {
        usual = chosen;
        if let Some(outcome) = then(chosen)? {
            return Ok(Some(outcome));
        }
    }
    Ok(None)
}

pub(super) fn ask_text<T>(
    question: &str,
    usual: &str,
    check: impl Fn(&str) -> Result<(), String>,
    then: Then<String, T>,
) -> Asked<T> {
    let mut usual = usual.to_owned();
    while let Some(typed) = text(question, &usual, &check)? {
        usual.clone_from(&typed);
        if let Some(outcome) = then(typed)? {
            return Ok(Some(outcome));
        }
    }
    Ok(None)
}
