//! The forms that put a real table's score or players right.

use pig_notation::Amendment;
use pig_play::Command;
use pig_play::page::Message;
use web_sys::{FormData, HtmlFormElement};
use yew::prelude::*;

use super::view::View;
use crate::frame;

/// Gives what a form's field of that name holds.
type Fields<'a> = &'a dyn Fn(&str) -> String;

pub(super) fn view(flow: &View) -> Html {
    let players = &flow.scene.players;
    let option =
        |seat: usize| html! { <option value={seat.to_string()}>{ players.name(seat) }</option> };
    let who = html! {
        <label class="field">{ "Who" }
            <select name="seat" required=true><option value="" selected=true>{ "Choose…" }</option>{ for (0..players.seats()).map(option) }</select>
        </label>
    };
    let form = |title: &str, fields: Html, verb: &str, read: fn(Fields) -> Option<Amendment>| {
        let onsubmit = submitted(flow, move |form| {
            Some(Message::Mend(Command::Amend(read(form)?)))
        });
        html! {
            <details class="card" name="correction">
                <summary>{ title }</summary>
                <form {onsubmit}>{ fields }<button class="button go">{ verb }</button></form>
            </details>
        }
    };
    let points = html! { <>{ who.clone() }<label class="field">{ "Points" }{ points_input(false) }</label></> };
    let name = |label: &str| {
        html! {
            <label class="field">{ label }<input name="name" dir="auto" required=true autocomplete="off" autocapitalize="words"/></label>
        }
    };
    let mover = players.name(flow.scene.game.position().seat());
    let news = flow
        .scene
        .news
        .clone()
        .filter(|_| flow.play.log().ends_with_amendment());
    let outcome = flow.outcome.clone().or(news.map(Ok));
    let can_undo = flow.play.log().ends_with_amendment() && !matches!(outcome, Some(Err(_)));
    // The key gives fresh forms once a change is made. After a refusal they keep what was typed.
    let forms = html! {
        <div class="corrections" key={flow.play.log().text().len()}>
            { form("Add points", points.clone(), "Add", |form| score(form, 1)) }
            { form("Take points away", points, "Take away", |form| score(form, -1)) }
            { form("Skip a turn", html! { <p>{ frame::name(mover) }{ "'s turn ends with nothing." }</p> }, "Skip", |_| Some(Amendment::Skip)) }
            { form("Someone joins", name("Name"), "Join", |form| Some(Amendment::Join(form("name")))) }
            { form("Someone leaves", who.clone(), "Leave", |form| Some(Amendment::Leave(seat(form)?))) }
            { form("Change a name", html! { <>{ who }{ name("New name") }</> }, "Rename", |form| Some(Amendment::Rename(seat(form)?, form("name")))) }
        </div>
    };
    html! {
        <>
            <h2>{ "Put it right" }</h2>
            <div class="outcome line">
                { frame::objection(outcome.clone().and_then(Result::err)) }
                <p role="status">{ outcome.and_then(Result::ok) }</p>
                { super::controls::redo(flow) }
                if can_undo {
                    <button class="button" onclick={flow.sends(Message::Mend(Command::Undo))}>{ "Undo" }</button>
                }
            </div>
            <>{ for [forms] }</>
        </>
    }
}

fn seat(form: Fields) -> Option<usize> {
    form("seat").parse().ok()
}

fn score(form: Fields, sign: i32) -> Option<Amendment> {
    Some(Amendment::Score(
        seat(form)?,
        sign * form("points").trim().parse::<i32>().ok()?,
    ))
}

/// The browser itself asks again for points that are no whole number, or too many for a log.
pub(super) fn points_input(autofocus: bool) -> Html {
    html! {
        <input name="points" inputmode="numeric" pattern=" *[0-9]{1,4} *" title="A whole number up to 9999"
            required=true autocomplete="off" {autofocus}/>
    }
}

/// Handles a form by sending what `read` makes of it.
pub(super) fn submitted(
    flow: &View,
    read: impl Fn(Fields) -> Option<Message> + 'static,
) -> Callback<SubmitEvent> {
    let send = flow.send.clone();
    Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        let form: HtmlFormElement = event.target_unchecked_into();
        let data = FormData::new_with_form(&form).ok();
        let field = |name: &str| data.as_ref().and_then(|data| data.get(name).as_string());
        if let Some(message) = read(&|name| field(name).unwrap_or_default()) {
            send.emit(message);
        }
    })
}
