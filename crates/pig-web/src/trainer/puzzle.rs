//! One puzzle: a board at the start of a turn, and the question of where to hold.

use pig_play::page::trainer::{Day, Spot, Study};
use yew::prelude::*;

use super::curve::{self, Mark};
use crate::route::{Kind, Route};
use crate::solver::{Job, use_latest};
use crate::store::store;
use crate::{browser, fields, frame, words};

const FIRST_GUESS: u32 = 20;

/// What the player did in the game that the puzzle is from.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Played {
    pub(super) total: u32,
    /// If not, they rolled on from that total.
    pub(super) has_held: bool,
}

impl Played {
    /// The earliest place on the curve at which they can have meant to hold.
    fn hold_at(self) -> u32 {
        self.total + u32::from(!self.has_held)
    }

    fn words(self) -> String {
        let did = if self.has_held { "held" } else { "rolled on" };
        format!("In the game you {did} at {}.", self.total)
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) spot: Spot,
    #[prop_or_default]
    pub(super) played: Option<Played>,
    /// It is told whether the answer was right.
    #[prop_or_default]
    pub(super) answered: Callback<bool>,
    /// The button that leads on.
    pub(super) next: Html,
}

#[function_component]
pub(super) fn Puzzle(props: &Props) -> Html {
    let (spot, played) = (props.spot, props.played);
    let guess = use_state(|| played.map_or(FIRST_GUESS, Played::hold_at));
    // Once it is answered, this has the days until it comes back.
    let outcome: UseStateHandle<Option<Option<Day>>> = use_state(|| None);
    let answer = use_latest::<_, Study>(spot, |&spot| Job::Study(spot));
    let study = match &*answer {
        Some((_, Ok(study))) => study,
        Some((_, Err(why))) => return frame::objection(Some(why)),
        None => return html! { <div class="puzzle">{ board(spot) }</div> },
    };
    let total = (*guess).clamp(1, study.last());
    let body = if let Some(wait) = *outcome {
        result(props, study, total, wait)
    } else {
        let (is_right, answered) = (study.is_right(total), props.answered.clone());
        let missed = (!is_right).then_some(total).or(played.map(Played::hold_at));
        let missed = missed.map(|total| study.cost(total));
        let onsubmit = move |event: SubmitEvent| {
            event.prevent_default();
            outcome.set(Some(store().note_answer(
                spot,
                is_right,
                missed,
                browser::today(),
            )));
            answered.emit(is_right);
            browser::focus_heading();
        };
        let shown = words::capitalised(&study.label(total));
        html! {
            <form class="card" {onsubmit}>
                <h2 class="verdict">{ "At what total will you hold?" }</h2>
                <p class="quiet">{ played.map(|it| it.words() + " ") }{ format!("Count only this turn's points. Throw {}, and you lose them.", words::danger(spot.position().setup().rules())) }</p>
                { fields::slider("Your answer", &shown, total, 1..=study.last(), Callback::from(move |total| guess.set(total))) }
                <button class="big go">{ "Check" }</button>
            </form>
        }
    };
    html! { <div class="puzzle">{ board(spot) }{ body }</div> }
}

fn result(
    &Props {
        spot,
        played,
        ref next,
        ..
    }: &Props,
    study: &Study,
    total: u32,
    wait: Option<Day>,
) -> Html {
    let ([best, own, cost], is_right) = (study.figures(total), study.is_right(total));
    let verdict = match is_right {
        true if study.cost(total) < 1e-12 => "Perfect!",
        true => "Right! That's very nearly the best.",
        false => "Not quite.",
    };
    let earlier = played.filter(|it| it.hold_at() != total);
    let marks = [(Mark::Yours, total)]
        .into_iter()
        .chain(earlier.map(|it| (Mark::Earlier, it.hold_at())));
    let row = |mark: Mark, total: u32, chance: &str| {
        html! { <tr><th scope="row">{ mark.key() }{ format!("{}: {}", mark.name(), study.label(total)) }</th><td>{ chance }</td></tr> }
    };
    let why = |total: u32| (!study.is_right(total)).then(|| study.fault(total));
    html! {
        <section class="card">
            <h2 class={classes!("verdict", is_right.then_some("right"))} tabindex="-1" autofocus=true>{ verdict }</h2>
            <p><b>{ study.best.to_string() }</b></p>
            { why(total).map(|why| html! { <p>{ format!("Your answer lowers your chance by {cost}. {why}") }</p> }) }
            { earlier.and_then(|it| Some(html! { <p>{ format!("{} {}", it.words(), why(it.hold_at()).filter(|&same| Some(same) != why(total))?) }</p> })) }
            { curve::view(study, marks) }
            <table class="account"><tbody>
                { row(Mark::Best, study.best.total, &best) }
                { row(Mark::Yours, total, &own) }
                { earlier.map(|it| row(Mark::Earlier, it.hold_at(), &study.figures(it.hold_at())[1])) }
            </tbody></table>
            { wait.map(|wait| html! { <p class="quiet">{ format!("You will meet this again {}, under Practise.", when(wait)) }</p> }) }
            <div class="row in-reach">
                { frame::link("button", Route::Link(Kind::Position, spot.code()), "What if?") }
                { next.clone() }
            </div>
            { fields::sendable(&Route::Link(Kind::Puzzle, spot.code())) }
        </section>
    }
}

pub(super) fn when(days: Day) -> String {
    match days {
        0 => "today".into(),
        1 => "tomorrow".into(),
        days => format!("in {days} days"),
    }
}

/// The two scores as a game shows them, and what else bears on the turn.
pub(super) fn board(spot: Spot) -> Html {
    let (position, setup) = (spot.position(), spot.position().setup());
    let goal = setup.goal().unwrap_or(1);
    let lane = |seat: usize, name: &str, risked: u32| {
        let (score, class) = (
            spot.scores()[seat],
            classes!(format!("seat-{seat}"), (seat == 0).then_some("current")),
        );
        html! {
            <li {class}>
                <span class="who">{ name }</span>
                <span class="score"><b>{ score }</b>if risked > 0 { <small>{ format!("+{risked}") }</small> }</span>
                { frame::track(score, risked, goal) }
            </li>
        }
    };
    let ending = match position.last_turns().next() {
        _ if position.is_last_turn() => " This is your last turn.",
        Some(_) => " If you reach the goal, your rival gets one more turn.",
        None => "",
    };
    html! {
        <div class="scores">
            <ol class="board" aria-label="Scores">{ lane(0, "You", position.turn_total()) }{ lane(1, "Your rival", 0) }</ol>
            <p class="quiet">{ format!("{}, {}.{ending}", words::game_name(setup.rules()), words::aim(setup)) }</p>
        </div>
    }
}
