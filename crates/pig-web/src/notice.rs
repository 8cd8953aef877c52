//! A warning that stays above whatever screen there is, until it is dismissed.

use std::cell::RefCell;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

thread_local! {
    static LISTENER: RefCell<Callback<String>> = RefCell::default();
}

pub(crate) fn warn(text: impl Into<String>) {
    let text = text.into();
    // Later, since the first screen may warn before the notice is drawn.
    spawn_local(async { LISTENER.with_borrow(Clone::clone).emit(text) });
}

#[function_component]
pub(crate) fn Notice() -> Html {
    let text = use_state(String::new);
    let (show, hide) = (text.setter(), text.setter());
    LISTENER.set(Callback::from(move |text| show.set(text)));
    html! {
        <div role="alert">
            if !text.is_empty() {
                <div class="notice">
                    <p>{ &*text }</p>
                    <button class="button" onclick={move |_| hide.set(String::new())}>{ "OK" }</button>
                </div>
            }
        </div>
    }
}
