//! Shows the screen that the address names.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::browser;
use crate::notice::Notice;
use crate::pages::{Games, Home, NewGame, Record, Review, Rules};
use crate::route::Route;
use crate::table::GameScreen;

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
    use_effect_with(*route, |_| browser::focus_heading());
    // A key gives each game, and each kind of new one, a state of its own.
    let screen = match *route {
        Route::Home => html! { <Home/> },
        Route::New(mode) => html! { <NewGame key={mode.to_string()} {mode}/> },
        Route::Game(id, panel) => html! { <GameScreen key={id} {id} {panel}/> },
        Route::Review(id) => html! { <Review key={id} {id}/> },
        Route::Games => html! { <Games/> },
        Route::Record => html! { <Record/> },
        Route::Rules => html! { <Rules/> },
        Route::Lesson(part) => crate::lesson::screen(part),
    };
    html! { <><Notice screen={route.href()}/>{ screen }</> }
}
