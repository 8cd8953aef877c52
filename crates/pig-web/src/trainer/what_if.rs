//! Any position, and what is best in it as its values change.

use gloo::timers::callback::Timeout;
use pig_core::{Position, Rules, Setup};
use pig_play::Choice;
use pig_play::page::link;
use pig_play::page::trainer::{Spot, Study};
use yew::prelude::*;

use super::{MENU, curve, puzzle};
use crate::route::{Kind, Route};
use crate::solver::{Drawing, Job, use_latest};
use crate::{fields, frame, map, words};

/// Safari refuses to change the address as often as a slider moves.
const ADDRESS_MS: u32 = 400;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) spot: Spot,
}

#[function_component]
pub(crate) fn WhatIf(props: &Props) -> Html {
    let state = use_state(|| props.spot);
    let (spot, position) = (*state, *state.position());
    let (setup, seat, [own, other], total) = (
        position.setup(),
        position.seat(),
        spot.scores(),
        position.turn_total(),
    );
    let study = use_latest::<_, Study>(spot, |&spot| Job::Study(spot));
    let drawing = use_latest::<_, Drawing>(setup, |&setup| Job::Map(link::of_setup(setup)));
    let route = Route::Link(Kind::Position, spot.code());
    use_effect_with(route.clone(), |route| {
        let route = route.clone();
        let timer = Timeout::new(ADDRESS_MS, move || route.note());
        || drop(timer)
    });
    let setter = state.setter();
    let set = Callback::from(move |(setup, seat, scores, total)| {
        setter.set(nearest(setup, seat, scores, total).unwrap_or(spot))
    });
    let [most_own, most_other] = highest(setup, seat);
    let slider = |label, value: u32, most, then| {
        fields::slider(label, &value.to_string(), value, 0..=most, then)
    };
    let own_rules = props.spot.position().setup().rules();
    let games = words::GAMES
        .map(|(rules, ..)| rules)
        .into_iter()
        .chain((!own_rules.is_built_in()).then_some(own_rules));
    let choose = set.reform(move |rules: Rules| {
        (
            Setup::new(rules, 2).unwrap_or(setup),
            seat,
            [own, other],
            total,
        )
    });
    let seats = [(0, "You went first".into()), (1, "You went second".into())];
    let body = html! {
        <div class="what-if">
            <section class="card">
                { puzzle::board(spot) }
                { slider("Your score", own, most_own, set.reform(move |own| (setup, seat, [own, other], total))) }
                { slider("Your rival's score", other, most_other.max(other), set.reform(move |other| (setup, seat, [own, other], total))) }
                { slider("Points at risk", total, (most_own + 1).max(total), set.reform(move |total| (setup, seat, [own, other], total))) }
            </section>
            <section class="card" data-for={study.as_ref().map(|(spot, _)| spot.scores()[0].to_string())}>{ match &*study {
                None => html! { <p class="quiet">{ "Working it out…" }</p> },
                Some((_, Err(why))) => frame::objection(Some(why)),
                Some((_, Ok(study))) => findings(study),
            } }</section>
            <section class="card">
                { fields::choices("Game", games.map(|it| (it, words::game_name(it).into())), setup.rules(), &choose) }
                if setup.finish().is_some_and(|finish| !finish.is_symmetric()) {
                    { fields::choices("Seat", seats, seat, &set.reform(move |seat| (setup, seat, [own, other], total))) }
                }
                { fields::sendable(&route) }
            </section>
            if let Some((_, Ok(drawing))) = drawing.as_ref().filter(|(solved, _)| *solved == setup) {
                <section class="card">
                    { map::figure("Where a perfect player holds", drawing, seat, Some([own, other])) }
                    { map::legend(drawing) }
                </section>
            }
        </div>
    };
    frame::page(MENU, "What if?", body)
}

/// The highest score on each slider. The rival's goes past the goal where that leaves the mover a last turn.
fn highest(setup: Setup, seat: usize) -> [u32; 2] {
    let goal = setup.goal().unwrap_or(1);
    let has_last_turn = setup
        .finish()
        .is_some_and(|finish| finish.gives_last_turn(1 - seat, seat));
    [
        goal - 1,
        if has_last_turn {
            goal + goal / 2
        } else {
            goal - 1
        },
    ]
}

/// The position with these values, or else with the scores lowered until the game isn't over.
fn nearest(setup: Setup, seat: usize, [own, other]: [u32; 2], total: u32) -> Option<Spot> {
    let [most_own, most_other] = highest(setup, seat);
    let lowered = || Position::facing(setup, seat, own.min(most_own), other.min(most_other));
    let position = Position::facing(setup, seat, own, other).or_else(|_| lowered());
    Spot::of(&position.ok()?.with_turn_total(total))
}

fn findings(study: &Study) -> Html {
    let (roll, hold) = study.worth;
    let Choice {
        roll, hold: held, ..
    } = Choice::new(roll, hold.unwrap_or(roll));
    html! {
        <>
            <div role="status">
                <h2>{ study.next.as_ref().map_or("Hold now.".into(), ToString::to_string) }</h2>
                <p>{ "Rolling wins " }<b>{ roll }</b>if hold.is_some() { { ", and holding " }<b>{ held }</b> }{ "." }</p>
            </div>
            { curve::view(study, std::iter::empty()) }
        </>
    }
}
