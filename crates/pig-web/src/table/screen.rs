//! The component of one game: it feeds the flow, carries out its effects, and lays out the parts.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use pig_play::Command;
use pig_play::page::{Effect, Flow, Id, Message, Unreadable};
use yew::prelude::*;

use super::view::View;
use super::{board, controls, hog_call, panels, stage};
use crate::awake::Awake;
use crate::pad::{Pad, Tap};
use crate::route::{Panel, Route};
use crate::solver::{self, Job};
use crate::store::{self, store};
use crate::{art, browser, frame, sound, words};

const GONE: &str =
    "This game is not saved in this browser. It may have been deleted in another tab.";

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) id: Id,
    pub(crate) panel: Panel,
}

pub(crate) struct GameScreen {
    flow: Option<Result<Flow, Unreadable>>,
    timer: Option<Timeout>,
    _storage: EventListener,
}

impl Component for GameScreen {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let storage = store::on_change(move || link.send_message(Message::StorageChanged));
        let mut screen = Self {
            flow: Flow::open(&store(), context.props().id),
            timer: None,
            _storage: storage,
        };
        Component::changed(&mut screen, context, context.props());
        screen
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let is_in_view = context.props().panel == Panel::Board;
        Component::update(self, context, Message::InView(is_in_view))
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Some(Ok(flow)) = &mut self.flow else {
            return false;
        };
        flow.is_still = browser::prefers_stillness();
        for effect in flow.update(&store(), message) {
            let link = context.link().clone();
            match effect {
                Effect::Save(key, text) => store().set(&key, &text),
                Effect::Wake(ticket, after) => {
                    let wake = move || link.send_message(Message::Woken(ticket));
                    self.timer = Some(Timeout::new(after, wake));
                }
                Effect::Ask(ticket, log) => {
                    let then = link.callback(move |answer| Message::Answered(ticket, answer));
                    solver::ask(&Job::Outlook(log), then);
                }
                Effect::Sound(cue) => sound::play(cue),
                Effect::ShowBoard => Route::Game(flow.id, Panel::Board).go_back(),
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let no_game =
            |why: String| frame::page(Route::Home, "No game", frame::objection(Some(why)));
        let flow = &match &self.flow {
            Some(Ok(flow)) if !flow.is_deleted => View {
                flow,
                send: context.link().callback(|message| message),
            },
            Some(Err(why)) => return no_game(format!("This game can't be opened. {why}")),
            _ => return no_game(GONE.into()),
        };
        let (title, body) = match context.props().panel {
            Panel::Board => return table(flow),
            Panel::Options => ("Options", panels::options(flow)),
            Panel::Rules => (
                "How to play",
                crate::rulebook::explain(flow.play.log().table().setup()),
            ),
            Panel::Sheet => ("Score sheet", panels::sheet(flow)),
            Panel::Throws if let Some(caller) = flow.caller => {
                ("Hog call", hog_call::naming(flow, caller, pad(flow)))
            }
            Panel::Throws => (
                "Rarer throws",
                html! { <>{ hog_call::callers(flow) }{ pad(flow).rarer() }</> },
            ),
            Panel::Total => ("A turn's total", panels::total(flow)),
        };
        frame::page(
            flow.route(Panel::Board),
            title,
            html! { <>{ body }<Awake/></> },
        )
    }
}

fn table(flow: &View) -> Html {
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
            if !flow.shows_result() {
                <Awake/>
            }
        </main>
    }
}

fn pad(flow: &View) -> Pad {
    Pad {
        rules: flow.play.log().table().setup().rules(),
        first_die: flow.first_die,
        is_live: flow.takes_moves(),
        era: flow.throwing("").meaning,
        tap: flow.send.reform(|tap| match tap {
            Tap::Throw(throw) => Message::Move(Command::Threw(throw)),
            Tap::FirstDie(face) => Message::FirstDie(face),
        }),
    }
}
