//! Trying a rule against perfect play, as it is typed or set with sliders.

use pig_core::Setup;
use pig_play::contest::Mistake;
use pig_play::page::lesson::{Best, Sliders, Tip};
use pig_play::page::link;
use pig_play::percent;
use yew::prelude::*;

use super::keepsake::Keepsake;
use super::plan::{self, PLAN};
use super::rule;
use crate::solver::{Job, Tried, use_answer, use_latest};
use crate::store::store;
use crate::{browser, fields, frame, map, notice, words};

const KEY: &str = "pig.rule";
const EXAMPLES: [&str; 4] = [
    "turn >= 10",
    "rolls >= 3",
    "turn >= 15 + (other - own) / 4",
    "turn >= (if own < other then 30 else 15)",
];
const WORDS: [(&str, &str); 6] = [
    ("turn", "the points at risk in this turn"),
    ("rolls", "the throws so far in this turn"),
    ("own, other", "your banked points, and the other player's"),
    (
        ">= > <= < ==",
        "at least, more than, at most, less than, equal to",
    ),
    ("and, or, not", "to join questions, with brackets as needed"),
    ("+ - * / min max", "for sums, as in min(25, 100 - own)"),
];

#[function_component]
pub(super) fn TryRule() -> Html {
    let (setup, text) = (
        plan::setup(),
        use_state(|| store().get(KEY).unwrap_or_else(|| EXAMPLES[0].into())),
    );
    let setter = text.setter();
    let edit = Callback::from(move |rule: String| {
        store().set(KEY, &rule);
        setter.set(rule);
    });
    // While a rule is half typed, the answer for the last whole one stays.
    let (playable, game) = (
        use_mut_ref(|| EXAMPLES[0].to_owned()),
        link::of_setup(setup),
    );
    if rule::check(&text).is_ok() {
        playable.borrow_mut().clone_from(&text);
    }
    let answer = use_latest((game.clone(), playable.borrow().clone()), |(game, rule)| {
        Job::Try(game.clone(), rule.clone())
    });
    let fresh = answer.as_ref().filter(|((_, rule), _)| *rule == *text);
    let tried = fresh.and_then(|(_, answer): &(_, Result<Tried, _>)| answer.as_ref().ok());
    let advised = tried.map(|_| (*text).clone());
    let tip = use_answer(advised.clone(), |rule| Some(Job::Tip(game, rule.clone()?)));
    let tip = tip
        .as_ref()
        .filter(|(rule, _)| *rule == advised)
        .and_then(|(_, tip)| tip.as_ref().ok());
    let (score, detail) = match &*answer {
        None => Default::default(),
        Some((_, Err(why))) => (frame::objection(Some(why)), Html::default()),
        Some((_, Ok(tried))) => (score(tried), detail(tried)),
    };
    let own = tried.filter(|tried| !tried.is_borrowed).map(|tried| Best {
        rule: (*text).clone(),
        chance: tried.trial.chance(),
    });
    let (slide, replace) = (
        replacing(&text, &edit, Sliders::of(&text, setup).is_none()),
        replacing(&text, &edit, true).reform(|rule| {
            browser::focus_heading();
            rule
        }),
    );
    let example = |rule: &'static str| html! { <button class="button" onclick={replace.reform(move |_| rule.into())}><code>{ rule }</code></button> };
    let word = |(word, meaning): (&str, &str)| html! { <tr><th scope="row"><code>{ word }</code></th><td>{ meaning }</td></tr> };
    let body = html! {
        <div class="trial">
            <section class="card">
                { sliders(setup, &text, &slide) }
                { rule::field("Hold when", &text, &edit) }
                <div role="status"><div class="answer" inert={fresh.is_none()}>{ score }</div></div>
                if rule::check(&text).is_ok() && !matches!(fresh, Some((_, Err(_)))) {
                    <div class="next">{ next(tip, &slide) }</div>
                }
            </section>
            <Keepsake place={Best::key(setup)} tried={own} bring_back={replace.clone()}/>
            <section class="card answer detail" inert={fresh.is_none()}>{ detail }</section>
            <section class="card">
                <h2>{ "Examples to change" }</h2>
                <div class="row">{ for EXAMPLES.map(example) }</div>
                <table class="words"><tbody>{ for WORDS.map(word) }</tbody></table>
                <small class="quiet">{ "Every rule also holds as soon as that reaches the goal." }</small>
                { plan::duel_line(setup) }
            </section>
        </div>
    };
    frame::page(PLAN, "Try a rule", body)
}

