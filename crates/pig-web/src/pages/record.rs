//! The league table, and whether each person is improving.

use pig_play::{percent, plural};
use yew::prelude::*;

use crate::route::Route;
use crate::solver::{Job, League, Person, use_answer};
use crate::store::store;
use crate::{frame, words};

/// More bars than this would be too thin to see on a phone.
const CHARTED_GAMES: usize = 40;

#[function_component]
pub(crate) fn Record() -> Html {
    let league = use_answer((), |()| {
        let store = store();
        Some(Job::Record(
            store
                .ids()
                .into_iter()
                .filter_map(|id| store.text(id))
                .collect(),
        ))
    });
    let body = match &*league {
        None => html! { <p class="quiet">{ "Adding up…" }</p> },
        Some(((), Err(why))) => frame::objection(Some(why)),
        Some(((), Ok(League { people, damaged }))) => html! {
            <>
                if people.is_empty() {
                    <p class="quiet">{ "Finish a game, and your record starts here." }</p>
                } else {
                    { table(people) }
                    <div class="cards">{ for people.iter().filter(|person| !person.losses.is_empty()).map(progress) }</div>
                    <p class="quiet">{ "Choices are judged in games of two, with no hints and no corrections." }</p>
                }
                if *damaged > 0 {
                    <p class="quiet">{ format!("This leaves out {}.", plural(*damaged, "damaged game")) }</p>
                }
            </>
        },
    };
    frame::page(Route::Home, "Record", body)
}

fn table(people: &[Person]) -> Html {
    let row = |person: &Person| {
        html! {
            <tr>
                <th scope="row">{ frame::name(&person.name) }</th>
                <td>{ person.games }</td><td>{ person.wins }</td><td>{ person.draws }</td>
                <td>{ percent(person.wins as f64 / person.games as f64, 0) }</td>
            </tr>
        }
    };
    html! {
        <div class="card">
            <table class="league">
                <thead><tr>{ for ["Player", "Games", "Wins", "Draws", "Won"].map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr></thead>
                <tbody>{ for people.iter().map(row) }</tbody>
            </table>
        </div>
    }
}

fn progress(person: &Person) -> Html {
    let latest = &person.losses[person.losses.len().saturating_sub(CHARTED_GAMES)..];
    let highest = latest.iter().copied().fold(1e-4, f64::max);
    let bar = |loss: &f64| html! { <i style={format!("height:{:.1}%", 100.0 * loss / highest)}/> };
    let caption = format!(
        "The latest {}, oldest first. Lower is better, and the top is {}.",
        plural(latest.len(), "game"),
        percent(highest, 2)
    );
    html! {
        <section class="card">
            <h2>{ frame::name(&person.name) }</h2>
            <p>{ "A choice gives up " }<b>{ percent(person.loss, 2) }</b>{ " of a win, on average. " }{ person.trend.clone() }</p>
            if latest.len() > 1 {
                <figure><div class="bars">{ for latest.iter().map(bar) }</div><figcaption>{ caption }</figcaption></figure>
            }
            if let Some(habit) = &person.habit {
                <p><b>{ "Costliest habit. " }</b>{ words::capitalised(habit) }{ "." }</p>
            }
        </section>
    }
}
