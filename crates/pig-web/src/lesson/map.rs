//! Maps of where a strategy holds.

use yew::prelude::*;

use crate::solver::Drawing;

/// A figure for each seat that plays in its own way.
pub(super) fn figures(title: &str, map: &Drawing) -> Html {
    let goal = map.goal;
    let figure = |(seat, outlines): (usize, &std::collections::BTreeMap<String, String>)| {
        let order = if map.seats.len() > 1 {
            [", going first", ", going second"][seat]
        } else {
            ""
        };
        let throws = if map.is_typical {
            ", with average throws"
        } else {
            ""
        };
        html! {
            <figure class="map">
                <figcaption><b>{ title }</b>{ order }{ throws }</figcaption>
                <span class="up">{ format!("own score, 0 to {goal} →") }</span>
                <svg viewBox={format!("0 0 {goal} {goal}")} role="img" aria-label={format!("{title}: where it holds")}>
                    { for outlines.iter().map(|(fill, path)| html! { <path fill={fill.clone()} d={path.clone()}/> }) }
                </svg>
                <span class="across">{ "other's score →" }</span>
            </figure>
        }
    };
    map.seats.iter().enumerate().map(figure).collect()
}

pub(super) fn legend(map: &Drawing) -> Html {
    let shade = |(fill, label): &(String, String)| html! { <li><i style={format!("background:{fill}")}/>{ label }</li> };
    html! { <ul class="legend"><li>{ "Holds at a turn total of" }</li>{ for map.legend.iter().map(shade) }</ul> }
}
