//! Ticking the columns of a sheet. It shows nothing of a column but what pig-play's `Column` has.

use std::collections::BTreeSet;

use pig_play::page::lesson::{Column, Grid};
use yew::prelude::*;

/// A box to tick for each column. `tick` is told which one was tapped.
pub(super) fn chooser(
    question: &'static str,
    grid: &Grid,
    ticked: &BTreeSet<usize>,
    tick: &Callback<usize>,
) -> Html {
    let chip = |Column {
                    index,
                    title,
                    sample,
                }| {
        html! {
            <label class="chip">
                <input type="checkbox" checked={ticked.contains(&index)} onchange={tick.reform(move |_| index)}/>
                <bdi>{ title }</bdi><small aria-hidden="true">{ sample }</small>
            </label>
        }
    };
    html! {
        <fieldset>
            <legend>{ question }</legend>
            <div class="chips">{ for grid.columns().into_iter().map(chip) }</div>
        </fieldset>
    }
}

pub(super) const PRIVACY: &str = "The cells are hidden, in case this is on a projector. Columns that you don't tick are never shown or kept.";
