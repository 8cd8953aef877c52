//! Setting up a game. What is offered can be started as it stands.

use pig_core::{MAX_SEATS, Rules, Setup, StrategyName};
use pig_notation::{Log, Table, Throws};
use pig_play::LEVELS;
use pig_play::page::{Draft, Mode, Seat, Switches, link};
use serde::de::IgnoredAny;
use yew::prelude::*;

use super::house_rules::{HouseRules, ending};
use crate::browser::{self, Chosen};
use crate::route::{Panel, Part, Route};
use crate::solver::{self, Answer, Job};
use crate::store::store;
use crate::{art, frame, notice, words};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) mode: Mode,
    /// Whether the switches for house rules are shown in place of the form.
    #[prop_or_default]
    pub(crate) has_switches: bool,
}

pub(crate) struct NewGame {
    draft: Draft,
    objection: Option<String>,
    /// The game that begins once the solver has said that it can play it.
    pending: Option<Table>,
}

pub(crate) enum Message {
    Edit(Box<dyn FnOnce(&mut Draft)>),
    Remove(usize),
    File(Chosen),
    Start,
    Solved(Table, Answer<IgnoredAny>),
}

impl Component for NewGame {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self {
            draft: Draft::load(&store(), context.props().mode),
            objection: None,
            pending: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        if matches!(&message, Message::Solved(table, _) if self.pending.as_ref() != Some(table)) {
            return false;
        }
        let (mode, before) = (context.props().mode, self.draft.clone());
        (self.objection, self.pending) = (None, None);
        match message {
            Message::Edit(edit) => edit(&mut self.draft),
            Message::Remove(index) => self.remove(context, index),
            Message::File(Chosen { name, bytes }) => {
                let opened = bytes.and_then(|bytes| self.draft.open(&name, &bytes));
                let describe = |problem| words::problem(&format!("Can't use {name}"), &problem);
                self.objection = opened.err().map(describe);
            }
            Message::Start => match self.draft.table() {
                Ok(table) => self.start(context, table),
                Err(objection) => self.objection = Some(objection.to_string()),
            },
            Message::Solved(table, Ok(_)) => self.begin(mode, table),
            Message::Solved(_, Err(why)) => {
                let who = if mode == Mode::Lesson {
                    "A lesson can't use"
                } else {
                    "The perfect computer can't play"
                };
                self.objection = Some(format!("{who} this. {why}"));
            }
        }
        // So a reload loses nothing. A lesson's rules are in use, so they change only when asked.
        if self.draft != before && mode != Mode::Lesson {
            self.draft.save(&store(), mode);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (mode, link) = (context.props().mode, context.link());
        if context.props().has_switches {
            let Draft { goal, finish, .. } = &self.draft;
            let start = Switches::of(
                &store(),
                self.draft.rules().unwrap_or(Rules::Classic),
                goal,
                finish,
            );
            let choose =
                link.callback(|setup| Message::Edit(Box::new(move |draft| draft.set_up(setup))));
            return html! { <HouseRules {mode} {start} {choose}/> };
        }
        let title = match mode {
            Mode::Computer => "Play the computer",
            Mode::Friends => "Play with friends",
            Mode::Score => "Keep score",
            Mode::Lesson => "The lesson's rules",
        };
        let verb = match mode {
            _ if self.pending.is_some() => "Getting ready…",
            Mode::Lesson => "Use these rules",
            _ => "Start",
        };
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Message::Start
        });
        frame::page(
            Route::Home,
            title,
            html! {
                <form class="setup" {onsubmit}>
                    if mode != Mode::Lesson {
                        { self.players(context) }
                    }
                    { self.games(context) }
                    if mode != Mode::Lesson {
                        { frame::help_switches(self.draft.help(), &link.callback(|help| Message::Edit(Box::new(move |draft| draft.set_help(help))))) }
                    }
                    { self.house_rules(context) }
                    <footer>
                        { frame::objection(self.objection.as_deref()) }
                        <button class="big go">{ verb }</button>
                    </footer>
                </form>
            },
        )
    }
}

/// Handles an event by changing the draft, given what the event's control now holds.
fn edit<E: AsRef<Event>>(
    context: &Context<NewGame>,
    change: impl Fn(&mut Draft, String) + Copy + 'static,
) -> Callback<E> {
    context.link().callback(move |event: E| {
        let value = browser::value(event.as_ref());
        Message::Edit(Box::new(move |draft| change(draft, value)))
    })
}

impl NewGame {
    fn start(&mut self, context: &Context<Self>, table: Table) {
        let mode = context.props().mode;
        let job = if mode == Mode::Lesson {
            Job::Try(link::of_setup(table.setup()), "turn >= 10".into())
        } else if (table.players().strategies()).any(|seat| seat == Some(StrategyName::Optimal)) {
            Job::Outlook(Log::new(table.clone(), Throws::Manual).text().into())
        } else {
            return self.begin(mode, table);
        };
        self.pending = Some(table.clone());
        let then = move |answer| Message::Solved(table.clone(), answer);
        solver::ask(&job, context.link().callback(then));
    }

