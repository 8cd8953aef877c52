//! Each player's banked points, the points at risk on top of them, and the goal.

use pig_play::percent;
use yew::prelude::*;

use super::flow::Flow;
use crate::{frame, words};

pub(super) fn view(flow: &Flow) -> Html {
    let seats = 0..flow.scene.players.seats();
    html! { <ol class="board" aria-label="Scores">{ for seats.map(|seat| lane(flow, seat)) }</ol> }
}

fn lane(flow: &Flow, seat: usize) -> Html {
    let (game, players) = (&flow.scene.game, &flow.scene.players);
    let position = game.position();
    let score = position.scores()[seat];
    let risked = if seat == position.seat() && game.can_hold() {
        position.turn_total()
    } else {
        0
    };
    let width = |points: u32| {
        let goal = position.setup().goal().unwrap_or(100);
        format!(
            "width:{:.1}%",
            100.0 * f64::from(points.min(goal)) / f64::from(goal)
        )
    };
    let is_current = if flow.shows_result() {
        game.winners().any(|winner| winner == seat)
    } else {
        seat == flow.seat()
    };
    let outlook = flow
        .outlook
        .as_ref()
        .filter(|_| flow.help.chances && !game.is_over() && position.is_playing(seat));
    let about = if players.seats() > 2 { "≈" } else { "" };
    let chance = outlook.and_then(|outlook| outlook.chances.get(seat));
    let strategy = players.strategies().nth(seat).flatten();
    html! {
        <li class={classes!(flow.colour(seat), is_current.then_some("current"))}>
            <span class="who">{ frame::name(players.name(seat)) }</span>
            if let Some(strategy) = strategy {
                <small class="level">{ words::level(strategy) }</small>
            }
            if let Some(&chance) = chance {
                <small class="chance">{ about }{ percent(chance, 0) }<span class="unseen">{ " to win" }</span></small>
            }
            <span class="score">
                <b>{ if position.is_playing(seat) { score.to_string() } else { "out".into() } }</b>
                if risked > 0 {
                    <small>{ format!("+{risked}") }<span class="unseen">{ " at risk" }</span></small>
                }
            </span>
            <span class="track"><i class="risked" style={width(score.saturating_add(risked))}/><i style={width(score)}/></span>
        </li>
    }
}
