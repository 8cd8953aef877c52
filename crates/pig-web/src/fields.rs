//! Controls that several screens have: a slider, a row of choices, a switch, and text to copy.

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::browser;
use crate::route::Route;

/// A slider with its value in words, and a button at each end for a step of one.
pub(crate) fn slider(
    label: &str,
    shown: &str,
    value: u32,
    range: RangeInclusive<u32>,
    set: Callback<u32>,
) -> Html {
    let (least, most) = range.into_inner();
    let step = |sign: &'static str, word: &str, to: u32| {
        let name = format!("{word}: {label}");
        html! {
            <button type="button" class="button" aria-label={name.clone()} data-repeat={name}
                onclick={set.reform(move |_| to.clamp(least, most))}>{ sign }</button>
        }
    };
    let oninput =
        set.reform(move |event: InputEvent| browser::value(&event).parse().unwrap_or(value));
    html! {
        <div class="slider">
            <p><span>{ label }</span><b>{ shown }</b></p>
            { step("−", "Less", value.saturating_sub(1)) }
            <input type="range" aria-label={label.to_owned()} aria-valuetext={shown.to_owned()}
                min={least.to_string()} max={most.to_string()} value={value.to_string()} {oninput}/>
            { step("+", "More", value + 1) }
        </div>
    }
}

/// A chip for each of `options`, of which one is chosen.
pub(crate) fn choices<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, Html)>,
    chosen: T,
    choose: &Callback<T>,
) -> Html {
    let chip = |(option, face): (T, Html)| {
        html! {
            <label class="chip">
                <input type="radio" name={label} checked={option == chosen} onchange={choose.reform(move |_| option)}/>{ face }
            </label>
        }
    };
    html! { <div class="chips" role="radiogroup" aria-label={label}>{ for options.into_iter().map(chip) }</div> }
}

/// Something that is on or off.
pub(crate) fn switch(title: &str, detail: &str, checked: bool, flip: Callback<()>) -> Html {
    html! {
        <label class="switch">
            <span><b>{ title }</b><small>{ detail }</small></span>
            <input type="checkbox" role="switch" {checked} onchange={flip.reform(|_| ())}/>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) label: &'static str,
    pub(crate) text: String,
}

/// Text with a button that copies it. Where a browser won't, it is left selected.
#[function_component]
pub(crate) fn Copyable(Props { label, text }: &Props) -> Html {
    let (field, copied) = (use_node_ref(), use_state(|| None));
    let (own, setter, now) = (field.clone(), copied.setter(), text.clone());
    let onclick = move |_| setter.set(own.cast().filter(browser::copy).map(|_| now.clone()));
    html! {
        <div class="line copyable">
            <input class="name" readonly=true aria-label={format!("Text: {label}")} value={text.clone()} ref={field}/>
            <button type="button" class="button" aria-live="polite" {onclick}>
                { if copied.as_ref() == Some(text) { "Copied" } else { label } }
            </button>
        </div>
    }
}

/// The address of a screen, to send.
pub(crate) fn sendable(route: &Route) -> Html {
    html! {
        <>
            <Copyable label="Copy the link" text={route.address()}/>
            if browser::is_file() || browser::is_loopback() {
                <small class="quiet">{ "This page is not on a website, so the link works only on this device." }</small>
            }
        </>
    }
}
