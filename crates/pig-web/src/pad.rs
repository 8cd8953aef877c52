//! The score keeper's pictures of throws, with their points.

use pig_core::{Outcome, Pieces, Rules, Throw};
use pig_play::{Command, Key, pad};
use yew::prelude::*;

use super::flow::{Flow, Message};
use crate::route::Panel;
use crate::{art, frame, words};

/// With the key that leads to the rest, they fill two rows of four.
const COMMON_PIGS: usize = 7;

pub(super) fn view(flow: &Flow) -> Html {
    let rules = rules(flow);
    let (kind, keys) = match (rules.description().pieces, flow.first_die) {
        (Pieces::Pigs(_), _) => {
            let mut keys = Vec::from_iter(
                pad(rules)
                    .iter()
                    .take(COMMON_PIGS)
                    .map(|key| pig_key(flow, key)),
            );
            keys.push(frame::link(
                "key",
                flow.route(Panel::Throws),
                html! { <><b>{ "More" }</b><small>{ "rarer throws" }</small></> },
            ));
            ("pigs", keys)
        }
        (Pieces::Dice(dice), first) => {
            let keys = (1..=dice.sides).map(|face| die_key(flow, dice.count, first, face));
            (if dice.sides > 8 { "many" } else { "dice" }, keys.collect())
        }
    };
    let is_pair = matches!(rules.description().pieces, Pieces::Dice(dice) if dice.count == 2);
    html! {
        <div class={classes!("pad", kind)} role="group" aria-label="What was thrown">
            if is_pair {
                <p>
                    if let Some(face) = flow.first_die {
                        { format!("A {face}, and the other die? ") }
                        <button class="button" onclick={flow.send.reform(|_| Message::FirstDie(None))}>{ "Start again" }</button>
                    } else {
                        { "Tap one die, and then the other" }
                    }
                </p>
            }
            { for keys }
        </div>
    }
}

pub(super) fn rarer(flow: &Flow) -> Html {
    let keys = pad(rules(flow));
    html! {
        <>
            { frame::objection(flow.objection.as_deref()) }
            <div class="pad rarer">{ for keys.iter().skip(COMMON_PIGS).map(|key| pig_key(flow, key)) }</div>
        </>
    }
}

fn rules(flow: &Flow) -> Rules {
    flow.play.log().table().setup().rules()
}

fn pig_key(
    flow: &Flow,
    Key {
        throw,
        name,
        outcome,
        ..
    }: &Key,
) -> Html {
    let face = html! { <>{ art::throw(*throw, rules(flow)) }<small>{ words::capitalised(name) }</small></> };
    key(
        flow,
        face,
        Some(*outcome),
        Message::Move(Command::Threw(*throw)),
    )
}

fn die_key(flow: &Flow, count: u8, first: Option<u8>, face: u8) -> Html {
    let picture =
        html! { <>{ art::die(face, rules(flow)) }<span class="unseen">{ face }{ ": " }</span></> };
    let throw = match first {
        None if count == 2 => return key(flow, picture, None, Message::FirstDie(Some(face))),
        None => Throw::Die(face),
        Some(first) => Throw::Dice(first, face),
    };
    key(
        flow,
        picture,
        rules(flow).score(throw),
        Message::Move(Command::Threw(throw)),
    )
}

fn key(flow: &Flow, face: Html, outcome: Option<Outcome>, message: Message) -> Html {
    let is_bad = outcome.is_some_and(|outcome| !matches!(outcome, Outcome::Points(_)));
    html! {
        <button class={classes!("key", is_bad.then_some("bad"))} aria-disabled={(!flow.takes_moves()).to_string()}
            onclick={flow.send.reform(move |_| message.clone())}>
            { face }<b>{ outcome.map(words::effect) }</b>
        </button>
    }
}
