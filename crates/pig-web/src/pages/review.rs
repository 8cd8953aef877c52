//! Was it luck, or the choices?

use pig_notation::Log;
use pig_play::page::trainer::Spot;
use pig_play::page::{link, read_log};
use pig_play::{Choice, subject};
use yew::prelude::*;

use crate::route::{Kind, Route};
use crate::solver::{Job, Lapse, Report, use_latest};
use crate::{fields, frame, words};

/// The width and the height of a numbered mark on a phone, in percent of the chart.
const MARK: [f64; 2] = [9.0, 15.0];

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The text of the game's log.
    pub(crate) log: String,
    pub(crate) parent: Route,
    /// If not, it came in a link, and its mistakes are somebody else's.
    pub(crate) is_own: bool,
}

#[function_component]
pub(crate) fn Review(props: &Props) -> Html {
    let game = use_memo(props.log.clone(), |text| {
        let log = read_log(text.as_bytes()).ok()?;
        Some((link::of_game(&log), spots(&log), log))
    });
    let first = |(.., log): &(_, _, Log)| subject(log.table().players(), log.history().game());
    let (chosen, point) = (
        use_state(|| (*game).as_ref().map_or(0, first)),
        use_state(|| 0),
    );
    let report = use_latest((props.log.clone(), *chosen), |(text, seat)| {
        Job::Review(text.clone(), *seat)
    });
    let body = match (&*report, &*game) {
        (_, None) => frame::objection(Some("This game is not saved in this browser.")),
        (None, _) => html! { <p class="quiet">{ "Going over the game…" }</p> },
        (Some((_, Err(why))), _) => frame::objection(Some(format!("There is no review. {why}"))),
        (Some((_, Ok(report))), Some((code, spots, log))) => {
            let (players, setter) = (log.table().players(), chosen.setter());
            let tabs = (0..players.seats()).map(|seat| (seat, frame::name(players.name(seat))));
            html! {
                <>
                    { fields::choices("Whose review", tabs, *chosen, &Callback::from(move |seat| setter.set(seat))) }
                    <div class="cards seat-0">
                        { story(report, props.is_own) }
                        { lapses(report, props.is_own) }
                        <section class="card">
                            { replay(log, spots, point) }
                            <h2>{ "Send this game" }</h2>
                            { match code {
                                Ok(code) => fields::sendable(&Route::Link(Kind::Played, code.clone())),
                                Err(why) => html! { <p class="quiet">{ why.to_string() }</p> },
                            } }
                        </section>
                    </div>
                </>
            }
        }
    };
    frame::page(props.parent.clone(), "Review", body)
}

/// The position before each move, in a game for two.
fn spots(log: &Log) -> Vec<Spot> {
    let opening = pig_core::Game::new(log.story().opening_table().setup());
    let games = [opening]
        .into_iter()
        .chain(log.story().beats().map(|(_, game)| game));
    games
        .filter(|game| !game.is_over())
        .filter_map(|game| Spot::of(game.position()))
        .collect()
}

/// A slider through the game, from which any position can be opened.
fn replay(log: &Log, spots: &[Spot], point: UseStateHandle<u32>) -> Option<Html> {
    let (now, spot) = (*point, spots.get(*point as usize)?);
    let (position, [own, other]) = (spot.position(), spot.scores());
    let slide = Callback::from(move |to| point.set(to));
    Some(html! {
        <>
            <h2>{ "Go through the game" }</h2>
            { fields::slider("Move", &(now + 1).to_string(), now, 0..=spots.len() as u32 - 1, slide) }
            <p>{ frame::name(log.table().players().name(position.seat())) }{ format!(" has {own} to {other}, with {} at risk.", position.turn_total()) }</p>
            { frame::link("button", Route::Link(Kind::Position, spot.code()), "Open this position") }
        </>
    })
}

/// Where a costly turn opens as a puzzle.
fn retry(lapse: &Lapse, is_own: bool) -> Option<Route> {
    let kind = match (is_own, lapse.held) {
        (false, _) => Kind::Puzzle,
        (true, true) => Kind::Held,
        (true, false) => Kind::Rolled,
    };
    Some(Route::Link(kind, lapse.spot?.code()))
}

fn story(report: &Report, is_own: bool) -> Html {
    let worst = report
        .lapses
        .iter()
        .max_by(|one, other| one.loss.total_cmp(&other.loss));
    let row = |[label, figure, detail]: &[String; 3]| {
        html! {
            <tr><th scope="row">{ words::capitalised(label) }<small>{ detail }</small></th><td>{ figure }</td></tr>
        }
    };
    html! {
        <section class="card">
            <h2 class="verdict">{ &report.verdict }</h2>
            { worst.and_then(|it| retry(it, is_own)).map(|route| frame::link("button go", route, "Try the worst turn again")) }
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

fn lapses(report: &Report, is_own: bool) -> Html {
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
                    { lapse.aim.to_string() }
                    { retry(lapse, is_own).map(|route| html! { <>{ " " }{ frame::link("", route, "Try it again") }</> }) }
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
