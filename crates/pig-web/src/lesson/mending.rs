//! The contest's entries that are being mended, and those that are set aside.

use pig_play::page::lesson::{Entries, Entry};
use yew::prelude::*;

use super::rule;
use crate::{art, browser, frame};

/// What is done to one entry.
pub(super) enum Edit {
    Name(String),
    Rule(String),
    Remove,
    BringBack,
}

pub(super) fn cards(entries: &Entries, edit: &Callback<(usize, Edit)>) -> Html {
    let card = |(index, entry): (usize, &Entry)| {
        let edit = edit.reform(move |change| (index, change));
        // The field shows an error in the rule by itself.
        let shows_itself = rule::check(&entry.rule).is_err() && !entry.rule.trim().is_empty();
        let fault = entries.fault(index).filter(|_| !shows_itself);
        let can_stand =
            entry.complaint.is_some() && fault == entry.complaint && !entry.rule.is_empty();
        let name = entry.name.clone();
        html! {
            <li class="card" key={index}>
                <div class="line">
                    <input class="name" aria-label="Name" placeholder="Name" dir="auto" value={entry.name.clone()}
                        oninput={edit.reform(|event: InputEvent| Edit::Name(browser::value(&event)))}/>
                    <button class="tool" aria-label={format!("Remove {}", entry.name)} onclick={edit.reform(|_| Edit::Remove)}>{ art::icon(art::CLOSE) }</button>
                </div>
                { rule::field(&format!("The rule of {}", entry.name), &entry.rule, &edit.reform(Edit::Rule)) }
                { frame::objection(fault.as_deref()) }
                if can_stand {
                    <button class="button" onclick={edit.reform(move |_| Edit::Name(name.clone()))}>{ "Take it as it stands here" }</button>
                }
            </li>
        }
    };
    let open = Vec::from_iter(entries.current().filter(|(_, it)| it.is_open).map(card));
    html! {
        if !open.is_empty() {
            <h2>{ "To mend" }</h2>
            <ul class="cards mending">{ for open }</ul>
        }
    }
}

pub(super) fn aside(entries: &Entries, edit: &Callback<(usize, Edit)>) -> Html {
    let row = |(index, entry): (usize, &Entry)| {
        html! {
            <li class="line" key={index}>
                <span><b>{ frame::name(&entry.name) }</b>{ " " }<code>{ &entry.rule }</code></span>
                <button class="button" aria-label={format!("Bring back {}: {}", entry.name, entry.rule)}
                    onclick={edit.reform(move |_| (index, Edit::BringBack))}>{ "Bring back" }</button>
            </li>
        }
    };
    let all = entries.list.iter().enumerate();
    let rows = Vec::from_iter(all.filter(|(_, entry)| entry.is_aside).map(row));
    html! {
        if !rows.is_empty() {
            <details class="card">
                <summary>{ format!("Replaced or removed answers: {}", rows.len()) }</summary>
                <ul class="aside">{ for rows }</ul>
            </details>
        }
    }
}
