//! Keeps the screen from dimming during a game, where the browser allows that.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    /// It fails on plain HTTP, in a hidden tab and on a low battery.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Lock(Sentinel);

impl Lock {
    async fn take() -> Option<Self> {
        let granted = JsFuture::from(request("screen").ok()?).await.ok()?;
        Some(Self(granted.unchecked_into()))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// It draws nothing, and holds the lock for as long as it is on the screen.
#[function_component]
pub(crate) fn Awake() -> Html {
    use_effect_with((), |()| {
        let held = Rc::new(RefCell::new(None));
        let place = Rc::downgrade(&held);
        let ask = move || {
            let place = place.clone();
            spawn_local(async move {
                let lock = Lock::take().await;
                place.upgrade().map(|held| held.replace(lock));
            });
        };
        ask();
        // A browser takes the lock away whenever the page is hidden.
        let listener = EventListener::new(&document(), "visibilitychange", move |_| ask());
        || drop((listener, held))
    });
    Html::default()
}
