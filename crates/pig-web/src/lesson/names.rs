//! Setting up the whole class's game.

use std::collections::BTreeSet;

use pig_play::class::{ClassGame, MAX_ROUNDS, NAMED, Pupil, named_rules};
use pig_play::page::lesson::{Grid, read_names};
use pig_play::plural;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::columns::{self, PRIVACY};
use super::plan::{self, CLASS_GAME, PLAN};
use crate::route::{Part, Route};
use crate::store::store;
use crate::{browser, fields, frame, words};

const KEY: &str = "pig.class-list";
const USUAL_ROUNDS: &str = "5";
/// The totals at which the rules of thumb on offer sit down.
const THUMBS: [u32; 3] = [10, 20, 30];

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Form {
    names: String,
    rounds: String,
    is_real: bool,
    thumbs: [bool; THUMBS.len()],
    /// A place among the [`NAMED`] games, or else the lesson's own rules are played.
    named: Option<usize>,
}

impl Form {
    fn game(&self) -> Result<ClassGame, String> {
        let mut pupils = Vec::from_iter(
            read_names(&self.names)?
                .into_iter()
                .map(|name| Pupil::new(name, None)),
        );
        if pupils.is_empty() {
            return Err("type or paste the names first".into());
        }
        let thumbs = THUMBS
            .into_iter()
            .zip(self.thumbs)
            .filter(|&(_, joins)| joins);
        pupils.extend(thumbs.map(|(total, _)| Pupil::new(thumb_name(total), Some(total))));
        let rounds = self
            .rounds
            .trim()
            .parse()
            .ok()
            .filter(|rounds| (1..=MAX_ROUNDS).contains(rounds));
        let rounds = rounds.ok_or_else(|| format!("a game has 1 to {MAX_ROUNDS} rounds"))?;
        let seed = (!self.is_real).then(browser::random_seed);
        let rules = self
            .named
            .and_then(named_rules)
            .unwrap_or(plan::setup().rules());
        Ok(ClassGame::new(rules, rounds, seed, pupils))
    }
}

fn thumb_name(total: u32) -> String {
    format!("Banks at {total}")
}

pub(super) struct Names {
    form: Form,
    /// A register whose columns are being ticked. It is never stored.
    register: Option<(Grid, BTreeSet<usize>)>,
    objection: Option<String>,
    /// Start was tapped once, and would replace a game that has been played.
    is_asking: bool,
}

pub(super) enum Message {
    Edit(Box<dyn FnOnce(&mut Form)>),
    Names(String),
    Tick(usize),
    Start,
}

impl Component for Names {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let mut form = store().recall(KEY).unwrap_or_else(|| Form {
            names: String::new(),
            rounds: USUAL_ROUNDS.into(),
            is_real: false,
            thumbs: Default::default(),
            named: None,
        });
        // A list that is stored may be a whole register too.
        let names = std::mem::take(&mut form.names);
        let mut screen = Self {
            form,
            register: None,
            objection: None,
            is_asking: false,
        };
        Component::update(&mut screen, context, Message::Names(names));
        screen
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        // Some browsers tell of one paste several times, which must not clear a refusal of it.
        if matches!(&message, Message::Names(text) if *text == self.form.names && self.register.is_none())
        {
            return false;
        }
        let has_asked = std::mem::take(&mut self.is_asking);
        self.objection = None;
        match message {
            Message::Edit(edit) => edit(&mut self.form),
            Message::Names(text) => match Grid::of_register(&text) {
                Ok(None) => (self.form.names, self.register) = (text, None),
                Ok(Some(grid)) => self.register = Some((grid, BTreeSet::new())),
                Err(why) => self.objection = Some(format!("Can't read that list. {why}")),
            },
            Message::Tick(column) => {
                if let Some((_, ticked)) = &mut self.register {
                    *ticked = &*ticked ^ &BTreeSet::from([column]);
                }
            }
            Message::Start => self.start(has_asked),
        }
        if self.register.is_none() && self.objection.is_none() {
            store().remember(KEY, &self.form);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (form, link) = (&self.form, context.link());
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Message::Start
        });
        let sources = [
            (false, "The screen throws".into()),
            (true, "We throw for real".into()),
        ];
        let source =
            link.callback(|is_real| Message::Edit(Box::new(move |form| form.is_real = is_real)));
        let rounds = link.callback(|event: InputEvent| {
            Message::Edit(Box::new(move |form| form.rounds = browser::value(&event)))
        });
        let own = (None, words::game_name(plan::setup().rules()).into());
        let games = [own]
            .into_iter()
            .chain((0..NAMED.len()).map(|at| (Some(at), NAMED[at].0.into())));
        let game = link.callback(|named| {
            Message::Edit(Box::new(move |form| {
                (form.named, form.rounds) = (named, USUAL_ROUNDS.into())
            }))
        });
        let thumb = |index: usize| {
            let flip = link.callback(move |()| {
                Message::Edit(Box::new(move |form| form.thumbs[index] ^= true))
            });
            fields::switch(&thumb_name(THUMBS[index]), "", form.thumbs[index], flip)
        };
        let body = html! {
            <form class="setup" {onsubmit}>
                { self.names(context) }
                <fieldset>
                    <legend>{ "The game" }</legend>
                    { fields::choices("Which game", games, form.named, &game) }
                    if let Some((_, rules)) = form.named.and_then(|at| NAMED.get(at)) {
                        <p class="quiet">{ *rules }</p>
                    } else {
                        { plan::rules_line(plan::setup().rules(), "for the most points") }
                    }
                    <label class="field">{ "Rounds" }<input name="rounds" inputmode="numeric" value={form.rounds.clone()} oninput={rounds}/></label>
                    { fields::choices("Who throws", sources, form.is_real, &source) }
                    <p class="quiet">{ "Rules of thumb can join as classmates:" }</p>
                    { for (0..THUMBS.len()).map(thumb) }
                </fieldset>
                <footer>
                    { frame::objection(self.objection.as_deref()) }
                    if self.is_asking {
                        <p role="alert">{ "This replaces the last class's game. " }{ frame::link("", Route::Lesson(Part::Results), "See or save its results") }</p>
                    }
                    <button class="big go">{ if self.is_asking { "Replace it and start" } else { "Start" } }</button>
                </footer>
            </form>
        };
        frame::page(PLAN, "The whole class plays", body)
    }
}

