//! The field in which a rule is typed, with any error marked at its place.

use pig_notation::{Problem, WrittenStrategy};
use yew::prelude::*;

use crate::{browser, frame};

/// The letters that fit two lines on a phone.
const TWO_LINES: usize = 48;

pub(super) fn check(rule: &str) -> Result<(), Problem> {
    rule.parse::<WrittenStrategy>().map(drop)
}

pub(super) fn field(label: &str, rule: &str, edit: &Callback<String>) -> Html {
    let problem = check(rule).err().filter(|_| !rule.trim().is_empty());
    html! {
        <>
            <textarea class="rule" rows={if rule.len() > TWO_LINES { "3" } else { "2" }} aria-label={label.to_owned()} aria-invalid={problem.is_some().to_string()}
                spellcheck="false" autocapitalize="none" autocorrect="off" autocomplete="off" value={rule.to_owned()}
                oninput={edit.reform(|event: InputEvent| browser::value(&event))}/>
            <div class="slip" role="status">{ problem.as_ref().map(slip) }</div>
        </>
    }
}

fn slip(problem: &Problem) -> Html {
    let marked = problem.place.as_ref().and_then(|place| {
        let (text, mark) = (&place.excerpt, place.mark.clone());
        let (before, faulty, after) = (
            text.get(..mark.start)?,
            text.get(mark.clone())?,
            text.get(mark.end..)?,
        );
        // Something that is missing is marked as a gap.
        let faulty = if faulty.is_empty() {
            "\u{a0}\u{a0}"
        } else {
            faulty
        };
        Some(html! { <code>{ before }<mark>{ faulty }</mark>{ after }</code> })
    });
    // What is typed here was never in a spreadsheet.
    let message = problem
        .message
        .split(" If this was")
        .next()
        .unwrap_or_default();
    html! {
        <>
            { marked }
            <p class="objection">{ frame::message(message) }</p>
            <small class="quiet">{ frame::message("A whole rule looks like `turn >= 20`, or `turn >= 20 or rolls >= 5`.") }</small>
        </>
    }
}
