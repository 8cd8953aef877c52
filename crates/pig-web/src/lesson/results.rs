//! The class's results, and its throws beside their odds.

use pig_play::class::{ClassGame, Pupil};
use yew::prelude::*;

use crate::{browser, frame};

pub(super) fn view(game: &ClassGame) -> Html {
    let mut csv = Vec::new();
    let csv = game
        .write_csv(&mut csv)
        .map(|()| String::from_utf8_lossy(&csv).into_owned())
        .unwrap_or_default();
    let save = move |_| {
        browser::download_csv(
            &format!("class-{}.csv", browser::date(browser::now())),
            &csv,
        )
    };
    let row = |(rank, pupil): (usize, &Pupil)| {
        html! {
            <tr><th scope="row">{ format!("{rank}. ") }{ frame::name(&pupil.name) }</th><td>{ pupil.score() }</td></tr>
        }
    };
    html! {
        <div class="cards">
            <section class="card">{ super::tally::view(&game.counts()) }</section>
            <section class="card">
                <h2>{ "Points" }</h2>
                <button class="button" onclick={save}>{ "Save as CSV" }</button>
                <table class="league"><tbody>{ for game.ranking().into_iter().map(row) }</tbody></table>
            </section>
        </div>
    }
}
