//! The first screen.

use pig_core::{Pig, Rules, Throw};
use pig_play::page::Mode;
use yew::prelude::*;

use super::games::standings;
use crate::art;
use crate::frame::{door, link};
use crate::route::{Panel, Part, Route, Step};
use crate::store::{store, use_redraw};

/// An unfinished game that is further back than this has been given up.
const RECENT_GAMES: usize = 3;

#[function_component]
pub(crate) fn Home() -> Html {
    use_redraw();
    let store = store();
    let mut recent =
        (store.games().take(RECENT_GAMES)).filter_map(|(id, log)| Some((id, log.ok()?)));
    let unfinished = recent.find(|(_, log)| !log.history().game().is_over());
    let new = |class, mode, throw, title, detail: &str| {
        door(
            class,
            Route::New(mode),
            art::throw(throw, Rules::TwoDice),
            title,
            detail.into(),
        )
    };
    html! {
        <main class="home">
            <header>
                <div class="mascot">{ art::pig(Pig::Trotter) }{ art::die(6, Rules::Classic) }</div>
                <h1 tabindex="-1">{ "Pig" }</h1>
                <p>{ "Roll as often as you dare. Hold before you bust." }</p>
            </header>
            <nav aria-label="Games">
                if let Some((id, log)) = unfinished {
                    { door("door", Route::Game(id, Panel::Board), art::emblem(log.table().setup().rules()), "Continue", standings(&log)) }
                }
                { new("door first", Mode::Computer, Throw::Die(5), "Play the computer", "Easy, normal or perfect") }
                { new("door", Mode::Friends, Throw::Dice(3, 4), "Play with friends", "Up to eight, on this device") }
                { new("door", Mode::Score, Throw::Pigs(Pig::Razorback, Pig::Snouter), "Keep score", "For real pigs or dice") }
                { door("door", Route::Train(Step::Menu), art::throw(Throw::Dice(1, 6), Rules::TwoDice), "Puzzles", "Five new ones every day".into()) }
                <div class="links">
                    { link("", Route::Rules, "How to play") }
                    { link("", Route::Games, "Saved games") }
                    { link("", Route::Record, "Record") }
                    { link("", Route::Lesson(Part::Plan), "For a class") }
                </div>
            </nav>
            <small class="release quiet">{ concat!("Release ", env!("CARGO_PKG_VERSION")) }</small>
        </main>
    }
}
