//! Pictures of real throws to tap, with their points.

use pig_core::{Outcome, Pieces, Rules, Throw};
use pig_play::{Key, pad};
use yew::prelude::*;

use crate::route::Route;
use crate::{art, frame, words};

/// With the key that leads to the rest, they fill two rows of four.
const COMMON_PIGS: usize = 7;

#[derive(Clone, Copy)]
pub(crate) enum Tap {
    Throw(Throw),
    /// One of two dice, or `None` to forget it.
    FirstDie(Option<u8>),
}

pub(crate) struct Pad {
    pub(crate) rules: Rules,
    pub(crate) first_die: Option<u8>,
    pub(crate) is_live: bool,
    /// It changes once a quick tap on the same key would no longer be meant.
    pub(crate) era: String,
    pub(crate) tap: Callback<Tap>,
}

impl Pad {
    /// `rarer` is the screen of [`Pad::rarer`].
    pub(crate) fn view(&self, rarer: Route) -> Html {
        let (kind, keys) = match self.rules.description().pieces {
            Pieces::Pigs(_) => {
                let mut keys = Vec::from_iter(
                    pad(self.rules)
                        .iter()
                        .take(COMMON_PIGS)
                        .map(|key| self.pigs(key)),
                );
                keys.push(frame::link(
                    "key",
                    rarer,
                    html! { <><b>{ "More" }</b><small>{ "rarer throws" }</small></> },
                ));
                ("pigs", keys)
            }
            Pieces::Dice(dice) => {
                let keys = (1..=dice.sides).map(|face| self.die(dice.count, face));
                (if dice.sides > 8 { "many" } else { "dice" }, keys.collect())
            }
        };
        let is_pair =
            matches!(self.rules.description().pieces, Pieces::Dice(dice) if dice.count == 2);
        html! {
            <div class={classes!("pad", kind)} role="group" aria-label="What was thrown">
                if is_pair {
                    <p>
                        if let Some(face) = self.first_die {
                            { format!("A {face}, and the other die? ") }
                            <button class="button" onclick={self.tap.reform(|_| Tap::FirstDie(None))}>{ "Start again" }</button>
                        } else {
                            { "Tap one die, and then the other" }
                        }
                    </p>
                }
                { for keys }
            </div>
        }
    }

    /// The throws of pigs that [`Pad::view`] has no room for.
    pub(crate) fn rarer(&self) -> Html {
        self.pigs_from(COMMON_PIGS)
    }

    /// All the throws of pigs.
    pub(crate) fn every_throw(&self) -> Html {
        self.pigs_from(0)
    }

    fn pigs_from(&self, first: usize) -> Html {
        html! { <div class="pad rarer">{ for pad(self.rules).iter().skip(first).map(|key| self.pigs(key)) }</div> }
    }

    fn pigs(&self, key: &Key) -> Html {
        let face = html! { <>{ art::throw(key.throw, self.rules) }<small>{ words::capitalised(&key.name) }</small></> };
        self.key(&key.name, face, Tap::Throw(key.throw))
    }

    fn die(&self, count: u8, face: u8) -> Html {
        let picture = html! { <>{ art::die(face, self.rules) }<span class="unseen">{ face }{ ": " }</span></> };
        let tap = match self.first_die {
            None if count == 2 => Tap::FirstDie(Some(face)),
            None => Tap::Throw(Throw::Die(face)),
            Some(first) => Tap::Throw(Throw::Dice(first, face)),
        };
        self.key(&face.to_string(), picture, tap)
    }

    fn key(&self, name: &str, face: Html, tap: Tap) -> Html {
        let outcome = match tap {
            Tap::Throw(throw) => self.rules.score(throw),
            Tap::FirstDie(_) => None,
        };
        let is_bad = outcome.is_some_and(|outcome| !matches!(outcome, Outcome::Points(_)));
        html! {
            <button class={classes!("key", is_bad.then_some("bad"))} aria-disabled={(!self.is_live).to_string()}
                data-repeat={format!("{name} {}", self.era)} onclick={self.tap.reform(move |_| tap)}>
                { face }<b>{ outcome.map(words::effect) }</b>
            </button>
        }
    }
}
