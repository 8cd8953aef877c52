//! A lesson: the whole class plays, each pupil experiments and writes a rule, and the rules are ranked.

mod class;
mod columns;
mod contest;
mod experiment;
mod intake;
mod join;
mod keepsake;
mod mending;
mod names;
mod plan;
mod ranking;
mod results;
mod roll;
mod rule;
mod tally;
mod trial;

use yew::prelude::*;

use crate::route::Part;
pub(crate) use join::Joined;

pub(crate) fn screen(part: Part) -> Html {
    match part {
        Part::Plan => html! { <plan::Plan/> },
        Part::Names => html! { <names::Names/> },
        Part::Class | Part::Throws | Part::Results => html! { <class::Class {part}/> },
        Part::Invite => join::invitation(),
        Part::Experiment => html! { <experiment::Lab/> },
        Part::Try => html! { <trial::TryRule/> },
        Part::Contest => html! { <contest::Contest/> },
    }
}
