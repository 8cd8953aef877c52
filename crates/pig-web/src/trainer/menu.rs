//! What there is to train on.

use pig_core::{Pig, Position, Rules, Setup, Throw};
use pig_play::page::trainer::{FIVE, Spot};
use pig_play::plural;
use yew::prelude::*;

use crate::route::{Kind, Route, Step};
use crate::store::{store, use_redraw};
use crate::{art, browser, frame};

#[function_component]
pub(super) fn Menu() -> Html {
    use_redraw();
    let (store, today) = (store(), browser::today());
    let streak = match store.streak(today) {
        ..2 => String::new(),
        days => format!(" {days} days in a row!"),
    };
    let five = match store.five(today) {
        done if done.len() == FIVE => {
            format!("You got {} of 5.", done.iter().filter(|&&it| it).count())
        }
        done if done.is_empty() => "New every day, and the same for everyone.".into(),
        done => format!("{} to go.", FIVE - done.len()),
    };
    let waits = Vec::from_iter(store.practice(today).into_iter().map(|(_, wait)| wait));
    let practise = match waits.iter().filter(|&&wait| wait == 0).count() {
        0 if waits.is_empty() => "The puzzles that you miss come back here.".into(),
        0 => format!(
            "Nothing today. {} will come back soon.",
            plural(waits.len(), "puzzle")
        ),
        due => format!("{} to try again.", plural(due, "puzzle")),
    };
    let example = Setup::new(Rules::Classic, 2)
        .ok()
        .and_then(|it| Position::facing(it, 0, 40, 60).ok());
    let code = example.as_ref().and_then(Spot::of).map(|spot| spot.code());
    let door = |route, throw, title, detail: String| {
        frame::door(
            "door",
            route,
            art::throw(throw, Rules::TwoDice),
            title,
            detail.into(),
        )
    };
    let body = html! {
        <nav class="parts" aria-label="Puzzles">
            { door(Route::Train(Step::Five), Throw::Die(5), "Today's five", five + &streak) }
            { door(Route::Train(Step::Practise), Throw::Pigs(Pig::Razorback, Pig::Trotter), "Practise", practise) }
            { door(Route::Link(Kind::Position, code.unwrap_or_default()), Throw::Dice(1, 6), "What if?", "Set any scores, and see what is best.".into()) }
        </nav>
    };
    frame::page(Route::Home, "Puzzles", body)
}
