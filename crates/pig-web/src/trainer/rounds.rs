//! Puzzles that come one after another: today's five, and those that are due for practice.

use pig_play::page::trainer::{FIVE, Spot};
use pig_play::plural;
use yew::prelude::*;

use super::MENU;
use super::puzzle::Puzzle;
use crate::fields::Copyable;
use crate::solver::{Job, use_latest};
use crate::store::store;
use crate::{browser, frame};

fn next_button(label: &str, step: impl Fn() + 'static) -> Html {
    let onclick = move |_| {
        step();
        browser::focus_heading();
    };
    html! { <button class="button go" {onclick}>{ label }</button> }
}

#[function_component]
pub(super) fn Five() -> Html {
    // A round that goes on past midnight is still that of the day on which it began.
    let (day, date) =
        (*use_memo((), |()| (browser::today(), browser::date(browser::now())))).clone();
    let (place, redraw) = (use_state(|| store().five(day).len()), use_force_update());
    let spots = use_latest::<_, Vec<Spot>>(day, |&day| Job::Five(day));
    let (results, now) = (store().five(day), *place);
    let dot = |at: usize| {
        let (class, sign) = match results.get(at) {
            Some(true) => ("right", "✓"),
            Some(false) => ("missed", "✕"),
            None => return html! { <li aria-current={(at == now).to_string()}>{ at + 1 }</li> },
        };
        let (label, place) = (
            format!("Puzzle {}, {class}: try it again", at + 1),
            place.setter(),
        );
        html! { <li {class}><button aria-label={label} onclick={move |_| place.set(at)}>{ sign }</button></li> }
    };
    let dots =
        html! { <ol class="dots" aria-label="Today's puzzles">{ for (0..FIVE).map(dot) }</ol> };
    let body = match &*spots {
        _ if now >= FIVE => html! {
            <section class="card">
                <h2 class="verdict">{ format!("You got {} of 5", results.iter().filter(|&&it| it).count()) }</h2>
                <p>{ format!("Your streak is {}. Come back tomorrow for five more, or tap a circle to try one again.", plural(store().streak(day), "day")) }</p>
                <Copyable label="Copy my result" text={store().five_line(day, &date[..10])}/>
            </section>
        },
        None => html! { <p class="quiet">{ "Setting the puzzles…" }</p> },
        Some((_, Err(why))) => frame::objection(Some(why)),
        Some((_, Ok(spots))) => {
            let answered = move |is_right| {
                store().note_five(day, now, is_right);
                redraw.force_update();
            };
            let next = next_button(
                if now + 1 == FIVE {
                    "See my result"
                } else {
                    "Next"
                },
                move || place.set(now + 1),
            );
            html! { <Puzzle key={now} spot={spots[now]} {answered} {next}/> }
        }
    };
    frame::page(
        MENU,
        "Today's five",
        html! { <>{ dots }<>{ for [body] }</></> },
    )
}

#[function_component]
pub(super) fn Practise() -> Html {
    let first = || {
        store()
            .practice(browser::today())
            .into_iter()
            .min_by_key(|(_, wait)| *wait)
    };
    let card = use_state(first);
    let body = match *card {
        Some((spot, 0)) => {
            let next = next_button("Next", move || card.set(first()));
            html! { <Puzzle key={spot.code()} {spot} {next}/> }
        }
        Some((_, wait)) => {
            let text = format!(
                "That's all for today. The next one comes back {}.",
                super::puzzle::when(wait)
            );
            html! { <p class="card">{ text }</p> }
        }
        None => {
            html! { <p class="card">{ "There is nothing to practise. Miss a puzzle, or try a turn again from a game's review, and it will come back here." }</p> }
        }
    };
    frame::page(MENU, "Practise", html! { <>{ for [body] }</> })
}
