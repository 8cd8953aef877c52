//! The two buttons under the thumb, and the line of advice above them.

use pig_core::{Game, Move, Step};
use pig_play::{Command, ESTIMATES, percent};
use yew::prelude::*;

use super::flow::{Flow, Message, Phase};
use crate::route::Panel;
use crate::{frame, rulebook, words};

pub(super) fn view(flow: &Flow) -> Html {
    // A button that can't be used stays in place and keeps the focus, and the flow ignores it.
    let button = |class: &'static str,
                  label: &str,
                  detail: String,
                  is_live: bool,
                  message: Message| {
        html! {
            <button class={classes!("big", class)} aria-disabled={(!is_live).to_string()} onclick={flow.send.reform(move |_| message.clone())}>
                { label }<small>{ detail }</small>
            </button>
        }
    };
    let (game, keeps_score) = (&flow.scene.game, flow.play.keeps_score());
    let is_live =
        flow.takes_moves() || matches!(flow.phase, Phase::Tumbling(_)) && !flow.is_automatic();
    let can_hold = is_live && flow.can_hold();
    let best = flow.hint().map(|hint| hint.is_hold_best);
    let class = |is_hold: bool, usual, starred| {
        if best == Some(is_hold) {
            starred
        } else {
            usual
        }
    };
    let [left, right] = if flow.shows_result() {
        let has_review =
            !flow.play.log().history().is_corrected() && flow.scene.players.seats() > 1;
        [
            button(
                "plain",
                "Review",
                if has_review {
                    "luck or skill?"
                } else {
                    "not for this game"
                }
                .into(),
                has_review,
                Message::Review,
            ),
            button("go", "Rematch", String::new(), true, Message::Rematch),
        ]
    } else {
        let stake = if can_hold { stake(game) } else { String::new() };
        let hold = button(
            class(true, "hold", "hold best"),
            "Hold",
            stake,
            can_hold,
            Message::Move(Command::Hold),
        );
        let other = if keeps_score && game.can_hold() {
            html! { <span class="big plain" aria-disabled="true" role="link">{ "Total" }<small>{ "type it in" }</small></span> }
        } else if keeps_score {
            frame::link(
                "big plain",
                flow.route(Panel::Total),
                html! { <>{ "Total" }<small>{ "type it in" }</small></> },
            )
        } else {
            button(
                class(false, "go", "go best"),
                "Roll",
                String::new(),
                is_live,
                Message::Move(Command::Roll),
            )
        };
        if keeps_score {
            [other, hold]
        } else {
            [hold, other]
        }
    };
    html! {
        <div class="controls">
            if keeps_score {
                { button("plain", "Undo", String::new(), true, Message::Mend(Command::Undo)) }
            }
            { left }{ right }
        </div>
    }
}

/// What holding would do.
fn stake(game: &Game) -> String {
    let (position, mut held) = (game.position(), game.clone());
    let wins = held.play(Move::Hold).is_ok() && held.winners().eq([position.seat()]);
    if wins {
        "and win".into()
    } else if position.is_last_turn() && Some(position.score_if_held()) < position.leading_rival() {
        "and lose".into()
    } else {
        format!("bank {}", position.turn_total())
    }
}

pub(super) fn advice(flow: &Flow) -> Html {
    let seats = flow.scene.players.seats();
    let hint = flow
        .hint()
        .and_then(|hint| Some((hint.is_hold_best, hint.worth?)));
    let is_estimated = seats > 2 && (flow.help.any() || flow.play.is_estimated());
    let is_first_round = (flow.scene.game.turns() as usize) < seats;
    let text = if flow.is_following {
        html! {
            <>
                { "This game has moved on in another tab. " }
                <button class="button" onclick={flow.send.reform(|_| Message::TakeOver)}>{ "Play here" }</button>
            </>
        }
    } else if let Some(why) = &flow.objection {
        words::capitalised(why).into()
    } else if flow.play.step() == Step::TooLong {
        "This game has reached the limit on turns.".into()
    } else if let Some(why) = &flow.unsolved {
        format!("There is no help: {why}").into()
    } else if flow.coaching.is_some() || hint.is_some() {
        html! {
            <>
                if let Some(coaching) = flow.coaching.as_ref().filter(|_| flow.is_automatic() || !matches!(flow.phase, Phase::Tumbling(_))) {
                    <span class="coach"><b>{ "Coach: " }</b>{ coaching }</span>
                }
                { hint.map(|(is_hold_best, worth)| hint_text(is_hold_best, worth, seats)) }
            </>
        }
    } else if is_estimated && flow.scene.game.turns() == 0 && !flow.scene.game.can_hold() {
        html! { <small>{ words::capitalised(ESTIMATES) }{ "." }</small> }
    } else if is_first_round
        && flow.takes_moves()
        && flow.scene.game.can_hold()
        && !flow.play.keeps_score()
    {
        let danger = rulebook::danger(flow.scene.game.position().setup().rules());
        format!("Roll for more, or hold to keep these. Throw {danger} and they are lost.").into()
    } else {
        Html::default()
    };
    html! { <p class="advice" role="status">{ text }</p> }
}

fn hint_text(is_hold_best: bool, worth: [f64; 2], seats: usize) -> Html {
    let [roll, hold] = worth.map(|worth| {
        if seats == 1 {
            format!("{worth:.1} points")
        } else {
            percent(worth, 1)
        }
    });
    let verb = if seats == 1 { "is worth" } else { "wins" };
    html! {
        <span class="hint">
            <b>{ if is_hold_best { "Hold. " } else { "Roll. " } }</b>
            { format!("Rolling {verb} {roll}, holding {hold}.") }
        </span>
    }
}
