//! A message that stays above whatever screen there is, until it is dismissed.

use std::cell::RefCell;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// The text, and the way to take back what it tells of.
type Message = Option<(String, Option<Callback<()>>)>;

thread_local! {
    static LISTENER: RefCell<Callback<Message>> = RefCell::default();
}

fn show(message: Message) {
    // Later, since the first screen may warn before the notice is drawn.
    spawn_local(async { LISTENER.with_borrow(Clone::clone).emit(message) });
}

pub(crate) fn warn(text: impl Into<String>) {
    show(Some((text.into(), None)));
}

/// Says that something was removed, and offers to put it back until the screen is left.
pub(crate) fn offer_undo(text: impl Into<String>, undo: Callback<()>) {
    show(Some((text.into(), Some(undo))));
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The address of the screen beneath.
    pub(crate) screen: String,
}

#[function_component]
pub(crate) fn Notice(Props { screen }: &Props) -> Html {
    let message: UseStateHandle<Message> = use_state(|| None);
    let (setter, shown) = (message.setter(), message.clone());
    LISTENER.set(Callback::from(move |message| setter.set(message)));
    use_effect_with(screen.clone(), move |_| {
        if matches!(*shown, Some((_, Some(_)))) {
            shown.set(None);
        }
    });
    let button = |label: &str, then: Callback<()>| {
        let setter = message.setter();
        let onclick = then.reform(move |_| setter.set(None));
        html! { <button class="button" {onclick}>{ label }</button> }
    };
    html! {
        <div role="alert">
            if let Some((text, undo)) = (*message).clone() {
                <div class="notice">
                    <p>{ text }</p>
                    { undo.map(|undo| button("Undo", undo)) }
                    { button("OK", Callback::noop()) }
                </div>
            }
        </div>
    }
}
