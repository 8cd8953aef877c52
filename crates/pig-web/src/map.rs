//! Maps of where a strategy holds.

use yew::prelude::*;

use crate::solver::Drawing;

/// A figure for each seat that plays in its own way.
pub(crate) fn figures(title: &str, map: &Drawing) -> Html {
    (0..map.seats.len())
        .map(|seat| figure(title, map, seat, None))
        .collect()
}

/// One seat's, with a ring round the mover's score and the rival's if those are given.
pub(crate) fn figure(title: &str, map: &Drawing, seat: usize, scores: Option<[u32; 2]>) -> Html {
    let (goal, outlines) = (map.goal, &map.seats[seat % map.seats.len()]);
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
    let ring = |[own, other]: [u32; 2]| {
        let [x, y] = [
            f64::from(other.min(goal)) + 0.5,
            f64::from(goal - own) - 0.5,
        ];
        html! { <circle cx={x.to_string()} cy={y.to_string()} r={(f64::from(goal) / 35.0).to_string()}/> }
    };
    html! {
        <figure class="map">
            <figcaption><b>{ title }</b>{ order }{ throws }</figcaption>
            <span class="up">{ format!("own score, 0 to {goal} →") }</span>
            <svg viewBox={format!("0 0 {goal} {goal}")} role="img" aria-label={format!("{title}: where it holds")}>
                { for outlines.iter().map(|(fill, path)| html! { <path fill={fill.clone()} d={path.clone()}/> }) }
                { scores.map(ring) }
            </svg>
            <span class="across">{ "other's score →" }</span>
        </figure>
    }
}

pub(crate) fn legend(map: &Drawing) -> Html {
    let shade = |(fill, label): &(String, String)| html! { <li><i style={format!("background:{fill}")}/>{ label }</li> };
    html! { <ul class="legend"><li>{ "Holds at a turn total of" }</li>{ for map.legend.iter().map(shade) }</ul> }
}