    fn begin(&self, mode: Mode, table: Table) {
        let throws = match mode {
            Mode::Lesson => {
                self.draft.save(&store(), mode);
                return Route::Lesson(Part::Plan).go_back();
            }
            Mode::Score => Throws::Manual,
            _ => Throws::Seeded(browser::random_seed()),
        };
        let id = store().begin(table, throws, self.draft.help(), browser::now());
        Route::Game(id, Panel::Board).replace();
    }

    fn remove(&mut self, context: &Context<Self>, index: usize) {
        let (usual, seat) = (self.draft.usual_name(index), self.draft.seats.remove(index));
        let name = Some(seat.name.trim()).filter(|name| !name.is_empty());
        let text = format!("{} is removed.", name.unwrap_or(&usual));
        let undo = context.link().callback(move |()| {
            let seat = seat.clone();
            Message::Edit(Box::new(move |Draft { seats, .. }| {
                seats.insert(index.min(seats.len()), seat);
                seats.truncate(MAX_SEATS);
            }))
        });
        notice::offer_undo(text, undo);
    }

    fn players(&self, context: &Context<Self>) -> Html {
        let count = self.draft.seats.len();
        let row = |(index, seat): (usize, &Seat)| {
            let usual = self.draft.usual_name(index);
            let level = |(level, (name, strategy)): (usize, (&str, _))| {
                html! {
                    <label class="chip">
                        <input type="radio" name={format!("level-{index}")} checked={seat.level == Some(level)}
                            onchange={edit(context, move |draft, _| draft.seats[index].level = Some(level))}/>
                        { words::capitalised(name) }<small>{ words::manner(strategy) }</small>
                    </label>
                }
            };
            html! {
                <li>
                    if seat.level.is_some() {
                        <div class="chips levels" role="radiogroup" aria-label={usual.clone()}>
                            { for LEVELS.into_iter().enumerate().map(level) }
                        </div>
                    } else {
                        <input class="name" aria-label={format!("Name of {usual}")} placeholder={usual.clone()} dir="auto"
                            autocomplete="off" autocapitalize="words" value={seat.name.clone()}
                            oninput={edit(context, move |draft, name| draft.seats[index].name = name)}/>
                    }
                    if count > 2 {
                        <button type="button" class="tool" aria-label={format!("Remove {usual}")}
                            onclick={context.link().callback(move |_| Message::Remove(index))}>{ art::icon(art::CLOSE) }</button>
                    }
                </li>
            }
        };
        html! {
            <fieldset>
                <legend>{ "Who plays?" }</legend>
                <ol class="seats">{ for self.draft.seats.iter().enumerate().map(row) }</ol>
                if count < MAX_SEATS {
                    <div class="row">
                        <button type="button" class="button" onclick={edit(context, |draft, _| draft.seats.push(Seat::default()))}>{ "Add a person" }</button>
                        if context.props().mode != Mode::Score {
                            <button type="button" class="button" onclick={edit(context, |draft, _| draft.seats.push(Seat::COMPUTER))}>{ "Add a computer" }</button>
                        }
                    </div>
                }
            </fieldset>
        }
    }

    fn games(&self, context: &Context<Self>) -> Html {
        let (chosen, kept) = (self.draft.rules(), store().kept_rules());
        let card = |setup: Setup, detail: &str| {
            let rules = setup.rules();
            html! {
                <label class="chip game">
                    <input type="radio" name="game" checked={chosen == Some(rules)} onchange={edit(context, move |draft, _| draft.set_up(setup))}/>
                    { art::emblem(rules) }{ words::game_name(rules) }<small>{ format!("{detail}, to\u{a0}{}", self.draft.goal_of(setup)) }</small>
                </label>
            }
        };
        let usual = |rules, detail| Setup::new(rules, 2).ok().map(|setup| card(setup, detail));
        let is_unlisted =
            |&rules: &Rules| !rules.is_built_in() && kept.iter().all(|it| it.rules() != rules);
        html! {
            <fieldset>
                <legend>{ "Which game?" }</legend>
                <div class="chips games">
                    { for words::GAMES.into_iter().filter_map(|(rules, _, detail)| usual(rules, detail)) }
                    { for kept.iter().map(|&setup| card(setup, "Your own")) }
                    { chosen.filter(is_unlisted).and_then(|rules| usual(rules, "For this game")) }
                </div>
            </fieldset>
        }
    }

    fn house_rules(&self, context: &Context<Self>) -> Html {
        let sets = |change: fn(&mut Draft, String)| {
            (context.link())
                .callback(move |text| Message::Edit(Box::new(move |draft| change(draft, text))))
        };
        html! {
            <fieldset>
                <legend>{ "House rules" }</legend>
                { ending(&self.draft.goal, &self.draft.finish, sets(|draft, goal| draft.goal = goal), &sets(|draft, finish| draft.finish = finish)) }
                { frame::link("button", Route::House(context.props().mode), "Make your own rules") }
                <label class="button">{ "Open a rules file" }
                    <input type="file" onchange={browser::on_file(context.link().callback(Message::File))}/>
                </label>
            </fieldset>
        }
    }
}
