//! Throws beside their odds.

use pig_play::class::Count;
use pig_play::{percent, plural};
use yew::prelude::*;

use crate::words;

/// A bar for what happened, with a line at what the odds give. Both are shares of the longest.
pub(super) fn gauge(seen: f64, due: f64) -> Html {
    let [seen, due] = [seen, due].map(|share| format!("{:.1}%", 100.0 * share));
    html! { <span class="gauge"><i style={format!("width:{seen}")}/><b style={format!("left:{due}")}/></span> }
}

pub(super) fn view(counts: &[Count]) -> Html {
    let thrown: usize = counts.iter().map(|count| count.seen).sum();
    let share = |count: &Count| count.seen as f64 / thrown.max(1) as f64;
    let longest = (counts.iter().map(|count| count.chance.max(share(count)))).fold(0.0, f64::max);
    // With room to spare, the lines stay put once the bars have come near them.
    let likeliest = counts.iter().map(|count| count.chance).fold(0.0, f64::max);
    let longest = longest.max(1.5 * likeliest);
    let row = |count: &Count| {
        html! {
            <tr>
                <th scope="row">{ words::capitalised(&count.name) }{ gauge(share(count) / longest, count.chance / longest) }</th>
                <td>{ count.seen }</td>
                <td><b>{ if thrown > 0 { percent(share(count), 1) } else { "–".into() } }</b></td>
                <td>{ percent(count.chance, 1) }</td>
            </tr>
        }
    };
    html! {
        <>
            <h2 aria-live="polite">{ plural(thrown, "throw") }</h2>
            <table class="league tally">
                <thead><tr>{ for ["Throw", "Times", "Share", "Exact"].map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr></thead>
                <tbody>{ for counts.iter().map(row) }</tbody>
            </table>
            <small class="quiet">{ "Each bar is the share of throws that came up so, and its line is the exact chance." }</small>
        </>
    }
}
