//! The saved games, and files of them both ways.

use pig_notation::Log;
use pig_play::ago;
use yew::prelude::*;

use crate::browser::{self, Chosen};
use crate::route::{Panel, Route};
use crate::saves::{self, Id};
use crate::{frame, store, words};

const PAGE: usize = 20;

#[function_component]
pub(crate) fn Games() -> Html {
    let (shown, objection, redraw) = (use_state(|| PAGE), use_state(|| None), use_force_update());
    let object = objection.setter();
    let open = Callback::from(move |Chosen { name, bytes }| {
        match bytes.and_then(|bytes| saves::import(&bytes)) {
            Ok(id) => Route::Game(id, Panel::Board).go(),
            Err(problem) => object.set(Some(words::problem(
                &format!("Can't open {name}"),
                &problem,
            ))),
        }
    });
    let delete = Callback::from(move |id| {
        if browser::confirm("Delete this game? It will leave the record too.") {
            store::remove(&saves::key(id));
            redraw.force_update();
        }
    });
    let (ids, count) = (saves::ids(), *shown);
    frame::page(
        Route::Home,
        "Saved games",
        html! {
            <>
                <label class="button">{ "Open a game from a file" }<input type="file" onchange={browser::on_file(open)}/></label>
                { frame::objection(objection.as_deref()) }
                if ids.is_empty() {
                    <p class="quiet">{ "None yet. Every game is saved in this browser as you play." }</p>
                }
                <ol class="cards">{ for ids.iter().rev().take(count).map(|&id| entry(id, &delete)) }</ol>
                if ids.len() > count {
                    <button class="button" onclick={move |_| shown.set(count + PAGE)}>{ "Show older games" }</button>
                }
            </>
        },
    )
}

fn entry(id: Id, delete: &Callback<Id>) -> Html {
    let age = ago(browser::now().saturating_sub(id) / 1000);
    let (heading, detail, door) = match saves::read(saves::text(id).unwrap_or_default()) {
        Ok(log) => {
            let verb = if log.history().game().is_over() {
                "See"
            } else {
                "Continue"
            };
            let door = frame::link("button go", Route::Game(id, Panel::Board), verb);
            (
                standings(&log),
                format!("{}, {age}", words::game_name(log.table().setup().rules())),
                Some(door),
            )
        }
        Err(problem) => (
            "A damaged game".into(),
            words::problem(&format!("From {age}"), &problem),
            None,
        ),
    };
    html! {
        <li class="card" key={id}>
            <b>{ heading }</b><small>{ detail }</small>
            <div class="row">
                { door }
                <button class="button" onclick={move |_| saves::export(id)}>{ "Save file" }</button>
                <button class="button" onclick={delete.reform(move |_| id)}>{ "Delete" }</button>
            </div>
        </li>
    }
}

/// Each name with its score.
pub(super) fn standings(log: &Log) -> Html {
    let scores = log.history().game().position().scores().iter().enumerate();
    let entry = |(seat, score): (usize, &u32)| {
        html! {
            <>{ (seat > 0).then_some(", ") }{ frame::name(log.table().players().name(seat)) }{ format!(":\u{a0}{score}") }</>
        }
    };
    scores.map(entry).collect()
}
