//! The middle of the table: whose turn it is, what was thrown, and who has won.

use pig_core::{Event, GameKind, Move, Pig, Throw};
use pig_notation::called;
use pig_play::Scene;
use pig_play::page::{Message, Phase};
use yew::prelude::*;

use super::view::View;
use crate::store::store;
use crate::{art, frame, words};

/// The latest throws of a turn that there is room for.
const TRAIL: usize = 4;
/// A longer name or caption is set smaller.
const SHORT_NAME: usize = 12;
const SHORT_NEWS: usize = 36;

pub(super) fn view(flow: &View) -> Html {
    let scene = &flow.scene;
    let winners = Vec::from_iter(scene.game.winners().filter(|_| flow.shows_result()));
    let seat = winners.first().copied().unwrap_or(flow.seat());
    let has_ended = matches!(flow.phase, Phase::Resting(_));
    let mood = match scene.turn.last().map(|event| event.played) {
        _ if flow.shows_result() => "result",
        _ if matches!(flow.phase, Phase::Tumbling(_)) => "tumbling",
        Some(Move::Throw(_)) if has_ended => "bust",
        _ if has_ended => "banked",
        _ if !scene.game.can_hold() => "waiting",
        _ => "landed",
    };
    let is_long = scene.players.name(seat).chars().count() > SHORT_NAME || winners.len() > 1;
    let has_long_news = scene
        .news
        .as_ref()
        .is_some_and(|news| news.chars().count() > SHORT_NEWS);
    html! {
        <section class={classes!("stage", flow.class(seat), mood)} onclick={flow.send.reform(|_| Message::Hurry)}>
            <h2 class={classes!("turn", is_long.then_some("long"))} aria-live="polite">{ heading(flow, &winners) }</h2>
            { picture(flow) }
            <p class={classes!("caption", has_long_news.then_some("long"))} role="status">{ caption(flow) }</p>
            if !flow.shows_result() {
                { trail(flow) }
            }
            if flow.is_automatic() && !flow.is_following {
                <button class="hurry" aria-pressed={flow.is_hurried.to_string()}>{ "Hurry" }</button>
            }
        </section>
    }
}

fn heading(flow: &View, winners: &[usize]) -> Html {
    let (players, position) = (&flow.scene.players, flow.scene.game.position());
    let name = |seat| frame::name(players.name(seat));
    let people = players.strategies().filter(Option::is_none).count();
    let is_you = |seat| people == 1 && !players.is_computer(seat);
    let is_last = position.is_last_turn() && position.seat() == flow.seat();
    let turn = if is_last { "last turn" } else { "turn" };
    match *winners {
        [] if flow.shows_result() => format!("You scored {}", position.scores()[0]).into(),
        [] if is_you(flow.seat()) => format!("Your {turn}").into(),
        [] => html! { <>{ name(flow.seat()) }{ format!("'s {turn}") }</> },
        [winner] if is_you(winner) => "You win!".into(),
        [winner] => html! { <>{ name(winner) }{ " wins!" }</> },
        _ => "A draw!".into(),
    }
}

fn picture(flow: &View) -> Html {
    let rules = flow.scene.game.position().setup().rules();
    let shown = match (flow.phase, flow.scene.throws().next_back()) {
        _ if flow.shows_result() => html! {
            <span class="pieces parade">{ for [Pig::Trotter; 3].map(art::pig) }</span>
        },
        (Phase::Tumbling(throw), _) | (_, Some((throw, _))) => art::throw(throw, rules),
        (_, None) => art::emblem(rules),
    };
    html! { <div class="picture">{ shown }</div> }
}

fn caption(flow: &View) -> Html {
    let Scene { game, news, .. } = &flow.scene;
    let (position, rules) = (game.position(), game.position().setup().rules());
    let to_beat = position
        .leading_rival()
        .filter(|_| position.is_last_turn() && !game.is_over());
    let to_beat =
        to_beat.map(|rival| html! { <small>{ format!(" The score to beat is {rival}") }</small> });
    let text = match (news, flow.scene.throws().next_back()) {
        _ if flow.shows_result() && position.setup().seats() > 1 => {
            html! { <small>{ store().tally(flow.id, flow.play.log()).describe() }</small> }
        }
        (Some(news), _) if !game.can_hold() || flow.play.log().ends_with_amendment() => news.into(),
        (_, Some((throw, event))) => html! {
            <>
                <span class={classes!((rules.game() == GameKind::Dice).then_some("unseen"))}>
                    { words::capitalised(&called(throw, rules)) }{ ". " }
                </span>
                <b>{ event.turn_total }</b>{ " at risk" }
            </>
        },
        _ if flow.play.keeps_score() => "Throw, and tap what you see".into(),
        _ => "Roll to collect points".into(),
    };
    html! { <>{ text }{ to_beat }</> }
}

fn trail(flow: &View) -> Html {
    let is_shown = flow.scene.game.can_hold() || matches!(flow.phase, Phase::Resting(_));
    let throws = Vec::from_iter(flow.scene.throws().filter(|_| is_shown));
    let hidden = throws.len().saturating_sub(TRAIL);
    let chip = |(_, event): &(Throw, &Event)| {
        html! {
            <li>{ if event.end.is_some() { "×".into() } else { format!("+{}", event.points) } }</li>
        }
    };
    html! {
        <ol class="trail" aria-hidden="true">
            if hidden > 0 {
                <li>{ "…" }</li>
            }
            { for throws[hidden..].iter().map(chip) }
        </ol>
    }
}
