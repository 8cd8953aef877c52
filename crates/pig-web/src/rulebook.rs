//! The rules in words and pictures, from their description.

use pig_core::{DiceSet, GameKind, Pieces, Pig, PigSet, Rules, Setup};
use pig_notation::called;
use pig_play::pad;
use yew::prelude::*;

use crate::{art, words};

/// In the order of [`Pig::ALL`].
const POSES: [(&str, &str); 6] = [
    ("Sider", "on its side"),
    ("Sider", "dot up"),
    ("Trotter", "on its feet"),
    ("Razorback", "on its back"),
    ("Snouter", "on its nose"),
    ("Jowler", "on nose and ear"),
];

const HOG_CALLS: &str = "With real pigs, a player who has 20 points and isn't throwing may name how they will land. \
    If that is right, the caller gains twice the throw's points, and the thrower loses as many. If it is wrong, the caller \
    loses them and the thrower gains them. No score goes below 0, and the throw counts for the turn as usual. \
    This is Version II of the maker's leaflet, and other editions differ. While keeping score, tap More to make a call.";

pub(crate) fn explain(setup: Setup) -> Html {
    let rules = setup.rules();
    let exceptions = &rules.description().exceptions;
    let special = |(throw, outcome)| {
        html! {
            <li>
                { art::throw(throw, rules) }
                <b>{ words::capitalised(&called(throw, rules)) }</b>
                <small>{ words::effect(outcome) }</small>
            </li>
        }
    };
    let mishaps = pad(rules).into_iter().filter(|key| {
        let is_listed = exceptions
            .iter()
            .any(|(throw, _)| [key.throw, key.throw.swapped()].contains(throw));
        let has_pigs = matches!(rules.description().pieces, Pieces::Pigs(_));
        has_pigs && !is_listed && !matches!(key.outcome, pig_core::Outcome::Points(_))
    });
    let specials = mishaps
        .map(|key| (key.throw, key.outcome))
        .chain(exceptions.iter().copied());
    let specials = Vec::from_iter(specials.map(special));
    html! {
        <section class="card rulebook">
            <ol class="steps">
                <li><b>{ "Roll" }</b>{ " as often as you dare. Each throw adds to the points of your turn." }</li>
                <li><b>{ "Hold" }</b>{ " to bank those points, and end your turn." }</li>
                <li>{ "But throw " }<b>{ words::danger(rules) }</b>{ ", and the turn ends with nothing." }</li>
                <li>{ ending(setup) }</li>
            </ol>
            { match rules.description().pieces {
                Pieces::Dice(set) => dice(set, rules),
                Pieces::Pigs(set) => pigs(set, rules),
            } }
            if !specials.is_empty() {
                <p>{ words::specials(rules) }</p>
                <ul class="gallery">{ for specials }</ul>
            }
            if rules.game() == GameKind::Pigs && setup.seats() > 1 {
                <details><summary>{ "Hog calls" }</summary><p>{ HOG_CALLS }</p></details>
            }
        </section>
    }
}

fn ending(setup: Setup) -> String {
    let Some((finish, goal)) = setup.finish().zip(setup.goal()) else {
        return "Alone, you play one turn for the most points.".into();
    };
    // Who gets a last turn if the second of three banks the goal: the first seat, and the third.
    let last_turns = match [0, 2].map(|seat| finish.gives_last_turn(1, seat)) {
        [false, false] => return format!("The first to bank {goal} wins."),
        [false, true] => "the round is played out, so that all have had equal turns",
        [true, false] => "those who came before get one more turn",
        [true, true] => "everyone else gets one more turn",
    };
    format!("Once someone banks {goal}, {last_turns}. The highest score wins.")
}

fn doubles(rules: Rules) -> String {
    match rules.description().doubles {
        1 => String::new(),
        2 => " Two alike count double.".into(),
        times => format!(" Two alike count {times} times."),
    }
}

fn dice(set: DiceSet, rules: Rules) -> Html {
    let scoring = match set.count {
        1 => "The die scores what it shows.".into(),
        _ => format!("The two dice score their sum.{}", doubles(rules)),
    };
    html! {
        <>
            <p>{ scoring }</p>
            <div class="faces">{ for (1..=set.sides).map(|face| art::die(face, rules)) }</div>
        </>
    }
}

fn pigs(set: PigSet, rules: Rules) -> Html {
    let pose = |index: usize| {
        html! {
            <li>
                { art::pig(Pig::ALL[index]) }
                <b>{ format!("{}: {}", POSES[index].0, set.points[index]) }</b>
                <small>{ POSES[index].1 }</small>
            </li>
        }
    };
    html! {
        <>
            <ul class="gallery">{ for (0..POSES.len()).map(pose) }</ul>
            <p>{ format!(
                "The two pigs score their sum.{} Two siders score 1 if they lie on the same side, and are a pig out if not.",
                doubles(rules)
            ) }</p>
        </>
    }
}
