//! What the class sees on the projector: the throw, and a tile for each pupil.

use pig_core::Outcome;
use pig_play::class::{ClassGame, Pupil};
use yew::prelude::*;

use crate::{art, frame};

/// More winners than this are counted rather than named.
const NAMED_WINNERS: usize = 3;

pub(super) fn banner(game: &ClassGame, objection: Option<&str>) -> Html {
    let standing = game
        .pupils()
        .iter()
        .filter(|pupil| pupil.sat_after.is_none())
        .count();
    let (headline, detail) = match game.mishap() {
        _ if game.is_over() => (
            winners(game),
            format!(
                "with {} points",
                game.ranking().first().map_or(0, |(_, best)| best.score())
            ),
        ),
        Some(Outcome::Bust) => (
            "Bust!".into(),
            format!("{standing} still standing: nothing this round"),
        ),
        Some(_) => (
            "Wipeout!".into(),
            format!("{standing} still standing: all points lost"),
        ),
        None if standing == 0 => ("All seated".into(), "This round is over".into()),
        None if game.throws().is_empty() => (
            "Everyone stands".into(),
            "Tap whoever sits down to bank".into(),
        ),
        None => (
            format!("{} at risk", game.pot()),
            format!("{standing} standing"),
        ),
    };
    let picture = game.throws().last().map_or_else(
        || art::emblem(game.rules),
        |&throw| art::throw(throw, game.rules),
    );
    let mood = if game.mishap().is_some() && !game.is_over() {
        "bust"
    } else if game.throws().is_empty() {
        "waiting"
    } else {
        "tumbling"
    };
    html! {
        <section class={classes!("stage", "seat-0", mood)}>
            // A new key makes each throw tumble afresh.
            <>{ for [html! { <div class="picture" key={game.all_throws().count()}>{ picture }</div> }] }</>
            <div role="status">
                <span class="unseen">{ game.throws().last().map(|&throw| pig_notation::called(throw, game.rules) + ". ") }</span>
                <h2 class={classes!("turn", game.is_over().then_some("long"))}>{ headline }</h2>
                <p>{ objection.map_or_else(|| detail.into(), frame::message) }</p>
            </div>
        </section>
    }
}

fn winners(game: &ClassGame) -> String {
    let ranking = game.ranking();
    let names = Vec::from_iter(
        ranking
            .iter()
            .filter(|(rank, _)| *rank == 1)
            .map(|(_, pupil)| &*pupil.name),
    );
    match names[..] {
        [name] => format!("{name} wins!"),
        _ if names.len() <= NAMED_WINNERS => format!("{} win!", names.join(" and ")),
        _ => format!("{} share the win!", names.len()),
    }
}

pub(super) fn pupils(game: &ClassGame, tap: &Callback<usize>) -> Html {
    let best = game
        .pupils()
        .iter()
        .map(Pupil::score)
        .max()
        .filter(|&best| best > 0);
    let tile = |(index, pupil): (usize, &Pupil)| {
        let is_seated = pupil.sat_after.is_some();
        let class = classes!(
            (!is_seated
                && game.mishap().is_some()
                && !(game.is_over() && Some(pupil.score()) == best))
                .then_some("hit"),
            (Some(pupil.score()) == best).then_some("leads"),
            pupil.holds_at.map(|_| "thumb"),
        );
        html! {
            <button {class} aria-pressed={is_seated.to_string()} onclick={tap.reform(move |_| index)}>
                <span style={format!("--ems:{:.1}", ems(&pupil.name))}>{ frame::name(&pupil.name) }</span>
                <b>{ pupil.score() }</b>
            </button>
        }
    };
    // Tiles are about half as wide again as they are high, on a screen that is wider still.
    let columns = (game.pupils().len() as f64 * 1.6).sqrt().ceil();
    html! {
        <div class="pupils" style={format!("--columns:{columns}")} role="group" aria-label="Tap whoever sits down">
            { for game.pupils().iter().enumerate().map(tile) }
        </div>
    }
}

/// About how wide a name is in bold type, in ems, once it is broken over at most two lines.
fn ems(name: &str) -> f64 {
    let letter = |letter: char| match letter {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | '\'' => 0.35,
        'm' | 'w' | 'M' | 'W' | '\u{1100}'.. => 1.05,
        _ if letter.is_uppercase() => 0.78,
        _ => 0.72,
    };
    let width = |text: &str| text.chars().map(letter).sum::<f64>();
    let breaks = name
        .match_indices(' ')
        .map(|(at, _)| width(&name[..at]).max(width(&name[at + 1..])));
    // Two lines must also be smaller, to leave room for the score.
    breaks
        .map(|widest| widest.max(6.5))
        .fold(width(name), f64::min)
}
