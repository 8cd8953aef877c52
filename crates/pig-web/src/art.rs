//! Dice, pigs and icons. The pigs themselves are in `assets/drawings.svg`.

use pig_core::{Pieces, Pig, Rules, Throw};
use yew::prelude::*;

/// For each face, a bit for each pip of a grid of three by three.
const PIPS: [u16; 6] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555];

pub(crate) const BACK: &str = "M15 5l-7 7 7 7";
pub(crate) const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub(crate) const HAND: &str = "M8 14V5a1.5 1.5 0 0 1 3 0v6V3.5a1.5 1.5 0 0 1 3 0V11V5a1.5 1.5 0 0 1 3 0v6.5V8a1.5 1.5 0 0 1 3 0v8a6 6 0 0 1-6 6h-1.5q-3 0-4.7-2.5L3.5 13.5a1.6 1.6 0 0 1 2.5-2z";
pub(crate) const OPTIONS: &str = "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6";
pub(crate) const QUESTION: &str = "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3m0 4v.1";
pub(crate) const SHEET: &str = "M5 4h14v16H5zM5 9h14M12 4v16";

pub(crate) fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path}/></svg> }
}

pub(crate) fn pig(pig: Pig) -> Html {
    html! {
        <svg class="pig" viewBox="0 0 120 100" aria-hidden="true">
            <use href={format!("#{}", pig.name())}/>
        </svg>
    }
}

/// A face that busts is red. Dice of more than six sides have numerals.
pub(crate) fn die(face: u8, rules: Rules) -> Html {
    let (sides, busts) = match rules.description().pieces {
        Pieces::Dice(dice) => (dice.sides, dice.busts_on(face)),
        Pieces::Pigs(_) => (6, false),
    };
    let pips = PIPS.get(usize::from(face) - 1).filter(|_| sides <= 6);
    let pip = |cell: u16| {
        let [x, y] = [cell % 3, cell / 3].map(|step| (28 + 22 * step).to_string());
        html! { <circle cx={x} cy={y} r="8.5"/> }
    };
    html! {
        <svg class={classes!("die", busts.then_some("busts"))} viewBox="0 0 100 100" aria-hidden="true">
            <rect class="edge" x="4" y="9" width="92" height="90" rx="20"/>
            <rect x="4" y="3" width="92" height="91" rx="20"/>
            if let Some(pips) = pips {
                { for (0..9).filter(|cell| pips >> cell & 1 == 1).map(pip) }
            } else {
                <text x="50" y="68">{ face }</text>
            }
        </svg>
    }
}

/// What lies on the table after a throw.
pub(crate) fn throw(throw: Throw, rules: Rules) -> Html {
    let (arrangement, pieces) = match throw {
        Throw::Die(face) => (None, vec![die(face, rules)]),
        Throw::Dice(first, second) => (None, vec![die(first, rules), die(second, rules)]),
        Throw::Pigs(first, second) => (None, vec![pig(first), pig(second)]),
        Throw::Oinker => (Some("oinker"), vec![pig(Pig::Trotter); 2]),
        _ => (Some("piggyback"), vec![pig(Pig::Trotter); 2]),
    };
    html! { <span class={classes!("pieces", arrangement)}>{ for pieces }</span> }
}

/// The pieces of a game, as they stand before it.
pub(crate) fn emblem(rules: Rules) -> Html {
    let shown = match rules.description().pieces {
        Pieces::Dice(dice) if dice.count == 1 => Throw::Die(dice.sides.min(5)),
        Pieces::Dice(dice) if rules.description().doubles > 1 => {
            Throw::Dice(dice.sides, dice.sides)
        }
        Pieces::Dice(dice) => Throw::Dice(dice.sides.min(3), dice.sides.min(5)),
        Pieces::Pigs(pigs) if pigs.oinker.is_some() => Throw::Pigs(Pig::Trotter, Pig::Snouter),
        Pieces::Pigs(_) => Throw::Pigs(Pig::Trotter, Pig::Razorback),
    };
    throw(shown, rules)
}

/// One of the things that are thrown.
pub(crate) fn piece(rules: Rules) -> Html {
    match rules.description().pieces {
        Pieces::Dice(_) => die(5, Rules::Classic),
        Pieces::Pigs(_) => pig(Pig::Trotter),
    }
}
