//! The class's results, and its throws beside their odds.

use pig_play::class::{ClassGame, Count, Pupil};
use pig_play::{percent, plural};
use yew::prelude::*;

use crate::{browser, frame, words};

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
            { tally(game) }
            <section class="card">
                <h2>{ "Points" }</h2>
                <button class="button" onclick={save}>{ "Save as CSV" }</button>
                <table class="league"><tbody>{ for game.ranking().into_iter().map(row) }</tbody></table>
            </section>
        </div>
    }
}

fn tally(game: &ClassGame) -> Html {
    let (counts, thrown) = (game.counts(), game.all_throws().count());
    let expected = |count: &Count| count.chance * thrown as f64;
    let longest = counts
        .iter()
        .map(|count| expected(count).max(count.seen as f64))
        .fold(1.0, f64::max);
    let row = |count: &Count| {
        let [seen, due] = [count.seen as f64, expected(count)]
            .map(|length| format!("{:.1}%", 100.0 * length / longest));
        html! {
            <tr>
                <th scope="row">
                    { words::capitalised(&count.name) }
                    <span class="gauge"><i style={format!("width:{seen}")}/><b style={format!("left:{due}")}/></span>
                </th>
                <td><b>{ count.seen }</b></td><td>{ format!("{:.1}", expected(count)) }</td><td>{ percent(count.chance, 1) }</td>
            </tr>
        }
    };
    html! {
        <section class="card">
            <h2>{ plural(thrown, "throw") }</h2>
            <table class="league tally">
                <thead><tr>{ for ["Throw", "Seen", "Expected", "Chance"].map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr></thead>
                <tbody>{ for counts.iter().map(row) }</tbody>
            </table>
            <small class="quiet">{ "Each bar is what was seen, and the line is what the odds would give on average." }</small>
        </section>
    }
}
