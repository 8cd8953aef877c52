//! How to play each of the built-in games.

use pig_core::Setup;
use yew::prelude::*;

use crate::route::Route;
use crate::words::GAMES;
use crate::{fields, frame, rulebook};

#[function_component]
pub(crate) fn Rules() -> Html {
    let chosen = use_state(|| GAMES[0].0);
    let (games, setter) = (
        GAMES.map(|(rules, name, _)| (rules, name.into())),
        chosen.setter(),
    );
    frame::page(
        Route::Home,
        "How to play",
        html! {
            <>
                { fields::choices("Game", games, *chosen, &Callback::from(move |rules| setter.set(rules))) }
                { Setup::new(*chosen, 2).ok().map(rulebook::explain) }
            </>
        },
    )
}
