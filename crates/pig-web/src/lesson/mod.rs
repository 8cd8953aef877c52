//! A lesson: the whole class plays, each pupil writes a rule, and the rules are ranked.

mod class;
mod contest;
mod entries;
mod names;
mod plan;
mod ranking;
mod results;
mod roll;
mod rule;
mod trial;

use yew::prelude::*;

use crate::route::Part;

pub(crate) fn screen(part: Part) -> Html {
    match part {
        Part::Plan => html! { <plan::Plan/> },
        Part::Names => html! { <names::Names/> },
        Part::Class | Part::Throws | Part::Results => html! { <class::Class {part}/> },
        Part::Try => html! { <trial::TryRule/> },
        Part::Contest => html! { <contest::Contest/> },
    }
}
