//! The trainer's screens. What they work out is in pig-play's `page::trainer`.

mod curve;
mod menu;
mod puzzle;
mod rounds;
mod what_if;

use pig_play::page::trainer::Spot;
use yew::prelude::*;

pub(crate) use what_if::WhatIf;

use crate::frame;
use crate::route::{Kind, Route, Step};
use puzzle::{Played, Puzzle};

const MENU: Route = Route::Train(Step::Menu);

pub(crate) fn screen(step: Step) -> Html {
    match step {
        Step::Menu => html! { <menu::Menu/> },
        Step::Five => html! { <rounds::Five/> },
        Step::Practise => html! { <rounds::Practise/> },
    }
}

/// A puzzle that a link or a review has opened.
pub(crate) fn linked(kind: Kind, spot: Spot) -> Html {
    let total = spot.position().turn_total();
    let played = (kind != Kind::Puzzle).then_some(Played {
        total,
        has_held: kind == Kind::Held,
    });
    let title = if played.is_some() {
        "Try that turn again"
    } else {
        "A puzzle"
    };
    let next = frame::link("button go", MENU, "More puzzles");
    let puzzle = html! { <Puzzle key={spot.code()} spot={spot.start()} {played} {next}/> };
    frame::page(MENU, title, html! { <>{ for [puzzle] }</> })
}
