//! The whole class's game. It lives in storage, so a reload or a second tab finds it as it is.

use gloo::events::EventListener;
use pig_play::class::{Act, ClassGame};
use yew::prelude::*;

use super::plan::{CLASS_GAME, PLAN};
use super::{results, roll};
use crate::awake::Awake;
use crate::pad::{Pad, Tap};
use crate::route::{Part, Route};
use crate::store::{on_change, store};
use crate::{art, browser, frame};

const CLASS: Route = Route::Lesson(Part::Class);

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) part: Part,
}

pub(super) enum Message {
    /// Throws, or begins the next round.
    Advance,
    Pad(Tap),
    Pupil(usize),
    Undo,
    StorageChanged,
}

pub(super) struct Class {
    game: Option<ClassGame>,
    first_die: Option<u8>,
    objection: Option<String>,
    _storage: EventListener,
}

impl Component for Class {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self {
            game: store().recall(CLASS_GAME),
            first_die: None,
            objection: None,
            _storage: on_change(move || link.send_message(Message::StorageChanged)),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let shown = std::mem::replace(&mut self.game, store().recall(CLASS_GAME));
        let is_as_shown = shown == self.game;
        let Some(game) = self.game.as_mut().filter(|_| is_as_shown) else {
            return true;
        };
        let act = match message {
            Message::StorageChanged => return false,
            Message::Advance if game.is_round_over() => Some(Act::NextRound),
            Message::Advance => game.next_throw().map(Act::Throw),
            Message::Pad(Tap::Throw(throw)) => Some(Act::Throw(throw)),
            Message::Pupil(index) => Some(Act::Tap(index)),
            Message::Pad(Tap::FirstDie(face)) => {
                self.first_die = face.filter(|_| !game.is_round_over());
                return true;
            }
            Message::Undo if self.first_die.take().is_some() => return true,
            Message::Undo => {
                game.undo();
                None
            }
        };
        self.objection = act
            .and_then(|act| game.apply(act).err())
            .map(|refusal| refusal.to_string());
        store().remember(CLASS_GAME, game);
        if matches!(act, Some(Act::Throw(_) | Act::NextRound)) {
            self.first_die = None;
            if context.props().part == Part::Throws {
                CLASS.go_back();
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Some(game), link) = (&self.game, context.link()) else {
            let start = frame::link("button", Route::Lesson(Part::Names), "Start one");
            return frame::page(
                PLAN,
                "No game",
                html! { <><p>{ "This browser has no class's game that can be read." }</p>{ start }</> },
            );
        };
        let pad = Pad {
            rules: game.rules,
            first_die: self.first_die,
            is_live: !game.is_round_over(),
            // A whole class never throws twice in half a second.
            era: game.acts().len().to_string(),
            tap: link.callback(Message::Pad),
        };
        match context.props().part {
            Part::Throws => return frame::page(CLASS, "Rarer throws", pad.rarer()),
            Part::Results => return frame::page(CLASS, "Results and throws", results::view(game)),
            _ => {}
        }
        let results = Route::Lesson(Part::Results);
        let title = format!("Round {} of {}", game.round() + 1, game.rounds);
        let sheet = html! { <a class="tool" href={results.href()} aria-label="Results and throws" title="Results and throws">{ art::icon(art::SHEET) }</a> };
        let can_advance = game.is_round_over() || game.seed.is_some();
        // Otherwise Space would press again whatever was last clicked, and stand a pupil back up.
        let onclick = |event: MouseEvent| {
            if event.detail() > 0 {
                browser::focus(".controls .go");
            }
        };
        html! {
            <main class="class" {onclick}>
                { frame::bar(PLAN, title.into(), sheet) }
                <Awake/>
                { roll::banner(game, self.objection.as_deref()) }
                <div class="controls">
                    <button class="big plain" onclick={link.callback(|_| Message::Undo)}>{ "Undo" }</button>
                    if game.is_over() {
                        { frame::link("big go", results, "Results") }
                    } else {
                        <button class="big go roll" aria-disabled={(!can_advance).to_string()} onclick={link.callback(|_| Message::Advance)}>
                            { if game.is_round_over() || !can_advance { "Next round" } else { "Roll" } }
                        </button>
                    }
                </div>
                { roll::pupils(game, &link.callback(Message::Pupil)) }
                if game.seed.is_none() {
                    { pad.view(Route::Lesson(Part::Throws)) }
                }
            </main>
        }
    }
}
