//! The parts that screens share.

use pig_play::page::Help;
use yew::prelude::*;

use crate::route::Route;
use crate::{art, fields};

/// A screen's top line. Back leads to `parent` if the visit began on this screen.
pub(crate) fn bar(parent: Route, title: Html, tools: Html) -> Html {
    html! {
        <header class="bar">
            <button class="tool" aria-label="Back" onclick={move |_| parent.go_back()}>{ art::icon(art::BACK) }</button>
            <h1 tabindex="-1">{ title }</h1>
            { tools }
        </header>
    }
}

/// A screen that scrolls.
pub(crate) fn page(parent: Route, title: &str, body: Html) -> Html {
    html! { <main class="page">{ bar(parent, title.into(), Html::default()) }{ body }</main> }
}

pub(crate) fn link(class: &'static str, route: Route, content: impl Into<Html>) -> Html {
    html! { <a {class} href={route.href()}>{ content.into() }</a> }
}

/// A large link with a picture.
pub(crate) fn door(
    class: &'static str,
    route: Route,
    picture: Html,
    title: &str,
    detail: Html,
) -> Html {
    link(
        class,
        route,
        html! { <>{ picture }<span><b>{ title }</b><small>{ detail }</small></span></> },
    )
}

/// A message, with what it has in backticks set as code.
pub(crate) fn message(text: &str) -> Html {
    let piece = |(index, piece): (usize, &str)| {
        if index % 2 == 1 {
            html! { <code>{ piece }</code> }
        } else {
            piece.into()
        }
    };
    let text = crate::words::capitalised(text);
    if text.matches('`').count() % 2 == 1 {
        return text.into();
    }
    text.split('`').enumerate().map(piece).collect()
}

/// A name, which keeps to itself even if it runs from right to left.
pub(crate) fn name(name: &str) -> Html {
    html! { <bdi>{ name }</bdi> }
}

/// Always there, so that a screen reader tells of the text when it comes.
pub(crate) fn objection(why: Option<impl ToString>) -> Html {
    html! { <p class="objection" role="alert">{ why.map(|why| message(&why.to_string())) }</p> }
}

pub(crate) fn help_switches(help: Help, change: &Callback<Help>) -> Html {
    let switch = |title: &str, detail: &str, checked: bool, flipped: Help| {
        fields::switch(title, detail, checked, change.reform(move |()| flipped))
    };
    let Help {
        chances,
        hints,
        coach,
    } = help;
    html! {
        <fieldset>
            <legend>{ "Help" }</legend>
            { switch("Live chances", "Everyone's chance of winning", chances, Help { chances: !chances, ..help }) }
            { switch("Hints", "The best move, before you choose", hints, Help { hints: !hints, ..help }) }
            { switch("Coach", "A word after a costly choice", coach, Help { coach: !coach, ..help }) }
        </fieldset>
    }
}

/// Banked points, and those at risk on top of them, on the way to the goal.
pub(crate) fn track(score: u32, risked: u32, goal: u32) -> Html {
    let width = |points: u32| {
        format!(
            "width:{:.1}%",
            100.0 * f64::from(points.min(goal)) / f64::from(goal)
        )
    };
    html! { <span class="track"><i class="risked" style={width(score.saturating_add(risked))}/><i style={width(score)}/></span> }
}
