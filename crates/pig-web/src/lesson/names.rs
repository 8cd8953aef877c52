//! Setting up the whole class's game.

use pig_play::class::{ClassGame, MAX_ROUNDS, Pupil, read_names};
use pig_play::plural;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::plan::{self, CLASS_GAME, PLAN};
use crate::route::{Part, Route};
use crate::store::store;
use crate::{browser, frame, notice};

const KEY: &str = "pig.class-list";
/// The totals at which the rules of thumb on offer sit down.
const THUMBS: [u32; 3] = [10, 20, 30];

/// What a field does to the form, given what it now holds.
type Change = Box<dyn Fn(&mut Form, String)>;

#[derive(Clone, Serialize, Deserialize)]
struct Form {
    names: String,
    rounds: String,
    is_real: bool,
    thumbs: [bool; THUMBS.len()],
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
        Ok(ClassGame::new(plan::setup().rules(), rounds, seed, pupils))
    }
}

fn thumb_name(total: u32) -> String {
    format!("Banks at {total}")
}

#[function_component]
pub(super) fn Names() -> Html {
    let blank = || Form {
        names: String::new(),
        rounds: "5".into(),
        is_real: false,
        thumbs: Default::default(),
    };
    let (form, objection) = (
        use_state(|| store().recall(KEY).unwrap_or_else(blank)),
        use_state(|| None),
    );
    let edit = |change: Change| {
        let (form, objection) = (form.clone(), objection.setter());
        Callback::from(move |event: InputEvent| {
            let mut edited = (*form).clone();
            change(&mut edited, browser::value(&event));
            store().remember(KEY, &edited);
            form.set(edited);
            objection.set(None);
        })
    };
    let (start, object) = (form.clone(), objection.setter());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        match start.game() {
            Err(why) => object.set(Some(why)),
            Ok(game) => {
                let old = store().recall(CLASS_GAME);
                store().remember(CLASS_GAME, &game);
                Route::Lesson(Part::Class).replace();
                if let Some(old) = old.filter(|old: &ClassGame| !old.acts().is_empty()) {
                    let undo = move |()| {
                        store().remember(CLASS_GAME, &old);
                        Route::Lesson(Part::Results).go();
                    };
                    notice::offer_undo(
                        "This takes the place of the last class's game.",
                        undo.into(),
                    );
                }
            }
        }
    };
    let source = |is_real, label: &str| {
        html! {
            <label class="chip">
                <input type="radio" name="throws" checked={form.is_real == is_real} oninput={edit(Box::new(move |form, _| form.is_real = is_real))}/>
                { label }
            </label>
        }
    };
    let thumb = |index: usize| {
        html! {
            <label class="switch">
                <b>{ thumb_name(THUMBS[index]) }</b>
                <input type="checkbox" role="switch" checked={form.thumbs[index]} oninput={edit(Box::new(move |form, _| form.thumbs[index] ^= true))}/>
            </label>
        }
    };
    let body = html! {
        <form class="setup" {onsubmit}>
            <fieldset>
                <legend>{ "Names" }</legend>
                <textarea name="names" aria-label="Names" rows="7" dir="auto" placeholder="Paste a list, with one name on each line"
                    value={form.names.clone()} oninput={edit(Box::new(|form, names| form.names = names))}/>
                { preview(&form.names) }
            </fieldset>
            <fieldset>
                <legend>{ "The game" }</legend>
                { plan::rules_line(plan::setup().rules(), "for the most points") }
                <label class="field">{ "Rounds" }
                    <input name="rounds" inputmode="numeric" value={form.rounds.clone()} oninput={edit(Box::new(|form, rounds| form.rounds = rounds))}/>
                </label>
                <div class="chips levels" role="radiogroup" aria-label="Who throws">{ source(false, "The screen throws") }{ source(true, "We throw for real") }</div>
                <p class="quiet">{ "Rules of thumb can join as classmates:" }</p>
                { for (0..THUMBS.len()).map(thumb) }
            </fieldset>
            <footer>{ frame::objection(objection.as_deref()) }<button class="big go">{ "Start" }</button></footer>
        </form>
    };
    frame::page(PLAN, "The whole class plays", body)
}

/// The names as they were read, since a pasted list can be taken in more ways than one.
fn preview(text: &str) -> Html {
    match read_names(text) {
        Ok(names) => html! {
            <div>
                <p role="status"><b>{ plural(names.len(), "name") }</b></p>
                <ul class="tags">{ for names.iter().map(|name| html! { <li>{ frame::name(name) }</li> }) }</ul>
            </div>
        },
        Err(why) => frame::objection(Some(&why)),
    }
}
