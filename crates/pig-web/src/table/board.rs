//! Each player's banked points, the points at risk on top of them, and the goal.

use pig_play::page::short_names;
use yew::prelude::*;

use super::view::View;
use crate::{frame, words};

/// The letters of a name that fit a lane, at a table of up to four and at a larger one.
const NAME_ROOM: [usize; 2] = [18, 11];

pub(super) fn view(flow: &View) -> Html {
    let (players, chances) = (&flow.scene.players, flow.chances());
    let names = short_names(players, NAME_ROOM[usize::from(players.seats() > 4)]);
    let lanes = names
        .iter()
        .enumerate()
        .map(|(seat, name)| lane(flow, seat, name, chances.get(seat)));
    html! {
        <div class="scores">
            <ol class="board" aria-label="Scores">{ for lanes }</ol>
            if flow.help().chances {
                <small class="quiet">{ "Chances are for perfect play by everyone." }</small>
            }
        </div>
    }
}

fn lane(flow: &View, seat: usize, name: &str, chance: Option<&String>) -> Html {
    let (game, players) = (&flow.scene.game, &flow.scene.players);
    let position = game.position();
    let score = position.scores()[seat];
    let risked = if seat == position.seat() && game.can_hold() {
        position.turn_total()
    } else {
        0
    };
    let is_current = if flow.shows_result() {
        game.winners().any(|winner| winner == seat)
    } else {
        seat == flow.seat()
    };
    let about = if players.seats() > 2 { "≈" } else { "" };
    let is_out = !position.is_playing(seat);
    let strategy = players.strategies().nth(seat).flatten();
    html! {
        <li class={classes!(flow.class(seat), is_current.then_some("current"), is_out.then_some("out"))}>
            <span class="who">{ frame::name(name) }</span>
            if let Some(strategy) = strategy {
                <small class="level">{ words::level(strategy) }</small>
            }
            if let Some(chance) = chance.filter(|_| !is_out) {
                <small class="chance">{ about }{ chance }<span class="unseen">{ " to win" }</span></small>
            }
            <span class="score">
                <b>{ if is_out { "out".into() } else { score.to_string() } }</b>
                if risked > 0 {
                    <small>{ format!("+{risked}") }<span class="unseen">{ " at risk" }</span></small>
                }
            </span>
            { frame::track(score, risked, position.setup().goal().unwrap_or(100)) }
        </li>
    }
}
