//! The lesson's three parts, and the rules that they share.

use pig_core::{Pig, Rules, Setup, Throw};
use pig_play::page::{Draft, Mode};
use yew::prelude::*;

use crate::frame::{self, door};
use crate::route::{Part, Route};
use crate::store::store;
use crate::{art, words};

pub(super) const PLAN: Route = Route::Lesson(Part::Plan);
/// Where the class's game is stored.
pub(super) const CLASS_GAME: &str = "pig.class";

/// The lesson's game, for two.
pub(super) fn setup() -> Setup {
    let chosen = Draft::load(&store(), Mode::Lesson)
        .table()
        .map(|table| table.setup());
    chosen.unwrap_or_else(|_| Setup::new(Rules::Classic, 2).expect("two can play"))
}

/// Which game is played, as far as `aim` says, and a way to change it.
pub(super) fn rules_line(rules: Rules, aim: &str) -> Html {
    html! {
        <p class="quiet">
            { format!("{}, {aim}. ", words::game_name(rules)) }
            { frame::link("", Route::New(Mode::Lesson), "Change the rules") }
        </p>
    }
}

/// The same for a game of two.
pub(super) fn duel_line(setup: Setup) -> Html {
    rules_line(setup.rules(), &words::aim(setup))
}

#[function_component]
pub(super) fn Plan() -> Html {
    let setup = setup();
    let part = |part, picture, title, detail: &str| {
        door("door", Route::Lesson(part), picture, title, detail.into())
    };
    let pigs = |first, second| art::throw(Throw::Pigs(first, second), Rules::Boxed);
    let body = html! {
        <>
            { duel_line(setup) }
            <nav class="parts" aria-label="The parts of the lesson">
                { part(Part::Names, art::emblem(setup.rules()), "1. The whole class plays", "One throw for everyone. Stay standing, or sit down and bank?") }
                { part(Part::Try, pigs(Pig::Razorback, Pig::Snouter), "2. Try a rule", "Write down when to hold, and see how it does against perfect play.") }
                { part(Part::Contest, pigs(Pig::Trotter, Pig::Trotter), "3. The contest", "Every pupil's rule against every other, with no luck in it.") }
            </nav>
            if store().get(CLASS_GAME).is_some() {
                { frame::link("button", Route::Lesson(Part::Class), "Back to the class's game") }
            }
        </>
    };
    frame::page(Route::Home, "A lesson", body)
}
