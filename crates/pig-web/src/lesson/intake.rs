//! How answers come into the contest: from a file or pasted, with a choice of columns where there is one.

use std::collections::BTreeSet;

use pig_play::page::lesson::{BadSheet, Grid, Picked};
use yew::prelude::*;

use super::columns::{self, PRIVACY};
use crate::browser::{self, Chosen};
use crate::frame;
use crate::store::store;

/// Rows that have been typed, and not yet read.
const TYPED: &str = "pig.contest-rows";
/// A change of more bytes than this in the text was pasted rather than typed.
const KEYSTROKE: usize = 8;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) add: Callback<(Grid, Picked)>,
}

pub(super) struct Intake {
    typed: String,
    /// A sheet whose columns are being picked. It is never stored.
    asking: Option<(Grid, Picked)>,
    objection: Option<String>,
}

pub(super) enum Message {
    Type(String),
    ReadTyped,
    File(Chosen),
    TickName(usize),
    TickRule(usize),
    Accept,
    Cancel,
}

impl Component for Intake {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            typed: store().get(TYPED).unwrap_or_default(),
            asking: None,
            objection: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        if matches!(&message, Message::Type(text) if *text == self.typed) {
            return false;
        }
        self.objection = None;
        match (message, &mut self.asking) {
            (Message::Type(text), _) => {
                let is_pasted = text.len() > self.typed.len() + KEYSTROKE
                    || !self.typed.contains(text.trim())
                        && text.len() + KEYSTROKE < self.typed.len();
                match Grid::read(&text) {
                    // It may have private columns, so it must not stay in view.
                    Ok(grid) if is_pasted && grid.columns().len() > 2 => self.take(context, grid),
                    Err(why) if is_pasted && why != BadSheet::Empty => self.refuse("that", &why),
                    _ => self.typed = text,
                }
            }
            (Message::ReadTyped, _) => match Grid::read(&self.typed) {
                Ok(grid) => self.take(context, grid),
                Err(why) => self.refuse("that", &why),
            },
            (Message::File(Chosen { name, bytes }), _) => {
                let bytes = bytes.map_err(BadSheet::Unreadable);
                match bytes.and_then(|bytes| Grid::open(&bytes)) {
                    Ok(grid) => self.take(context, grid),
                    Err(why) => self.refuse(&name, &why),
                }
            }
            (Message::TickName(column), Some((_, picked))) => {
                picked.names = &picked.names ^ &BTreeSet::from([column]);
            }
            (Message::TickRule(column), Some((_, picked))) => picked.rule = Some(column),
            (Message::Accept, Some((grid, picked))) if !picked.is_whole(grid) => {
                self.objection = Some("Tick the names and the rules first.".into());
            }
            (Message::Accept, Some((grid, picked))) => {
                let sheet = (grid.clone(), picked.clone());
                self.hand_over(context, sheet);
            }
            _ => self.asking = None,
        }
        if self.typed != store().get(TYPED).unwrap_or_default() {
            store().set(TYPED, &self.typed);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let objection = frame::objection(self.objection.as_deref());
        if let Some((grid, picked)) = &self.asking {
            return html! {
                <div class="intake">
                    { columns::chooser("Which columns have the names?", grid, &picked.names, &link.callback(Message::TickName)) }
                    { columns::chooser("Which has the rules?", grid, &picked.rule.into_iter().collect(), &link.callback(Message::TickRule)) }
                    <small class="quiet">{ PRIVACY }</small>
                    { objection }
                    <div class="row">
                        <button class="button" onclick={link.callback(|_| Message::Cancel)}>{ "Cancel" }</button>
                        <button class="button go" onclick={link.callback(|_| Message::Accept)}>{ "Use these columns" }</button>
                    </div>
                </div>
            };
        }
        html! {
            <div class="intake">
                <label class="button go">{ "Open the answers as CSV" }<input type="file" onchange={browser::on_file(link.callback(Message::File))}/></label>
                { objection }
                <textarea class="rule" name="rows" rows="5" aria-label="Or paste the rows" spellcheck="false" value={self.typed.clone()}
                    placeholder={"Or paste the rows:\nAnn, rolls >= 4\nBob, turn >= 25"}
                    oninput={link.callback(|event: InputEvent| Message::Type(browser::value(&event)))}/>
                <button class="button" onclick={link.callback(|_| Message::ReadTyped)}>{ "Rank what is pasted" }</button>
            </div>
        }
    }
}

impl Intake {
    fn take(&mut self, context: &Context<Self>, grid: Grid) {
        match Picked::plain(&grid) {
            Some(picked) => self.hand_over(context, (grid, picked)),
            None => self.asking = Some((grid.clone(), Picked::offered(&grid))),
        }
    }

    fn hand_over(&mut self, context: &Context<Self>, sheet: (Grid, Picked)) {
        // Rows that were typed stay, unless they are the ones that go in now.
        if Grid::read(&self.typed).as_ref() == Ok(&sheet.0) {
            self.typed.clear();
        }
        self.asking = None;
        context.props().add.emit(sheet);
    }

    fn refuse(&mut self, what: &str, why: &BadSheet) {
        self.objection = Some(format!("Can't read {what}. {why}"));
    }
}
