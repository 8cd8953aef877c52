//! The contest: the form's answers come in, are mended, and are ranked in the worker.

use std::collections::BTreeSet;

use gloo::events::EventListener;
use pig_notation::write_rules;
use yew::prelude::*;

use super::entries::{Entries, Entry};
use super::plan::{self, PLAN};
use super::{ranking, rule};
use crate::browser::{self, Chosen};
use crate::solver::{self, Answer, Job, Results, Ticket};
use crate::store::{on_change, store};
use crate::{art, frame, notice, words};

const KEY: &str = "pig.contest";
/// Rows that have been typed, and not yet read.
const TYPED: &str = "pig.contest-rows";
/// What stands for a file's name when there is none.
const PASTED: &str = "what is pasted";

pub(super) struct Contest {
    entries: Entries,
    pasted: String,
    objection: Option<String>,
    /// The job that is running, and the share of it that is done.
    running: Option<(Ticket, f64)>,
    results: Option<Results>,
    /// Whether an entry has changed since those results.
    is_stale: bool,
    /// The places whose maps are shown.
    chosen: BTreeSet<usize>,
    /// What this tab last read from storage or wrote to it.
    stored: Option<String>,
    _storage: EventListener,
}

pub(super) enum Message {
    Paste(String),
    ReadPasted,
    File(Chosen),
    Name(usize, String),
    Rule(usize, String),
    /// Opens the entry of this name for mending.
    Mend(String),
    Remove(usize),
    Clear,
    PutBack(Entries),
    StorageChanged,
    Rank,
    Cancel,
    Progress(f64),
    Ranked(Answer<Results>),
    Choose(usize),
}

impl Component for Contest {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let entries: Entries = store().recall(KEY).unwrap_or_default();
        if !entries.list.is_empty() {
            context.link().send_message(Message::Rank);
        }
        let link = context.link().clone();
        Self {
            entries,
            pasted: store().get(TYPED).unwrap_or_default(),
            stored: store().get(KEY),
            _storage: on_change(move || link.send_message(Message::StorageChanged)),
            objection: None,
            running: None,
            results: None,
            is_stale: false,
            chosen: BTreeSet::new(),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        // Another tab has changed the entries, so this message is about rows that may have moved.
        if self.stored != store().get(KEY) {
            (self.stored, self.entries) =
                (store().get(KEY), store().recall(KEY).unwrap_or_default());
            (self.is_stale, self.running) = (true, None);
            return true;
        }
        let offer_undo = |text: String, before: &Entries| {
            let before = before.clone();
            notice::offer_undo(
                text,
                context
                    .link()
                    .callback(move |()| Message::PutBack(before.clone())),
            );
        };
        match message {
            Message::StorageChanged => return false,
            Message::PutBack(entries) => {
                self.entries = entries;
                self.note_change();
            }
            Message::Paste(text) => {
                store().set(TYPED, &text);
                self.pasted = text;
            }
            Message::ReadPasted => self.open(
                context,
                Chosen {
                    name: PASTED.into(),
                    bytes: Ok(self.pasted.clone().into()),
                },
            ),
            Message::File(file) => self.open(context, file),
            Message::Name(index, name) => self.edit(index, |entry| entry.name = name),
            Message::Rule(index, rule) => self.edit(index, |entry| entry.rule = rule),
            Message::Mend(name) => {
                self.reopen(&name, None);
                browser::focus_heading();
            }
            Message::Remove(index) => {
                offer_undo(
                    format!("{} is removed.", self.entries.list[index].name),
                    &self.entries,
                );
                self.entries.list.remove(index);
                self.note_change();
            }
            Message::Clear => {
                offer_undo("The entries are taken off the page.".into(), &self.entries);
                (self.entries, self.results, self.running, self.objection) = Default::default();
                store().remove(KEY);
            }
            Message::Rank => self.rank(context),
            Message::Cancel => (self.running, self.is_stale) = (None, true),
            Message::Progress(share) => self
                .running
                .iter_mut()
                .for_each(|running| running.1 = share),
            Message::Ranked(Ok(results)) => {
                results
                    .refused
                    .iter()
                    .for_each(|(name, why)| self.reopen(name, Some(format!("`{name}`: {why}"))));
                (self.running, self.results, self.chosen) = (None, Some(results), BTreeSet::new());
            }
            Message::Ranked(Err(why)) => {
                (self.running, self.results, self.objection) = (None, None, Some(why.to_string()))
            }
            Message::Choose(place) => self.chosen = &self.chosen ^ &BTreeSet::from([place]),
        }
        self.stored = store().get(KEY);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let ranking = self.results.as_ref().map(|results| {
            ranking::view(
                results,
                &self.chosen,
                &link.callback(Message::Choose),
                &link.callback(Message::Mend),
            )
        });
        let body = html! {
            <>
                { plan::duel_line(plan::setup()) }
                { frame::objection(self.objection.as_deref()) }
                if self.entries.list.is_empty() {
                    { self.intake(context) }
                } else {
                    <ul class="quiet">{ for self.entries.notes.iter().map(|note| html! { <li>{ frame::message(note) }</li> }) }</ul>
                    { self.mending(context) }
                    { self.progress(context) }
                    <div class="answer standings" inert={self.is_stale || self.running.is_some()}>{ ranking }</div>
                    <button class="button" onclick={link.callback(|_| Message::Clear)}>{ "Start again with other answers" }</button>
                }
            </>
        };
        frame::page(PLAN, "The contest", body)
    }
}

