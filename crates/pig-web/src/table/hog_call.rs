//! A hog call at a real table: who calls, and what. The throw is then tapped as any other is.

use pig_play::page::Message;
use pig_play::{Command, HogCall};
use yew::prelude::*;

use super::view::View;
use crate::frame;
use crate::pad::{Pad, Tap};

pub(super) fn callers(flow: &View) -> Html {
    let (players, callers) = (&flow.scene.players, flow.callers());
    let button = |&seat: &usize| {
        html! { <button class="button" onclick={flow.sends(Message::Caller(seat))}><span>{ "Hog call by " }{ frame::name(players.name(seat)) }</span></button> }
    };
    html! {
        if !callers.is_empty() {
            <div class="row">{ for callers.iter().map(button) }</div>
        } else if players.seats() > 1 && flow.play.hog_call().is_none() {
            <small class="quiet">{ format!("Hog calls are made here, by a player with {} points who isn't throwing.", HogCall::LEAST_SCORE) }</small>
        }
    }
}

pub(super) fn naming(flow: &View, caller: usize, pad: Pad) -> Html {
    let send = flow.send.clone();
    let tap = Callback::from(move |tap| {
        if let Tap::Throw(named) = tap {
            send.emit(Message::Mend(Command::Call(HogCall { caller, named })));
        }
    });
    // With another era, the second half of a double tap doesn't count on the board's own key.
    let era = "call".into();
    html! {
        <>
            <h2>{ "What does " }{ frame::name(flow.scene.players.name(caller)) }{ " call?" }</h2>
            { Pad { tap, era, ..pad }.every_throw() }
        </>
    }
}