impl Names {
    fn start(&mut self, has_asked: bool) {
        let old: Option<ClassGame> = store().recall(CLASS_GAME);
        match self.form.game() {
            _ if self.register.is_some() => {
                self.objection = Some("Choose the columns first.".into())
            }
            Err(why) => self.objection = Some(why),
            Ok(_) if !has_asked && old.is_some_and(|old| !old.acts().is_empty()) => {
                self.is_asking = true
            }
            Ok(game) => {
                store().remember(CLASS_GAME, &game);
                Route::Lesson(Part::Class).replace();
            }
        }
    }

    fn names(&self, context: &Context<Self>) -> Html {
        let (link, typed) = (context.link(), &self.form.names);
        let Some((grid, ticked)) = &self.register else {
            return html! {
                <fieldset>
                    <legend>{ "Names" }</legend>
                    <textarea name="names" aria-label="Names" rows="7" dir="auto" placeholder="Paste a register, or a list with one name on each line"
                        value={typed.clone()} oninput={link.callback(|event: InputEvent| Message::Names(browser::value(&event)))}/>
                    { preview(typed) }
                </fieldset>
            };
        };
        let gives = |class: &'static str, label: &str, names: String| {
            html! { <button type="button" {class} onclick={link.callback(move |_| Message::Names(names.clone()))}>{ label }</button> }
        };
        html! {
            <div class="intake">
                { columns::chooser("Which columns have the names?", grid, ticked, &link.callback(Message::Tick)) }
                <small class="quiet">{ PRIVACY }</small>
                <div class="row">
                    { gives("button", "Cancel", typed.clone()) }
                    if ticked.is_empty() {
                        <button type="button" class="button go" aria-disabled="true">{ "Use these columns" }</button>
                    } else {
                        { gives("button go", "Use these columns", grid.names(ticked)) }
                    }
                </div>
                if ticked.len() == grid.columns().len() {
                    { gives("button", "Each cell is a pupil of its own", grid.every_cell()) }
                }
            </div>
        }
    }
}

/// The names as they were read, since a pasted list can be taken in more ways than one.
fn preview(text: &str) -> Html {
    match read_names(text) {
        Ok(names) => html! {
            <div>
                <p role="status"><b>{ plural(names.len(), "name") }</b><span class="quiet">{ (!names.is_empty()).then_some(". Delete any line that isn't a pupil.") }</span></p>
                <ul class="tags">{ for names.iter().map(|name| html! { <li>{ frame::name(name) }</li> }) }</ul>
            </div>
        },
        Err(why) => frame::objection(Some(&why)),
    }
}
