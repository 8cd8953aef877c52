//! How to play each of the built-in games.

use pig_core::Setup;
use yew::prelude::*;

use crate::route::Route;
use crate::words::GAMES;
use crate::{frame, rulebook};

#[function_component]
pub(crate) fn Rules() -> Html {
    let chosen = use_state(|| GAMES[0].0);
    let tab = |(rules, name, _): (_, &str, _)| {
        let (checked, setter) = (*chosen == rules, chosen.setter());
        html! {
            <label class="chip">
                <input type="radio" name="game" {checked} onchange={move |_| setter.set(rules)}/>{ name }
            </label>
        }
    };
    frame::page(
        Route::Home,
        "How to play",
        html! {
            <>
                <div class="chips" role="radiogroup" aria-label="Game">{ for GAMES.map(tab) }</div>
                { Setup::new(*chosen, 2).ok().map(rulebook::explain) }
            </>
        },
    )
}
