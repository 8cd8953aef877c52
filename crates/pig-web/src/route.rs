//! Every screen has an address, so that Back and a reload do what people expect.

use std::cell::Cell;

use gloo::utils::{history, window};
use pig_play::page::{Id, Mode};
use strum::{Display, EnumString};
use wasm_bindgen::JsValue;
use web_sys::Event;

thread_local! {
    /// How many of this page's screens lie behind this one in the browser's history.
    static DEPTH: Cell<Option<u32>> = const { Cell::new(None) };
}

#[derive(Clone, PartialEq)]
pub(crate) enum Route {
    Home,
    New(Mode),
    /// The switches for house rules, on the way to that kind of game.
    House(Mode),
    Game(Id, Panel),
    Review(Id),
    Games,
    Record,
    Rules,
    Lesson(Part),
    Train(Step),
    /// Something that can be sent, and its code.
    Link(Kind, String),
}

/// The screens of the trainer that need no code.
#[derive(Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Step {
    Menu,
    Five,
    Practise,
}

/// What a link opens.
#[derive(Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Kind {
    Puzzle,
    /// A puzzle from a turn in which the player held at the spot's total, or rolled on from it.
    Held,
    Rolled,
    Position,
    /// A game's review.
    Played,
    /// A lesson, for a pupil.
    Join,
}

/// The screens of a lesson.
#[derive(Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Part {
    Plan,
    Names,
    Class,
    Throws,
    Results,
    Invite,
    Experiment,
    Try,
    Contest,
}

/// The screens of one game.
#[derive(Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Panel {
    Board,
    Options,
    Rules,
    Sheet,
    Throws,
    Total,
}

impl Route {
    pub(crate) fn href(&self) -> String {
        match self {
            Self::Home => "#/".into(),
            Self::New(mode) => format!("#/new/{mode}"),
            Self::House(mode) => format!("#/house/{mode}"),
            Self::Game(id, panel) => format!("#/game/{id}/{panel}"),
            Self::Review(id) => format!("#/review/{id}"),
            Self::Games => "#/games".into(),
            Self::Record => "#/record".into(),
            Self::Rules => "#/rules".into(),
            Self::Lesson(part) => format!("#/lesson/{part}"),
            Self::Train(step) => format!("#/train/{step}"),
            Self::Link(kind, code) => format!("#/{kind}/{code}"),
        }
    }

    fn parse(hash: &str) -> Option<Self> {
        Some(match Vec::from_iter(hash.split('/').skip(1))[..] {
            ["new", mode] => Self::New(mode.parse().ok()?),
            ["house", mode] => Self::House(mode.parse().ok()?),
            ["game", id, panel] => Self::Game(id.parse().ok()?, panel.parse().ok()?),
            ["review", id] => Self::Review(id.parse().ok()?),
            ["games"] => Self::Games,
            ["record"] => Self::Record,
            ["rules"] => Self::Rules,
            ["lesson", part] => Self::Lesson(part.parse().ok()?),
            ["train", step] => Self::Train(step.parse().ok()?),
            [kind, ref code @ ..] => Self::Link(kind.parse().ok()?, code.join("/")),
            [] => return None,
        })
    }

    /// The screen that the address names. It marks a new entry of the history with its depth.
    pub(crate) fn arrive() -> Self {
        let known = history().state().ok().and_then(|state| state.as_f64());
        let depth = known.map_or_else(
            || DEPTH.get().map_or(0, |depth| depth + 1),
            |depth| depth as u32,
        );
        DEPTH.set(Some(depth));
        let _ = history().replace_state(&depth.into(), "");
        Self::parse(&window().location().hash().unwrap_or_default()).unwrap_or(Self::Home)
    }

    /// The whole address, to send to somebody.
    pub(crate) fn address(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        format!(
            "{}{}",
            here.split('#').next().unwrap_or_default(),
            self.href()
        )
    }

    pub(crate) fn go(&self) {
        let _ = window().location().set_hash(&self.href());
    }

    /// Goes there in place of this screen, which Back then passes over.
    pub(crate) fn replace(&self) {
        self.note();
        let _ = Event::new("hashchange").and_then(|event| window().dispatch_event(&event));
    }

    /// Changes only the address, so that a reload comes back to this.
    pub(crate) fn note(&self) {
        let depth = JsValue::from(DEPTH.get().unwrap_or(0));
        let _ = history().replace_state_with_url(&depth, "", Some(&self.href()));
    }

    /// Goes back, or to this screen if the visit began here.
    pub(crate) fn go_back(&self) {
        if DEPTH.get().unwrap_or(0) == 0 || history().back().is_err() {
            self.replace();
        }
    }
}
