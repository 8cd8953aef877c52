//! The saved games, and files of them both ways.

use pig_notation::Log;
use pig_play::ago;
use pig_play::page::{Id, Restored, Unreadable};
use yew::prelude::*;

use crate::browser::{self, Chosen};
use crate::route::{Panel, Route};
use crate::store::{store, use_redraw};
use crate::{frame, notice, words};

const PAGE: usize = 20;

#[function_component]
pub(crate) fn Games() -> Html {
    let (shown, outcome, redraw) = (
        use_state(|| PAGE),
        use_state(|| Ok(String::new())),
        use_redraw(),
    );
    let tell = outcome.setter();
    let open = Callback::from(move |Chosen { name, bytes }| {
        match store().open(&bytes.unwrap_or_default(), browser::now()) {
            Ok(Restored::Game(id)) => Route::Game(id, Panel::Board).go(),
            Ok(backup) => tell.set(Ok(backup.describe())),
            Err(why) => tell.set(Err(format!("Can't open {name}. {why}"))),
        }
    });
    let delete = Callback::from(move |id| {
        let (had, again) = (store().delete(id), redraw.clone());
        let undo = move |()| {
            had.iter().for_each(|(key, text)| store().set(key, text));
            again.force_update();
        };
        notice::offer_undo("The game is deleted, and has left the record.", undo.into());
        redraw.force_update();
    });
    let back_up = |_| {
        let name = format!("pig-backup-{}.json", browser::date(browser::now()));
        browser::download(&name, "application/json", &store().backup());
    };
    let (count, games) = (*shown, Vec::from_iter(store().games().take(*shown + 1)));
    let body = html! {
        <>
            <div class="row">
                <label class="button">{ "Open a game or a backup" }<input type="file" onchange={browser::on_file(open)}/></label>
                <button class="button" onclick={back_up}>{ "Back up everything" }</button>
            </div>
            { frame::objection(outcome.as_ref().err()) }
            <p class="quiet" role="status">{ match &*outcome {
                Ok(news) if !news.is_empty() => news,
                _ => "Games are saved in this browser as you play. A backup keeps them safe, and takes them to another device.",
            } }</p>
            <ol class="cards">{ for games.iter().take(count).map(|(id, log)| entry(*id, log, &delete)) }</ol>
            if games.len() > count {
                <button class="button" onclick={move |_| shown.set(count + PAGE)}>{ "Show older games" }</button>
            }
        </>
    };
    frame::page(Route::Home, "Saved games", body)
}

fn entry(id: Id, log: &Result<Log, Unreadable>, delete: &Callback<Id>) -> Html {
    let age = ago(browser::now().saturating_sub(id) / 1000);
    let (heading, detail) = match log {
        Ok(log) => (
            standings(log),
            format!("{}, {age}", words::game_name(log.table().setup().rules())),
        ),
        Err(why) => ("A damaged game".into(), format!("From {age}. {why}")),
    };
    let verb = |log: &Log| {
        if log.history().game().is_over() {
            "See"
        } else {
            "Continue"
        }
    };
    html! {
        <li class="card" key={id}>
            <b>{ heading }</b><small>{ detail }</small>
            <div class="row">
                { log.as_ref().ok().map(|log| frame::link("button go", Route::Game(id, Panel::Board), verb(log))) }
                <button class="button" onclick={move |_| browser::save_game(id)}>{ "Save file" }</button>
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
