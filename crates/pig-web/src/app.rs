//! Shows the screen that the address names.

use gloo::events::EventListener;
use gloo::utils::window;
use pig_play::page::link::{self, BadLink};
use pig_play::page::trainer::Spot;
use yew::prelude::*;

use crate::notice::Notice;
use crate::pages::{Games, Home, NewGame, Record, Review, Rules};
use crate::route::{Kind, Panel, Route};
use crate::store::store;
use crate::table::GameScreen;
use crate::{browser, frame, trainer};

#[function_component]
pub(crate) fn App() -> Html {
    let route = use_state(Route::arrive);
    let setter = route.setter();
    use_effect_with((), |()| {
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            setter.set(Route::arrive())
        });
        || drop(listener)
    });
    use_effect_with((*route).clone(), |_| browser::focus_heading());
    // A key gives each game, and each kind of new one, a state of its own.
    let screen = match (*route).clone() {
        Route::Home => html! { <Home/> },
        Route::New(mode) => html! { <NewGame key={mode.to_string()} {mode}/> },
        Route::House(mode) => html! { <NewGame key={mode.to_string()} {mode} has_switches=true/> },
        Route::Game(id, panel) => html! { <GameScreen key={id} {id} {panel}/> },
        Route::Review(id) => {
            let (log, parent) = (
                store().text(id).unwrap_or_default(),
                Route::Game(id, Panel::Board),
            );
            html! { <Review key={id} {log} {parent} is_own=true/> }
        }
        Route::Games => html! { <Games/> },
        Route::Record => html! { <Record/> },
        Route::Rules => html! { <Rules/> },
        Route::Lesson(part) => crate::lesson::screen(part),
        Route::Train(step) => trainer::screen(step),
        Route::Link(kind, code) => linked(kind, &code).unwrap_or_else(|why| {
            frame::page(
                Route::Home,
                "This link doesn't work",
                frame::objection(Some(why)),
            )
        }),
    };
    html! { <><Notice screen={route.href()}/>{ screen }</> }
}

/// Opening a link stores nothing, but for the rules of a lesson that is joined.
fn linked(kind: Kind, code: &str) -> Result<Html, BadLink> {
    let key = code.to_owned();
    Ok(match kind {
        Kind::Played => {
            let log = link::game(code)?.text().to_owned();
            html! { <Review {key} {log} parent={Route::Home} is_own=false/> }
        }
        Kind::Join => html! { <crate::lesson::Joined setup={link::setup(code)?}/> },
        Kind::Position => html! { <trainer::WhatIf {key} spot={Spot::from_code(code)?}/> },
        Kind::Puzzle | Kind::Held | Kind::Rolled => trainer::linked(kind, Spot::from_code(code)?),
    })
}
