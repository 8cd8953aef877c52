//! The league table, and whether each person is improving.

use gloo::timers::callback::Timeout;
use pig_play::page::trainer::Strength;
use pig_play::{LEVELS, percent, plural};
use yew::prelude::*;

use crate::route::Route;
use crate::solver::{Job, League, Person, use_answer};
use crate::store::store;
use crate::{frame, words};

/// More bars than this would be too thin to see on a phone.
const CHARTED_GAMES: usize = 40;
/// Long enough for a browser to draw the table. Sending every log to the worker again would hold that up.
const PAINT_MS: u32 = 100;

#[function_component]
pub(crate) fn Record() -> Html {
    let logs = use_memo((), |()| {
        let store = store();
        Vec::from_iter(store.ids().into_iter().filter_map(|id| store.text(id)))
    });
    let texts = logs.clone();
    let league = use_answer((), move |()| Some(Job::Record((*texts).clone())));
    // Strength takes longer, so it is asked for once the table is there to read.
    let is_due = use_state(|| false);
    let setter = is_due.setter();
    use_effect_with(league.is_some(), move |&has_table| {
        let timer = has_table.then(|| Timeout::new(PAINT_MS, move || setter.set(true)));
        || drop(timer)
    });
    let strengths = use_answer(*is_due, move |&is_due| {
        is_due.then(|| Job::Strengths((*logs).clone()))
    });
    let strengths: &[Strength] = strengths
        .as_ref()
        .and_then(|(_, it)| it.as_ref().ok())
        .map_or(&[], Vec::as_slice);
    let body = match &*league {
        None => html! { <p class="quiet">{ "Adding up…" }</p> },
        Some(((), Err(why))) => frame::objection(Some(why)),
        Some(((), Ok(League { people, damaged }))) => html! {
            <>
                if people.is_empty() {
                    <p class="quiet">{ "Finish a game, and your record starts here." }</p>
                } else {
                    { table(people) }
                    <div class="cards">{ for people.iter().filter(|person| !person.losses.is_empty()).map(|person| progress(person, strengths)) }</div>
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

fn strength(strength: &Strength) -> Html {
    let Some((chance, error)) = strength.chance else {
        return html! { <p class="quiet">{ format!("Finish a few more games of {} to see your strength.", strength.game) }</p> };
    };
    let computers = LEVELS.iter().zip(&strength.levels);
    let mut rows = Vec::from_iter(computers.map(|((name, _), &chance)| (chance, Some(*name))));
    rows.push((chance, None));
    rows.sort_by(|one, other| other.0.total_cmp(&one.0));
    let row = |(chance, level): (f64, Option<&str>)| {
        let name = level.map_or_else(
            || frame::name(&strength.name),
            |it| format!("{} computer", words::capitalised(it)).into(),
        );
        html! {
            <tr class={classes!(level.is_some().then_some("quiet"))}>
                <th scope="row">{ name }<span class="gauge"><i style={format!("width:{:.1}%", 200.0 * chance)}/></span></th>
                <td>{ percent(chance, 0) }</td>
            </tr>
        }
    };
    let trend = strength
        .trend
        .map(|halves| match halves.map(|it| (100.0 * it).round()) {
            [before, after] if before == after => " It has held steady.".into(),
            [before, after] => {
                format!(" It was {before}% in the earlier half of them, and {after}% in the later.")
            }
        });
    html! {
        <>
            <p><b class="figure">{ percent(chance, 0) }</b>{ " is how often this play would beat a perfect player. 50% is the most." }</p>
            <table class="account strength"><tbody>{ for rows.into_iter().map(row) }</tbody></table>
            <small class="quiet">{ format!("Give or take {:.0}%, from {} of {}.", (100.0 * error).ceil(), plural(strength.games, "game"), strength.game) }{ trend }</small>
        </>
    }
}

fn progress(person: &Person, strengths: &[Strength]) -> Html {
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
            { strengths.iter().find(|it| pig_notation::same_name(&it.name, &person.name)).map(strength) }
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
