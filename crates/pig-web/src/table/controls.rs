//! The buttons under the thumb, and the line of advice above them.

use pig_play::Command;
use pig_play::page::{Advice, Message};
use yew::prelude::*;

use super::view::View;
use crate::route::{Panel, Route};
use crate::store::store;
use crate::{art, browser, words};

#[derive(Default)]
struct Button {
    class: Classes,
    /// For a child who can't read the label.
    picture: Html,
    label: &'static str,
    detail: String,
    /// A button that can't be used stays in place and keeps the focus, but does nothing.
    onclick: Option<Callback<MouseEvent>>,
    /// What it means for now, if quick taps on it all count.
    repeat: Option<String>,
}

pub(super) fn view(flow: &View) -> Html {
    let undo = Button {
        class: "plain".into(),
        label: "Undo",
        onclick: Some(flow.sends(Message::Mend(Command::Undo))),
        repeat: Some("undo".into()),
        ..Button::default()
    };
    let pair = if flow.shows_result() {
        after(flow)
    } else {
        during(flow)
    };
    let buttons = flow
        .play
        .keeps_score()
        .then_some(undo)
        .into_iter()
        .chain(pair);
    let draw = |Button {
                    class,
                    picture,
                    label,
                    detail,
                    onclick,
                    repeat,
                }| {
        let is_off = onclick.is_none().to_string();
        html! {
            <button class={classes!("big", class)} aria-disabled={is_off} data-repeat={repeat} {onclick}>
                { picture }<span>{ label }<small>{ detail }</small></span>
            </button>
        }
    };
    html! { <div class="controls">{ for buttons.map(draw) }</div> }
}

fn during(flow: &View) -> [Button; 2] {
    let can_hold = flow.is_live() && flow.can_hold();
    let star = |is_hold| {
        flow.hint()
            .filter(|hint| hint.is_hold_best == is_hold)
            .map(|_| "best")
    };
    let hold = Button {
        class: classes!("hold", star(true)),
        picture: art::icon(art::HAND),
        label: "Hold",
        detail: if can_hold {
            words::stake(&flow.scene.game)
        } else {
            String::new()
        },
        onclick: can_hold.then(|| flow.sends(Message::Move(Command::Hold))),
        repeat: None,
    };
    if flow.play.keeps_score() {
        let total = Button {
            class: "plain".into(),
            label: "Total",
            detail: "type it in".into(),
            onclick: (!flow.scene.game.can_hold()).then(|| goes(flow.route(Panel::Total))),
            ..Button::default()
        };
        return [total, hold];
    }
    let roll = Button {
        class: classes!("go", "roll", star(false)),
        picture: art::piece(flow.scene.game.position().setup().rules()),
        label: "Roll",
        onclick: flow
            .is_live()
            .then(|| flow.sends(Message::Move(Command::Roll))),
        repeat: Some(flow.throwing("roll").meaning),
        ..Button::default()
    };
    [hold, roll]
}

fn after(flow: &View) -> [Button; 2] {
    let (id, log) = (flow.id, flow.play.log().clone());
    let has_review = !log.history().is_corrected() && flow.scene.players.seats() > 1;
    let detail = match flow.scene.players.seats() {
        _ if !has_review => "not for this game",
        2 => "learn from it",
        _ => "luck or skill?",
    };
    let review = Button {
        class: "plain".into(),
        label: "Review",
        detail: detail.into(),
        onclick: has_review.then(|| goes(Route::Review(id))),
        ..Button::default()
    };
    let begin = move |_| {
        let next = store().begin_rematch(id, &log, browser::random_seed(), browser::now());
        Route::Game(next, Panel::Board).replace();
    };
    let rematch = Button {
        class: "go".into(),
        label: "Rematch",
        onclick: Some(begin.into()),
        ..Button::default()
    };
    [review, rematch]
}

fn goes(route: Route) -> Callback<MouseEvent> {
    Callback::from(move |_| route.go())
}

pub(super) fn advice(flow: &View) -> Html {
    let text = match flow.advice() {
        Advice::Note(text) => text.into(),
        Advice::Stuck(text, label) => html! {
            <>{ text }{ " " }<button class="button" onclick={flow.sends(Message::Resume)}>{ label }</button></>
        },
        Advice::Help { coaching, hint } => html! {
            <>
                if let Some(coaching) = coaching {
                    <span class="coach"><b>{ "Coach: " }</b>{ coaching }</span>
                }
                if let Some((best, why)) = hint {
                    <span class="hint"><b>{ best }</b>{ " " }{ why }</span>
                }
            </>
        },
    };
    html! { <p class="advice" role="status"><span>{ text }</span>{ redo(flow) }</p> }
}

pub(super) fn redo(flow: &View) -> Html {
    html! {
        if flow.play.can_redo() {
            <button class="button" data-repeat="redo" onclick={flow.sends(Message::Mend(Command::Redo))}>{ "Redo" }</button>
        }
    }
}
