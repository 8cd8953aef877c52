//! Trying a rule against perfect play, as it is typed.

use pig_notation::write_rules;
use pig_play::contest::Mistake;
use pig_play::percent;
use yew::prelude::*;

use super::plan::{self, PLAN};
use super::rule;
use crate::solver::{Job, Tried, use_answer};
use crate::store::store;
use crate::{frame, map, words};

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
    let answer = use_answer((*text).clone(), move |strategy| {
        rule::check(strategy).ok().map(|()| Job::Try {
            rules: write_rules(setup),
            strategy: strategy.clone(),
        })
    });
    let is_stale = answer
        .as_ref()
        .is_none_or(|(answered, _)| *answered != *text);
    let (score, detail) = match &*answer {
        None => Default::default(),
        Some((_, Err(why))) => (frame::objection(Some(why)), Html::default()),
        Some((_, Ok(tried))) => (score(tried), detail(tried)),
    };
    let example = |rule: &'static str| html! { <button class="button" onclick={edit.reform(move |_| rule.into())}><code>{ rule }</code></button> };
    let word = |(word, meaning): (&str, &str)| html! { <tr><th scope="row"><code>{ word }</code></th><td>{ meaning }</td></tr> };
    let body = html! {
        <div class="trial">
            <section class="card">
                <h2>{ "Hold when…" }</h2>
                { rule::field("Hold when", &text, &edit) }
                <div role="status"><div class="answer" inert={is_stale}>{ score }</div></div>
            </section>
            <section class="card answer detail" inert={is_stale}>{ detail }</section>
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

fn score(Tried { trial, .. }: &Tried) -> Html {
    let [first, second] = trial.against_optimal;
    html! {
        <>
            <p><b class="figure">{ percent((first + second) / 2.0, 2) }</b>{ " of games won against perfect play" }</p>
            <small class="quiet">{ format!("{} going first and {} going second. No rule can beat 50% overall.", percent(first, 2), percent(second, 2)) }</small>
            <p class="next"><b>{ "Try next. " }</b>{ frame::message(&trial.advice) }</p>
        </>
    }
}

fn detail(
    Tried {
        trial,
        own,
        perfect,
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
