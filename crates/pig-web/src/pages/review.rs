//! Was it luck, or the choices?

use pig_play::page::Id;
use pig_play::{Choice, subject};
use yew::prelude::*;

use crate::route::{Panel, Route};
use crate::solver::{Job, Lapse, Report, use_answer};
use crate::store::store;
use crate::{frame, words};

/// The width and the height of a numbered mark on a phone, in percent of the chart.
const MARK: [f64; 2] = [9.0, 15.0];

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) id: Id,
}

#[function_component]
pub(crate) fn Review(&Props { id }: &Props) -> Html {
    let log = use_memo(id, |&id| store().log(id)?.ok());
    let log = (*log).as_ref();
    let chosen = use_state(|| {
        log.map_or(0, |log| {
            subject(log.table().players(), log.history().game())
        })
    });
    let report = use_answer(*chosen, move |&seat| {
        Some(Job::Review(store().text(id).unwrap_or_default(), seat))
    });
    let tabs = log.map(|log| log.table().players()).map(|players| {
        let tab = |seat: usize| {
            let setter = chosen.setter();
            html! {
                <label class="chip">
                    <input type="radio" name="whose" checked={*chosen == seat} onchange={move |_| setter.set(seat)}/>
                    { frame::name(players.name(seat)) }
                </label>
            }
        };
        html! { <div class="chips" role="radiogroup" aria-label="Whose review">{ for (0..players.seats()).map(tab) }</div> }
    });
    let body = match &*report {
        None => html! { <p class="quiet">{ "Going over the game…" }</p> },
        Some((_, Err(why))) => frame::objection(Some(format!("There is no review. {why}"))),
        Some((_, Ok(report))) => {
            html! { <>{ tabs }<div class="cards seat-0">{ story(report) }{ lapses(report) }</div></> }
        }
    };
    frame::page(Route::Game(id, Panel::Board), "Review", body)
}

fn story(report: &Report) -> Html {
    let row = |[label, figure, detail]: &[String; 3]| {
        html! {
            <tr><th scope="row">{ words::capitalised(label) }<small>{ detail }</small></th><td>{ figure }</td></tr>
        }
    };
    html! {
        <section class="card">
            <h2 class="verdict">{ &report.verdict }</h2>
            { chart(report) }
            <table class="account"><tbody>{ for report.account.iter().map(row) }</tbody></table>
        </section>
    }
}

fn chart(report: &Report) -> Html {
    let last = (report.course.len() - 1).max(1) as f64;
    let place = |point: usize| {
        (
            100.0 * point as f64 / last,
            100.0 * (1.0 - report.course[point]),
        )
    };
    let points = (0..report.course.len())
        .map(place)
        .map(|(x, y)| format!("{x:.2},{y:.2} "));
    let line: String = points.collect();
    // A mark that would cover an earlier one is only a dot.
    let mut numbered: Vec<(f64, f64)> = Vec::new();
    let mark = |(index, lapse): (usize, &Lapse)| {
        let (x, y) = place(lapse.point);
        let has_room = (numbered.iter())
            .all(|(left, top)| (x - left).abs() > MARK[0] || (y - top).abs() > MARK[1]);
        numbered.extend(has_room.then_some((x, y)));
        let class = classes!("mark", lapse.label.clone(), (!has_room).then_some("dot"));
        html! { <b {class} style={format!("left:{x:.2}%;top:{y:.2}%")}>{ has_room.then_some(index + 1) }</b> }
    };
    html! {
        <figure>
            <div class="chart" aria-hidden="true">
                <span>{ "100%" }</span><span>{ "50%" }</span><span>{ "0%" }</span>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <polygon points={format!("0,100 {line}100,100")}/>
                    <path d="M0 50h100"/>
                    <polyline points={line}/>
                </svg>
                { for report.lapses.iter().enumerate().map(mark) }
            </div>
            <figcaption>{ frame::name(&report.name) }{ "'s chance of winning, move by move" }</figcaption>
        </figure>
    }
}

fn lapses(report: &Report) -> Html {
    let entry = |(index, lapse): (usize, &Lapse)| {
        let ([own, rival], risked, Choice { roll, hold, cost }) =
            (lapse.scores, lapse.risked, &lapse.choice);
        let (played, better, best, chosen) = if lapse.held {
            ("Held", "Rolling", roll, hold)
        } else {
            ("Rolled", "Holding", hold, roll)
        };
        html! {
            <li>
                <b class={classes!("mark", lapse.label.clone())}>{ index + 1 }</b>
                <span>
                    <b>{ format!("{played} with {risked} at risk, at a score of {own} to {rival}") }</b>
                    <small>{ format!("{}: it cost {cost}. {better} would win {best} of games, rather than {chosen}.", words::capitalised(&lapse.label)) }</small>
                </span>
            </li>
        }
    };
    html! {
        <section class="card">
            <h2>{ if report.lapses.is_empty() { "No costly choices" } else { "Costly choices" } }</h2>
            <ol class="lapses">{ for report.lapses.iter().enumerate().map(entry) }</ol>
            if let Some(rest) = &report.rest {
                <p class="quiet">{ format!("Smaller slips cost {rest} in all.") }</p>
            }
            if !report.is_exact {
                <p class="quiet">{ "With three or more players these are estimates, so costs under 2% are not listed." }</p>
            }
        </section>
    }
}