/// Handles a new rule that takes the place of `old`, with a way back if that `is_worth` having.
fn replacing(old: &str, edit: &Callback<String>, is_worth: bool) -> Callback<String> {
    let (old, back) = (old.to_owned(), edit.clone());
    edit.reform(move |new: String| {
        let old = old.clone();
        if is_worth && new != old && !old.trim().is_empty() {
            notice::offer_undo(
                "Your rule was replaced.",
                back.reform(move |()| old.clone()),
            );
        }
        new
    })
}

fn sliders(setup: Setup, rule: &str, write: &Callback<String>) -> Html {
    let (known, goal) = (Sliders::of(rule, setup), setup.goal().unwrap_or_default());
    let now = known.unwrap_or(Sliders::holding(10));
    let set = write.reform(Sliders::formula);
    let run = now
        .run_from
        .map_or_else(|| "never".into(), |score| format!("from {score}"));
    html! {
        <div class={classes!("sliders", known.is_none().then_some("unused"))}>
            { fields::slider("Hold at", &now.hold.to_string(), now.hold, Sliders::totals(setup.rules()), set.reform(move |hold| Sliders { hold, ..now })) }
            { fields::slider(&format!("When {} behind, risk", Sliders::GAP), &format!("{} more", now.bolder), now.bolder, Sliders::BOLDER,
                set.reform(move |bolder| Sliders { bolder, ..now })) }
            { fields::slider("Run for the goal", &run, now.run_from.unwrap_or(goal), 0..=goal,
                set.reform(move |score| Sliders { run_from: (score < goal).then_some(score), ..now })) }
        </div>
    }
}

fn next(tip: Option<&Option<Tip>>, take: &Callback<String>) -> Html {
    match tip.cloned() {
        None => html! { <p class="quiet">{ "Looking for something to try next…" }</p> },
        Some(None) => {
            html! { <p>{ "None of the small changes that the page tried does better. Can you find one?" }</p> }
        }
        Some(Some(Tip {
            change,
            rule,
            chance,
        })) => html! {
            <>
                <p><b>{ "Try next. " }</b>{ change }{ " " }<code>{ rule.clone() }</code>{ format!(" wins {}.", percent(chance, 2)) }</p>
                <button class="button" onclick={take.reform(move |_| rule.clone())}>{ "Try it" }</button>
            </>
        },
    }
}

fn score(Tried { trial, .. }: &Tried) -> Html {
    let [first, second] = trial.against_optimal;
    html! {
        <>
            <p><b class="figure">{ percent(trial.chance(), 2) }</b>{ " of games won against perfect play" }</p>
            <small class="quiet">{ format!("{} going first and {} going second. No rule can beat 50% overall.", percent(first, 2), percent(second, 2)) }</small>
            { frame::objection(trial.warning.as_ref().map(|why| format!("Check your rule: {why}."))) }
        </>
    }
}

fn detail(
    Tried {
        trial,
        own,
        perfect,
        ..
    }: &Tried,
) -> Html {
    let worst = trial.mistakes.first().map_or(1.0, |mistake| mistake.cost);
    let row = |Mistake {
                   habit,
                   cost,
                   example,
               }: &Mistake| {
        html! {
            <tr>
                <th scope="row">
                    { words::capitalised(habit) }
                    <small>{ example.map(|[turn, own, other]| format!("such as with {turn} at risk, at {own} to {other}")) }</small>
                    <span class="gauge"><i style={format!("width:{:.1}%", 100.0 * cost / worst)}/></span>
                </th>
                <td>{ percent(*cost, 1) }</td>
            </tr>
        }
    };
    html! {
        <>
            <div class="maps">{ map::figures("Your rule", own) }{ map::figures("Perfect play", perfect) }</div>
            { map::legend(own) }
            if !trial.mistakes.is_empty() {
                <h2>{ "How it falls short of 50%" }</h2>
                <table class="account"><tbody>{ for trial.mistakes.iter().map(row) }</tbody></table>
            }
        </>
    }
}
