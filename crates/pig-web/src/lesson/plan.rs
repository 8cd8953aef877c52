//! The lesson's parts, and the rules that they share.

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

fn part(part: Part, picture: Html, title: &str, detail: &str) -> Html {
    door("door", Route::Lesson(part), picture, title, detail.into())
}

fn pigs(first: Pig, second: Pig) -> Html {
    art::throw(Throw::Pigs(first, second), Rules::Boxed)
}

/// The parts that pupils do on their own devices, each after its number.
pub(super) fn pupils_doors([first, second]: [&str; 2]) -> [Html; 2] {
    let dice = art::throw(Throw::Dice(2, 6), Rules::TwoDice);
    [
        part(
            Part::Experiment,
            dice,
            &format!("{first}Experiment"),
            "Throw a thousand times, and find the best total to hold at.",
        ),
        part(
            Part::Try,
            pigs(Pig::Razorback, Pig::Snouter),
            &format!("{second}Try a rule"),
            "Choose when to hold, and see how that does against perfect play.",
        ),
    ]
}

#[function_component]
pub(super) fn Plan() -> Html {
    let setup = setup();
    let body = html! {
        <>
            { duel_line(setup) }
            <nav class="parts" aria-label="The parts of the lesson">
                { part(Part::Names, art::emblem(setup.rules()), "1. The whole class plays", "One throw for everyone. Stay standing, or sit down and bank?") }
                { for pupils_doors(["2. ", "3. "]) }
                { part(Part::Contest, pigs(Pig::Trotter, Pig::Trotter), "4. The contest", "Every pupil's rule against every other, with no luck in it.") }
            </nav>
            { frame::link("button go", Route::Lesson(Part::Invite), "Invite the pupils to parts 2 and 3") }
            if store().get(CLASS_GAME).is_some() {
                { frame::link("button", Route::Lesson(Part::Class), "Back to the class's game") }
            }
        </>
    };
    frame::page(Route::Home, "A lesson", body)
}