impl Contest {
    fn open(&mut self, context: &Context<Self>, Chosen { name, bytes }: Chosen) {
        match bytes.and_then(|bytes| Entries::read(&bytes)) {
            Ok(entries) => {
                self.entries = entries;
                self.rank(context);
            }
            Err(problem) => {
                let remedy = match name.rsplit('.').next() {
                    Some("zip") => ". Unzip it first, and open the CSV inside.",
                    Some("xlsx" | "xls" | "ods") => ". Save it as CSV, or paste its rows here.",
                    _ if name == PASTED => ". If the rows are from a form, copy its headings too.",
                    _ => "",
                };
                self.objection =
                    Some(words::problem(&format!("Can't read {name}"), &problem) + remedy);
            }
        }
    }

    fn edit(&mut self, index: usize, change: impl FnOnce(&mut Entry)) {
        change(&mut self.entries.list[index]);
        self.entries.list[index].complaint = None;
        self.note_change();
    }

    /// Saves the entries. A ranking that is shown or under way no longer fits them.
    fn note_change(&mut self) {
        (self.is_stale, self.running) = (true, None);
        store().remember(KEY, &self.entries);
    }

    fn reopen(&mut self, name: &str, complaint: Option<String>) {
        if let Some(entry) = self
            .entries
            .list
            .iter_mut()
            .find(|entry| pig_notation::one_line(&entry.name) == name)
        {
            (entry.is_open, entry.complaint) = (true, complaint);
        }
    }

    fn rank(&mut self, context: &Context<Self>) {
        for index in 0..self.entries.list.len() {
            self.entries.list[index].is_open = self.entries.fault(index).is_some();
        }
        store().remember(KEY, &self.entries);
        let (entries, left_out) = self.entries.sorted();
        (self.objection, self.is_stale, self.running) = (None, false, None);
        if entries.is_empty() {
            (self.objection, self.results) =
                (Some("there is no entry that can be played".into()), None);
            return;
        }
        let (job, link) = (
            Job::Contest {
                rules: write_rules(plan::setup()),
                entries,
                left_out,
            },
            context.link(),
        );
        self.running = Some((
            solver::begin(
                &job,
                link.callback(Message::Progress),
                link.callback(Message::Ranked),
            ),
            0.0,
        ));
    }

    fn intake(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        html! {
            <section class="card">
                <p>{ "Ask each pupil for a name and a rule, in a form or a spreadsheet. Each rule then plays every other, from both seats. Ask for full names: if one comes twice, only its lowest row plays." }</p>
                <label class="button go">{ "Open the answers as CSV" }<input type="file" onchange={browser::on_file(link.callback(Message::File))}/></label>
                <textarea class="rule" rows="7" aria-label="Or paste the rows" spellcheck="false" value={self.pasted.clone()}
                    placeholder={"Or paste the rows, with any headings:\nAnn, rolls >= 4\nBob, turn >= 25"}
                    oninput={link.callback(|event: InputEvent| Message::Paste(browser::value(&event)))}/>
                <button class="button" onclick={link.callback(|_| Message::ReadPasted)}>{ "Rank what is pasted" }</button>
            </section>
        }
    }

    fn mending(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let card = |(index, entry): (usize, &Entry)| {
            // The field shows an error in the rule by itself.
            let shows_itself = rule::check(&entry.rule).is_err() && !entry.rule.trim().is_empty();
            let fault = self.entries.fault(index).filter(|_| !shows_itself);
            let takes = entry.complaint.is_some()
                && !shows_itself
                && !entry.name.is_empty()
                && !entry.rule.is_empty();
            let name = entry.name.clone();
            html! {
                <li class="card">
                    <div class="line">
                        <input class="name" aria-label="Name" dir="auto" value={entry.name.clone()}
                            oninput={link.callback(move |event: InputEvent| Message::Name(index, browser::value(&event)))}/>
                        <button class="tool" aria-label={format!("Remove {}", entry.name)} onclick={link.callback(move |_| Message::Remove(index))}>{ art::icon(art::CLOSE) }</button>
                    </div>
                    { rule::field(&format!("The rule of {}", entry.name), &entry.rule, &link.callback(move |rule| Message::Rule(index, rule))) }
                    { frame::objection(fault.as_deref()) }
                    if takes {
                        <button class="button" onclick={link.callback(move |_| Message::Name(index, name.clone()))}>{ "Take it as it stands here" }</button>
                    }
                </li>
            }
        };
        let open = Vec::from_iter(
            self.entries
                .list
                .iter()
                .enumerate()
                .filter(|(_, entry)| entry.is_open)
                .map(card),
        );
        html! {
            <>
                if !open.is_empty() {
                    <h2>{ "To mend" }</h2>
                    <ul class="cards">{ for open }</ul>
                }
            </>
        }
    }

    fn progress(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        match self.running {
            // With no value the bar only moves to and fro, as it should while each rule is being studied.
            Some((_, share)) => html! {
                <div class="line">
                    if share > 0.0 {
                        <progress aria-label="Playing every pairing" value={share.to_string()}/>
                    } else {
                        <progress aria-label="Studying each rule"/>
                    }
                    <button class="button" onclick={link.callback(|_| Message::Cancel)}>{ "Cancel" }</button>
                </div>
            },
            None if self.is_stale => {
                html! { <button class="button go in-reach" onclick={link.callback(|_| Message::Rank)}>{ "Rank them again" }</button> }
            }
            None => Html::default(),
        }
    }
}
