//! A contest's results: the ranking, one entry's map, and every pairing.

use std::collections::BTreeSet;

use pig_play::contest::{BORROWED, colour};
use pig_play::percent;
use yew::prelude::*;

use crate::solver::{Place, Results};
use crate::{browser, frame, map};

/// A larger grid would hold up the page, so it is left to the one that is saved.
const MOST_IN_GRID: usize = 40;

pub(super) fn view(
    results: &Results,
    chosen: &BTreeSet<usize>,
    choose: &Callback<usize>,
    mend: &Callback<String>,
) -> Html {
    let (page, csv) = (results.page.clone(), results.csv.clone());
    let entry = |(index, place): (usize, &Place)| {
        html! {
            <li>
                <button aria-expanded={chosen.contains(&index).to_string()} onclick={choose.reform(move |_| index)}>
                    <b>{ place.rank }</b>
                    <span>
                        <b>{ frame::name(&place.name) }</b>
                        if place.is_borrowed {
                            <mark title={BORROWED}>{ "built in, not their own" }</mark>
                        } else if place.warning.is_some() {
                            <mark>{ "check this rule" }</mark>
                        }
                        <code>{ &place.strategy }</code>
                    </span>
                    <b>{ percent(place.mean, 2) }</b>
                </button>
                if chosen.contains(&index) {
                    { detail(place, mend) }
                }
            </li>
        }
    };
    html! {
        <>
            <section class="card">
                <h2>{ "Exact chance of winning against the others" }</h2>
                <ol class="places">{ for results.places.iter().enumerate().map(entry) }</ol>
            </section>
            <section class="card">
                <div class="row">
                    <button class="button" onclick={move |_| browser::download("contest.html", "text/html", &page)}>{ "Save as a page" }</button>
                    <button class="button" onclick={move |_| browser::download_csv("contest.csv", &csv)}>{ "Save as CSV" }</button>
                </div>
                <h2>{ "Every pairing" }</h2>
                if results.places.len() <= MOST_IN_GRID {
                    { grid(&results.places) }
                } else {
                    <p class="quiet">{ "With this many entries, they are in the page that you save." }</p>
                }
            </section>
        </>
    }
}

fn detail(place: &Place, mend: &Callback<String>) -> Html {
    let ([first, second], name) = (
        place.by_seat.map(|chance| percent(chance, 2)),
        place.name.clone(),
    );
    html! {
        <div class="detail">
            <p>{ format!("It wins {first} going first, and {second} going second. ") }{ place.warning.as_deref().map(frame::message) }</p>
            if let Some(drawing) = &place.map {
                <div class="maps">{ map::figures("Where it holds", drawing) }</div>
                { map::legend(drawing) }
            }
            <button class="button" onclick={mend.reform(move |_| name.clone())}>{ "Change or remove this entry" }</button>
        </div>
    }
}

fn grid(places: &[Place]) -> Html {
    let row = |own: &Place| {
        let cell = |(other, &chance): (&Place, &f64)| {
            html! {
                <td style={format!("background:{}", colour(chance))} title={format!("{} wins {} against {}", own.name, percent(chance, 1), other.name)}>
                    <span>{ format!("{:.0}", 100.0 * chance) }</span>
                </td>
            }
        };
        html! { <tr><th scope="row">{ frame::name(&own.name) }</th>{ for places.iter().zip(&own.pairings).map(cell) }</tr> }
    };
    html! {
        <>
            <small class="quiet">{ "Each row's chance against each column, in percent. Blue wins more often, and red less." }</small>
            <div class="scroller" tabindex="0" role="group" aria-label="Every pairing">
                <table class="grid">
                    <thead><tr><td/>{ for places.iter().map(|place| html! { <th scope="col">{ frame::name(&place.name) }</th> }) }</tr></thead>
                    <tbody>{ for places.iter().map(row) }</tbody>
                </table>
            </div>
        </>
    }
}
