//! A pupil's best rule so far, and their entry for the contest.

use pig_play::page::lesson::{Best, entry_line};
use pig_play::percent;
use yew::prelude::*;

use crate::fields::Copyable;
use crate::store::{store, use_redraw};
use crate::{browser, notice};

const NAME: &str = "pig.pupil";

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// Where the best rule is stored.
    pub(super) place: String,
    /// The rule on the screen, once it has been worked out, if it is the pupil's own.
    pub(super) tried: Option<Best>,
    pub(super) bring_back: Callback<String>,
}

#[function_component]
pub(super) fn Keepsake(
    Props {
        place,
        tried,
        bring_back,
    }: &Props,
) -> Html {
    let redraw = use_redraw();
    let kept: Option<Best> = store().recall(place);
    let is_better = |tried: &&Best| kept.as_ref().is_none_or(|kept| tried.chance > kept.chance);
    let record = tried.as_ref().filter(is_better);
    record.inspect(|record| store().remember(place, record));
    let Some(best) = record.cloned().or(kept) else {
        return Html::default();
    };
    let name = store().get(NAME).unwrap_or_default();
    let again = redraw.clone();
    let rename = move |event: InputEvent| {
        store().set(NAME, &browser::value(&event));
        again.force_update();
    };
    let (place, forgotten, rule) = (place.clone(), best.clone(), best.rule.clone());
    let forget = move |_| {
        store().remove(&place);
        redraw.force_update();
        let (place, forgotten, redraw) = (place.clone(), forgotten.clone(), redraw.clone());
        let undo = move |()| {
            store().remember(&place, &forgotten);
            redraw.force_update();
        };
        notice::offer_undo("That rule is forgotten.", undo.into());
    };
    html! {
        <section class="card keepsake">
            <h2>{ format!("Your best so far: {}", percent(best.chance, 2)) }</h2>
            <code>{ &best.rule }</code>
            if tried.as_ref().is_none_or(|tried| tried.rule != best.rule) {
                <div class="row">
                    <button class="button" onclick={bring_back.reform(move |_| rule.clone())}>{ "Bring it back" }</button>
                    <button class="button" onclick={forget}>{ "Forget it" }</button>
                </div>
            }
            <input class="name" name="pupil" aria-label="Your full name" placeholder="Your full name, to enter it" dir="auto"
                autocomplete="off" autocapitalize="words" value={name.clone()} oninput={rename}/>
            if !name.trim().is_empty() {
                <Copyable label="Copy my entry" text={entry_line(&name, &best.rule)}/>
            }
        </section>
    }
}
