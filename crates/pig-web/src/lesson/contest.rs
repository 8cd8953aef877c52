//! The contest: the form's answers come in, are mended, and are ranked in the worker.

use std::collections::BTreeSet;

use gloo::events::EventListener;
use pig_play::page::lesson::{Entries, Grid, Picked};
use pig_play::page::link;
use yew::prelude::*;

use super::intake::Intake;
use super::mending::{self, Edit};
use super::plan::{self, PLAN};
use super::ranking;
use crate::solver::{self, Answer, Job, Results, Ticket};
use crate::store::{on_change, store};
use crate::{browser, frame, notice};

const KEY: &str = "pig.contest";

pub(super) struct Contest {
    entries: Entries,
    /// What the latest sheet brought.
    news: String,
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
    Add((Grid, Picked)),
    AddBlank,
    Edit((usize, Edit)),
    /// Opens the entry of this name for mending.
    Mend(String),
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
            news: String::new(),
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
            Message::Add((grid, picked)) => {
                let is_late = !self.entries.list.is_empty();
                let news = self.entries.add(&grid, &picked);
                self.news = if is_late { news } else { String::new() };
                self.rank(context);
                browser::focus_heading();
            }
            Message::AddBlank => {
                self.entries.add_blank();
                self.note_change();
                browser::focus_heading();
            }
            Message::Edit((index, edit)) => {
                let entry = &self.entries.list[index];
                if matches!(edit, Edit::Remove) {
                    offer_undo(format!("{} is removed.", entry.name), &self.entries);
                }
                let entry = &mut self.entries.list[index];
                match edit {
                    Edit::Name(name) => entry.mend(|entry| entry.name = name),
                    Edit::Rule(rule) => entry.mend(|entry| entry.rule = rule),
                    Edit::Remove => entry.is_aside = true,
                    Edit::BringBack => self.entries.bring_back(index),
                }
                self.note_change();
            }
            Message::Mend(name) => {
                self.reopen(&name, None);
                browser::focus_heading();
            }
            Message::Clear => {
                offer_undo("The entries are taken off the page.".into(), &self.entries);
                (self.entries, self.results, self.running, self.objection) = Default::default();
                self.news.clear();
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
        let (edit, intake) = (
            link.callback(Message::Edit),
            html! { <Intake add={link.callback(Message::Add)}/> },
        );
        let body = html! {
            <>
                { plan::duel_line(plan::setup()) }
                { frame::objection(self.objection.as_deref()) }
                if self.entries.list.is_empty() {
                    <section class="card">
                        <p>{ "Collect a name and a rule from each pupil, in a form or a spreadsheet, or as the lines that they copy. Each rule then plays every other, from both seats. Ask for full names, since a name's last row replaces its earlier ones." }</p>
                        { intake }
                    </section>
                } else {
                    <p class="news quiet" role="status">{ &self.news }</p>
                    { mending::cards(&self.entries, &edit) }
                    { self.progress(context) }
                    <div class="answer standings" inert={self.is_stale || self.running.is_some()}>{ ranking }</div>
                    <details class="card late">
                        <summary>{ "Add late entries" }</summary>
                        <p>{ "Open a newer export, or paste more rows. Only new rows are added, and your mends are kept." }</p>
                        { intake }
                        <button class="button" onclick={link.callback(|_| Message::AddBlank)}>{ "Type in one entry" }</button>
                    </details>
                    { mending::aside(&self.entries, &edit) }
                    <button class="button" onclick={link.callback(|_| Message::Clear)}>{ "Start again with other answers" }</button>
                }
            </>
        };
        frame::page(PLAN, "The contest", body)
    }
}

impl Contest {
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
            .find(|entry| !entry.is_aside && pig_notation::one_line(&entry.name) == name)
        {
            (entry.is_open, entry.complaint) = (true, complaint);
        }
    }

    fn rank(&mut self, context: &Context<Self>) {
        let (entries, left_out) = self.entries.sort_out();
        store().remember(KEY, &self.entries);
        (self.objection, self.is_stale, self.running) = (None, false, None);
        if entries.is_empty() {
            (self.objection, self.results) = (Some("No entry can be played yet.".into()), None);
            return;
        }
        let (job, link) = (
            Job::Contest {
                code: link::of_setup(plan::setup()),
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
