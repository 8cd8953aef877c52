//! The component of one game: it feeds the flow, and lays out the parts.

use gloo::events::EventListener;
use gloo::utils::window;
use pig_play::Command;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::flow::{Flow, Message};
use super::{board, controls, panels, stage};
use crate::pad::{Pad, Tap};
use crate::route::{Panel, Route};
use crate::saves::Id;
use crate::{art, frame, words};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) id: Id,
    pub(crate) panel: Panel,
}

pub(crate) struct GameScreen {
    flow: Result<Flow, String>,
    _listeners: [EventListener; 2],
}

impl Component for GameScreen {
    /// With whether it came from a shortcut, which only the board takes.
    type Message = (Message, bool);
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| (message, false));
        let (changed, link) = (send.clone(), context.link().clone());
        let storage = EventListener::new(&window(), "storage", move |_| {
            changed.emit(Message::StorageChanged)
        });
        let keys = EventListener::new(&window(), "keydown", move |event| {
            if let Some(message) = event.dyn_ref().and_then(shortcut) {
                link.send_message((message, true));
            }
        });
        Self {
            flow: Flow::open(context.props().id, context.props().panel, send),
            _listeners: [storage, keys],
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.flow
            .iter_mut()
            .for_each(|flow| flow.show(context.props().panel));
        true
    }

    fn update(&mut self, context: &Context<Self>, (message, is_shortcut): Self::Message) -> bool {
        let is_taken = !is_shortcut || context.props().panel == Panel::Board;
        if let (Ok(flow), true) = (&mut self.flow, is_taken) {
            flow.update(message);
        }
        is_taken
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let flow = match &self.flow {
            Ok(flow) => flow,
            Err(why) => return frame::page(Route::Home, "No game", frame::objection(Some(why))),
        };
        let (title, body) = match context.props().panel {
            Panel::Board => return table(flow),
            Panel::Options => ("Options", panels::options(flow)),
            Panel::Rules => (
                "How to play",
                crate::rulebook::explain(flow.play.log().table().setup()),
            ),
            Panel::Sheet => ("Score sheet", panels::sheet(flow)),
            Panel::Throws => ("Rarer throws", pad(flow).rarer()),
            Panel::Total => ("A turn's total", panels::total(flow)),
        };
        frame::page(flow.route(Panel::Board), title, body)
    }
}

fn shortcut(event: &KeyboardEvent) -> Option<Message> {
    if event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    match event.key().to_lowercase().as_str() {
        "r" | "y" => Some(Message::Move(Command::Roll)),
        "h" | "n" => Some(Message::Move(Command::Hold)),
        "f" => Some(Message::Hurry),
        _ => None,
    }
}

fn table(flow: &Flow) -> Html {
    let (setup, keeps_score) = (flow.play.log().table().setup(), flow.play.keeps_score());
    let tool = |panel, label: &'static str, icon| {
        html! {
            <a class="tool" href={flow.route(panel).href()} aria-label={label} title={label}>{ art::icon(icon) }</a>
        }
    };
    let title =
        html! { <>{ words::game_name(setup.rules()) }<small>{ words::aim(setup) }</small></> };
    let tools = html! {
        <>
            { tool(Panel::Sheet, "Score sheet", art::SHEET) }
            { tool(Panel::Rules, "How to play", art::QUESTION) }
            { tool(Panel::Options, "Options", art::OPTIONS) }
        </>
    };
    html! {
        <main class={classes!("table", keeps_score.then_some("keeper"), (setup.seats() > 4).then_some("crowd"))}>
            { frame::bar(Route::Home, title, tools) }
            { board::view(flow) }
            <div class="margin">{ panels::rounds(flow) }</div>
            { stage::view(flow) }
            { controls::advice(flow) }
            if keeps_score {
                { pad(flow).view(flow.route(Panel::Throws)) }
            }
            { controls::view(flow) }
        </main>
    }
}

fn pad(flow: &Flow) -> Pad {
    Pad {
        rules: flow.play.log().table().setup().rules(),
        first_die: flow.first_die,
        is_live: flow.takes_moves(),
        tap: flow.send.reform(|tap| match tap {
            Tap::Throw(throw) => Message::Move(Command::Threw(throw)),
            Tap::FirstDie(face) => Message::FirstDie(face),
        }),
    }
}
