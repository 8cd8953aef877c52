//! The screens beside a game: its options, its score sheet, and a total that is typed in.

use pig_play::page::Message;
use pig_play::{Command, Row, Sheet};
use yew::prelude::*;

use super::corrections::{self, points_input, submitted};
use super::view::View;
use crate::route::Panel;
use crate::sound::SoundSwitch;
use crate::{browser, frame};

/// The rows that fit beside the board on a wide screen.
const MARGIN_ROWS: usize = 6;

pub(super) fn options(flow: &View) -> Html {
    let id = flow.id;
    html! {
        <>
            { frame::help_switches(flow.help(), &flow.send.reform(Message::Help)) }
            <SoundSwitch/>
            <div class="row">
                <button class="button" onclick={move |_| browser::save_game(id)}>{ "Save this game to a file" }</button>
                if flow.play.keeps_score() {
                    { frame::link("button", flow.route(Panel::Sheet), "Put the score right") }
                }
            </div>
            if !flow.play.keeps_score() {
                <p class="quiet">{ "On a keyboard, R rolls, H holds, and F hurries a computer." }</p>
            }
        </>
    }
}

pub(super) fn sheet(flow: &View) -> Html {
    html! {
        <>
            <div class="card scroller" tabindex="0" role="group" aria-label="Points by round">{ table(flow, usize::MAX) }</div>
            if flow.play.keeps_score() && flow.scene.players.seats() > 1 {
                { corrections::view(flow) }
            }
        </>
    }
}

/// The latest rounds.
pub(super) fn rounds(flow: &View) -> Html {
    table(flow, MARGIN_ROWS)
}

fn table(flow: &View, most_rows: usize) -> Html {
    let Sheet {
        names,
        rows,
        totals,
    } = &flow.scene.sheet;
    let heading = |(name, total): (&String, &String)| {
        html! { <th scope="col" class={classes!((total == "out").then_some("out"))}>{ frame::name(name) }</th> }
    };
    let cells =
        |cells: &[String]| Html::from_iter(cells.iter().map(|cell| html! { <td>{ cell }</td> }));
    let row = |row: &Row| html! { <tr><th scope="row">{ row.label() }</th>{ cells(&row.cells[..names.len()]) }</tr> };
    html! {
        <table class="sheet">
            <thead><tr><th scope="col">{ "Round" }</th>{ for names.iter().zip(totals).map(heading) }</tr></thead>
            <tbody>{ for rows[rows.len().saturating_sub(most_rows)..].iter().map(row) }</tbody>
            <tfoot><tr><th scope="row">{ "Total" }</th>{ cells(totals) }</tr></tfoot>
        </table>
    }
}

pub(super) fn total(flow: &View) -> Html {
    let onsubmit = submitted(flow, |form| {
        Some(Message::Move(Command::Bank(
            form("points").trim().parse().ok()?,
        )))
    });
    html! {
        <form class="card" {onsubmit}>
            <p>{ "If you added up " }{ frame::name(flow.scene.players.name(flow.scene.game.position().seat())) }{ "'s turn yourselves, type what it came to." }</p>
            <label class="field">{ "Points" }{ points_input(true) }</label>
            { frame::objection(flow.outcome.clone().and_then(Result::err)) }
            <button class="big hold">{ "Bank" }</button>
        </form>
    }
}
